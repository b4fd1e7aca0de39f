package look

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

var (
	images      = wide(field("IMAGES", "spec.template.spec.containers.#.image"))
	replicaSets = []column{
		count("DESIRED", "spec.replicas"), count("CURRENT", "status.replicas"), count("READY", "status.readyReplicas"), age, images,
	}
	accessModes = strings.NewReplacer("ReadWriteOncePod", "RWOP", "ReadWriteOnce", "RWO", "ReadOnlyMany", "ROX", "ReadWriteMany", "RWX")
)

// ownColumns are kubectl's, by kind and group.
var ownColumns = map[string][]column{
	"Pod": {
		{"READY", podReady, false}, {"STATUS", podStatus, false}, {"RESTARTS", podRestarts, false}, age,
		wide(field("IP", "status.podIP")), wide(field("NODE", "spec.nodeName")),
	},
	"Deployment.apps": {
		ratio("READY", "status.readyReplicas", "spec.replicas"), count("UP-TO-DATE", "status.updatedReplicas"),
		count("AVAILABLE", "status.availableReplicas"), age, images,
	},
	"ReplicaSet.apps":       replicaSets,
	"ReplicationController": replicaSets,
	"StatefulSet.apps":      {ratio("READY", "status.readyReplicas", "spec.replicas"), age, images},
	"DaemonSet.apps": {
		count("DESIRED", "status.desiredNumberScheduled"), count("CURRENT", "status.currentNumberScheduled"), count("READY", "status.numberReady"),
		count("UP-TO-DATE", "status.updatedNumberScheduled"), count("AVAILABLE", "status.numberAvailable"),
		field("NODE SELECTOR", "spec.template.spec.nodeSelector"), age, images,
	},
	"Job.batch": {{"STATUS", jobStatus, false}, ratio("COMPLETIONS", "status.succeeded", "spec.completions"), age, images},
	"CronJob.batch": {
		field("SCHEDULE", "spec.schedule"), field("TIMEZONE", "spec.timeZone"), field("SUSPEND", "spec.suspend"),
		count("ACTIVE", "status.active.#"), since("LAST SCHEDULE", "status.lastScheduleTime"), age,
	},
	"Service": {
		field("TYPE", "spec.type"), field("CLUSTER-IP", "spec.clusterIP"), {"EXTERNAL-IP", externalAddress, false},
		{"PORT(S)", servicePorts, false}, age, wide(field("SELECTOR", "spec.selector")),
	},
	"Endpoints": {field("ENDPOINTS", "subsets.#.addresses.#.ip"), age},
	"EndpointSlice.discovery.k8s.io": {
		field("ADDRESSTYPE", "addressType"), field("PORTS", "ports.#.port"), field("ENDPOINTS", "endpoints.#.addresses"), age,
	},
	"Ingress.networking.k8s.io": {
		field("CLASS", "spec.ingressClassName"), field("HOSTS", "spec.rules.#.host"), field("ADDRESS", balancerAddresses), age,
	},
	"Node": {
		{"STATUS", nodeStatus, false}, {"ROLES", nodeRoles, false}, age, field("VERSION", "status.nodeInfo.kubeletVersion"),
		wide(field("INTERNAL-IP", `status.addresses.#(type=="InternalIP").address`)), wide(field("OS-IMAGE", "status.nodeInfo.osImage")),
		wide(field("KERNEL-VERSION", "status.nodeInfo.kernelVersion")), wide(field("CONTAINER-RUNTIME", "status.nodeInfo.containerRuntimeVersion")),
	},
	"Namespace": {field("STATUS", "status.phase"), age},
	"PersistentVolumeClaim": {
		field("STATUS", "status.phase"), field("VOLUME", "spec.volumeName"), field("CAPACITY", "status.capacity.storage"),
		modes("status.accessModes"), field("STORAGECLASS", "spec.storageClassName"), age,
	},
	"PersistentVolume": {
		field("CAPACITY", "spec.capacity.storage"), modes("spec.accessModes"), field("RECLAIM POLICY", "spec.persistentVolumeReclaimPolicy"),
		field("STATUS", "status.phase"), pair("CLAIM", "spec.claimRef.[namespace,name]"), field("STORAGECLASS", "spec.storageClassName"), age,
	},
	"StorageClass.storage.k8s.io": {
		field("PROVISIONER", "provisioner"), field("RECLAIMPOLICY", "reclaimPolicy"), field("VOLUMEBINDINGMODE", "volumeBindingMode"), age,
	},
	"ConfigMap": {{"DATA", dataKeys, false}, age},
	"Secret":    {field("TYPE", "type"), {"DATA", func(row) string { return "<hidden>" }, false}, age},
	"HorizontalPodAutoscaler.autoscaling": {
		pair("REFERENCE", "spec.scaleTargetRef.[kind,name]"), field("MINPODS", "spec.minReplicas"), field("MAXPODS", "spec.maxReplicas"),
		count("REPLICAS", "status.currentReplicas"), age,
	},
	"PodDisruptionBudget.policy": {
		field("MIN AVAILABLE", "spec.minAvailable"), field("MAX UNAVAILABLE", "spec.maxUnavailable"),
		count("ALLOWED DISRUPTIONS", "status.disruptionsAllowed"), age,
	},
	"ResourceQuota": {field("USED", "status.used"), field("HARD", "status.hard"), age},
}

