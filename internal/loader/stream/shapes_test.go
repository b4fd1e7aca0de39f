package stream

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/logtail"
)

type shape struct {
	name, text string
	want       []string
}

func prefixLines(prefix, text string) string {
	return prefix + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+prefix) + "\n"
}

func outcome(lines ...string) []string { return lines }

// soundShapes give no problem.
var soundShapes = []shape{
	{"nothing", "# comment\n---\n", nil},
	{"documents", "%YAML 1.1\n---\n" + podYAML("a") + "...\n--- # next\n" + podYAML("b"), outcome("Pod a@3", "Pod b@9")},
	{"indented", "  apiVersion: v1\n  kind: Pod\n  metadata: {name: a}\n", outcome("Pod a@1")},
	{"list", yamlList(podItem("a"), "# note\n", podItem("b")), outcome("Pod a@3", "Pod b@8")},
	{"list with indented items", "kind: List\napiVersion: v1\nitems: # all\n\n  - apiVersion: v1\n    kind: Pod\n    metadata: {name: a}\n  -\n    " + podJSON("b") + "\n",
		outcome("Pod a@5", "Pod b@9")},
	{"list under a later key", "apiVersion: v1\nitems:\n" + podItem("a") + "kind: List\nnotes:\n- a: 1\n  b: 2\n- c\n", outcome("Pod a@3")},
	{"typed list", "apiVersion: apps/v1\nitems:\n- metadata:\n    name: a\nkind: DeploymentList\n", outcome("Deployment a@3")},
	{"typed list with blank types", `{"kind":"PodList","apiVersion":"v1","items":[{"kind":"","apiVersion":null,"metadata":{"name":"a"}}]}`, outcome("Pod a@1")},
	{"null items", "apiVersion: v1\nitems: null\nkind: List\n", nil},
	{"list of lists", "[" + jsonList(prettyItem("a")) + "]", outcome("Pod a@4")},
	{"object called a list", "apiVersion: x.io/v1\nkind: AccessList\nmetadata:\n  name: a\n", outcome("AccessList a@1")},
	{"object with items", "apiVersion: x.io/v1\nitems:\n- one\n- two: 2\nkind: Menu\nmetadata:\n  name: a\n", outcome("Menu a@1")},
	{"object called a list, with items", "apiVersion: x.io/v1\nitems:\n- one\nkind: AccessList\nmetadata:\n  name: a\n", outcome("AccessList a@1")},
	{"object with manifests as items", "apiVersion: x.io/v1\nitems:\n" + podItem("phantom") + "kind: Set\nmetadata:\n  name: a\n", outcome("Set a@1")},
	{"hand-written list without a line feed", "apiVersion: v1\nkind: List\nitems:\n" + strings.TrimSpace(podItem("a")), outcome("Pod a@4")},
	{"warning from the shell", "bash: warning: setlocale: LC_ALL: cannot change locale\n" + podJSON("a"), outcome("Pod a@2")},
	{"heading of two lines", "Context: prod\nNamespace: shop\n" + podJSON("a") + "\n", outcome("Pod a@3")},
	{"appended events whose type comes first", "type: ADDED\nobject: " + podJSON("a") + "\ntype: DELETED\nobject: " + podJSON("b") + "\n",
		outcome("Pod a@2", "Pod b@4 removed")},
	{"YAML array", podItem("a") + podItem("b"), outcome("Pod a@1", "Pod b@5")},
	{"JSON array", "[\n" + podJSON("a") + ",\n" + podJSON("b") + "\n]\n", outcome("Pod a@2", "Pod b@3")},
	{"JSON lines", podJSON("a") + "\n" + podJSON("b") + podJSON("c"), outcome("Pod a@1", "Pod b@2", "Pod c@2")},
	{"JSON after a marker", "--- " + podJSON("a") + "\n", outcome("Pod a@1")},
	{"flow YAML", "{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Pod, metadata: {name: it's}}, # }\n {apiVersion: v1, kind: Pod,\n metadata: {name: 'b}'}}]}\n",
		outcome("Pod it's@1", "Pod b}@2")},
	{"appended objects", podYAML("a") + podYAML("b"), outcome("Pod a@1", "Pod b@5")},
	{"appended object that begins before apiVersion", podYAML("a") + "addressType: IPv4\n" + podYAML("b"), outcome("Pod a@1", "Pod b@5")},
	{"appended lists", yamlList(podItem("a")) + jsonList(prettyItem("b")) + yamlList(podItem("c")), outcome("Pod a@3", "Pod b@13", "Pod c@25")},
	{"headings", "=== a: b ===\n" + podYAML("a") + "--- pods ---\n[pods]\n" + podYAML("b") + "And now for more\n\n" + podYAML("c") + "Namespace: shop\n" + podJSON("d") + "\nDone\n",
		outcome("Pod a@2", "Pod b@8", "Pod c@14", "Pod d@19")},
	{"heading after items", "apiVersion: v1\nkind: List\nitems:\n" + podItem("a") + "== next ==\n" + podYAML("b"), outcome("Pod a@4", "Pod b@9")},
	{"warnings in YAML", "Warning: a\n" + yamlList("W1225 11:45:24.052442 1 a.go:1] b\n- apiVersion: v1\nWarning: c: d\n  kind: Pod\n  metadata: {name: a}\n", podItem("b")),
		outcome("Pod a@5", "Pod b@9")},
	{"warnings in JSON", jsonList(strings.Replace(prettyItem("a"), "\n", "\nWarning: \"x\n", 1), "Warning: y\n"+prettyItem("b")), outcome("Pod a@4", "Pod b@13")},
	{"response bodies from klog", "I1225 11:45:24.052442 1 a.go:1] \"Response Body\" body=<\n\t" + podJSON("phantom") + "\n >\n" + podYAML("a"), outcome("Pod a@4")},
	{"watch", `{"type":"ADDED","object":` + podJSON("a") + "}\n" + `{"type":"BOOKMARK","object":{}}` + "\n" + `{"type":"DELETED","object":` + podJSON("a") + "}\n",
		outcome("Pod a@1", "Pod a@3 removed")},
	{"watch in YAML", "object:\n  " + podJSON("a") + "\ntype: DELETED\n---\nobject: " + podJSON("b") + "\ntype: ADDED\n", outcome("Pod a@1 removed", "Pod b@5")},
	{"anchors across items", "apiVersion: v1\nshared: &version v1\nitems:\n- &pod\n  apiVersion: *version\n  kind: Pod\n  metadata: {name: a}\n- <<: *pod\n  metadata: {name: b}\nkind: List\nlast: *pod\n",
		outcome("Pod a@4", "Pod b@8")},
	{"closing bracket in the first column", podYAML("a") + "spec:\n  args: [\n    a,\n\"b\"\n]\n", outcome("Pod a@1")},
	{"closing brace in the first column of an item", yamlList(podItem("a")+"  spec: {\n    a: b\n}\n", podItem("b")), outcome("Pod a@3", "Pod b@10")},
	{"an Event that reports an error", "apiVersion: v1\nkind: Event\nmessage: 'Error: failed to start'\nmetadata: {name: a}\n", outcome("Event a@1")},
	{"bare status", podYAML("a") + "  uid: u\nstatus:", outcome("Pod a@1")},
	{"heading in quotes", podJSON("a") + "\n\"== pods ==\"\n" + podJSON("b"), outcome("Pod a@1", "Pod b@3")},
	{"success", `{"kind":"Status","apiVersion":"v1","status":"Success"}`, nil},
}

