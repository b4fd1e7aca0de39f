name: no faults
want: {status: Healthy}
object:
  apiVersion: cilium.io/v2
  kind: CiliumBGPClusterConfig
  metadata: {name: a}
  status: {conditions: [{type: cilium.io/NoMatchingNode, status: "False"}]}
---
name: no status, as when reporting is off
want: {status: Unchecked}
object:
  apiVersion: cilium.io/v2
  kind: CiliumBGPClusterConfig
  metadata: {name: a}
---
name: a peer config is absent
want: {status: Degraded}
object:
  apiVersion: cilium.io/v2
  kind: CiliumBGPClusterConfig
  metadata: {name: a}
  status:
    conditions:
      - {type: cilium.io/NoMatchingNode, status: "False"}
      - {type: cilium.io/MissingPeerConfigs, status: "True", reason: MissingPeerConfigs}
---
name: established
want: {status: Healthy}
object:
  apiVersion: cilium.io/v2
  kind: CiliumBGPNodeConfig
  metadata: {name: a}
  status: {bgpInstances: [{peers: [{name: tor, peeringState: established}]}]}
---
name: a session is not up
want: {status: Progressing, message: tor is idle}
object:
  apiVersion: cilium.io/v2
  kind: CiliumBGPNodeConfig
  metadata: {name: a}
  status: {bgpInstances: [{peers: [{name: tor, peeringState: idle}]}]}
