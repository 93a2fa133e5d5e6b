# Errors of Google and of clusters that another provider or program passes on, and pastes with no sign of their source.
- rule: permission-missing
  with: null_resource.deploy
  text: "Error: local-exec provisioner error: Error running command './deploy.sh': exit status 1. Output: ERROR: (gcloud.compute.disks.create) Could not fetch resource: - Required 'compute.disks.create' permission for 'projects/acme-dev/zones/europe-west4-a/disks/web'"
- rule: k8s-namespace-missing
  with: terraform_data.apply
  text: "Error: local-exec provisioner error: Error running command 'kubectl apply -f web.yaml': exit status 1. Output: Error from server (NotFound): error when creating \"web.yaml\": namespaces \"shop\" not found"
- rule: k8s-provider-unconfigured
  with: flux_bootstrap_git.this
  text: 'Error: Get "http://localhost/api?timeout=32s": dial tcp 127.0.0.1:80: connect: connection refused'
- rule: k8s-rbac-denied
  with: argocd_cluster.prod
  text: 'Error: rpc error: code = Unknown desc = secrets is forbidden: User "system:serviceaccount:argocd:server" cannot create resource "secrets" in API group "" in the namespace "argocd"'
- rule: k8s-webhook-denied
  with: rancher2_app_v2.shop
  text: 'Error: admission webhook "check.acme.example" denied the request: images must be signed'
- rule: permission-missing
  with: vault_gcp_secret_roleset.ci
  text: "Error: Error making API request. Code: 400. Errors: * googleapi: Error 403: Permission 'iam.serviceAccounts.create' denied on resource, forbidden"
- rule: state-bucket-missing
  with: data.terraform_remote_state.net
  text: "Error: Failed to get existing workspaces: querying Cloud Storage failed: storage: bucket doesn't exist"
- rule: credentials-refresh-token-expired
  with: helm_release.shop
  text: 'Error: Kubernetes cluster unreachable: oauth2: "invalid_grant" "Token has been expired or revoked."'
- rule: permission-missing
  text: "2026/03/01 09:00:00 ERROR startup: rpc error: code = PermissionDenied desc = Permission 'pubsub.topics.publish' denied on resource 'projects/acme-dev/topics/jobs'"
- rule: k8s-object-modified
  text: '2026-03-01T09:00:00Z ERROR Reconciler error: Operation cannot be fulfilled on deployments.apps "web": the object has been modified; please apply your changes to the latest version and try again'
- rule: k8s-credentials-rejected
  text: 'Error: Unauthorized'
- rule: bucket-not-empty
  text: 'The bucket you tried to delete is not empty.'
- rule: sql-postgres-user-owns-objects
  text: 'role "app" cannot be dropped because some objects depend on it'
- rule: k8s-api-service-unavailable
  with: aws_eks_addon.dns
  text: "Error: local-exec provisioner error: Error running command 'kubectl top nodes': exit status 1. Output: error: Metrics API not available"

# A system's own wording outweighs the look of an application.
- rule: compute-quota-exceeded
  text: "2026-03-01 09:00:00,120 ERROR rollback: Quota 'SSD_TOTAL_GB' exceeded. Limit: 500.0 in region us-east1."
- rule: zone-stockout
  text: "09:00:00 ERROR namespace shop: The zone 'us-east1-b' does not have enough resources available to fulfill the request."
- rule: helm-release-pending
  text: 'level=error msg="another operation (install/upgrade/rollback) is in progress"'
- rule: vpc-sc-denied
  with: null_resource.copy
  text: "Error: local-exec provisioner error: Error running command './copy.sh': exit status 1. Output: Request is prohibited by organization's policy."
- rule: wif-provider-name-wrong
  text: 'oauth2: "invalid_target" "The target service indicated by the audience parameters is invalid."'
- rule: credentials-grant-refused
  text: 'rpc error: code = Unauthenticated desc = transport: per-RPC creds failed due to error: oauth2: "invalid_grant"'
- rule: google-permission-denied
  text: 'rpc error: code = PermissionDenied desc = User not authorized to perform this action.'
- rule: google-already-exists
  text: 'rpc error: code = AlreadyExists desc = Resource already exists in the project (resource=jobs).'
- rule: google-not-found
  text: 'rpc error: code = NotFound desc = Resource not found (resource=jobs).'
- rule: google-not-found
  text: '09:00:00 ERROR rpc error: code = NotFound desc = projects/acme-dev/locations/us-east1/queues/jobs'
- rule: domain-wide-delegation-missing
  with: googleworkspace_group.staff
  text: 'Error: oauth2: "unauthorized_client" "Client is unauthorized to retrieve access tokens using this method."'
