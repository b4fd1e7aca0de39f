package engine_test

import (
	"strings"
	"testing"
	"time"

	"github.com/condcheck/condcheck/internal/engine"
)

func TestAGreedyRuleStopsAtTheMemoryLimit(t *testing.T) {
	const rules = `
_block := concat("", ["0123456789" | some _ in numbers.range(1, 10000)])
findings := [concat(_block, [format_int(i, 10), format_int(j, 10)]) | some i in numbers.range(1, 200); some j in numbers.range(1, 200)]`
	_, judgement := judge(t, rules, widget, engine.Options{Timeout: time.Hour})
	if len(judgement.Problems) != 1 || !strings.Contains(judgement.Problems[0].Message, "memory limit") {
		t.Errorf("got %.200v", judgement.Problems)
	}
}
