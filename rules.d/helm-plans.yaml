# Plans for Helm releases that will fail, or never settle.
scope: {provider: kubernetes}
rules:
  - id: plan-helm-release-pending
    on: change
    tier: specific
    owner: cluster
    confidence: likely
    match:
      - text: ['^~ status = "(?P<state>pending-\w+)" -> "deployed"']
        resource_type: 'helm_release'
    title: the release is {{state}}, so this apply will fail
    cause: >-
      An earlier run was interrupted, or another is still at work. Helm takes a pending revision for a lock, which
      never expires.
    fix:
      - text: When no other run is at work, find the last deployed revision and roll back to it
        command: helm history {{name}} --namespace {{namespace}}
    sources:
      - https://github.com/helm/helm/issues/8987
      - https://github.com/onedr0p/home-ops/issues/8
    examples:
      - input: |
          # helm_release.web will be updated in-place
          ~ resource "helm_release" "web" {
              ~ status = "pending-upgrade" -> "deployed"
            }
    near_misses:
      - |
        # helm_release.web will be updated in-place
        ~ resource "helm_release" "web" {
            ~ status = "failed" -> "deployed"
          }

  - id: plan-helm-version-prefix
    on: change
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['^~ version = "v(?P<old>[^"]+)" -> "(?P<new>[^"]+)"']
        resource_type: 'helm_release'
        when: "vars.old == vars.new"
    title: the chart calls this version v{{old}}, so the change never settles
    cause: >-
      Helm finds the chart with or without the v, and the provider then records the chart's own spelling. Each apply
      makes a new revision for nothing.
    fix:
      - text: Write version = "v{{old}}".
        edits:
          - {set: version, to: 'v{{old}}', was: '{{new}}'}
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/issues/1150
    examples:
      - input: |
          # helm_release.web will be updated in-place
          ~ resource "helm_release" "web" {
              ~ version = "v1.4.0" -> "1.4.0"
            }
    near_misses:
      - |
        # helm_release.web will be updated in-place
        ~ resource "helm_release" "web" {
            ~ version = "v1.4.0" -> "1.5.0"
          }

  - id: plan-helm-metadata-only
    on: change
    tier: specific
    owner: provider-bug
    confidence: likely
    match:
      - text: ['^[-~] metadata\.(?:revision|app_version|chart) = ']
        not: ['^[-+~] (?:[^mi]|m[^e])']
        resource_type: 'helm_release'
        when: "vars.?action.orValue('') == 'update'"
    title: the release is upgraded although only its computed metadata changes
    cause: >-
      From 2.10, the helm provider marks metadata as unknown whenever it thinks that an input differs. That holds on
      every plan when version is not written exactly as in the chart's Chart.yaml, as with a missing leading v. Each
      apply then makes a new revision.
    fix:
      - text: >-
          Write version as it shows under metadata in this plan. For a local chart, leave it out. Putting metadata in
          ignore_changes has no effect.
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/issues/1150
      - https://github.com/hashicorp/terraform-provider-helm/issues/1236
    examples:
      - input: |
          # helm_release.web will be updated in-place
          ~ resource "helm_release" "web" {
              ~ metadata = [
                  - {
                      - revision = 4
                      - version  = "v1.2.0"
                    },
                ] -> (known after apply)
            }
    near_misses:
      - |
        # helm_release.web will be updated in-place
        ~ resource "helm_release" "web" {
            ~ metadata = [
                - {
                    - revision = 4
                  },
              ] -> (known after apply)
            ~ version  = "1.2.0" -> "1.3.0"
          }
