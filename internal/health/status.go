// Package health is the result model that every stage fills in and every report reads.
package health

import (
	"fmt"
	"slices"
	"strings"
)

// Status says in one word how an object is.
type Status string

// The statuses, as they appear in reports.
const (
	Missing     Status = "Missing"
	Degraded    Status = "Degraded"
	Unknown     Status = "Unknown"
	Progressing Status = "Progressing"
	Suspended   Status = "Suspended"
	Healthy     Status = "Healthy"
	Unchecked   Status = "Unchecked"
)

// Statuses lists every status, worst first.
var Statuses = []Status{Missing, Degraded, Unknown, Progressing, Suspended, Healthy, Unchecked}

// ParseStatus reads a status name in any letter case.
func ParseStatus(name string) (Status, error) {
	names := make([]string, len(Statuses))
	for i, status := range Statuses {
		if strings.EqualFold(name, string(status)) {
			return status, nil
		}
		names[i] = string(status)
	}
	return "", fmt.Errorf("%q is not a status; use one of %s", name, strings.Join(names, ", "))
}

// Severity grows as a status gets worse; Unchecked is 1 and no status is 0.
func (s Status) Severity() int {
	if i := slices.Index(Statuses, s); i >= 0 {
		return len(Statuses) - i
	}
	return 0
}

// WorseThan reports whether s outranks other.
func (s Status) WorseThan(other Status) bool { return s.Severity() > other.Severity() }

// Failed is true of the statuses that give exit 1 by default.
func (s Status) Failed() bool { return s == Missing || s == Degraded }

// Pending is true of the statuses that give exit 3 by default.
func (s Status) Pending() bool { return s == Unknown || s == Progressing }

// Unhealthy is true of the statuses that stop the default gate.
func (s Status) Unhealthy() bool { return s.Failed() || s.Pending() }

// Impact says how much of an object's job is still being done. Empty means that the policy did not say.
type Impact string

// The impacts that a finding can state.
const (
	Down    Impact = "down"
	Partial Impact = "partial"
)

// Severity orders impacts. An unstated one may be an outage, so it ranks between the two.
func (i Impact) Severity() int {
	switch i {
	case Down:
		return 2
	case Partial:
		return 0
	default:
		return 1
	}
}

// The exit codes. Precedence is ExitError, ExitFailed, ExitPending, ExitPass.
const (
	ExitPass    = 0
	ExitFailed  = 1
	ExitError   = 2
	ExitPending = 3
)
