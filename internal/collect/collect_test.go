package collect

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/condcheck/condcheck/internal/capture"
)

const (
	crashing = `spec: {nodeName: n1}, status: {containerStatuses: [{name: app, restartCount: 2, ready: false,
  state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]}`
	webManifest    = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}}"
	secretManifest = "{apiVersion: v1, kind: Secret, metadata: {name: db, annotations: {token: hunter2}}, stringData: {password: hunter2}}"
	brokerManifest = "{apiVersion: queue.example.com/v1, kind: Broker, metadata: {name: orders}}"
)

func shop(t *testing.T) *fakeCluster {
	return newCluster(t,
		object("apps/v1", "Deployment", "web", "", ""), object("apps/v1", "ReplicaSet", "web-1", "apps/v1 Deployment web", ""),
		object("v1", "Pod", "web-1-a", "apps/v1 ReplicaSet web-1", crashing),
		object("v1", "Pod", "neighbour", "", strings.Replace(crashing, "n1", "n2", 1)),
		object("v1", "Secret", "db", "", "data: {password: aHVudGVyMg==}"), object("v1", "Secret", "other", "", ""),
		"{apiVersion: v1, kind: Node, metadata: {name: n1}}", "{apiVersion: v1, kind: Node, metadata: {name: n2}}",
		"{apiVersion: v1, kind: Pod, metadata: {name: elsewhere, namespace: data}}")
}

func want(t *testing.T, what string, got, wanted any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(wanted) {
		t.Errorf("%s:\n got %v\nwant %v", what, got, wanted)
	}
}

func TestADeployGetsWhatItOwnsAndTheLogsOfItsOwnPods(t *testing.T) {
	cluster := shop(t)
	result := mustCollect(t, cluster.mustCollector(t, Target{}, webManifest, secretManifest))
	want(t, "objects", names(result),
		"Deployment shop/web, Namespace shop, Node n1, Pod shop/neighbour, Pod shop/web-1-a, ReplicaSet shop/web-1, Secret shop/db")
	want(t, "listed", result.Listed, "map[:[StorageClass.storage.k8s.io] shop:[Deployment.apps Event Job.batch Pod ReplicaSet.apps]]")
	want(t, "logs", result.Logs, "[{shop web-1-a app true [starting connecting to postgres://app:***@db]}]")
	want(t, "cluster", []any{result.Cluster, result.Context, result.Version, result.Time}, []any{"staging", "ci@staging", "v1.34.3", cluster.now})
	if text := written(t, result); strings.Contains(text, "hunter2") || strings.Contains(text, "aHVudGVyMg") {
		t.Errorf("the file holds the Secret's value:\n%s", text)
	}
	for _, call := range cluster.called("") {
		if verb := strings.Fields(call)[1]; !slices.Contains([]string{"config", "version", "api-resources", "get", "logs"}, verb) {
			t.Errorf("%s does more than read", call)
		}
	}
}

func TestALaterRoundTakesTwoCalls(t *testing.T) {
	cluster := shop(t)
	c := cluster.mustCollector(t, Target{}, webManifest, secretManifest)
	first := written(t, mustCollect(t, c))
	cluster.called("")
	want(t, "the second snapshot", written(t, mustCollect(t, c)), first)
	if calls := cluster.called(""); len(calls) != 2 || strings.Count(fmt.Sprint(calls), "--context=ci@staging") != 2 {
		t.Errorf("got the calls %q", calls)
	}
}

