# Rules whose titles show what the diagnosis gave them.
rules:
  - &rule
    id: test-gremlin
    tier: specific
    owner: google
    confidence: confirmed
    match: [{text: gremlin}]
    title: gremlin in {{project|?}}
    cause: c
    fix: [{text: f}]
  - <<: *rule
    id: test-hiccup
    retry_helps: true
    match: [{text: hiccup}]
    title: hiccup
  - <<: *rule
    id: test-taken
    match: [{text: '(?P<taken>\w+) is squatted'}]
    title: "{{taken}} is squatted"
    fix: [{text: "import {{taken}}"}]
  - <<: *rule
    id: test-timeout
    match: [{text: timeout while waiting}]
    ends_wait: true
    title: bare time-out
  - <<: *rule
    id: test-earlier-read
    match: [{text: poltergeist}]
    values: {manager: last.manager}
    title: "{{manager|nobody}} holds {{k8s_resource}} {{namespace}}/{{name}} at {{api_version}}"
  - <<: *rule
    id: test-denied
    match: [{text: 'bounced (?P<permission>\S+)'}]
    extract: 'bounced \S+ for (?P<principal>\S+)'
    title: "{{principal|?}} bounced; grant: {{recent_grant|none}}; enabled: {{recent_enable|none}}"
  - <<: *rule
    id: test-rewrite
    on: rewrite
    match: [{text: .}]
    title: "{{field}}: {{sent}} became {{stored}}"
  - <<: *rule
    id: test-odd-shape
    field: shape
    match:
      - {on: change, text: '^\+ shape = "odd"'}
      - {on: request, text: /clusters$, when: request.shape == 'odd'}
    title: odd shape
  - <<: *rule
    id: test-worn-shape
    match:
      - {on: change, text: '^\+ shape = "old"', when: "'provider_version' in vars"}
      - {on: change, text: '^\+ shape = "twin"', when: "plan.exists(other, other.contains('twin'))"}
    title: worn shape
  - <<: *rule
    id: test-odd-shape-failed
    field: shape
    match: [{text: the shape is odd}]
    title: odd shape failed
  - <<: *rule
    id: test-warning
    on: warning
    match: [{text: antiquated}]
    title: antiquated {{k8s_resource}}
  - <<: *rule
    id: test-refused
    match: [{text: refused by a troll}]
    title: "{{project|?}} {{name|?}}"
  - <<: *rule
    id: test-vague
    match: [{text: the gate says}]
    title: denied at the gate
  - <<: *rule
    id: test-platform
    scope: {provider: kubernetes, platform: gke}
    match: [{text: a kraken}]
    title: kraken
  - <<: *rule
    id: test-obstacle
    on: wait
    match: [{text: '^Stuck: (?P<why>\w+)'}]
    title: "{{name}} has {{why}}"
  - <<: *rule
    id: test-slow-start
    on: wait
    retry_helps: true
    match: [{text: '^Starting'}]
    title: "{{name}} is starting"
  - <<: *rule
    id: test-stockout
    retry_helps: true
    match: [{text: out of machines}]
    title: no machines for {{name}}
  - <<: *rule
    id: test-no-room
    match: [{text: no room}, {on: wait, text: '^FailedScheduling'}]
    title: no room
