{{- if .Values.hookTag }}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Release.Name }}-schema
  labels:
    app.kubernetes.io/managed-by: {{ .Release.Service }}
    app.kubernetes.io/instance: {{ .Release.Name }}
  annotations:
    helm.sh/hook: pre-install
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: schema
          image: registry.test/shop/schema:{{ .Values.hookTag }}
{{- end }}
