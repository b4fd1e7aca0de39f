name: a debugging shell has ended badly
want: {status: Degraded, gates: false}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: w1-debug, namespace: shop, annotations: {debug.openshift.io/source-container: container-00}}
  status: {phase: Failed}
