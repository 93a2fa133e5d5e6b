apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}-app
spec:
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  selector:
    matchLabels: {app: {{ .Release.Name }}}
  template:
    metadata:
      labels: {app: {{ .Release.Name }}}
    spec:
      containers:
        - name: main
          image: registry.test/shop/{{ .Release.Name }}:{{ .Values.tag }}
          env:
            - {name: LICENCE, value: {{ quote .Values.licence }}}
          resources:
            limits: {memory: 96Mi}
          readinessProbe:
            tcpSocket: {port: 8080}
