name: compliant
want: {status: Healthy}
object:
  apiVersion: policy.open-cluster-management.io/v1
  kind: Policy
  metadata: {name: a, namespace: shop}
  status: {compliant: Compliant}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: policy.open-cluster-management.io/v1
  kind: Policy
  metadata: {name: a, namespace: shop}
---
name: disabled
want: {status: Suspended}
object:
  apiVersion: policy.open-cluster-management.io/v1
  kind: Policy
  metadata: {name: a, namespace: shop}
  spec: {disabled: true}
---
name: waits on a dependency
want: {status: Progressing}
object:
  apiVersion: policy.open-cluster-management.io/v1
  kind: Policy
  metadata: {name: a, namespace: shop}
  status: {compliant: Pending}
---
name: placed on no cluster
want: {status: Healthy, reason: NoClusters}
object:
  apiVersion: policy.open-cluster-management.io/v1
  kind: Policy
  metadata: {name: a, namespace: shop}
  status: {placement: [{placement: edge}]}
---
name: a cluster has not answered
want: {status: Progressing}
object:
  apiVersion: policy.open-cluster-management.io/v1
  kind: Policy
  metadata: {name: a, namespace: shop}
  status: {placement: [{placement: edge}], status: [{clustername: east}]}
---
name: one cluster violates it
want: {status: Degraded, message: not compliant on west}
object:
  apiVersion: policy.open-cluster-management.io/v1
  kind: Policy
  metadata: {name: a, namespace: shop}
  status:
    compliant: NonCompliant
    status: [{clustername: east, compliant: Compliant}, {clustername: west, compliant: NonCompliant}]
---
name: a template is violated
want: {status: Degraded, message: no quota}
object:
  apiVersion: policy.open-cluster-management.io/v1
  kind: Policy
  metadata: {name: a, namespace: shop}
  status: {compliant: NonCompliant, details: [{compliant: NonCompliant, history: [{message: no quota}]}]}
---
name: an object is absent
want: {status: Degraded, message: no quota}
object:
  apiVersion: policy.open-cluster-management.io/v1
  kind: ConfigurationPolicy
  metadata: {name: a, namespace: shop}
  status:
    compliant: NonCompliant
    compliancyDetails: [{Compliant: NonCompliant, conditions: [{message: no quota}]}]
---
name: a certificate expires
want: {status: Degraded, message: expires soon}
object:
  apiVersion: policy.open-cluster-management.io/v1
  kind: CertificatePolicy
  metadata: {name: a, namespace: shop}
  status:
    compliant: NonCompliant
    compliancyDetails: {shop: {nonCompliantCertificates: 1, message: expires soon}}
---
name: evaluated at an old generation
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: policy.open-cluster-management.io/v1
  kind: ConfigurationPolicy
  metadata: {name: a, namespace: shop, generation: 5}
  status: {compliant: Compliant, lastEvaluatedGeneration: 4}
---
name: an operator policy without its summary
want: {status: Progressing}
object:
  apiVersion: policy.open-cluster-management.io/v1beta1
  kind: OperatorPolicy
  metadata: {name: a, namespace: shop}
  status: {compliant: Compliant, conditions: [{type: ValidPolicySpec, status: "True"}]}
