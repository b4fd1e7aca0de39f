name: a selector that no node meets
want:
  status: Progressing
  reason: Unschedulable
  message: 'no node meets its nodeSelector disk=ssd: the nodes have disk hdd and nvme'
  next: Fix the nodeSelector
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}], nodeSelector: {disk: ssd}}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 2 node(s) didn''t match Pod''s node affinity/selector.'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {disk: hdd, cores: '4'}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2, labels: {disk: nvme, pool: batch}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
---
name: each label is on another node
want: {status: Progressing, message: none that it may use has all}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}], nodeSelector: {disk: hdd, pool: batch}}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 2 node(s) didn''t match Pod''s node affinity/selector.'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {disk: hdd, cores: '4'}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2, labels: {disk: nvme, pool: batch}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
---
name: a dump with some of the nodes says nothing of all
want: {status: Progressing, next: Compare the pod}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}], nodeSelector: {disk: ssd}}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/3 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {disk: hdd, cores: '4'}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2, labels: {disk: nvme, pool: batch}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
---
name: an affinity for a label that no node has
want: {status: Progressing, message: 'node affinity gpu: none has the label gpu'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec:
    containers: [{name: web}]
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchExpressions: [{key: gpu, operator: Exists}]}]
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 2 node(s) didn''t match Pod''s node affinity/selector.'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {disk: hdd, cores: '4'}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2, labels: {disk: nvme, pool: batch}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
---
name: an affinity for a greater number
want: {status: Progressing, message: 'cores>8: the nodes have cores 4'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec:
    containers: [{name: web}]
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchExpressions: [{key: cores, operator: Gt, values: ['8']}]}]
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 2 node(s) didn''t match Pod''s node affinity/selector.'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {disk: hdd, cores: '4'}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2, labels: {disk: nvme, pool: batch}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
---
name: a taint, beside a control plane that is cordoned for good
want:
  status: Progressing
  message: does not tolerate the taint team=ml:NoSchedule on n2
  rootCauses: []
  next: toleration
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 1 node(s) were unschedulable, 1 node(s) had untolerated taint {team: ml}.'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {node-role.kubernetes.io/control-plane: ''}}
    spec: {unschedulable: true}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2}
    spec: {taints: [{key: team, value: ml, effect: NoSchedule}]}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
---
name: a request that is larger than any node, cordoned or not
want:
  status: Progressing
  message: requests 16Gi of memory, and the largest node that it may use has 8Gi
  rootCauses: []
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web, resources: {requests: {memory: 16Gi}}}]}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 1 Insufficient memory, 1 node(s) were unschedulable.'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status:
      conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]
      allocatable: {cpu: '4', memory: 8Gi}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2}
    spec: {unschedulable: true}
    status:
      conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]
      allocatable: {cpu: '4', memory: 8Gi}
---
name: nodes that are large enough, and full
want: {status: Progressing, message: 'requests 1500m of cpu, which is more than any node that it may use has free'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web, resources: {requests: {cpu: '1.5'}}}]}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 2 Insufficient cpu.'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status:
      conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]
      allocatable: {cpu: '4', memory: 8Gi}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2}
    status:
      conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]
      allocatable: {cpu: '4', memory: 8Gi}
---
name: the node that fits is cordoned
want: {status: Progressing, message: 'it would fit on n1, which is cordoned', rootCauses: [Node/n1], next: uncordon}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}], nodeSelector: {disk: ssd}}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 1 node(s) were unschedulable, 1 node(s) didn''t match Pod''s node affinity/selector.'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {disk: ssd}}
    spec: {unschedulable: true}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
---
name: the node that fits is not ready
want: {status: Degraded, rootCauses: [Node/n1]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}], nodeSelector: {disk: ssd}}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }, 1 node(s) didn''t match Pod''s node affinity/selector.'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {disk: ssd}}
    spec: {taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]}
    status: {conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
---
name: the node that is not ready would not fit either
want: {status: Progressing, rootCauses: [], message: team=ml}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}], nodeSelector: {disk: ssd}}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }, 1 node(s) had untolerated taint {team: ml}.'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    spec: {taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]}
    status: {conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2, labels: {disk: ssd}}
    spec: {taints: [{key: team, value: ml, effect: NoSchedule}]}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
---
name: anti-affinity leaves only the cordoned node
want: {status: Progressing, rootCauses: [Node/n1]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec:
    containers: [{name: web}]
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 1 node(s) were unschedulable, 1 node(s) didn''t match pod anti-affinity rules.'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {kubernetes.io/hostname: n1}}
    spec: {unschedulable: true}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2, labels: {kubernetes.io/hostname: n2}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-n2, namespace: app, labels: {app: web}}
    spec: {nodeName: n2}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: anti-affinity rules out the cordoned node too
want:
  status: Progressing
  rootCauses: []
  message: anti-affinity rules out each kubernetes.io/hostname that has a pod with app=web
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec:
    containers: [{name: web}]
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 1 node(s) were unschedulable, 1 node(s) didn''t match pod anti-affinity rules.'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {kubernetes.io/hostname: n1}}
    spec: {unschedulable: true}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2, labels: {kubernetes.io/hostname: n2}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-n1, namespace: app, labels: {app: web}}
    spec: {nodeName: n1}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-n2, namespace: app, labels: {app: web}}
    spec: {nodeName: n2}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: its volume is in a zone without nodes
want: {status: Progressing, message: its volume pv1 can be used only on a node with zone=c}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}], volumes: [{name: d, persistentVolumeClaim: {claimName: data}}]}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 2 node(s) had volume node affinity conflict.'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {zone: a}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2, labels: {zone: b}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: app}
    spec: {volumeName: pv1}
    status: {phase: Bound}
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv1}
    spec:
      nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [c]}]}]}}
    status: {phase: Bound}
---
name: a host port is taken
want: {status: Progressing, message: it needs host port 443}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web, ports: [{containerPort: 443, hostPort: 443}]}]}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 2 node(s) didn''t have free ports for the requested pod ports.'
---
name: the port is taken on the cordoned node too
want: {status: Progressing, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web, ports: [{containerPort: 443, hostPort: 443}]}]}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 1 node(s) were unschedulable, 1 node(s) didn''t have free ports.'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {kubernetes.io/hostname: n1}}
    spec: {unschedulable: true}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Node
    metadata: {name: n2, labels: {kubernetes.io/hostname: n2}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: edge, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
    spec: {containers: [{name: web, ports: [{containerPort: 443, hostPort: 443}]}], nodeName: n1}
    status:
      phase: Running
      conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
      containerStatuses:
        - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:56:40Z'}}}
---
name: a spread constraint
want: {status: Progressing, message: spread over zone with a skew of at most 1}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec:
    containers: [{name: web}]
    topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}]
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: 2 node(s) didn''t match pod topology spread constraints.'
