# METADATA
# description: The faults that a node's problem detector reports, and the network plugin's pods on a node.
# related_resources:
#   - ref: https://github.com/kubernetes/node-problem-detector/tree/6632ca67148f7a23df9cdbd98d9e89b388561a3a/config
#   - ref: https://github.com/aws/eks-node-monitoring-agent/blob/51af5494fde6d2ed4629df2ed9f847ae800957fd/pkg/conditions/conditions.go
package kubernetes.node_faults

# Providers also use conditions for notices, such as a deprecation, so only known faults count.
when_true := {
	"KernelDeadlock", "ReadonlyFilesystem", "XfsShutdown", "DiskBadBlock", "CperHardwareErrorFatal",
	"CorruptDockerOverlay2", "ContainerRuntimeUnhealthy", "KubeletUnhealthy", "KubeProxyUnhealthy",
	"FrequentKubeletRestart", "FrequentDockerRestart", "FrequentContainerdRestart", "FrequentUnregisterNetDevice",
	"FilesystemCorruptionProblem", "ContainerRuntimeProblem", "KubeletProblem",
}

_when_false := {"KernelReady", "NetworkingReady", "StorageReady", "ContainerRuntimeReady", "AcceleratedHardwareReady"}

# Those among a node's conditions, by type, that tell of a fault.
among(conditions) := {c | some name, c in conditions; c.status == _bad(name)}

lacks_network(ready) if regex.match(`NetworkPluginNotReady|NetworkReady=false`, ready.message)

# A network plugin is a DaemonSet on the host's network that installs itself in the host's CNI folders.
plugin_pods(node_name) := [pod |
	some pod in snapshot.list({"group": "", "kind": "Pod", "namespace": "*", "limit": 50, "where": {
		"spec.nodeName": node_name, "spec.hostNetwork": "true",
		"metadata.ownerReferences.*.kind": "DaemonSet",
	}})
	_mounts_cni(pod)
]

_bad(name) := "True" if name in when_true

_bad(name) := "False" if name in _when_false

_mounts_cni(pod) if regex.match(`(^|/)cni(/|$)`, other.list(pod, "spec.volumes")[_].hostPath.path)
