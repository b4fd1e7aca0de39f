# METADATA
# title: Silent controller manager
# description: Makes a controller manager that no longer leads the cause of the objects that it has not looked at.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/cmd/kube-controller-manager/app/controllermanager.go
# custom:
#   project: Kubernetes
#   checks:
#     apps: [DaemonSet, Deployment, ReplicaSet, StatefulSet]
#     autoscaling: [HorizontalPodAutoscaler]
#     batch: [CronJob, Job]
#     certificates.k8s.io: [CertificateSigningRequest]
#     core: [Namespace, PersistentVolumeClaim, ReplicationController]
#     policy: [PodDisruptionBudget]
package kubernetes.unattended

import data.kubernetes.common
import data.kubernetes.cronjob_schedule
import data.kubernetes.leaders
import data.lib.edge
import data.lib.lifecycle

edges contains edge.blocks(leaders.controller_manager) if {
	leaders.is_silent(leaders.controller_manager)
	_unattended
}

_unattended if lifecycle.stale

_unattended if not common.reported

_unattended if {
	some path in ["metadata.creationTimestamp", "metadata.deletionTimestamp"]
	snapshot.time(field.text(path)) > snapshot.time(other.text(leaders.controller_manager, "spec.renewTime"))
}

_unattended if {
	input.kind == "CronJob"
	cronjob_schedule.stopped
}
