package digest

import (
	"maps"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/document"
)

func of(kind, fields string) Set {
	return Of(document.Value(`{"apiVersion":"v1","kind":"` + kind + `","metadata":{"name":"a"},` + fields + `}`))
}

func TestWhatCanBeCompared(t *testing.T) {
	for _, test := range []struct {
		kind, a, b   string
		equal, known bool
	}{
		{"ConfigMap", `"data":{"k":"<a>"}`, `"data":{"k":"\u003ca\u003e"}`, true, true},
		{"ConfigMap", `"data":{"k":"a"}`, `"binaryData":{"k":"YQ=="}`, true, true},
		{"ConfigMap", `"data":{"k":"a"}`, `"data":{"k":"a\n"}`, false, true},
		{"ConfigMap", `"data":{"k":"a"}`, `"data":{"k":"","other":"b"}`, false, true},
		{"ConfigMap", `"data":{"k":"a"}`, `"data":{"k":""}`, false, false},
		{"ConfigMap", `"data":{"k":"user: a"}`, `"data":{"k":"user: ***HIDDEN***"}`, false, false},
		{"Secret", `"stringData":{"k":"a"}`, `"data":{"k":"YQ=="}`, true, true},
		{"Secret", `"stringData":{"k":"a"},"data":{"k":"Yg=="}`, `"data":{"k":"YQ==\n"}`, true, true},
		{"Secret", `"stringData":{"k":"b"}`, `"data":{"k":"YQ=="}`, false, true},
		{"Secret", `"stringData":{"k":"ENC[AES256_GCM,data:x]"}`, `"data":{"k":"YQ=="}`, false, false},
		{"Secret", `"stringData":{"k":"a"}`, `"data":{"k":"MSBieXRlcyBsb25n"}`, false, false},
		{"Secret", `"stringData":{"k":"a"}`, `"data":{"k":"not base64"}`, false, false},
		{"Secret", `"stringData":{"k":"a"}`, `"condcheckDigests":"v1 k=run-other:00"`, false, false},
	} {
		a, b := maps.Collect(of(test.kind, test.a).All()), maps.Collect(of(test.kind, test.b).All())
		if equal, known := Compare(a["k"], b["k"]); equal != test.equal || known != test.known {
			t.Errorf("%s %s and %s: equal %v, known %v", test.kind, test.a, test.b, equal, known)
		}
	}
}

func TestASavedSetIsReadBack(t *testing.T) {
	set := of("ConfigMap", `"data":{"a b=c":"x","k":"y"}`)
	saved := set.SaveIn(`{"apiVersion":"v1","kind":"ConfigMap","data":{"a b=c":"","k":""}}`)
	if got := Of(document.Value(saved)); got != set || maps.Collect(got.All())["a b=c"] == "" {
		t.Errorf("got %q, want %q", got, set)
	}
}

func TestNoGuessCanBeTestedAgainstASecret(t *testing.T) {
	digests := func() [3]Set {
		return [3]Set{
			of("Secret", `"stringData":{"pin":"1234"}`), of("ConfigMap", `"data":{"DB_PASSWORD":"1234"}`), of("ConfigMap", `"data":{"mode":"a"}`),
		}
	}
	before, original := digests(), runKey
	t.Cleanup(func() { runKey = original })
	_, scheme := original()
	runKey = func() ([]byte, string) { return []byte("another run's key"), scheme }
	after := digests()
	if before[0] == after[0] || before[1] == after[1] || before[2] != after[2] {
		t.Errorf("one run gave %q, and another %q", before, after)
	}
	if mixed := of("ConfigMap", `"data":{"mode":"a","token":"b"}`).Portable(); before[0].Portable() != "" ||
		!strings.HasSuffix(string(mixed), " token=?") || !strings.HasPrefix(string(mixed), string(before[2])) {
		t.Errorf("the portable forms are %q and %q", before[0].Portable(), mixed)
	}
}
