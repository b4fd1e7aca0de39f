name: running an older spec
want: {status: Healthy, note: RestartRequired}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: a, namespace: default, generation: 2}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}, {type: RestartRequired, status: "True"}]}
---
name: halted
want: {status: Suspended}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: a, namespace: default}
  spec: {runStrategy: Halted}
  status: {printableStatus: Stopped, conditions: [{type: Ready, status: "False"}]}
---
name: stopped, but meant to run
want: {status: Progressing}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: a, namespace: default}
  spec: {runStrategy: Always}
  status: {printableStatus: Stopped, conditions: [{type: Ready, status: "False"}]}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False"}, {type: Paused, status: "True"}]}
---
name: unschedulable
want: {status: Degraded, reason: ErrorUnschedulable}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: a, namespace: default}
  status: {printableStatus: ErrorUnschedulable}
---
name: cannot create its instance
want: {status: Degraded}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Failure, status: "True", reason: FailedCreate}]}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: a, namespace: default}
---
name: its claim does not exist
want:
  status: Degraded
  missing: [PersistentVolumeClaim/disk]
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: a, namespace: shop}
  spec:
    runStrategy: Always
    template:
      spec:
        volumes:
          - name: root
            persistentVolumeClaim: {claimName: disk}
  status:
    printableStatus: ErrorPvcNotFound
    conditions:
      - {type: Ready, status: 'False', reason: PodNotExists}
      - {type: Synchronized, status: 'False', reason: FailedPvcNotFound, message: 'PVC shop/disk does not exist, waiting
          for it to appear', lastTransitionTime: '2026-03-01T11:59:00Z'}
---
name: CDI has not made the claim yet
want:
  status: Progressing
  missing: []
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: a, namespace: shop}
  spec:
    runStrategy: Always
    template:
      spec:
        volumes:
          - name: root
            dataVolume: {name: disk}
  status:
    printableStatus: ErrorPvcNotFound
    conditions:
      - {type: Ready, status: 'False', reason: PodNotExists}
      - {type: Synchronized, status: 'False', reason: FailedPvcNotFound, message: 'PVC shop/disk does not exist, waiting
          for it to appear', lastTransitionTime: '2026-03-01T11:59:00Z'}
---
name: the scheduler's words are the headline
want: {status: Degraded, reason: ErrorUnschedulable, message: Insufficient devices.kubevirt.io/kvm}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: a, namespace: shop}
  spec:
    runStrategy: Always
    template:
      spec: {}
  status:
    printableStatus: ErrorUnschedulable
    conditions:
      - {type: Ready, status: 'False', reason: PodNotExists}
      - {type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 3 Insufficient
          devices.kubevirt.io/kvm.'}
