name: the first error is reported
want: {status: Degraded, message: no such role}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "False", severity: Error, reason: RolesFailed, message: "2 of 7 completed"}
      - type: IAMControlPlaneRolesReady
        status: "False"
        severity: Error
        reason: RolesFailed
        message: no such role
      - {type: VpcReady, status: "False", severity: Error, reason: VpcFailed, message: too many VPCs}
---
name: and so is the second
want: {status: Degraded, message: too many VPCs}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "False", severity: Error, reason: RolesFailed, message: "2 of 7 completed"}
      - type: IAMControlPlaneRolesReady
        status: "False"
        severity: Error
        reason: RolesFailed
        message: no such role
      - {type: VpcReady, status: "False", severity: Error, reason: VpcFailed, message: too many VPCs}
---
name: an error beside Ready is a note
want: {status: Healthy, note: bad range}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: SecondaryCidrsReady, status: "False", severity: Error, reason: Failed, message: bad range}
---
name: an error without a message
want: {status: Degraded, reason: VpcReconciliationFailed}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: VpcReady, status: "False", severity: Error, reason: VpcReconciliationFailed}]}
---
name: a warning never degrades
want: {status: Progressing}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: VpcReady, status: "False", severity: Warning, reason: VpcReconciliationFailed}]}
---
name: the generation lags
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: a, namespace: default, generation: 3}
  status: {observedGeneration: 2, conditions: [{type: Ready, status: "True"}]}
---
name: a failing edit keeps the generation behind
want: {status: Degraded}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: a, namespace: default, generation: 3}
  status:
    observedGeneration: 2
    conditions:
      - {type: Ready, status: "False", severity: Error, reason: RolesFailed, message: "2 of 7 completed"}
      - type: IAMControlPlaneRolesReady
        status: "False"
        severity: Error
        reason: RolesFailed
        message: no such role
      - {type: VpcReady, status: "False", severity: Error, reason: VpcFailed, message: too many VPCs}
---
name: being deleted
want: {status: Progressing, reason: Deleting}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: a, namespace: default, deletionTimestamp: "2026-03-10T09:00:00Z"}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: paused through its owner
want: {status: Suspended}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata:
    name: a
    namespace: default
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: c}]
  status:
    conditions:
      - {type: Ready, status: "False", severity: Error, reason: RolesFailed, message: "2 of 7 completed"}
      - type: IAMControlPlaneRolesReady
        status: "False"
        severity: Error
        reason: RolesFailed
        message: no such role
      - {type: VpcReady, status: "False", severity: Error, reason: VpcFailed, message: too many VPCs}
context:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: c, namespace: default}
    spec: {paused: true}
---
name: no status
want: {status: Progressing}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: alder-cp, namespace: fleet, generation: 1, labels: {cluster.x-k8s.io/cluster-name: alder}}
---
name: "no conditions, even though status.ready is true"
want: {status: Progressing}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: birch-cp, namespace: fleet, generation: 2, labels: {cluster.x-k8s.io/cluster-name: birch}}
  status: {initialized: true, ready: true}
---
name: "Ready True; Creating, Updating and Paused False are informational"
want: {status: Healthy}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: cedar-cp, namespace: fleet, generation: 2, labels: {cluster.x-k8s.io/cluster-name: cedar}}
  status:
    initialized: true
    ready: true
    conditions:
      - {type: Ready, status: "True"}
      - {type: ClusterSecurityGroupsReady, status: "True"}
      - {type: EKSAddonsConfigured, status: "True"}
      - {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created}
      - {type: EKSControlPlaneReady, status: "True"}
      - {type: EKSControlPlaneUpdating, status: "False", severity: Info, reason: updated}
      - {type: EKSIdentityProviderConfigured, status: "True"}
      - {type: IAMAuthenticatorConfigured, status: "True"}
      - {type: IAMControlPlaneRolesReady, status: "True"}
      - {type: Paused, status: "False", reason: NotPaused}
      - {type: SubnetsReady, status: "True"}
      - {type: VpcReady, status: "True"}
