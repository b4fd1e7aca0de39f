apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        # The test's kubelet takes the tag for what becomes of the pod.
        - name: web
          image: example.com/app:{{ .Values.tag }}
