# METADATA
# title: Percona backup schedules
# description: >-
#   Degraded if the newest backup of a schedule is plainly older than the schedule allows. The operator does not make up
#   for a run, so where the spec has been edited, and the schedule may just have been switched on, that is a note.
# related_resources:
#   - ref: https://github.com/percona/percona-server-mongodb-operator/blob/b15af50030bfc5558813b86b160e87fd304a409c/pkg/naming/labels.go
#   - ref: https://github.com/percona/percona-xtradb-cluster-operator/blob/b3b0b10a7c2af9e7f8c61a1810fb51a10a12c631/pkg/controller/pxc/backup.go
# custom:
#   project: Percona
#   checks:
#     psmdb.percona.com: [PerconaServerMongoDB]
#     pxc.percona.com: [PerconaXtraDBCluster]
#   reasons:
#     ScheduleMissed:
#       meaning: The database works, but backups were due and none has started.
#       next: Read the operator's log, and restart it, since it keeps its schedules in memory.
package percona.schedules

import data.lib.schedule

findings contains f if {
	input.generation == 1
	some f in _missed
}

notes contains object.filter(f, ["reason", "message", "path"]) if {
	input.generation != 1
	some f in _missed
}

_list := {"psmdb.percona.com": "spec.backup.tasks", "pxc.percona.com": "spec.backup.schedule"}[input.group]

_missed contains object.union(missed, {"message": $"backup {name}: {missed.message}", "path": path}) if {
	field.text("status.state") == "ready"
	field.text("spec.backup.enabled") != "false"
	some i, _ in field.list(_list)
	path := $"{_list}.{i}"
	field.text($"{path}.enabled") != "false"
	name := field.text($"{path}.name")
	missed := schedule.missed(field.text($"{path}.schedule"), "", _newest(name))
}

# XtraDB Cluster puts a hash before the name.
_newest(name) := max({other.text(backup, "metadata.creationTimestamp") |
	some backup in snapshot.list({
		"group": input.group, "kind": $"{input.kind}Backup",
		"labels": {"percona.com/cluster": input.name},
	})
	ancestor := other.text(backup, ["metadata", "labels", "percona.com/backup-ancestor"])
	regex.replace(ancestor, `^[0-9a-f]{5}-`, "") == name
})
