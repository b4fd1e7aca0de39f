name: no status, as is usual
want: {status: Unchecked}
object:
  apiVersion: networking.istio.io/v1
  kind: VirtualService
  metadata: {name: a, namespace: shop}
---
name: an analysis error
want: {status: Degraded, reason: IST0101}
object:
  apiVersion: networking.istio.io/v1
  kind: VirtualService
  metadata: {name: a, namespace: shop}
  status: {validationMessages: [{level: ERROR, type: {code: IST0101}}]}
---
name: an analysis warning
want: {status: Unchecked, note: IST0130}
object:
  apiVersion: networking.istio.io/v1
  kind: VirtualService
  metadata: {name: a, namespace: shop}
  status: {validationMessages: [{level: WARNING, type: {code: IST0130}}]}
---
name: a workload passes its probe
want: {status: Healthy}
object:
  apiVersion: networking.istio.io/v1
  kind: WorkloadEntry
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Healthy, status: "True"}]}
---
name: a workload fails its probe
want: {status: Degraded}
object:
  apiVersion: networking.istio.io/v1
  kind: WorkloadEntry
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Healthy, status: "False", message: connection refused}]}
