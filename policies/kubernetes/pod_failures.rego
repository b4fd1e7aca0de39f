# METADATA
# description: What is wrong with a pod's containers, in words that name the cause.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/kubelet_pods.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/kuberuntime/kuberuntime_container.go
package kubernetes.pod_failures

import future.keywords.not

import data.kubernetes.common
import data.kubernetes.containers
import data.kubernetes.pod_calls
import data.kubernetes.pod_images
import data.kubernetes.pod_probes
import data.kubernetes.pod_restarts
import data.lib.finding

failures contains finding.at(_failure(c), c.path) if {
	some c in containers.statuses
	not containers.dismissed(c)
}

crashing if {
	some c in containers.statuses
	not containers.dismissed(c)
	pod_restarts.crash(c)
}

# How each container of a finished pod ended, if it ended badly.
endings contains finding.at(_ended(c, c.state.terminated, "ContainerFailed"), c.path) if {
	some c in containers.statuses
	c.state.terminated.exitCode != 0
	not containers.is_sidecar(c)
}

# A container in a loop is ready between two ends.
relapses contains f if some f in kill_loops

relapses contains finding.at(finding.since(f, c.state.running.startedAt), c.path) if {
	some c in containers.statuses
	pod_restarts.relapsing(c)
	not pod_restarts.killed_since(c)
	f := finding.progressing("Restarting", _history(c))
}

kill_loops contains common.masked(finding.at(finding.since(f, since), c.path)) if {
	some c in containers.statuses
	since := pod_restarts.killed_since(c)
	f := finding.advise(_kill_loop(c), _how(c, c.lastState.terminated).next)
}

# Restarts that are over, as far as the dump shows.
recent_restarts contains object.union(_restart_note(c), {"path": c.path}) if some c in containers.statuses

# One reason stands for both halves of a back-off, so that it is the same from one dump to the next.
_failure(c) := pod_images.failure(c) if {
	pod_images.cannot_pull(c)
} else := object.union(f, {"message": $"{f.message}; crashing after {containers.restarts(c)}", "since": since}) if {
	ended := pod_restarts.crash(c)

	# A dump may catch the owner's status in the moment that the pod was ready.
	f := common.masked(_ended(c, ended, "CrashLoopBackOff"))
	since := common.earliest(array.concat([common.unready_since], [t | t := pod_restarts.crashing_since(c, ended)]))
} else := _dated(_ended(c, c.state.terminated, "ContainerFailed")) if {
	c.state.terminated.exitCode != 0
	containers.restart_policy(c) == "Never"
} else := _dated(finding.degraded(reason, $"container {c.name}: {object.get(c.state.waiting, "message", reason)}")) if {
	reason := c.state.waiting.reason
	is_string(reason)
	reason != "CrashLoopBackOff"
	regex.match(`Err|BackOff|Invalid|Failed`, reason)
}

_dated(f) := finding.since(f, common.unready_since)

_ended(c, ended, reason) := finding.advise(finding.degraded(code, $"container {c.name} {how.text}"), how.next) if {
	how := _how(c, ended)
	code := object.get({"OOMKilled": "OOMKilled"}, object.get(ended, "reason", ""), reason)
}

_kill_loop(c) := finding.degraded("Restarting", _history(c)) if {
	pod_probes.hopeless(c, c.lastState.terminated)
} else := common.bounded(finding.progressing("Restarting", _history(c)))

_restart_note(c) := {"reason": "OOMKilled", "message": _history(c)} if {
	c.lastState.terminated.reason == "OOMKilled"
	age := snapshot.age(field.text("metadata.creationTimestamp"))
	min([snapshot.age(c.lastState.terminated.finishedAt) * 24, age]) < 86400
} else := {"reason": "Restarted", "message": _history(c)} if {
	c.restartCount >= 3
	snapshot.age(c.lastState.terminated.finishedAt) < 600
	not pod_restarts.ended_with_node(c.lastState.terminated)
}

_history(c) := $"container {c.name} has had {containers.restarts(c)}; last time it {how.text}" if {
	how := _how(c, c.lastState.terminated)
}

# How a run ended, as {text, next}. An empty `next` leaves the advice to the reason.
_how(c, ended) := {"text": $"was OOMKilled{_memory_limit(c)}", "next": _more_memory} if {
	ended.reason == "OOMKilled"
} else := _with_words(c, ended, killing, "; its log says: ") if {
	killing := pod_probes.killing(c, ended)
} else := _with_words(c, ended, exit, ": ") if {
	ended.exitCode != null
	exit := {"text": $"exited with code {ended.exitCode}", "next": _exit_advice(c, ended)}
} else := _with_words(c, ended, {"text": "keeps stopping", "next": ""}, ": ")

_more_memory := "Raise resources.limits.memory, or find what makes the process grow."

default _memory_limit(_) := ", with no memory limit of its own"

_memory_limit(c) := $" at its memory limit of {containers.spec[c.name].resources.limits.memory}" if {
	containers.spec[c.name].resources.limits.memory
}

_with_words(c, ended, how, lead) := {"text": $"{how.text}{quote}; {why.text}", "next": why.next} if {
	words := containers.last_words(c, ended)
	why := _behind(c, words)
	quote := containers.quoted(lead, words)
} else := {"text": $"{how.text}{containers.quoted(lead, words)}", "next": how.next} if {
	words := containers.last_words(c, ended)
} else := how

_exit_advice(c, ended) := "It ends by itself. Keep a server in the foreground, or run one-off work as a Job." if {
	ended.exitCode == 0
} else := "" if {
	input.no_logs
} else := "Fix what the quoted line reports: most often a setting, a permission, or something that it calls." if {
	containers.last_words(c, ended)
} else := "The end of its log names no error. Check its command and arguments, and what the exit code means to it." if {
	array.concat(containers.log_lines(c, false), containers.log_lines(c, true)) != []
} else := ""

# What the rest of the dump adds to a container's last words.
_behind(c, words) := pod_calls.explain(c, words) if {
	pod_calls.is_failure(words)
} else := {"text": $"its node is {arch}", "next": $"Publish the image for {arch}, or select other nodes."} if {
	contains(words, "exec format error")
	arch := other.text(common.node, ["metadata", "labels", "kubernetes.io/arch"])
	arch != ""
} else := {"text": $"container {rival} declares port {port} too", "next": "Give each container a port of its own."} if {
	regex.match(`(?i)already in use|EADDRINUSE`, words)
	[rival, port] := [[neighbour.name, p.containerPort] |
		some neighbour in containers.declared
		neighbour.name != c.name
		some p in neighbour.ports
		_wants_port(c, words, p.containerPort)
	][0]
}

_wants_port(c, _, port) if containers.spec[c.name].ports[_].containerPort == port

_wants_port(_, words, port) if regex.match($`\b{port}\b`, words)
