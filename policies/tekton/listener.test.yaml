name: ready
want: {status: Healthy}
object:
  apiVersion: triggers.tekton.dev/v1beta1
  kind: EventListener
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: triggers.tekton.dev/v1beta1
  kind: EventListener
  metadata: {name: a, namespace: shop}
---
name: starting
want: {status: Progressing}
object:
  apiVersion: triggers.tekton.dev/v1beta1
  kind: EventListener
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False"}
      - {type: Service, status: "False"}
      - {type: Available, status: "False", reason: MinimumReplicasUnavailable}
---
name: its deployment timed out
want: {status: Degraded}
object:
  apiVersion: triggers.tekton.dev/v1beta1
  kind: EventListener
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False"}
      - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: timed out}