const balancerAddresses = "status.loadBalancer.ingress.#.[ip,hostname]"

func modes(path string) column {
	return column{"ACCESS MODES", func(r row) string { return accessModes.Replace(r.text(path)) }, false}
}

func pair(title, path string) column {
	return column{title, func(r row) string { return strings.ReplaceAll(r.text(path), ",", "/") }, false}
}

func dataKeys(r row) string {
	return strconv.Itoa(len(r.at("data").Map()) + len(r.at("binaryData").Map()))
}

// podReady counts the init containers that keep running too.
func podReady(r row) string {
	ready, total := r.at("status.containerStatuses.#(ready==true)#|#").Int(), r.at("spec.containers.#").Int()
	for _, name := range r.at(`spec.initContainers.#(restartPolicy=="Always")#.name`).Array() {
		if total++; initStatus(r, name.Str).Get("ready").Bool() {
			ready++
		}
	}
	return fmt.Sprintf("%d/%d", ready, total)
}

func initStatus(r row, name string) gjson.Result {
	return r.at("status.initContainerStatuses.#(name==" + strconv.Quote(name) + ")")
}

func podRestarts(r row) string {
	var restarts int64
	for _, n := range r.at("status.[initContainerStatuses.#.restartCount,containerStatuses.#.restartCount].@flatten").Array() {
		restarts += n.Int()
	}
	return strconv.FormatInt(restarts, 10)
}

// podStatus is kubectl's word for a pod, which is no verdict: the first init container that is not done, else a container that is not running.
func podStatus(r row) string {
	phase := r.text("status.phase")
	if r.Deleting && phase != "Succeeded" && phase != "Failed" {
		return "Terminating"
	}
	stateOf := func(status gjson.Result) string {
		if code := status.Get("state.terminated.exitCode"); code.Exists() {
			return cmp.Or(status.Get("state.terminated.reason").Str, "ExitCode:"+code.String())
		}
		return status.Get("state.waiting.reason").Str
	}
	inits := r.at("spec.initContainers").Array()
	for done, container := range inits {
		status := initStatus(r, container.Get("name").Str)
		sidecar := container.Get("restartPolicy").Str == "Always" && status.Get("started").Bool()
		if !status.Exists() || sidecar || status.Get("state.terminated.exitCode").Raw == "0" {
			continue
		}
		if state := stateOf(status); state != "" && state != "PodInitializing" {
			return "Init:" + state
		}
		return fmt.Sprintf("Init:%d/%d", done, len(inits))
	}
	for _, status := range r.at("status.containerStatuses").Array() {
		if state := stateOf(status); state != "" && (state != "Completed" || phase != "Running") {
			return state
		}
	}
	return cmp.Or(r.text("status.reason"), phase)
}

func jobStatus(r row) string {
	for _, state := range []string{"Complete", "Failed", "Suspended"} {
		if r.text(`status.conditions.#(type=="`+state+`").status`) == "True" {
			return state
		}
	}
	return "Running"
}

func externalAddress(r row) string {
	address := cmp.Or(r.text(balancerAddresses), r.text("spec.externalIPs"), r.text("spec.externalName"))
	if address == "" && r.text("spec.type") == "LoadBalancer" {
		return "<pending>"
	}
	return address
}

func servicePorts(r row) string {
	var ports []string
	for _, port := range r.at("spec.ports").Array() {
		ports = append(ports, strings.ReplaceAll(joined(port.Get("[port,nodePort]")), ",", ":")+"/"+cmp.Or(port.Get("protocol").Str, "TCP"))
	}
	return strings.Join(ports, ",")
}

func nodeStatus(r row) string {
	status := cmp.Or(map[string]string{"True": "Ready", "": "Unknown"}[r.text(`status.conditions.#(type=="Ready").status`)], "NotReady")
	if r.at("spec.unschedulable").Bool() {
		status += ",SchedulingDisabled"
	}
	return status
}

func nodeRoles(r row) string {
	var roles []string
	for _, label := range r.Labels {
		if role, found := strings.CutPrefix(label.Key, "node-role.kubernetes.io/"); found {
			roles = append(roles, role)
		}
	}
	return strings.Join(roles, ",")
}
