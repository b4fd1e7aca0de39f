package wait

import (
	"slices"
	"time"
)

// failure is a cause of something that has failed and gates.
type failure struct {
	// key names the workload and its spec, so that it outlasts a pod that is replaced or a reason that changes.
	key, label string
	// beforeStart is set if no program has run, so that no other program can be what it lacks.
	beforeStart bool
}

// helper is something that is still coming up, and may be what a failure lacks.
type helper struct {
	key, name string
	// onlyRuns is false of a custom resource, which may provide anything, even the right to pull an image.
	onlyRuns bool
}

// longestBackOff is how long the kubelet may take to try a container again.
const longestBackOff = 5 * time.Minute

// failing is the story of one failure.
type failing struct {
	// first and last are when it was seen, and due when it has lasted long enough.
	first, last, due time.Duration
}

// failingClocks times failures for --fail-after.
type failingClocks map[string]*failing

// observe returns the failure that has lasted for the limit, or else says what will become of the first one.
// A failure may be out of sight for as long as pause, since a crashing container looks well while it starts.
func (c failingClocks) observe(l look, limit, pause time.Duration) (culprit, outlook string) {
	seen := map[string]bool{}
	for _, f := range l.failures {
		if c[f.key] == nil {
			c[f.key] = &failing{first: l.end, due: l.end + limit}
		}
		c[f.key].last, seen[f.key] = l.end, true
	}
	for key, f := range c {
		if !seen[key] && l.start-f.last > pause {
			delete(c, key)
		}
	}
	var held string
	for _, f := range l.failures {
		clock := c[f.key]
		i := slices.IndexFunc(l.comingUp, func(h helper) bool { return c[h.key] == nil && (!f.beforeStart || !h.onlyRuns) })
		switch {
		case i >= 0:
			// Retries back off for about as long as the failure has lasted, so it may outlast its cause by that much.
			clock.due = l.end + limit + min(l.end-clock.first, longestBackOff)
			held = l.comingUp[i].name + " is still coming up, and may fix the failure"
		case l.start >= clock.due:
			return f.label, ""
		case outlook == "":
			outlook = "unless " + f.label + " recovers, the wait fails at " + stopwatch(clock.due)
		}
	}
	if outlook == "" {
		return "", held
	}
	return "", outlook
}
