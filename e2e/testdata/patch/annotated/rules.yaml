rules:
  - id: orchard-cost-annotations
    on: change
    tier: specific
    owner: configuration
    confidence: confirmed
    match:
      - text: ['^- metadata\.annotations\["cost\.orchard\.test/']
    title: the plan removes an annotation of the cost controller
    cause: The controller puts it back.
    fix:
      - text: Have the provider ignore them.
        edits:
          - {append: ignore_annotations, to: '^cost\.orchard\.test/', in_provider: true}
