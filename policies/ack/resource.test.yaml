name: a refusal is terminal and is told in the words of AWS
want: {status: Degraded, reason: ACK.Terminal, terminal: true, message: bad CIDR}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: ACK.ResourceSynced, status: "True"}
      - {type: ACK.Terminal, status: "True", message: "InvalidParameterValue: bad CIDR"}
---
name: an explanation in reason is kept
want: {status: Degraded, message: "Resource already exists: It is not managed by ACK"}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: ACK.Terminal, status: "True", reason: It is not managed by ACK, message: Resource already exists}
---
name: a refused delete is a failure
want: {status: Degraded, reason: ACK.Terminal}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default, deletionTimestamp: "2026-03-10T09:00:00Z"}
  status: {conditions: [{type: ACK.Terminal, status: "True", message: "InvalidParameterValue: bad CIDR"}]}
---
name: a retried delete shows its error
want: {status: Progressing, reason: ACK.Recoverable}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default, deletionTimestamp: "2026-03-10T09:00:00Z"}
  status: {conditions: [{type: ACK.Recoverable, status: "True", message: DependencyViolation}]}
---
name: a retried error outranks synced
want: {status: Progressing, reason: ACK.Recoverable, terminal: false}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: ACK.ResourceSynced, status: "True"}
      - {type: ACK.Recoverable, status: "True", message: Throttling}
---
name: an old Ready does not cover for a failed sync
want: {status: Progressing, reason: NotSynced}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}, {type: ACK.ResourceSynced, status: "False"}]}
---
name: synced is not enough beside Ready False
want: {status: Progressing, reason: NotReady}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False"}, {type: ACK.ResourceSynced, status: "True"}]}
---
name: Ready alone is not enough
want: {status: Progressing, reason: NotSynced}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: defaults are being copied
want: {status: Progressing, reason: LateInitializing}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: ACK.LateInitialized, status: "False"}, {type: ACK.ResourceSynced, status: "False"}]}
---
name: every advisory is a note
want: {status: Healthy, note: name is immutable}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: ACK.Advisory, status: "True", reason: First, message: name is immutable}
      - {type: ACK.Advisory, status: "True", reason: Second, message: tags ignored}
      - {type: ACK.ResourceSynced, status: "True"}
---
name: it fails with the resource it refers to
want: {status: Degraded, rootCauses: [CacheSubnetGroup/net]}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default}
  spec: {cacheSubnetGroupRef: {from: {name: net}}}
  status: {conditions: [{type: ACK.ReferencesResolved, status: Unknown}]}
context:
  - apiVersion: elasticache.services.k8s.aws/v1alpha1
    kind: CacheSubnetGroup
    metadata: {name: net, namespace: default}
    status: {conditions: [{type: ACK.Terminal, status: "True", message: "InvalidParameterValue: bad CIDR"}]}
---
name: a list of references reaches another service and namespace
want: {status: Degraded, rootCauses: [SecurityGroup/sg]}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default}
  spec: {vpcSecurityGroupRefs: [{from: {name: sg, namespace: net}}]}
  status: {conditions: [{type: ACK.ReferencesResolved, status: Unknown}]}
context:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: SecurityGroup
    metadata: {name: sg, namespace: net}
    status: {conditions: [{type: ACK.Terminal, status: "True", message: "InvalidParameterValue: bad CIDR"}]}
---
name: a nested reference to a kind that is an acronym
want: {status: Degraded, rootCauses: [VPC/main]}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default}
  spec: {network: {vpcRef: {from: {name: main}}}}
  status: {conditions: [{type: ACK.ReferencesResolved, status: Unknown}]}
context:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata: {name: main, namespace: default}
    status: {conditions: [{type: ACK.Terminal, status: "True", message: "InvalidParameterValue: bad CIDR"}]}
---
name: the error names a target that the field does not
want: {status: Degraded, rootCauses: [Key/k]}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - type: ACK.ReferencesResolved
        status: Unknown
        reason: "not synced yet. resource:Key, namespace:default, name:k"
context:
  - apiVersion: kms.services.k8s.aws/v1alpha1
    kind: Key
    metadata: {name: k, namespace: default}
    status: {conditions: [{type: ACK.Terminal, status: "True", message: "InvalidParameterValue: bad CIDR"}]}
---
name: a namesake of another kind is no cause
want: {status: Progressing, reason: ReferencePending}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default}
  spec: {subnetRef: {from: {name: main}}}
  status: {conditions: [{type: ACK.ReferencesResolved, status: Unknown}]}
context:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata: {name: main, namespace: default}
    status: {conditions: [{type: ACK.Terminal, status: "True", message: "InvalidParameterValue: bad CIDR"}]}
---
name: "ACK.Terminal True: AWS refused the spec although the apply succeeded"
want: {status: Degraded}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: carts, namespace: shop, generation: 1}
  status:
    conditions:
      - type: ACK.Terminal
        status: "True"
        message: "InvalidParameterValue: a node group may have at most 5 replicas"
