apiVersion: v1
kind: LimitRange
metadata:
  name: range
  namespace: patched
spec:
  limits:
    - type: Pod
      max:
        memory: 1024Mi
