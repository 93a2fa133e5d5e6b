# Terraform itself: the language, the graph and the plan.
scope: {provider: any}
rules:
  - id: tf-instances-unknown
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['cannot be determined until apply', 'for_each|\bcount\b']
      - text: ['value of ''count'' cannot be computed']
    title: count or for_each depends on a value that is known only after apply
    cause: >-
      Terraform must know every instance's key while planning. Here the keys, or the condition, come from something
      that does not exist yet, such as a new service account's e-mail, or from a data source that depends_on defers.
    fix:
      - text: >-
          Use a map whose keys are written in the configuration, and keep the unknown values on the right: for_each = {
          app = module.app.email }. For count, test a plain boolean variable.
      - text: Or, once, create what it depends on first
        command: terraform apply -target='<ADDRESS>'
    sources:
      - https://github.com/hashicorp/terraform/blob/v1.9.8/website/docs/language/meta-arguments/for_each.mdx
      - https://github.com/hashicorp/terraform/blob/v1.9.8/website/docs/language/meta-arguments/count.mdx
    examples:
      - input: |
          Error: Invalid for_each argument

          The "for_each" set includes values derived from resource attributes that cannot be determined until apply, and so Terraform cannot determine the full set of keys that will identify the instances of this resource.
    near_misses:
      - |
        Error: Invalid for_each argument

        The given "for_each" argument value is unsuitable: the "for_each" argument must be a map, or set of strings, and you have provided a value of type tuple.

  - id: tf-for-each-unsuitable
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['"for_each" argument value is unsuitable']
      - text: ['cannot be used as for_each arguments']
    title: for_each needs a map or a set of strings that is neither null nor sensitive
    cause: >-
      The keys become part of each instance's address, so a list has none to give, and a sensitive one would be shown.
    fix:
      - text: >-
          Wrap a list of strings in toset(). Turn a list of objects into a map: { for x in var.items : x.name => x }.
          For a sensitive map whose keys are not secret, use nonsensitive(toset(keys(var.items))).
    sources: [https://github.com/hashicorp/terraform/blob/v1.9.8/website/docs/language/meta-arguments/for_each.mdx]
    examples:
      - input: |
          Error: Invalid for_each argument

          The given "for_each" argument value is unsuitable: the "for_each" argument must be a map, or set of strings, and you have provided a value of type list of string.
    near_misses:
      - |
        Error: Invalid count argument

        The "count" value depends on resource attributes that cannot be determined until apply.

  - id: tf-cycle
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['^(?:Error: )?Cycle: \S+']
    title: the resources in the error depend on each other in a circle
    cause: >-
      If the list has "(destroy)" entries or a provider, the circle comes from ordering: a provider configured from a
      cluster that is being replaced, or create_before_destroy on only part of a chain. Otherwise two blocks refer to
      each other, perhaps through depends_on on a whole module.
    fix:
      - text: >-
          Break one link: build a name from variables in place of a reference, or narrow depends_on. For a
          replacement, apply in two steps with -target. To draw the circle
        command: terraform graph -draw-cycles -type=plan
    sources:
      - https://github.com/hashicorp/terraform/blob/v1.9.8/website/docs/cli/commands/graph.mdx
      - https://github.com/hashicorp/terraform/blob/v1.9.8/website/docs/language/meta-arguments/lifecycle.mdx
    examples:
      - input: |
          Error: Cycle: google_service_account.app, google_project_iam_member.app
    near_misses:
      - |
        Error: Invalid lifecycle: unexpected argument

  - id: tf-prevent-destroy
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['has lifecycle\.prevent_destroy set']
    extract: ['Resource (?P<address>\S+) has lifecycle']
    title: the plan would destroy {{address|a resource}}, which prevent_destroy protects
    cause: >-
      Unless this is a destroy, an argument that forces replacement has changed, or the resource's count or for_each
      key has. Nothing was touched.
    fix:
      - text: >-
          Look for "forces replacement" in the plan, and set that argument back. For a changed key or name, add a
          moved block. Lift prevent_destroy only if the loss is meant.
    sources: [https://github.com/hashicorp/terraform/blob/v1.9.8/website/docs/language/meta-arguments/lifecycle.mdx]
    examples:
      - input: |
          Error: Instance cannot be destroyed

          Resource google_kms_crypto_key.state has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.
        says: ['destroy google_kms_crypto_key.state']
    near_misses:
      - |
        Error: Cannot destroy cluster because deletion_protection is set to true.

  - id: tf-inconsistent-final-plan
    tier: family
    owner: provider-bug
    confidence: likely
    retry_helps: true
    match:
      - text: ['Provider produced inconsistent final plan']
      - text: ['to include new values learned so far during apply']
    extract: ['expanding the plan for (?P<address>\S+)', 'invalid new value for ?\.(?P<path>[^\s:]+)']
    key: [path]
    title: '{{path|a value}} changed between the plan and the apply'
    cause: >-
      The provider planned one value for {{address|the resource}}, and computed another once its inputs were known.
      Either it failed to mark the value as unknown, or an input really changed, such as a file that is built during
      the apply. This resource was not changed.
    fix:
      - text: >-
          Plan and apply again: the inputs now exist, so it usually passes. If it returns, set that argument
          explicitly, build files before the plan, and upgrade the provider.
    sources:
      - https://github.com/hashicorp/terraform-provider-google/issues/18199
      - https://github.com/hashicorp/terraform-provider-google/issues/19134
    examples:
      - input: |
          Error: Provider produced inconsistent final plan

          When expanding the plan for google_cloud_scheduler_job.nightly to include new values learned so far during apply, provider "registry.terraform.io/hashicorp/google" produced an invalid new value for .http_target[0].uri: was null, but now cty.StringVal("https://acme.test").
        says: ['http_target[0].uri changed']
    near_misses:
      - |
        Error: Provider produced inconsistent result after apply

  - id: tf-inconsistent-result
    tier: family
    owner: provider-bug
    confidence: likely
    match:
      - text: ['produced an unexpected new value: \.(?P<path>[^\s:]+)']
        not: ['but now absent']
    values:
      others: facts.unexpected_values.map(value, value.path).filter(other, other != vars.path)
    key: [path]
    title: the provider returned another {{path}} than it had planned
    cause: >-
      The change was made, and the server or the provider then altered that value. The result is in the state.
    fix:
      - text: >-
          {{address}} is now tainted, so the next apply would destroy and recreate it. If it is sound, keep it first
        command: terraform untaint {{address}}
        when: facts.taint.certain
      - text: >-
          If this apply created {{address|the resource}}, it is now tainted, and the next apply would destroy and
          recreate it. If it is sound, keep it first
        command: terraform untaint {{address}}
        when: facts.taint.possible && !facts.taint.certain
      - text: Upgrade the provider, or write the value as it comes back.
      - text: The same goes for {{others}}.
        when: "'others' in vars"
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/blob/main/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2547
    examples:
      - input: |
          Error: Provider produced inconsistent result after apply

          When applying changes to acme_gauge.main, provider "provider[\"registry.acme.test/acme/acme\"]" produced an unexpected new value: .unit: was cty.StringVal("BAR"), but now cty.StringVal("bar").
        says: ['another unit', terraform untaint acme_gauge.main]
    near_misses:
      - |
        Error: Provider produced inconsistent result after apply

        When applying changes to google_service_account.app, provider produced an unexpected new value: Root object was present, but now absent.

  - id: tf-inconsistent-result-without-detail
    tier: general
    owner: unknown
    confidence: unknown
    match:
      - text: ['Provider produced inconsistent result after apply']
        not: ['unexpected new value']
    title: the provider's result differed from its plan, and only the console says where
    cause: >-
      The change was made, and then a value came back other than planned, or the object could not be read back. A debug
      log has only this error's first line.
    fix:
      - text: >-
          If this apply created {{address|the resource}} and it is in the state, it is now tainted, and the next apply
          would destroy and recreate it. If it is sound, keep it first
        command: terraform untaint {{address}}
        when: facts.taint.possible
      - text: Replay the console output together with the log, to see which attribute it was.
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2547
    examples:
      - input: |
          2026-03-01T12:00:00.000Z [DEBUG] kubernetes_manifest.web: applying the planned Create change
          2026-03-01T12:00:01.000Z [ERROR] vertex "kubernetes_manifest.web" error: Provider produced inconsistent result after apply
        says: [terraform untaint kubernetes_manifest.web]
    near_misses:
      - |
        Error: Provider produced inconsistent result after apply

        When applying changes to acme_gauge.main, provider produced an unexpected new value: Root object was present, but now absent.

  - id: tf-empty-collection-index
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['The given key does not identify an element in this collection value', 'empty|has no elements']
      - text: ['Attempt to (?:index|get attribute from) null value']
    title: the expression reads from something that is empty or null
    cause: >-
      A resource with count = 0, a block that the API left out, or a data source that found nothing has no element to
      give. Some data sources return nulls, and no error, when the name or location is wrong.
    fix:
      - text: >-
          Check that the thing exists under that name. If it is optional, read it with one(x[*].attribute) or
          try(x[0].attribute, null).
    refine:
      - scope: {provider: google}
        cause: >-
          A resource with count = 0, a block that the API left out, or a data source that found nothing has no element
          to give. The data sources for a GKE cluster and for Kubernetes objects can return nulls, and no error, when
          the name or location is wrong.
    sources:
      - https://github.com/hashicorp/terraform/blob/v1.9.8/website/docs/language/functions/one.mdx
      - https://github.com/hashicorp/terraform/blob/v1.9.8/website/docs/language/functions/try.mdx
    examples:
      - input: |
          Error: Invalid index

          The given key does not identify an element in this collection value: the collection has no elements.
    near_misses:
      - |
        Error: Invalid function argument

  - id: tf-schema-mismatch
    tier: family
    owner: configuration
    confidence: likely
    match:
      - text: ['An argument named "(?P<argument>\w+)" is not expected here']
      - text: ['Blocks of type "(?P<argument>\w+)" are not expected here']
      - text: ['(?P<argument>\w+)": \[REMOVED\]']
      - text: ['invalid or unknown key: (?P<argument>\w+)']
    key: [argument]
    title: the installed provider or module has no {{argument}} here
    cause: >-
      It is misspelt or in the wrong block, or it belongs to another version: added after the one in the lock file, or
      removed in a major release. An argument and a block differ by the equals sign.
    fix:
      - text: See which versions are in use, and read the documentation and upgrade guide of that version
        command: terraform version && terraform providers
      - text: For a beta field, set provider = google-beta.
        scope: {provider: google}
    refine:
      - scope: {provider: google}
        cause: >-
          It is misspelt or in the wrong block, or it belongs to another version: added after the one in the lock file,
          removed in a major release, or offered only by google-beta. An argument and a block differ by the equals sign.
    sources:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/guides/provider_versions.html.markdown
      - https://github.com/sethvargo/vault-on-gke/issues/64
    examples:
      - input: |
          Error: Unsupported argument

          An argument named "enable_binary_authorization" is not expected here.
        says: ['no enable_binary_authorization']
      - input: |
          Error: "addons_config.0.kubernetes_dashboard": [REMOVED]
    near_misses:
      - |
        Error: Missing required argument

  - id: tf-resource-type-unknown
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['does not support (?:resource type|data source) "(?P<type>\w+)"']
    key: [type]
    title: the installed provider has no {{type}}
    cause: The type is misspelt, newer than the version in the lock file, or removed in a major release.
    fix:
      - text: Set provider = google-beta for a beta resource.
        scope: {provider: google}
      - text: For a newer one, raise the version constraint and
        command: terraform init -upgrade
    refine:
      - scope: {provider: google}
        cause: >-
          The type is misspelt, newer than the version in the lock file, removed in a major release, or offered only by
          google-beta.
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/guides/provider_versions.html.markdown]
    examples:
      - input: |
          Error: Invalid resource type

          The provider hashicorp/google does not support resource type "google_project_service_identity".
        says: ['no google_project_service_identity']
    near_misses:
      - |
        Error: Reference to undeclared resource

  - id: tf-sensitive-output
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['Output refers to sensitive values']
    title: a root output holds a sensitive value, and is not marked so
    cause: Its value comes from a secret, such as a token, a password or a cluster's master_auth.
    fix:
      - text: Add sensitive = true to the output. It is still saved in the state, and terraform output -raw prints it.
    sources: [https://github.com/hashicorp/terraform/blob/v1.9.8/website/docs/language/values/outputs.mdx]
    examples:
      - input: |
          Error: Output refers to sensitive values
    near_misses:
      - |
        Error: Unsupported attribute

  - id: tf-plan-stale
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['Saved plan is stale']
      - text: ['Saved plan does not match the given state']
    title: the state changed after this plan was saved
    cause: >-
      Another run, or an earlier attempt to apply this same plan, wrote the state. Retrying the apply step alone
      cannot work.
    fix:
      - text: Make a new plan, and apply that
        command: terraform plan -out=tfplan
    sources: [https://github.com/hashicorp/terraform/blob/main/internal/backend/local/backend_local.go]
    examples:
      - input: |
          Error: Saved plan is stale

          The given plan file can no longer be applied because the state was changed by another operation after the plan was created.
    near_misses:
      - |
        Error: Failed to load "tfplan" as a plan file

  - id: tf-import-target-missing
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['Cannot import non-existent remote object']
    title: the provider found nothing under the id to import
    cause: >-
      The id has the wrong form, or leaves out the project or location, so that the provider's defaults were used. Or
      the object does not exist here: an import block fails in every environment that lacks it.
    fix:
      - text: >-
          Give the longest form of the id from the Import section of the resource's page. If the object is not there,
          drop the import and let Terraform create it.
    sources: [https://github.com/hashicorp/terraform/blob/v1.9.8/website/docs/cli/commands/import.mdx]
    examples:
      - input: |
          Error: Cannot import non-existent remote object
    near_misses:
      - |
        Error: Resource already managed by Terraform

  - id: tf-import-already-managed
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['Resource already managed by Terraform']
    extract: ['remote object for (?P<address>\S+)\. To import']
    title: '{{address|that address}} is in the state already'
    cause: An earlier import or apply recorded an object there. It may be the very one that you want.
    fix:
      - text: See what it holds. Only if that is the wrong object, remove it with terraform state rm and import again
        command: terraform state show {{address}}
    sources: [https://github.com/hashicorp/terraform/blob/v1.9.8/website/docs/cli/commands/import.mdx]
    examples:
      - input: |
          Error: Resource already managed by Terraform

          Terraform is already managing a remote object for google_compute_network.shop. To import to this address you must first remove the existing object from the state.
        says: ['state show google_compute_network.shop']
    near_misses:
      - |
        Error: Cannot import non-existent remote object

  - id: tf-arguments-conflict
    tier: family
    owner: configuration
    confidence: confirmed
    match:
      - text: ['"(?P<argument>[\w.]+)": conflicts with (?P<other>[\w.]*\w)']
    key: [argument, other]
    title: >-
      {{argument}} and {{other}} cannot both be set
    cause: >-
      The provider refuses the pair before any request is made. false, 0 and an empty string count as set; only null
      does not. Generated configuration often has both.
    fix:
      - text: >-
          Remove one. Where a variable decides, make the unused one null: var.enabled ? true : null.
    sources:
      - https://github.com/hashicorp/terraform-provider-google/issues/20991
    examples:
      - input: |
          Error: Conflicting configuration arguments

          "source_ranges": conflicts with destination_ranges
        says: ['source_ranges and destination_ranges']
    near_misses:
      - |
        Error: the range conflicts with an existing subnetwork

  - id: tf-import-provider-unknown
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['The configuration for provider', 'depends on values that cannot be determined until apply']
      - text: ['Providers for import can currently only depend on variables']
    title: a provider's settings come from something that is not in the state yet
    cause: >-
      terraform import configures every provider from the present state, even those that the import does not use. One
      takes its settings from a resource or data source that has not been applied, as the kubernetes provider does
      from its cluster.
    fix:
      - text: >-
          Use an import block, which is part of an ordinary plan (Terraform 1.5 and later). Or first apply what the
          provider needs
        command: terraform apply -target='<ADDRESS>'
    sources:
      - https://github.com/hashicorp/terraform/issues/26864
      - https://github.com/hashicorp/terraform/issues/13018
    examples:
      - input: |
          Error: Invalid provider configuration

          The configuration for provider["registry.terraform.io/hashicorp/kubernetes"] depends on values that cannot be determined until apply.
    near_misses:
      - |
        Error: Invalid provider configuration

        Provider "registry.terraform.io/acme/acme" requires explicit configuration.

  - id: tf-move-across-types
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['does not support moving resource state across resource types']
      - text: ['resource types don''t match']
      - text: ['which is a resource (?:instance )?of a different type']
    extract:
      - 'Cannot move (?P<old_address>\S+) to (?P<new_address>\S+): resource types'
    title: the provider cannot move state from one resource type to another
    cause: >-
      A moved block and terraform state mv need the same type on both sides, unless the provider converts it. The
      kubernetes provider does not, even from a type to its _v1 twin. Renaming without a move would destroy the
      object, and a namespace takes its contents along.
    fix:
      - text: Drop the moved block, forget the old address and import the new one. Neither step touches the object
        command: terraform state rm {{old_address}} && terraform import {{new_address}} '<ID>'
        destructive: true
      - text: In configuration, the same is a removed block with destroy = false and an import block.
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2812
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2301
    examples:
      - input: |
          Error: Move Resource State Not Supported

          The "kubernetes_namespace_v1" resource type does not support moving resource state across resource types.
      - input: |
          Error: Invalid state move request

          Cannot move kubernetes_namespace.shop to kubernetes_namespace_v1.shop: resource types don't match.
        says: ['state rm kubernetes_namespace.shop && terraform import kubernetes_namespace_v1.shop']
    near_misses:
      - |
        Error: Moved object still exists

  - id: tf-import-without-resource
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['Configuration for import target does not exist']
      - text: ['Before importing this resource, please create its configuration']
    title: no resource block has the address to import to
    cause: >-
      The address must name a block that exists, with its module path and its count or for_each key. A shell removes
      the quotes of a key unless the whole address is in single quotes.
    fix:
      - text: Correct the address, or write the block. With an import block in the root module, Terraform can draft it
        command: terraform plan -generate-config-out=generated.tf
    sources:
      - https://github.com/hashicorp/terraform/blob/main/internal/terraform/node_resource_plan.go
    examples:
      - input: |
          Error: Configuration for import target does not exist

          The configuration for the given import acme_gauge.main does not exist.
    near_misses:
      - |
        Error: Cannot import non-existent remote object