---
name: "Terminal outranks ResourceSynced when both are True, whatever the order"
want: {status: Degraded}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: sessions, namespace: shop, generation: 3}
  status:
    conditions:
      - {type: ACK.ResourceSynced, status: "True"}
      - type: ACK.Terminal
        status: "True"
        message: "InvalidParameterCombination: cannot scale to node type cache.t2.nano"
    status: available
---
name: "synced; Ready did not exist before runtime v0.53; False Terminal/Recoverable and an Advisory are harmless"
want: {status: Healthy}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: quotes, namespace: shop, generation: 2}
  status:
    conditions:
      - type: ACK.Advisory
        status: "True"
        reason: ImmutableField
        message: "atRestEncryptionEnabled cannot change after creation; edit ignored"
      - {type: ACK.Terminal, status: "False"}
      - {type: ACK.Recoverable, status: "False"}
      - {type: ACK.ResourceSynced, status: "True"}
    status: available
---
name: "Ready and synced; adopted and read-only are not a pause"
want: {status: Healthy}
object:
  apiVersion: s3.services.k8s.aws/v1alpha1
  kind: Bucket
  metadata:
    name: invoices
    namespace: shop
    generation: 2
    annotations:
      services.k8s.aws/adopted: "true"
      services.k8s.aws/adoption-policy: adopt
      services.k8s.aws/adoption-fields: "{\"name\": \"example-invoices\"}"
      services.k8s.aws/read-only: "true"
  status:
    conditions:
      - {type: ACK.ResourceSynced, status: "True", message: in sync}
      - {type: Ready, status: "True", message: in sync}
---
name: ResourceSynced False with no error while AWS creates it
want: {status: Progressing}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: search, namespace: shop, generation: 1}
  status:
    conditions: [{type: ACK.ResourceSynced, status: "False"}, {type: Ready, status: "False"}]
    status: creating
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: ratings, namespace: shop, generation: 1}
---
name: "Recoverable is retried for ever, yet access denied needs a person"
want: {status: Degraded, reason: ACK.Recoverable, terminal: false}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: stock, namespace: shop, generation: 1}
  status:
    conditions:
      - type: ACK.Recoverable
        status: "True"
        message: "AccessDenied: role ack-elasticache may not call elasticache:CreateReplicationGroup"
      - type: ACK.ResourceSynced
        status: Unknown
        reason: "AccessDenied: role ack-elasticache may not call elasticache:CreateReplicationGroup"
        message: state in AWS could not be compared
      - type: Ready
        status: "False"
        reason: ACK.Recoverable
        message: "AccessDenied: role ack-elasticache may not call elasticache:CreateReplicationGroup"
---
name: "ReferencesResolved Unknown: waiting for the target"
want: {status: Progressing}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: orders, namespace: shop, generation: 1}
  spec: {cacheSubnetGroupRef: {from: {name: orders-subnets}}}
  status:
    conditions:
      - type: ACK.ReferencesResolved
        status: Unknown
        reason: CacheSubnetGroup shop/orders-subnets has not synced
        message: could not resolve references
---
name: "ReferencesResolved False: the target is terminal; no other condition is written"
want: {status: Degraded}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: returns, namespace: shop, generation: 1}
  spec: {cacheSubnetGroupRef: {from: {name: returns-subnets}}}
  status:
    conditions:
      - type: ACK.ReferencesResolved
        status: "False"
        reason: CacheSubnetGroup shop/returns-subnets is in ACK.Terminal
        message: could not resolve references
---
name: "being deleted; Ready True is left over"
want: {status: Progressing}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata:
    name: promo
    namespace: shop
    generation: 2
    deletionTimestamp: "2026-03-10T09:00:15Z"
    deletionGracePeriodSeconds: 0
  status:
    conditions:
      - {type: ACK.ResourceSynced, status: "False", message: the group is being removed}
      - {type: Ready, status: "True"}
    status: deleting
---
name: "ACK.Terminal=True means the spec can never be met, although older runtimes also set ResourceSynced=True"
want: {status: Degraded}
object:
  apiVersion: ecr.services.k8s.aws/v1alpha1
  kind: Repository
  metadata: {name: build-cache, namespace: ci, generation: 1}
  status:
    conditions:
      - {type: ACK.ResourceSynced, status: "True"}
      - type: ACK.Terminal
        status: "True"
        message: "InvalidParameterException: repository name has illegal characters"
---
name: AWS failed the creation, and every condition is good
want: {status: Degraded, reason: create-failed, terminal: true, message: status.status is create-failed}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default}
  status:
    status: create-failed
    conditions:
      - {type: ACK.ResourceSynced, status: "True"}
      - {type: Ready, status: "True"}
