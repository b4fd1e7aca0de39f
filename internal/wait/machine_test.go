package wait

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

const second = time.Second

// looksByLetter spells a wait: what each look shows.
var looksByLetter = map[byte]look{
	'P': {sight: passing},
	'w': {sight: notPassing},
	's': {sight: notPassing, judging: time.Minute},
	'e': {sight: unusable},
	'!': {sight: hopeless},
	'C': {sight: notPassing, terminal: []terminal{{key: "a", label: "a"}, {key: "c", label: "c", current: true}}},
	'a': {sight: notPassing, terminal: []terminal{{key: "a", label: "a"}}},
	'b': {sight: notPassing, terminal: []terminal{{key: "b", label: "b"}}},
	'2': {sight: notPassing, terminal: []terminal{{key: "b", label: "b"}, {key: "a", label: "a"}}},
}

// play gives the machine looks that take a second each. The last letter repeats, and h is a command that hangs.
func play(rules Rules, letters string) (last decision, looks []look) {
	m := newMachine(rules)
	for last.ending == goOn && len(looks) < 1000 {
		letter := letters[min(len(looks), len(letters)-1)]
		l := looksByLetter[letter]
		if l.start = last.next; len(looks) > 0 {
			l.start = max(l.start, looks[len(looks)-1].end)
		}
		l.end = l.start + second
		if limit, killed := m.limit(l.start); letter == 'h' || l.end > limit {
			l = look{start: l.start, end: limit, sight: killed}
		}
		last, looks = m.observe(l), append(looks, l)
	}
	return last, looks
}

func TestMachine(t *testing.T) {
	usual := Rules{Timeout: 40 * second, Interval: 5 * second, Settle: 10 * second, CommandTimeout: 15 * second}
	with := func(change func(*Rules)) Rules {
		rules := usual
		change(&rules)
		return rules
	}
	for _, test := range []struct {
		name    string
		rules   Rules
		letters string
		ending  ending
		culprit string
		starts  []time.Duration
		end     time.Duration
	}{
		{"a pass settles, with the last look brought forward", usual, "P", settled, "", []time.Duration{0, 6, 11}, 12},
		{"a relapse starts the period again", usual, "PPwP", settled, "", []time.Duration{0, 6, 11, 17, 23, 28}, 29},
		{"a failed command starts the period again", usual, "PeP", settled, "", []time.Duration{0, 6, 12, 18, 23}, 24},
		{"a hang is killed and retried", usual, "hP", settled, "", []time.Duration{0, 20, 26, 31}, 32},
		{"no settle period needs one look", with(func(r *Rules) { r.Settle = 0 }), "wP", settled, "", []time.Duration{0, 6}, 7},
		{"a period shorter than a look still needs two", with(func(r *Rules) { r.Settle = 1 }), "Pw", timedOut, "", nil, 41},
		{"a long interval does not delay a pass", with(func(r *Rules) { r.Interval = time.Hour }), "P", settled, "", []time.Duration{0, 11}, 12},
		{"the last look is at the timeout", with(func(r *Rules) { r.Interval = time.Hour }), "w", timedOut, "", []time.Duration{0, 40}, 41},
		{"a failing command gets a last look too", with(func(r *Rules) { r.Interval = time.Hour }), "eC", failedNow, "c", []time.Duration{0, 40}, 41},
		{"a late pass finishes settling", usual, "wwwwwwP", settled, "", nil, 48},
		{"a late pass that breaks ends the wait", usual, "wwwwwwPwP", timedOut, "", nil, 43},
		{"a late pass and then a hang", usual, "wwwwwwPh", timedOut, "", nil, 47},
		{"the period is at most the timeout", with(func(r *Rules) { r.Timeout, r.Settle = 4*second, time.Hour }), "P", settled, "", []time.Duration{0, 5}, 6},
		{"a command that always hangs ends on time", usual, "h", timedOut, "", []time.Duration{0, 20, 40}, 40},
		{"a current finding fails at once", usual, "wC", failedNow, "c", []time.Duration{0, 6}, 7},
		{"an old finding must last", usual, "a", failedAndStayed, "a", []time.Duration{0, 6, 11}, 12},
		{"an old finding that clears", usual, "aaP", settled, "", nil, 23},
		{"two findings do not add up", usual, "ababababab", timedOut, "", nil, 41},
		{"a newer finding does not shield an older one", usual, "a2", failedAndStayed, "a", nil, 12},
		{"a failed command starts a finding's period again", usual, "aaea", failedAndStayed, "a", nil, 29},
		{"no look follows one that was judged past the timeout", usual, "s", timedOut, "", []time.Duration{0}, 1},
		{"a hopeless fault", usual, "w!", gaveUp, "", []time.Duration{0, 6}, 7},
	} {
		t.Run(test.name, func(t *testing.T) {
			last, looks := play(test.rules, test.letters)
			var starts []time.Duration
			for _, l := range looks {
				starts = append(starts, l.start/second)
			}
			if end := looks[len(looks)-1].end; last.ending != test.ending || last.culprit != test.culprit || end != test.end*second {
				t.Errorf("ended with %+v at %s; want ending %d, %q, at %ds", last, end, test.ending, test.culprit, test.end)
			}
			if test.starts != nil && !slices.Equal(starts, test.starts) {
				t.Errorf("looked at seconds %d, want %d", starts, test.starts)
			}
		})
	}
}

func TestMachineEndsInTimeAndPassesOnlyWhenSettled(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	upTo := func(seconds int) time.Duration { return time.Duration(1+random.IntN(seconds)) * second }
	passes := 0
	for range 5000 {
		rules := Rules{Timeout: upTo(60), Interval: upTo(10), Settle: upTo(20), CommandTimeout: second + upTo(20)}
		letters := make([]byte, 1+random.IntN(30))
		for i := range letters {
			letters[i] = "PPPPPweah"[random.IntN(9)]
		}
		last, looks := play(rules, string(letters))
		final, settle := looks[len(looks)-1], min(rules.Settle, rules.Timeout)
		if last.ending == goOn || final.end > rules.Timeout+settle+10*second {
			t.Fatalf("%+v with %s ran until %s", rules, letters, final.end)
		}
		if last.ending == timedOut && final.end < rules.Timeout {
			t.Fatalf("%+v with %s timed out at %s", rules, letters, final.end)
		}
		if last.ending != settled {
			continue
		}
		passes++
		first := len(looks)
		for first > 0 && looks[first-1].sight == passing {
			first--
		}
		if len(looks)-first < 2 || final.start-looks[first].end < settle {
			t.Fatalf("%+v with %s passed on %+v", rules, letters, looks[first:])
		}
	}
	if passes < 1000 {
		t.Errorf("only %d waits passed, which is too few to tell", passes)
	}
}
