# METADATA
# description: Whether Velero still does what it should do again and again.
package velero.routines

import future.keywords.not

import data.lib.finding
import data.lib.schedule

stopped contains finding.at(_with_holder(missed), "status.lastBackup") if {
	_is("Schedule", "Enabled")
	missed := schedule.missed(field.text("spec.schedule"), "", _last_due)
	not _long_run_under_way
}

stopped contains finding.at(finding.degraded("LastBackupFailed", message), "status.lastBackup") if {
	_is("Schedule", "Enabled")
	backup := _newest(["Completed", "Failed", "PartiallyFailed", "FailedValidation"])
	phase := other.text(backup, "status.phase")
	phase != "Completed"
	message := $"its last backup, {backup.name}, is {phase}"
}

# The server's own frequency is not in the dump. It is a minute unless it was changed.
stopped contains finding.at(schedule.lapsed(interval, field.text(path)), path) if {
	_is("BackupStorageLocation", "Available")
	path := "status.lastValidationTime"
	interval := finding.first_text([field.text("spec.validationFrequency"), "1h"])
}

# Repositories are maintained one after another, so an hourly one may wait for long.
stopped contains finding.at(object.union(lapsed, {"message": message}), path) if {
	_is("BackupRepository", "Ready")
	path := "status.lastMaintenanceTime"
	interval := schedule.seconds(field.text("spec.maintenanceFrequency"))
	location := {"group": input.group, "kind": "BackupStorageLocation", "name": field.text("spec.backupStorageLocation")}
	not other.text(location, "spec.accessMode") == "ReadOnly"
	lapsed := schedule.lapsed(max([interval, 86400]), field.text(path))
	message := $"no maintenance has succeeded since {field.text(path)}{_maintenance_error}"
}

# The backup that holds a schedule back, or that it last made.
latest contains _newest(["New", "InProgress", "Completed", "Failed", "PartiallyFailed", "FailedValidation"]) if {
	input.kind == "Schedule"
}

_is(kind, phase) if [input.kind, field.text("status.phase")] == [kind, phase]

_with_holder(f) := finding.detail(f, $"it waits for Backup {backup.name} to end") if {
	backup := _newest(["New", "InProgress"])
} else := f

default _maintenance_error := ""

_maintenance_error := $": {last.message}" if {
	attempts := field.list("status.recentMaintenance")
	last := attempts[count(attempts) - 1]
	last.result == "Failed"
	is_string(last.message)
}

_last_due := max([
	finding.first_text([field.text("status.lastBackup"), field.text("metadata.creationTimestamp")]),
	field.text("status.lastSkipped"),
])

_newest(phases) := max({[other.text(backup, "metadata.creationTimestamp"), backup] |
	some backup in snapshot.list({
		"group": "velero.io", "kind": "Backup",
		"labels": {"velero.io/schedule-name": input.name},
	})
	other.text(backup, "status.phase") in phases
})[1]

# Velero gives the volumes of one backup four hours.
_long_run_under_way if {
	snapshot.age(other.text(_newest(["InProgress"]), "metadata.creationTimestamp")) < schedule.long_run
}
