# Kubernetes: objects that were accepted, and never became ready or never went away.
scope: {provider: kubernetes}
rules:
  - id: k8s-namespace-stuck-deleting
    tier: specific
    outranks: [helm-wait-timeout, k8s-delete-stuck]
    owner: cluster
    confidence: likely
    ends_wait: true
    match:
      - text:
          - &timed-out 'context deadline exceeded|would exceed context deadline|timeout while waiting for|timed out waiting for the condition'
        resource_type: 'kubernetes_namespace(?:_v1)?'
        not: [&one-call-failed 'dial tcp|Client\.Timeout|webhook|(?:Get|Post|Put|Patch|Delete) "?https?://']
      - text:
          - *timed-out
        about: 'kubernetes_namespace\S*: (?:Still d|D)estroying'
        not: [*one-call-failed]
        when: "!('resource_type' in vars)"
      - text: ['last state: ''Terminating''']
      - text: ['Some content in the namespace has finalizers remaining']
      - on: wait
        text: ['^(?:SomeFinalizersRemain|DiscoveryFailed|ContentDeletionFailed|GroupVersionParsingFailed):']
        when: vars.kind == 'Namespace'
    extract:
      - 'finalizers remaining: (?P<finalizers>\S+ in \d+ resource instances(?:, \S+ in \d+ resource instances)*)'
      - 'list of server APIs: (?P<group>[\w.-]+)/(?P<version>v\w+)'
      - '^ContentDeletionFailed: .*?remaining: (?P<refusal>.{1,300})(?: |$)'
    values:
      finalizer: vars.finalizers.split(', ').map(f, f.split(' ')[0]).join(', ')
      api_service: vars.version + '.' + vars.group
    title: the namespace is stuck in Terminating
    cause: >-
      It goes only when everything in it has. Usually a custom resource has a finalizer that only its operator can
      clear, and the same destroy removed that operator or the nodes first. An aggregated API that is down blocks it
      too. A longer time-out rarely helps.
    fix:
      - text: Bring back the service behind that API or, if it was uninstalled, delete its APIService
        command: kubectl describe apiservice {{api_service}}
        when: has(vars.api_service)
      - text: See what is holding it
        command: kubectl get namespace {{name}} --output jsonpath='{.status.conditions}'
      - text: >-
          Delete those objects while their operator runs, and order the destroy with depends_on. If it is gone, clear
          the finalizers; whatever they guard, such as a load balancer, is left behind
        command: kubectl patch '<KIND>' '<OBJECT>' --namespace {{name}} --type merge -p '{"metadata":{"finalizers":null}}'
        destructive: true
        when: "!has(vars.api_service)"
    refine:
      - when: has(vars.api_service)
        title: the namespace cannot end while the API {{group}}/{{version}} is down
        cause: A namespace goes only when every API has listed what it has there, and that one does not answer.
      - when: has(vars.finalizer)
        title: the namespace is stuck in Terminating, held by {{finalizer}}
        cause: >-
          Objects in it still have that finalizer, which only their operator can clear. Often the same destroy removed
          the operator or the nodes first, and then a longer time-out does not help.
      - when: has(vars.refusal)
        cause: 'It goes only when everything in it has, and some of that cannot be deleted: {{refusal}}'
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2405
      - https://github.com/hashicorp/terraform/issues/20855
      - https://github.com/kubernetes/website/blob/main/content/en/docs/concepts/overview/working-with-objects/finalizers.md
    examples:
      - input: |
          kubernetes_namespace_v1.shop: Still destroying... [id=shop, 4m50s elapsed]

          Error: context deadline exceeded
      - input: |
          {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "shop"}, "status": {"phase": "Terminating", "conditions": [{"type": "NamespaceDeletionDiscoveryFailure", "status": "True", "reason": "DiscoveryFailed", "message": "Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: stale GroupVersion discovery: metrics.k8s.io/v1beta1"}]}}

          kubernetes_namespace_v1.shop: Still destroying... [id=shop, 4m50s elapsed]

          Error: context deadline exceeded
        says: [describe apiservice v1beta1.metrics.k8s.io]
    near_misses:
      - |
        google_compute_network.shop: Still destroying... [id=shop, 4m50s elapsed]

        Error: context deadline exceeded

  - id: k8s-claim-never-bound
    tier: specific
    outranks: [helm-wait-timeout]
    owner: configuration
    confidence: likely
    ends_wait: true
    match:
      - text:
          - *timed-out
        resource_type: 'kubernetes_persistent_volume_claim(?:_v1)?'
        not: [*one-call-failed]
        when: vars.?action.orValue('') != 'delete'
      - text:
          - *timed-out
        about: 'kubernetes_persistent_volume_claim\S*: (?:Still creating|Creation errored)'
        not: [*one-call-failed]
        when: "!('resource_type' in vars)"
      - text: ['waiting for state to become ''Bound''']
      - text: ['waiting for first consumer to be created before binding']
      - on: wait
        text: ['^WaitForFirstConsumer:']
        when: vars.?resource_type.orValue('kubernetes_persistent_volume_claim').startsWith('kubernetes_persistent_volume_claim')
    values:
      claim: facts.wait.claim
    title: the claim stayed Pending until the time-out, probably waiting for its first pod
    cause: >-
      With a WaitForFirstConsumer storage class, a volume is made only when a pod uses the claim. Terraform waits for
      Bound before it creates that pod, so each waits for the other.
    fix:
      - text: Do not wait
        hcl: |
          resource "kubernetes_persistent_volume_claim_v1" "{{resource_name|this}}" {
            # ...
            wait_until_bound = false
          }
        edits:
          - set: wait_until_bound
            to: 'false'
            when: vars.resource_type in ['kubernetes_persistent_volume_claim', 'kubernetes_persistent_volume_claim_v1']
      - text: If the class binds at once, the claim's events say why it has no volume
        command: kubectl describe pvc --namespace {{namespace}}
        when: "!has(vars.claim)"
      - &inspect
        text: Run again with `--inspect`, and tfgloss reads the cluster during the wait and names the cause.
        when: "!facts.wait.inspected && facts.request.watched"
      - &inspect-or-add
        text: >-
          To have the cause named, apply under `tfgloss run --inspect`, or add the output of `kubectl describe` or
          `kubectl get events` to this input.
        when: "!facts.wait.inspected && !facts.request.watched"
    refine:
      - when: has(vars.claim)
        confidence: confirmed
        title: the claim {{claim}} waits for its first pod, and Terraform waits for the claim
      - scope: {platform: gke}
        cause: >-
          With a WaitForFirstConsumer storage class, such as GKE's standard-rwo, a volume is made only when a pod uses
          the claim. Terraform waits for Bound before it creates that pod, so each waits for the other.
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1986
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2171
    examples:
      - input: |
          Error: client rate limiter Wait returned an error: context deadline exceeded

            with kubernetes_persistent_volume_claim_v1.data,
            on main.tf line 3, in resource "kubernetes_persistent_volume_claim_v1" "data":
        says: ['"data" {']
    near_misses:
      - |
        Error: context deadline exceeded

          with google_sql_database_instance.db,
          on main.tf line 3, in resource "google_sql_database_instance" "db":

  - id: k8s-load-balancer-pending
    tier: specific
    owner: cluster
    confidence: likely
    ends_wait: true
    match:
      - text: ['Load Balancer is not ready yet']
      - text:
          - *timed-out
        resource_type: 'kubernetes_(?:service|ingress)(?:_v1)?'
        not: [*one-call-failed]
        when: vars.?action.orValue('') != 'delete'
    title: the load balancer got no address before the time-out
    cause: >-
      The object was created, and Terraform waited for its controller to publish an address. The usual causes are a
      quota, a static IP in another region, a missing proxy-only subnet, or an ingress class that no controller
      serves.
    fix:
      - text: Read the controller's events
        command: kubectl get events --namespace {{namespace}} --field-selector type=Warning
      - text: If nothing needs the address in this apply, set wait_for_load_balancer = false.
      - *inspect
      - *inspect-or-add
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2763
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/docs/guides/v2-upgrade-guide.md
    examples:
      - input: |
          Error: Load Balancer is not ready yet
    near_misses:
      - |
        Error: Waiting for rollout to finish: 2 replicas wanted; 0 replicas Ready

  - id: k8s-rollout-stalled
    tier: family
    outranks: [k8s-wait-timed-out]
    owner: cluster
    confidence: likely
    ends_wait: true
    match:
      - text: ['Waiting for rollout to (?:finish|start)']
        not: ['successfully rolled out']
      - text: ['exceeded its progress deadline']
      - text: ['is not finished rolling out']
      - text: ['Waiting for \d+ replicas of \S+ to be scheduled']
    title: the workload was applied, but its pods did not become ready
    cause: >-
      Terraform only waited. The reason is with the pods: an image that cannot be pulled, a crash or failing probe, a
      missing Secret, or no node with room. If there are no pods at all, admission or a quota refused them.
    fix:
      - text: Read the pods' states and the warnings, then the logs of one that fails
        command: >-
          kubectl get pods --namespace {{namespace}} && kubectl get events --namespace {{namespace}} --field-selector
          type=Warning
      - text: Raise timeouts only if the pods are merely slow. wait_for_rollout = false skips the wait.
      - *inspect
      - *inspect-or-add
    sources:
      - https://github.com/hashicorp-education/learn-terraform-deploy-nginx-kubernetes-provider/issues/4
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/623
      - https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/debug/debug-application/debug-pods.md
    examples:
      - input: |
          Error: Waiting for rollout to finish: 2 replicas wanted; 0 replicas Ready
    near_misses:
      - |
        Error: Waiting for default secret of "shop/web" to appear

  - id: k8s-job-failed
    tier: specific
    owner: cluster
    confidence: confirmed
    ends_wait: true
    match:
      - text: ['job: (?P<namespace>[\w-]+)/(?P<name>[\w.-]+) is (?:in failed|not in complete) state']
      - on: wait
        text: ['^(?:BackoffLimitExceeded|DeadlineExceeded|PodFailurePolicy|\w*FailedIndexes\w*)\b']
        when: vars.kind == 'Job' && facts.wait.hook == ''
    title: the Job {{name}} failed, or did not finish in time
    cause: >-
      The Job was created and Terraform waited for it. The reason is in its pods. With wait_for_completion, the
      default time-out is only one minute.
    fix:
      - text: Read its logs. If it was only slow, raise create and update in its timeouts block
        command: kubectl logs job/{{name}} --namespace {{namespace}} --all-containers
      - *inspect
      - *inspect-or-add
    sources:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/main/kubernetes/resource_kubernetes_job_v1.go
    examples:
      - input: |
          Error: job: shop/migrate is in failed state
        says: ['job/migrate --namespace shop']
    near_misses:
      - |
        Error: jobs.batch "migrate" already exists

  - id: k8s-delete-stuck
    tier: specific
    outranks: [helm-wait-timeout]
    owner: cluster
    confidence: likely
    match:
      - text: ['still exists with finalizers']
      - text: ['Timed out when waiting for resource \S+ to be deleted']
      - text: ['(?:Service|Ingress) \(\S+\) still exists']
      - text: ['Persistent volume \S+ still exists']
      - text: ['resource (?P<k8s_resource>\w+)/(?P<namespace>[\w-]*)/(?P<name>\S+) still exists\. status: ']
      - text: ['resource still exists, name: (?P<name>[^\s,]+), kind: (?P<k8s_resource>\w+)']
      - text: ['uninstallation completed with \d+ error\(s\): (?:timed out waiting|context deadline)']
    title: the object was deleted, but a finalizer keeps it
    cause: >-
      Its controller has not finished cleaning up, or is gone. A claim or volume is held while any pod uses it, even a
      finished one. A Service or Ingress is held until its load balancer is removed.
    fix:
      - text: >-
          See the finalizers and events (for a claim, "Used By"), and remove what they wait for. Clearing a finalizer
          by hand leaves its disk or load balancer behind
        command: kubectl describe {{k8s_resource}} {{name}} --namespace {{namespace}}
    sources: [https://github.com/kubernetes/website/blob/main/content/en/docs/concepts/overview/working-with-objects/finalizers.md]
    examples:
      - input: |
          Error: Persistent volume claim data still exists with finalizers: [kubernetes.io/pvc-protection]
      - input: |
          Error: uninstallation completed with 1 error(s): resource Service/shop/web still exists. status: Terminating, message: scheduled for deletion
        says: ['describe Service web --namespace shop']
      - input: |
          Error: uninstallation completed with 1 error(s): context deadline exceeded
    near_misses:
      - |
        Error: persistentvolumeclaims "data" already exists

  - id: k8s-wait-timed-out
    tier: family
    owner: cluster
    confidence: likely
    ends_wait: true
    match:
      - text: ['client rate limiter Wait returned an error', 'deadline']
        generic: true
      - text: ['failed to fetch resource from kubernetes: client rate limiter Wait returned an error']
      - text: ['rate: Wait\(n=1\) would exceed context deadline']
        generic: true
      - text:
          - *timed-out
        resource_type: '(?:kubernetes|kubectl)_\w+'
        not: [*one-call-failed]
      - text: ['Terraform timed out waiting on the operation to complete']
      - text: ['Operation timed out', 'timed out waiting on ']
      - text: ['Error waiting for operation to complete', 'deadline exceeded']
      - text: ['timed out waiting for the condition']
        not:
          - 'dial tcp|Client\.Timeout|webhook|(?:Get|Post|Put|Patch|Delete) "?https?://|Error running command|googleapi'
        when: "!('resource_type' in vars)"
    title: the time-out ran out while waiting for an object to become ready
    cause: >-
      The provider or Helm polled until its deadline. If the message names the client's rate limiter, that is only
      where the deadline was noticed: nothing is throttled. Usually a pod is not ready, a claim is Pending, or a load
      balancer has no address.
    fix:
      - text: Find what is not ready, and raise the time-out only if it is merely slow
        command: >-
          kubectl get pods,pvc,services --namespace {{namespace}} && kubectl get events --namespace {{namespace}}
          --field-selector type=Warning
      - text: For a claim that waits for its first pod, set wait_until_bound = false.
      - *inspect
      - *inspect-or-add
    sources:
      - https://github.com/helm/helm/issues/12154
      - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2171
    examples:
      - input: |
          Error: client rate limiter Wait returned an error: rate: Wait(n=1) would exceed context deadline
      - input: |
          error: timed out waiting for the condition on deployments/web
      - input: |
          Error: Operation timed out

          timed out waiting on conditions
      - input: |
          Error: Error waiting for operation to complete

          context deadline exceeded
    near_misses:
      - |
        Error: googleapi: Error 429: Rate Limit Exceeded, rateLimitExceeded

  - id: k8s-image-pull-failed
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['ImagePullBackOff|ErrImagePull']
      - text: ['Failed to pull image "']
      - text: ['Back-off pulling image']
      - on: wait
        text: ['^(?:ErrImagePull|(?P<invalid>InvalidImageName)|(?P<never>ErrImageNeverPull))']
    extract:
      - '(?:pull|pulling|Container) image "(?P<image>[^"]+)"'
      - '(?P<platform>no match for platform|no matching manifest for)'
      - '(?P<limited>429 Too Many|toomanyrequests)'
      - '(?P<denied>40[13] (?:Forbidden|Unauthorized)|access denied|(?:unauthorized|denied): |no basic auth credentials)'
      - '(?P<missing>: not found|(?:manifest|name) unknown|(?:manifest for|repository) \S+ not found|404 Not Found)'
      - '(?P<untrusted>x509: |HTTP response to HTTPS)'
      - '(?P<fault>no such host|i/o timeout|handshake timeout|connection re(?:fused|set)|no route to host|network is unreachable|Client\.Timeout|50[234] (?:Bad|Service|Gateway) \w+)'
    values:
      image: "facts.wait.image != '' ? facts.wait.image : vars.image"
      why: "['invalid', 'never', 'platform', 'limited', 'denied', 'missing', 'untrusted', 'fault'].filter(w, w in vars)[0]"
      at: facts.wait.container_path
      value: vars.image
    field: '{{at}}.image'
    title: the nodes cannot pull {{image|the pod's image}}
    cause: >-
      "not found" means a wrong name or tag. A 403 means that the nodes' identity, not the pod's, may not read the
      repository. A time-out means that private nodes have no route to the registry.
    fix:
      - text: Read the full reason
        command: kubectl get events --namespace {{namespace}} --field-selector reason=Failed
        when: "!has(vars.why)"
      - text: Correct the name or the tag, or push the image first. To try a name
        command: docker manifest inspect {{image}}
        when: vars.why == 'missing'
      - text: Correct the image, and look for a variable that is empty.
        when: vars.why == 'invalid'
      - text: Set the pull policy to IfNotPresent, or load the image onto every node.
        when: vars.why == 'never'
      - text: Build it for the nodes' platform, usually with --platform linux/amd64.
        when: vars.why == 'platform'
      - text: Pull through a mirror, or sign in to the registry with imagePullSecrets.
        when: vars.why == 'limited'
      - text: Serve the registry over HTTPS, and add its CA to the nodes' container runtime.
        when: vars.why == 'untrusted'
      - text: Check the registry's host name, and that the nodes can resolve it and have a route to it.
        when: vars.why == 'fault'
      - text: Private nodes need Cloud NAT, or Private Google Access for Artifact Registry.
        scope: {platform: gke}
        when: vars.why == 'fault'
      - text: For Artifact Registry, grant roles/artifactregistry.reader to the nodes' service account.
        scope: {platform: gke}
        when: "vars.?why.orValue('denied') == 'denied' && (!has(vars.image) || vars.image.matches('(pkg[.]dev|gcr[.]io)/'))"
      - text: A private registry that the nodes have no access to needs imagePullSecrets.
        when: vars.?why.orValue('denied') == 'denied'
      - &replace-pod
        text: A StatefulSet may not replace a pod that is not ready. If this one stays after the fix, delete it.
        when: vars.kind == 'StatefulSet'
    refine:
      - when: vars.why == 'missing'
        confidence: confirmed
        title: the image {{image|of the pod}} does not exist
        cause: The registry answers that it is not found, so it has no such image or tag. Waiting will not help.
      - when: vars.why == 'denied'
        title: the registry denies the nodes access to {{image|the pod's image}}
        cause: >-
          An image is pulled with the node's identity or with imagePullSecrets, never with the pod's own identity. Many
          registries answer the same for a repository that does not exist, so check the name too.
      - when: vars.why == 'fault'
        title: the nodes cannot reach the registry of {{image|the pod's image}}
        cause: The pull ends in "{{fault}}", before the registry says whether it has the image.
      - when: vars.why == 'invalid'
        confidence: confirmed
        title: "{{image|the pod's image}} is not a valid image name"
        cause: A name has no scheme, spaces or empty parts, and its repository is in lower case.
      - when: vars.why == 'never'
        cause: The node does not have it, and the pull policy is Never.
      - when: vars.why == 'platform'
        confidence: confirmed
        cause: It exists, but not for the nodes' processor. One built on Apple silicon is only for arm64.
      - when: vars.why == 'limited'
        cause: The registry limits the rate of pulls, and counts all the nodes behind one address together.
      - when: vars.why == 'untrusted'
        cause: They do not trust the registry's certificate, or it serves only HTTP.
      - scope: {platform: gke}
        cause: >-
          "not found" means a wrong name or tag. A 403 means that the nodes' service account, not the pod's, may not
          read the repository. A time-out means that private nodes have no Cloud NAT or Private Google Access.
    sources: [https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/debug/debug-application/debug-pods.md]
    examples:
      - input: |
          Error: timeout while waiting for state to become 'Running' (last state: 'Pending', timeout: 5m0s)
             * web (Pod): Failed: Failed to pull image "europe-docker.pkg.dev/acme-dev/apps/web:2": not found
        says: ['europe-docker.pkg.dev/acme-dev/apps/web:2 does not exist']
    near_misses:
      - |
        Error: could not download chart: chart "web" not found in https://charts.acme.test repository

  - id: k8s-pod-unschedulable
    tier: specific
    owner: cluster
    confidence: confirmed
    match:
      - text: ['0/\d+ nodes are available']
      - on: wait
        text: ['^FailedScheduling:']
        not:
          - 'pod has unbound|binding volumes:|persistentvolumeclaim "[^"]+"(?: not found|\.)|no nodes available to schedule'
          - 'available: (?:\d+ node\(s\) had (?:untolerated )?taint \{\S+(?:not-ready|uninitialized): \w*\}(?:, that the pod didn''t tolerate)?(?:, )?)+\.'
    extract:
      - 'nodes are available: (?P<reasons>.{1,300}?)\.?(?: preemption:| no new claims|$)'
      - 'Insufficient (?P<cpu>cpu)'
      - 'Insufficient (?P<memory>memory)'
      - 'Insufficient (?P<gpu>[\w.]+/gpu)'
      - '(?P<zone_conflict>volume node affinity conflict|PersistentVolume''s node affinity|no available volume zone)'
      - '(?P<spread>anti-affinity rules|topology spread constraints|free ports)'
      - '(?P<selector>didn''t match (?:Pod''s )?node (?:affinity|selector))'
      - '(?P<tainted>had (?:untolerated )?taint)s?(?: \{(?P<taint>[^{}]+?):? ?\})?'
      - '(?P<full>Too many pods|Insufficient \S*\w)'
    values:
      need: >-
        [!has(vars.cpu) ? '' : facts.wait.pod_cpu == '' ? 'enough CPU' : facts.wait.pod_cpu + (facts.wait.pod_cpu.matches('^1$|m') ? ' CPU' : ' CPUs'),
        !has(vars.memory) ? '' : facts.wait.pod_memory == '' ? 'enough memory' : facts.wait.pod_memory + ' of memory',
        !has(vars.gpu) ? '' : (facts.wait.pod_gpu == '' ? 'enough' : facts.wait.pod_gpu) + ' ' + vars.gpu].filter(s, s != '').join(' and ')
      # The scheduler gives each node's first fault, so the latest of its checks that any node failed tells most.
      why: >-
        has(vars.zone_conflict) ? 'zone' : has(vars.need) ? 'need' : has(vars.full) ? '' : has(vars.spread) ? 'spread' :
        has(vars.selector) ? 'selector' : has(vars.tainted) ? 'taint' : ''
      node: "vars.reasons.contains('node(s)') ? 'node that the pod may use' : 'node'"
      at: "vars.why == 'need' ? facts.wait.container_path : facts.wait.pod_path"
      part: >-
        {'selector': 'nodeSelector', 'taint': 'toleration' + (vars.resource_type.endsWith('manifest') ? 's' : ''),
        'need': has(vars.gpu) ? 'resources.limits["' + vars.gpu + '"]' : 'resources.requests.' + vars.?cpu.orValue('memory')}[vars.why]
      value: "vars.why != 'need' || has(vars.gpu) ? '' : has(vars.cpu) ? facts.wait.cpu : facts.wait.memory"
    field: '{{at}}.{{part}}'
    title: no node can take the pod
    cause: >-
      The scheduler lists why each node is ruled out. "Insufficient" counts requests, not use. A taint needs a
      toleration, a selector needs a pool with that label, and a volume ties the pod to its zone. An unbound claim has
      no volume yet, and its own events say why.
    fix:
      - text: >-
          Lower the requests, correct the selector or tolerations, or let the pool grow. To see what the nodes have
          left
        command: kubectl describe nodes
        when: "!has(vars.why)"
      - text: Lower the request, or add a pool of nodes that have that much. To see what each has left
        command: kubectl describe nodes
        when: vars.why == 'need'
      - text: Correct the selector or affinity, or add a pool with those labels
        command: kubectl get nodes --show-labels
        when: vars.why == 'selector'
      - text: If the tainted nodes are meant for this pod, give it a toleration. Otherwise add nodes for it
        command: kubectl get nodes --output custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
        when: vars.why in ['taint', 'selector'] && has(vars.tainted)
      - text: Add a node in the volume's zone, and give new claims a class with WaitForFirstConsumer. To see the zone
        command: kubectl describe persistentvolumes
        when: vars.why == 'zone'
      - text: Add nodes, run fewer replicas, or set max_surge to 0 so that an old pod makes room first.
        when: vars.why == 'spread'
      - *replace-pod
    refine:
      - when: vars.why == 'need'
        title: no {{node}} has {{need}} free
        cause: >-
          The scheduler says: {{reasons|too little is free}}. It counts what pods request, not what they use, and a pod
          must fit on one node, beside the system's own. If a pool can grow and its nodes are large enough, the
          autoscaler cures this in a few minutes.
      - when: vars.why == 'zone'
        title: the pod's volume is in a zone where no node can take the pod
        cause: 'A zonal disk attaches only to nodes in its own zone. The scheduler says: {{reasons|the zones differ}}.'
      - when: vars.why == 'spread'
        title: no node is left that keeps the pod apart from the others
        cause: 'Its anti-affinity, spread constraint or host port rules them out: {{reasons|each node has such a pod}}.'
      - when: vars.why == 'selector' && !has(vars.tainted)
        title: no node matches the pod's node selector or affinity
        cause: 'A node needs every label that the pod asks for. The scheduler says: {{reasons|none has them}}.'
      - when: vars.why == 'selector'
        title: each node has a taint, or does not match the pod's node selector or affinity
        cause: 'The scheduler says: {{reasons|none fits}}. The nodes with the labels may be the tainted ones.'
      - when: vars.why == 'taint'
        title: the pod does not tolerate the nodes' taint {{taint|or taints}}
        cause: 'A tainted node takes only the pods that tolerate it. The scheduler says: {{reasons|no other is left}}.'
    sources: [https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/debug/debug-application/debug-pods.md]
    examples:
      - input: |
          Error: timeout while waiting for state to become 'Running' (last state: 'Pending', timeout: 5m0s)
             * web (Pod): FailedScheduling: 0/3 nodes are available: 3 Insufficient cpu.
        says: [no node has enough CPU free]
    near_misses:
      - |
        Error: Waiting for rollout to finish: 0 of 3 updated replicas are available...

  - id: k8s-volume-in-use
    tier: specific
    owner: configuration
    confidence: likely
    match:
      - text: ['Multi-Attach error for volume']
      - on: wait
        text: ['Multi-Attach error for volume', 'already used by']
    title: the pod's disk is still attached to another node
    cause: >-
      A ReadWriteOnce volume attaches to one node at a time. A rolling update starts the new pod before the old one
      stops, so each waits for the other. After a node fails, the disk is released in about six minutes.
    fix:
      - text: >-
          Use the Recreate strategy with one replica, or a StatefulSet with a claim for each pod. Pods that must share
          files need ReadWriteMany storage, such as Filestore.
    sources:
      - https://github.com/kubernetes/kubernetes/issues/48968
      - https://github.com/fabric8-services/fabric8-wit/issues/1621
    examples:
      - input: |
          Warning  FailedAttachVolume  attachdetach-controller  Multi-Attach error for volume "pvc-1" Volume is already used by pod(s) web-0
    near_misses:
      - |
        Warning  FailedAttachVolume  AttachVolume.Attach failed for volume "pvc-1"

  - id: k8s-eviction-blocked
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['Cannot evict pod as it would violate the pod''s disruption budget']
    title: a PodDisruptionBudget allows no pod to be evicted just now
    cause: >-
      That passes once a replacement is ready. It never does when minAvailable equals the number of replicas, as with
      a single one, or when other replicas are not ready.
    fix:
      - text: Find the budget that allows 0 disruptions, and add a replica or relax it
        command: kubectl get poddisruptionbudgets --all-namespaces
    sources:
      - https://github.com/kubernetes/kubernetes/issues/83307
    examples:
      - input: |
          error: error when evicting pods/"web-0" -n "shop": Cannot evict pod as it would violate the pod's disruption budget.
    near_misses:
      - |
        error: error when evicting pods/"web-0" -n "shop": global timeout reached: 5m0s

  - id: k8s-service-address-unreachable
    tier: specific
    outranks: [k8s-private-endpoint-unreachable, k8s-control-plane-timeout, k8s-api-service-unavailable]
    owner: network
    confidence: likely
    match:
      - text:
          - 'https://\[?(?P<endpoint>(?:10\.\d+|172\.(?:1[6-9]|2\d|3[01])|100\.64|34\.118)\.\d+\.1)\]?:443/(?:apis?|version)\b'
          - 'dial tcp \S+ (?:i/o timeout|connect: no route to host)'
        not: ['failing or missing response from']
    title: a pod cannot reach the API server at its in-cluster address {{endpoint}}
    cause: >-
      That is the kubernetes Service, the first address of the Service range. A NetworkPolicy or firewall blocks the
      pod's egress to the control plane, or kube-proxy or the network plugin is not working on its node.
    fix:
      - text: >-
          Allow the pod's egress to the addresses behind that Service, since policies see those and not the Service's
          own
        command: kubectl get endpointslices --namespace default --selector kubernetes.io/service-name=kubernetes
      - text: If no policy applies, check the network pods on its node
        command: kubectl get pods --namespace kube-system --output wide
    sources:
      - https://github.com/projectcalico/calico/issues/4361
      - https://github.com/kubernetes/kubernetes/issues/58299
    examples:
      - input: |
          Error: Get "https://10.96.0.1:443/api/v1/namespaces/shop": dial tcp 10.96.0.1:443: i/o timeout
        says: ['address 10.96.0.1']
    near_misses:
      - |
        Error: Get "https://172.16.0.2/api/v1/namespaces/shop": dial tcp 172.16.0.2:443: i/o timeout

  - id: k8s-old-pods-remain
    tier: family
    outranks: [k8s-rollout-stalled, k8s-wait-timed-out]
    owner: cluster
    confidence: likely
    ends_wait: true
    match:
      - text: ['old replicas are pending termination']
        not: ['successfully rolled out']
    title: the rollout has made its new pods, but the old ones are still there
    cause: >-
      An old pod goes only once a new one is ready, so most often a new pod is failing. Otherwise an old pod is slow to
      stop, because of its grace period, a preStop hook or a finalizer.
    fix:
      - text: See whether the new pods are ready or the old ones are Terminating, and read the events of the one at fault
        command: kubectl get pods --namespace {{namespace}}
      - text: If they are merely slow, raise the resource's update timeout.
      - *inspect
      - *inspect-or-add
    sources: [https://github.com/hashicorp/terraform-provider-kubernetes/issues/797]
    examples:
      - input: |
          Error: Waiting for rollout to finish: 2 old replicas are pending termination...
    near_misses:
      - |
        Error: Waiting for rollout to finish: 2 replicas wanted; 0 replicas Ready
