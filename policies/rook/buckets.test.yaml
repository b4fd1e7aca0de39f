name: bound
want: {status: Healthy}
object:
  apiVersion: objectbucket.io/v1alpha1
  kind: ObjectBucketClaim
  metadata: {name: a, namespace: default}
  status: {phase: Bound}
---
name: failed
want: {status: Degraded}
object:
  apiVersion: objectbucket.io/v1alpha1
  kind: ObjectBucketClaim
  metadata: {name: a, namespace: default}
  status: {phase: Failed}
---
name: a retained bucket
want: {status: Suspended}
object:
  apiVersion: objectbucket.io/v1alpha1
  kind: ObjectBucket
  metadata: {name: a, namespace: default}
  status: {phase: Released}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: objectbucket.io/v1alpha1
  kind: ObjectBucketClaim
  metadata: {name: a, namespace: default}
