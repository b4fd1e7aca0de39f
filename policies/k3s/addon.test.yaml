name: its manifest is refused again and again
want: {status: Degraded, reason: ApplyManifestFailed}
object: {apiVersion: k3s.cattle.io/v1, kind: Addon, metadata: {name: a, namespace: kube-system}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: kube-system}
    involvedObject: {kind: Addon, name: a, namespace: kube-system}
    type: Warning
    reason: ApplyManifestFailed
    firstTimestamp: "2026-05-01T11:00:00Z"
    lastTimestamp: "2026-05-01T12:00:00Z"
---
name: it was applied in the end
want: {status: Unchecked}
object: {apiVersion: k3s.cattle.io/v1, kind: Addon, metadata: {name: a, namespace: kube-system}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: kube-system}
    involvedObject: {kind: Addon, name: a, namespace: kube-system}
    type: Warning
    reason: ApplyManifestFailed
    firstTimestamp: "2026-05-01T11:00:00Z"
    lastTimestamp: "2026-05-01T12:00:00Z"
  - apiVersion: v1
    kind: Event
    metadata: {name: a.2, namespace: kube-system}
    involvedObject: {kind: Addon, name: a, namespace: kube-system}
    type: Normal
    reason: AppliedManifest
    lastTimestamp: "2026-05-01T12:00:15Z"
