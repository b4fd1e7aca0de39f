package loader

import (
	"slices"
	"strings"
	"sync"

	"github.com/condcheck/condcheck/internal/loader/logtail"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// maxLogBytes bounds the log lines that one load keeps.
const maxLogBytes = 64 << 20

// logStore keeps logs within a budget by halving the lines allowed to each. The final allowance is the largest
// at which all logs fit, so it does not depend on the order in which they were read.
type logStore struct {
	mutex    sync.Mutex
	budget   int
	used     int
	halvings int
	// whole names a pod whose logs are outside the budget.
	whole string
	// tails share their storage with the logs, in which dropped lines are left as empty strings.
	tails [][]string
}

func (s *logStore) keep(logs []snapshot.PodLog) {
	if len(logs) == 0 {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for i := range logs {
		if log := &logs[i]; !s.isWhole(log.Pod) {
			log.Lines = slices.Clone(log.Lines[s.excess(log.Lines):])
			s.tails = append(s.tails, log.Lines)
			s.used += s.trim(log.Lines)
		}
	}
	for s.used > s.budget {
		s.halvings++
		s.used = 0
		for _, lines := range s.tails {
			s.used += s.trim(lines)
		}
	}
}

// isWhole goes by the name's start, since some layouts run the pod's name into the container's.
func (s *logStore) isWhole(pod string) bool { return s.whole != "" && strings.HasPrefix(pod, s.whole) }

func (s *logStore) excess(lines []string) int {
	return max(0, len(lines)-logtail.MostLines>>s.halvings)
}

// trim frees the lines beyond the allowance, and returns the size of the rest.
func (s *logStore) trim(lines []string) (size int) {
	clear(lines[:s.excess(lines)])
	for _, line := range lines {
		size += len(line)
	}
	return size
}

// finish cuts the logs to the final allowance.
func (s *logStore) finish(logs []snapshot.PodLog) []snapshot.PodLog {
	for i := range logs {
		if !s.isWhole(logs[i].Pod) {
			logs[i].Lines = logs[i].Lines[s.excess(logs[i].Lines):]
		}
	}
	return slices.DeleteFunc(logs, func(log snapshot.PodLog) bool { return len(log.Lines) == 0 })
}
