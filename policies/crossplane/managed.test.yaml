name: no status
want: {status: Progressing}
object: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: Subnet, metadata: {name: a}}
---
name: available
want: {status: Healthy}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "True", reason: Available}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
---
name: creating
want: {status: Progressing, reason: Creating}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Creating}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
---
name: an update is refused
want: {status: Degraded, reason: ReconcileError}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "True", reason: Available}
      - {type: Synced, status: "False", reason: ReconcileError, message: "update failed: bad range"}
---
name: the error is about an earlier spec
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a, generation: 2}
  status:
    conditions:
      - {type: Ready, status: "True", reason: Available}
      - {type: Synced, status: "False", reason: ReconcileError, message: update failed, observedGeneration: 1}
---
name: waiting for a referenced resource
want: {status: Progressing}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - type: Synced
        status: "False"
        reason: ReconcileError
        message: "cannot resolve references: referenced field was empty"
---
name: a lost create needs a person
want: {status: Degraded, terminal: true}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Creating}
      - {type: Synced, status: "False", reason: ReconcileError, message: cannot determine creation result}
---
name: a failed delete
want: {status: Degraded}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a, deletionTimestamp: "2026-03-10T09:00:00Z"}
  status: {conditions: [{type: Synced, status: "False", reason: ReconcileError, message: "delete failed: in use"}]}
---
name: the pause annotation is gone, and the provider has not looked since
want: {status: Progressing, reason: Resuming}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "True", reason: Available}
      - {type: Synced, status: "False", reason: ReconcilePaused}
---
name: paused before its first reconcile
want: {status: Suspended}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a, annotations: {crossplane.io/paused: "true"}}
---
name: a background apply failed
want: {status: Degraded, reason: ApplyFailure}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Creating}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
      - {type: LastAsyncOperation, status: "False", reason: ApplyFailure}
---
name: a background apply runs
want: {status: Progressing}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "True", reason: Available}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
      - {type: AsyncOperation, status: "False", reason: Ongoing}
---
name: an update was sent
want: {status: Progressing}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "True", reason: Available}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
      - {type: UpToDate, status: "False", reason: UpdateRequested}
---
name: a v1 composite fails with what it composes
want: {status: Degraded, rootCauses: [Subnet/a]}
object:
  apiVersion: aws.platform.upbound.io/v1alpha1
  kind: XNetwork
  metadata: {name: a}
  spec: {resourceRefs: [{apiVersion: ec2.aws.upbound.io/v1beta1, kind: Subnet, name: a}]}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Creating}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
context:
  - apiVersion: ec2.aws.upbound.io/v1beta1
    kind: Subnet
    metadata: {name: a}
    status: {conditions: [{type: Synced, status: "False", reason: ReconcileError, message: create failed}]}
---
name: a v2 composite fails with what it composes
want: {status: Degraded, rootCauses: [Subnet/a]}
object:
  apiVersion: aws.platform.upbound.io/v1alpha1
  kind: XNetwork
  metadata: {name: a}
  spec: {crossplane: {resourceRefs: [{apiVersion: ec2.aws.upbound.io/v1beta1, kind: Subnet, name: a}]}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Creating}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
context:
  - apiVersion: ec2.aws.upbound.io/v1beta1
    kind: Subnet
    metadata: {name: a}
    status: {conditions: [{type: Synced, status: "False", reason: ReconcileError, message: create failed}]}
---
name: a claim fails with what its composite composes
want: {status: Degraded, rootCauses: [Subnet/a]}
object:
  apiVersion: aws.platform.upbound.io/v1alpha1
  kind: Network
  metadata: {name: a, namespace: default}
  spec: {resourceRef: {apiVersion: aws.platform.upbound.io/v1alpha1, kind: XNetwork, name: a}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Waiting}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
context:
  - apiVersion: ec2.aws.upbound.io/v1beta1
    kind: Subnet
    metadata: {name: a}
    status: {conditions: [{type: Synced, status: "False", reason: ReconcileError, message: create failed}]}
  - apiVersion: aws.platform.upbound.io/v1alpha1
    kind: XNetwork
    metadata: {name: a}
    spec: {resourceRefs: [{apiVersion: ec2.aws.upbound.io/v1beta1, kind: Subnet, name: a}]}
    status:
      conditions:
        - {type: Ready, status: "False", reason: Creating}
        - {type: Synced, status: "True", reason: ReconcileSuccess}
---
name: a Usage has only Ready
want: {status: Healthy}
object:
  apiVersion: protection.crossplane.io/v1beta1
  kind: Usage
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True", reason: Available}]}
---
name: unavailable during an upgrade
want: {status: Progressing, reason: Unavailable}
object:
  apiVersion: rds.aws.crossplane.io/v1alpha1
  kind: DBInstance
  metadata: {name: a}
  status:
    atProvider: {dbInstanceStatus: upgrading}
    conditions:
      - {type: Ready, status: "False", reason: Unavailable}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
---
name: unavailable because it is broken
want: {status: Degraded, message: storage-full}
object:
  apiVersion: rds.aws.crossplane.io/v1alpha1
  kind: DBInstance
  metadata: {name: a}
  status:
    atProvider: {dbInstanceStatus: storage-full}
    conditions:
      - {type: Ready, status: "False", reason: Unavailable}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
---
name: unavailable because it is stopped
want: {status: Suspended}
object:
  apiVersion: rds.aws.crossplane.io/v1alpha1
  kind: DBInstance
  metadata: {name: a}
  status:
    atProvider: {dbInstanceStatus: stopped}
    conditions:
      - {type: Ready, status: "False", reason: Unavailable}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
