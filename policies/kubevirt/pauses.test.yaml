name: a disk error has frozen the instance
want: {status: Degraded, reason: PausedIOError}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: app}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False"}, {type: Paused, status: "True", reason: PausedIOError}]
---
name: a disk error has frozen the machine
want: {status: Degraded, reason: PausedIOError}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: a, namespace: app}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False"}, {type: Paused, status: "True", reason: PausedIOError}]
---
name: paused to end a migration
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: app}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False"}, {type: Paused, status: "True", reason: PausedByMigrationMonitor}]
---
name: paused by a person
want: {status: Suspended}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: a, namespace: app}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False"}, {type: Paused, status: "True", reason: PausedByUser}]
