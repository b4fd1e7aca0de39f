# METADATA
# description: >-
#   The order in which Cluster API objects are read: a pause, then failure fields and severity Error, then deletion
#   and a stale generation, then the summary condition and the work under way. A profile has `summary` (the
#   new-style types that may sum the object up), `established` (it has worked before, so False is an outage) and
#   optionally `patience` (how long a False summary may last otherwise), `parts` (new-style types that must not be
#   False) and `lenient` (severity Info beside a True summary is only a note).
package clusterapi.verdict

import future.keywords.not

import data.clusterapi.family
import data.clusterapi.styles
import data.lib.finding
import data.lib.lifecycle

judge(profile, own) := {family.paused} if {
	family.paused
} else := lifecycle.settle({family.resuming}) if {
	family.resuming
} else := lifecycle.settle_after([_failures(profile)], _current(profile, own))

summary(profile) := [styles.new[name] | some name in profile.summary][0]

summarised(profile) if summary(profile)

summarised(_) if styles.old.Ready

# The condition has been False since before the milestone was reached, so it has never been True.
false_since_before(c, milestone) if {
	milestone.status == "True"
	snapshot.time(c.since) < snapshot.time(milestone.since)
}

# For a condition that sums up Machines, and quotes theirs.
still_joining(c) if regex.match(`(?i)waiting|provisioning|\d+ completed|not initialized|not yet reported`, c.message)

node_is_silent(c) if contains(c.message, "Kubelet stopped posting node status")

# What is False, or on record as a failure, without deciding anything.
remarks(found) := _remarks if {
	{f.status | some f in found} == {"Healthy"}
} else := set()

_remarks contains {"reason": c.code, "message": $"{c.type}: {c.text}", "path": c.path} if {
	some c in styles.positive(object.union(styles.old, styles.new))
	c.status == "False"
}

_remarks contains {"reason": f.reason, "message": $"an earlier failure is on record: {f.message}", "path": f.path} if {
	some f in _failure_fields
}

severe(by_type) := {_ready_last(finding.from("Degraded", c), c) |
	some c in styles.positive(by_type)
	c.status == "False"
	c.severity == "Error"
	not _waits_for_the_control_plane(c)
}

# Workers fail these two preflight checks whenever the control plane is being created or upgraded.
_waits_for_the_control_plane(c) if {
	c.reason == "PreflightCheckFailed"
	regex.match(`"ControlPlane(IsStable|VersionSkew)"`, c.message)
	not regex.match(`"Kube(adm|rnetes)VersionSkew"`, c.message)
}

# New-style conditions have no severity, so only the reason tells a failed first attempt from waiting.
unmet(c) := "Degraded" if {
	regex.match(`(Failed|Error|Unreachable|Misconfigured)$|^Invalid`, c.reason)
} else := "Progressing"

# Ready repeats one of the other conditions, often as a bare step count.
_ready_last(f, c) := finding.vague(f) if c.type == "Ready"

_ready_last(f, c) := f if c.type != "Ready"

polarity[name] := "neutral" if {
	some name, _ in object.union(styles.old, styles.new)
	styles.activity(name)
}

# Some providers write errorMessage instead, also for errors that they retry.
_failure_fields contains object.union(failure, {"path": path, "terminal": _fatal(prefix)}) if {
	some prefix in ["status.failure", "status.deprecated.v1beta1.failure", "status.error"]
	path := [candidate | some end in ["Message", "Reason"]; candidate := $"{prefix}{end}"; field.text(candidate) != ""][0]
	reason := finding.first_text([field.text($"{prefix}Reason"), "Failed"])
	failure := finding.degraded(reason, field.text(path))
}

# The deprecated fields stop nothing, and a Cluster or MachinePool only copies them from a provider's object.
default _fatal(_) := false

_fatal("status.failure") if not input.kind in {"Cluster", "MachinePool"}

# Nothing clears the failure fields, so they outlive a recovery that the new-style summary shows.
_failures(profile) := severe(styles.old) | _failure_fields if {
	not summary(profile).status == "True"
} else := set() if {
	styles.old_is_deprecated
} else := severe(styles.old) if {
	input.kind == "Cluster"
} else := severe(styles.old) | _failure_fields

_current(profile, own) := {lifecycle.behind(c.observedGeneration, c.path)} if {
	c := summary(profile)
	c.stale
} else := union({own, _new_style(profile), _old_style(profile), _activity, _phase(profile)})

_new_style(profile) := union({
	{finding.cause(_summed_up(c, profile)) | c := summary(profile)},
	{finding.from("Progressing", c) | some name in profile.parts; c := styles.new[name]; c.status == "False"},
})

_summed_up(c, profile) := finding.from("Healthy", c) if {
	c.status == "True"
} else := finding.from("Degraded", c) if {
	c.status == "False"
	profile.established
} else := finding.from("Unknown", c) if {
	profile.established
} else := finding.stuck_after(finding.from("Progressing", c), profile.patience) if {
	profile.patience
} else := finding.from("Progressing", c)

_old_style(profile) := set() if {
	styles.old_is_deprecated
	summary(profile)
} else := {_old_finding(c) | some c in styles.positive(styles.old); _counts(c, profile)}

_old_finding(c) := finding.from("Healthy", c) if {
	c.status == "True"
} else := finding.headline(finding.from("Progressing", c)) if {
	c.type == "Ready"
} else := finding.from("Progressing", c)

_counts(c, _) if c.type == "Ready"

_counts(c, profile) if {
	c.status != "True"
	not _harmless(c, profile)
}

_harmless(c, profile) if {
	profile.lenient
	object.get(c, "severity", "Info") == "Info"
	styles.old.Ready.status == "True"
}

_harmless(c, _) if c.reason == "MachineDeploymentsUpgradeDeferred"

_harmless(c, _) if c.reason == "MachinePoolsUpgradeDeferred"

_activity contains finding.headline(finding.from("Progressing", c)) if {
	some name, c in object.union(styles.old, styles.new)
	styles.activity(name)
	c.status == "True"
	not _held(name)
}

_activity contains finding.from("Progressing", c) if {
	some name, c in styles.new
	regex.match(`^(\w*Machines)?UpToDate$`, name)
	c.status == "False"
	not family.rollout_held
}

_held("RollingOut") if family.rollout_held

# A phase is never proof of health, but older releases show failure and transit nowhere else.
_phase(profile) := {finding.vague(finding.at(f, "status.phase")) |
	word := field.text("status.phase")
	f := _phase_finding(word, profile)
}

_phase_finding(word, profile) := finding.degraded(word, "status.phase is Failed") if {
	word == "Failed"
} else := finding.progressing(word, $"status.phase is {word}") if {
	word in {"Pending", "Provisioning", "ScalingUp", "ScalingDown", "Scaling", "Deleting"}
	not summary(profile)
}
