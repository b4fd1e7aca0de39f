name: no status in an older release
want: {status: Unchecked}
object: {apiVersion: apiextensions.crossplane.io/v1, kind: CompositionRevision, metadata: {name: a}}
---
name: a valid pipeline
want: {status: Healthy}
object:
  apiVersion: apiextensions.crossplane.io/v1
  kind: CompositionRevision
  metadata: {name: a}
  status: {conditions: [{type: ValidPipeline, status: "True"}]}
---
name: an invalid pipeline
want: {status: Degraded, gates: true}
object:
  apiVersion: apiextensions.crossplane.io/v1
  kind: CompositionRevision
  metadata: {name: a, labels: {crossplane.io/composition-name: net}}
  spec: {revision: 1}
  status: {conditions: [{type: ValidPipeline, status: "False", reason: MissingCapabilities}]}
---
name: an old revision
want: {status: Degraded, gates: false}
object:
  apiVersion: apiextensions.crossplane.io/v1
  kind: CompositionRevision
  metadata: {name: a, labels: {crossplane.io/composition-name: net}}
  spec: {revision: 1}
  status: {conditions: [{type: ValidPipeline, status: "False", reason: MissingCapabilities}]}
context:
  - apiVersion: apiextensions.crossplane.io/v1
    kind: CompositionRevision
    metadata: {name: b, labels: {crossplane.io/composition-name: net}}
    spec: {revision: 2}
---
name: dependencies conflict
want: {status: Degraded}
object:
  apiVersion: pkg.crossplane.io/v1
  kind: Lock
  metadata: {name: a}
  status: {conditions: [{type: Resolved, status: "False", reason: DependencyResolutionFailed}]}
