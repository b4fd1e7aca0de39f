name: updated
want: {status: Healthy}
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigNode
  metadata: {name: a}
  status: {conditions: [{type: Updated, status: "True"}, {type: NodeDegraded, status: "False"}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigNode
  metadata: {name: a}
---
name: updating
want: {status: Progressing}
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigNode
  metadata: {name: a}
  status: {conditions: [{type: Updated, status: "False"}]}
---
name: templates fail
want: {status: Degraded}
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: ControllerConfig
  metadata: {name: a}
  status: {conditions: [{type: TemplateControllerFailing, status: "True"}]}