---
name: a stop hides no error
want: {status: Degraded}
object:
  apiVersion: rds.aws.crossplane.io/v1alpha1
  kind: DBInstance
  metadata: {name: a}
  status:
    atProvider: {dbInstanceStatus: stopped}
    conditions:
      - {type: Ready, status: "False", reason: Unavailable}
      - {type: Synced, status: "False", reason: ReconcileError, message: update failed}
---
name: a disabled distribution never becomes available
want: {status: Suspended}
object:
  apiVersion: cloudfront.aws.crossplane.io/v1alpha1
  kind: Distribution
  metadata: {name: a}
  status:
    atProvider: {distribution: {status: Deployed, distributionConfig: {enabled: false}}}
    conditions:
      - {type: Ready, status: "False", reason: Unavailable}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
---
name: "A ProviderConfig has nothing to report; an empty status map is its normal state"
want: {status: Unchecked}
object:
  apiVersion: gcp.upbound.io/v1beta1
  kind: ProviderConfig
  metadata: {name: sandbox, generation: 1}
  status: {}
---
name: a background apply failed, and there is no Synced condition
want: {status: Degraded, reason: ApplyFailure}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "True", reason: Available}
      - {type: LastAsyncOperation, status: "False", reason: ApplyFailure}
---
name: made by a later attempt than the failed one
want: {status: Healthy}
object:
  apiVersion: sqs.aws.upbound.io/v1beta1
  kind: Queue
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Synced, status: "True", reason: ReconcileSuccess}
      - {type: Ready, status: "True", reason: Available, lastTransitionTime: "2025-03-01T10:00:00Z"}
      - {type: LastAsyncOperation, status: "False", reason: AsyncCreateFailure, lastTransitionTime: "2025-03-01T09:00:00Z"}
---
name: an apply failed after it became ready
want: {status: Degraded, reason: ApplyFailure}
object:
  apiVersion: sqs.aws.upbound.io/v1beta1
  kind: Queue
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Synced, status: "True", reason: ReconcileSuccess}
      - {type: Ready, status: "True", reason: Available, lastTransitionTime: "2025-03-01T10:00:00Z"}
      - {type: LastAsyncOperation, status: "False", reason: ApplyFailure, lastTransitionTime: "2025-03-01T11:00:00Z"}
---
name: paused by having no management policies
want: {status: Suspended}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  spec: {managementPolicies: []}
  status:
    conditions:
      - {type: Ready, status: "True", reason: Available}
      - {type: Synced, status: "False", reason: ReconcilePaused}
---
name: Available, though the cloud says that it failed
want: {status: Degraded, message: status.atProvider.state is failed}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: NATGateway
  metadata: {name: a}
  status:
    atProvider: {state: failed}
    conditions:
      - {type: Ready, status: "True", reason: Available}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
---
name: Available, and degraded in the cloud
want: {status: Degraded}
object:
  apiVersion: eks.aws.upbound.io/v1beta1
  kind: NodeGroup
  metadata: {name: a}
  status:
    atProvider: {status: DEGRADED}
    conditions:
      - {type: Ready, status: "True", reason: Available}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
---
name: Available in the cloud too
want: {status: Healthy}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: NATGateway
  metadata: {name: a}
  status:
    atProvider: {state: available}
    conditions:
      - {type: Ready, status: "True", reason: Available}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
---
name: the provider did not find a reference
want: {status: Degraded, missing: [VPC/main]}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - {type: Synced, status: "False", reason: ReconcileError, lastTransitionTime: "2026-01-01T00:00:00Z",
         message: 'cannot resolve references: cannot get referenced resource: VPC.ec2.aws.upbound.io "main" not found'}
---
name: the reference has been created since
want: {status: Progressing, missing: []}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - {type: Synced, status: "False", reason: ReconcileError, lastTransitionTime: "2026-01-01T00:00:00Z",
         message: 'cannot resolve references: cannot get referenced resource: VPC.ec2.aws.upbound.io "main" not found'}
context:
  - {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, metadata: {name: main}}
---
name: the provider did not find its configuration
want: {status: Degraded, missing: [ProviderConfig/default]}
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - {type: Synced, status: "False", reason: ReconcileError, lastTransitionTime: "2026-01-01T00:00:00Z",
         message: 'connect failed: cannot get referenced ProviderConfig: ProviderConfig.aws.upbound.io "default" not found'}
---
name: what it selects is being composed with it
want: {status: Progressing}
now: "2026-01-01T00:01:00Z"
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - {type: Synced, status: "False", reason: ReconcileError, lastTransitionTime: "2026-01-01T00:00:00Z",
         message: 'cannot resolve references: no resources matched selector'}
---
name: what it selects never came
want: {status: Degraded}
now: "2026-01-01T00:30:00Z"
object:
  apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata: {name: a}
  status:
    conditions:
      - {type: Synced, status: "False", reason: ReconcileError, lastTransitionTime: "2026-01-01T00:00:00Z",
         message: 'cannot resolve references: no resources matched selector'}
---
name: the cloud could not restore it
want: {status: Degraded, message: restore-error}
object:
  apiVersion: rds.aws.crossplane.io/v1alpha1
  kind: DBInstance
  metadata: {name: a}
  status:
    atProvider: {dbInstanceStatus: restore-error}
    conditions:
      - {type: Ready, status: "True", reason: Available}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
---
name: a failed Helm release, in Helm's words
want: {status: Degraded, message: pre-upgrade hooks failed}
object:
  apiVersion: helm.crossplane.io/v1beta1
  kind: Release
  metadata: {name: a}
  status:
    atProvider: {state: failed, releaseDescription: pre-upgrade hooks failed}
    conditions:
      - {type: Ready, status: "False", reason: Unavailable}
      - {type: Synced, status: "True", reason: ReconcileSuccess}
