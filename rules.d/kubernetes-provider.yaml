# Settings and faults of the kubernetes and kubectl providers.
scope: {provider: kubernetes}
rules:
  - id: k8s-host-invalid
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['''host'' is not a valid URL']
      - text: ['host must be a URL or a host:port pair']
    title: the provider's host is not a URL
    cause: >-
      host needs https:// before the address. A value that is empty, or has the scheme twice, fails in the same way.
    fix:
      - text: Give host the scheme, once.
      - text: On GKE
        hcl: |
          provider "kubernetes" {
            # ...
            host = "https://${data.google_container_cluster.this.endpoint}"
          }
        scope: {platform: gke}
    refine:
      - scope: {platform: gke}
        cause: >-
          A GKE cluster's endpoint attribute is a bare address, and host needs https:// before it. A value that is
          empty, or has the scheme twice, fails in the same way.
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes-alpha/issues/174
    examples:
      - input: |
          Error: Invalid attribute in provider configuration

          'host' is not a valid URL
    near_misses:
      - |
        Error: Invalid attribute in provider configuration

        'proxy_url' is not set

  - id: k8s-client-certificate-not-pem
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['failed to find any PEM data in (?:certificate|key) input']
        about: 'Failed to configure client|\b(?:kubernetes|kubectl)_[a-z]|helm_release|cluster unreachable'
        not: ['webhook|Secret']
        generic: true
      - text: ['''client_(?:certificate|key)'' is not a valid PEM']
    title: the provider's client certificate or key is not PEM text
    cause: >-
      A kubeconfig and a cluster's master_auth hold them in base64, and the provider wants them decoded. A file's path
      in place of its content fails too.
    fix:
      - text: >-
          Wrap client_certificate, client_key and cluster_ca_certificate in base64decode(), or read them with file().
      - text: On GKE, drop the first two and use a token.
        scope: {platform: gke}
    sources:
      - https://github.com/hashicorp-education/learn-terraform-deploy-nginx-kubernetes-provider/issues/3
    examples:
      - input: |
          Error: Failed to configure client: tls: failed to find any PEM data in certificate input
    near_misses:
      - |
        Error: loading the key pair: tls: failed to find any PEM data in key input

  - id: k8s-proxy-refused
    tier: specific
    owner: network
    confidence: likely
    match:
      - text:
          - '(?:Get|Post|Put|Patch|Delete) "?https://[^\s/]+/(?:apis?|version|openapi)\b\S*: (?:Forbidden|URLBlocked|Tunnel Connection Failed)\b'
        not: ['googleapis\.com']
    title: a proxy refuses to connect to the cluster
    cause: >-
      A bare status after the URL is the proxy's answer to CONNECT. The cluster's own denials name a user and a verb,
      so this is not about RBAC or IAM.
    fix:
      - text: >-
          If this machine reaches the cluster directly, add its address to NO_PROXY. Otherwise have that address
          allowed in the proxy that HTTPS_PROXY or proxy_url names.
    sources:
      - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2299
    examples:
      - input: |
          Error: Post "https://203.0.113.9/api/v1/namespaces": Forbidden
    near_misses:
      - |
        Error: namespaces is forbidden: User "ci" cannot create resource "namespaces" in API group "" at the cluster scope

  - id: k8s-default-secret-name-empty
    on: warning
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['"default_secret_name" is no longer applicable']
    title: default_secret_name is empty on Kubernetes 1.24 and later
    cause: >-
      Service accounts no longer get a token Secret of their own. The warning is harmless unless something reads that
      attribute.
    fix:
      - text: >-
          If something does, create a kubernetes_secret_v1 of type kubernetes.io/service-account-token, with the
          annotation kubernetes.io/service-account.name, and read the token from it.
    sources:
      - https://github.com/sassoftware/viya4-iac-gcp/issues/155
    examples:
      - input: |
          Warning: "default_secret_name" is no longer applicable for Kubernetes v1.24.0 and above

            with kubernetes_service_account_v1.ci,
            on main.tf line 3, in resource "kubernetes_service_account_v1" "ci":
    near_misses:
      - |
        Warning: Deprecated Resource

        Deprecated; use kubernetes_secret_v1.

  - id: kubectl-provider-object-not-read-back
    tier: specific
    owner: provider-bug
    confidence: likely
    retry_helps: true
    match:
      - text: ['failed to fetch resource from kubernetes: the server could not find the requested resource']
    title: the kubectl provider applied the object, and then could not find it
    cause: >-
      gavinbunney/kubectl 1.14 does this now and then on Kubernetes 1.27 and later. The object is usually there, and
      the manifest is not at fault.
    fix:
      - text: >-
          Upgrade the provider, or change its source to the alekc/kubectl fork, 2.0.2 or later. After a change of
          source, move the state too
        command: terraform state replace-provider gavinbunney/kubectl alekc/kubectl
    sources:
      - https://github.com/gavinbunney/terraform-provider-kubectl/issues/287
      - https://github.com/particuleio/terraform-kubernetes-addons/issues/2458
    examples:
      - input: |
          Error: shop/web failed to fetch resource from kubernetes: the server could not find the requested resource
    near_misses:
      - |
        Error: shop/web failed to fetch resource from kubernetes: Unauthorized

  - id: k8s-name-empty
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['resource name may not be empty']
    title: an object has no name
    cause: >-
      metadata.name came out empty. In a chart, a value that the template needs is not set, or the name is indented
      wrongly. In Terraform, it often comes from a service account's default_secret_name, which is empty on Kubernetes
      1.24 and later.
    fix:
      - text: >-
          Set the name. For a token, create a Secret of type kubernetes.io/service-account-token yourself.
          generateName works only with a create, not with an apply.
      - text: For a chart, look for the empty name in the rendered text
        command: helm template '<CHART>' --values '<FILE>'
    sources:
      - https://github.com/element-hq/jitsi-helm/issues/67
      - https://github.com/argoproj-labs/terraform-provider-argocd/issues/220
    examples:
      - input: |
          Error: could not get information about the resource ConfigMap "" in namespace "shop": resource name may not be empty
    near_misses:
      - |
        Error: name cannot be empty

  - id: k8s-token-secret-before-account
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['was present, but now absent', '\bkubernetes_secret(?:_v1)?\.']
    title: the cluster deleted the Secret at once, probably because its service account does not exist yet
    cause: >-
      A Secret of type kubernetes.io/service-account-token is removed unless the account in its annotation exists.
      Listing the Secret in the account's secret block makes Terraform create them in the wrong order.
    fix:
      - text: >-
          Remove the secret block from the service account. In the Secret's kubernetes.io/service-account.name
          annotation, refer to the account's metadata[0].name, so that it comes first.
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1537
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1844
    examples:
      - input: |
          Error: Provider produced inconsistent result after apply

          When applying changes to kubernetes_secret_v1.ci, provider "provider[\"registry.terraform.io/hashicorp/kubernetes\"]" produced an unexpected new value: Root object was present, but now absent.
    near_misses:
      - |
        Error: Provider produced inconsistent result after apply

        When applying changes to kubernetes_config_map_v1.ci, provider produced an unexpected new value: Root object was present, but now absent.

  - id: k8s-provider-identity-change
    tier: specific
    owner: provider-bug
    confidence: likely
    match:
      - text: ['returned a different identity', 'api_version']
    extract:
      - '"name": ?cty\.StringVal\("(?P<name>[^"]+)"'
      - '"namespace": ?cty\.StringVal\("(?P<namespace>[^"]+)"'
    values:
      import_id: "vars.resource_type == 'kubernetes_manifest' ? '' : vars.namespace + '/' + vars.name"
    title: the state holds an empty identity for {{name|this object}}, left by a create that failed
    cause: >-
      When a create times out or fails half way, some releases of the kubernetes provider save a null resource
      identity. Terraform 1.12 and later then reject the real one on the next read. The object itself is fine.
    fix:
      - text: Upgrade the kubernetes provider to 3.2.1 or later
        command: terraform init -upgrade
      - text: Or take the resource out of the state and import it again. Neither step touches the cluster
        command: terraform state rm {{address}} && terraform import {{address}} {{import_id}}
        destructive: true
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/pull/2904
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2779
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/CHANGELOG.md
    examples:
      - input: |
          Error: Unexpected Identity Change: During the read operation, the Terraform Provider unexpectedly returned a different identity then the previously stored one.

          Current Identity: cty.ObjectVal(map[string]cty.Value{"api_version":cty.NullVal(cty.String), "name":cty.NullVal(cty.String)})
          New Identity: cty.ObjectVal(map[string]cty.Value{"api_version":cty.StringVal("apps/v1"), "name":cty.StringVal("web")})
        says: ['identity for web']
    near_misses:
      - |
        Error: Provider produced inconsistent final plan

  - id: k8s-service-account-token-wait
    tier: specific
    owner: provider-bug
    confidence: confirmed
    match:
      - text: ['Waiting for default secret of']
      - text: ['Unable to find any service accounts tokens which could have been the default one']
        confidence: likely
      - text: ['Expected 1 generated service account token, 0 found']
        confidence: likely
    extract: ['default secret of "(?P<namespace>[\w-]+)/(?P<name>[\w.-]+)"']
    title: the provider waits for a token Secret that Kubernetes 1.24 and later never create
    cause: >-
      Service accounts no longer get a Secret of their own, and kubernetes providers before 2.13.0 still wait for one.
      Waiting longer will not help.
    fix:
      - text: >-
          Upgrade the provider to 2.13.0 or later. If something needs a lasting token, ask for one in place of
          default_secret_name
        hcl: |
          resource "kubernetes_secret_v1" "token" {
            metadata {
              name        = "{{name|app}}-token"
              namespace   = "{{namespace|default}}"
              annotations = { "kubernetes.io/service-account.name" = "{{name|app}}" }
            }
            type = "kubernetes.io/service-account-token"
          }
    sources: [https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/CHANGELOG.md]
    examples:
      - input: |
          Error: Waiting for default secret of "shop/deployer" to appear
        says: ['deployer-token']
      - input: |
          Error: Expected 1 generated service account token, 0 found
    near_misses:
      - |
        Error: secrets "deployer-token" not found

  - id: k8s-provider-v2-arguments
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['An argument named "load_config_file" is not expected here']
      - text: ['Blocks of type "(?:limits|requests)" are not expected here']
        when: vars.?resource_type.orValue('kubernetes_').startsWith('kubernetes_')
      - text: ['load_balancer_ingress', 'Unsupported attribute']
    title: the configuration is written for version 1 of the kubernetes provider
    cause: >-
      Version 2 dropped load_config_file, turned the limits and requests blocks into maps, and moved
      load_balancer_ingress under status. Version 2 of the helm provider dropped load_config_file too.
    fix:
      - text: >-
          Delete load_config_file, and set config_path if you want a kubeconfig read. Write limits = { ... } and
          requests = { ... }. Read addresses from status[0].load_balancer[0].ingress.
    sources: [https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/guides/v2-upgrade-guide.md]
    examples:
      - input: |
          Error: Unsupported argument

          An argument named "load_config_file" is not expected here.
    near_misses:
      - |
        Error: Unsupported argument

        An argument named "config_file" is not expected here.
      - |
        Error: Unsupported block type

          on main.tf line 9, in resource "google_cloud_run_v2_service" "api":

        Blocks of type "limits" are not expected here.

  - id: k8s-kubeconfig-invalid
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text:
          - 'error loading config file "[^"]*": (?:yaml:|couldn''t get version/kind|no kind|json:|error converting YAML|illegal base64)'
    title: the file given as the kubeconfig is not one
    cause: >-
      KUBECONFIG or config_path names another kind of file, or the file was damaged on its way through a CI secret:
      still in base64, without its line breaks, or holding a path in place of the contents.
    fix:
      - text: Check the path. To write a fresh one, move that file aside first.
      - text: To write one for a GKE cluster
        command: gcloud container clusters get-credentials '<CLUSTER>' --location {{location}} --project {{project}}
        scope: {platform: gke}
    sources:
      - https://github.com/banzaicloud/terraform-provider-k8s/issues/4
    examples:
      - input: |
          error: error loading config file "/tmp/config": yaml: line 4: mapping values are not allowed in this context
    near_misses:
      - |
        error: error loading config file "/tmp/config": open /tmp/config: permission denied

  - id: k8s-ca-with-insecure
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['specifying a root certificates file with the insecure flag is not allowed']
    title: the client has a CA certificate and is also told not to verify
    cause: >-
      The two exclude each other. If the provider block has only one of them, the other comes from a kubeconfig that
      it also loads, or from KUBE_INSECURE.
    fix:
      - text: >-
          Keep the CA. Remove insecure from the provider block, and insecure-skip-tls-verify from the kubeconfig's
          cluster.
        edits:
          - remove: insecure
            in_provider: true
            when: vars.resource_type.startsWith('kubernetes_')
    sources:
      - https://github.com/GoogleCloudPlatform/terraform-google-examples/issues/9
    examples:
      - input: |
          Error: Failed to configure client: specifying a root certificates file with the insecure flag is not allowed

            with kubernetes_namespace_v1.shop,
    near_misses:
      - |
        Error: Failed to configure client: the flag is not allowed
