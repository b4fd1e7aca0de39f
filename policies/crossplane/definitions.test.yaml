name: no status
want: {status: Progressing}
object: {apiVersion: apiextensions.crossplane.io/v1, kind: CompositeResourceDefinition, metadata: {name: a}}
---
name: established
want: {status: Healthy}
object:
  apiVersion: apiextensions.crossplane.io/v1
  kind: CompositeResourceDefinition
  metadata: {name: a}
  status: {conditions: [{type: Established, status: "True"}]}
---
name: its claim is not offered yet
want: {status: Progressing}
object:
  apiVersion: apiextensions.crossplane.io/v1
  kind: CompositeResourceDefinition
  metadata: {name: a}
  spec: {claimNames: {kind: Network}}
  status: {conditions: [{type: Established, status: "True"}]}
---
name: not activated
want: {status: Suspended}
object:
  apiVersion: apiextensions.crossplane.io/v1
  kind: ManagedResourceDefinition
  metadata: {name: a}
  spec: {state: Inactive}
  status: {conditions: [{type: Established, status: "False", reason: InactiveManagedResource}]}
---
name: activation fails
want: {status: Degraded}
object:
  apiVersion: apiextensions.crossplane.io/v1
  kind: ManagedResourceActivationPolicy
  metadata: {name: a}
  status: {conditions: [{type: Healthy, status: Unknown, reason: EncounteredErrors}]}
---
name: a Composition has no health
want: {status: Unchecked}
object: {apiVersion: apiextensions.crossplane.io/v1, kind: Composition, metadata: {name: a}}
