# Kubernetes: what controllers say of an awaited claim, load balancer or custom resource.
scope: {provider: kubernetes}
rules:
  - id: k8s-storage-class-missing
    on: wait
    tier: specific
    outranks: [k8s-claim-never-bound, k8s-pod-unschedulable]
    owner: configuration
    confidence: confirmed
    match:
      - text: [&no-class 'storageclass\.storage\.k8s\.io "(?P<class>[^"]+)" not found']
      - text: [&no-default 'no persistent volumes available for this claim and no storage class is set']
      - {on: failure, text: ['ProvisioningFailed', *no-class]}
      - {on: failure, text: [*no-default]}
    values:
      claim: "facts.wait.claim == '' ? '' : 'the claim ' + facts.wait.claim"
      at: facts.wait.claim_path
      value: vars.class
    field: '{{at}}.storageClassName'
    title: the storage class {{class}} does not exist
    cause: No volume can be made for {{claim|the claim}}, so it stays Pending, and so does any pod that mounts it.
    fix:
      - text: Create the class, or name one that the cluster has
        command: kubectl get storageclasses
        when: has(vars.class)
      - text: >-
          Name one of the cluster's classes in the claim. If its class is "", or a StatefulSet made it, delete the Pending
          claim too; it has no volume to lose
        command: kubectl get storageclasses
        destructive: true
        when: "!has(vars.class)"
      - text: >-
          To name another class, delete the Pending claim too, since a class cannot be changed once it is set. It has no
          volume to lose. A StatefulSet keeps its old claims until you delete them.
        destructive: true
        when: has(vars.class)
      - text: If it is meant for an existing volume, compare their sizes, access modes and classes, and see that the volume is Available.
        when: "!has(vars.class)"
    refine:
      - when: "!has(vars.class)"
        title: '{{claim|the claim}} has no storage class, and the cluster has given it no default'
        cause: Without a class it can bind only to a volume that exists already, and none fits.
    sources: [&provisioning https://github.com/kubernetes/website/blob/main/content/en/docs/concepts/storage/dynamic-provisioning.md]
    examples:
      - input: |
          Error: timeout while waiting for state to become 'Bound' (last state: 'Pending', timeout: 5m0s)
             * data (PersistentVolumeClaim): ProvisioningFailed: storageclass.storage.k8s.io "fast" not found
        says: [class fast does not exist]
      - input: |
          Error: data (PersistentVolumeClaim): FailedBinding: no persistent volumes available for this claim and no storage class is set
        says: ["Name one of the cluster's classes"]
    near_misses:
      - &timed-out |
        Error: timeout while waiting for state to become 'Bound' (last state: 'Pending', timeout: 5m0s)

  - id: k8s-claim-missing
    on: wait
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['^FailedScheduling: .*?persistentvolumeclaim "(?P<value>[^"]+)" not found']
    values:
      at: facts.wait.pod_path
      volumes: "vars.resource_type.endsWith('manifest') ? 'volumes' : 'volume'"
    field: '{{at}}.{{volumes}}.persistentVolumeClaim.claimName'
    title: the claim {{value}} does not exist in {{namespace|the pod's namespace}}
    cause: The pod mounts it, and is not scheduled without it.
    fix:
      - text: Correct the name, or create the claim
        command: kubectl get pvc --namespace {{namespace}}
    sources: [https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/volumebinding/volume_binding.go]
    examples:
      - input: |
          # kubectl get events
          LAST SEEN  TYPE     REASON            OBJECT     MESSAGE
          9s         Warning  FailedScheduling  pod/web-0  0/1 nodes are available: persistentvolumeclaim "data" not found.

          Error: Waiting for rollout to finish
    near_misses: [*timed-out]

  # It is general, so that a quota in the message gets its usual advice.
  - id: k8s-volume-not-provisioned
    on: wait
    tier: general
    owner: cluster
    confidence: likely
    match:
      - when: facts.wait.claim != '' && facts.wait.is_failure
    values:
      claim: facts.wait.claim
    title: the claim {{claim}} cannot get a volume
    cause: 'It stays unbound, and so no pod that mounts it can start. The cluster says: {{message}}'
    fix:
      - text: Compare that with the claim's size and access modes, and with its storage class
        command: kubectl describe pvc {{claim}} --namespace {{namespace}}
        when: vars.?reason.orValue('') != 'ClaimLost'
      - text: Its PersistentVolume is gone, or no longer named in it. See which it had, and whether that disk still exists
        command: kubectl describe pvc {{claim}} --namespace {{namespace}}
        when: vars.?reason.orValue('') == 'ClaimLost'
    sources: [*provisioning]
    examples:
      - input: |
          # kubectl get events
          LAST SEEN  TYPE     REASON              OBJECT                      MESSAGE
          9s         Warning  ProvisioningFailed  persistentvolumeclaim/data  multi writer with mount access type is not supported

          Error: timeout while waiting for state to become 'Bound' (last state: 'Pending', timeout: 5m0s)
      - input: |
          # kubectl get events
          LAST SEEN  TYPE     REASON     OBJECT                      MESSAGE
          9s         Warning  ClaimLost  persistentvolumeclaim/data  Bound claim has lost its PersistentVolume. Data on the volume is lost!

          Error: timeout while waiting for state to become 'Bound' (last state: 'Pending', timeout: 5m0s)
        says: [Its PersistentVolume is gone]
    near_misses: [*timed-out]

  # The rules on failures would take these two for Terraform's own calls.
  - id: k8s-controller-denied
    on: wait
    tier: family
    owner: permissions
    confidence: likely
    match:
      - text: ['permission.{0,120} denied|(?:required|have) .{0,80}permission|permission_?denied|access ?denied|is forbidden: User']
        not: ['quota|has not been used|SERVICE_DISABLED|billing|admission webhook|^FailedCreate:', '(?:mkdir|open|chmod|chown) /\S*: permission denied']
        when: &not-a-pod has(vars.kind) && facts.wait.pod == '' && vars.kind != 'Namespace'
    values: &object
      object: "facts.wait.claim != '' ? facts.wait.claim : vars.name"
      sort: "facts.wait.claim != '' ? 'PersistentVolumeClaim' : vars.kind"
    title: the controller of the {{sort}} {{object}} is denied access
    cause: 'It calls with an identity of its own, not with Terraform''s, and says: {{message}}'
    fix:
      - text: Grant that to the controller's service account, and check that the name in the message exists.
    sources: [&conditions https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/master/pkg/k8s/constants.go]
    examples:
      - input: |
          # kubectl get events
          LAST SEEN  TYPE     REASON                  OBJECT       MESSAGE
          9s         Warning  SyncLoadBalancerFailed  service/web  googleapi: Error 403: Required 'compute.firewalls.create' permission

          Error: Load Balancer is not ready yet
    near_misses:
      - |
        # kubectl get events
        LAST SEEN  TYPE     REASON              OBJECT                      MESSAGE
        9s         Warning  ProvisioningFailed  persistentvolumeclaim/data  mkdir /persistentvolumes/shop-data: permission denied

        Error: timeout while waiting for state to become 'Bound' (last state: 'Pending', timeout: 5m0s)
      - *timed-out

  - id: k8s-controller-call-failed
    on: wait
    tier: family
    owner: cluster
    confidence: likely
    retry_helps: true
    match:
      - text: ['dial tcp|deadline exceeded|timed out waiting|timeout (?:while )?waiting|Client\.Timeout|x509: |resourceNotReady']
        not: ['webhook']
        when: *not-a-pod
    values: *object
    title: the controller of the {{sort}} {{object}} is held up by something that it calls
    cause: 'The fault is between the controller and that, not between Terraform and the cluster. It says: {{message}}'
    fix:
      - &describe
        text: See whether it keeps happening, and then read the controller's log
        command: kubectl describe {{sort}} {{object}} --namespace {{namespace}}
    sources: [*conditions]
    examples:
      - input: |
          # kubectl get events
          LAST SEEN  TYPE     REASON                  OBJECT       MESSAGE
          9s         Warning  SyncLoadBalancerFailed  service/web  failed to ensure load balancer: context deadline exceeded

          Error: Load Balancer is not ready yet
    near_misses: [*timed-out]

  - id: k8s-wait-obstacle
    on: wait
    tier: general
    owner: unknown
    confidence: unknown
    match:
      - when: facts.wait.is_failure && (has(vars.kind) || facts.wait.pod != '')
    values:
      object: "facts.wait.pod != '' ? facts.wait.pod : vars.name"
      sort: "facts.wait.pod != '' ? 'Pod' : vars.kind"
    title: '{{name}} is held up by {{reason|a failure}}'
    cause: 'The cause of this failure is not known. The cluster says: {{message|nothing more}}'
    fix: [*describe]
    sources: [*conditions]
    examples:
      - input: |
          # kubectl get events
          LAST SEEN  TYPE     REASON                  OBJECT       MESSAGE
          9s         Warning  SyncLoadBalancerFailed  service/web  mixed protocol is not supported for LoadBalancer

          Error: Load Balancer is not ready yet
        says: [mixed protocol]
    near_misses: [*timed-out]