// damagedShapes show that a dump was wanted.
var damagedShapes = []shape{
	{"document", podYAML("a") + "spec: a: b\n---\n" + podYAML("b"), outcome("Pod b@7", "unreadable@5 ~ invalid YAML")},
	{"indented with tabs", podJSON("a") + "\n\t- apiVersion: v1\n\tkind: Pod\n", outcome("Pod a@1", "unreadable@2 ~ tab")},
	{"behind a time", podJSON("a") + "\n11:45 " + podJSON("b") + "\n", outcome("Pod a@1", "unreadable@2 ~ begins with a time")},
	{"in a string", podJSON("a") + "\n" + fmt.Sprintf("%q\n", strings.ReplaceAll(podJSON("b"), ":", ": ")), outcome("Pod a@1", "unreadable@2 ~ inside a JSON string")},
	{"behind a label", podJSON("a") + "\nprod: " + podJSON("b") + "\n", outcome("Pod a@1", "unreadable@2 ~ other text")},
	{"cut list whose kind comes first", "apiVersion: v1\nkind: List\nitems:\n" + podItem("a") + "    uid: u\n" + podItem("b") + "    uid: 12",
		outcome("Pod a@4", "incomplete@13 ~ middle of a line")},
	{"cut after the kind", "apiVersion: apps/v1\nkind: Deployment\n", outcome("unreadable@1 Deployment has no metadata.name")},
	{"error under a heading", "Pods in shop\nError from server (Forbidden): no\n", outcome("incomplete@2 ~ Forbidden")},
	{"killed", podJSON("a") + "\n./dump.sh: line 4:  812 Killed      kubectl get pods\n", outcome("Pod a@1", "incomplete@2 ~ Killed")},
	{"crashed", podJSON("a") + "\nSegmentation fault (core dumped)\n", outcome("Pod a@1", "incomplete@2 ~ Segmentation")},
	{"not installed", podYAML("a") + "/bin/sh: 1: oc: not found\n", outcome("Pod a@1", "incomplete@5 ~ oc: not found")},
	{"asked for a login", podYAML("a") + "Please enter Username: error: EOF\n", outcome("Pod a@1", "incomplete@5 ~ EOF")},
	{"key without its colon", podYAML("a") + "status\n  phase: Failed\n", outcome("unreadable@5 ~ invalid YAML")},
	{"text between keys", podYAML("a") + "some text\nstatus: {}\n", outcome("unreadable@5 ~ invalid YAML")},
	{"YAML item", yamlList(podItem("a"), podItem(`"b`), podItem("c")), outcome("Pod a@3", "Pod c@11", "unreadable@10 ~ never closed")},
	{"item that lost its indentation", yamlList(podItem("a")+"status:\n    phase: Failed\n", podItem("b")), outcome("Pod b@9", "unreadable@7 ~ indentation")},
	{"after the items", "apiVersion: v1\nitems:\n" + podItem("a") + "kind: List\nmetadata: a: b\n", outcome("Pod a@3", "unreadable@8 ~ invalid YAML")},
	{"JSON item without a quote", jsonList(prettyItem("a"), strings.Replace(prettyItem("b"), `"metadata"`, `"metadata`, 1), prettyItem("c")),
		outcome("Pod a@4", "Pod c@18", "unreadable@14 ~ closing quote")},
	{"JSON item without a brace", jsonList(strings.Replace(prettyItem("a"), "      }", "", 1), prettyItem("b")), outcome("Pod b@11", "unreadable@10 ~ JSON")},
	{"JSON item with a brace too many", jsonList(strings.Replace(prettyItem("a"), `"Pod"`, `"Pod"}`, 1), prettyItem("b")), outcome("Pod b@11", "unreadable@6 ~ too early")},
	{"JSON items without a comma", jsonList(prettyItem("a") + "\n" + prettyItem("b")), outcome("Pod a@4", "Pod b@11", "unreadable@11 ~ comma")},
	{"JSON line", podJSON("a")[:45] + "\n" + podJSON("b") + "\n", outcome("Pod b@2", "unreadable@1 ~ invalid JSON")},
	{"JSON object closed early", podJSON("a") + `,"status":{}}`, outcome("Pod a@1", "unreadable@1 ~ outside any value")},
	{"cut list, then another", "apiVersion: v1\nitems:\n" + podItem("a") + podItem("b") + yamlList(podItem("c")), outcome("Pod a@3", "Pod c@13", "incomplete@10 ~ kind: List")},
	{"cut JSON list, then another", "{\n  \"items\": [\n" + prettyItem("a") + ",\n" + jsonList(prettyItem("b")), outcome("Pod a@3", "Pod b@13", "incomplete@10 ~ never closed")},
	{"cut in a key", podYAML("a") + "sta", outcome("incomplete@5 ~ cut short")},
	{"cut after a key", podYAML("a") + "  uid: u\nstatus:\n  conditions:", outcome("Pod a@1", "incomplete@7 ~ no value")},
	{"cut in a condition", podYAML("a") + "  uid: u\nstatus:\n  conditions:\n  - lastTransitionTime: x\n    status: \"False\"\n", outcome("Pod a@1", "incomplete@9 ~ no type")},
	{"cut before the name", "apiVersion: v1\nkind: Pod\nmetadata:\n  creationTimestamp: \"2026-01-02T03:04:05Z\"\n", outcome("unreadable@1 Pod has no metadata.name")},
	{"cut in the annotations", "apiVersion: v1\nkind: Pod\nmetadata:\n  annotations:\n    a: b", outcome("unreadable@1 Pod has no metadata.name")},
	{"cut JSON object", podJSON("a")[:45], outcome("incomplete@1 ~ cut short")},
	{"cut watch event", "object:\n  " + podJSON("a") + "\n", outcome("incomplete@1 ~ watch event")},
	{"no apiVersion", "kind: Pod\nmetadata: {name: a}\n", outcome("unreadable@1 ~ no apiVersion")},
	{"untyped item in a plain list", yamlList("- metadata: {name: a}\n"), outcome("unreadable@3 ~ no apiVersion and no kind")},
	{"items of the wrong type", "apiVersion: v1\nkind: List\nitems: 3\n", outcome("unreadable@3 items is not a list")},
	{"one page", "apiVersion: v1\nitems:\n" + podItem("a") + "kind: PodList\nmetadata:\n  continue: abc\n", outcome("Pod a@3", "incomplete@9 ~ metadata.continue")},
	{"forbidden", yamlList(podItem("a")) + "Error from server (Forbidden): secrets is forbidden\n", outcome("Pod a@3", "incomplete@10 ~ secrets is forbidden")},
	{"not found", "Error from server (NotFound): pods \"a\" not found\n", outcome(`notFound@1 ~ pods "a" not found`)},
	{"no server", "The connection to the server localhost:8080 was refused\n", outcome("incomplete@1 ~ was refused")},
	{"PowerShell", "kubectl : error: You must be logged in\n" + podYAML("a"), outcome("Pod a@2", "incomplete@1 ~ logged in")},
	{"failure", `{"kind":"Status","apiVersion":"v1","status":"Failure","message":"no","reason":"Forbidden"}`, outcome("incomplete@1 ~ no (Forbidden)")},
	{"failed watch", `{"type":"ERROR","object":{"kind":"Status","message":"too old"}}`, outcome("incomplete@1 the watch failed: too old")},
	{"a time before each line", prefixLines("2026-12-25T11:42:38.1234567Z ", yamlList(podItem("a"), podItem("b"))+"error: x\n"), outcome("unreadable@1 ~ each line begins with a time")},
	{"a name before each line", prefixLines("dump-1  | ", jsonList(prettyItem("a"), prettyItem("b"))), outcome("unreadable@2 ~ each line begins with a prefix")},
	{"Docker's build log", prefixLines("#12 0.345 ", podYAML("a")), outcome("unreadable@1 ~ each line begins with a prefix")},
	{"a step before each line", prefixLines("Step #2: ", podYAML("a")), outcome("unreadable@1 ~ each line begins with a prefix")},
	{"a string for each line", `{"log": "apiVersion: v1\n"}` + "\n" + `{"log": "kind: Pod\n"}`, outcome("unreadable@1 ~ inside a JSON string")},
	{"YAML in a string", fmt.Sprintf("%q\n", podYAML("a")), outcome("unreadable@1 ~ inside a JSON string")},
	{"a command's result", fmt.Sprintf(`{"rc": 0, "stdout": %q}`, podYAML("a")+"  uid: u\n"), outcome("unreadable@1 ~ inside a JSON string")},
	{"inside other data", `{"resources": [{"apiVersion": "v1", "metadata": {"uid": "1"}, "status": {}}]}`, outcome("unreadable@1 ~ inside other data")},
	{"old shape", strings.Repeat(`{"selfLink": "/api/v1/pods", "Items": [{"name": "a"}]}`+"\n", 3), outcome("unreadable@1 ~ Items and no kind")},
	{"no kind", `[{"metadata": {"name": "a", "uid": "u"}}]`, outcome("unreadable@1 ~ no apiVersion and no kind")},
	{"list without its head", podItem("b") + "kind: List\nmetadata:\n  resourceVersion: \"\"\n", outcome("Pod b@1", "incomplete@5 ~ lost its beginning")},
	{"JSON cut after a line", "{\n    \"apiVersion\": \"v1\",\n", outcome("incomplete@3 ~ cut short")},
	{"several errors", yamlList(podItem("a")) + "resource mapping not found for name: \"v\" namespace: \"\"\n", outcome("Pod a@3", "incomplete@10 ~ kubectl reported: resource mapping")},
	{"error in colour", podYAML("a") + "\x1b[91mError from server (Forbidden): no\x1b[0m\n", outcome("Pod a@1", "incomplete@5 kubectl reported: Error from server (Forbidden): no")},
	{"error that reads as a field", podYAML("a") + "ci@bastion: Permission denied (publickey).\n", outcome("Pod a@1", "incomplete@5 ~ Permission denied")},
	{"error that reads as a comment", podYAML("a") + "##[error]The job was stopped\n", outcome("Pod a@1", "incomplete@5 ~ was stopped")},
	{"a proxy's answer", podJSON("a") + `{"message": "Unauthorized"}`, outcome("Pod a@1", "incomplete@1 a server reported: Unauthorized")},
	{"null from jq", podJSON("a") + "\nnull\n", outcome("Pod a@1", "incomplete@2 ~ null")},
	{"cut log", logtail.Start + "c of pod n/p ====\nline\n", outcome("incomplete@1 ~ END marker")},
}

