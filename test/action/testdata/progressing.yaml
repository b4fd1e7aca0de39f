apiVersion: s3.services.k8s.aws/v1alpha1
kind: Bucket
metadata: {name: exports, namespace: shop}
