package loader

import (
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

func TestPathsAndStandardInputAreOneInput(t *testing.T) {
	twoPods.write(t)
	opts := Options{Stdin: strings.NewReader(podYAML("c")), StdinName: "kubectl"}
	input := load(t, opts, "a.yaml", "absent.yaml", "-", "b.yaml", "a.yaml", "-")
	expect(t, input, "Pod shop/a", "Pod shop/b", "Pod shop/c", "problem unreadable absent.yaml")
	if got := input.Objects[1].Source.File; got != "kubectl" {
		t.Errorf("the second object is from %q", got)
	}
}

func TestEmptyFileAmongOthersIsIncomplete(t *testing.T) {
	files{"a.yaml": podYAML("a"), "empty.yaml": "", "utf16.yaml": "\xff\xfe"}.write(t)
	expect(t, load(t, Options{}, "empty.yaml"))
	expect(t, load(t, Options{}, "a.yaml", "empty.yaml", "utf16.yaml", "-"),
		"Pod shop/a", "problem incomplete empty.yaml", "problem incomplete utf16.yaml", "problem incomplete stdin")
}

func TestReadErrorIsAProblem(t *testing.T) {
	for _, before := range []string{"", podYAML("a")} {
		stdin := io.MultiReader(strings.NewReader(before), iotest.ErrReader(errors.New("disk on fire")))
		if problems := load(t, Options{Stdin: stdin}, "-").Problems; !strings.Contains(fmt.Sprint(problems), "disk on fire") {
			t.Errorf("after %d bytes: %v", len(before), problems)
		}
	}
}

func TestLoadEndsWhileBlockedOnStandardInput(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	stdin, writer := io.Pipe()
	defer func() { check(writer.Close()) }()
	go func() {
		must(io.WriteString(writer, "apiVersion: v1\n"))
		cancel()
	}()
	if _, err := Load(ctx, []string{"-"}, Options{Stdin: stdin}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestProgressCountsStoredBytes(t *testing.T) {
	packed := gzipped(twoPods.tar(0))
	var last atomic.Int64
	load(t, Options{Stdin: strings.NewReader(packed), Progress: last.Store}, "-")
	if last.Load() != int64(len(packed)) {
		t.Errorf("progress ended at %d of %d", last.Load(), len(packed))
	}
}

func TestFilesInADirectory(t *testing.T) {
	const unmentioned = "unmentioned"
	const read, skipped, noticed, problem = "read", "skipped", "noticed", "problem"
	dump := podYAML("a")
	utf16 := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(dump))
	manifest := "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n"
	table := "NAME   READY   STATUS    RESTARTS   AGE\nweb    1/1     Running   0          5m\n"
	forbidden := "Error from server (Forbidden): pods is forbidden: User \"ci\" cannot list resource \"pods\"\n"
	tests := []struct{ name, text, want string }{
		{"pods.test.yaml", dump, read},
		{"PODS.YAML", dump, read},
		{"pods", dump, read},
		{"pods.2026-01-02", pod("shop/a"), read},
		{"pods.txt", utf16, read},
		{"pods.txt", "\ufeff" + dump, read},
		{"pods.txt", "=== pods ===\nWarning: deprecated\n" + dump, read},
		{"pods.out", "Pods at noon\n" + dump, read},
		{"pods.log", list("v1 Pod", item("shop/a")), read},
		{"pods.json", `{"$schema": "pod.json", ` + pod("shop/a")[1:], read},
		{".hidden/pods.yaml", dump, read},
		{"rendered/templates/pod.yaml", dump, read},

		{"README.md", "Apply this:\n```yaml\n" + dump + "```\n", skipped},
		{"NOTES", "For example:\n\n" + manifest, skipped},
		{"deploy.sh", "kubectl apply -f - <<EOF\n" + dump + "EOF\n", skipped},
		{"app.log", "started\n" + dump, skipped},
		{"app.log", pod("shop/a"), skipped},
		{"app.log.1.gz", gzipped("started\n" + dump), skipped},
		{"table.txt", table, skipped},
		{"logo.png", "\x89PNG\r\n\x1a\n\x00\x00", skipped},
		{".gitkeep", "", skipped},
		{".git/pods.yaml", dump, skipped},
		{".condcheck.yaml", "failOn: [", skipped},
		{"values.yaml", "replicas: 3\n", skipped},
		{"commented.yaml", "# nothing yet\n", skipped},
		{"package.json", `{"name": "x"}`, skipped},
		{"tsconfig.json", "{\n  // strict: on\n  \"a\": 1, /* b: 2 */\n}\n", skipped},
		{"events.ndjson", "{\"a\": 1}\n{\"a\": 2}\n", skipped},
		{"kubeconfig", "apiVersion: v1\nkind: Config\nclusters: []\n", skipped},
		{"report.json", `{"schemaVersion": 1, "resources": [{"apiVersion": "v1", "kind": "Pod", "name": "a"}]}`, skipped},
		{"pod.test.yaml", "name: runs\nobject: " + pod("shop/a"), skipped},
		{"ours.yaml", dump, unmentioned},
		{"node.log.7z", "7z\xbc\xaf\x27\x1cpacked", skipped},
		{"values.yaml", "", skipped},
		{"secrets-values.yaml", "password: x\n", skipped},
		{".github/workflows/deploy.yaml", "name: Tell us when it failed to start\non: push\njobs:\n  a:\n    run: |\n      kubectl apply -f - <<EOF\n      apiVersion: v1\n      kind: Pod\n", skipped},
		{"en.yaml", "title: Shop\nerror: Could not save\nok: Saved\n", skipped},
		{"events.json", `[{"name": "login"}]`, skipped},
		{"scan.json", `{"Items": [{"name": {"S": "a"}}], "Count": 1}`, skipped},
		{"greeting.json", `{"message": "hello"}`, skipped},
		{"nodes.txt", "worker-1\nworker-2\n", skipped},
		{"pods.txt", table, skipped},
		{"deploy", "#!/bin/sh\necho\n", skipped},
		{"owners.yaml", "problem: the pod cannot start\nowner: ops\n", skipped},
		{"values.yaml", "password:\nbanner: Access denied\n", skipped},
		{"cluster.yaml", "ssh: true\nregion: eu\n", skipped},
		{"helmfile.yaml", "releases:\n{{ range .Values.apps }}\n- name: x\n{{ end }}\n", skipped},
		{"deploy-notes.txt", "We could not deploy on Friday.\n", skipped},
		{"snippets.json", `{"pod": {"body": ["apiVersion: v1", "kind: Pod"]}}`, skipped},
		{"job.log", "12:00:01 " + strings.ReplaceAll(dump, "\n", "\n12:00:01 "), problem},

		{"pods.txt", "", noticed},
		{"audit.json", `{"apiVersion": "audit.k8s.io/v1", "kind": "Event", "responseObject": ` + pod("shop/a") + "}", noticed},
		{"prod.txt", "ci@bastion: Permission denied (publickey).\n", noticed},

		{"pods.yaml", dump + "  bad: [\n", problem},
		{"pods.yaml", "=== pods ===\nE1225 11:45:24.052442 1 a.go:1] no answer\n", problem},
		{"pods.json", strings.Repeat("\x00", 2*headSize), problem},
		{"pods.json", "[" + item("shop/a") + "]", problem},
		{"pods", "error: You must be logged in to the server (Unauthorized)\n", problem},
		{"pods.json", pod("shop/a")[:60], problem},
		{"pods.json", `{"items": [{"metadata": {"na`, problem},
		{"pods.txt", list("v1 Pod", item("shop/a"))[:90], problem},
		{"pods.yaml", "foo: [unclosed\n", problem},
		{"pods.yaml", "", problem},
		{"pods.yaml", "\x00\x00\x00\x00\x00", problem},
		{"pods.yaml", table, problem},
		{"pods.yaml", forbidden, problem},
		{"pods.txt", forbidden, problem},
		{"pods.yaml", "# pods\n", problem},
		{"pods.json", "null\n", problem},
		{"out.json", "null\n", problem},
		{"widgets.example.com.yaml", "Verification code: ", problem},
		{"out.json", "{\n", problem},
		{"pods", "{\n", problem},
		{"pods.json", "{}", problem},
		{"out.json", `"Unauthorized"`, problem},
		{"out.json", `{"message": "Unauthorized"}`, problem},
		{"out.json", `{"error": {"code": 403, "message": "no"}}`, problem},
		{"out.yaml", "sudo: a password is required\n", problem},
		{"out.yaml", "Unauthorized\n", problem},
		{"deploy.yaml", "Verification code: ", problem},
		{"prod-pods.txt", "Pods\n[sudo] password for ci: ", problem},
		{"pods.json", "<html>\n" + strings.Repeat("color: red\nmargin: 0\n", 1000), problem},
		{"bundle.tar.gz", "version https://git-lfs.github.com/spec/v1\noid sha256:01\nsize 5\n", problem},
		{"bundle.tgz", "", problem},
		{"out", "12:00:01 " + strings.ReplaceAll(dump, "\n", "\n12:00:01 "), problem},
		{"out", fmt.Sprintf("%q", dump), problem},
		{"out.json", fmt.Sprintf(`{"stdout": %q}`, dump), problem},
		{"out.json", `{"resources": [` + pod("shop/a") + `]}`, problem},
		{"out", `{"selfLink": "/api/v1/pods", "resourceVersion": "1", "Items": []}`, problem},
		{"out.yaml", dump + table, problem},
		{"out.txt", "│ " + strings.ReplaceAll(dump, "\n", "\n│ "), problem},
		{"out.json", `node1: {"apiVersion":"v1","items":[` + pod("shop/a") + `],"kind":"List"}`, problem},
		{"out.json", fmt.Sprintf(`{"message": %q}`, "[stdout]\n"+pod("shop/a")), problem},
		{"out.json", `{"stdout_lines": ["apiVersion: v1", "metadata:", "  uid: a"]}`, problem},
		{"out.jsonl", `{"message": "apiVersion: v1"}`, problem},
		{"out.json", "tsh: no cluster chosen\n", problem},
		{"out.json", `{"status": 401}`, problem},
		{"out.yaml", "namespace: shop\nsudo: a password is required\n", problem},
		{"pods.yaml", "tsh: access denied\nhint: log in\n", problem},
		{"pods.yaml.gz", gzipped(dump)[:40], problem},
	}
	for _, test := range tests {
		t.Run(test.want+"/"+test.name, func(t *testing.T) {
			files{test.name: test.text}.write(t)
			input := load(t, Options{Skip: []string{"ours.yaml", "absent.json"}}, ".")
			var got string
			switch {
			case len(input.Problems) > 0:
				got = problem
			case len(input.Objects) > 0:
				got = read
			case len(input.Notices) > 0:
				got = noticed
			case len(input.Skipped) == 1 && input.Skipped[0].Reason != "":
				got = skipped
			case len(input.Skipped) == 0:
				got = unmentioned
			}
			if got != test.want {
				t.Errorf("%q: %s %v", test.text, got, input.Problems)
			}
		})
	}
}

func TestEncodings(t *testing.T) {
	encode := func(order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
		return must(unicode.UTF16(order, mark).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n")))
	}
	wide := func(text string) string { return encode(unicode.LittleEndian, unicode.UseBOM, text) }
	for _, object := range []func(string) string{podYAML, func(name string) string { return pod("shop/" + name) }} {
		a, b := object("a"), object("b")
		for _, text := range []string{"\ufeff" + a, wide(a), wide("部署\n" + a), encode(unicode.BigEndian, unicode.UseBOM, a)} {
			if input := loadStdin(t, text); len(input.Objects) != 1 || len(input.Problems) > 0 {
				t.Errorf("%q: %v", text, input.Problems)
			}
		}
		for _, text := range []string{
			a + wide(b), wide(a) + b, wide(a) + " " + b, a + gzipped(b),
			encode(unicode.LittleEndian, unicode.IgnoreBOM, a), "\xff\xfe\x00\x00a\x00\x00\x00p\x00\x00\x00",
		} {
			if problems := loadStdin(t, text).Problems; !strings.Contains(fmt.Sprint(problems), " encoding") {
				t.Errorf("%q: %v", text, problems)
			}
		}
	}
}

func TestARepeatedNoticeIsSaidOnce(t *testing.T) {
	files{"a.yaml": "== a ==\n" + podYAML("a") + "done\n", "b": "", "c": "", "d": "", "e": "", "f": "", "g": ""}.write(t)
	want := []string{"b, c, d, e and 2 more: is empty", `a.yaml:10: skipped text outside any object: "done", "== a =="`}
	if got := load(t, Options{}, ".").Notices; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestDamagedManifestsAreProblems(t *testing.T) {
	for name, text := range map[string]string{
		"lost indentation": "apiVersion: apps/v1\nkind: Deployment\nmetadata:\nname: web\nspec:\n  replicas: 1\n",
		"no metadata":      "apiVersion: apps/v1\nkind: Deployment\nspec:\n  replicas: 1\n",
		"no type":          "metadata:\n  name: web\nspec:\n  replicas: 1\n",
		"split in two":     podYAML("b") + "---\nspec:\n  nodeName: n\n",
		"empty":            "",
		"helm's error":     "Error: template: web/templates/a.yaml:3: nil pointer\n",
	} {
		files{"a.yaml": podYAML("a"), "off.yaml": "---\n# Source: web/templates/off.yaml\n", "rendered.yaml": text}.write(t)
		if problems := load(t, Options{Manifests: true}, ".").Problems; len(problems) != 1 || problems[0].Source.File != "rendered.yaml" {
			t.Errorf("%s: %v", name, problems)
		}
	}
}

func TestNamedFileIsReadWhateverItIsCalled(t *testing.T) {
	files{"README.md": podYAML("a"), "shop/web/logs.txt": podYAML("b"), "values.yaml": "replicas: 3\n"}.write(t)
	input := load(t, Options{Skip: []string{"README.md"}}, "README.md", "shop/web/logs.txt", "values.yaml")
	expect(t, input, "Pod shop/a", "Pod shop/b", "problem unreadable values.yaml")
}

func TestManifests(t *testing.T) {
	files{
		"chart/Chart.yaml":         "apiVersion: v2\nname: web\nversion: 1.0.0\n",
		"chart/values.yaml":        "",
		"chart/templates/pod.yaml": "apiVersion: v1\nkind: Pod\nmetadata:\n  name: {{ .Release.Name }}\n{{- end }}\n",
		"plain/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources: [pod.yaml]\n",
		"plain/pod.yaml":           podYAML("a"),
		"plain/pod.yaml.j2":        podYAML("{{ name }}"),
	}.write(t)
	expect(t, load(t, Options{Manifests: true}, "."), "Pod shop/a", "notice is a Helm chart,", "notice is not applied, so")
	expect(t, load(t, Options{Manifests: true}, "chart"), "problem unreadable chart")
}

func manyFiles(count int) files {
	many := files{}
	for i := range count {
		many[fmt.Sprintf("ns%d/pod-%d.yaml", i%50, i)] = podYAML(fmt.Sprint("pod-", i))
	}
	return many
}

func TestWorkersDoNotChangeTheResult(t *testing.T) {
	many := manyFiles(300)
	many["ns7/broken.yaml"], many["ns3/broken.json"] = podYAML("x")+"]", "{"
	many["bundle.tgz"] = gzipped(bundleCases[0].files.tar(0))
	many.write(t)
	one := load(t, Options{Workers: 1}, ".")
	if len(one.Objects) < 300 || len(one.Problems) != 2 || !reflect.DeepEqual(one, load(t, Options{Workers: 8}, ".")) {
		t.Errorf("%d objects and problems %v with one worker, or something else with eight", len(one.Objects), one.Problems)
	}
}

func BenchmarkSmallFiles(b *testing.B) {
	many := manyFiles(50_000)
	files{"all.tgz": gzipped(many.tar(0))}.write(b)
	b.Run("archive", func(b *testing.B) {
		for b.Loop() {
			load(b, Options{}, "all.tgz")
		}
	})
	many.write(b)
	b.Run("directory", func(b *testing.B) {
		for b.Loop() {
			load(b, Options{}, ".")
		}
	})
}

func TestUntypedObjectsInABundleGetANotice(t *testing.T) {
	files{"b/cluster-resources/nodes.json": "[" + item("n") + "]", "b/cluster-resources/novelties.json": "[" + item("a") + "]"}.write(t)
	if input := load(t, Options{}, "b"); len(input.Problems) > 0 || !strings.Contains(fmt.Sprint(input.Notices), "novelties.json: has objects") {
		t.Errorf("got %v and %v", input.Problems, input.Notices)
	}
}
