package wait

import "time"

// Rules are the times that govern a wait.
type Rules struct {
	Timeout  time.Duration
	Interval time.Duration
	// Settle is how long a pass, or a terminal finding that may be an old one, must last.
	Settle         time.Duration
	CommandTimeout time.Duration
	// FailAfter is how long a failure may last. With 0 it has until the timeout.
	FailAfter time.Duration
}

// sight is what one run of the command showed.
type sight int

const (
	// unusable is a command that failed or hung, or output that could not be judged.
	unusable sight = iota
	passing
	notPassing
	// cutOff is a command that was killed because the wait's own time ran out.
	cutOff
	// hopeless is a fault that no other run can fix.
	hopeless
)

// look is one run of the command. Times count from the start of the wait.
type look struct {
	start, end time.Duration
	// judging is how long it then took to judge the output.
	judging  time.Duration
	sight    sight
	terminal []terminal
	failures []failure
	comingUp []helper
	// resync is set if all that gates is a controller going over an object that was Healthy, and has not changed.
	resync bool
}

// terminal is a terminal finding that gates.
type terminal struct {
	// key is the same in each look for as long as it is the same finding about the same spec.
	key   string
	label string
	// current is set if the finding cannot be left over from an earlier spec.
	current bool
}

// ending is why a wait is over.
type ending int

const (
	goOn ending = iota
	settled
	failedNow
	failedAndStayed
	failedTooLong
	timedOut
	gaveUp
	interrupted
)

// decision is what follows a look.
type decision struct {
	ending ending
	// next is when to look again.
	next time.Duration
	// culprit is the finding that ended the wait.
	culprit string
	// outlook says when a failure will end the wait, or what keeps it from doing so.
	outlook string
}

// machine decides when to look and when to stop. It reads no clock.
type machine struct {
	Rules
	// firstSeen holds, for the pass and for each terminal finding, the end of the first look in an unbroken run.
	firstSeen map[string]time.Duration
	// allowance is how long a look may run although the time is up.
	allowance time.Duration
	failing   failingClocks
	// lastPass is the end of the last look that passed.
	lastPass time.Duration
}

const passKey = ""

func newMachine(rules Rules) *machine {
	rules.Settle = min(rules.Settle, rules.Timeout)
	return &machine{Rules: rules, failing: failingClocks{}}
}

// limit says when to kill a command that starts at start, and what the look then counts as.
func (m *machine) limit(start time.Duration) (time.Duration, sight) {
	deadline := max(m.Timeout, start+m.allowance)
	if start+m.CommandTimeout < deadline {
		return start + m.CommandTimeout, unusable
	}
	return deadline, cutOff
}

func (m *machine) observe(l look) decision {
	switch l.sight {
	case hopeless:
		return decision{ending: gaveUp}
	case cutOff:
		return decision{ending: timedOut}
	}
	if took := l.end - l.start; took < m.CommandTimeout {
		m.allowance = 2*time.Second + 3*took
	}
	before := m.firstSeen
	m.firstSeen = map[string]time.Duration{}
	next := l.end + m.Interval
	// The period runs from the end of one look to the start of another, so that the states seen are that far apart.
	lasted := func(key string) bool {
		first, seen := before[key]
		if !seen {
			first = l.end
		}
		m.firstSeen[key], next = first, min(next, first+m.Settle)
		return m.Settle == 0 || seen && l.start >= first+m.Settle
	}
	var culprit, outlook string
	if m.FailAfter > 0 && l.sight != unusable {
		culprit, outlook = m.failing.observe(l, m.FailAfter, m.FailAfter/2)
	}
	if first, settling := before[passKey]; settling && l.resync && l.start-m.lastPass < m.Settle {
		m.firstSeen[passKey] = first
		return decision{next: next}
	}
	if l.sight == passing {
		if m.lastPass = l.end; lasted(passKey) {
			return decision{ending: settled}
		}
		// A pass that began in time may finish settling after the timeout.
		return decision{next: next}
	}
	for _, finding := range l.terminal {
		if finding.current {
			return decision{ending: failedNow, culprit: finding.label}
		}
	}
	for _, finding := range l.terminal {
		if lasted(finding.key) {
			return decision{ending: failedAndStayed, culprit: finding.label}
		}
	}
	if culprit != "" {
		return decision{ending: failedTooLong, culprit: culprit}
	}
	if l.end+l.judging >= m.Timeout {
		return decision{ending: timedOut}
	}
	return decision{next: min(next, m.Timeout), outlook: outlook}
}
