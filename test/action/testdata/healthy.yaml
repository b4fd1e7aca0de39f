apiVersion: s3.services.k8s.aws/v1alpha1
kind: Bucket
metadata: {name: receipts, namespace: shop}
status:
  conditions:
    - {type: ACK.ResourceSynced, status: "True", lastTransitionTime: "2026-01-05T10:00:00Z"}
