# Errors of other systems that are worded like Google's or a cluster's. Those with no rule must get none.

# Other providers, named by the address.
- with: aws_s3_bucket.logs
  text: 'Error: deleting S3 Bucket (logs): api error BucketNotEmpty: The bucket you tried to delete is not empty. You must delete all versions in the bucket.'
- with: module.gcp_sync.aws_s3_bucket.google_exports
  text: 'Error: creating S3 Bucket (google-exports): BucketAlreadyOwnedByYou: Your previous request to create the named bucket succeeded and you already own it.'
- with: aws_db_instance.main
  text: 'Error: waiting for RDS DB Instance (main) create: timeout while waiting for state to become ''available'' (last state: ''creating'', timeout: 40m0s)'
- with: aws_eks_node_group.workers
  text: 'Error: waiting for EKS Node Group (shop:workers) delete: context deadline exceeded'
- with: aws_lambda_function.api
  text: 'Error: creating Lambda Function (api): Request entity too large: Request must be smaller than 69905067 bytes'
- with: azurerm_storage_account.files
  text: 'Error: creating Storage Account: unexpected status 409 with response: {"error":{"code":409,"message":"The resource already exists."}}'
- with: azurerm_kubernetes_cluster.main
  text: 'Error: creating Kubernetes Cluster: unexpected status 400: Operation could not be completed: Quota exceeded for quota limit standardDSv3Family'
- with: azuread_application.ci
  text: 'Error: could not acquire access token: oauth2: cannot fetch token: 400 Bad Request Response: {"error":"invalid_grant","error_description":"The grant has expired."}'
- with: postgresql_database.shop
  text: 'Error: Error dropping database: pq: database "shop" is being accessed by other users'
- with: postgresql_role.reader
  text: 'Error: could not delete role reader: pq: role "reader" cannot be dropped because some objects depend on it'
- with: grafana_dashboard.home
  text: 'Error: Get "https://grafana.acme.example/api/v1/provisioning/folders": dial tcp 10.2.0.7:443: i/o timeout'
- with: github_repository.app
  text: 'Error: Unauthorized'
- with: vault_policy.ci
  text: 'Error: failed to lookup token: Get "https://10.0.0.9:8200/v1/auth/token/lookup-self": dial tcp 10.0.0.9:8200: connect: connection refused'
- with: vault_kv_secret_v2.db
  text: 'Error: error writing secret: Internal error occurred: storage is sealed'
- with: cloudflare_record.www
  text: 'Error: failed to create DNS record: {"error": {"code": 429, "message": "Rate limit exceeded"}}'
- with: datadog_monitor.cpu
  text: 'Error: Post "https://api.datadoghq.example/api/v1/monitor": dial tcp: lookup api.datadoghq.example: no such host'
- with: okta_user.ana
  text: 'Error: failed to create user: users "ana" already exists'
- with: keycloak_realm.shop
  text: 'Error: oauth2: "invalid_grant" "Account is not fully set up"'
- with: yandex_compute_instance.web
  text: 'Error: Error while requesting API to create instance: rpc error: code = PermissionDenied desc = Permission denied to folders/b1g2'
- with: argocd_application.shop
  text: 'Error: failed to create application shop: rpc error: code = Unauthenticated desc = invalid session'
- with: acmecloud_bucket.a
  text: 'Error: The requested bucket name is not available. The bucket namespace is shared by all users of the system.'
- with: 'provider["registry.terraform.io/grafana/grafana"].cloud'
  text: 'Error: Unauthorized'
- with: null_resource.cleanup
  text: 'Error: local-exec provisioner error: Error running command ''psql -f drop.sql'': exit status 1. Output: ERROR: role "old" cannot be dropped because some objects depend on it'

# Other providers, with the address cut off.
- text: 'Error: deleting S3 Bucket (logs): operation error S3: DeleteBucket, https response error StatusCode: 409, BucketNotEmpty: The bucket you tried to delete is not empty'
- text: 'An error occurred (BucketAlreadyExists) when calling the CreateBucket operation: The requested bucket name is not available. The bucket namespace is shared by all users of the system.'
- text: 'error: creating urn:pulumi:dev::shop::aws:s3/bucket:Bucket::logs: BucketAlreadyOwnedByYou'
- text: 'Error: Failed to get existing workspaces: S3 bucket does not exist.'
- text: 'Error: Error acquiring the state lock: operation error S3: PutObject, key app.tflock, api error PreconditionFailed: At least one of the pre-conditions you specified did not hold'
- text: 'Error: network.SubnetsClient#Create: Failure sending request: StatusCode=403 -- Original Error: {"error":{"code":403,"message":"Forbidden"}}'
- text: 'Error: Get "https://status.acme.example/api/v1/checks": dial tcp 192.0.2.8:443: i/o timeout'

# A named provider or vendor outweighs even wording that is Google's alone.
- with: acmecloud_server.a
  text: "Error: Quota 'CPUS' exceeded. Limit: 24.0 in region north-1."
- text: "09:00:00 ERROR arn:aws:iam::111122223333:role/ci: Request is prohibited by organization's policy."

