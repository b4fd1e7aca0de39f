# A Deployment with one pod that works and one that crashes. Scripts derive their variants from it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, uid: d1, generation: 1, labels: {team: a}}
spec:
  replicas: 2
  template: {spec: {containers: [{name: app, image: registry.example.com/shop/web:1}]}}
status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-5c6d
  namespace: shop
  uid: r1
  labels: {pod-template-hash: 5c6d}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d1, controller: true}]
spec: {replicas: 2}
status: {replicas: 2, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-5c6d-aaaaa
  generateName: web-5c6d-
  namespace: shop
  labels: {app: web, pod-template-hash: 5c6d}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5c6d, uid: r1, controller: true}]
spec: {nodeName: node-1, containers: [{name: app, image: registry.example.com/shop/web:1}]}
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T12:00:00Z"}]
  containerStatuses: [{name: app, ready: true, state: {running: {}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: web-5c6d-bbbbb
  generateName: web-5c6d-
  namespace: shop
  labels: {app: web, pod-template-hash: 5c6d}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5c6d, uid: r1, controller: true}]
spec: {nodeName: node-2, containers: [{name: app, image: registry.example.com/shop/web:1, env: [{name: DB, value: hunter2}]}]}
status:
  phase: Running
  conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T11:58:00Z"}]
  containerStatuses: [{name: app, ready: false, state: {waiting: {reason: CrashLoopBackOff}}}]
