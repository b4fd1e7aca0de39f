package loader

import (
	"fmt"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/health"
)

func TestSetLimit(t *testing.T) {
	var limits Limits
	for _, assignment := range []string{"total=16GiB", "object=2 MB", "Expanded=1024", "members=5", "depth=6", "aliases=7"} {
		if err := limits.Set(assignment); err != nil {
			t.Error(err)
		}
	}
	if want := (Limits{TotalBytes: 16 << 30, ObjectBytes: 2e6, ExpandedBytes: 1024, Members: 5, Depth: 6, AliasExpansion: 7}); limits != want {
		t.Errorf("got %+v, want %+v", limits, want)
	}
	for _, assignment := range []string{"", "total", "total=0", "total=-1", "total=big", "total=99EiB", "depth=1GiB", "members=0", "size=1"} {
		if limits.Set(assignment) == nil {
			t.Errorf("%q was accepted", assignment)
		}
	}
}

func TestEachLimitNamesItself(t *testing.T) {
	filler := strings.Repeat("x", 4000)
	logs := files{"a.yaml": podYAML("a"), "a.log": filler, "b.log": filler, "c.log": filler}
	tests := []struct {
		name, limit string
		files       files
	}{
		{"one file", "total=50", files{"a.yaml": podYAML("a")}},
		{"files together", "total=150", twoPods},
		{"after decompression", "total=2000", files{"a.gz": gzipped(podYAML("a") + "#" + filler)}},
		{"a zip file held in memory", "total=1000", files{"a.tar": files{"a.zip": twoPods.zip()}.tar(0)}},
		{"logs in a tar file", "expanded=10000", files{"a.tgz": gzipped(logs.tar(0))}},
		{"logs in a zip file", "expanded=10000", files{"a.zip": logs.zip()}},
		{"nested archives together", "members=4", files{"a.zip": files{"1.tar": twoPods.tar(0), "2.tar": twoPods.tar(0)}.zip()}},
		{"objects in all files", "objects=1", twoPods},
		{"a directory", "members=3", logs},
		{"an object", "object=1000", files{"a.yaml": podYAML("a") + "spec:\n  text: " + filler + "\n"}},
		{"nesting", "depth=5", files{"a.yaml": podYAML("a") + "spec: [[[[[[[[1]]]]]]]]\n"}},
		{"aliases", "aliases=10", files{"a.yaml": podYAML("a") + "spec: {a: &a [" + strings.Repeat("1, ", 99) + "], b: [" + strings.Repeat("*a, ", 99) + "]}\n"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			test.files.write(t)
			if problems := load(t, Options{}, ".").Problems; len(problems) > 0 {
				t.Fatalf("within the default limits: %v", problems)
			}
			var limits Limits
			check(limits.Set(test.limit))
			name, _, _ := strings.Cut(test.limit, "=")
			input := load(t, Options{Limits: limits}, ".")
			if len(input.Objects) > 0 || len(input.Problems) != 1 || input.Problems[0].Type != health.OverLimit ||
				!strings.Contains(input.Problems[0].Message, "--limit "+name+"=") {
				t.Errorf("got %v, %v", describe(input), input.Problems)
			}
		})
	}
}

// endless repeats a text for ever.
type endless string

func (e endless) Read(p []byte) (int, error) { return copy(p, e), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	input := load(t, Options{Stdin: endless("---\n" + podYAML("a")), Limits: Limits{TotalBytes: 100_000}}, "-")
	expect(t, input, "problem overLimit")
}

// countless gives new objects for ever.
type countless struct{ count int }

func (c *countless) Read(p []byte) (int, error) {
	c.count++
	return copy(p, pod(fmt.Sprint("shop/", c.count))), nil
}

func TestEndlessObjectsAreRefused(t *testing.T) {
	expect(t, load(t, Options{Stdin: &countless{}, Limits: Limits{Objects: 1000}}, "-"), "problem overLimit")
}

func TestArchivesWithinArchivesEnd(t *testing.T) {
	packed := podYAML("a")
	for range maxArchiveDepth {
		packed = gzipped(packed)
	}
	expect(t, loadStdin(t, packed), "Pod shop/a")
	expect(t, loadStdin(t, gzipped(packed)), "problem overLimit stdin")
}
