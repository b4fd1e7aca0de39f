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
