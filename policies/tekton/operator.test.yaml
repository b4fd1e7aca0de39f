name: installed
want: {status: Healthy}
object:
  apiVersion: operator.tekton.dev/v1alpha1
  kind: TektonConfig
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: operator.tekton.dev/v1alpha1
  kind: TektonConfig
  metadata: {name: a}
---
name: installing
want: {status: Progressing}
now: "2026-03-01T00:02:00Z"
object:
  apiVersion: operator.tekton.dev/v1alpha1
  kind: TektonConfig
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Error, lastTransitionTime: "2026-03-01T00:00:00Z"}
---
name: not ready for an hour
want: {status: Degraded}
now: "2026-03-01T01:00:00Z"
object:
  apiVersion: operator.tekton.dev/v1alpha1
  kind: TektonConfig
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Error, lastTransitionTime: "2026-03-01T00:00:00Z"}