func TestACustomResourceGetsItsChainOfOwnersAndWhatItNames(t *testing.T) {
	cluster := newCluster(t,
		`{apiVersion: queue.example.com/v1, kind: Broker, spec: {tls: [{issuerRef: {kind: Issuer, name: ca, namespace: certs}}]},
  metadata: {name: orders, namespace: shop, uid: orders, managedFields: [
    {manager: helm, time: "2026-03-01T11:00:00Z", fieldsV1: {"f:spec": {}}},
    {manager: labeller, time: "2026-03-01T11:50:00Z", fieldsV1: {"f:metadata": {}}},
    {manager: operator, time: "2026-03-01T11:40:00Z", fieldsV1: {"f:spec": {}}},
    {manager: operator, time: "2026-03-01T11:30:00Z", fieldsV1: {"f:status": {}}}]}}`,
		object("queue.example.com/v1", "Topic", "paid", "queue.example.com/v1 Broker orders", ""),
		object("core.example.org/v1", "PodSet", "set", "queue.example.com/v1 Broker orders", ""),
		object("v1", "Pod", "set-0", "core.example.org/v1 PodSet set", crashing),
		"{apiVersion: certs.example.org/v1, kind: Issuer, metadata: {name: ca, namespace: certs}}",
		"{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: brokers.queue.example.com}}")
	c := cluster.mustCollector(t, Target{}, brokerManifest)
	result := mustCollect(t, c)
	want(t, "objects", names(result), "Broker shop/orders, CustomResourceDefinition brokers.queue.example.com, Issuer certs/ca, "+
		"Namespace shop, Pod shop/set-0, PodSet shop/set, Topic shop/paid")
	want(t, "the pod with a log", result.Logs[0].Pod, "set-0")
	want(t, "gaps", result.Gaps, "[Backup.example.net (not served)]")
	annotations := result.Objects[0].Get("metadata", "annotations")
	want(t, "write times", annotations.Get(capture.SpecWritten)+annotations.Get(capture.StatusWritten), `"2026-03-01T11:00:00Z""2026-03-01T11:30:00Z"`)

	cluster.called("")
	want(t, "the second snapshot", names(mustCollect(t, c)), names(result))
	if calls := fmt.Sprint(cluster.called("")); strings.Contains(calls, "customresourcedefinitions") || strings.Contains(calls, "api-resources") {
		t.Errorf("the second round asked again for what is known: %s", calls)
	}
}

func TestWhatCannotBeRead(t *testing.T) {
	const webhookDown = "Error from server: conversion webhook for queue.example.com/v1 failed"
	const unanswered = "error: unable to retrieve the complete list of server APIs: metrics.example.com/v1: stale GroupVersion discovery"
	metric := "{apiVersion: metrics.example.com/v1, kind: Meter, metadata: {name: m}}"
	for _, test := range []struct {
		name, manifest, what, fault string
		says                        string
	}{
		{"forbidden context", webManifest, "nodes", forbidden, "gaps [Nodes (forbidden)], problems []"},
		{"a refusal in other words", webManifest, "storageclasses", "Using a cached token\nError from server (Forbidden): denied by the proxy",
			"gaps [StorageClasses (forbidden)], problems []"},
		{"a refusal beside a lost connection", webManifest, "storageclasses",
			"Error from server (Forbidden): denied\nGet \"https://127.0.0.1/apis\": connection refused", "retry: "},
		{"a forbidden version", webManifest, "kubectl version", "Error from server (Forbidden): forbidden: no", "gaps [], problems []"},
		{"a forbidden object", secretManifest, "secrets", forbidden, "Secret shop/db is in the deploy, and cannot be read: the account is forbidden"},
		{"an object that can be had by name", webManifest, "deployments", "get only", "gaps [Deployments (forbidden)], problems []"},
		{"forbidden logs", webManifest, "kubectl logs", "Error from server (Forbidden): no", "gaps [the log of pod web-1-a (forbidden)]"},
		{"an operator's other kind", brokerManifest, "topics", webhookDown, "Topics (" + webhookDown + ")"},
		{"the operator's own kind", brokerManifest, "brokers", webhookDown, "Broker shop/orders is in the deploy, and cannot be read: " + webhookDown},
		{"pods", webManifest, "pods", "Error from server (Timeout): too slow", "retry: kubectl get: Error from server (Timeout): too slow"},
		{"a lost connection", webManifest, "kubectl get", "Unable to connect to the server: EOF", "retry: kubectl get: Unable to connect"},
		{"a token that expires", webManifest, "kubectl get", "error: You must be logged in to the server (Unauthorized)", "retry: "},
		{"a wrong token", webManifest, "kubectl version", "error: You must be logged in to the server (Unauthorized)", "mistake: "},
		{"a neighbour's API", webManifest, "kubectl api-resources", unanswered, "gaps [], problems []"},
		{"the deploy's API", metric, "kubectl api-resources", unanswered, "Meter shop/m is in the deploy, and cannot be read: metrics.example.com/v1"},
		{"a kind that is not served", metric, "", "", `problems [], absent "the cluster does not serve the kind Meter.metrics.example.com"`},
		{"a version that is not served", strings.Replace(webManifest, "v1", "v1beta1", 1), "", "", "objects Deployment shop/web"},
		{"a namespace that is not there", strings.Replace(webManifest, "web", "web, namespace: shoop", 1), "", "", `"the cluster has no namespace shoop"`},
	} {
		t.Run(test.name, func(t *testing.T) {
			cluster := shop(t)
			cluster.faults[test.what] = test.fault
			result, err := cluster.mustCollector(t, Target{}, test.manifest).Collect(t.Context())
			got := fmt.Sprint("retry: ", err)
			if _, isMistake := errors.AsType[Mistake](err); isMistake {
				got = fmt.Sprint("mistake: ", err)
			} else if err == nil {
				got = fmt.Sprintf("gaps %v, problems %v, absent %q, objects %s", result.Gaps, result.Problems, result.Deploy[0].Absent, names(result))
				want(t, "unread", result.Deploy[0].Unread, len(result.Problems) > 0)
				want(t, "refused", result.Refused, test.what == "secrets")
			}
			if !strings.Contains(got, test.says) {
				t.Errorf("got %s\nwant %s", got, test.says)
			}
		})
	}
}

