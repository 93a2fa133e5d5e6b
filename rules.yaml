# yaml-language-server: $schema=rules.schema.json
# The entry to the built-in rules. docs/writing-rules.md describes the format.
include: rules.d/*.yaml

# The floor: advice for a Google error of which only the code or HTTP status is known.
scope: {provider: google}
rules:
  - id: google-invalid-argument
    tier: general
    owner: configuration
    confidence: unknown
    match:
      - code: [INVALID_ARGUMENT, OUT_OF_RANGE]
      - status: [400]
        not: ['failedPrecondition|Precondition check failed']
        format: [google, operation, grpc, xml, html, http, oauth]
        when: "!('code' in vars) && vars.?service.orValue('') != 'kubernetes'"
    extract:
      - '(?P<reading>Error (?:when )?reading)'
    values:
      # The sentence in which Google says what to do, unless it was cut inside a quoted value.
      remedy: &remedy >-
        vars.message.replace(', please ', '. Please ').split('. ').filter(s, size(s) < 200 && !s.contains('://') &&
        s.matches('^(Please (use|specify|set|create|remove|choose|select|add|move)|Use|Consider|Try (using|setting)|(To|If you) [^,]+,? (use|set|remove)) ') &&
        !s.matches('(?i)again|retry') && size(s.split('"')) % 2 == 1 && size(s.split("'")) % 2 == 1)[0].trim()
    title: '{{service|the API}} rejected something in the request'
    cause: >-
      The exact cause is not known. A value is malformed, out of range, or not allowed with another, so the same request
      is likely to fail again.
    fix:
      - text: 'Google gives a way out, in the API''s names for the arguments: {{remedy}}'
        when: has(vars.remedy)
      - text: Look at {{field}}, which the API names.
        when: "'field' in vars"
      - text: 'The request left these fields empty, so check them first: {{suspect_fields}}.'
        when: "'suspect_fields' in vars"
      - text: >-
          Look for values that are not allowed together, and for names of things that do not exist. To narrow it down,
          give a debug log or a bundle of a run that worked to --baseline, or leave out optional blocks one at a time.
        when: facts.request.examined
      - text: >-
          If this was a read or a delete, it sent little but the object's name. Check each part of that: many take the id or
          number that Google assigned, and not a display name.
        when: has(vars.reading) && facts.request.opaque && !facts.request.examined
      - text: >-
          Run it again under `tfgloss run`, or replay a TF_LOG=DEBUG log of it. With the request in hand, tfgloss can
          look for the field.
        when: "!facts.request.held && !facts.request.unpaired && !facts.request.watched"
      - text: >-
          The log does not show which of several parallel requests this answers. Apply with -parallelism=1, and tfgloss
          can look for the field.
        when: facts.request.unpaired
      - text: Look for empty strings, a mistyped location, and short names where a full resource name is needed.
        when: "!facts.request.examined"
    sources:
      - https://pkg.go.dev/google.golang.org/genproto/googleapis/rpc/code
    examples:
      - input: |
          {"error": {"code": 400, "message": "The request failed.", "status": "INVALID_ARGUMENT"}}
        says: ['TF_LOG=DEBUG']
      - input: |
          Error: Error creating Widget: googleapi: Error 400: The request failed.
      - input: |
          Error: Error creating Widget: googleapi: Error 400: That pair is taken. Please choose the region EUR4.
        says: ['Please choose the region EUR4']
        confidence: unknown
      - input: |
          Error: Error reading Widget: googleapi: Error 400: Request contains an invalid argument.
        says: ['not a display name']
    near_misses:
      - |
        {"error": {"code": 400, "message": "The request failed.", "status": "FAILED_PRECONDITION"}}

  - id: google-failed-precondition
    tier: general
    owner: unknown
    confidence: unknown
    match:
      - code: [FAILED_PRECONDITION]
      - status: [412]
        format: [google, operation, grpc, xml, html, http, oauth]
        when: "!('code' in vars) && vars.?service.orValue('') != 'kubernetes'"
      - status: [400]
        text: ['failedPrecondition|Precondition check failed']
        format: [google, operation, grpc, xml, html, http, oauth]
        when: "!('code' in vars) && vars.?service.orValue('') != 'kubernetes'"
    values:
      remedy: *remedy
    title: something is not in the state that this call needs
    cause: >-
      The exact cause is not known. The request is well formed, but a dependency is missing or not ready, the resource is
      in use or has changed, or a policy forbids it.
    fix:
      - text: 'Google gives a way out, in the API''s names for the arguments: {{remedy}}'
        when: has(vars.remedy)
      - text: >-
          Read the violations in the error's details. The provider often drops them, while a TF_LOG=DEBUG log or the
          same step in gcloud shows them.
        when: "!facts.request.held"
      - text: Check the state of the resource, and of those that it refers to.
        when: facts.request.held
      - text: >-
          If the project, the API or something that this refers to is new, wait a few minutes and apply again. Otherwise look
          in the product's guide for a step that must be done once first.
        when: facts.request.opaque && !(vars.?action.orValue('') in ['update', 'delete'])
    sources:
      - https://pkg.go.dev/google.golang.org/genproto/googleapis/rpc/code
    examples:
      - input: |
          {"error": {"code": 400, "message": "The request failed.", "status": "FAILED_PRECONDITION"}}
        says: ['violations']
      - input: |
          Error: Error creating Widget: googleapi: Error 400: Precondition check failed.
        says: ['done once first']
    near_misses:
      - |
        {"error": {"code": 400, "message": "The request failed.", "status": "INVALID_ARGUMENT"}}

  - id: google-unauthenticated
    tier: general
    owner: credentials
    confidence: unknown
    match:
      - code: [UNAUTHENTICATED]
      - status: [401]
        format: [google, operation, grpc, xml, html, http, oauth]
        when: "!('code' in vars) && vars.?service.orValue('') != 'kubernetes'"
    title: Google did not accept the credentials
    cause: The caller was not identified, so roles play no part.
    fix:
      - text: >-
          Check which of GOOGLE_OAUTH_ACCESS_TOKEN, GOOGLE_CREDENTIALS and GOOGLE_APPLICATION_CREDENTIALS is set, or
          sign in again
        command: gcloud auth application-default login
    sources:
      - https://pkg.go.dev/google.golang.org/genproto/googleapis/rpc/code
    examples:
      - input: |
          {"error": {"code": 401, "message": "The request failed.", "status": "UNAUTHENTICATED"}}
        says: ['application-default login']
    near_misses:
      - |
        {"error": {"code": 403, "message": "The request failed.", "status": "PERMISSION_DENIED"}}

  - id: google-permission-denied
    tier: general
    owner: permissions
    confidence: unknown
    match:
      - code: [PERMISSION_DENIED]
      - code: [PERMISSION_DENIED]
        text: ['User not authorized to perform this action\.'] # Pub/Sub, whose gRPC errors show no other sign of Google
      - status: [403]
        format: [google, operation, grpc, xml, html, http, oauth]
        when: "!('code' in vars) && vars.?service.orValue('') != 'kubernetes'"
    title: the call was denied, and the error names no permission
    cause: >-
      {{principal|The caller}} may lack a role, or a service agent acting for it may. Many APIs also answer this way for
      a resource or project that does not exist.
    fix:
      - text: >-
          Check the names and the identity that Terraform uses. The audit log usually names the principal and the
          permission
        command: gcloud logging read protoPayload.status.code=7 --project {{project}} --freshness 1d --limit 5
    sources:
      - https://pkg.go.dev/google.golang.org/genproto/googleapis/rpc/code
    examples:
      - input: |
          {"error": {"code": 403, "message": "The request failed.", "status": "PERMISSION_DENIED"}}
        says: ['protoPayload.status.code=7']
      - input: |
          Error: Error creating Widget: googleapi: Error 403: The request failed.
    near_misses:
      - |
        {"error": {"code": 401, "message": "The request failed.", "status": "UNAUTHENTICATED"}}

  - id: google-not-found
    tier: general
    owner: configuration
    confidence: unknown
    match:
      - code: [NOT_FOUND]
      - code: [NOT_FOUND]
        text: ['Resource not found \(resource=']
      - status: [404, 410]
        format: [google, operation, grpc, xml, html, http, oauth]
        when: "!('code' in vars) && vars.?service.orValue('') != 'kubernetes'"
    extract:
      - '(?P<no_route>got HTTP response code 404(?:$| with body: Not Found| with google_))'
    title: something that the call names does not exist
    cause: It may be the resource, its parent, or one that it refers to. The exact cause is not known.
    fix:
      - text: >-
          This is not an API's usual answer, so the URL itself may be broken. Look for an argument that is empty, or that
          holds a whole path where a short name belongs, or the reverse.
        when: has(vars.no_route)
      - text: >-
          Check the name, project and location. If the same configuration creates it, refer to that resource's attribute
          so that Terraform orders them.
    sources:
      - https://pkg.go.dev/google.golang.org/genproto/googleapis/rpc/code
    examples:
      - input: |
          {"error": {"code": 404, "message": "The request failed.", "status": "NOT_FOUND"}}
        says: ['project and location']
      - input: |
          Error: Error loading Widget: googleapi: got HTTP response code 404 with body: Not Found
        says: ['URL itself']
    near_misses:
      - |
        {"error": {"code": 409, "message": "The request failed.", "status": "ALREADY_EXISTS"}}

  - id: google-already-exists
    tier: general
    owner: configuration
    confidence: unknown
    match:
      - code: [ALREADY_EXISTS]
      - code: [ALREADY_EXISTS]
        text: ['Resource already exists in the project \(resource=']
      - status: [409]
        not: ['aborted']
        format: [google, operation, grpc, xml, html, http, oauth]
        when: "!('code' in vars) && vars.?service.orValue('') != 'kubernetes'"
    extract: ['(?P<not_create>\bError (?:waiting for )?(?:updating|deleting|reading|when reading))']
    title: the call conflicts with something that exists
    cause: >-
      The name may be taken by a resource outside this state or by one that was recently deleted, or another change may
      be under way.
    fix:
      - text: >-
          If the resource is yours, bring it in with `terraform import`. Otherwise choose another name, or wait for the
          other change.
        when: >-
          !has(vars.not_create) && !facts.names.has_namesake && !vars.?address.orValue('').matches('(^|[.])data[.]') &&
          (facts.names.is_new || !has(vars.action))
      - text: >-
          See what the message says is in the way, and wait if that is another change. If two resources, or a resource and
          its replacement, have the same name, choose a new one.
        when: >-
          has(vars.not_create) || facts.names.has_namesake || vars.?address.orValue('').matches('(^|[.])data[.]') ||
          !facts.names.is_new && has(vars.action)
    sources:
      - https://pkg.go.dev/google.golang.org/genproto/googleapis/rpc/code
    examples:
      - input: |
          {"error": {"code": 409, "message": "The request failed.", "status": "ALREADY_EXISTS"}}
        says: ['terraform import']
      - input: |
          Error: Error deleting Widget: googleapi: Error 409: The request failed.
        says: [in the way]
    near_misses:
      - |
        {"error": {"code": 409, "message": "The request failed.", "status": "ABORTED"}}

  - id: google-aborted
    tier: general
    owner: unknown
    confidence: unknown
    retry_helps: true
    match:
      - code: [ABORTED]
      - status: [409]
        text: ['aborted']
        generic: true
        format: [google, operation, grpc, xml, html, http, oauth]
        when: "!('code' in vars) && vars.?service.orValue('') != 'kubernetes'"
    title: the call was aborted, usually by a concurrent change
    cause: The exact cause is not known. Something else may have changed or locked the resource at the same time.
    fix:
      - text: Apply again. If it recurs, order the resources with depends_on or lower -parallelism.
    sources:
      - https://pkg.go.dev/google.golang.org/genproto/googleapis/rpc/code
    examples:
      - input: |
          {"error": {"code": 409, "message": "The request failed.", "status": "ABORTED"}}
        says: ['depends_on']
    near_misses:
      - |
        {"error": {"code": 409, "message": "The request failed.", "status": "ALREADY_EXISTS"}}

  - id: google-resource-exhausted
    tier: general
    owner: quota
    confidence: unknown
    retry_helps: true
    match:
      - code: [RESOURCE_EXHAUSTED]
      - status: [429]
        format: [google, operation, grpc, xml, html, http, oauth]
        when: "!('code' in vars) && vars.?service.orValue('') != 'kubernetes'"
    title: a quota, a rate limit or Google's capacity ran out
    cause: >-
      A rate limit usually clears within minutes, a quota may not, and capacity varies by zone.
    fix:
      - text: >-
          Wait and apply again with a lower -parallelism. If it lasts, look at
          https://console.cloud.google.com/iam-admin/quotas. Another zone may have room, but moving a resource that
          exists can replace it, with its data.
    sources:
      - https://pkg.go.dev/google.golang.org/genproto/googleapis/rpc/code
    examples:
      - input: |
          {"error": {"code": 429, "message": "The request failed.", "status": "RESOURCE_EXHAUSTED"}}
        says: ['-parallelism']
    near_misses:
      - |
        {"error": {"code": 503, "message": "The request failed.", "status": "UNAVAILABLE"}}

  - id: google-cancelled
    tier: general
    owner: unknown
    confidence: unknown
    retry_helps: true
    match:
      - code: [CANCELLED]
      - status: [499]
        format: [google, operation, grpc, xml, html, http, oauth]
        when: "!('code' in vars) && vars.?service.orValue('') != 'kubernetes'"
    title: the call was cancelled before it finished
    cause: The client gave up, or someone cancelled the operation. Part of the work may have been done.
    fix:
      - text: Plan again to see what exists. If nobody interrupted the run, look for a time-out in CI or in a proxy.
    sources:
      - https://pkg.go.dev/google.golang.org/genproto/googleapis/rpc/code
    examples:
      - input: |
          {"error": {"code": 499, "message": "The request failed.", "status": "CANCELLED"}}
        says: ['Plan again']
    near_misses:
      - |
        {"error": {"code": 504, "message": "The request failed.", "status": "DEADLINE_EXCEEDED"}}

  - id: google-deadline-exceeded
    tier: general
    owner: google
    confidence: unknown
    retry_helps: true
    match:
      - code: [DEADLINE_EXCEEDED]
      - status: [408, 504]
        format: [google, operation, grpc, xml, html, http, oauth]
        when: "!('code' in vars) && vars.?service.orValue('') != 'kubernetes'"
    extract:
      - '(?P<ended>Error code 4, message:)'
      - '(?P<not_create>\bError (?:waiting for )?(?:updating|deleting|reading|when reading))'
    values:
      gist: facts.refusal.gist
    title: the call timed out on Google's side
    cause: >-
      The work may still finish, and a longer Terraform time-out does not change Google's own.
    fix:
      - text: Check the resource and its logs before you apply again.
      - text: If it was being created, and now exists but is not in the state, import it.
        when: >-
          !has(vars.not_create) && !vars.?address.orValue('').matches('(^|[.])data[.]') &&
          vars.?action.orValue('create') in ['create', 'replace']
    refine:
      - when: vars.message.contains('context deadline exceeded')
        title: the call ran out of time
        cause: The deadline may be the client's own, or one inside Google. The work may still finish.
      - when: "'ended' in vars"
        confidence: likely
        title: the operation ran into a deadline of Google's own
        cause: >-
          The service gave up, and not Terraform, so a longer timeouts block does not help. It says:
          {{gist|the deadline passed}}. If that happens each time, what it starts may be unable to reach the network or
          an API.
    sources:
      - https://pkg.go.dev/google.golang.org/genproto/googleapis/rpc/code
    examples:
      - input: |
          {"error": {"code": 504, "message": "The request failed.", "status": "DEADLINE_EXCEEDED"}}
        says: ['import']
      - input: |
          Error: Error waiting for Creating Widget: Error code 4, message: The workers did not report in time.
        says: [timeouts block does not help]
        confidence: likely
    near_misses:
      - |
        {"error": {"code": 499, "message": "The request failed.", "status": "CANCELLED"}}

  - id: google-unimplemented
    tier: general
    owner: configuration
    confidence: unknown
    match:
      - code: [UNIMPLEMENTED]
      - status: [405, 501]
        format: [google, operation, grpc, xml, html, http, oauth]
        when: "!('code' in vars) && vars.?service.orValue('') != 'kubernetes'"
    title: '{{service|the API}} does not offer this method here'
    cause: The feature may be missing from this API version or location, or the URL may be wrong.
    fix:
      - text: >-
          Check the location and any custom endpoint, upgrade the provider, and see whether the feature needs
          google-beta.
    sources:
      - https://pkg.go.dev/google.golang.org/genproto/googleapis/rpc/code
    examples:
      - input: |
          {"error": {"code": 501, "message": "The request failed.", "status": "UNIMPLEMENTED"}}
        says: ['google-beta']
    near_misses:
      - |
        {"error": {"code": 500, "message": "The request failed.", "status": "INTERNAL"}}

  - id: google-unavailable
    tier: general
    owner: google
    confidence: unknown
    retry_helps: true
    match:
      - code: [UNAVAILABLE]
      - status: [502, 503]
        format: [google, operation, grpc, xml, html, http, oauth]
        when: "!('code' in vars) && vars.?service.orValue('') != 'kubernetes'"
    title: '{{service|the service}} was not available'
    cause: This usually passes. It can also come from a proxy on the way.
    fix:
      - text: Apply again in a few minutes. If it lasts, check https://status.cloud.google.com and your proxy.
    sources:
      - https://pkg.go.dev/google.golang.org/genproto/googleapis/rpc/code
    examples:
      - input: |
          {"error": {"code": 503, "message": "The request failed.", "status": "UNAVAILABLE"}}
        says: ['status.cloud.google.com']
    near_misses:
      - |
        {"error": {"code": 500, "message": "The request failed.", "status": "INTERNAL"}}

  - id: google-internal-error
    tier: general
    owner: unknown
    confidence: unknown
    retry_helps: true
    match:
      - code: [INTERNAL, UNKNOWN, DATA_LOSS]
      - text: ['operation received error: error code \W{1,2}13\b']
      - status: [500]
        format: [google, operation, grpc, xml, html, http, oauth]
        when: "!('code' in vars) && vars.?service.orValue('') != 'kubernetes'"
      - text: ['Internal error\. Please try again or contact Google Support'] # an operation of Compute Engine, printed without its code
    title: '{{service|Google}} failed with an internal error, and gives no known cause'
    cause: >-
      The cause is not known. If it fails the same way each time, it is often a request that the service did not
      validate, and not an outage.
    fix:
      - text: Read the hidden detail, which Terraform does not print. It is shown with this finding.
        when: "'detail' in vars"
      - text: 'The request left these fields empty, so check them first: {{suspect_fields}}.'
        when: "'suspect_fields' in vars"
      - text: >-
          Run once more under `tfgloss run`, or with TF_LOG=DEBUG. The response can hold a detail that Terraform drops.
        when: "!('detail' in vars) && !facts.request.held && !facts.request.watched"
      - text: Look for the step that failed underneath
        command: gcloud logging read 'severity>=ERROR' --project {{project}} --freshness 1d --limit 20
      - text: >-
          Check https://status.cloud.google.com. If it lasts, give Google support the project, the UTC time and
          {{operation|any operation or request id shown here}}.
    sources:
      - https://pkg.go.dev/google.golang.org/genproto/googleapis/rpc/code
    examples:
      - input: |
          {"error": {"code": 500, "message": "The request failed.", "status": "INTERNAL"}}
        says: ['Google support']
      - input: |
          Error: Error waiting for Creating Widget: Error code 13, message: The shelf gave way.
        confidence: unknown
    near_misses:
      - |
        {"error": {"code": 503, "message": "The request failed.", "status": "UNAVAILABLE"}}

  - id: google-internal-error-alone
    tier: general
    outranks: [google-passing-fault]
    owner: google
    confidence: likely
    retry_helps: true
    match:
      # Only as Terraform's own error, and without a request in which to look for suspects.
      - text: ['\b(?:internal|backend error|unknown error)\b']
        code: [INTERNAL, UNKNOWN]
        when: &alone >-
          facts.request.opaque && !facts.request.held && !facts.request.unpaired && ('printed' in vars || 'address' in vars)
      - text: ['googleapi: Error 500']
        when: *alone
      - text: ['Internal error\. Please try again or contact Google Support']
        when: *alone
      # Only Compute Engine says this, so it needs no frame.
      - text: ['Internal error\. Please try again or contact Google Support\. \(Code: ']
        when: "(facts.request.opaque || !('message' in vars)) && !facts.request.held && !facts.request.unpaired"
      - text: ['operation received error: error code \W{1,2}13\W+message: an internal error has occurred\W+details']
        when: "!facts.request.held && !facts.request.unpaired"
    extract:
      - '(?P<printed>\bError (?:waiting|creating|updating|deleting|applying|setting|when reading))'
    key: [resource_type]
    title: the call failed inside Google, which names no fault of the configuration
    cause: >-
      Such a fault often passes. If it comes back each time, the service may be failing on something that it did not
      check first: a setting, a network or key that the resource refers to, or a role that its service agent lacks.
    fix:
      - text: Wait a few minutes and apply again.
      - text: >-
          If it comes back, run it under `tfgloss run`, or replay a TF_LOG=DEBUG log. With the request in hand, tfgloss
          can look for the field, and for a detail that Terraform drops.
        when: "!facts.request.watched"
      - text: Look for a step that failed or was denied underneath
        command: gcloud logging read 'severity>=ERROR' --project {{project}} --freshness 1d --limit 20
      - text: >-
          Check https://status.cloud.google.com. If it lasts, give Google support the project, the UTC time and
          {{operation|any operation or request id in the error}}.
    sources:
      - https://github.com/hashicorp/terraform-provider-google/issues/17395
      - https://github.com/hashicorp/terraform-provider-google/issues/11228
      - https://github.com/googleapis/google-api-go-client/issues/2749
    examples:
      - input: |
          Error: Error waiting for Creating Widget: Error code 13, message: An internal error has occurred.
        says: [apply again, service agent, Google support]
      - input: |
          Error: Error waiting for Creating Router: Internal error. Please try again or contact Google Support. (Code: '-4711')
      - input: |
          Error: googleapi: Error 500: Internal error encountered., backendError

            with google_pubsub_topic.orders,
      - input: |
          Error: Error deleting Trigger: operation received error: error code "13", message: An internal error has occurred, details: []
      - input: |
          "errors": [{"code": "INTERNAL_ERROR", "message": "Internal error. Please try again or contact Google Support. (Code: '4711')"}]
      - input: |
          === RUN   TestAccWidget_basic
              widget_test.go:20: Step 1/2 error: Error running apply: exit status 1
                  Error: Error waiting for Creating Widget: Error code 13, message: an internal error has occurred
                    with google_acme_widget.main,
          --- FAIL: TestAccWidget_basic (61.20s)
          FAIL
    near_misses:
      - |
        Error: Error waiting for Creating Widget: Error code 13, message: An internal error occurred: the shelf gave way.
      - |
        ---[ REQUEST ]---
        PUT /v1/projects/acme-dev/topics/a HTTP/1.1
        Host: pubsub.googleapis.com

        {"labels": {"team": "shop"}}
        ---[ RESPONSE ]---
        HTTP/2.0 500 Internal Server Error

        {"error": {"code": 500, "message": "Internal error encountered.", "status": "INTERNAL"}}
        -----------------------------------------------------
        Error: Error creating Topic: googleapi: Error 500: Internal error encountered.
