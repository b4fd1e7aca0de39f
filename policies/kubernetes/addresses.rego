# METADATA
# description: The network addresses in a pod's variables or in a line of text, and the Services that they name.
# related_resources:
#   - ref: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
package kubernetes.addresses

import data.kubernetes.common

# Each address in a pod's variables, as {container, variable, host, port}. The port is 0 where none is given.
in_variables(pod) := in_containers(array.concat(
	other.list(pod, "spec.initContainers"),
	other.list(pod, "spec.containers"),
))

# The same for a list of containers.
in_containers(containers) := {{"container": container.name, "variable": variable.name, "host": host, "port": port} |
	some container in containers
	some variable in container.env
	is_string(variable.value)
	_may_be_address(variable.name, variable.value)
	some match in common.captures(_address, variable.value)
	_is_address(variable.name, match)
	host := match[2]
	port := _port(match[3], variable.name, container.env)
}

# Each address in a line of a log, as {host, port}.
in_text(line) := with_port | {{"host": match[1], "port": 0} |
	some pattern in _host_phrases
	some match in common.captures(pattern, line)
	not match[1] in {address.host | some address in with_port}
} if {
	with_port := {{"host": match[1], "port": to_number(match[2])} |
		some match in common.captures(_host_and_port, line)
		not regex.match(`\.(go|py|[cm]?js|ts|java|kt|rb|rs|cs|cc?|php|conf)$`, match[1])
	}
}

# The Service that a host name or a cluster IP leads to, from the namespace of the object being judged.
service(host) := snapshot.list({
	"group": "", "kind": "Service", "namespace": "*", "limit": 1,
	"where": {"spec.clusterIP": host},
})[0] if {
	regex.match($`^{_ip}$`, host)
} else := snapshot.get(target(host))

# The Service that a host name stands for, whether it exists or not. Undefined for a name outside the cluster.
target(host) := _service(host, input.namespace) if {
	not contains(host, ".")
	host != "localhost"
} else := _service(match[1], match[2]) if {
	not contains(host, ".svc.clusterset.")
	match := common.captures(`([^.]+)\.([^.]+)\.svc(?:\.|$)`, host)[0]
} else := _service(name, namespace) if {
	[name, namespace] := split(host, ".")
	snapshot.holds({"group": "", "kind": "Service", "namespace": namespace})
} else := _service(name, input.namespace) if {
	# One pod behind a headless Service.
	[pod, name] := split(host, ".")
	regex.match(`-\d+$`, pod)
}

# The names of Services that differ from this absent one by a slip of the hand or by an ending.
near(absent) := sort([found.name |
	some found in snapshot.list({"group": "", "kind": "Service", "namespace": absent.namespace, "limit": 200})
	_alike(absent.name, found.name)
])

# The ports that a Service forwards. Undefined if it gives out addresses, so that any port may work.
ports(found) := {port.port | some port in other.list(found, "spec.ports")} if {
	other.text(found, "spec.clusterIP") != "None"
	other.text(found, "spec.type") != "ExternalName"
	other.list(found, "spec.ports") != []
}

_host := `[a-z][a-z0-9.-]*[a-z0-9]`

_ip := `\d+\.\d+\.\d+\.\d+`

_address := $`^([a-z][a-z0-9+:]*://)?(?:[^@/]*@)?({_host})(?::([1-9]\d*))?(?:[/?;].*)?$`

# In "ipv4:10.0.0.1:80", the 10 is no port.
_host_and_port := $`\b({_host}|{_ip})["']?(?::|,? port[ =])([1-9]\d+)(?:$|[^\w.]|\.$|\.\D)`

# How the resolvers and clients of common languages name the host that they could not reach.
_host_phrases := [
	$`(?:lookup|resolve host:|ENOTFOUND|EAI_AGAIN|UnknownHostException:) ({_host})`,
	$`(?:host|host name|resolve|server at|server on|bad address|upstream)[ =]\\?["']({_host})`,
	$`://(?:[^@/\s]*@)?({_host})`,
]

_service(name, namespace) := {"group": "", "kind": "Service", "namespace": namespace, "name": name}

_is_address(_, match) if concat("", [match[1], match[3]]) != ""

_is_address(name, _) if _names_host(name)

# This spares most variables the long pattern.
_may_be_address(_, value) if contains(value, ":")

_may_be_address(name, _) if _names_host(name)

_names_host(name) if regex.match(`(?i)(host|hostname|addr|address|server|endpoint|url|uri)$`, name)

default _port(_, _, _) := 0

_port(written, name, variables) := to_number(written) if {
	written != ""
} else := [to_number(variable.value) |
	some variable in variables
	variable.name == regex.replace(name, `HOST(NAME)?$`, "PORT")
	regex.match(`^[1-9]\d*$`, $"{variable.value}")
][0]

_alike(a, b) if {
	some [short, long] in [[a, b], [b, a]]
	count(short) >= 4
	count(short) * 2 >= count(long)
	startswith(long, short)
}

# All but two letters in a row are the same. Names that differ in a number are siblings, and no slip.
_alike(a, b) if {
	count(a) >= 6
	abs(count(a) - count(b)) <= 1
	regex.replace(a, `\d`, "") != regex.replace(b, `\d`, "")
	some i in numbers.range(0, count(a) - 2)
	startswith(b, substring(a, 0, i))
	endswith(b, substring(a, i + 2, -1))
}
