# Settings and faults of the helm provider.
scope: {provider: kubernetes}
rules:
  - id: helm-provider-stale-metadata
    tier: specific
    owner: provider-bug
    confidence: likely
    retry_helps: true
    match:
      - text:
          - '\.metadata\.(?:revision|last_deployed|app_version|version): was cty'
          - 'inconsistent result|unexpected new value'
    title: the helm provider did not expect the release's metadata to change
    cause: >-
      The upgrade went through. Providers 3.0.0 to 3.1.0 plan the old revision and version when only the chart's
      version changes, and then reject their own result.
    fix:
      - text: Upgrade the helm provider to 3.1.1 or later. Until then, applying again settles it
        command: terraform init -upgrade
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/pull/1713
      - https://github.com/hashicorp/terraform-provider-helm/issues/1664
    examples:
      - input: |
          Error: Provider produced inconsistent result after apply

          When applying changes to helm_release.web, provider "provider[\"registry.terraform.io/hashicorp/helm\"]" produced an unexpected new value: .metadata.revision: was cty.NumberIntVal(3), but now cty.NumberIntVal(4).
    near_misses:
      - |
        Error: Provider produced inconsistent result after apply

        When applying changes to acme_gauge.web, provider produced an unexpected new value: .size: was cty.NumberIntVal(3), but now cty.NumberIntVal(4).

  - id: helm-provider-state-upgrade
    tier: specific
    owner: provider-bug
    confidence: likely
    match:
      - text: ['Unable to (?:Upgrade Resource State|Read Previously Saved State)']
        about: 'helm_release'
    title: helm provider 3 cannot read the state that an older one wrote
    cause: >-
      Version 3 was rewritten, and converts only some of the older state formats. The release in the cluster is not
      affected.
    fix:
      - text: Take the newest 3.x, which converts more of them
        command: terraform init -upgrade
      - text: If that fails, take the release out of the state and import it again. Neither step touches the cluster
        command: terraform state rm {{address}} && terraform import {{address}} '<NAMESPACE>/<RELEASE>'
        destructive: true
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/issues/1870
      - https://github.com/hashicorp/terraform-provider-helm/issues/1574
    examples:
      - input: |
          Error: Unable to Upgrade Resource State

            with helm_release.web,
            on main.tf line 3, in resource "helm_release" "web":
    near_misses:
      - |
        Error: Unable to Upgrade Resource State

          with acme_gauge.web,
          on main.tf line 3, in resource "acme_gauge" "web":

  - id: helm-version-differs-from-chart
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['Planned version is different from configured version']
    extract:
      - 'the planned version is "(?P<planned>[^"]+)"'
    title: version does not match the chart that Helm found
    cause: >-
      The provider takes the version from the chart's own Chart.yaml. A local chart has only that one, and a range or
      a missing leading v does not compare equal.
    fix:
      - text: Set version to {{planned|the one in Chart.yaml}}. For a local chart, leave it out.
        edits:
          - set: version
            to: '{{planned}}'
            when: vars.resource_type == 'helm_release'
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/blob/main/helm/resource_helm_release.go
    examples:
      - input: |
          Error: Planned version is different from configured version

          The version in the configuration is "1.2.0" but the planned version is "1.3.0".

            with helm_release.web,
        says: ['to 1.3.0']
    near_misses:
      - |
        Error: Invalid version constraint

  - id: helm-manifest-not-reproducible
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['produced an invalid new value for \.manifest: was']
    title: the chart renders differently at plan and at apply
    cause: >-
      With the manifest experiment on, the provider renders the chart twice and demands the same text. A random
      password, a generated certificate, a timestamp or the release's revision differs each time.
    fix:
      - text: Give those values yourself, or turn off manifest under experiments in the provider.
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/pull/1877
    examples:
      - input: |
          Error: Provider produced inconsistent final plan

          When expanding the plan for helm_release.web to include new values learned so far during apply, provider "registry.terraform.io/hashicorp/helm" produced an invalid new value for .manifest: was cty.StringVal("a"), but now cty.StringVal("b").
    near_misses:
      - |
        Error: Provider produced inconsistent final plan

        provider "registry.terraform.io/hashicorp/helm" produced an invalid new value for .version: was known, but now unknown.

  - id: helm-provider-v3-syntax
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text:
          - 'Blocks of type "(?P<block>kubernetes|set|set_list|set_sensitive|registry|experiments|postrender)" are not expected here'
        when: &helm-block vars.?resource_type.orValue('helm_').startsWith('helm_')
      - text:
          - 'An argument named "(?P<block>kubernetes|set|set_list|set_sensitive)" is not expected here'
          - 'Did you mean to define a block'
        when: *helm-block
    title: '{{block}} is written for another major version of the helm provider'
    cause: >-
      Version 3 turned blocks into arguments: kubernetes = { ... }, set = [{ name = ..., value = ... }] and registries
      = [...]. Version 2 takes only blocks. An open constraint such as ">= 2.0" lets init pick up version 3.
    fix:
      - text: Rewrite it for the version in the lock file, or pin the one that you wrote for
        hcl: |
          terraform {
            required_providers {
              helm = { source = "hashicorp/helm", version = "~> 2.17" }
            }
          }
    sources: [https://github.com/hashicorp/terraform-provider-helm/blob/main/docs/guides/v3-upgrade-guide.md]
    examples:
      - input: |
          Error: Unsupported block type

          Blocks of type "set" are not expected here. Did you mean to define argument "set"? If so, use the equals sign to assign it a value.
        says: ['set is written']
    near_misses:
      - |
        Error: Unsupported block type

        Blocks of type "settings" are not expected here.
      - |
        Error: Unsupported block type

          on main.tf line 9, in resource "acme_app" "api":

        Blocks of type "registry" are not expected here.
