name: its job has completed
want: {status: Healthy}
object:
  apiVersion: helm.cattle.io/v1
  kind: HelmChart
  metadata: {name: a, namespace: shop}
  status:
    jobName: helm-install-a
    conditions:
      - {type: JobCreated, status: "True"}
      - {type: Failed, status: "False"}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: helm-install-a, namespace: shop}
    status:
      conditions:
        - {type: Complete, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: helm.cattle.io/v1
  kind: HelmChart
  metadata: {name: a, namespace: shop}
---
name: its job is running
want: {status: Progressing, reason: Installing}
object:
  apiVersion: helm.cattle.io/v1
  kind: HelmChart
  metadata: {name: a, namespace: shop}
  status:
    jobName: helm-install-a
    conditions:
      - {type: JobCreated, status: "True"}
      - {type: Failed, status: "False"}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: helm-install-a, namespace: shop}
    status: {active: 1}
---
name: its job has failed
want: {status: Degraded, rootCauses: [Job/helm-install-a]}
object:
  apiVersion: helm.cattle.io/v1
  kind: HelmChart
  metadata: {name: a, namespace: shop}
  status:
    jobName: helm-install-a
    conditions:
      - {type: JobCreated, status: "True"}
      - {type: Failed, status: "False"}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: helm-install-a, namespace: shop}
    status:
      conditions:
        - {type: Failed, status: "True", reason: BackoffLimitExceeded}
---
name: its job is not in the dump
want: {status: Unchecked, reason: JobNotInDump}
object:
  apiVersion: helm.cattle.io/v1
  kind: HelmChart
  metadata: {name: a, namespace: shop}
  status:
    jobName: helm-install-a
    conditions:
      - {type: JobCreated, status: "True"}
      - {type: Failed, status: "False"}
---
name: no job could be made
want: {status: Degraded}
object:
  apiVersion: helm.cattle.io/v1
  kind: HelmChart
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: JobCreated, status: "False"}
      - {type: Failed, status: "True", reason: Job create failed}
---
name: unmanaged
want: {status: Unchecked, reason: Unmanaged}
object:
  apiVersion: helm.cattle.io/v1
  kind: HelmChart
  metadata: {name: a, namespace: shop, annotations: {helmcharts.helm.cattle.io/unmanaged: ""}}