# Applications.
- text: 'rpc error: code = NotFound desc = no such basket'
- text: 'Error: rpc error: code = Unavailable desc = payments are closed for the night'
- text: 'oauth2: "invalid_grant" "The refresh token was used twice"'
- text: '{"error":"invalid_grant","error_description":"Session not active"}'
- text: '{"level":"error","msg":"checkout failed","error":"rpc error: code = Internal desc = ledger closed"}'
- text: 'time="2026-03-01T09:00:00Z" level=warning msg="import skipped: the resource already exists"'
- text: '2026-03-01 09:00:00,120 ERROR [main] shop.Cleanup - role "batch" cannot be dropped because some objects depend on it'
- text: '[WARN] uploader: The bucket you tried to delete is not empty'
- text: 'mc: <ERROR> Unable to remove `store/logs`. The bucket you tried to delete is not empty.'
- text: 'remove_bucket failed: s3://logs The bucket you tried to delete is not empty'
- text: '09:00:00 ERROR billing - io.grpc.StatusRuntimeException: PERMISSION_DENIED: needs the invoices.lines.edit permission'
- text: '2026/03/01 09:00:00 tracker: rpc error: code = NotFound desc = projects/7 not found'
- text: '2026/03/01 09:00:00 drive: rpc error: code = PermissionDenied desc = folders/holiday is private'
- text: '09:00:00 ERROR signup: users "ana" already exists'
- text: '09:00:00 ERROR Get "http://localhost:8080/api/baskets": dial tcp 127.0.0.1:8080: connect: connection refused'
- text: '09:00:00 ERROR Forbidden: user 7 cannot edit basket 9'
- text: 'oauth2: "invalid_grant" "Account disabled"'
- text: '09:00:00 ERROR form: Invalid value for field email'
- text: '09:00:00 ERROR tracker: Project apollo was not found'
- text: '09:00:00 ERROR worker: No module named yaml in function load'
- text: |-
    Error: Unauthorized
        at checkSession (/home/dev/projects/shop/session.ts:41:9)
        at process.processTicksAndRejections (node:internal/process/task_queues:95:5)
- text: |-
    Traceback (most recent call last):
      File "/srv/sync.py", line 8, in <module>
        drop(role)
    psycopg2.errors.DependentObjectsStillExist: role "sync" cannot be dropped because some objects depend on it
- text: |-
    io.grpc.StatusRuntimeException: RESOURCE_EXHAUSTED: too many baskets
    	at shop.Client.add(Client.java:88)
- text: |-
    System.Net.WebException: Unauthorized
       at Shop.Api.Get() in C:\src\Api.cs:line 14

# Terraform's own rules, and those about the network, hold for every provider.
- rule: tf-schema-mismatch
  text: |-
    Error: Unsupported argument

      on main.tf line 4, in resource "aws_instance" "web":
       4:   amii = "ami-1"

    An argument named "amii" is not expected here.
- rule: tf-resource-type-unknown
  text: |-
    Error: Invalid resource type

    The provider hashicorp/azurerm does not support resource type "azurerm_widget".
- rule: tf-prevent-destroy
  with: aws_db_instance.main
  text: 'Error: Instance cannot be destroyed. Resource aws_db_instance.main has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.'
- rule: tls-unknown-authority
  with: vault_mount.kv
  text: 'Error: Get "https://vault.acme.example/v1/sys/mounts": tls: failed to verify certificate: x509: certificate signed by unknown authority'
- rule: proxy-unreachable
  with: github_team.ops
  text: 'Error: Get "https://api.github.com/orgs/acme": proxyconnect tcp: dial tcp 127.0.0.1:3128: connect: connection refused'

# Clusters that are not GKE get the general advice.
- rule: k8s-control-plane-timeout
  with: kubernetes_namespace.shop
  text: 'Error: Post "https://0A1B.yl4.eu-west-1.eks.amazonaws.com/api/v1/namespaces": dial tcp 192.0.2.4:443: i/o timeout'
- rule: k8s-control-plane-refused
  text: 'Error: Kubernetes cluster unreachable: Get "https://shop-1a2b.hcp.westeurope.azmk8s.io:443/version": dial tcp 192.0.2.4:443: connect: connection refused'
- rule: k8s-control-plane-refused
  text: 'Error: Get "https://127.0.0.1:6443/api/v1/namespaces/shop": dial tcp 127.0.0.1:6443: connect: connection refused'
- rule: k8s-credentials-rejected
  with: module.eks.kubernetes_config_map_v1_data.auth[0]
  text: 'Error: Unauthorized'
- rule: k8s-credentials-rejected
  with: kubernetes_namespace.shop
  text: |-
    azurerm_kubernetes_cluster.main: Creation complete after 5m1s [id=main]

    Error: Unauthorized
- rule: k8s-exec-plugin-failed
  with: helm_release.shop
  text: 'Error: Kubernetes cluster unreachable: Get "https://192.0.2.4/version": getting credentials: exec: executable aws failed with exit code 255'
- rule: k8s-webhook-timeout
  with: kubernetes_service.web
  text: 'Error: Internal error occurred: failed calling webhook "mservice.elbv2.k8s.aws": failed to call webhook: Post "https://lb-webhook.kube-system.svc:443/mutate?timeout=10s": context deadline exceeded'
- rule: k8s-image-pull-failed
  with: kubernetes_deployment.web
  text: 'Error: Failed to pull image "111122223333.dkr.ecr.us-east-2.amazonaws.com/web:3": 403 Forbidden'
- rule: k8s-image-pull-failed
  text: 'Warning Failed kubelet Failed to pull image "shop.azurecr.io/web:3": 401 Unauthorized'
