# METADATA
# description: >-
#   The API server drops a field that it does not know, or whose feature is off. So an absent field shows that a
#   manifest is not applied only where it is certain to be kept.
package expect.absences

import data.expect.sameness

# Pruning takes fields, and never a list's items. Another version of the API may have other lists, though.
is_certain(difference) if {
	sameness.key(difference) == "*"
	_same_version
}

is_certain(difference) if regex.match(_kept_anywhere, sameness.shape(difference))

is_certain(difference) if {
	_is_built_in
	_same_version
	regex.match(_kept_by_kubernetes, $"{input.kind} {sameness.shape(difference)}")
}

# Another object of the kind has the field.
is_certain(difference) if {
	_same_version
	not "*" in difference.keys
	query := {"group": input.group, "kind": input.kind, "namespace": "*", "has": difference.keys, "limit": 1}
	some peer in snapshot.list(query)
	peer.apiVersion == input.apiVersion
}

_same_version if {
	manifest := snapshot.manifest(input)
	manifest.apiVersion == input.apiVersion
}

_is_built_in if input.group in {
	"", "apps", "batch", "autoscaling", "policy",
	"networking.k8s.io", "rbac.authorization.k8s.io",
}

_container := `(containers|initContainers)\.\*`

_pod := `(^Pod |template\.)spec`

_kept_anywhere := concat("|", [
	$`\.{_container}(\.(image|command|args|env|envFrom|volumeMounts|env\.\*\.(value|valueFrom)))?$`,
	`^spec\.((jobTemplate\.spec\.)?template\.spec\.)?(containers|initContainers)$`,
	# The keys of these maps are the user's own.
	`(^|\.)(labels|annotations|matchLabels|nodeSelector|resources\.(limits|requests))\.`,
	`^data\.`,
	`^spec\.values\.`,
])

_kept_by_kubernetes := concat("|", [
	$`{_pod}\.(initContainers|volumes|nodeSelector|tolerations|affinity|topologySpreadConstraints|imagePullSecrets)$`,
	$`{_pod}\.(serviceAccountName|priorityClassName|runtimeClassName|hostAliases|hostNetwork|dnsConfig)$`,
	$`{_pod}\.volumes\.\*\.(configMap|secret|persistentVolumeClaim|projected|hostPath|csi|nfs)(\.items)?$`,
	$`{_pod}\.{_container}\.(ports|workingDir|lifecycle|securityContext|resources\.(limits|requests))$`,
	$`{_pod}\.{_container}\.(volumeMounts\.\*\.(subPath|readOnly)|(env\.\*\.valueFrom|envFrom\.\*)\.\w+Ref)$`,
	$`{_pod}\.{_container}\.(liveness|readiness|startup)Probe(\.(httpGet|tcpSocket|exec|grpc|initialDelaySeconds))?$`,
	$`{_pod}\.({_container}\.)?securityContext\.(runAsUser|runAsGroup|runAsNonRoot|seccompProfile)$`,
	$`{_pod}\.(securityContext\.fsGroup|{_container}\.securityContext\.(capabilities|privileged|readOnlyRootFilesystem))$`,
	`( |emplate\.)metadata\.(labels|annotations)$`,
	`^(Deployment|StatefulSet|DaemonSet) spec\.(minReadySeconds|paused)$`,
	`^(Job spec|CronJob spec\.jobTemplate\.spec)\.(activeDeadlineSeconds|ttlSecondsAfterFinished)$`,
	`^CronJob spec\.(timeZone|startingDeadlineSeconds)$`,
	`^Service spec\.(selector|ports$|externalName$|loadBalancerSourceRanges$)`,
	`^Ingress spec\.(ingressClassName|tls|rules|defaultBackend|tls\.\*\.secretName|.*\.port\.(name|number))$`,
	`^NetworkPolicy spec\.(ingress|egress)(\.\*\.(from|to|ports))?$`,
	`^HorizontalPodAutoscaler spec\.(metrics|behavior)$`,
	`^PodDisruptionBudget spec\.(minAvailable|maxUnavailable)$`,
	`^ResourceQuota spec\.hard`,
	`^(Cluster)?Role(Binding)? (rules|subjects)$`,
	`^ServiceAccount imagePullSecrets$`,
])
