apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.test/login: canary-annotation
    creationTimestamp: "2026-03-09T10:15:01Z"
    name: cart-6d8f7b9c5d-x2x9z
    namespace: shop
  spec:
    containers:
    - env:
      - name: DSN
        value: canary-variable
      image: registry.test/cart:9
      name: main
  status:
    containerStatuses:
    - name: main
      state:
        waiting:
          message: Back-off pulling image "registry.test/cart:9"
          reason: ImagePullBackOff
    phase: Pending
- apiVersion: v1
  data:
    notes: |
      Error: ImagePullBackOff means that canary-advice
  kind: ConfigMap
  metadata:
    name: settings
    uid: 6c1d
- apiVersion: v1
  involvedObject:
    kind: PersistentVolumeClaim
    name: data-db-0
    namespace: shop
  kind: Event
  message: storageclass.storage.k8s.io "fast"
    not found
  metadata:
    name: data-db-0.18f5
  reason: ProvisioningFailed
  type: Warning
kind: List
---
apiVersion: v1
kind: Secret
metadata:
  name: login
  resourceVersion: "7"
stringData:
  dsn: canary-secret
---
apiVersion: example.test/v1
kind: Database
metadata:
  name: orders
status:
  conditions:
  - {type: Ready, status: "False", reason: UpdateFailed, message: the tier is unknown}
