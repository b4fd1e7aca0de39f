package gate

import (
	"slices"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
)

func waived(entry *diagnose.Entry) bool { return entry.Excuse.Reason == health.Waived }

// waiveConsequences excuses absent objects that only waived ones need, and what suffers only from waived causes.
func (g *Gate) waiveConsequences(entries []*diagnose.Entry) {
	for _, entry := range entries {
		needed := slices.ContainsFunc(entry.RequiredBy, func(by *diagnose.Entry) bool { return !waived(by) })
		if len(entry.RequiredBy) > 0 && !entry.Expected && !needed {
			g.excuse(entry, entry.RequiredBy[0].Excuse)
		}
	}
	queue := slices.DeleteFunc(slices.Clone(entries), func(e *diagnose.Entry) bool { return !waived(e) })
	if len(queue) == 0 {
		return
	}
	open, effects := map[*diagnose.Entry]int{}, map[*diagnose.Entry][]*diagnose.Entry{}
	for _, entry := range entries {
		if !g.excusable(entry) || !onlySuffers(entry) {
			continue
		}
		open[entry] = len(entry.DirectCauses())
		for _, cause := range entry.DirectCauses() {
			effects[cause] = append(effects[cause], entry)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, effect := range effects[queue[0]] {
			if open[effect]--; open[effect] == 0 {
				effect.Excuse, queue = queue[0].Excuse, append(queue, effect)
			}
		}
	}
}

// onlySuffers is true if the entry's causes can account for all that is wrong with it.
func onlySuffers(entry *diagnose.Entry) bool {
	switch {
	case entry.Undelivered():
		return false
	case entry.Inherited() || !entry.Status.Failed():
		return true
	}
	// A failure of its own follows from a failed cause at most, and a terminal one only from what the object owns.
	return len(faults(entry)) == 1 && !slices.ContainsFunc(entry.DirectCauses(), func(cause *diagnose.Entry) bool {
		return cause.Parent != entry && (entry.Terminal || !cause.Status.Failed())
	})
}
