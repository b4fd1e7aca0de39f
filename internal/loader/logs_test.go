package loader

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/loader/logtail"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func TestOnlyTheEndOfALogIsKept(t *testing.T) {
	var text strings.Builder
	var want []string
	for i := range 50_000 {
		fmt.Fprintf(&text, "line %d\r\n", i)
		want = append(want, fmt.Sprint("line ", i))
	}
	text.WriteString("x" + strings.Repeat("é", 10_000))
	want = append(want, "x"+strings.Repeat("é", 500/2-1)+"…")
	want = want[len(want)-logtail.MostLines:]

	bundle := files{"cluster-resources/nodes.json": "[]", "cluster-resources/pods/logs/shop/web/app.log": text.String()}
	bundle.write(t)
	for _, input := range []*snapshot.Input{load(t, Options{}, "."), loadStdin(t, bundle.tar(0))} {
		if len(input.Logs) != 1 || !slices.Equal(input.Logs[0].Lines, want) {
			t.Errorf("got %v", input.Logs)
		}
	}
}

func TestOnePodsLogsAreKeptWhole(t *testing.T) {
	text := strings.Repeat("\tat a.B.c(B.java:1)\n\n", logWindow/10) + strings.Repeat("x", 10_000) + "\n"
	files{"cluster-resources/nodes.json": "[]", "cluster-resources/pods/logs/shop/web/app.log": text}.write(t)
	if logs := load(t, Options{WholeLogsOf: "web"}, ".").Logs; len(logs) != 1 || strings.Join(logs[0].Lines, "\n")+"\n" != text {
		t.Errorf("got %d logs, or not the whole of one", len(logs))
	}
}

func TestLogsShrinkAlikeToFitTheBudget(t *testing.T) {
	store := logStore{budget: 100}
	logs := make([]snapshot.PodLog, 15)
	for i := range logs {
		logs[i].Lines = strings.Split(strings.Repeat("abcdefghijklmnopqrst", logtail.MostLines/20), "")
		store.keep(logs[i : i+1])
	}
	kept := store.finish(logs)
	if len(kept) != len(logs) {
		t.Fatalf("%d logs are left", len(kept))
	}
	for _, log := range kept {
		if got := strings.Join(log.Lines, ""); got != "opqrst" {
			t.Errorf("got %q", got)
		}
	}
}
