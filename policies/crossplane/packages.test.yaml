name: no status
want: {status: Progressing}
object: {apiVersion: pkg.crossplane.io/v1, kind: Provider, metadata: {name: a}}
---
name: installed
want: {status: Healthy}
object:
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata: {name: a}
  status: {conditions: [{type: Installed, status: "True"}, {type: Healthy, status: "True"}]}
---
name: unhealthy
want: {status: Degraded}
object:
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata: {name: a}
  status:
    conditions:
      - {type: Installed, status: "True"}
      - type: Healthy
        status: "False"
        reason: UnhealthyPackageRevision
        message: cannot establish control of object
---
name: unpacking
want: {status: Progressing}
object:
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata: {name: a}
  status: {conditions: [{type: Installed, status: "False", reason: UnpackingPackage}]}
---
name: the image cannot be fetched
want: {status: Degraded}
object:
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata: {name: a}
  status: {conditions: [{type: Installed, status: "False", reason: UnpackingPackage, message: cannot unpack package}]}
---
name: its runtime is starting
want: {status: Progressing}
now: "2026-03-10T09:01:00Z"
object:
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata: {name: a}
  status:
    conditions:
      - {type: Installed, status: "True"}
      - type: Healthy
        status: "False"
        reason: UnhealthyPackageRevision
        message: provider package deployment is unavailable
        lastTransitionTime: "2026-03-10T09:00:00Z"
---
name: its runtime never started
want: {status: Degraded}
now: "2026-03-10T09:10:00Z"
object:
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata: {name: a}
  status:
    conditions:
      - {type: Installed, status: "True"}
      - type: Healthy
        status: "False"
        reason: UnhealthyPackageRevision
        message: provider package deployment is unavailable
        lastTransitionTime: "2026-03-10T09:00:00Z"
---
name: waiting for manual activation
want: {status: Suspended}
object:
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata: {name: a}
  spec: {revisionActivationPolicy: Manual}
  status: {conditions: [{type: Installed, status: "False", reason: InactivePackageRevision}]}
---
name: an inactive revision
want: {status: Suspended, gates: false}
object:
  apiVersion: pkg.crossplane.io/v1
  kind: ProviderRevision
  metadata: {name: a}
  spec: {desiredState: Inactive}
  status: {conditions: [{type: Healthy, status: "False", reason: UnhealthyPackageRevision}]}
---
name: a v2 revision needs its runtime
want: {status: Progressing, reason: ConditionAbsent}
object:
  apiVersion: pkg.crossplane.io/v1
  kind: FunctionRevision
  metadata: {name: a}
  status: {conditions: [{type: RevisionHealthy, status: "True"}]}
---
name: a configuration has no runtime
want: {status: Healthy}
object:
  apiVersion: pkg.crossplane.io/v1
  kind: ConfigurationRevision
  metadata: {name: a}
  status: {conditions: [{type: RevisionHealthy, status: "True"}]}
---
name: its revision is the cause
want: {status: Degraded, rootCauses: [ProviderRevision/r]}
object:
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata: {name: a}
  status: {currentRevision: r, conditions: [{type: Installed, status: "True"}, {type: Healthy, status: Unknown}]}
context:
  - apiVersion: pkg.crossplane.io/v1
    kind: ProviderRevision
    metadata: {name: r}
    status: {conditions: [{type: Healthy, status: "False", reason: UnhealthyPackageRevision}]}
