package stream

import (
	"context"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/iotest"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func TestFilesAsSaved(t *testing.T) {
	for name, save := range map[string]func(string) string{
		"CRLF":              func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"CR":                func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"NULs":              func(text string) string { return text + "\x00\x00" },
		"no last line feed": func(text string) string { return strings.TrimSuffix(text, "\n") },
	} {
		for _, format := range formats {
			for _, text := range []string{sample(t, "deployment."+format), listOf(t, format, 150)} {
				want := read(t, text, Options{})
				got := readFrom(t, iotest.HalfReader(strings.NewReader(save(text))), Options{})
				if len(got.Objects) == 0 || !reflect.DeepEqual(got, want) {
					t.Errorf("%s in %s: %d objects, %v", format, name, len(got.Objects), got.Problems)
				}
			}
		}
	}
	expect(t, read(t, byteOrderMark+podYAML("a")+byteOrderMark+podYAML("b"), Options{}), "Pod a@1", "Pod b@5")
}

func TestAListCutInsideItsItemsIsNeverWhole(t *testing.T) {
	const untyped = "- metadata:\n    name: a\n  status:\n    phase: Failed\n"
	lists := []string{
		"apiVersion: v1\nitems:\n" + untyped + untyped + "kind: PodList\n",
		`{"kind":"PodList","apiVersion":"v1","items":[{"metadata":{"name":"a"}},{"metadata":{"name":"b"},"status":{}}]}`,
	}
	for _, format := range formats {
		lists = append(lists, listOf(t, format, 2))
	}
	for _, text := range lists {
		sound := read(t, text, Options{})
		end := strings.LastIndex(text, "]")
		if text[0] == 'a' {
			end = strings.LastIndex(text, "\nkind: ") + len("\nkind: Lis")
		}
		for cut := strings.Index(text, "items") + len(`items":`); cut <= end; cut++ {
			result := read(t, text[:cut], Options{})
			if !slices.ContainsFunc(result.Problems, func(p health.Problem) bool { return p.Type == health.Incomplete }) || len(result.Lists) > 0 {
				t.Fatalf("got %v after ...%q", result.Problems, text[max(cut-60, 0):cut])
			}
			for i, object := range result.Objects {
				if !sameBody(object, sound.Objects[i]) {
					t.Fatalf("kept half an object: %s", object.Body.JSON)
				}
			}
		}
	}
}

// Whatever happens to one line of the middle item, the others are read as before.
func TestDamageStaysInItsItem(t *testing.T) {
	damages := map[string]func(line string) string{
		"lost":       func(string) string { return "" },
		"halved":     func(line string) string { return line[:len(line)-len(strings.TrimSpace(line))/2] },
		"quote":      func(line string) string { return strings.Replace(line, `"`, "", 1) },
		"tab":        func(line string) string { return "\t" + strings.TrimSpace(line) },
		"unindented": strings.TrimSpace,
		"outdented":  func(line string) string { return line[1:] },
		"brace":      func(line string) string { return line + "}" },
		"bracket":    func(line string) string { return line + "[" },
	}
	for _, format := range formats {
		text := listOf(t, format, 3)
		sound, lines := read(t, text, Options{}).Objects, strings.Split(text, "\n")
		for at := sound[1].Source.Line; at < sound[2].Source.Line-2; at++ {
			for name, damage := range damages {
				damaged := slices.Clone(lines)
				damaged[at] = damage(lines[at])
				if strings.HasPrefix(damaged[at], "{") {
					continue // This is how JSON looks when it is appended to a list that was cut.
				}
				result := read(t, strings.Join(damaged, "\n"), Options{})
				got := result.Objects
				if len(got) < 2 || !sameBody(got[0], sound[0]) || !sameBody(got[len(got)-1], sound[2]) || len(got) == 2 && len(result.Problems) == 0 {
					t.Errorf("%s, %s line %q: got %q", format, name, lines[at][:min(len(lines[at]), 50)], outline(result))
				}
			}
		}
	}
}

// The first read ends at each place in each shape in turn.
func TestReadsMayEndAnywhere(t *testing.T) {
	for _, test := range slices.Concat(soundShapes, damagedShapes) {
		want := outline(read(t, "#\n"+test.text, Options{}))
		for shift := 0; shift < len(test.text); shift += 7 {
			text := "#" + strings.Repeat(" ", firstRead-shift-2) + "\r\n" + strings.ReplaceAll(test.text, "\n", "\r\n")
			if got := outline(read(t, text, Options{})); !slices.Equal(got, want) {
				t.Fatalf("%s at %d: got %q, want %q", test.name, shift, got, want)
			}
		}
	}
}

func TestWorkersDoNotChangeTheResult(t *testing.T) {
	var text string
	for _, format := range formats {
		text += strings.Replace(listOf(t, format, 700), "    readyReplicas", "\"", 3)
	}
	one := NewPool(1)
	defer one.Close()
	want := one.Read(t.Context(), strings.NewReader(text), Options{Source: health.Source{File: "dump"}})
	if len(want.Objects) < 2000 || len(want.Problems) == 0 {
		t.Fatalf("%d objects, %v", len(want.Objects), want.Problems)
	}
	var readers sync.WaitGroup
	for range 3 {
		readers.Go(func() {
			if got := read(t, text, Options{}); !reflect.DeepEqual(got, want) {
				t.Errorf("%d objects, %v", len(got.Objects), got.Problems)
			}
		})
	}
	readers.Wait()
}

