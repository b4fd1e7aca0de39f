name: imported
want: {status: Healthy}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata: {name: a, namespace: shop}
  status: {dockerImageRepository: "", tags: [{tag: v1, items: [{image: x}]}]}
---
name: no status
want: {status: Unchecked}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata: {name: a, namespace: shop}
---
name: a tag was never imported
want: {status: Degraded, message: "tag v1: no such image"}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata: {name: a, namespace: shop}
  status:
    dockerImageRepository: ""
    tags:
      - tag: v1
        conditions:
          - {type: ImportSuccess, status: "False", reason: NotFound, message: no such image}
---
name: an earlier image still serves
want: {status: Healthy, note: no such image}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata: {name: a, namespace: shop}
  status:
    dockerImageRepository: ""
    tags:
      - tag: v1
        conditions:
          - {type: ImportSuccess, status: "False", reason: NotFound, message: no such image}
        items:
          - {image: x}
---
name: a sample in a cluster without a way to the registry
want: {status: Healthy}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata: {name: a, namespace: openshift}
  status:
    dockerImageRepository: ""
    tags:
      - tag: v1
        conditions:
          - {type: ImportSuccess, status: "False", reason: NotFound, message: no such image}
