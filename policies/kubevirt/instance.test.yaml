name: ready
want: {status: Healthy}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: default}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: booting
want: {status: Progressing}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: default}
  status: {phase: Running, conditions: [{type: Ready, status: "False"}]}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: default}
  status: {phase: Running, conditions: [{type: Paused, status: "True"}]}
---
name: crashed
want: {status: Degraded, terminal: true}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: default}
  status: {phase: Failed}
---
name: its pod cannot be made
want: {status: Degraded}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: default}
  status: {phase: Pending, conditions: [{type: Synchronized, status: "False", reason: FailedCreate}]}
---
name: no node fits
want: {status: Degraded, reason: Unschedulable}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: default}
  status: {phase: Scheduling, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}]}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: default}
---
name: its pod is held by a scheduling gate
want: {status: Progressing, reason: SchedulingGated}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: shop}
  status: {phase: Scheduling, conditions: [{type: PodScheduled, status: "False", reason: SchedulingGated}]}
---
name: crashed, and its machine starts another
want: {status: Degraded, terminal: false}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: app, ownerReferences: [{apiVersion: kubevirt.io/v1, kind: VirtualMachine, name: a}]}
  status: {phase: Failed}
---
name: its claim does not exist
want:
  status: Degraded
  missing: [PersistentVolumeClaim/disk]
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: shop}
  spec:
    volumes:
      - name: root
        persistentVolumeClaim: {claimName: disk}
  status:
    phase: Pending
    conditions:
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
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: shop}
  spec:
    volumes:
      - name: root
        dataVolume: {name: disk}
  status:
    phase: Pending
    conditions:
      - {type: Synchronized, status: 'False', reason: FailedPvcNotFound, message: 'PVC shop/disk does not exist, waiting
          for it to appear', lastTransitionTime: '2026-03-01T11:59:00Z'}
---
name: CDI never makes the claim
want: {status: Degraded}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: shop}
  spec:
    volumes:
      - name: root
        dataVolume: {name: disk}
  status:
    phase: Pending
    conditions:
      - {type: Synchronized, status: 'False', reason: FailedPvcNotFound, message: 'PVC shop/disk does not exist, waiting
          for it to appear', lastTransitionTime: '2026-03-01T11:00:00Z'}
