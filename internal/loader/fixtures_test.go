package loader

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/condcheck/condcheck/internal/snapshot"
)

// files maps a path to its contents.
type files map[string]string

var archiveTime = time.Date(2026, 3, 4, 5, 6, 7, 0, time.UTC)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// item is an object in JSON that leaves its type to a list or a path. The name may be "namespace/name".
func item(name string) string {
	namespace, bare, found := strings.Cut(name, "/")
	if !found {
		namespace, bare = "", name
	}
	return fmt.Sprintf(`{"metadata": {"name": %q, "namespace": %q, "uid": "uid-%s"}, "status": {"phase": "Running"}}`, bare, namespace, bare)
}

// typed puts a type, written as "apps/v1 Deployment", into an item.
func typed(kind, item string) string {
	apiVersion, kind, _ := strings.Cut(kind, " ")
	return fmt.Sprintf(`{"apiVersion": %q, "kind": %q, %s`, apiVersion, kind, item[1:]) + "\n"
}

func list(kind string, items ...string) string {
	return typed(kind+"List", `{"metadata": {}, "items": [`+strings.Join(items, ",\n")+"]}")
}

func podYAML(name string) string {
	return "apiVersion: v1\nkind: Pod\nmetadata:\n  name: " + name + "\n  namespace: shop\n  uid: uid-" + name + "\nstatus:\n  phase: Running\n"
}

func (f files) under(folder string) files {
	moved := files{}
	for name, text := range f {
		moved[folder+"/"+name] = text
	}
	return moved
}

// write puts the files into a new directory, and makes it the working one.
func (f files) write(t testing.TB) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range f {
		check(os.MkdirAll(filepath.Dir(name), 0o750))
		check(os.WriteFile(name, []byte(text), 0o600))
	}
}

// tar writes the files in an order that depends on the seed.
func (f files) tar(seed uint64, extra ...*tar.Header) string {
	names := slices.Sorted(maps.Keys(f))
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for _, header := range extra {
		check(archive.WriteHeader(header))
	}
	for _, name := range names {
		check(archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(f[name])), Mode: 0o600, ModTime: archiveTime}))
		must(io.WriteString(archive, f[name]))
	}
	check(archive.Close())
	return out.String()
}

func (f files) zip() string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		must(io.WriteString(must(archive.Create(name)), f[name]))
	}
	check(archive.Close())
	return out.String()
}

func gzipped(text string) string {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	must(io.WriteString(writer, text))
	check(writer.Close())
	return out.String()
}

func zstded(text string) string {
	return string(must(zstd.NewWriter(nil)).EncodeAll([]byte(text), nil))
}

func load(t testing.TB, opts Options, paths ...string) *snapshot.Input {
	t.Helper()
	input, err := Load(t.Context(), paths, opts)
	if err != nil {
		t.Fatal(err)
	}
	return input
}

func loadStdin(t testing.TB, text string) *snapshot.Input {
	t.Helper()
	return load(t, Options{Stdin: strings.NewReader(text)}, "-")
}

// describe gives one sorted line for each thing in an input.
func describe(input *snapshot.Input) []string {
	var lines []string
	add := func(format string, values ...any) {
		lines = append(lines, filepath.ToSlash(strings.TrimSpace(fmt.Sprintf(format, values...))))
	}
	for _, object := range input.Objects {
		add("%s %s", object.GroupKind(), object.QualifiedName())
	}
	for _, problem := range input.Problems {
		add("problem %s %s", problem.Type, problem.Source.Path())
	}
	for _, bundle := range input.Bundles {
		add("bundle %s %s", bundle.Layout, bundle.ClusterVersion)
		for _, gap := range bundle.Gaps {
			add("gap %s", gap.Message)
		}
	}
	for _, collection := range input.Collected {
		add("complete %s %s", collection.GroupKind, collection.Namespace)
	}
	for _, log := range input.Logs {
		add("log %s/%s %s previous=%v %s", log.Namespace, log.Pod, log.Container, log.Previous, strings.Join(log.Lines, "|"))
	}
	for _, notice := range input.Notices {
		_, message, _ := strings.Cut(notice, ": ")
		add("notice %s", strings.Join(strings.Fields(message + " . .")[:4], " "))
	}
	slices.Sort(lines)
	return lines
}

func expect(t *testing.T, input *snapshot.Input, want ...string) {
	t.Helper()
	want = slices.Sorted(slices.Values(want))
	if got := describe(input); !slices.Equal(got, want) {
		missing := slices.DeleteFunc(slices.Clone(want), func(line string) bool { return slices.Contains(got, line) })
		t.Errorf("got %q\nmissing %q\nproblems: %v", got, missing, input.Problems)
	}
}
