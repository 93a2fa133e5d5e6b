# Kubernetes: finding and reaching the cluster.
scope: {provider: kubernetes}
rules:
  - id: k8s-provider-unconfigured
    tier: specific
    outranks: [k8s-certificate-name-mismatch, k8s-cluster-ca-wrong, k8s-control-plane-refused, k8s-connection-dropped]
    owner: configuration
    confidence: likely
    match:
      - text: ['http://localhost(?::80)?/(?:api|version|openapi)']
        generic: true
      - text: ['dial tcp (?:127\.0\.0\.1|\[::1\]):80:']
        about: &about-the-cluster '\b(?:kubernetes|kubectl)_[a-z]|helm_release|/api/v1|/apis/|/api(?:[?\s]|$)|/version\b|/openapi/v|cluster unreachable|connect to the server|server API group list'
        not:
          - &another-host 'https://[\w.-]*googleapis\.com|(?:call\w*|admission|conversion) webhook|\.svc:|index\.yaml|download\b|failing or missing response from|chart repository|registry\.terraform\.io/(?:v1|\.well)|getting credentials|proxyconnect'
        generic: true
      - text: ['no configuration has been provided']
      - text: ['default cluster has no server defined']
      - text: ['cannot load Kubernetes client config']
        not: ['context \S+ does not exist|context was not found|error loading config file']
      - text: ['https://localhost/(?:api|version|openapi)']
        generic: true
      - text: ['provider not configured: you must configure a path to your kubeconfig']
    title: the provider has no cluster configured, so it fell back on localhost
    cause: >-
      If host and credentials come from a cluster in the same configuration, they are unknown at plan time whenever
      that cluster is to be created or replaced, or its data source waits on a pending change. Otherwise the provider
      block is empty: since version 2 the kubernetes and helm providers read neither KUBECONFIG nor ~/.kube/config by
      themselves.
    fix:
      - text: >-
          If the cluster is in this configuration, see why it changes, and apply it first. For good, keep it in a
          separate state
        command: terraform apply -target='<CLUSTER_ADDRESS>'
      - text: To use a kubeconfig, export KUBE_CONFIG_PATH or name it, in the helm provider too
        hcl: |
          provider "kubernetes" {
            config_path = "~/.kube/config"
          }
    sources:
      - https://github.com/hashicorp/terraform/issues/27363
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/index.md
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/guides/v2-upgrade-guide.md
      - https://github.com/hashicorp/terraform-provider-helm/issues/751
    examples:
      - input: |
          Error: Get "http://localhost/api/v1/namespaces/shop": dial tcp [::1]:80: connect: connection refused
      - input: |
          Error: Kubernetes cluster unreachable: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable
      - input: |
          Error: Kubernetes cluster unreachable: invalid configuration: default cluster has no server defined
      - input: |
          Error: Get "https://localhost/api?timeout=32s": x509: certificate is valid for www.acme.test, not localhost
      - input: |
          Error: provider not configured: you must configure a path to your kubeconfig or explicitly supply credentials
    near_misses:
      - |
        Error: Get "https://203.0.113.9/api/v1/namespaces/shop": dial tcp 203.0.113.9:443: connect: connection refused

  - id: k8s-no-kubeconfig
    tier: specific
    outranks: [k8s-control-plane-refused]
    owner: configuration
    confidence: likely
    match:
      - text: ['The connection to the server localhost:8080 was refused']
      - text: ['http://localhost:8080/(?:api|version|openapi)']
        generic: true
    title: no kubeconfig was found, so the client tried localhost:8080
    cause: >-
      That address is the default when there is no current context. In CI, in a local-exec provisioner or under sudo,
      the kubeconfig is often missing or in another home directory. In a provider block, it means that host is unknown
      or empty.
    fix:
      - text: Write one for the cluster, or point KUBECONFIG (KUBE_CONFIG_PATH for the providers) at yours.
      - text: To write one for a GKE cluster
        command: gcloud container clusters get-credentials '<CLUSTER>' --location {{location}} --project {{project}}
        scope: {platform: gke}
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/index.md
    examples:
      - input: |
          Error: Kubernetes cluster unreachable: Get "http://localhost:8080/version": dial tcp 127.0.0.1:8080: connect: connection refused
    near_misses:
      - |
        The connection to the server 203.0.113.9 was refused - did you specify the right host or port?

  - id: k8s-kubeconfig-wrong
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['context "(?P<context>[^"]+)" does not exist']
        not: ['docker']
        generic: true
      - text: ['context was not found for specified context']
      - text: ['''config_path'' refers to an invalid path']
    title: the kubeconfig, or the context {{context|named for it}}, is not on this machine
    cause: >-
      config_path and config_context are read where Terraform runs. A CI runner or remote agent does not have your
      kubeconfig, and a context may not be named as its cluster is.
    fix:
      - text: >-
          See which contexts there are, or give the provider host, cluster_ca_certificate and credentials in place of
          a file
        command: kubectl config get-contexts
    refine:
      - scope: {platform: gke}
        cause: >-
          config_path and config_context are read where Terraform runs. A CI runner or remote agent does not have your
          kubeconfig, and GKE names its contexts gke_PROJECT_LOCATION_CLUSTER.
    sources: [https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/index.md]
    examples:
      - input: |
          Error: Provider configuration: cannot load Kubernetes client config

          context "acme-dev" does not exist
        says: ['context acme-dev']
    near_misses:
      - |
        Error: context deadline exceeded

  - id: k8s-private-endpoint-unreachable
    tier: specific
    outranks: [k8s-control-plane-timeout]
    owner: network
    confidence: likely
    match:
      - text:
          - 'dial tcp (?P<endpoint>(?:10\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\w.]+):\d+: (?:i/o timeout|connect: (?:no route to host|network is unreachable|(?:connection|operation) timed out)|connectex: A connection attempt)'
        about: *about-the-cluster
        not:
          - *another-host
        generic: true
    title: "{{endpoint}} is the cluster's private endpoint, and this machine cannot reach it"
    cause: >-
      That address works only from the cluster's network, or one routed to it. Hosted CI runners are outside, and
      peering is not transitive. From inside, the caller's range must also be allowed to reach the endpoint.
    fix:
      - text: >-
          Use the DNS-based endpoint, which needs only IAM. In a provider block, give it as host with no
          cluster_ca_certificate
        command: gcloud container clusters get-credentials '<CLUSTER>' --location {{location}} --dns-endpoint
        scope: {platform: gke}
      - text: Run from inside the VPC, or through a VPN or bastion (proxy_url).
      - text: Connect Gateway also reaches it from outside.
        scope: {platform: gke}
    refine:
      - scope: {platform: gke}
        cause: >-
          That address works only from the cluster's VPC, or a network routed to it, and in the same region unless
          global access is on. Hosted CI runners are outside, and peering is not transitive. From inside, the caller's
          range must be in the master authorized networks.
    sources:
      - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/116
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2637
    examples:
      - input: |
          Error: Get "https://172.16.8.2/api/v1/namespaces/shop": dial tcp 172.16.8.2:443: i/o timeout
        says: ['172.16.8.2 is the cluster']
      - input: |
          I0304 10:00:30.000000    4100 round_trippers.go:508] HTTP Trace: Dial to tcp:10.8.0.2:443 failed: dial tcp 10.8.0.2:443: i/o timeout
          I0304 10:00:30.000100    4100 round_trippers.go:553] GET https://10.8.0.2/api?timeout=32s  in 30000 milliseconds
    near_misses:
      - |
        Error: Get "https://203.0.113.9/api/v1/namespaces/shop": dial tcp 203.0.113.9:443: i/o timeout

  - id: k8s-control-plane-timeout
    tier: specific
    owner: network
    confidence: likely
    match:
      - text: ['dial tcp', 'i/o timeout|(?:connection|operation) timed out|connectex: A connection attempt failed']
        about: *about-the-cluster
        not:
          - *another-host
          - 'dial tcp:? lookup'
        generic: true
      - text:
          - 'Client\.Timeout exceeded while awaiting headers'
          - '/(?:api|apis|version)\?timeout=|connect to the server|cluster unreachable'
        not:
          - *another-host
      - text:
          - '(?:Get|Post|Put|Patch|Delete) "?https://[^\s/]+/(?:api/v1|apis/|version|openapi/v)\S*: net/http: request canceled while waiting for connection'
        not: [*another-host]
      - text: ['(?:cluster unreachable|connect to the server):(?: Get \S+)? context deadline exceeded']
      - text: ['dial tcp \S+: connect: (?:no route to host|network is unreachable)']
        about: *about-the-cluster
        not: [*another-host, ':10250']
        generic: true
    extract: ['dial tcp (?P<endpoint>\d[\d.]+):']
    title: the cluster's API server at {{endpoint|this address}} does not answer this machine
    cause: >-
      The packets are dropped. That usually means that your egress address is not among those that the endpoint allows;
      hosted CI runners change theirs on every run. Otherwise the endpoint is private and needs a route from the
      cluster's network, or the cluster was recreated and the address is stale.
    fix:
      - text: Compare the endpoint and the allowed ranges with your own address
        command: >-
          gcloud container clusters describe '<CLUSTER>' --location {{location}} --format
          'yaml(endpoint,masterAuthorizedNetworksConfig)'
        scope: {platform: gke}
      - text: >-
          Add your range to master_authorized_networks_config, or use the DNS-based endpoint, which needs only IAM.
        scope: {platform: gke}
      - text: >-
          Check that the address is still the cluster's, and that this machine is allowed to reach it and has a route to
          it.
    refine:
      - scope: {platform: gke}
        cause: >-
          The packets are dropped. On GKE that usually means that your egress address is not in the master authorized
          networks; hosted CI runners change theirs on every run. Otherwise the endpoint is private and needs a route
          from the VPC, or the cluster was recreated and the address is stale.
    sources:
      - https://github.com/rancher/rancher/issues/32409
      - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/1417
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2637
    examples:
      - input: |
          Error: Kubernetes cluster unreachable: Get "https://203.0.113.9/version": dial tcp 203.0.113.9:443: i/o timeout
        says: ['at 203.0.113.9']
      - input: |
          Error: Get "https://203.0.113.9/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/guard": dial tcp 203.0.113.9:443: i/o timeout
      - input: |
          Error: Kubernetes cluster unreachable: Get "https://203.0.113.9/version": context deadline exceeded
      - input: |
          Error: Get "https://203.0.113.9/api/v1/namespaces/shop": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)
    near_misses:
      - |
        Error: Get "https://compute.googleapis.com/compute/v1/projects/acme-dev": dial tcp 203.0.113.9:443: i/o timeout

  - id: k8s-control-plane-refused
    tier: specific
    owner: cluster
    confidence: likely
    retry_helps: true
    match:
      - text: ['connection refused|actively refused']
        about: *about-the-cluster
        not:
          - *another-host
          - 'http://localhost|(?:127\.0\.0\.1|\[::1\]):80:'
        generic: true
      - text: ['The connection to the server \S+ was refused']
    extract: ['dial tcp (?P<endpoint>\S+:\d+):']
    title: nothing is listening at the cluster's address {{endpoint|just now}}
    cause: >-
      Nothing listens at that address. A single control plane is away for some minutes while it starts or is upgraded.
      If the address is on loopback, the tunnel or local cluster behind it is not running.
    fix:
      - text: Wait for running operations to end, then apply again. A regional cluster stays reachable throughout
        command: gcloud container operations list --filter status=RUNNING
        scope: {platform: gke}
      - text: Check that the address is still the cluster's and that its API server is up, then apply again.
    refine:
      - scope: {platform: gke}
        cause: >-
          A zonal GKE cluster has one control plane, which is away for some minutes while it is upgraded or resized, as
          happens after node pools are added. If the address is on loopback, the tunnel or local cluster behind it is
          not running.
    sources:
      - https://github.com/kubernetes/kubernetes/issues/13382
    examples:
      - input: |
          Error: Post "https://203.0.113.9/api/v1/namespaces": dial tcp 203.0.113.9:443: connect: connection refused
        says: ['203.0.113.9:443']
    near_misses:
      - |
        Error: Post "http://localhost/api/v1/namespaces": dial tcp 127.0.0.1:80: connect: connection refused

  - id: k8s-connection-dropped
    tier: specific
    owner: network
    confidence: likely
    retry_helps: true
    match:
      - text: ['TLS handshake timeout|http2: client connection lost|server sent GOAWAY|connection reset by peer']
        about: *about-the-cluster
        not:
          - *another-host
        generic: true
      - text: ['https://\S+/(?:apis?/(?:v1/|[\w.-]+/v\d\w*/namespaces/)|(?:apis?|version)\?timeout=)\S*"?: (?:unexpected )?EOF\b']
        generic: true
      - text:
          - 'rpc error: code = Unavailable desc = (?:transport is closing|error reading from server)'
          - '^(?:Error: )?(?:UPGRADE FAILED|INSTALLATION FAILED|Error from server)|(?:create|update|query): failed to'
    title: the connection to the cluster's API server broke off
    cause: >-
      The control plane was restarting or overloaded, or a VPN or proxy on the way dropped the connection. Many
      kubernetes_manifest resources add load, since each fetches the cluster's schemas.
    fix:
      - text: Run again, with fewer requests at once. If it fails every time, check the VPN, its MTU, and HTTPS_PROXY
        command: terraform apply -parallelism=3
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1931
      - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/1911
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1900
    examples:
      - input: |
          Error: Get "https://203.0.113.9/api/v1/namespaces/shop": net/http: TLS handshake timeout
      - input: |
          Error: Post "https://203.0.113.9/api/v1/namespaces/shop/configmaps": EOF
      - input: |
          Error: UPGRADE FAILED: update: failed to update: rpc error: code = Unavailable desc = transport is closing
      - input: |
          Error: Get "https://203.0.113.9/api?timeout=32s": unexpected EOF
    near_misses:
      - |
        Error: Get "https://storage.googleapis.com/storage/v1/b/acme": net/http: TLS handshake timeout

  - id: k8s-host-not-found
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['dial tcp:? lookup', 'no such host']
        about: *about-the-cluster
        not:
          - *another-host
        generic: true
    extract: ['lookup (?P<host>[\w.-]+)']
    title: the cluster's host name {{host|in the configuration}} does not resolve
    cause: >-
      The cluster was deleted or recreated and the kubeconfig or state still has its old name, or the name is private
      and this machine is outside the network that resolves it.
    fix:
      - text: Compare it with the cluster's present endpoint, and fetch credentials again
        command: kubectl config view --minify
    sources: [https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/index.md]
    examples:
      - input: |
          Error: Kubernetes cluster unreachable: Get "https://kube.acme.test/version": dial tcp: lookup kube.acme.test: no such host
        says: ['kube.acme.test']
    near_misses:
      - |
        Error: Post "https://oauth2.googleapis.com/token": dial tcp: lookup oauth2.googleapis.com: no such host

  - id: k8s-cluster-ca-wrong
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['x509:', 'signed by unknown authority|certificate is not trusted|not standards compliant']
        about: *about-the-cluster
        not:
          - *another-host
          - 'gke\.goog'
        generic: true
      - text: ['unable to load root certificates']
        not: ['webhook']
        generic: true
      - text: ['''cluster_ca_certificate'' is not a valid PEM']
      - text:
          - 'Failed to create (?:deployment|service|daemonset): Post'
          - 'x509: certificate signed by unknown authority'
        not: ['webhook|gke\.goog|googleapis\.com']
    title: the client does not have this cluster's CA certificate
    cause: >-
      Each cluster has a CA of its own. cluster_ca_certificate is missing or still in base64, or is stale because the
      cluster was recreated or its credentials were rotated. A proxy that inspects TLS has the same effect: put the
      cluster in NO_PROXY.
    fix:
      - text: Take the CA from the cluster and decode it with base64decode(), or fetch the kubeconfig again.
      - text: For GKE, run get-credentials again, or in a provider
        hcl: |
          provider "kubernetes" {
            # ...
            cluster_ca_certificate = base64decode(data.google_container_cluster.this.master_auth[0].cluster_ca_certificate)
          }
        scope: {platform: gke}
    sources:
      - https://github.com/hashicorp-education/learn-terraform-provision-gke-cluster/issues/1
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/guides/using_gke_with_terraform.html.markdown
      - https://github.com/hashicorp-education/learn-terraform-provision-gke-cluster/issues/1
    examples:
      - input: |
          Error: Get "https://203.0.113.9/api/v1/namespaces/shop": tls: failed to verify certificate: x509: certificate signed by unknown authority
      - input: |
          Error: Failed to create deployment: Post "https://REDACTED": x509: certificate signed by unknown authority
    near_misses:
      - |
        Error: Post "https://oauth2.googleapis.com/token": x509: certificate signed by unknown authority

  - id: gke-dns-endpoint-with-cluster-ca
    scope: {provider: kubernetes, platform: gke}
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['gke\.goog', 'x509: certificate signed by unknown authority']
    title: the DNS-based endpoint has a public certificate, and the client trusts only the cluster's CA
    cause: >-
      The cluster's CA signs its IP endpoints alone. Setting cluster_ca_certificate replaces the system's roots, which
      the gke.goog name needs.
    fix:
      - text: Remove cluster_ca_certificate, and keep https:// at the start of host.
        edits:
          - remove: cluster_ca_certificate
            in_provider: true
            when: vars.resource_type.startsWith('kubernetes_')
    sources: [https://github.com/hashicorp/terraform-provider-kubernetes/issues/2637]
    examples:
      - input: |
          Error: Get "https://gke-0a1b2c-123456789012.europe-west4.gke.goog/api/v1/namespaces/shop": tls: failed to verify certificate: x509: certificate signed by unknown authority

            with kubernetes_namespace_v1.shop,
    near_misses:
      - |
        Error: Get "https://203.0.113.9/api/v1/namespaces/shop": x509: certificate signed by unknown authority

  - id: k8s-certificate-name-mismatch
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['x509: certificate is valid for']
        about: *about-the-cluster
        not:
          - *another-host
        generic: true
    extract:
      - ', not (?P<host>[\w.:-]*\w)'
      - 'valid for (?:\S+, )*(?P<listed>kubernetes\.default),'
    title: the API server's certificate does not cover {{host|the address that was dialled}}
    cause: >-
      The cluster is reached through a tunnel, load balancer or alias whose address is not among the certificate's
      names.
    fix:
      - text: Keep verification on, and name one that is (tls-server-name in a kubeconfig)
        hcl: |
          provider "kubernetes" {
            # ...
            tls_server_name = "kubernetes.default"
          }
        edits:
          - set: tls_server_name
            to: '{{listed}}'
            in_provider: true
            when: vars.resource_type.startsWith('kubernetes_')
    sources: [https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/index.md]
    examples:
      - input: |
          Error: Get "https://127.0.0.1:8443/api/v1/namespaces/shop": x509: certificate is valid for 10.0.0.1, 172.16.8.2, not 127.0.0.1
        says: ['cover 127.0.0.1']
      - input: |
          Error: Get "https://tunnel.acme.test:8443/api/v1/namespaces/shop": x509: certificate is valid for kubernetes, kubernetes.default, kubernetes.default.svc, not tunnel.acme.test

            with kubernetes_namespace_v1.shop,
    near_misses:
      - |
        Error: Internal error occurred: failed calling webhook "check.acme.test": x509: certificate is valid for checker, not checker.guard.svc

  - id: k8s-etcd-transient
    tier: specific
    owner: cluster
    confidence: confirmed
    retry_helps: true
    match:
      - text: ['etcdserver: (?:leader changed|request timed out|no leader|not leader|server stopped|too many requests)']
      - text: ['etcd cluster is unavailable or misconfigured']
        confidence: likely
    title: the control plane's datastore was briefly unavailable
    cause: >-
      etcd was electing a leader or was overloaded, as happens while a control plane is upgraded or resized. The fault
      is transient, and your configuration is not the cause. The write may have gone through.
    fix:
      - text: >-
          Run it again. If a Helm release is left pending or failed, roll it back first. If it keeps happening on a
          cluster that you run, check etcd's disk latency.
    sources: [https://github.com/NetApp/ez-rancher/issues/51]
    examples:
      - input: |
          Error: etcdserver: request timed out
    near_misses:
      - |
        Error: etcdserver: request is too large

  - id: k8s-etcd-full
    tier: specific
    owner: cluster
    confidence: confirmed
    match:
      - text: ['etcdserver: (?:mvcc: database space exceeded|no space)']
    title: the cluster's datastore is full, and takes no more writes
    cause: >-
      etcd reached its size limit, usually through piles of finished Jobs, reports or Helm revisions. Retrying will
      not help.
    fix:
      - text: >-
          Delete what piled up, and set max_history on Helm releases. On your own control plane, compact and defragment
          etcd and disarm its alarm; on a managed one, ask support if deletes fail too.
    sources: [https://github.com/k3s-io/k3s/issues/4787]
    examples:
      - input: |
          Error: etcdserver: mvcc: database space exceeded
    near_misses:
      - |
        Error: etcdserver: leader changed

  - id: k8s-certificate-expired
    tier: specific
    owner: cluster
    confidence: likely
    match:
      - text: ['x509: certificate has expired or is not yet valid']
        about: '\b(?:kubernetes|kubectl)_[a-z]|/api/v1|/apis/|cluster unreachable|connect to the server|server API group list'
        not: ['googleapis\.com|(?:call\w*|admission|conversion) webhook|download']
        generic: true
    title: the API server's certificate has expired, or this machine's clock is wrong
    cause: >-
      Compare the times in the error with the real time. A cluster that you run yourself has certificates that last a
      year.
    fix:
      - text: >-
          Correct the clock. Otherwise renew the cluster's certificates (a credential rotation on a managed cluster),
          and fetch the kubeconfig or CA again.
    refine:
      - scope: {platform: gke}
        cause: >-
          Compare the times in the error with the real time. A cluster that you run yourself has certificates that last
          a year. On GKE, the cluster's CA expires after some years unless its credentials are rotated.
    sources:
      - https://github.com/canonical/microk8s/issues/2638
      - https://github.com/heptio/aws-quickstart/issues/210
    examples:
      - input: |
          Unable to connect to the server: x509: certificate has expired or is not yet valid
    near_misses:
      - |
        Error: failed calling webhook "check.acme.test": x509: certificate has expired or is not yet valid

  - id: k8s-wrong-server
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text:
          - 'could not find the requested resource \((?:post|get) (?:configmaps|secrets|namespaces|serviceaccounts|services|deployments\.apps|storageclasses\.storage\.k8s\.io|(?:cluster)?role(?:binding)?s\.rbac\.authorization\.k8s\.io)[ )]'
    title: what answered is probably not a Kubernetes API server
    cause: >-
      Every cluster serves this resource, and the 404 did not come in Kubernetes' own form. A provider with no host
      calls localhost, where a web server may be listening. Or host names a proxy, or has a path that is wrong.
    fix:
      - text: >-
          Give the provider block the cluster's host and credentials, or config_path. If they come from a cluster that
          is to be created or replaced, apply that first.
    sources:
      - https://github.com/hashicorp-education/learn-terraform-provision-eks-cluster/issues/5
      - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/1203
    examples:
      - input: |
          Error: the server could not find the requested resource (post configmaps)
    near_misses:
      - |
        Error: the server could not find the requested resource (post gauges.meters.orchard.test)

  - id: k8s-unreachable
    tier: family
    owner: configuration
    confidence: likely
    match:
      - text: ['Kubernetes cluster unreachable(?:$|\s+(?:on|with) )']
    title: Helm could not ask the cluster for its version, and does not say why
    cause: >-
      Old versions of Helm hide the reason. Mostly no kubeconfig was found, or the helm provider's own kubernetes
      settings are empty or hold a token that has expired.
    fix:
      - text: >-
          Give the helm provider the same host and credentials as the kubernetes provider, or export KUBECONFIG for
          helm. Upgrade either to see the reason.
    sources:
      - https://github.com/hashicorp/terraform-provider-helm/issues/420
      - https://github.com/k3s-io/k3s/issues/1126
    examples:
      - input: |
          Error: Kubernetes cluster unreachable
    near_misses:
      - |
        Error: Kubernetes cluster unreachable: the server is asleep
