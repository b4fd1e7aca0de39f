//go:build controlplane && unix

package controlplane

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"testing"
	"time"
)

// object is JSON on its way to the API server.
type object = map[string]any

// fate is what becomes of a pod. It is the tag of the pod's image, unless the test overrules it.
type fate string

const (
	running    fate = "running"
	starting   fate = "starting"
	unpullable fate = "unpullable"
	crashing   fate = "crashing"
	failing    fate = "failing"
	completing fate = "completing"
)

const imagePrefix = "example.com/app:"

// lastWords end the log of every container.
const lastWords = "FATAL: relation orders does not exist"

// kubelet writes the status of one node and its pods, serves their logs, and runs nothing.
type kubelet struct {
	plane *plane
	// overruled maps a namespace, or "namespace/app", to the fate of its pods.
	overruled sync.Map
	written   map[string]fate
}

type pod struct {
	Metadata struct {
		Namespace, Name, UID, DeletionTimestamp string
		Labels                                  struct{ App string }
	}
	Spec struct {
		Containers []struct{ Name, Image string }
	}
}

func startKubelet(t *testing.T, p *plane) *kubelet {
	logs := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, "starting %s\n%s\n", path.Base(r.URL.Path), lastWords)
	}))
	t.Cleanup(logs.Close)
	room := object{"cpu": "64", "memory": "256Gi", "pods": "500"}
	must(t, p.call(http.MethodPost, "/api/v1/nodes", object{
		"metadata": object{"name": "node-1"},
		"status": object{"capacity": room, "allocatable": room, "conditions": []object{
			{"type": "Ready", "status": "True", "reason": "KubeletReady", "lastHeartbeatTime": now(), "lastTransitionTime": now()},
		},
			"addresses":       []object{{"type": "InternalIP", "address": "127.0.0.1"}},
			"daemonEndpoints": object{"kubeletEndpoint": object{"Port": logs.Listener.Addr().(*net.TCPAddr).Port}},
		},
	}, nil))
	p.eventually(t, "the controllers have accepted the node", func() error {
		var node struct{ Spec struct{ Taints []object } }
		if err := p.call(http.MethodGet, "/api/v1/nodes/node-1", nil, &node); err != nil || len(node.Spec.Taints) > 0 {
			return errors.Join(err, fmt.Errorf("its taints are %v", node.Spec.Taints))
		}
		return nil
	})
	k := &kubelet{plane: p, written: map[string]fate{}}
	var syncing sync.WaitGroup
	syncing.Go(func() {
		for ; p.ctx.Err() == nil; time.Sleep(500 * time.Millisecond) {
			if err := k.sync(); err != nil && p.ctx.Err() == nil {
				t.Logf("kubelet, to be retried: %v", err)
			}
		}
	})
	t.Cleanup(syncing.Wait)
	return k
}

func (k *kubelet) sync() error {
	var pods struct{ Items []pod }
	err := k.plane.call(http.MethodGet, "/api/v1/pods?fieldSelector=spec.nodeName=node-1", nil, &pods)
	for _, pod := range pods.Items {
		err = errors.Join(err, k.syncPod(pod))
	}
	return err
}

func (k *kubelet) syncPod(pod pod) error {
	url := "/api/v1/namespaces/" + pod.Metadata.Namespace + "/pods/" + pod.Metadata.Name
	if pod.Metadata.DeletionTimestamp != "" {
		return k.plane.call(http.MethodDelete, url+"?gracePeriodSeconds=0", nil, nil)
	}
	container := pod.Spec.Containers[0]
	wanted := fate(strings.TrimPrefix(container.Image, imagePrefix))
	for _, key := range []string{pod.Metadata.Namespace, pod.Metadata.Namespace + "/" + pod.Metadata.Labels.App} {
		if overruled, ok := k.overruled.Load(key); ok {
			wanted = overruled.(fate)
		}
	}
	if was := k.written[pod.Metadata.UID]; was == wanted || was == failing || was == completing {
		return nil
	}
	address := fmt.Sprintf("10.244.0.%d", len(k.written)%250+2)
	err := k.plane.call(http.MethodPatch, url+"/status", object{"status": podStatus(wanted, container.Name, container.Image, address)}, nil)
	if err == nil {
		k.written[pod.Metadata.UID] = wanted
	}
	return err
}

func podStatus(f fate, name, image, address string) object {
	exit := func(code int, reason string) object {
		return object{"terminated": object{"exitCode": code, "reason": reason, "startedAt": now(), "finishedAt": now()}}
	}
	waiting := func(reason, message string) object {
		return object{"waiting": object{"reason": reason, "message": message}}
	}
	container := object{"name": name, "image": image, "ready": f == running, "started": f == running, "restartCount": 0}
	phase, ready, notReadyReason := "Pending", "False", "ContainersNotReady"
	switch f {
	case running:
		phase, ready, notReadyReason, container["state"] = "Running", "True", "", object{"running": object{"startedAt": now()}}
	case starting:
		container["state"] = waiting("ContainerCreating", "")
	case unpullable:
		container["state"] = waiting("ImagePullBackOff", fmt.Sprintf("Back-off pulling image %q", image))
	case crashing:
		phase, container["restartCount"], container["lastState"] = "Running", 2, exit(1, "Error")
		container["state"] = waiting("CrashLoopBackOff", "back-off 10s restarting failed container="+name)
	case failing:
		phase, notReadyReason, container["state"] = "Failed", "PodFailed", exit(1, "Error")
	case completing:
		phase, notReadyReason, container["state"] = "Succeeded", "PodCompleted", exit(0, "Completed")
	}
	return object{
		"phase": phase, "startTime": now(), "podIP": address, "podIPs": []object{{"ip": address}},
		"containerStatuses": []object{container},
		"conditions": []object{
			{"type": "PodScheduled", "status": "True", "lastTransitionTime": now()},
			{"type": "Initialized", "status": "True", "lastTransitionTime": now()},
			{"type": "ContainersReady", "status": ready, "reason": notReadyReason, "lastTransitionTime": now()},
			{"type": "Ready", "status": ready, "reason": notReadyReason, "lastTransitionTime": now()},
		},
	}
}

func now() string { return time.Now().UTC().Format(time.RFC3339) }
