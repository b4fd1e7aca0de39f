# METADATA
# description: The calls that a pod's log says have failed.
package kubernetes.pod_calls

import data.kubernetes.addresses
import data.kubernetes.call_faults
import data.kubernetes.common
import data.kubernetes.containers

is_failure(text) if common.mentions(text, array.concat(_failure_words, call_faults.lookup_words))

# The addresses that a failure is about: those that the line names, or else those in the container's variables.
called(c, line) := _named(c, line) if {
	_named(c, line) != set()
} else := call_faults.variables(c)

# Why the call in this line cannot work, as {text, next, edges}.
explain(c, line) := [call_faults.find(c, address, line) | some address in called(c, line)][0]

# The calls that a ready container logs as failed and that the dump shows cannot work. A log alone proves little,
# since it does not say whether a failure is over.
broken contains object.union(first.fault, {"container": c, "line": log.text(first.line)}) if {
	some tail in snapshot.logs(input)
	tail.previous == false
	is_failure(concat("\n", tail.lines))
	some c in containers.statuses
	c.state.running
	lines := containers.log_lines(c, false)
	first := common.last([{"fault": fault, "line": line} |
		some line in lines
		is_failure(line)
		some address in _named(c, line)
		_is_local(address)
		not _is_own(address)
		fault := call_faults.find(c, address, line)
		_confirmed(fault, address, lines)
	])
}

_failure_words := [
	"connection refused", "econnrefused", "etimedout", "ehostunreach", "i/o timeout", "no route to host", "dial tcp",
	"connect timed out", "connection timed out", "not connect", "notconnect", "n't connect", "unable to connect",
	"unabletoconnect", "failed to connect", "link failure", "connection attempt failed",
]

# A host from a variable counts wherever it stands in the line, unless it could be an ordinary word.
_named(c, line) := addresses.in_text(line) | {{"host": address.host, "port": address.port} |
	some address in call_faults.variables(c)
	regex.match($`(^|[^\w./-]){address.host}([^\w.-]|$)`, line)
	contains(address.host, "-")
}

# A cluster's own components log their calls to what anybody has registered.
_is_local(address) if addresses.service(address.host).namespace == input.namespace

_is_local(address) if addresses.target(address.host).namespace == input.namespace

# Many programs put their own name or address in every line.
_is_own(address) if {
	selector := other.map(addresses.service(address.host), "spec.selector")
	selector != {}
	object.subset(field.map("metadata.labels"), selector)
}

# A fault that is only likely needs a log that keeps telling of it.
_confirmed(fault, _, _) if fault.certain == true

_confirmed(_, address, lines) if {
	places := [i | some i, line in lines; contains(line, address.host); is_failure(line)]
	count(places) >= 2
	max(places) >= count(lines) - 10

	# A quiet program may have last written when it started, and waited for a server that was starting too.
	every line in array.slice(lines, max(places) + 1, count(lines)) {
		not _is_recovery(line)
	}
}

_is_recovery(line) if {
	regex.match(`(?i)\b((re)?connected|connection (is |was )?(established|successful|succeeded))\b`, line)
	not is_failure(line)
}
