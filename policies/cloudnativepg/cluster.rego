# METADATA
# title: PostgreSQL cluster
# description: >-
#   The phase decides, with every instance ready and WAL archiving at work. Hibernation, fencing and a disabled
#   reconciliation loop are set by annotation and leave the phase as it was.
# related_resources:
#   - ref: https://github.com/cloudnative-pg/cloudnative-pg/blob/main/api/v1/cluster_types.go
#   - ref: https://github.com/cloudnative-pg/cloudnative-pg/blob/main/pkg/reconciler/hibernation/status.go
#   - ref: https://github.com/cloudnative-pg/cloudnative-pg/blob/main/pkg/utils/labels_annotations.go
# custom:
#   project: CloudNativePG
#   kinds:
#     postgresql.cnpg.io: [Cluster]
#   no_health:
#     postgresql.cnpg.io: [ClusterImageCatalog, FailoverQuorum, ImageCatalog]
#   reasons:
#     ContinuousArchivingFailing:
#       meaning: WAL cannot be archived, so it piles up on the volume and recent writes cannot be recovered.
#       next: Check the object store's address and credentials in the primary's log.
#     FailingOver:
#       meaning: The primary was lost and a replica is being promoted.
#       next: Find out what happened to the old primary's pod and node.
#     InstancesNotReady:
#       meaning: Fewer instances are ready than the spec asks for.
#       next: Look at the cluster's pods.
package cloudnativepg.cluster

import data.lib.finding
import data.lib.lifecycle
import data.lib.phases
import data.lib.standard

findings := lifecycle.settle(_hibernation) if {
	count(_hibernation) > 0
} else := standard.judge_with(_convention, _own)

notes contains {"reason": c.code, "message": c.text, "path": c.path} if {
	some name in ["LastBackupSucceeded", "SyncReplicationTopologySatisfied"]
	c := condition.get(name)
	c.status == "False"
	c.reason != "BackupStarted"
}

_convention := {
	"good": ["Ready", "ContinuousArchiving"],
	"waiting": ["*"],
	"failing": ["ContinuousArchivingFailing"],
}

_phase := phases.judge({
	"field": "status.phase",
	"message": "status.phaseReason",
	"healthy": ["Cluster in healthy state"],
	"suspended": ["Waiting for user action"],
	"progressing": [
		"Setting up primary",
		"Creating a new replica",
		"Switchover in progress",
		"Upgrading *",
		"Online upgrade in progress",
		"Cluster upgrade delayed",
		"Primary instance is being restarted*",
		"Waiting for the instances to become active",
		"Applying configuration",
		"Promoting to primary cluster",
	],
	"degraded": [
		"Failing over",
		"Cluster cannot *",
		"Cluster has incomplete or invalid image catalog",
		"Unable to create required cluster objects",
	],
	"terminal": ["Cluster is unrecoverable*", "Invalid cluster definition"],
})

# The phase says more than the Ready condition, which only mirrors it.
_own contains finding.ranked(_phase, 1)

_own contains finding.at(finding.progressing("InstancesNotReady", message), "status.readyInstances") if {
	_phase.status == "Healthy"
	ready := field.number("status.readyInstances", 0)
	wanted := field.number("spec.instances", 0)
	ready < wanted
	message := $"{ready} of {wanted} instances ready"
}

_own contains finding.from("Degraded", c) if {
	c := condition.get("ConsistentSystemID")
	c.reason == "Mismatch"
}

_own contains finding.suspended("ReconciliationDisabled", "cnpg.io/reconciliationLoop is disabled") if {
	_annotation("reconciliationLoop") == "disabled"
}

# Fenced instances are never ready, but fencing explains no failed phase.
_own contains finding.suspended("Fenced", $"fenced instances: {fenced}") if {
	fenced := _annotation("fencedInstances")
	not fenced in {"", "[]"}
	_phase.status != "Degraded"
}

_hibernation contains finding.suspended("Hibernated", "cnpg.io/hibernation is on") if {
	_annotation("hibernation") == "on"
	not condition.is("cnpg.io/hibernation", "False")
}

_hibernation contains finding.progressing("Waking", "hibernation is off, and the cluster is still hibernated") if {
	_annotation("hibernation") != "on"
	condition.is("cnpg.io/hibernation", "True")
}

_hibernation contains finding.from("Progressing", c) if {
	c := condition.get("cnpg.io/hibernation")
	c.reason in {"DeletingPods", "WaitingPodsDeletion"}
}

_annotation(name) := field.text(["metadata", "annotations", $"cnpg.io/{name}"])