---
name: False with severity Error although status.ready is true
want: {status: Degraded}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: dogwood-cp, namespace: fleet, generation: 2, labels: {cluster.x-k8s.io/cluster-name: dogwood}}
  status:
    initialized: true
    ready: true
    conditions:
      - type: Ready
        status: "False"
        severity: Error
        reason: EKSControlPlaneReconciliationFailed
        message: "4 of 7 completed"
      - {type: ClusterSecurityGroupsReady, status: "True"}
      - {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created}
      - type: EKSControlPlaneReady
        status: "False"
        severity: Error
        reason: EKSControlPlaneReconciliationFailed
        message: "creating the OIDC provider: LimitExceeded: the account already has 100 providers"
      - {type: IAMControlPlaneRolesReady, status: "True"}
      - {type: SubnetsReady, status: "True"}
      - {type: VpcReady, status: "True"}
---
name: "errors come before status.ready false; both messages should be reported"
want: {status: Degraded}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: elm-cp, namespace: fleet, generation: 1, labels: {cluster.x-k8s.io/cluster-name: elm}}
  status:
    initialized: false
    ready: false
    conditions:
      - type: Ready
        status: "False"
        severity: Error
        reason: IAMControlPlaneRolesReconciliationFailed
        message: "2 of 7 completed"
      - type: ClusterSecurityGroupsReady
        status: "False"
        severity: Error
        reason: SecurityGroupReconciliationFailed
        message: RulesPerSecurityGroupLimitExceeded
      - type: IAMControlPlaneRolesReady
        status: "False"
        severity: Error
        reason: IAMControlPlaneRolesReconciliationFailed
        message: role elm-iam-service-role does not exist
      - {type: SubnetsReady, status: "True"}
      - {type: VpcReady, status: "True"}
---
name: "status.ready false and no error; every listed condition is True but Ready is absent"
want: {status: Progressing}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: fir-cp, namespace: fleet, generation: 1, labels: {cluster.x-k8s.io/cluster-name: fir}}
  status:
    initialized: false
    ready: false
    conditions:
      - {type: ClusterSecurityGroupsReady, status: "True"}
      - {type: EKSControlPlaneCreating, status: "True"}
      - {type: IAMControlPlaneRolesReady, status: "True"}
      - {type: SubnetsReady, status: "True"}
      - {type: VpcReady, status: "True"}
---
name: Ready True wins over a Warning outside the summary
want: {status: Healthy}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: hazel-cp, namespace: fleet, generation: 2, labels: {cluster.x-k8s.io/cluster-name: hazel}}
  status:
    initialized: true
    ready: true
    conditions:
      - {type: Ready, status: "True"}
      - {type: ClusterSecurityGroupsReady, status: "True"}
      - {type: EKSAddonsConfigured, status: "True"}
      - {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created}
      - {type: EKSControlPlaneReady, status: "True"}
      - type: EKSIdentityProviderConfigured
        status: "False"
        severity: Warning
        reason: EKSIdentityProviderConfiguredFailed
        message: the issuer URL did not answer
      - {type: IAMAuthenticatorConfigured, status: "True"}
      - {type: IAMControlPlaneRolesReady, status: "True"}
      - {type: SubnetsReady, status: "True"}
      - {type: VpcReady, status: "True"}
---
name: in the 2024 order Ready True wins even over an Error outside the summary
want: {status: Healthy}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: holly-cp, namespace: fleet, generation: 2, labels: {cluster.x-k8s.io/cluster-name: holly}}
  status:
    initialized: true
    ready: true
    conditions:
      - {type: Ready, status: "True"}
      - {type: ClusterSecurityGroupsReady, status: "True"}
      - {type: EKSAddonsConfigured, status: "True"}
      - {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created}
      - {type: EKSControlPlaneReady, status: "True"}
      - {type: EKSIdentityProviderConfigured, status: "True"}
      - {type: IAMAuthenticatorConfigured, status: "True"}
      - {type: IAMControlPlaneRolesReady, status: "True"}
      - type: SecondaryCidrsReady
        status: "False"
        severity: Error
        reason: SecondaryCidrReconciliationFailed
        message: could not update the aws-node DaemonSet
      - {type: SubnetsReady, status: "True"}
      - {type: VpcReady, status: "True"}
---
name: failureMessage needs a person though Ready is True (the 2024 order alone would say Healthy)
want: {status: Degraded}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: ivy-cp, namespace: fleet, generation: 2, labels: {cluster.x-k8s.io/cluster-name: ivy}}
  status:
    initialized: true
    ready: false
    conditions:
      - {type: Ready, status: "True"}
      - {type: ClusterSecurityGroupsReady, status: "True"}
      - {type: EKSAddonsConfigured, status: "True"}
      - {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created}
      - {type: EKSControlPlaneReady, status: "True"}
      - {type: EKSIdentityProviderConfigured, status: "True"}
      - {type: IAMAuthenticatorConfigured, status: "True"}
      - {type: IAMControlPlaneRolesReady, status: "True"}
      - {type: SubnetsReady, status: "True"}
      - {type: VpcReady, status: "True"}
    version: "1.31"
    failureMessage: "EKS moved the cluster to 1.31 after standard support for 1.30 ended; set spec.version to match"
