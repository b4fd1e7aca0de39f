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
	const read, skipped, problem = "read", "skipped", "problem"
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
		{"ours.yaml", dump, skipped},
		{"node.log.xz", "\xfd7zXZ\x00packed", skipped},
		{"none.yaml", "No resources found in shop namespace.\n", skipped},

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
		{"pods.yaml.gz", gzipped(dump)[:40], problem},
	}
	for _, test := range tests {
		t.Run(test.want+"/"+test.name, func(t *testing.T) {
			files{test.name: test.text}.write(t)
			input := load(t, Options{Skip: []string{"ours.yaml", "absent.json"}}, ".")
			got := skipped
			if len(input.Problems) > 0 {
				got = problem
			} else if len(input.Objects) > 0 {
				got = read
			}
			if got != test.want {
				t.Errorf("%q: %s %v", test.text, got, input.Problems)
			}
		})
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

func TestObjectsInsideOtherDataGetANotice(t *testing.T) {
	files{"dump/result.json": `{"resources": [{"apiVersion": "v1", "metadata": {"resourceVersion": "1"}, "status": {}}]}`}.write(t)
	if input := load(t, Options{}, "dump"); len(input.Problems) > 0 || !strings.Contains(fmt.Sprint(input.Notices), "inside other data") {
		t.Errorf("got %v and %v", input.Problems, input.Notices)
	}
}

func TestUntypedObjectsInABundleGetANotice(t *testing.T) {
	files{"b/cluster-resources/nodes.json": "[" + item("n") + "]", "b/cluster-resources/novelties.json": "[" + item("a") + "]"}.write(t)
	if input := load(t, Options{}, "b"); len(input.Problems) > 0 || !strings.Contains(fmt.Sprint(input.Notices), "novelties.json: has objects") {
		t.Errorf("got %v and %v", input.Problems, input.Notices)
	}
}