func TestARefusalCountsWithoutAnExitCode(t *testing.T) {
	cluster := shop(t)
	cluster.faults["pods"], cluster.wrapped = forbidden, true
	want(t, "gaps", fmt.Sprint(mustCollect(t, cluster.mustCollector(t, Target{})).Gaps), "[Pods (forbidden)]")
}

func TestAWebhookThatRefusesTheDeployIsFetched(t *testing.T) {
	cluster := newCluster(t, object("apps/v1", "Deployment", "web", "", `status: {conditions: [{message: 'failed calling webhook "guard.example.com":
    Post "https://guard.policy.svc:443/check": no endpoints available'}]}`),
		"{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: guard}}",
		"{apiVersion: v1, kind: Service, metadata: {name: guard, namespace: policy}}")
	cluster.kinds += "services svc v1 true Service\nvalidatingwebhookconfigurations admissionregistration.k8s.io/v1 false ValidatingWebhookConfiguration\n"
	want(t, "objects", names(mustCollect(t, cluster.mustCollector(t, Target{}, webManifest))),
		"Deployment shop/web, Namespace shop, Service policy/guard, ValidatingWebhookConfiguration guard")
}

func TestWhichDefinitionsGiveAStatus(t *testing.T) {
	const subresource = "subresources: {status: {}}, "
	for version, defined := range map[string]string{
		subresource + "schema: {openAPIV3Schema: {properties: {status: {properties: {phase: {}}}}}}": "true",
		subresource + "schema: {openAPIV3Schema: {x-kubernetes-preserve-unknown-fields: true}}":      "true",
		subresource + "schema: {openAPIV3Schema: {properties: {status: {type: object}}}}":            "",
		"schema: {openAPIV3Schema: {properties: {status: {properties: {phase: {}}}}}}":               "",
	} {
		cluster := newCluster(t, object("queue.example.com/v1", "Broker", "orders", "", ""), `{apiVersion: apiextensions.k8s.io/v1,
  kind: CustomResourceDefinition, metadata: {name: brokers.queue.example.com, uid: d}, spec: {versions: [{`+version+"}]}}")
		definition := mustCollect(t, cluster.mustCollector(t, Target{}, brokerManifest)).Objects[1]
		want(t, version, definition.Get("metadata", "annotations", capture.StatusDefined).Text(), defined)
	}
}

func TestAKindThatComesLateIsFound(t *testing.T) {
	cluster := newCluster(t, object("queue.example.com/v1", "Broker", "orders", "", ""))
	cluster.kinds, _, _ = strings.Cut(usualKinds, "brokers")
	c := cluster.mustCollector(t, Target{}, brokerManifest)
	want(t, "before", names(mustCollect(t, c)), "")
	cluster.kinds = usualKinds
	want(t, "after", names(mustCollect(t, c)), "Broker shop/orders, Namespace shop")
}

func TestNodesAreListedOnlyForAPodThatGetsNone(t *testing.T) {
	cluster := newCluster(t, "{apiVersion: v1, kind: Node, metadata: {name: n1}}",
		`{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: shop, creationTimestamp: "2026-03-01T12:00:00Z"}, status: {phase: Pending}}`)
	c := cluster.mustCollector(t, Target{}, "{apiVersion: v1, kind: Pod, metadata: {name: p}}")
	want(t, "at first", names(mustCollect(t, c)), "Namespace shop, Pod shop/p")
	cluster.now = cluster.now.Add(time.Minute)
	want(t, "later", names(mustCollect(t, c)), "Namespace shop, Node n1, Pod shop/p")
}