---
name: EKSControlPlaneUpdating True while Ready stays True (the 2024 order alone would say Healthy)
want: {status: Progressing}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: juniper-cp, namespace: fleet, generation: 3, labels: {cluster.x-k8s.io/cluster-name: juniper}}
  status:
    initialized: true
    ready: true
    conditions:
      - {type: Ready, status: "True"}
      - {type: ClusterSecurityGroupsReady, status: "True"}
      - {type: EKSAddonsConfigured, status: "True"}
      - {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created}
      - {type: EKSControlPlaneReady, status: "True"}
      - {type: EKSControlPlaneUpdating, status: "True"}
      - {type: EKSIdentityProviderConfigured, status: "True"}
      - {type: IAMAuthenticatorConfigured, status: "True"}
      - {type: IAMControlPlaneRolesReady, status: "True"}
      - {type: SubnetsReady, status: "True"}
      - {type: VpcReady, status: "True"}
---
name: Paused True through the owning Cluster
want: {status: Suspended}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: spruce-cp, namespace: fleet, generation: 2, labels: {cluster.x-k8s.io/cluster-name: spruce}}
  status:
    initialized: true
    ready: true
    conditions:
      - {type: Ready, status: "True"}
      - {type: ClusterSecurityGroupsReady, status: "True"}
      - {type: EKSAddonsConfigured, status: "True"}
      - {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created}
      - {type: EKSControlPlaneReady, status: "True"}
      - {type: EKSIdentityProviderConfigured, status: "True"}
      - {type: IAMAuthenticatorConfigured, status: "True"}
      - {type: IAMControlPlaneRolesReady, status: "True"}
      - {type: Paused, status: "True", reason: Paused, message: the owning Cluster is paused}
      - {type: SubnetsReady, status: "True"}
      - {type: VpcReady, status: "True"}
---
name: "CAPA keeps Ready=True during an EKS upgrade; only EKSControlPlaneUpdating=True shows it has not converged"
want: {status: Progressing}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: meadow-cp, namespace: fleet, generation: 4}
  status:
    ready: true
    initialized: true
    version: "1.32"
    conditions:
      - {type: Ready, status: "True"}
      - {type: EKSControlPlaneReady, status: "True"}
      - {type: EKSControlPlaneUpdating, status: "True"}
      - {type: IAMControlPlaneRolesReady, status: "True"}
---
name: "status.ready is true but a condition is False at severity Error; the boolean is set too early to trust"
want: {status: Degraded}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: orchard-cp, namespace: fleet, generation: 2}
  status:
    ready: true
    initialized: true
    conditions:
      - type: Ready
        status: "False"
        reason: EKSControlPlaneReconciliationFailed
        message: AccessDenied while registering the identity provider
        severity: Error
      - type: EKSControlPlaneReady
        status: "False"
        reason: EKSControlPlaneReconciliationFailed
        message: AccessDenied while registering the identity provider
        severity: Error
      - {type: IAMControlPlaneRolesReady, status: "True"}
      - {type: VpcReady, status: "True"}
---
name: the network has just failed
want: {status: Progressing, message: VpcLimitExceeded}
now: "2026-01-01T00:05:00Z"
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: VpcReady, status: "False", severity: Warning, reason: VpcReconciliationFailed, message: VpcLimitExceeded,
         lastTransitionTime: "2026-01-01T00:00:00Z"}
---
name: the network keeps failing
want: {status: Degraded, message: VpcLimitExceeded}
now: "2026-01-01T00:30:00Z"
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: VpcReady, status: "False", severity: Warning, reason: VpcReconciliationFailed, message: VpcLimitExceeded,
         lastTransitionTime: "2026-01-01T00:00:00Z"}
---
name: EKS has no patch versions
want: {status: Healthy}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata: {name: a, namespace: default}
  spec: {version: v1.34.2}
  status: {version: "1.34", conditions: [{type: Ready, status: "True"}]}
