name: full but working
want: {status: Healthy, note: every address}
object:
  apiVersion: cilium.io/v2
  kind: CiliumLoadBalancerIPPool
  metadata: {name: a}
  status:
    conditions:
      - {type: cilium.io/PoolConflict, status: "False"}
      - {type: cilium.io/IPsTotal, status: Unknown, message: '8'}
      - {type: cilium.io/IPsAvailable, status: Unknown, message: '0'}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: cilium.io/v2
  kind: CiliumLoadBalancerIPPool
  metadata: {name: a}
---
name: overlapping
want: {status: Degraded}
object:
  apiVersion: cilium.io/v2
  kind: CiliumLoadBalancerIPPool
  metadata: {name: a}
  status: {conditions: [{type: cilium.io/PoolConflict, status: "True", reason: cidr_overlap}]}
---
name: disabled
want: {status: Suspended}
object:
  apiVersion: cilium.io/v2
  kind: CiliumLoadBalancerIPPool
  metadata: {name: a}
  spec: {disabled: true}
  status: {conditions: [{type: cilium.io/IPsTotal, status: Unknown, message: '8'}]}
