package wait

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mattn/go-runewidth"
)

func TestPlainDisplayPrintsChangesOnly(t *testing.T) {
	refused := func(port int) answer {
		return answer{}.saying(fmt.Sprintf("Unable to connect to the server: read tcp 127.0.0.1:%d->127.0.0.1:6443: reset", port), 1)
	}
	_, log, _ := waitFor(t, newChecker(t, nil),
		prints(rolling("web", 0), rolling("old", 0), ack(2, "Recoverable", "throttled for 55s, at 12:00:01", "")).saying("Warning: old\n", 0),
		prints(rolling("web", 0), rolling("old", 0), ack(2, "Recoverable", "throttled for 1m5s, at 12:00:11", "")).saying("Warning: old\n", 0),
		refused(40001), refused(40002),
		prints(rolling("web", 1), ack(2, "Recoverable", "throttled for 1m35s, at 12:00:41", "")),
		prints(healthy("web"), ack(2, "ResourceSynced", "", "")))
	want := []string{
		"[0:00] waiting for up to 1m, polling every 9s",
		"[0:01] the command says: Warning: old",
		"Queue shop/orders is", "Deployment shop/old is Progressing", "Deployment shop/web is Progressing: RollingOut: 0 of 2",
		"[0:01] waiting for ",
		"[0:21] no verdict: the command exited with 1: Unable to connect",
		"[0:41] … Deployment shop/web is Progressing: RollingOut: 1 of 2",
		"[0:41] · Deployment shop/old is no longer waited for",
		"[0:41] waiting for ",
		"[0:51] ✓ Queue shop/orders is Healthy", "[0:51] ✓ Deployment shop/web is Healthy",
		"[0:51] passing; it must stay so for 15s",
	}
	for _, line := range want {
		if !strings.Contains(log, line) {
			t.Errorf("no %q", line)
		}
	}
	if t.Failed() || strings.Count(log, "\n") != len(want) {
		t.Errorf("want %d lines:\n%s", len(want), log)
	}
}

func TestGist(t *testing.T) {
	for _, test := range []struct {
		a, b string
		same bool
	}{
		{"no heartbeat for 59 seconds", "no heartbeat for 2 minutes", true},
		{"request id: 00000000-0000-4000-8000-000000000001", "request id: 00000000-0000-4000-8000-00000000000f", true},
		{`pods "web-5c6d-v5npn" is forbidden: quota`, `pods "web-5c6d-p5rql" is forbidden: quota`, true},
		{"2 of 4 updated", "3 of 4 updated", false},
		{"image web:1.2 not found", "image web:1.3 not found", false},
	} {
		if same := gist(test.a) == gist(test.b); same != test.same {
			t.Errorf("%q and %q are the same: %t", test.a, test.b, same)
		}
	}
}

const hostile = "x\n::error::a ##[error]b \x1b[2J\r::add-mask::c \u202e"

func assertInert(t *testing.T, text string) {
	t.Helper()
	// A command's escape sequences are dropped with its colours, so look for the words around them.
	if !strings.Contains(text, "[error]b") || !strings.Contains(text, "add-mask") {
		t.Errorf("the hostile text is not shown at all:\n%s", text)
	}
	for _, marker := range []string{"\n::", " ::error", "##[", "\x1b", "\r", "\u202e"} {
		if strings.Contains(text, marker) {
			t.Errorf("%q got through:\n%s", marker, text)
		}
	}
}

func TestAnyTextOnStandardErrorIsShown(t *testing.T) {
	_, log, _ := waitFor(t, newChecker(t, nil), prints(healthy("web")).saying("the tunnel went away\n", 0))
	if !strings.Contains(log, "the command says: the tunnel went away") {
		t.Errorf("got:\n%s", log)
	}
}

func TestPlainDisplayKeepsTextInert(t *testing.T) {
	checker := newChecker(t, nil)
	for _, a := range []answer{
		prints(ack(1, "Terminal", hostile, "")),
		answer{}.saying(hostile, 1),
		prints(healthy("web")).saying("Warning: "+strings.ReplaceAll(hostile, "\n", " "), 0),
	} {
		_, log, _ := waitFor(t, checker, a)
		assertInert(t, log)
	}
}

func bigCluster() answer {
	objects := []string{ack(1, "Terminal", hostile+strings.Repeat("界", 200), "")}
	for i := range 200 {
		objects = append(objects, rolling(fmt.Sprint("web-", i), 0))
	}
	return prints(objects...)
}

func TestPlainDisplayIsBounded(t *testing.T) {
	_, log, _ := waitFor(t, newChecker(t, nil), bigCluster())
	if lines := strings.Count(log, "\n"); lines != maxChanges+3 || !strings.Contains(log, "and 186 more changes") {
		t.Errorf("%d lines:\n%s", lines, log)
	}
}

func TestLiveDisplayFitsTheScreenAndErasesWhatItDrew(t *testing.T) {
	result, _, _ := waitFor(t, newChecker(t, nil), bigCluster())
	var screen strings.Builder
	width := 120
	d := NewLiveDisplay(Terminal{Out: &screen, Size: func() (int, int) { return width, 8 }}, newClock()).(*liveDisplay)
	d.began = d.clock.Now()
	d.show(round{look: look{sight: notPassing}, verdict: result.Last})

	frame := screen.String()
	assertInert(t, frame)
	lines, wrapped := 0, 0
	for line := range strings.Lines(frame) {
		cells := runewidth.StringWidth(line)
		if lines, wrapped = lines+1, wrapped+(cells+29)/30; cells >= width {
			t.Errorf("too wide: %s", line)
		}
	}
	if lines != 6 || !strings.Contains(frame, "and 197 more") || !strings.Contains(frame, "waiting for 1 Degraded, 200 Progressing") {
		t.Errorf("drawn:\n%s", frame)
	}

	screen.Reset()
	d.draw()
	if want := strings.Repeat(eraseLineAbove, 6) + frame; screen.String() != want {
		t.Errorf("redrawn as %q, want %q", screen.String(), want)
	}

	screen.Reset()
	width = 30
	d.end()
	if want := strings.Repeat(eraseLineAbove, wrapped); screen.String() != want {
		t.Errorf("on a narrowed terminal it ends with %q, want %q", screen.String(), want)
	}
}
