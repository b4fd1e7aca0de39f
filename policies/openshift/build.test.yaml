name: complete
want: {status: Healthy}
object:
  apiVersion: build.openshift.io/v1
  kind: Build
  metadata: {name: a, namespace: shop}
  status: {phase: Complete}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: build.openshift.io/v1
  kind: Build
  metadata: {name: a, namespace: shop}
---
name: cancelled
want: {status: Suspended}
object:
  apiVersion: build.openshift.io/v1
  kind: Build
  metadata: {name: a, namespace: shop}
  status: {phase: Cancelled}
---
name: the latest build failed
want: {status: Degraded, terminal: true, gates: true}
object:
  apiVersion: build.openshift.io/v1
  kind: Build
  metadata:
    name: a
    namespace: shop
    labels: {openshift.io/build-config.name: web}
    annotations: {openshift.io/build.number: '10'}
  status: {phase: Failed}
context:
  - apiVersion: build.openshift.io/v1
    kind: Build
    metadata:
      name: b
      namespace: shop
      labels: {openshift.io/build-config.name: web}
      annotations: {openshift.io/build.number: '9'}
    status: {phase: Complete}
---
name: a later build is complete
want: {status: Degraded, gates: false}
object:
  apiVersion: build.openshift.io/v1
  kind: Build
  metadata:
    name: a
    namespace: shop
    labels: {openshift.io/build-config.name: web}
    annotations: {openshift.io/build.number: '9'}
  status: {phase: Failed}
context:
  - apiVersion: build.openshift.io/v1
    kind: Build
    metadata:
      name: b
      namespace: shop
      labels: {openshift.io/build-config.name: web}
      annotations: {openshift.io/build.number: '10'}
    status: {phase: Complete}