---
name: the state is named after the kind, and has a reason
want: {status: Degraded, terminal: false, message: "endpointStatus is Failed: the model did not start"}
object:
  apiVersion: sagemaker.services.k8s.aws/v1alpha1
  kind: Endpoint
  metadata: {name: a, namespace: default}
  status:
    endpointStatus: Failed
    failureReason: the model did not start
    conditions:
      - {type: ACK.ResourceSynced, status: "False"}
---
name: the state is a code in a map
want: {status: Degraded, message: status.state.code is failed}
object:
  apiVersion: elbv2.services.k8s.aws/v1alpha1
  kind: LoadBalancer
  metadata: {name: a, namespace: default}
  status:
    state: {code: failed}
    conditions:
      - {type: ACK.ResourceSynced, status: "True"}
      - {type: Ready, status: "True"}
---
name: the state of a side task says nothing about the resource
want: {status: Healthy}
object:
  apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  metadata: {name: a, namespace: default}
  status:
    dbInstanceStatus: available
    activityStreamStatus: stopped
    conditions:
      - {type: ACK.ResourceSynced, status: "True"}
      - {type: Ready, status: "True"}
---
name: a state that the controller last read hours ago
want: {status: Healthy}
object:
  apiVersion: ec2.services.k8s.aws/v1alpha1
  kind: VPC
  metadata: {name: a, namespace: default}
  status:
    state: pending
    conditions:
      - {type: ACK.ResourceSynced, status: "True"}
      - {type: Ready, status: "True"}
---
name: an add-on is degraded until its nodes are there
want: {status: Progressing}
object:
  apiVersion: eks.services.k8s.aws/v1alpha1
  kind: Addon
  metadata: {name: a, namespace: default}
  status:
    status: DEGRADED
    conditions:
      - {type: ACK.ResourceSynced, status: "False"}
---
name: degraded in AWS, and synced
want: {status: Degraded, terminal: false}
object:
  apiVersion: eks.services.k8s.aws/v1alpha1
  kind: Nodegroup
  metadata: {name: a, namespace: default}
  status:
    status: DEGRADED
    conditions:
      - {type: ACK.ResourceSynced, status: "True"}
      - {type: Ready, status: "True"}
---
name: a failed deletion outlasts the deletion
want: {status: Degraded, message: DELETE_FAILED}
object:
  apiVersion: eks.services.k8s.aws/v1alpha1
  kind: Nodegroup
  metadata: {name: a, namespace: default, deletionTimestamp: "2026-01-01T00:00:00Z"}
  status:
    status: DELETE_FAILED
    conditions:
      - {type: ACK.ResourceSynced, status: "False"}
---
name: the region annotation names the region that it is in
want: {status: Healthy}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata: {name: a, namespace: default, annotations: {services.k8s.aws/region: eu-west-1}}
  status:
    ackResourceMetadata: {region: eu-west-1}
    conditions:
      - {type: ACK.ResourceSynced, status: "True"}
      - {type: Ready, status: "True"}
---
name: a new role has not spread through AWS yet
want: {status: Progressing, reason: ACK.Recoverable}
object:
  apiVersion: lambda.services.k8s.aws/v1alpha1
  kind: Function
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: ACK.Recoverable, status: "True", message: "InvalidParameterValue: The role cannot be assumed by Lambda."}
---
name: the controller did not find a reference
want: {status: Degraded, missing: [DBSubnetGroup/net]}
object:
  apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  metadata: {name: a, namespace: default}
  spec: {dbSubnetGroupRef: {from: {name: net}}}
  status:
    conditions:
      - {type: ACK.ReferencesResolved, status: Unknown, reason: 'dbsubnetgroups.rds.services.k8s.aws "net" not found'}
---
name: the reference has been created since
want: {status: Progressing, missing: []}
object:
  apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  metadata: {name: a, namespace: default}
  spec: {dbSubnetGroupRef: {from: {name: net}}}
  status:
    conditions:
      - {type: ACK.ReferencesResolved, status: Unknown, reason: 'dbsubnetgroups.rds.services.k8s.aws "net" not found'}
context:
  - {apiVersion: rds.services.k8s.aws/v1alpha1, kind: DBSubnetGroup, metadata: {name: net, namespace: default}}
---
name: the controller did not find its Secret
want: {status: Degraded, missing: [Secret/login]}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: User
  metadata: {name: a, namespace: default}
  spec: {passwords: [{name: login, key: password}]}
  status:
    conditions:
      - {type: ACK.Recoverable, status: "True", message: kubernetes secret not found}
---
name: the Secret has been created since
want: {status: Progressing, missing: []}
object:
  apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: User
  metadata: {name: a, namespace: default}
  spec: {passwords: [{name: login, key: password}]}
  status:
    conditions:
      - {type: ACK.Recoverable, status: "True", message: kubernetes secret not found}
context:
  - {apiVersion: v1, kind: Secret, metadata: {name: login, namespace: default}}