// foreignShapes are refused if they were meant as dumps, but do not show that they were.
var foreignShapes = []shape{
	{"table", "NAME   READY   STATUS    RESTARTS   AGE\na      1/1     Running   0          5m\n", outcome("unreadable@1 ~ `kubectl get KIND -A -o yaml`")},
	{"table without a header", "a      1/1     Running   0          5m\n", outcome("unreadable@1 ~ a table")},
	{"names", "pod/a\npod/b\n", outcome("unreadable@1 ~ -o name")},
	{"one name", "deployment.apps/a\n", outcome("unreadable@1 ~ -o name")},
	{"description", "Name:         a\nNamespace:    b\n\nData\n====\n" + podYAML("phantom"), outcome("unreadable@1 ~ kubectl describe")},
	{"server's table", `{"kind":"Table","apiVersion":"meta.k8s.io/v1","rows":[]}`, outcome("unreadable@1 ~ a Table")},
	{"half a description", "Name:   a\nAge:    b\n", outcome("unreadable@1 ~ not YAML or JSON from Kubernetes")},
	{"prose", "\nhello there\n   sections 1 to 9 of it\n\"quoted\" words\n", outcome("unreadable@2 ~ not YAML or JSON")},
	{"log", "starting up\nerror: no database\n", outcome("incomplete@2 ~ no database")},
	{"binary", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", outcome("unreadable@0 ~ binary")},
	{"other YAML", "replicas: 1\nimage: a\n", outcome("unreadable@1 ~ not a Kubernetes object")},
	{"other YAML with items", "title: a\nitems:\n- one\n", outcome("incomplete@3 ~ kind: List")},
	{"broken other YAML", "a: b: c\nd: e\n", outcome("unreadable@1 ~ invalid YAML")},
	{"other JSON", `["a"]`, outcome("unreadable@1 ~ not a Kubernetes object")},
	{"nameless", "apiVersion: v1\nkind: Config\nusers: []\n", outcome("unreadable@1 Config has no metadata.name")},
	{"other YAML with an object", "name: case\nobject: " + podJSON("a") + "\n", outcome("unreadable@1 ~ not a Kubernetes object")},
	{"other YAML with an object and a type", "object: " + podJSON("a") + "\ntype: fixture\n", outcome("unreadable@1 ~ not a Kubernetes object")},
}

func TestShapes(t *testing.T) {
	for _, test := range slices.Concat(soundShapes, damagedShapes) {
		t.Run(test.name, func(t *testing.T) {
			result := read(t, test.text, Options{})
			expect(t, result, test.want...)
			if test.want != nil && result.Content < FailedDump {
				t.Errorf("the content is %d", result.Content)
			}
		})
	}
}

func TestWhatIsNotADump(t *testing.T) {
	for _, test := range foreignShapes {
		t.Run(test.name, func(t *testing.T) {
			result := read(t, test.text, Options{})
			expect(t, result, test.want...)
			if result.Content == Nothing || result.Content >= FailedDump {
				t.Errorf("the content is %d", result.Content)
			}
		})
	}
}

func TestSkippedTextIsQuoted(t *testing.T) {
	text := "== pods ==\nWarning: old\n" + podYAML("a") + "at x://u:hunter2@h\n--- next ---\n" + podJSON("b") + "\naHVudGVyMg==\n" +
		yamlList(podItem("c")) + "tunnel: going down now\n"
	var got []string
	for _, skipped := range read(t, text, Options{}).Skipped {
		got = append(got, fmt.Sprint(skipped.Source.Line, " ", skipped.Text))
	}
	if want := []string{"1 == pods ==", "2 Warning: old", "7 at x://u:***@h", "8 --- next ---", "10 ***", "20 tunnel: going down now"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAppendedKeysStayWithTheirObject(t *testing.T) {
	objects := read(t, podYAML("a")+"action: Binding\n"+podYAML("b"), Options{}).Objects
	if len(objects) != 2 || objects[0].Get("action") != "" || objects[1].Get("action").Text() != "Binding" {
		t.Errorf("got %+v", objects)
	}
}

func TestDefaultType(t *testing.T) {
	options := Options{DefaultAPIVersion: "v1", DefaultKind: "Pod"}
	expect(t, read(t, `[{"metadata":{"name":"a"}},{"apiVersion":"v1","kind":"Node","metadata":{"name":"b"}}]`, options), "Pod a@1", "Node b@1")
	expect(t, read(t, "items:\n- metadata:\n    name: a\nmetadata: {}\n", options), "Pod a@2")
	expect(t, read(t, "metadata:\n  name: a\n", options), "Pod a@1")
}

func TestManifests(t *testing.T) {
	text := strings.Join([]string{
		podYAML("a"),
		"apiVersion: batch/v1\nkind: Job\nmetadata:\n  generateName: b-\n",
		"apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nmetadata:\n  name: c\n",
		"apiVersion: v2\nname: chart\nversion: 1.0.0\n",
		"replicas: 1\nimage: a\n",
		"apiVersion: v1\nkind: Service\n",
	}, "---\n")
	expect(t, read(t, text, Options{Manifests: true}), "Pod a@1", "unreadable@23 Service has no metadata.name")
}

func TestOnlyWholeTypedListsAreListed(t *testing.T) {
	text := `{"kind":"DeploymentList","apiVersion":"apps/v1","items":null}` + "\n" +
		`{"kind":"JobList","apiVersion":"batch/v1","metadata":{"continue":"x"},"items":[]}` + "\n" +
		"apiVersion: v1\nitems:\n- metadata: {name: a}\nkind: PodList\n" +
		"apiVersion: v1\nitems:\n- metadata: a: b\nkind: NodeList\n" + yamlList(podItem("b"))
	want := []List{{health.GroupKind{Group: "apps", Kind: "Deployment"}}, {health.GroupKind{Kind: "Pod"}}}
	if got := read(t, text, Options{}).Lists; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLogsAreKeptApart(t *testing.T) {
	const subject = "app of pod shop/a ====\n"
	var log strings.Builder
	for i := range logtail.MostLines + 10 {
		fmt.Fprintln(&log, "line", i)
	}
	result := read(t, yamlList(podItem("a"))+logtail.Start+subject+log.String()+"---\n"+podYAML("phantom")+"error: last"+logtail.End+subject+podJSON("b"), Options{})
	expect(t, result, "Pod a@3", fmt.Sprint("Pod b@", logtail.MostLines+27))
	if len(result.Logs) != 1 {
		t.Fatalf("got %v", result.Logs)
	}
	got := result.Logs[0]
	if got.Namespace != "shop" || got.Pod != "a" || got.Container != "app" || got.Source.Line != 10 ||
		len(got.Lines) != logtail.MostLines || got.Lines[0] != "line 16" || got.Lines[logtail.MostLines-1] != "error: last" {
		t.Errorf("got %+v", got)
	}
}

func TestAnObjectKeepsItsOwnItems(t *testing.T) {
	const dishes = 300
	padding := strings.Repeat("x", firstRead) // Smaller JSON is never split.
	for _, text := range []string{
		"apiVersion: x.io/v1\nitems:\n" + strings.Repeat("- dish: soup\n", dishes) + "kind: Menu\nmetadata: {name: a}\n",
		`{"apiVersion":"x.io/v1","a":"` + padding + `",` + "\n\"items\":[\n" + strings.Repeat(` {"dish":"soup"},`+"\n", dishes-1) +
			` {"dish":"soup"}],` + "\n" + ` "kind":"Menu","metadata":{"name":"a"}}`,
	} {
		result := read(t, text, Options{})
		expect(t, result, "Menu a@1")
		body := result.Objects[0].Body
		if got := len(body.Get("items").Result().Array()); got != dishes {
			t.Errorf("got %d items", got)
		}
		if dish, kind := body.Line([]string{"items", "1", "dish"}), body.Line([]string{"kind"}); dish != 4 || kind != dishes+3 {
			t.Errorf("the second dish is on line %d, and the kind on line %d", dish, kind)
		}
	}
}
