# Plans for Kubernetes objects that never settle.
tables:
  # For users' rules. Those here call quantity().
  quantity_units:
    "": "1"
    m: "1e-3"
    k: "1e3"
    M: "1e6"
    G: "1e9"
    T: "1e12"
    P: "1e15"
    Ki: "1024"
    Mi: "1048576"
    Gi: "1073741824"
    Ti: "1099511627776"
    Pi: "1125899906842624"
scope: {provider: kubernetes}
rules:
  - id: k8s-namespace-name-label
    on: change
    tier: specific
    owner: provider-bug
    confidence: confirmed
    match:
      - text: ['^- \S*kubernetes\.io/metadata\.name"?\]? =']
        not: ['^- \S*(?:match_labels|matchLabels)']
        when: vars.?action.orValue('update') == 'update'
    field: metadata.labels
    title: every plan removes kubernetes.io/metadata.name, which the server puts back
    cause: >-
      Since Kubernetes 1.21 the API server labels each namespace with its own name, and the label cannot be removed.
      This version of the provider tracks it as if it were yours, so the plan never settles.
    refine:
      - when: provider_from('2.3.2')
        confidence: likely
        title: kubernetes.io/metadata.name is left in the state, and one apply takes it out
        cause: >-
          The API server labels each namespace with its own name. Providers before 2.3.2 recorded that label as yours,
          and this one goes on tracking it only while the state has it. The label itself stays.
    fix:
      - when: provider_from('2.3.2')
        text: Apply once. If the configuration has never had this label, the next plan is empty.
      - when: vars.?resource_type.orValue('kubernetes').startsWith('kubernetes') && !provider_from('2.3.2')
        text: >-
          Upgrade the kubernetes provider to 2.3.2 or later, and apply once: the upgrade alone leaves the label in the
          state.
      - text: Or ignore that one key. Ignoring all labels would hide real edits
        hcl: |
          resource "{{resource_type|kubernetes_namespace}}" "{{resource_name|this}}" {
            # ...
            lifecycle {
              ignore_changes = [metadata[0].labels["kubernetes.io/metadata.name"]]
            }
          }
        edits:
          - ignore: metadata[0].labels["kubernetes.io/metadata.name"]
            when: vars.resource_type.startsWith('kubernetes_namespace') && !provider_from('2.3.2')
    sources: [https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/CHANGELOG.md]
    examples:
      - input: |2
            # kubernetes_namespace.billing will be updated in-place
            ~ resource "kubernetes_namespace" "billing" {
                ~ metadata {
                    ~ labels = {
                        - "kubernetes.io/metadata.name" = "billing" -> null
                      }
                  }
              }
        says: ['"billing" {', '2.3.2']
      - input: |2
          - Installed hashicorp/kubernetes v2.38.0 (signed by HashiCorp)

            # kubernetes_namespace.billing will be updated in-place
            ~ resource "kubernetes_namespace" "billing" {
                ~ metadata {
                    ~ labels = {
                        - "kubernetes.io/metadata.name" = "billing" -> null
                      }
                  }
              }
        says: ['one apply takes it out']
    near_misses:
      - |2
          # kubernetes_namespace.billing will be destroyed
          - resource "kubernetes_namespace" "billing" {
              - metadata {
                  - labels = {
                      - "kubernetes.io/metadata.name" = "billing"
                    } -> null
                }
            }

  - id: plan-gke-neg-annotation
    on: change
    scope: {provider: kubernetes, platform: gke}
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['^- \S*?"?(?P<key>cloud\.google\.com/neg(?:-status)?)"?\]?(?:[.\[]\S+)? =']
        when: vars.?action.orValue('update') == 'update'
    field: metadata.annotations
    title: the plan removes {{key}}, which GKE adds to Services by itself
    cause: >-
      GKE turns on container-native load balancing with cloud.google.com/neg, and its NEG controller records the
      result in cloud.google.com/neg-status. Neither is in your configuration, so the diff returns after each apply.
    fix:
      - text: Ignore both, or declare the first in your annotations
        hcl: |
          provider "kubernetes" {
            # ...
            ignore_annotations = ["^cloud\\.google\\.com/neg"]
          }
        edits:
          - {ignore: 'metadata[0].annotations["cloud.google.com/neg"]', when: "vars.resource_type.startsWith('kubernetes_service')"}
          - {ignore: 'metadata[0].annotations["cloud.google.com/neg-status"]', when: "vars.resource_type.startsWith('kubernetes_service')"}
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/index.md
      - https://github.com/GoogleCloudPlatform/gke-autoneg-controller/pull/40
    examples:
      - input: |2
            # kubernetes_service_v1.web will be updated in-place
            ~ resource "kubernetes_service_v1" "web" {
                ~ metadata {
                    ~ annotations = {
                        - "cloud.google.com/neg-status" = jsonencode({ zones = ["europe-west4-a"] }) -> null
                      }
                  }
              }
        says: ['removes cloud.google.com/neg-status']
    near_misses:
      - |2
          # kubernetes_service_v1.web will be updated in-place
          ~ resource "kubernetes_service_v1" "web" {
              ~ metadata {
                  ~ annotations = {
                      + "cloud.google.com/neg" = jsonencode({ ingress = true })
                    }
                }
            }

  - id: plan-removes-controller-metadata
    on: change
    tier: family
    owner: configuration
    confidence: likely
    match:
      - text:
          - '^- (?:\S*(?P<map>annotations|labels))?\[?"?(?P<key>(?:[\w.-]*(?:cattle\.io|autopilot\.gke\.io|components\.gke\.io|configmanagement\.gke\.io|configsync\.gke\.io|fluxcd\.io|olm\.operatorframework\.io|operatorgroup\.uid|meta\.helm\.sh|kubesphere\.io|scc\.mcs|cni\.projectcalico\.org|pv\.kubernetes\.io|volume\.(?:beta\.)?kubernetes\.io|deployment\.kubernetes\.io|kubectl\.kubernetes\.io)|openshift\.io|ingress\.kubernetes\.io)/[\w.-]+|ingress\.gcp\.kubernetes\.io/pre-shared-cert|networking\.gke\.io/(?:target-pool|backend-service|forwarding-rule)|argocd\.argoproj\.io/(?:instance|tracking-id|installation-id)|metallb[\w.]*/ip-allocated-from-pool|[\w./-]*(?:load-?balancer|lb)[-./](?:id|uuid)|service\.beta\.kubernetes\.io/[\w-]*load-balancer-name)"?\]?(?:[.\[]\S+)? ='
        when: vars.?action.orValue('update') == 'update'
      - text:
          - '^- (?:\S*(?P<map>annotations|labels))?\[?"?(?P<key>[\w.-]*(?:kapp\.k14s\.io|kapp\.carvel\.dev|cnrm\.cloud\.google\.com|hnc\.x-k8s\.io|kubed\.appscode\.com|reconcile\.external-secrets\.io|kyverno\.io|fleet\.gke\.io|hub\.gke\.io|config\.k8s\.io|field\.kubesphere\.io|kubernetes\.azure\.com|k8s\.ovn\.org|ovn\.kubernetes\.io|k8s\.v1\.cni\.cncf\.io|vpc\.amazonaws\.com)/[\w.-]+)"?\]?(?:[.\[]\S+)? ='
        when: vars.?action.orValue('update') == 'update'
      - text:
          - '^- (?:\S*(?P<map>annotations|labels))?\[?"?(?P<key>deprecated\.daemonset\.template\.generation|control-plane\.alpha\.kubernetes\.io/leader|(?:batch\.kubernetes\.io/)?(?:controller-uid|job-name)|batch\.kubernetes\.io/job-tracking|kubernetes\.io/(?:service-account\.uid|legacy-token-last-used|change-cause)|autoscaling\.alpha\.kubernetes\.io/[\w-]+|endpoints\.kubernetes\.io/[\w-]+)"?\]?(?:[.\[]\S+)? ='
        when: vars.?action.orValue('update') == 'update'
      - text:
          - '^- (?:\S*(?P<map>annotations|labels))?\[?"?(?P<key>(?:service|networking)\.(?:kubernetes|gke)\.io/(?:[\w-]*(?:firewall-rule|healthcheck|forwarding-rule|backend-service|url-map|target-prox|ssl-certificates|addresses|last-reconcile)[\w-]*))"?\]?(?:[.\[]\S+)? ='
        when: vars.?action.orValue('update') == 'update'
      - text:
          - '^- (?:\S*(?P<map>annotations|labels))?\[?"?(?P<key>(?:sidecar\.istio\.io/status|topology\.istio\.io/network|reloader\.stakater\.com/last-reloaded-from|reflector\.v1\.k8s\.emberstack\.com/reflected-[\w-]+|replicator\.v1\.mittwald\.de/replicated-[\w-]+|keel\.sh/update-time|[\w.]*kube-vip\.io/vipHost|scaledobject\.keda\.sh/name|cert-manager\.io/(?:alt-names|certificate-name|ip-sans|uri-sans)|dynakube\.internal\.dynatrace\.com/instance|admissions\.enforcer/disabled))"?\]?(?:[.\[]\S+)? ='
        when: vars.?action.orValue('update') == 'update'
      # Keys that name something only a controller can know.
      - text:
          - '^- \S*(?P<map>annotations|labels)\["(?P<key>[\w-]+(?:\.[\w-]+)+/(?:[\w.-]*[-.])?(?:status|uid|generation|last-applied[\w-]*|last-updated?|(?:updated|restarted|synced)-?at|load-balancer-address))"\](?:[.\[]\S+)? ='
        not: ['cloud\.google\.com/neg|run\.googleapis\.com|serving\.knative\.dev']
        when: vars.?action.orValue('update') == 'update' && !vars.?resource_type.orValue('').startsWith('google')
    values:
      # A value in JSON goes on past its key.
      whole_key: >-
        vars.attribute.contains('metadata.') && vars.attribute.contains('"]') ? vars.attribute.split('"]')[0] + '"]' : ''
    key: [key]
    title: the plan removes {{key}}, which a controller in the cluster sets
    cause: >-
      The key is not in your configuration, so Terraform takes it for drift. The controller will put it back, and may
      lose track of what it manages meanwhile. If you removed the key yourself, the plan is right.
    fix:
      - text: List it in ignore_annotations or ignore_labels, which take patterns
        hcl: |
          provider "kubernetes" {
            # ...
            ignore_{{map|annotations}} = ["{{key}}"]
          }
      - text: >-
          Or put the one key in the resource's ignore_changes, which also reaches a pod template, as in
          spec[0].template[0].metadata[0].annotations["{{key}}"].
        edits:
          - ignore: '{{whole_key}}'
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/index.md
      - https://github.com/hashicorp/terraform-provider-kubernetes/pull/2941
    examples:
      - input: |2
            # kubernetes_namespace_v1.shop will be updated in-place
            ~ resource "kubernetes_namespace_v1" "shop" {
                ~ metadata {
                    ~ labels = {
                        - "field.cattle.io/projectId" = "p-4x7" -> null
                      }
                  }
              }
        says: ['ignore_labels = ["field.cattle.io/projectId"]']
      - input: |2
            # kubernetes_service_v1.web will be updated in-place
            ~ resource "kubernetes_service_v1" "web" {
                ~ metadata {
                    ~ annotations = {
                        - "service.kubernetes.io/firewall-rule-for-hc" = "k8s2-web-fw" -> null
                      }
                  }
              }
        says: ['ignore_annotations = ["service.kubernetes.io/firewall-rule-for-hc"]']
      - input: |
          # kubernetes_deployment_v1.web will be updated in-place
          ~ resource "kubernetes_deployment_v1" "web" {
              ~ metadata {
                  ~ annotations = {
                      - "autopilot.gke.io/resource-adjustment" = jsonencode(
                            {
                              - modified = true
                            }
                        ) -> null
                    }
                }
            }
        says: ['ignore_annotations = ["autopilot.gke.io/resource-adjustment"]']
      - input: |
          # kubernetes_secret_v1.web will be updated in-place
          ~ resource "kubernetes_secret_v1" "web" {
              ~ metadata {
                  ~ annotations = {
                      - "sync.acme.test/last-updated" = "2024-05-01" -> null
                    }
                }
            }
        says: ['removes sync.acme.test/last-updated']
    near_misses:
      - |2
          # kubernetes_namespace_v1.shop will be updated in-place
          ~ resource "kubernetes_namespace_v1" "shop" {
              ~ metadata {
                  ~ labels = {
                      - "acme.test/team" = "payments" -> null
                    }
                }
            }

  - id: plan-autopilot-defaults
    on: change
    scope: {provider: kubernetes, platform: gke}
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['^- \S*(?:toleration\.key = "kubernetes\.io/arch"|capabilities\.drop = "NET_RAW")']
        when: vars.?action.orValue('update') == 'update'
    title: the plan removes pod settings that GKE Autopilot adds
    cause: >-
      Autopilot changes each workload on admission: it adds a toleration and a seccomp profile, drops NET_RAW, and
      adjusts the resources. Terraform sees drift, and Autopilot adds them again on every apply.
    fix:
      - text: >-
          Write the same values in the configuration, or list toleration, security_context and each container's
          security_context and resources under spec[0].template[0].spec[0] in ignore_changes.
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/index.md
      - https://github.com/hashicorp/terraform/blob/v1.9.8/website/docs/language/meta-arguments/lifecycle.mdx
    examples:
      - input: |2
            # kubernetes_deployment_v1.web will be updated in-place
            ~ resource "kubernetes_deployment_v1" "web" {
                ~ spec {
                    ~ template {
                        ~ spec {
                            - toleration {
                                - key = "kubernetes.io/arch" -> null
                              }
                          }
                      }
                  }
              }
    near_misses:
      - |2
          # kubernetes_deployment_v1.web will be updated in-place
          ~ resource "kubernetes_deployment_v1" "web" {
              ~ spec {
                  ~ replicas = "2" -> "3"
                }
            }

  - id: plan-same-quantity
    on: change
    scope: {provider: [google, kubernetes]}
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['^[~=] (?P<path>\S+) = "(?P<old>[\d.]+(?P<old_unit>[kmgtpe]i?)?)" -> "(?P<new>[\d.]+(?P<new_unit>[kmgtpe]i?)?)"']
        # A change to the server's form is the cure. One under manifest is the user's own edit, and free text is kept as written.
        when: >-
          (vars.path.matches('(?i)cpu|memory|storage|size|limit|request|hard') || 'old_unit' in vars || 'new_unit' in vars) &&
          vars.old != vars.new && quantity(vars.new) == vars.old && !vars.path.matches('^manifest|(^|\\.)(data|labels|annotations|value|args)\\b')
    title: '{{old}} and {{new}} are the same quantity, so this change never settles'
    cause: >-
      The server stores a quantity in its canonical form, and the provider compares the two as strings. Applying
      changes nothing, unless the attribute forces a replacement.
    refine:
      - when: vars.resource_type.startsWith('google')
        confidence: likely
        title: '{{old}} and {{new}} are the same quantity'
        cause: If you did not just change it, the API keeps its own form, and the provider compares the two as strings.
    fix:
      - text: >-
          Write "{{old}}" in the configuration. Newer providers ignore most such differences: for volumes and claims,
          upgrade the kubernetes provider to 2.0.3 or later.
        edits:
          - {set: '{{path}}', to: '{{old}}', was: '{{new}}', when: "vars.resource_type.startsWith('kubernetes')"}
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1572
      - https://github.com/hashicorp/terraform-provider-kubernetes/pull/1251
    examples:
      - input: |2
            # kubernetes_resource_quota_v1.team will be updated in-place
            ~ resource "kubernetes_resource_quota_v1" "team" {
                ~ spec {
                    ~ hard = {
                        ~ "limits.cpu" = "1500m" -> "1.5"
                      }
                  }
              }
        says: ['Write "1500m"']
      - input: |
          ~ "pods" = "2k" -> "2000"
        says: ['Write "2k"']
    near_misses:
      - |2
          # kubernetes_resource_quota_v1.team will be updated in-place
          ~ resource "kubernetes_resource_quota_v1" "team" {
              ~ spec {
                  ~ hard = {
                      ~ "limits.memory" = "1G" -> "1Gi"
                    }
                }
            }
      # The user has just written the server's form.
      - |2
          # kubernetes_manifest.quota will be updated in-place
          ~ resource "kubernetes_manifest" "quota" {
              ~ manifest = {
                  ~ spec = {
                      ~ hard = {
                          ~ "limits.memory" = "1024Mi" -> "1Gi"
                        }
                    }
                }
            }
      - |
        ~ "limits.cpu" = "1.5" -> "1500m"

  - id: plan-kubernetes-v2-defaults
    on: change
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['^~ \S*?(?P<argument>enable_service_links|automount_service_account_token) += false -> true']
      - text: ['^\+ \S*?(?P<argument>enable_service_links) = true']
        when: "vars.?action.orValue('') == 'update'"
      - text:
          - '^\+ \S*?(?P<argument>enable_service_links|automount_service_account_token) = true # forces replacement'
    key: [argument]
    title: the provider's default for {{argument}} changed to true
    cause: >-
      Version 1 of the kubernetes provider sent false when the argument was not set, and later ones follow Kubernetes.
      If you did not change it yourself, this comes from an upgrade or an import. Applying restarts the pods, and
      replaces Jobs and bare pods.
    fix:
      - text: To keep the objects as they are, set {{argument}} = false explicitly in each pod spec.
        edits:
          - {set: '{{attribute}}', to: 'false', if_unset: true}
    sources: [https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/guides/v2-upgrade-guide.md]
    examples:
      - input: |2
            # kubernetes_deployment.web will be updated in-place
            ~ resource "kubernetes_deployment" "web" {
                ~ spec {
                    ~ template {
                        ~ spec {
                            ~ automount_service_account_token = false -> true
                          }
                      }
                  }
              }
        says: ['automount_service_account_token = false']
      - input: |
          # kubernetes_deployment.web will be updated in-place
          ~ resource "kubernetes_deployment" "web" {
              ~ spec {
                  ~ template {
                      ~ spec {
                          + enable_service_links = true
                        }
                    }
                }
            }
    near_misses:
      - |2
          # kubernetes_deployment.web will be updated in-place
          ~ resource "kubernetes_deployment" "web" {
              ~ spec {
                  ~ template {
                      ~ spec {
                          ~ automount_service_account_token = true -> false
                        }
                    }
                }
            }

  - id: plan-replaces-kubernetes-data
    on: change
    tier: family
    owner: configuration
    confidence: confirmed
    match:
      - text: ['^[-+~] (?P<path>\S+) = .*# forces replacement$']
        resource_type: 'kubernetes_(?:namespace|persistent_volume|persistent_volume_claim)(?:_v1)?'
    key: [resource_type, path]
    field: '{{path}}'
    title: changing {{path}} replaces {{address|this object}}, and deletes what it holds
    cause: >-
      Kubernetes cannot change that in place. A namespace takes every object in it along, and a claim usually takes
      its disk.
    fix:
      - text: >-
          If that is not meant, set it back. If it is, copy the data first. prevent_destroy = true in lifecycle stops
          such plans.
    sources: [https://github.com/hashicorp/terraform/blob/v1.9.8/website/docs/language/meta-arguments/lifecycle.mdx]
    examples:
      - input: |2
            # kubernetes_persistent_volume_claim_v1.data must be replaced
          -/+ resource "kubernetes_persistent_volume_claim_v1" "data" {
                ~ spec {
                    ~ storage_class_name = "standard" -> "premium-rwo" # forces replacement
                  }
              }
        says: ['spec.storage_class_name']
    near_misses:
      - |2
          # kubernetes_job_v1.migrate must be replaced
        -/+ resource "kubernetes_job_v1" "migrate" {
              ~ metadata {
                  ~ name = "migrate-1" -> "migrate-2" # forces replacement
                }
            }

  - id: plan-removes-injected-ca
    on: change
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['^- (?P<path>\S*ca_bundle) = ']
        resource_type: 'kubernetes_(?:\w+_webhook_configuration|api_service)(?:_v1)?'
        when: "vars.?action.orValue('update') == 'update'"
    title: the plan removes a caBundle that an injector filled in
    cause: >-
      cert-manager's cainjector or the webhook itself writes that field. Until it does so again, the API server cannot
      call the webhook, and refuses what it guards.
    fix:
      - text: Put that one attribute in ignore_changes, as in webhook[0].client_config[0].ca_bundle.
        edits:
          - ignore: '{{path}}'
    sources:
      - https://github.com/kubernetes/kubernetes/issues/108081
    examples:
      - input: |
          # kubernetes_validating_webhook_configuration_v1.guard will be updated in-place
          ~ resource "kubernetes_validating_webhook_configuration_v1" "guard" {
              ~ webhook {
                  ~ client_config {
                      - ca_bundle = "LS0t" -> null
                    }
                }
            }
    near_misses:
      - |
        # kubernetes_validating_webhook_configuration_v1.guard will be updated in-place
        ~ resource "kubernetes_validating_webhook_configuration_v1" "guard" {
            ~ webhook {
                ~ client_config {
                    ~ ca_bundle = "LS0t" -> "LS1u"
                  }
              }
          }

  - id: plan-kubernetes-wait-default
    on: change
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['^\+ (?P<argument>wait_for_(?:rollout|load_balancer|service_account_token)) = true']
        resource_type: 'kubernetes_\w+'
        when: "vars.?action.orValue('') == 'update'"
      - text: ['^\+ (?P<argument>wait_for_default_service_account) = false']
        when: "vars.?action.orValue('') == 'update'"
    key: [argument]
    title: >-
      {{argument}} is the provider's own default, which the state does not hold yet
    cause: >-
      It says only whether Terraform waits, and is never sent to the cluster. It shows once after an import, or an
      upgrade of the provider that added it.
    fix:
      - text: Apply once, and this line goes. If you do not want the wait, set {{argument}} = false explicitly.
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/pull/1053
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/CHANGELOG.md
    examples:
      - input: |
          # kubernetes_deployment_v1.web will be updated in-place
          ~ resource "kubernetes_deployment_v1" "web" {
              + wait_for_rollout = true
            }
    near_misses:
      - |
        # kubernetes_deployment_v1.web will be created
        + resource "kubernetes_deployment_v1" "web" {
            + wait_for_rollout = true
          }

  - id: plan-template-namespace-default
    on: change
    tier: specific
    owner: provider-bug
    confidence: likely
    match:
      - text: ['^\+ spec\.(?:job_template|template)\.\S*metadata\.namespace = "default" # forces replacement']
        resource_type: 'kubernetes_(?:cron_job|stateful_set|daemon_?set)\w*'
    title: a default namespace in the template replaces the workload
    cause: >-
      Versions 2.25.0 and 2.25.1 of the kubernetes provider added that argument with a default, and take it for a
      change to every workload that exists.
    fix:
      - text: Do not apply. Upgrade the provider to 2.25.2 or later
        command: terraform init -upgrade
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/CHANGELOG.md
    examples:
      - input: |
          # kubernetes_stateful_set_v1.web must be replaced
          -/+ resource "kubernetes_stateful_set_v1" "web" {
              ~ spec {
                  ~ template {
                      ~ metadata {
                          + namespace = "default" # forces replacement
                        }
                    }
                }
            }
    near_misses:
      - |
        # kubernetes_stateful_set_v1.web must be replaced
        -/+ resource "kubernetes_stateful_set_v1" "web" {
            ~ metadata {
                ~ namespace = "shop" -> "default" # forces replacement
              }
          }
