# The kubernetes_manifest resource.
scope: {provider: kubernetes}
rules:
  - id: k8s-manifest-state-has-dropped-field
    tier: specific
    owner: provider-bug
    confidence: likely
    match:
      - text: ['failed to morph', 'type is nil']
      - text: ['failed to morph', 'AttributeName\("(?P<dropped>clusterName)"\)']
    extract: ['AttributeName\("(?P<dropped>[^"]+)"\): type is nil']
    title: the state holds {{dropped|a field}}, which the cluster's schema no longer has
    cause: >-
      kubernetes_manifest saves every field of the schema in the state, even those that you never set. An upgrade of
      the cluster or CRD removed {{dropped|one}}, and providers before 2.13.0 cannot convert the saved object. No
      request failed, and -refresh-only does not help.
    fix:
      - text: >-
          Upgrade the kubernetes provider to 2.13.0 or later. Avoid state rm and import on the old one: the next plan
          recreates the object
        command: terraform init -upgrade
      - text: 'If {{dropped|the field}} is in your own manifest, it is misspelt or at the wrong depth: correct it.'
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1701
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2236
    examples:
      - input: |
          Error: Failed to morph manifest to OAPI type

            with kubernetes_manifest.gauge,
            on main.tf line 4, in resource "kubernetes_manifest" "gauge":

          AttributeName("spec"): [AttributeName("spec")] failed to morph object element into object element:
          AttributeName("spec").AttributeName("legacyMode"): type is nil
        says: ['state holds legacyMode', '2.13.0']
      - input: |
          Error: Failed to morph manifest to OAPI type

          AttributeName("metadata").AttributeName("clusterName"): failed to morph object element into object element
    near_misses:
      - |
        Error: Failed to morph manifest to OAPI type

        AttributeName("spec").AttributeName("ports"): failed to morph list into tuple (length mismatch)

  - id: k8s-manifest-does-not-fit-schema
    tier: family
    owner: configuration
    confidence: likely
    match:
      - text: ['Failed to morph manifest to OAPI type']
      - text: ['Manifest configuration (?:is )?incompatible with resource schema']
      - text: ['Attribute not found in schema']
      - text: ['Failed to transform (?:Tuple|Object|List|Map) (?:element|value) into']
    extract: ['for attribute: object\.(?P<path>\S+)']
    values:
      kind: facts.misspelling.kind
      unknown: facts.misspelling.field
      path: vars.unknown
      written: facts.misspelling.written
      meant: facts.misspelling.meant
      others: "facts.misspelling.others.map(o, o.field + (o.meant == '' ? '' : ' (did you mean ' + o.meant + '?)'))"
    field: '{{path}}'
    title: the manifest does not fit the schema that the cluster has for this kind
    cause: >-
      kubernetes_manifest converts your value, and the object saved in the state, to the cluster's OpenAPI type at
      plan time. The attribute in the error is misspelt, has the wrong shape (a string for a map, an object for a
      list), or is newer than the installed CRD. If you changed nothing, an upgrade of the cluster or CRD removed a
      field that the state still holds.
    refine:
      - when: facts.misspelling.moved
        title: '{{path}} is at the wrong level: did you mean {{meant}}?'
        cause: The cluster's schema for this kind has no {{written}} there, and has one at {{meant}}.
      - when: "'meant' in vars"
        title: 'the schema has no field {{path}}: did you mean {{meant}}?'
        cause: kubernetes_manifest checks each field against the cluster's schema at plan time. The kind itself was found.
      - when: "'unknown' in vars"
        title: the cluster's schema for this kind has no field {{path}}
        cause: >-
          It is misspelt, at the wrong level, or newer than the installed CRD. If you changed nothing, an upgrade of
          the cluster or CRD removed it.
    fix:
      - text: Rename {{written}} to {{meant}}.
        when: "'meant' in vars && !facts.misspelling.moved"
      - text: Move it to {{meant}}.
        when: facts.misspelling.moved
      - text: 'The provider logged these unknown fields, without saying in which manifest: {{others}}.'
        when: "'others' in vars && !('unknown' in vars)"
      - text: 'Correct these too: {{others}}.'
        when: "'others' in vars && 'unknown' in vars"
      - text: >-
          A warning names an unknown field, but Terraform prints only the first. To see each with its resource, plan
          with -json and look for "Attribute not found in schema".
        when: "!('path' in vars)"
      - text: Compare the attribute with the schema
        command: kubectl explain {{kind}} --recursive
      - text: >-
          If the manifest is right, upgrade the provider: releases before 2.13.0 fail on removed fields and on lists
          of differing objects. Or apply it with kubectl_manifest.
        when: "!('meant' in vars)"
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1563
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1351
    examples:
      - input: |
          Error: Manifest configuration incompatible with resource schema

          Detailed descriptions of errors will follow below.
      - input: |
          Warning: Attribute not found in schema

            with kubernetes_manifest.web,

          Unable to find schema type for attribute:
          object.metadata.lables

          Error: Manifest configuration incompatible with resource schema

            with kubernetes_manifest.web,
        says: ['did you mean labels?']
    near_misses:
      - |
        Error: Failed to construct REST client

  - id: k8s-manifest-needs-cluster
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['Failed to construct REST client']
      - text: ['cannot create REST client: no client config']
      - text: ['cannot create (?:dynamic|discovery) client: no client config']
    title: kubernetes_manifest needs a reachable cluster at plan time, and the provider has none
    cause: >-
      It reads the kind's schema from the API server while planning, whatever depends_on says. The provider's host and
      credentials are not known yet, as when the same apply creates or replaces the cluster, or are not set at all.
    fix:
      - text: >-
          Apply the cluster first, then the rest. For good, keep the cluster and what runs in it in separate states
        command: terraform apply -target='<CLUSTER_ADDRESS>'
      - text: >-
          Or use kubectl_manifest or a small helm_release, which connect only at apply. If the cluster exists, set
          config_path or host in the provider block.
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/resources/manifest.md
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/index.md
    examples:
      - input: |
          Error: Failed to construct REST client

            with kubernetes_manifest.issuer,
            on main.tf line 4, in resource "kubernetes_manifest" "issuer":

          cannot create REST client: no client config
    near_misses:
      - |
        Error: Failed to determine GroupVersionResource for manifest

  - id: k8s-manifest-crd-missing-at-plan
    tier: specific
    outranks: [k8s-crd-missing]
    owner: configuration
    confidence: likely
    match:
      - text: ['no matches for kind \S+ in group']
      - text: ['API did not recognize GroupVersionKind from manifest']
      - text: ['Failed to determine GroupVersionResource for manifest']
        not: ['x509|dial tcp|Unauthorized|credentials|forbidden|http2|timeout|unable to retrieve']
      - text: ['no matches for kind']
        resource_type: 'kubernetes_manifest'
        not: ['/v[12]beta\d']
      - text: ['code = Unknown desc = no matches for (?:kind "|\S+, Resource=(?P<kind>\w+))']
    extract: ['no matches for kind "(?P<kind>\w+)"']
    key: [kind]
    title: the CRD for {{kind|this kind}} is not installed yet, or the kind or its apiVersion is misspelt
    cause: >-
      kubernetes_manifest looks the kind up at plan time, so depends_on cannot help when the same run installs the
      CRD. The error is the same for a slip in a name.
    refine:
      - when: facts.misspelling.lacks_group
        title: the CRD for {{kind|this kind}} must exist before kubernetes_manifest can plan
        cause: >-
          The cluster serves nothing in that API group. kubernetes_manifest looks the kind up at plan time, so
          depends_on cannot help when the same run installs the CRD.
    fix:
      - text: Look for the kind and its apiVersion, and correct the manifest if they are spelt otherwise
        command: kubectl api-resources
        when: '!facts.misspelling.lacks_group'
      - text: If it is not listed, apply what installs the CRD first, then the rest
        command: terraform apply -target='<CRD_RELEASE_ADDRESS>'
        when: '!facts.misspelling.lacks_group'
      - text: Apply what installs the CRD first, then the rest
        command: terraform apply -target='<CRD_RELEASE_ADDRESS>'
        when: facts.misspelling.lacks_group
      - text: >-
          To keep one apply, create the object with kubectl_manifest or a small helm_release, with depends_on. Both
          look the kind up only at apply.
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/resources/manifest.md
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1782
    examples:
      - input: |
          Error: API did not recognize GroupVersionKind from manifest (CRD may not be installed)

            with kubernetes_manifest.store,
            on main.tf line 4, in resource "kubernetes_manifest" "store":

          no matches for kind "SecretStore" in group "external-secrets.io"
        says: ['CRD for SecretStore']
      - input: |
          Error: rpc error: code = Unknown desc = no matches for acme.test/v1, Resource=Gauge
        says: ['CRD for Gauge']
    near_misses:
      - |
        Error: Failed to determine GroupVersionResource for manifest

        Get "https://203.0.113.9/apis": dial tcp 203.0.113.9:443: i/o timeout

  - id: k8s-manifest-quantity-normalised
    tier: specific
    outranks: [k8s-manifest-server-changed-field]
    owner: configuration
    confidence: confirmed
    match:
      - text:
          - 'was cty\.StringVal\("(?P<old>[\d.]+(?:[kmgtpe]i?)?)"\), but now cty\.StringVal\("(?P<new>[\d.]+(?:[kmgtpe]i?)?)"\)'
        when: quantity(vars.old) == vars.new && facts.unexpected_values.all(value, value.stored != '')
    extract: ['\.object\.(?P<path>\S+): was']
    values:
      others: facts.unexpected_values.slice(1, facts.unexpected_values.size()).map(value, '"' + value.stored + '" for "' + value.planned + '"')
    field: '{{path}}'
    title: Kubernetes rewrote {{old}} as {{new}}, and the provider takes that for another value
    cause: >-
      The API server stores a quantity in its canonical form. The two are equivalent, but kubernetes_manifest compares
      them as strings. The object was applied.
    fix:
      - &untaint
        text: >-
          {{address}} is now tainted, so the next apply would destroy and recreate it. Keep it first
        command: terraform untaint {{address}}
        patch_note: it is tainted; run `terraform untaint '{{address}}'` first, or the next apply destroys it
        when: facts.taint.certain
      - &untaint_if_created
        text: >-
          If this apply created {{address|the resource}}, it is now tainted, and the next apply would destroy and
          recreate it. Keep it first
        command: terraform untaint {{address}}
        patch_note: if the plan calls it tainted, run `terraform untaint '{{address}}'` first, or the apply destroys it
        when: facts.taint.possible && !facts.taint.certain
      - text: Write "{{new}}" in the manifest.
        edits:
          - set: '{{item_path}}'
            to: '{{item_stored}}'
            each: "facts.unexpected_values.map(value, {'path': value.path, 'stored': value.stored})"
      - text: Likewise, write {{others}}.
        when: "'others' in vars"
      - text: Or add {{path|the field}} to computed_fields.
        edits: &computed_fields
          - ignore: '{{item_path}}'
            each: "facts.unexpected_values.map(value, {'path': value.path})"
            when: "'path' in vars"
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1572
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/resources/manifest.md
    examples:
      - input: |
          Error: Provider produced inconsistent result after apply

          When applying changes to kubernetes_manifest.web, provider "provider[\"registry.terraform.io/hashicorp/kubernetes\"]" produced an unexpected new value: .object.spec.resources.limits["memory"]: was cty.StringVal("2048Mi"), but now cty.StringVal("2Gi").
        says: ['Write "2Gi"', If this apply created kubernetes_manifest.web, terraform untaint kubernetes_manifest.web]
      - input: |
          kubernetes_manifest.web: Creating...

          Error: Provider produced inconsistent result after apply

          When applying changes to kubernetes_manifest.web, provider "provider[\"registry.terraform.io/hashicorp/kubernetes\"]" produced an unexpected new value: .object.spec.limits["cpu"]: was cty.StringVal("0.5"), but now cty.StringVal("500m").

          Error: Provider produced inconsistent result after apply

          When applying changes to kubernetes_manifest.web, provider "provider[\"registry.terraform.io/hashicorp/kubernetes\"]" produced an unexpected new value: .object.spec.limits["memory"]: was cty.StringVal("2048Mi"), but now cty.StringVal("2Gi").
        says: ['Write "500m"', 'write "2Gi" for "2048Mi"', kubernetes_manifest.web is now tainted]
    near_misses:
      - |
        Error: Provider produced inconsistent result after apply

        unexpected new value: .object.spec.resources.limits["cpu"]: was cty.StringVal("100m"), but now cty.StringVal("250m").

  - id: k8s-manifest-server-changed-field
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text:
          - '\.object\.(?P<path>\S+): (?:was cty\.|was .{1,300}but now|new element|element \S+ has vanished|block count changed)'
      - text: ['unexpected new value: \.object: wrong final value type']
      - text: ['unexpected new value: \.object\.(?P<path>\S+): inconsistent values for sensitive']
    values:
      others: facts.unexpected_values.map(value, value.path.replace('object.', '', 1)).filter(other, other != vars.path)
    field: '{{path}}'
    title: the cluster changed {{path|a field}} while applying the manifest
    cause: >-
      A mutating webhook, a default or a normal form made the stored value differ from the planned one. The server
      also drops false, 0 and empty values, and a Secret's stringData. The object was applied, but kubernetes_manifest
      insists on an exact echo.
    fix:
      - *untaint
      - *untaint_if_created
      - when: vars.path.startsWith('stringData')
        text: Write it under data, with base64encode, or use kubernetes_secret_v1. The next fix holds only until the secret changes.
        patch_note: the error returns when the secret changes; data with base64encode, or kubernetes_secret_v1, cures that
      - text: >-
          Write the value as the server stores it, leave it out, or let the server decide it. This list replaces the
          default one, so keep the first two
        hcl: |
          resource "kubernetes_manifest" "{{resource_name|this}}" {
            # ...
            computed_fields = ["metadata.labels", "metadata.annotations", "{{path|spec}}"]
          }
        edits: *computed_fields
      - text: Do the same for {{others}}.
        when: "'others' in vars"
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2167
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2547
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/resources/manifest.md
    examples:
      - input: |
          Error: Provider produced inconsistent result after apply

          When applying changes to kubernetes_manifest.web, provider "provider[\"registry.terraform.io/hashicorp/kubernetes\"]" produced an unexpected new value: .object.spec.paused: was cty.False, but now null.
        says: ['"spec.paused"]', terraform untaint kubernetes_manifest.web]
      - input: |
          kubernetes_manifest.db: Creating...

          Error: Provider produced inconsistent result after apply

          When applying changes to kubernetes_manifest.db, provider "provider[\"registry.terraform.io/hashicorp/kubernetes\"]" produced an unexpected new value: .object.stringData: inconsistent values for sensitive attribute.

          Error: Provider produced inconsistent result after apply

          When applying changes to kubernetes_manifest.db, provider "provider[\"registry.terraform.io/hashicorp/kubernetes\"]" produced an unexpected new value: .object.spec.size: was cty.StringVal("1024Mi"), but now cty.StringVal("1Gi").
        says: [kubernetes_manifest.db is now tainted, 'Do the same for']
    near_misses:
      - |
        Error: Provider produced inconsistent result after apply

        When applying changes to google_service_account.app, provider produced an unexpected new value: Root object was present, but now absent.

  - id: k8s-manifest-prior-state-mismatch
    tier: specific
    owner: provider-bug
    confidence: likely
    match:
      - text: ['Failed to update proposed state from prior state']
    title: the saved object no longer has the shape of the manifest
    cause: >-
      kubernetes_manifest could not lay the new manifest over the object in the state. This happens in free-form parts
      of a custom resource, such as a pod template, that an operator or webhook fills in.
    fix:
      - text: >-
          Add the path in the error to computed_fields, beside metadata.labels and metadata.annotations. If that
          fails, move the object to kubectl_manifest, which does not type the fields.
    sources: [https://github.com/hashicorp/terraform-provider-kubernetes/issues/2487]
    examples:
      - input: |
          Error: Failed to update proposed state from prior state

          AttributeName("config"): can't use tftypes.Object["mode":tftypes.String] as tftypes.Map[tftypes.String]
    near_misses:
      - |
        Error: Failed to decode current state

  - id: k8s-manifest-namespace-scope
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['Resources of type .{1,200} (?:require a|cannot have a) namespace']
      - text: ['Cluster level resource cannot take namespace']
      - text: ['Namespace for resource .{1,200} cannot be (?:nil|empty)']
    extract: ['Kind=(?P<kind>\w+)']
    field: metadata.namespace
    title: metadata.namespace does not fit the scope of {{kind|this kind}}
    cause: >-
      kubectl falls back on the context's namespace, and ignores one on a cluster-wide object. kubernetes_manifest
      does neither, so YAML that kubectl accepts can fail here.
    fix:
      - text: >-
          Set metadata.namespace on a namespaced object, and remove it from a cluster-wide one. The NAMESPACED column
          tells which is which
        command: kubectl api-resources
    sources: [https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/manifest/provider/validate.go]
    examples:
      - input: |
          Error: Namespace required

          Resources of type 'apps/v1, Kind=Deployment' require a namespace
        says: ['scope of Deployment']
    near_misses:
      - |
        Error: namespaces "shop" not found

  - id: k8s-manifest-has-status
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['Forbidden attribute key in "manifest" value']
      - text: ['attribute key is not allowed in manifest configuration']
    field: status
    title: the manifest has a status key, which kubernetes_manifest refuses
    cause: The status belongs to the server. Generated CRDs and the output of kubectl get often carry one.
    fix:
      - text: Delete it from the YAML, or drop it while decoding
        hcl: |
          resource "kubernetes_manifest" "{{resource_name|this}}" {
            manifest = { for k, v in yamldecode(file("object.yaml")) : k => v if k != "status" }
          }
        edits:
          - remove: manifest.status
            when: vars.resource_type == 'kubernetes_manifest'
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/manifest/provider/validate.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1572
    examples:
      - input: |
          Error: Forbidden attribute key in "manifest" value

          'status' attribute key is not allowed in manifest configuration

            with kubernetes_manifest.gauges,
    near_misses:
      - |
        Error: Attribute key missing from "manifest" value

  - id: k8s-manifest-several-documents
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['unexpected extra content after value']
        about: 'yamldecode|manifest'
    title: yamldecode was given a file with several YAML documents
    cause: >-
      yamldecode reads one document, and a kubernetes_manifest holds one object. The file has several, separated by
      ---.
    fix:
      - text: Make one resource per document. This needs Terraform 1.8 and kubernetes provider 2.28 or later
        hcl: |
          resource "kubernetes_manifest" "{{resource_name|this}}" {
            for_each = {
              for m in provider::kubernetes::manifest_decode_multi(file("objects.yaml")) :
              "${m.kind}/${m.metadata.name}" => m
            }
            manifest = each.value
          }
    sources: [https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/functions/manifest_decode_multi.md]
    examples:
      - input: |
          Error: Error in function call

          Call to function "yamldecode" failed: on line 14, column 1: unexpected extra content after value.
    near_misses:
      - |
        Error: Error in function call

        Call to function "yamldecode" failed: on line 3, column 5: did not find expected key.
