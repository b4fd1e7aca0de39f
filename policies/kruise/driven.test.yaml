name: its Rollout has paused it
want: {status: Progressing, reason: InRollout}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: a, namespace: app, annotations: {rollouts.kruise.io/in-progressing: '{"rolloutName":"r"}'}}
  spec: {paused: true}
  status: {replicas: 1, availableReplicas: 1}
---
name: its Rollout waits for a person
want: {status: Suspended}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: a, namespace: app, annotations: {rollouts.kruise.io/in-progressing: '{"rolloutName":"r"}'}}
  spec: {paused: true}
  status: {replicas: 1, availableReplicas: 1}
context:
  - apiVersion: rollouts.kruise.io/v1beta1
    kind: Rollout
    metadata: {name: r, namespace: app}
    status:
      phase: Progressing
      message: Rollout is in step(1/3), and you need manually confirm to enter the next step
---
name: a person has paused it
want: {status: Suspended}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: a, namespace: app}
  spec: {paused: true}
  status: {replicas: 1, availableReplicas: 1}
