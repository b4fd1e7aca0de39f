name: configured
want: {status: Healthy}
object:
  apiVersion: nmstate.io/v1
  kind: NodeNetworkConfigurationPolicy
  metadata: {name: a}
  status:
    conditions:
      - {type: Available, status: "True", reason: SuccessfullyConfigured}
      - {type: Degraded, status: "False"}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: nmstate.io/v1
  kind: NodeNetworkConfigurationPolicy
  metadata: {name: a}
---
name: being applied
want: {status: Progressing}
object:
  apiVersion: nmstate.io/v1
  kind: NodeNetworkConfigurationPolicy
  metadata: {name: a}
  status:
    conditions:
      - {type: Available, status: Unknown}
      - {type: Degraded, status: Unknown}
      - {type: Progressing, status: "True", reason: ConfigurationProgressing}
---
name: failed
want: {status: Degraded}
object:
  apiVersion: nmstate.io/v1
  kind: NodeNetworkConfigurationPolicy
  metadata: {name: a}
  status:
    conditions:
      - {type: Available, status: "False", reason: FailedToConfigure}
      - {type: Degraded, status: "True", reason: FailedToConfigure, message: 1/3 nodes failed}
---
name: selects no node
want: {status: Suspended}
object:
  apiVersion: nmstate.io/v1
  kind: NodeNetworkConfigurationPolicy
  metadata: {name: a}
  status:
    conditions:
      - {type: Available, status: "False", reason: NoMatchingNode}
      - {type: Ignored, status: "True", reason: NoMatchingNode}
---
name: selects no node, in an older release
want: {status: Suspended}
object:
  apiVersion: nmstate.io/v1
  kind: NodeNetworkConfigurationPolicy
  metadata: {name: a}
  status: {conditions: [{type: Available, status: "False", reason: NoMatchingNode}]}
---
name: a node retries
want: {status: Progressing}
object:
  apiVersion: nmstate.io/v1beta1
  kind: NodeNetworkConfigurationEnactment
  metadata: {name: a}
  status:
    conditions:
      - {type: Available, status: "False", reason: Retrying}
      - {type: Failing, status: "True", reason: Retrying}
