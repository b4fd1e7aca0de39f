package main

import (
	"fmt"
	"io"
	"strings"
	"time"
)

// podState is the part of a pod's status that differs.
type podState struct{ ready, container string }

var (
	ready    = podState{"True", `"ready":true,"restartCount":0,"state":{"running":{}}`}
	unready  = podState{"False", `"ready":false,"restartCount":0,"state":{"running":{}}`}
	crashing = podState{"False", `"ready":false,"restartCount":5,"state":{"waiting":{"reason":"CrashLoopBackOff"}},
		"lastState":{"terminated":{"exitCode":1,"reason":"Error"}}`}
)

func writeLine(out io.Writer, format string, args ...any) {
	fmt.Fprintln(out, strings.NewReplacer("\n", "", "\t", "").Replace(fmt.Sprintf(format, args...)))
}

func podTemplate(app int) string {
	return fmt.Sprintf(`{"metadata":{"labels":{"app":"app-%d"}},"spec":{"containers":[{"name":"main","image":"app:%d"}]}}`, app, app)
}

func writeManifest(out io.Writer, app int) {
	writeLine(out, `{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"app-%d","namespace":"big"},
		"spec":{"template":%s}}`, app, podTemplate(app))
}

// writeWorkload writes a Deployment, its ReplicaSet and its pods.
func writeWorkload(out io.Writer, app, pods int, state podState) {
	available := 0
	if state == ready {
		available = pods
	}
	rest := fmt.Sprintf(`"spec":{"replicas":%d,"template":%s,"selector":{"matchLabels":{"app":"app-%[4]d"}}},
		"status":{"observedGeneration":1,"replicas":%[1]d,"updatedReplicas":%[1]d,"availableReplicas":%[3]d}`,
		pods, podTemplate(app), available, app)
	writeLine(out, `{"apiVersion":"apps/v1","kind":"Deployment",
		"metadata":{"name":"app-%d","namespace":"big","uid":"d-%[1]d","generation":1},%s}`, app, rest)
	writeLine(out, `{"apiVersion":"apps/v1","kind":"ReplicaSet",
		"metadata":{"name":"app-%d-abc","namespace":"big","uid":"r-%[1]d","generation":1,"labels":{"pod-template-hash":"abc"},
		"ownerReferences":[{"apiVersion":"apps/v1","kind":"Deployment","name":"app-%[1]d","uid":"d-%[1]d","controller":true}]},%s}`, app, rest)
	for pod := range pods {
		writePod(out, app, pod, state)
	}
}

func writePod(out io.Writer, app, pod int, state podState) {
	writeLine(out, `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"app-%[1]d-abc-%[2]d","generateName":"app-%[1]d-abc-",
		"namespace":"big","uid":"p-%[1]d-%[2]d","labels":{"app":"app-%[1]d","tier":"web","pod-template-hash":"abc"},
		"ownerReferences":[{"apiVersion":"apps/v1","kind":"ReplicaSet","name":"app-%[1]d-abc","uid":"r-%[1]d","controller":true}]},
		"spec":{"nodeName":"node-%[2]d","containers":[{"name":"main","image":"app:%[1]d"}]},
		"status":{"phase":"Running","conditions":[{"type":"Ready","status":"%[3]s","lastTransitionTime":"2026-01-01T10:%02[5]d:00Z"}],
		"containerStatuses":[{"name":"main",%[4]s}]}}`, app, pod, state.ready, state.container, (app+pod)%60)
}

func writeService(out io.Writer, app int) {
	writeLine(out, `{"apiVersion":"v1","kind":"Service","metadata":{"name":"app-%d","namespace":"big","uid":"s-%[1]d"},
		"spec":{"clusterIP":"10.0.0.1","selector":{"app":"app-%[1]d","tier":"web"}},"status":{"loadBalancer":{}}}`, app)
}

func writeEvent(out io.Writer, number, pod int) {
	writeLine(out, `{"apiVersion":"v1","kind":"Event","metadata":{"name":"event-%d","namespace":"big","uid":"e-%[1]d"},
		"involvedObject":{"apiVersion":"v1","kind":"Pod","namespace":"big","name":"app-0-abc-%[2]d","uid":"p-0-%[2]d"},
		"type":"Warning","reason":"Unhealthy","message":"probe %[1]d failed","lastTimestamp":"2026-01-01T11:00:00Z"}`, number, pod)
}

func writeRun(out io.Writer, number int) {
	outcome := [2]string{`"status":"False","reason":"Failed"`, `"status":"True","reason":"Succeeded"`}[number%2]
	created := time.Date(2026, 1, 1, 0, number, 0, 0, time.UTC).Format(time.RFC3339)
	writeLine(out, `{"apiVersion":"tekton.dev/v1","kind":"PipelineRun","metadata":{"name":"build-%d","generateName":"build-",
		"namespace":"big","uid":"b-%[1]d","creationTimestamp":"%[2]s","labels":{"tekton.dev/pipeline":"build"}},
		"status":{"conditions":[{"type":"Succeeded",%[3]s,"lastTransitionTime":"%[2]s"}]}}`, number, created, outcome)
}
