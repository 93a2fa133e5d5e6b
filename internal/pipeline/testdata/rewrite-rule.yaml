rules:
  - id: orchard-rewrite
    on: rewrite
    tier: general
    owner: configuration
    confidence: likely
    match: [{text: '.'}]
    title: the server stored {{field}} differently from what was sent
    cause: It was sent {{sent}}, and keeps {{stored}}.
    fix: [{text: 'Write {{stored}}.'}]
