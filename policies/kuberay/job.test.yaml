name: succeeded
want: {status: Healthy}
object:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: a, namespace: default}
  status: {jobDeploymentStatus: Complete, jobStatus: SUCCEEDED}
---
name: complete, but failed
want: {status: Degraded, terminal: true}
object:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: a, namespace: default}
  status: {jobDeploymentStatus: Complete, jobStatus: FAILED}
---
name: retrying
want: {status: Progressing}
object:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: a, namespace: default}
  status: {jobDeploymentStatus: Retrying, jobStatus: FAILED}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: a, namespace: default}
