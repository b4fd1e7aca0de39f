package snapshot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func TestStraysDoNotMoveTheClock(t *testing.T) {
	const old, noon, soon, far = "2026-01-01T00:00:00Z", "2026-03-01T12:00:00Z", "2026-03-01T15:00:00Z", "2028-01-01T00:00:00Z"
	made := func(count int, at string) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, `{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"%s-%d","creationTimestamp":%[1]q}}`+"\n", at, i)
		}
		return text.String()
	}
	node := func(name, ready, beat string) string {
		return fmt.Sprintf(`{"apiVersion":"v1","kind":"Node","metadata":{"name":%q},`+
			`"status":{"conditions":[{"type":"Ready","status":%q,"lastHeartbeatTime":%q}]}}`+"\n", name, ready, beat)
	}
	for name, c := range map[string]struct {
		dump, recorded, want string
		strays               int
	}{
		"long after the heartbeat":     {dump: node("a", "True", noon) + made(2, far), want: noon, strays: 2},
		"long after the record":        {dump: made(1, far), recorded: noon, want: noon, strays: 1},
		"a node with a wrong clock":    {dump: node("a", "True", noon) + node("b", "True", noon) + node("c", "True", far), want: noon, strays: 1},
		"hours after the heartbeat":    {dump: node("a", "True", noon) + made(1, soon), want: soon},
		"too many to be strays":        {dump: node("a", "True", noon) + made(5, far), want: far},
		"new in a quiet cluster":       {dump: made(1, far), want: far},
		"after the only node has died": {dump: node("a", "Unknown", noon) + made(1, far), want: far},
	} {
		input := inputOf(t, made(40, old)+c.dump)
		if recorded, err := time.Parse(time.RFC3339, c.recorded); err == nil {
			input.Bundles = []health.Bundle{{CapturedAt: recorded}}
		}
		snap := snapshot.New(input)
		if got := snap.Now.Format(time.RFC3339); got != c.want || len(snap.Strays) != c.strays {
			t.Errorf("%s: got %s and %d strays, want %s and %d", name, got, len(snap.Strays), c.want, c.strays)
		}
	}
}
