name: it is starting
want: {status: Progressing, gates: false}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: extra-x
    namespace: olm
    creationTimestamp: "2026-05-01T11:59:00Z"
    labels: {catalogsource.operators.coreos.com/update: extra}
  status: {phase: Pending}
---
name: it has failed
want: {status: Degraded, gates: true}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: extra-x
    namespace: olm
    creationTimestamp: "2026-05-01T11:59:00Z"
    labels: {catalogsource.operators.coreos.com/update: extra}
  status: {phase: Failed}
---
name: it has become the pod that serves
want: {status: Progressing, gates: true}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: extra-x
    namespace: olm
    creationTimestamp: "2026-05-01T11:59:00Z"
    labels: {catalogsource.operators.coreos.com/update: ""}
  status: {phase: Pending}
