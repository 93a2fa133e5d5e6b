# The Google provider's time-outs, when the failure behind them was not seen or no rule knows it.
scope: {provider: google}
rules:
  - id: terraform-timeout-hides-retries
    tier: general
    owner: unknown
    confidence: likely
    match:
      - text: ['timeout while waiting for state to become \W?success']
        generic: true
      - text: ['timeout while waiting for state to become \W?done\W+last state: \W?retrying']
        generic: true
    extract:
      - 'timeout: (?P<limit>\d[\dhms.]*s)'
    title: the time-out hides an API error that the provider kept retrying
    cause: >-
      The provider retries a 429, 500, 502 or 503, and some other errors, in silence. After {{limit|its limit}} it gave
      up and reported only the time-out, so this text cannot say what failed. A longer timeout seldom helps. A network that drops the connection
      to Google looks the same.
    fix:
      - text: Run it again under tfgloss, which shows the hidden error within seconds
        command: tfgloss run -- terraform apply
        when: "!facts.request.watched"
      - text: Or apply with TF_LOG=DEBUG and TF_LOG_PATH=apply.log, and give that file to tfgloss replay.
        when: "!facts.request.watched"
      - text: >-
          tfgloss saw no failed call behind it. Check the network path to the API, and what `tfgloss doctor` says of
          the traffic that cannot be read here.
        when: facts.request.watched
    sources:
      - https://github.com/hashicorp/terraform-provider-google/issues/16680
      - https://github.com/hashicorp/terraform/issues/20029
    examples:
      - input: |
          Error: timeout while waiting for state to become 'success' (timeout: 2m0s)

            with google_container_cluster.shop,
        says: [After 2m0s]
      - input: |
          Error: Error creating Database: timeout while waiting for state to become 'done' (last state: 'retrying', timeout: 20m0s)
    near_misses:
      - |
        Error: timeout while waiting for state to become 'success' (timeout: 1m0s): googleapi: Error 403: Required 'compute.disks.create' permission for 'projects/acme-dev/zones/europe-west4-a/disks/web', forbidden
      - |
        Error: Error waiting for creating GKE cluster: timeout while waiting for state to become 'DONE' (last state: 'RUNNING', timeout: 40m0s)

  - id: google-operation-outlasted-timeout
    tier: family
    owner: configuration
    confidence: likely
    retry_helps: true
    ends_wait: true
    match:
      - text: ['timeout while waiting for state to become \W?done', '(?P<drain>updating GKE (?:node ?pool|cluster)|deleting GKE node ?pool)']
        generic: true
      - text: ['timeout while waiting for state to become \W?done']
        not: ['last state: \W?retrying', 'Service account key'] # a key has no operation: the provider waits to read it
        generic: true
    extract:
      - 'timeout: (?P<limit>\d[\dhms.]*s)'
      - 'Error waiting (?:for|to) (?:\w+ to )?(?P<stem>creat|updat|delet)(?:e|ing)\b'
      - 'Error waiting for (?P<dns_change>Google DNS change)'
    values:
      progress: facts.wait.progress
      step: "vars.?action.orValue('') in ['create', 'update', 'delete'] ? vars.action : vars.stem.lowerAscii() + 'e'"
    title: Terraform stopped waiting, but Google's operation is still running
    cause: >-
      Google accepted the change and had not finished after {{limit|the resource's timeout}}. The operation goes on, and
      may yet succeed.
    fix:
      - text: Let it end, and read its result
        command: gcloud container operations describe {{operation}} --location {{location}} --project {{project}}
        when: "'operation' in vars && vars.?resource_type.orValue('').startsWith('google_container_')"
      - text: Let {{operation|the operation}} end, and read its result.
        when: "!('operation' in vars && vars.?resource_type.orValue('').startsWith('google_container_'))"
      - text: If a create succeeds, keep the resource with terraform untaint, or import it.
        when: "vars.?step.orValue('create') == 'create'"
      - text: Nodes drain slowly while a PodDisruptionBudget allows no disruption. To find one
        command: kubectl get poddisruptionbudgets --all-namespaces
        when: "'drain' in vars"
      - text: If it was only slow, raise {{step|create, update or delete}} in the resource's timeouts block.
        when: >- # these have no such block
          !('dns_change' in vars) &&
          !(vars.?resource_type.orValue('') in ['google_dns_record_set', 'google_logging_project_bucket_config'])
    refine:
      - when: "'progress' in vars"
        cause: >-
          Google accepted the change and had not finished after {{limit|the resource's timeout}}. Its last word was
          "{{progress}}", and it reported no fault. The operation goes on, and may yet succeed.
    sources:
      - https://github.com/hashicorp/terraform-provider-google/issues/3650
      - https://github.com/hashicorp/terraform-provider-google/issues/5229
    examples:
      - input: |
          Error: Error waiting for updating GKE node pool: timeout while waiting for state to become 'DONE' (last state: 'RUNNING', timeout: 30m0s)
        says: [after 30m0s, poddisruptionbudgets]
      - input: |
          Error: Error waiting to create Instance: Error waiting for Creating Instance: timeout while waiting for state to become 'done: true' (last state: 'done: false', timeout: 20m0s)
        says: [raise create in]
      - input: |
          Error: Error waiting for Updating Instance: timeout while waiting for state to become 'done: true' (last state: 'done: false', timeout: 20m0s)

            with google_spanner_instance.main,
        says: ["read its result.\nIf it was only slow, raise update"] # with no step on GKE between the two
      - input: |
          ---[ REQUEST ]---
          GET /sql/v1beta4/projects/acme-dev/operations/op-1 HTTP/1.1
          Host: sqladmin.googleapis.com

          ---[ RESPONSE ]---
          HTTP/2.0 200 OK

          {"kind": "sql#operation", "name": "op-1", "operationType": "UPDATE", "status": "RUNNING", "targetId": "orders"}
          -----------------------------------------------------
          Error: Error waiting for Updating Instance: timeout while waiting for state to become 'DONE' (last state: 'RUNNING', timeout: 30m0s)

            with google_sql_database_instance.orders,
        says: ["end, and read its result.\nIf it was only slow, raise update"]
    near_misses:
      - |
        Error: timeout while waiting for state to become 'Running' (last state: 'Pending', timeout: 5m0s)
      - |
        Error: Error waiting for Creating Service account key: timeout while waiting for state to become 'DONE' (last state: 'PENDING', timeout: 4m0s)

  - id: instance-group-never-stable
    tier: specific
    owner: configuration
    confidence: likely
    ends_wait: true
    match:
      - text: ['timeout while waiting for state to become \W?created', 'last state: \W?(?-i:creating|updating|reaching)']
        generic: true
    extract: ['last state: \W?(?P<outdated>updating|reaching)']
    values:
      progress: facts.wait.progress
      group: vars.name
      zonal: "('resource_type' in vars ? !vars.resource_type.contains('_region_') : 'zone' in vars) ? 'yes' : ''"
    field: wait_for_instances
    title: the instance group's VMs did not become stable
    cause: >-
      wait_for_instances makes Terraform wait until every VM is running. Either they cannot be created (quota, capacity,
      a missing image), or they fail the auto-healing health check and are recreated again and again.
    fix:
      - text: >-
          Set update_policy.type to PROACTIVE, which may restart or replace the VMs. To leave them as they are, set
          wait_for_instances_status to STABLE.
        when: "'outdated' in vars"
        destructive: true
      - text: Read the group's errors
        command: gcloud compute instance-groups managed list-errors {{group}} --region {{region}} --project {{project}}
        when: "!('zonal' in vars)"
      - text: Read the group's errors
        command: gcloud compute instance-groups managed list-errors {{group}} --zone {{zone}} --project {{project}}
        when: "'zonal' in vars"
      - text: >-
          If there are none, allow the health check's probes from 35.191.0.0/16 and 130.211.0.0/22, and raise
          initial_delay_sec.
        when: "!('outdated' in vars)"
    refine:
      - when: "'outdated' in vars"
        title: the instance group is stable, but not all of its VMs are up to date
        cause: >-
          With wait_for_instances_status = "UPDATED", Terraform also waits until every VM has the new template and
          configuration. Under an OPPORTUNISTIC update policy, the group does not update running VMs by itself.
      - when: facts.wait.progress.matches('recreating|verifying')
        cause: >-
          wait_for_instances makes Terraform wait until every VM is running and healthy. The group's last poll shows
          "{{progress}}", so its VMs do start, and probably fail the auto-healing health check.
      - when: facts.wait.progress.startsWith('creating')
        cause: >-
          wait_for_instances makes Terraform wait until every VM is running. The group's last poll still shows
          "{{progress}}", so they probably cannot be created: a quota, no capacity, or a missing image.
    sources:
      - https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/compute/resource_compute_instance_group_manager.go
      - https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_instance_group_manager.html.markdown
      - https://github.com/GoogleCloudPlatform/gcpdiag/blob/main/website/content/en/rules/gce/ERR/2021_001.md
    examples:
      - input: |
          Error: timeout while waiting for state to become 'created' (last state: 'creating', timeout: 15m0s)

            with google_compute_region_instance_group_manager.web,
        says: [list-errors]
      - input: |
          Error: timeout while waiting for state to become 'created' (last state: 'reaching version target', timeout: 15m0s)

            with google_compute_instance_group_manager.web,
        says: [is stable, PROACTIVE]
    near_misses:
      - |
        Error: timeout while waiting for state to become 'success' (timeout: 1m0s)
      - |
        Error: timeout while waiting for state to become 'CREATED' (last state: 'CREATING', timeout: 15m0s)

  - id: google-wait-reports-a-fault
    on: wait
    tier: general
    owner: unknown
    confidence: unknown
    match:
      - when: facts.wait.is_failure && vars.?service.orValue('') != 'kubernetes'
    title: Google reports a fault while Terraform waits
    cause: >-
      Google says this in its answers to the provider's polls, and the provider prints none of it. Its exact
      cause is not known.
    fix:
      - text: Act on the message above. A longer time-out helps only if the fault passes by itself.
    sources: [https://github.com/GoogleCloudPlatform/k8s-config-connector/issues/321]
    examples:
      - input: |
          ---[ RESPONSE ]--------------------------------------
          HTTP/2.0 200 OK

          {"name": "operation-1", "operationType": "CREATE_CLUSTER", "status": "RUNNING", "clusterConditions": [{"code": "SET_BY_OPERATOR", "message": "Held."}]}
          -----------------------------------------------------
    near_misses:
      - |
        ---[ RESPONSE ]--------------------------------------
        HTTP/2.0 200 OK

        {"name": "operation-1", "operationType": "CREATE_CLUSTER", "status": "RUNNING", "detail": "Cluster is being configured"}
        -----------------------------------------------------
