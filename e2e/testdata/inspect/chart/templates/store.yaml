apiVersion: v1
kind: Secret
metadata: {name: store}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: store}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: store}
spec:
  selector:
    matchLabels: {app: store}
  template:
    metadata:
      labels: {app: store}
    spec:
      containers:
        - name: main
          image: "registry.test/{{ .Release.Namespace }}/store:{{ .Values.tag }}"
          envFrom: [{secretRef: {name: store}}, {configMapRef: {name: store}}]
