name: its pod cannot have the port
want: {status: Degraded, rootCauses: [Pod/svclb-x]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Service
  metadata: {name: mq, namespace: shop}
  spec: {type: LoadBalancer}
  status: {loadBalancer: {}}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: svclb-x
      namespace: kube-system
      labels: {svccontroller.k3s.cattle.io/svcname: mq, svccontroller.k3s.cattle.io/svcnamespace: shop}
    status:
      phase: Pending
      conditions:
        - type: PodScheduled
          status: "False"
          reason: Unschedulable
          message: no free ports
          lastTransitionTime: "2026-05-01T11:00:00Z"
---
name: the pod is that of a namesake
want: {status: Progressing, rootCauses: []}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Service
  metadata: {name: mq, namespace: shop}
  spec: {type: LoadBalancer}
  status: {loadBalancer: {}}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: svclb-x
      namespace: kube-system
      labels: {svccontroller.k3s.cattle.io/svcname: mq, svccontroller.k3s.cattle.io/svcnamespace: test}
    status:
      phase: Pending
      conditions:
        - type: PodScheduled
          status: "False"
          reason: Unschedulable
          message: no free ports
          lastTransitionTime: "2026-05-01T11:00:00Z"
