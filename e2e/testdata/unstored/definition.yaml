apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: presses.cider.test
spec:
  group: cider.test
  scope: Namespaced
  names: {kind: Press, plural: presses}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              x-kubernetes-validations:
                - rule: "!self.hydraulic || self.bar > 0"
                  message: a hydraulic press needs pressure
              properties:
                hydraulic: {type: boolean}
                bar: {type: integer, maximum: 300}
