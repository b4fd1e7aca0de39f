name: accepted
want: {status: Healthy}
object:
  apiVersion: gateway.solo.io/v1
  kind: VirtualService
  metadata: {name: a, namespace: shop}
  status: {statuses: {edge: {state: Accepted}}}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: gateway.solo.io/v1
  kind: VirtualService
  metadata: {name: a, namespace: shop}
---
name: one of two controllers rejects it
want: {status: Degraded, message: domain conflict}
object:
  apiVersion: gateway.solo.io/v1
  kind: VirtualService
  metadata: {name: a, namespace: shop}
  status: {statuses: {edge: {state: Accepted}, inner: {state: Rejected, reason: domain conflict}}}
---
name: the older form, with a number
want: {status: Degraded, reason: Warning}
object:
  apiVersion: gateway.solo.io/v1
  kind: VirtualService
  metadata: {name: a, namespace: shop}
  status: {state: 3}
---
name: the zero state is left out
want: {status: Progressing, reason: Pending}
object:
  apiVersion: gateway.solo.io/v1
  kind: VirtualService
  metadata: {name: a, namespace: shop}
  status: {statuses: {edge: {reportedBy: gloo}}}
---
name: an unlisted state
want: {status: Unknown}
object:
  apiVersion: gateway.solo.io/v1
  kind: VirtualService
  metadata: {name: a, namespace: shop}
  status: {state: 9}
---
name: settings keep an empty status
want: {status: Unchecked}
object:
  apiVersion: gloo.solo.io/v1
  kind: Settings
  metadata: {name: a, namespace: shop}
  status: {}
