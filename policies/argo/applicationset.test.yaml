name: generated
want: {status: Healthy}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: ResourcesUpToDate, status: "True"}
      - {type: ErrorOccurred, status: "False"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  metadata: {name: a, namespace: shop}
---
name: a template error
want: {status: Degraded, reason: RenderTemplateParamsError}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: ErrorOccurred, status: "True", reason: RenderTemplateParamsError}
---
name: a progressive sync
want: {status: Progressing}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: ResourcesUpToDate, status: "True"}
      - {type: RolloutProgressing, status: "True"}
---
name: a progressive sync that is not valid
want: {status: Degraded}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: ResourcesUpToDate, status: "True"}
      - {type: InvalidRolloutConfig, status: "True"}
