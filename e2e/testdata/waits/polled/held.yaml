apiVersion: v1
kind: ConfigMap
metadata:
  name: held
  finalizers: [pottery.test/cool-down]
