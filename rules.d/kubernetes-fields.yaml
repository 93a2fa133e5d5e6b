# Manifests that lack something which the API server or the client requires.
scope: {provider: kubernetes}
rules:
  - id: k8s-service-port-unnamed
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['spec\.ports\[\d+\]\.name: Required value']
    extract:
      - '"(?P<name>[^"]+)" is invalid'
    title: the Service has several ports, and not all have a name
    cause: >-
      A name is optional only while there is one port. If the manifest names them all, the live Service has an old,
      unnamed port that the patch kept.
    fix:
      - text: Give every port a name of its own, such as http or metrics.
      - text: If they have one, name or remove the old port
        command: kubectl edit service {{name}} --namespace {{namespace}}
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/318
      - https://github.com/kyma-project/api-gateway/issues/1187
    examples:
      - input: |
          Error: Service "web" is invalid: [spec.ports[0].name: Required value, spec.ports[1].name: Required value]
        says: ['service web']
    near_misses:
      - |
        Error: Service "web" is invalid: spec.ports: Required value

  - id: k8s-volume-not-declared
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['volumeMounts\[\d+\]\.name: Not found: "(?P<volume>[^"]+)"']
        not: ['volumes\[\d+\]\S*: (?:Required|Invalid|Forbidden|Duplicate|Unsupported)']
    title: a container mounts {{volume}}, and the pod has no volume of that name
    cause: >-
      The two names differ, or volumes is indented under the wrong key. In a chart, the mount and the volume often
      come from two values, and only one is set.
    fix:
      - text: >-
          Add {{volume}} to the pod's volumes, beside containers, or correct the mount. In a chart, look for a pair
          such as extraVolumes and extraVolumeMounts.
    sources:
      - https://github.com/grafana/helm-charts/issues/1428
      - https://github.com/cloud-bulldozer/benchmark-operator/pull/85
    examples:
      - input: |
          Error: Deployment.apps "web" is invalid: spec.template.spec.containers[0].volumeMounts[0].name: Not found: "cache"
        says: ['mounts cache']
    near_misses:
      - |
        Error: Deployment.apps "web" is invalid: [spec.template.spec.volumes[0].secret.secretName: Required value, spec.template.spec.containers[0].volumeMounts[0].name: Not found: "tls"]

  - id: k8s-not-a-manifest
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['error validating data: \[?(?:apiVersion|kind) not set']
      - text: ['Object ''Kind'' is missing']
        not: ['error loading config file|(?:calling|call|conversion) webhook']
    title: a document has no apiVersion or kind
    cause: >-
      It is not a Kubernetes object: a values file or kustomization in the same directory, or a template that printed
      only part of one. In a chart, a -}} can also join apiVersion to the comment above it.
    fix:
      - text: >-
          Add both fields, or leave the file out. For a chart, read what helm template prints. Turning validation off
          does not help.
    sources:
      - https://github.com/oracle/oci-cloud-controller-manager/pull/74
    examples:
      - input: |
          error: error validating "values.yaml": error validating data: [apiVersion not set, kind not set]
    near_misses:
      - |
        error: error validating "web.yaml": error validating data: invalid object to validate

  - id: k8s-value-is-null
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['unknown object type \W?nil\W? in\W{1,3}(?P<path>[\w.\[\]/-]*[\w\]])']
    title: '{{path}} came out as null'
    cause: >-
      The manifest has a key with nothing after it, which YAML reads as null. Usually an empty variable or an unset chart
      value went into a template without quotes.
    fix:
      - text: Give it a value. If it may be empty, quote it in the template, or leave the key out.
    sources: [https://github.com/hashicorp/terraform-provider-helm/issues/1021]
    examples:
      - input: |
          Error: error validating "": error validating data: unknown object type "nil" in ConfigMap.data.region
        says: [ConfigMap.data.region came out as null]
    near_misses:
      - |
        Error: error validating "": error validating data: ValidationError(Deployment.spec): unknown field "replica" in io.k8s.api.apps.v1.DeploymentSpec
