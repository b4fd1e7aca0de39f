apiVersion: s3.services.k8s.aws/v1alpha1
kind: Bucket
metadata: {name: invoices, namespace: billing}
status:
  conditions:
    - {type: ACK.ResourceSynced, status: "False", lastTransitionTime: "2026-01-05T10:00:00Z"}
    - {type: ACK.Terminal, status: "True", message: the bucket name is taken, lastTransitionTime: "2026-01-05T10:00:00Z"}
