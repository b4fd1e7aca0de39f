name: no scheduler has looked at it, and none is in the dump
want: {status: Progressing, message: default-scheduler has not looked at it, rootCauses: [Node/n1]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}]}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {node-role.kubernetes.io/control-plane: ''}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
---
name: it was scheduled between the listing of pods and that of Events
want: {status: Progressing, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}]}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {node-role.kubernetes.io/control-plane: ''}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Event
    metadata: {name: scheduled, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Normal
    reason: Scheduled
    message: Successfully assigned app/web-1 to n2
    lastTimestamp: '2026-03-02T11:59:01Z'
---
name: the scheduler is working through older pods
want: {status: Progressing, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}]}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {node-role.kubernetes.io/control-plane: ''}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-0, namespace: app, creationTimestamp: '2026-03-02T11:58:58Z'}
    spec: {containers: [{name: web}], nodeName: n2}
    status:
      phase: Pending
      conditions: [{type: PodScheduled, status: "True", lastTransitionTime: '2026-03-02T11:59:58Z'}]
---
name: a new pod blames nobody
want: {status: Progressing, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:57Z'}
  spec: {containers: [{name: web}]}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {node-role.kubernetes.io/control-plane: ''}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
---
name: it asks for another scheduler
want: {status: Progressing, message: batch has not looked at it, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}], schedulerName: batch}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {node-role.kubernetes.io/control-plane: ''}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
---
name: the scheduler's pod crashes
want: {status: Progressing, rootCauses: [Pod/scheduler]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}]}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {node-role.kubernetes.io/control-plane: ''}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: scheduler
      namespace: kube-system
      creationTimestamp: '2026-03-02T11:55:00Z'
      labels: {component: kube-scheduler}
    spec: {containers: [{name: web}]}
    status:
      phase: Running
      conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
      containerStatuses:
        - name: web
          ready: false
          restartCount: 3
          state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
          lastState:
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
---
name: the network plugin's pod on its node crashes
want: {status: Degraded, rootCauses: [Pod/agent]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]
  spec: {nodeName: n1}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e23, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: FailedCreatePodSandBox
    message: 'failed to setup network for sandbox "1a2b3c4d5e": plugin type="ipam" failed (add): no address is free'
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
  - apiVersion: v1
    kind: Pod
    metadata:
      name: agent
      namespace: app
      creationTimestamp: '2026-03-02T11:55:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]
    spec:
      containers: [{name: web}]
      nodeName: n1
      hostNetwork: true
      volumes: [{name: v, hostPath: {path: /etc/cni/net.d}}]
    status:
      phase: Running
      conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
      containerStatuses:
        - name: web
          ready: false
          restartCount: 3
          state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
          lastState:
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
---
name: the crashing agent is no network plugin
want: {status: Progressing, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]
  spec: {nodeName: n1}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e24, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: FailedCreatePodSandBox
    message: 'failed to setup network for sandbox "1a2b3c4d5e": plugin type="ipam" failed (add): no address is free'
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
  - apiVersion: v1
    kind: Pod
    metadata:
      name: agent
      namespace: app
      creationTimestamp: '2026-03-02T11:55:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]
    spec:
      containers: [{name: web}]
      nodeName: n1
      hostNetwork: true
      volumes: [{name: v, hostPath: {path: /var/log}}]
    status:
      phase: Running
      conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
      containerStatuses:
        - name: web
          ready: false
          restartCount: 3
          state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
          lastState:
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
---
name: the plugin's pod crashes on another node
want: {status: Progressing, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]
  spec: {nodeName: n1}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e25, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: FailedCreatePodSandBox
    message: 'failed to setup network for sandbox "1a2b3c4d5e": plugin type="ipam" failed (add): no address is free'
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
  - apiVersion: v1
    kind: Pod
    metadata:
      name: agent
      namespace: app
      creationTimestamp: '2026-03-02T11:55:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]
    spec:
      containers: [{name: web}]
      nodeName: n2
      hostNetwork: true
      volumes: [{name: v, hostPath: {path: /etc/cni/net.d}}]
    status:
      phase: Running
      conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
      containerStatuses:
        - name: web
          ready: false
          restartCount: 3
          state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
          lastState:
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
---
name: unrelated workloads get no sandbox on this node alone
want: {status: Progressing, rootCauses: [Node/n1]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]
  spec: {nodeName: n1}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Event
    metadata: {name: e27, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: FailedCreatePodSandBox
    message: 'failed to setup network for sandbox "1a2b3c4d5e": plugin type="ipam" failed (add): no address is free'
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
  - apiVersion: v1
    kind: Pod
    metadata:
      name: mail-1
      namespace: app
      creationTimestamp: '2026-03-02T11:58:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: mail, controller: true}]
    spec: {nodeName: n1}
    status: {phase: Pending}
  - apiVersion: v1
    kind: Event
    metadata: {name: e26, namespace: app}
    involvedObject: {kind: Pod, name: mail-1, namespace: app}
    type: Warning
    reason: FailedCreatePodSandBox
    message: 'failed to setup network for sandbox "9f8e7d6c5b": plugin type="ipam" failed (add): no address is free'
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: they get none on another node either
want: {status: Progressing, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]
  spec: {nodeName: n1}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Event
    metadata: {name: e28, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: FailedCreatePodSandBox
    message: 'failed to setup network for sandbox "1a2b3c4d5e": plugin type="ipam" failed (add): no address is free'
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
  - apiVersion: v1
    kind: Pod
    metadata:
      name: mail-1
      namespace: app
      creationTimestamp: '2026-03-02T11:58:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: mail, controller: true}]
    spec: {nodeName: n1}
    status: {phase: Pending}
  - apiVersion: v1
    kind: Event
    metadata: {name: e26, namespace: app}
    involvedObject: {kind: Pod, name: mail-1, namespace: app}
    type: Warning
    reason: FailedCreatePodSandBox
    message: 'failed to setup network for sandbox "9f8e7d6c5b": plugin type="ipam" failed (add): no address is free'
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
  - apiVersion: v1
    kind: Pod
    metadata:
      name: mail-2
      namespace: app
      creationTimestamp: '2026-03-02T11:58:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: mail, controller: true}]
    spec: {nodeName: n2}
    status: {phase: Pending}
  - apiVersion: v1
    kind: Event
    metadata: {name: e29, namespace: app}
    involvedObject: {kind: Pod, name: mail-2, namespace: app}
    type: Warning
    reason: FailedCreatePodSandBox
    message: 'failed to setup network for sandbox "1a2b3c4d5e": plugin type="ipam" failed (add): no address is free'
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: the other workload fails in another way
want: {status: Progressing, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]
  spec: {nodeName: n1}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Event
    metadata: {name: e30, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: FailedCreatePodSandBox
    message: 'failed to setup network for sandbox "1a2b3c4d5e": plugin type="ipam" failed (add): no address is free'
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
  - apiVersion: v1
    kind: Pod
    metadata:
      name: mail-1
      namespace: app
      creationTimestamp: '2026-03-02T11:58:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: mail, controller: true}]
    spec: {nodeName: n1}
    status: {phase: Pending}
  - apiVersion: v1
    kind: Event
    metadata: {name: e31, namespace: app}
    involvedObject: {kind: Pod, name: mail-1, namespace: app}
    type: Warning
    reason: FailedCreatePodSandBox
    message: 'failed to setup network for sandbox "1a2b3c4d5e": failed (add): link is down'
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: a node without a network leads on to its plugin
want: {status: Degraded, rootCauses: [Pod/agent]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]
  spec: {nodeName: n1}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status:
      conditions:
        - type: Ready
          status: "False"
          lastTransitionTime: '2026-03-01T12:00:00Z'
          reason: KubeletNotReady
          message: NetworkReady=false reason:NetworkPluginNotReady
  - apiVersion: v1
    kind: Pod
    metadata:
      name: agent
      namespace: app
      creationTimestamp: '2026-03-02T11:55:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]
    spec:
      containers: [{name: web}]
      nodeName: n1
      hostNetwork: true
      volumes: [{name: v, hostPath: {path: /etc/cni/net.d}}]
    status:
      phase: Running
      conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
      containerStatuses:
        - name: web
          ready: false
          restartCount: 3
          state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
          lastState:
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
---
name: a problem detector's fault explains a crash
want: {status: Degraded, rootCauses: [Node/n1]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}], nodeName: n1}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState: {terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status:
      conditions:
        - {type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}
        - {type: XfsShutdown, status: "True", lastTransitionTime: '2026-03-02T11:53:20Z', reason: XfsHasShutdown}
---
name: the pod was failing long before the fault
want: {status: Degraded, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-01T12:00:00Z'}
  spec: {containers: [{name: web}], nodeName: n1}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-01T12:00:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState: {terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status:
      conditions:
        - {type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}
        - {type: XfsShutdown, status: "True", lastTransitionTime: '2026-03-02T11:53:20Z', reason: XfsHasShutdown}
---
name: the fault does not explain an absent image
want: {status: Degraded, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, image: 'example.com/web:1'}], nodeName: n1}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 0
        state: {waiting: {reason: ErrImagePull, message: manifest unknown}}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status:
      conditions:
        - {type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}
        - {type: XfsShutdown, status: "True", lastTransitionTime: '2026-03-02T11:53:20Z', reason: XfsHasShutdown}
---
name: its sibling crashes on a sound node too
want: {status: Degraded, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    creationTimestamp: '2026-03-02T11:55:00Z'
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]
  spec: {containers: [{name: web}], nodeName: n1}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState: {terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status:
      conditions:
        - {type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}
        - {type: XfsShutdown, status: "True", lastTransitionTime: '2026-03-02T11:53:20Z', reason: XfsHasShutdown}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-2
      namespace: app
      creationTimestamp: '2026-03-02T11:55:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]
    spec: {containers: [{name: web}], nodeName: n2}
    status:
      phase: Running
      conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
      containerStatuses:
        - name: web
          ready: false
          restartCount: 3
          state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
          lastState:
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
