package layout

import "strings"

const workloads = "Pod Service Deployment.apps ReplicaSet.apps DaemonSet.apps Event"

// usualKinds are those that a collector takes with its default settings, so that a bundle without one is worth a remark.
var usualKinds = map[*Layout]string{
	troubleshoot: workloads + " Node Namespace StatefulSet.apps Job.batch CronJob.batch Ingress.networking.k8s.io PersistentVolumeClaim" +
		" PersistentVolume StorageClass.storage.k8s.io CustomResourceDefinition.apiextensions.k8s.io",
	mustGather:       workloads + " Node ClusterVersion.config.openshift.io ClusterOperator.config.openshift.io",
	clusterInfo:      workloads + " Node",
	supportBundleKit: workloads + " Node Namespace StatefulSet.apps Job.batch",
	crustGather:      workloads + " Node Namespace",
	sonobuoy:         "Pod Service Deployment.apps DaemonSet.apps Node Namespace",
	ciliumSysdump:    "Pod Service Event Node Namespace",
	insights:         "Node ClusterVersion.config.openshift.io ClusterOperator.config.openshift.io",
}

// UsualKinds lists them as Kind.group.
func (l *Layout) UsualKinds() []string { return strings.Fields(usualKinds[l]) }