func TestANamespaceAndAWholeCluster(t *testing.T) {
	cluster := shop(t)
	result := mustCollect(t, cluster.mustCollector(t, Target{}))
	want(t, "the namespace", names(result), "Deployment shop/web, Namespace shop, Node n1, Node n2, Pod shop/neighbour, Pod shop/web-1-a, "+
		"ReplicaSet shop/web-1, Secret shop/db, Secret shop/other")
	want(t, "its logs", len(result.Logs), 2)
	result = mustCollect(t, cluster.mustCollector(t, Target{AllNamespaces: true}))
	if listed := fmt.Sprint(result.Listed); !strings.Contains(names(result), "data/elsewhere") || len(result.Listed) != 1 ||
		!strings.Contains(listed, "Broker.queue.example.com") || strings.Contains(listed, "events.k8s.io") {
		t.Errorf("the cluster: %s\n%s", names(result), listed)
	}
}

func TestMistakes(t *testing.T) {
	for says, test := range map[string]struct {
		target      Target
		what, fault string
	}{
		"cannot locate context prd":        {Target{Context: "prd"}, "kubectl config", "error: cannot locate context prd"},
		"invalid apiVersion":               {Target{}, "kubectl version", `error: exec plugin: invalid apiVersion "client.authentication.k8s.io/v1alpha1"`},
		"unable to read client-cert":       {Target{}, "kubectl version", "error: unable to read client-cert /a.crt for ci due to open /a.crt: no"},
		"--kubeconfig: ":                   {Target{Kubeconfig: "absent"}, "", ""},
		"kubectl is needed":                {Target{}, "kubectl config", "absent"},
		"helm is needed":                   {Target{HelmRelease: "shop"}, "helm get", "absent"},
		"namespace shop: helm get: releas": {Target{HelmRelease: "shop"}, "helm get", "Error: release: not found"},
		"secrets is forbidden":             {Target{HelmRelease: "shop"}, "helm get", "Error: query: secrets is forbidden: no"},
		"did not describe release":         {Target{HelmRelease: "shop"}, "", ""},
		"holds no manifests":               {Target{Files: []string{t.TempDir()}}, "", ""},
		"has no namespace shoop":           {Target{Namespace: "shoop"}, "", ""},
	} {
		cluster := shop(t)
		cluster.faults[test.what] = test.fault
		c, err := cluster.collector(t, test.target)
		if err == nil {
			_, err = c.Collect(t.Context())
			if _, isMistake := errors.AsType[Mistake](err); !isMistake {
				t.Errorf("%v would be retried", err)
			}
		}
		if !strings.Contains(fmt.Sprint(err), says) {
			t.Errorf("got %v, want %s", err, says)
		}
	}
}

func TestAHelmRelease(t *testing.T) {
	hook := func(name, phase string) string {
		return fmt.Sprintf(" %q %q %q", "app/templates/"+name+".yaml", phase,
			"{apiVersion: batch/v1, kind: Job, metadata: {name: "+name+", annotations: {helm.sh/hook: post-upgrade}}}")
	}
	release := func(phase string) string {
		return fmt.Sprintf("2 %q 1772366400 %q \"app\" %q", phase, `cannot patch: {"data":{"password":"hunter2"}}`,
			"---\n# Source: app/templates/web.yaml\n"+webManifest) + hook("migrate", "Failed") + hook("seed", "")
	}
	cluster := shop(t)
	c := cluster.mustCollector(t, Target{HelmRelease: "shop"})
	for _, step := range []struct {
		phase, want string
		calls       int
	}{{"pending-upgrade", "pending-upgrade", 1}, {"failed", "failed", 1}, {"deployed", "failed", 0}} {
		cluster.release = release(step.phase)
		result := mustCollect(t, c)
		want(t, "the release", result.Objects[len(result.Objects)-1].Get("status", "phase").Text(), step.want)
		want(t, "calls of helm", len(cluster.called("helm get all")), step.calls)
		var deploy []string
		for _, m := range result.Deploy {
			deploy = append(deploy, m.Parsed().String()+" "+m.File)
		}
		want(t, "the deploy", deploy, "[Deployment shop/web app/templates/web.yaml Job shop/migrate app/templates/migrate.yaml Release shop/shop app/Chart.yaml]")
		if strings.Contains(written(t, result), "hunter2") {
			t.Error("the description gives a Secret away")
		}
	}
}