func TestAFailedReadKeepsWhatCameBefore(t *testing.T) {
	failing := func(text string, err error) Result {
		return readFrom(t, io.MultiReader(strings.NewReader(text), iotest.ErrReader(err)), Options{})
	}
	expect(t, failing(podYAML("a")+"---\n"+podYAML("b"), io.ErrUnexpectedEOF), "Pod a@1", "incomplete@10 ~ unexpected EOF")
	limit := fmt.Errorf("reading: %w", health.Problem{Type: health.OverLimit, Message: "too much"})
	expect(t, failing("apiVersion: v1\nitems:\n"+podItem("a")+podItem("b"), limit), "Pod a@3", "overLimit@0 too much")

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	expect(t, testPool.Read(cancelled, strings.NewReader(podYAML("a")), Options{}), "incomplete@1 ~ canceled")
}

// endless repeats its text for ever.
type endless string

func (e endless) Read(buffer []byte) (int, error) {
	for i := range buffer {
		buffer[i] = e[i%len(e)]
	}
	return len(buffer), nil
}

func TestLimits(t *testing.T) {
	small := Options{Limits: Limits{ObjectBytes: 200, Depth: 4, AliasExpansion: 100}}
	long := strings.Repeat("b", 200)
	expect(t, read(t, yamlList(podItem(long), podItem("a")), small), "Pod a@7", "overLimit@3 ~ 200 bytes")
	expect(t, read(t, podJSON(long)+podJSON("a"), small), "Pod a@1", "overLimit@1 ~ 200 bytes")
	expect(t, read(t, yamlList(podItem("b")+"  spec: [[[[]]]]\n", podItem("a")), small), "Pod a@8", "overLimit@7 ~ deeper")
	expect(t, read(t, jsonList(slices.Repeat([]string{prettyItem("a")}, 2)...), small), "Pod a@4", "Pod a@11")

	bomb := podYAML("b") + "l0: &l0 [x, x]\n"
	for level := range 40 {
		bomb += fmt.Sprintf("l%d: &l%[1]d [*l%d, *l%[2]d]\n", level+1, level)
	}
	result := read(t, bomb+"---\n"+podYAML("a"), Options{})
	if len(result.Objects) != 1 || len(result.Problems) != 1 || !strings.Contains(result.Problems[0].Message, "aliases expand") {
		t.Errorf("got %q", outline(result))
	}

	for start, filler := range map[string]endless{
		podYAML("a") + "  x: ": "x",
		podYAML("a"):           "  x: y\n ",
		"apiVersion: v1\nitems:\n" + podItem("a"): "  \n ",
		`{"apiVersion":"v1","kind":"Pod","x":"`:   "x",
		`{"apiVersion":"v1","items":[`:            " ",
		"[":                                       "[",
	} {
		result := readFrom(t, io.MultiReader(strings.NewReader(start), filler), small)
		if len(result.Objects) > 0 || !slices.ContainsFunc(result.Problems, func(p health.Problem) bool { return p.Type == health.OverLimit }) {
			t.Errorf("%q and endless %q: got %q", start, filler, outline(result))
		}
	}
}

func TestSupersededCopiesAreDroppedAsTheyAreRead(t *testing.T) {
	const copies = 3 * leastSweep / 10_000
	state := func(version int) string {
		return fmt.Sprintf(`{"apiVersion":"v1","kind":"Pod","metadata":{"name":"a","uid":"u","resourceVersion":"%d"},"x":"%010000d"}`, version, 0)
	}
	var states []string
	for i := range copies {
		// The newest is not the last, as when an old dump is appended to a newer one.
		states = append(states, state(1+(i+copies-10)%copies))
	}
	for name, text := range map[string]string{
		"documents": podJSON("b") + strings.Join(states, "\n"),
		"items":     "[" + podJSON("b") + "," + strings.Join(states, ",") + "]",
		"events":    podJSON("b") + `{"type":"MODIFIED","object":` + strings.Join(states, `}{"type":"MODIFIED","object":`) + "}",
	} {
		var held, most int
		result := read(t, text, Options{Count: func(more int) { held += more; most = max(most, held) }})
		objects := snapshot.New(&snapshot.Input{Objects: result.Objects}).Objects
		if held != len(result.Objects) || most > copies/2 || len(objects) != 2 || objects[0].ResourceVersion != fmt.Sprint(copies) {
			t.Errorf("%s: held %d copies at most, and kept %d objects", name, most, len(objects))
		}
	}
}

func TestProblemsAreBounded(t *testing.T) {
	problems := read(t, "["+strings.Repeat("{},", 5000)+"{}]", Options{}).Problems
	if len(problems) != mostComplaints || !strings.Contains(problems[mostComplaints-1].Message, "4951 more in this file") {
		t.Errorf("got %d problems", len(problems))
	}
}
