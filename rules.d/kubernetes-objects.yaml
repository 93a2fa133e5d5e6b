# Kubernetes: objects that are invalid, immutable, missing or already there.
scope: {provider: kubernetes}
rules:
  - id: k8s-selector-immutable
    tier: specific
    outranks: [k8s-job-immutable]
    owner: configuration
    confidence: confirmed
    match:
      - text: ['spec\.selector: Invalid value', 'field is immutable']
        not: ['\bJob(?:\.batch)? "']
      - text: ['MatchExpressions:\[\]v1\.LabelSelectorRequirement\(nil\)\}: field is immutable']
        not: ['\bJob(?:\.batch)? "']
      - text: ['spec\.selector: Invalid value: v1\.LabelSelector\{MatchLabels:map\[string\]string\{"']
        not: ['\bJob(?:\.batch)? "|does not match|invalid label selector']
        confidence: likely
    extract: ['(?P<kind>[a-z]+)(?:\.[\w.-]+)? "(?P<name>[^"]+)" is invalid']
    title: the selector of {{kind|the workload}} {{name|in the cluster}} cannot be changed
    cause: >-
      spec.selector is fixed at creation, and the new manifest has other labels in it. A chart upgrade, a renamed
      release, or a version label in the selector usually does this.
    fix:
      - text: >-
          Keep the old selector labels, if the chart lets you. Otherwise delete the workload and apply again to
          recreate it. Its pods stop meanwhile; with --cascade=orphan they run on, for you to remove later
        command: kubectl delete {{kind}} {{name}} --namespace {{namespace}}
        destructive: true
    sources:
      - https://github.com/kubernetes/kubernetes/issues/118645
      - https://github.com/tektoncd/results/issues/145
    examples:
      - input: |
          Error: cannot patch "web" with kind Deployment: Deployment.apps "web" is invalid: spec.selector: Invalid value: {"matchLabels":{"app":"shop"}}: field is immutable
        says: ['kubectl delete Deployment web']
    near_misses:
      - |
        The Deployment "web" is invalid: spec.template.metadata.labels: Invalid value: {"app":"shop"}: `selector` does not match template `labels`

  - id: k8s-statefulset-immutable
    tier: specific
    outranks: [helm-object-not-in-last-revision]
    owner: configuration
    confidence: confirmed
    match:
      - text: ['updates to statefulset spec for fields other than']
      - text:
          - 'StatefulSet(?:\.apps)? "[^"]+" is invalid: \[?spec\.(?:volumeClaimTemplates|serviceName|podManagementPolicy): Invalid value'
          - 'field is immutable'
        not: ['spec\.selector: Invalid']
    extract: ['(?P<kind>[a-z]+)(?:\.[\w.-]+)? "(?P<name>[^"]+)" is invalid']
    title: the change touches a fixed part of the StatefulSet {{name|in the cluster}}
    cause: >-
      volumeClaimTemplates, selector, serviceName and podManagementPolicy cannot change. Usually it is the volume size
      or storage class, or a chart's version label inside the claim template.
    fix:
      - text: >-
          Revert that value. To keep it, delete only the StatefulSet and apply again: its pods and volumes stay, and
          are adopted
        command: kubectl delete statefulset {{name}} --namespace {{namespace}} --cascade=orphan
        destructive: true
      - text: 'Existing claims keep their size: raise spec.resources.requests.storage on each.'
    sources:
      - https://github.com/kbst/terraform-provider-kustomization/issues/84
      - https://github.com/elastic/cloud-on-k8s/issues/1293
    examples:
      - input: |
          The StatefulSet "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy' and 'minReadySeconds' are forbidden
        says: ['delete statefulset db']
      - input: |
          The StatefulSet "db" is invalid: spec.serviceName: Invalid value: "db": field is immutable
    near_misses:
      - |
        The Pod "db" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`

  - id: k8s-job-immutable
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text:
          - 'Job(?:\.batch)? \S+ is invalid'
          - 'spec\.(?:template|selector|completions): Invalid value'
          - 'field is immutable|core\.PodTemplateSpec'
      - text: ['cannot patch \S+ with kind Job', 'spec\.template: Invalid value']
        confidence: likely
    extract: ['(?P<kind>[a-z]+)(?:\.[\w.-]+)? "(?P<name>[^"]+)" is invalid']
    title: the Job {{name|of that name}} exists, and its pod template cannot be changed
    cause: A Job runs once, with the template that it was created with. A new image or variable needs a new Job.
    fix:
      - text: Delete it and apply again, which runs it anew
        command: kubectl delete job {{name}} --namespace {{namespace}}
        destructive: true
      - text: For good, put a version in its name, set ttlSecondsAfterFinished, or make it a Helm hook.
    sources:
      - https://github.com/kubernetes/kubernetes/issues/48388
      - https://github.com/kubernetes/kubernetes/issues/118645
      - https://github.com/newrelic/helm-charts/issues/1112
    examples:
      - input: |
          Error: cannot patch "migrate" with kind Job: Job.batch "migrate" is invalid: spec.template: Invalid value: {"Spec":{"Containers":[{"Image":"shop:2"}]}}: field is immutable
        says: ['delete job migrate']
      - input: |
          Error: cannot patch "migrate" with kind Job: Job.batch "migrate" is invalid: spec.template: Invalid value:
    near_misses:
      - |
        Error: job: shop/migrate is in failed state

  - id: k8s-role-ref-immutable
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['cannot change roleRef']
    extract: ['(?P<kind>[a-z]+)(?:\.[\w.-]+)? "(?P<name>[^"]+)" is invalid']
    title: the binding {{name|of that name}} exists, and cannot be pointed at another role
    cause: roleRef is fixed at creation, so that a binding's subjects never gain a new role unnoticed.
    fix:
      - text: >-
          Delete it and apply again. Its subjects lose the role in between, so do not do this to the binding that you
          act through
        command: kubectl delete rolebinding {{name}} --namespace {{namespace}}
        destructive: true
        when: "vars.?kind.orValue('') != 'ClusterRoleBinding'"
      - text: >-
          Delete it and apply again. Its subjects lose the role in between, so do not do this to the binding that you
          act through
        command: kubectl delete clusterrolebinding {{name}}
        destructive: true
        when: "vars.?kind.orValue('') == 'ClusterRoleBinding'"
    sources: [https://github.com/kubernetes/website/blob/main/content/en/docs/reference/access-authn-authz/rbac.md]
    examples:
      - input: |
          The RoleBinding "readers" is invalid: roleRef: Invalid value: {"APIGroup":"rbac.authorization.k8s.io","Kind":"ClusterRole","Name":"edit"}: cannot change roleRef
        says: ['delete rolebinding readers', '<NAMESPACE>']
      - input: |
          The ClusterRoleBinding "readers" is invalid: roleRef: Invalid value: {"Kind":"ClusterRole","Name":"edit"}: cannot change roleRef
        says: ['delete clusterrolebinding readers']
    near_misses:
      - |
        The RoleBinding "readers" is invalid: roleRef.name: Required value

  - id: k8s-claim-immutable
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['immutable after creation except resources\.requests']
        not: ['failed to replace object']
      - text: ['field can not be less than (?:previous value|status\.capacity)']
      - text: ['only dynamically provisioned pvc can be resized']
      - text: ['PersistentVolumeClaim "[^"]+" is invalid: spec: Forbidden: (?:field )?is immutable after creation']
        not: ['failed to replace object']
    extract: ['"(?P<name>[^"]+)" is (?:invalid|forbidden)']
    title: the claim {{name|in the cluster}} cannot be changed in this way
    cause: >-
      A PersistentVolumeClaim can only grow, and only if it is bound and its StorageClass has allowVolumeExpansion.
      Its class, access modes and volume are fixed, and it never shrinks.
    fix:
      - text: Set the configuration back to what the claim has
        command: kubectl get pvc {{name}} --namespace {{namespace}} --output yaml
      - text: >-
          For another class or a smaller size, create a new claim and copy the data. Deleting the old one usually
          deletes its disk.
    sources:
      - https://github.com/replicatedhq/kURL/issues/578
      - https://github.com/2gis/k8s-handle/issues/124
      - https://github.com/kubernetes/kubernetes/issues/37705
    examples:
      - input: |
          The PersistentVolumeClaim "data" is invalid: spec.resources.requests.storage: Forbidden: field can not be less than previous value
        says: ['get pvc data']
      - input: |
          The PersistentVolumeClaim "data" is invalid: spec: Forbidden: field is immutable after creation
    near_misses:
      - |
        Error: persistentvolumeclaims "data" not found

  - id: k8s-cluster-ip-immutable
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['spec\.clusterIPs?(?:\[0\])?: Invalid value', 'field is immutable|may not change once set']
        not: ['failed to replace object']
    extract: ['(?P<kind>[a-z]+)(?:\.[\w.-]+)? "(?P<name>[^"]+)" is invalid']
    title: the update would change the cluster IP of the Service {{name|in the cluster}}
    cause: >-
      The address is fixed once it is assigned. The manifest sets clusterIP to "" or switches to or from None, or the
      client replaces the object (kubectl replace, helm --force, force_update) where it should patch.
    fix:
      - text: >-
          Leave clusterIP out of the manifest, and do not force. To really change it, delete the Service and apply
          again; it gets new addresses
        command: kubectl delete service {{name}} --namespace {{namespace}}
        destructive: true
    sources:
      - https://github.com/helm/helm/issues/6378
      - https://github.com/helm/helm/issues/7956
    examples:
      - input: |
          The Service "web" is invalid: spec.clusterIPs[0]: Invalid value: ["None"]: may not change once set
        says: ['delete service web']
    near_misses:
      - |
        The Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated

  - id: k8s-field-immutable
    tier: family
    outranks: [k8s-object-invalid]
    owner: configuration
    confidence: confirmed
    match:
      - text:
          - 'is invalid:'
          - 'field is immutable|is immutable after creation|updates to \w+ are forbidden|pod updates may not change fields'
        not: ['googleapi: Error']
    extract: ['(?P<kind>[a-z]+)(?:\.[\w.-]+)? "(?P<name>[^"]+)" is invalid', 'is invalid: \[?(?P<path>[\w.\[\]]+):']
    key: [kind, path]
    field: '{{path}}'
    title: '{{path|a field}} of {{kind|the object}} {{name|in the cluster}} cannot be changed'
    cause: Kubernetes fixes that field when the object is created, so no update can alter it, with or without force.
    fix:
      - text: >-
          Set it back, or give the object a new name. Otherwise delete it and apply again, once you know what goes
          with it
        command: kubectl delete {{kind}} {{name}} --namespace {{namespace}}
        destructive: true
    sources: [https://github.com/kubernetes/kubernetes/issues/118645]
    examples:
      - input: |
          The Secret "tls" is invalid: type: Invalid value: "kubernetes.io/tls": field is immutable
        says: ['type of Secret tls']
    near_misses:
      - |
        The Secret "tls" is invalid: data[tls.key]: Required value

  - id: k8s-node-port-taken
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['provided port is already allocated']
    extract: ['Invalid value: (?P<port>\d+): provided port']
    title: the node port {{port|that the Service asks for}} belongs to another Service
    cause: >-
      Node ports are shared by the whole cluster, across namespaces. A second copy of a release, or a renamed Service,
      collides with the first.
    fix:
      - text: Leave nodePort unset so that a free one is chosen, or find who holds it
        command: kubectl get services --all-namespaces | grep {{port}}
    sources:
      - https://github.com/redpanda-data/redpanda/issues/3263
      - https://github.com/kubernetes/website/pull/40204
    examples:
      - input: |
          The Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated
        says: ['grep 30080']
    near_misses:
      - |
        The Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 80: provided port is not in the valid range. The range of valid ports is 30000-32767

  - id: k8s-name-invalid
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['(?:RFC 1123|DNS-1123|DNS-1035) (?:subdomain|label) must consist of']
    extract: ['(?P<path>[\w.\[\]]+): Invalid value: "(?P<value>[^"]*)": a (?:lowercase|DNS)']
    field: '{{path}}'
    title: '{{path|a name}} is not a valid Kubernetes name: "{{value|}}"'
    cause: >-
      Names take lower-case letters, digits and hyphens, and start and end with a letter or digit; a Service's must
      start with a letter. An empty one means that a variable or chart value was not set.
    fix:
      - text: Correct it where it is built, for example with lower(replace(var.name, "_", "-")).
    sources:
      - https://github.com/helm/helm/issues/7191
      - https://github.com/l3montree-dev/devguard/issues/329
    examples:
      - input: |
          The ConfigMap "Shop_Settings" is invalid: metadata.name: Invalid value: "Shop_Settings": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.'
        says: ['"Shop_Settings"']
    near_misses:
      - |
        Error: googleapi: Error 400: Invalid value for field 'resource.name': 'Shop_Net'. Must be a match of regex '[a-z]([-a-z0-9]*[a-z0-9])?', invalid

  - id: k8s-label-invalid
    tier: specific
    outranks: [k8s-name-invalid]
    owner: configuration
    confidence: confirmed
    match:
      - text: ['Invalid value:', 'must be no more than (?:63|52) (?:characters|bytes)']
      - text: ['a valid label must be an empty string or consist of']
    extract: ['Invalid value: "(?P<value>[^"]*)": (?:must be no more|a valid label)']
    title: '"{{value|a value}}" is too long, or has characters that a label cannot hold'
    cause: >-
      Label values and many names stop at 63 characters (52 for a CronJob), and allow only letters, digits, "-", "_"
      and ".". Charts join the release's name to their own, and controllers add a hash.
    fix:
      - text: >-
          Shorten the release's name or set fullnameOverride. Put e-mail addresses, URLs and branch names in an
          annotation.
    sources: [https://github.com/helm/helm/issues/3752]
    examples:
      - input: |
          The ConfigMap "settings" is invalid: metadata.labels: Invalid value: "feature/cart": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.'
        says: ['"feature/cart"']
    near_misses:
      - |
        The ConfigMap "settings" is invalid: metadata.annotations: Too long: may not be more than 262144 bytes

  - id: k8s-selector-mismatch
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['`?selector`? does not match template `?labels']
        not: ['field is immutable']
    extract: ['(?P<kind>[a-z]+)(?:\.[\w.-]+)? "(?P<name>[^"]+)" is invalid']
    title: the selector of {{name|the workload}} does not match its own pod template
    cause: >-
      Every label in spec.selector.matchLabels must also be in spec.template.metadata.labels, with the same value. The
      labels of the workload itself do not count.
    fix:
      - text: >-
          Use one value for both, such as a local. Add to the template, since the selector of an existing workload
          cannot change.
    sources: [https://github.com/kyma-incubator/reconciler/issues/399]
    examples:
      - input: |
          The Deployment "web" is invalid: spec.template.metadata.labels: Invalid value: {"app":"shop"}: `selector` does not match template `labels`
        says: ['selector of web']
    near_misses:
      - |
        The Deployment "web" is invalid: spec.selector: Invalid value: {"matchLabels":{"app":"shop"}}: field is immutable

  - id: k8s-request-above-limit
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['must be less than or equal to (?P<compute>cpu|memory|ephemeral-storage) limit']
    title: a container requests more {{compute}} than its limit
    cause: >-
      Often only one of the two was changed, and the other is a default of the chart or of the namespace's LimitRange.
      Mind the units: 500m is half a CPU, and 500 is five hundred.
    fix:
      - text: Set both resources.requests and resources.limits, with the request no higher than the limit.
    sources: [https://github.com/kubernetes/website/blob/main/content/en/docs/concepts/policy/limit-range.md]
    examples:
      - input: |
          The Deployment "web" is invalid: spec.template.spec.containers[0].resources.requests: Invalid value: "2Gi": must be less than or equal to memory limit of 512Mi
        says: ['more memory']
    near_misses:
      - |
        Error: pods "web" is forbidden: maximum memory usage per Container is 1Gi, but limit is 4Gi

  - id: k8s-object-too-large
    tier: family
    outranks: [k8s-object-invalid]
    owner: configuration
    confidence: confirmed
    match:
      - text: ['Too long: (?:must have at most|may not be more than) 1048576']
      - text: ['Request entity too large: limit is']
      - text: ['etcdserver: request is too large']
      - text: ['trying to send message larger than max \(\d+ vs\. 2097152']
    extract: ['(?P<kind>[a-z]+)(?:\.[\w.-]+)? "(?P<name>[^"]+)" is invalid']
    title: '{{name|the object}} is larger than Kubernetes stores'
    cause: >-
      A ConfigMap or Secret holds 1 MiB, and any other object not much more. No setting on a managed cluster raises
      that.
    fix:
      - text: Split it, or keep the data in a bucket, a volume or the image.
    sources:
      - https://github.com/helm/helm/issues/8281
      - https://github.com/rancher/windows/issues/233
    examples:
      - input: |
          The ConfigMap "assets" is invalid: []: Too long: may not be more than 1048576 bytes
        says: ['assets is larger']
      - input: |
          Error: rpc error: code = ResourceExhausted desc = trying to send message larger than max (2500000 vs. 2097152)
    near_misses:
      - |
        The ConfigMap "assets" is invalid: metadata.annotations: Too long: may not be more than 262144 bytes

  - id: k8s-object-invalid
    tier: family
    owner: configuration
    confidence: confirmed
    match:
      - text:
          - '" is invalid: \[?(?:\* )?(?P<path>[\w.\[\]/-]+): (?P<problem>Required value|Invalid value|Unsupported value|Duplicate value|Not found|Forbidden|Too long|Too many)'
        not: ['googleapi: Error']
    extract: ['(?P<kind>[a-z]+)(?:\.[\w.-]+)? "(?P<name>[^"]+)" is invalid']
    key: [kind, problem]
    field: '{{path}}'
    title: '{{path}} of {{kind|the object}} {{name|in the request}} fails validation ({{problem}})'
    cause: >-
      The API server checked the object, and stored nothing. The path is in Kubernetes' own spelling; in a chart, look
      for the value that fills it.
    fix:
      - text: Correct that field. To see what it takes
        command: kubectl explain {{kind}} --recursive
    sources: [https://github.com/kubernetes/apimachinery/blob/master/pkg/apis/meta/v1/types.go]
    examples:
      - input: |
          The Deployment "web" is invalid: spec.template.spec.containers[0].image: Required value
        says: ['containers[0].image of Deployment web']
    near_misses:
      - |
        Error: googleapi: Error 400: The request is invalid: name is required, badRequest

  - id: k8s-namespace-missing
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['namespaces "(?P<namespace>[^"]+)" not found']
    extract:
      - '(?P<for_release>create: failed to create): namespaces'
    title: the namespace {{namespace}} does not exist
    cause: >-
      Nothing creates it, or it is created in parallel: a namespace written as a plain string gives Terraform no
      reason to wait for it.
    fix:
      - text: >-
          Refer to the resource, as in kubernetes_namespace_v1.this.metadata[0].name, or set create_namespace = true
          on a helm_release. By hand
        command: kubectl create namespace {{namespace}}
        edits:
          - set: create_namespace
            to: 'true'
            when: "'for_release' in vars && vars.resource_type == 'helm_release'"
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/blob/main/docs/resources/release.md
      - https://github.com/GoogleCloudPlatform/gke-autoneg-controller/pull/40
    examples:
      - input: |
          Error: create: failed to create: namespaces "shop" not found

            with helm_release.web,
        says: ['kubectl create namespace shop']
    near_misses:
      - |
        Error: configmaps "shop" not found

  - id: k8s-object-exists
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['(?:^|[:(] ?)(?P<k8s_resource>[a-z]+s(?:\.[a-z0-9.-]+)?) "(?P<name>[^"]+)" already exists']
        not: ['googleapi: Error|object is being deleted']
        generic: true
      - text: ['Cannot create resource that already exists']
        generic: true
    extract: ['resource "(?:(?P<namespace>[\w-]*)/)?(?P<name>[^"]+)" already exists']
    values:
      # Without the resource's type, the object's own kind says whether it has a namespace.
      import_id: >-
        facts.names.import_id != '' || vars.?resource_type.orValue('') == 'kubernetes_manifest' ? facts.names.import_id :
        vars.k8s_resource.matches('^(namespaces|cluster|storageclasses|priorityclasses|persistentvolumes$)') ?
        vars.name : vars.namespace + '/' + vars.name
    key: [k8s_resource]
    title: '{{name|the object}} is already in the cluster, but not in this state'
    cause: >-
      Helm, kubectl, the cluster itself or an interrupted apply created it. If the plan wants to create many objects
      that exist, do not import: the provider is pointed at the wrong cluster, or lost its configuration while the
      cluster changed.
    fix:
      - text: >-
          Another resource in this run is that object. If you renamed it, add a moved block and do not import. Otherwise
          give each a name of its own.
        when: facts.names.has_namesake
      - when: '!facts.names.has_namesake'
        text: >-
          Import it, and check that the next plan does not replace it. The id is NAMESPACE/NAME, or
          apiVersion=V,kind=K,namespace=NS,name=N for a kubernetes_manifest
        command: terraform import {{address}} {{import_id}}
        edits:
          - import: '{{import_id}}'
            when: facts.names.can_import && (vars.resource_type != 'kubernetes_manifest' || !provider_below('2.12.0'))
      - text: >-
          To change only part of an object that the cluster owns, use kubernetes_labels, kubernetes_annotations or
          kubernetes_config_map_v1_data.
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2696
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/resources/manifest.md
    examples:
      - input: |
          Error: namespaces "shop" already exists

            with kubernetes_namespace_v1.shop,
            on main.tf line 3, in resource "kubernetes_namespace_v1" "shop":
        says: ['terraform import kubernetes_namespace_v1.shop shop']
      - input: |
          # kubernetes_manifest.gauge will be created
          + resource "kubernetes_manifest" "gauge" {
              + manifest = {
                  + apiVersion = "acme.test/v1"
                  + kind       = "Gauge"
                }
            }

          Error: Cannot create resource that already exists

            with kubernetes_manifest.gauge,

          resource "shop/main" already exists
        says: ['apiVersion=acme.test/v1,kind=Gauge,namespace=shop,name=main']
    near_misses:
      - |
        Error: googleapi: Error 409: The resource 'projects/acme-dev/global/networks/shop' already exists, alreadyExists

  - id: k8s-object-being-deleted
    tier: specific
    owner: cluster
    confidence: confirmed
    retry_helps: true
    match:
      - text: ['object is being deleted:', 'already exists']
    extract: ['deleted: (?P<k8s_resource>[\w.-]+) "(?P<name>[^"]+)"']
    title: the old {{name|object of that name}} is still being deleted
    cause: >-
      Its name is taken until its finalizers are cleared. That takes moments when their controller is running, and for
      ever when it is not.
    fix:
      - text: Wait and apply again. If it stays, see which finalizer holds it
        command: >-
          kubectl get {{k8s_resource}} {{name}} --namespace {{namespace}} --output jsonpath='{.metadata.finalizers}'
    sources: [https://github.com/kubernetes/website/blob/main/content/en/docs/concepts/overview/working-with-objects/finalizers.md]
    examples:
      - input: |
          Error: object is being deleted: persistentvolumeclaims "data" already exists
        says: ['get persistentvolumeclaims data']
    near_misses:
      - |
        Error: persistentvolumeclaims "data" already exists

  - id: k8s-patch-target-missing
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['The (?:resource|ConfigMap|Secret) "(?P<name>[^"]+)" does not exist']
        generic: true
    title: '{{name}} must exist before this resource can patch it'
    cause: >-
      kubernetes_labels, kubernetes_annotations, kubernetes_env and the _data resources change an object that something
      else creates. It is not there yet, or the name, kind or namespace is wrong. Add-ons create their objects some
      minutes after the cluster.
    fix:
      - text: Check the name and namespace, and add what creates the object to depends_on.
      - text: >-
          If it exists, upgrade the provider: older versions said this of any failure to read it, such as a time-out.
    refine:
      - scope: {platform: gke}
        cause: >-
          kubernetes_labels, kubernetes_annotations, kubernetes_env and the _data resources change an object that
          something else creates. It is not there yet, or the name, kind or namespace is wrong. GKE's add-ons create
          their objects some minutes after the cluster.
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_labels.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2224
    examples:
      - input: |
          Error: The ConfigMap "kube-dns" does not exist
        says: ['kube-dns must exist']
    near_misses:
      - |
        Error: googleapi: Error 404: The resource 'projects/acme-dev/global/networks/shop' was not found, notFound

  - id: k8s-pull-secret-not-json
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text:
          - 'data\[\.docker(?:configjson|cfg)\]: Invalid value'
          - 'invalid character|unexpected end of JSON|cannot unmarshal'
    title: the pull Secret's content is not JSON
    cause: >-
      kubernetes_secret encodes its data itself, so a value that is already in base64 is encoded twice. JSON that is
      built from a template breaks when the password has quotes or line breaks, as a service account's key does.
    fix:
      - text: >-
          Pass plain text, built with jsonencode({ auths = { ... } }). Wrap a value that is already encoded in
          base64decode().
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/145
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1866
    examples:
      - input: |
          Error: Secret "pull" is invalid: data[.dockerconfigjson]: Invalid value: "<secret contents redacted>": invalid character 'e' looking for beginning of value
    near_misses:
      - |
        Error: Secret "pull" is invalid: data[.dockerconfigjson]: Required value
