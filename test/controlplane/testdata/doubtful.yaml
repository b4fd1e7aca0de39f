# The API server drops the fields that it does not know, and writes over the alias of serviceAccountName.
apiVersion: apps/v1
kind: Deployment
metadata: {name: sloppy}
spec:
  replicas: 0
  nodeSelector: {disk: ssd}
  selector: {matchLabels: {app: sloppy}}
  template:
    metadata: {labels: {app: sloppy}}
    spec:
      serviceAccountName: web
      serviceAccount: old
      securityContext: {enabled: true, capabilities: {drop: [ALL]}}
      containers:
        - {name: app, image: "example.com/app:running", resources: {cpu: 1}, securityContext: {fsGroup: 1}}
---
apiVersion: example.com/v1
kind: Gadget
metadata: {name: sloppy}
spec: {size: 1, sise: 2, parts: [{name: a, extra: true}]}
---
# Beside one of autoscaling/v2, this is collected in that version, where the target is a list of metrics.
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: absent}
spec: {maxReplicas: 3, targetCPUUtilizationPercentage: 70, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: absent}}
