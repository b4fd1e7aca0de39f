package policies_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/fixture"
	"github.com/condcheck/condcheck/internal/health"
)

// The deciding field is the one that the verdict points at; of a condition, also its status.
// Once it cannot be read, the object is not Healthy. Once it is gone, only other evidence can make the object Healthy.
// Taking away the sign of a failure is no damage, since that is how a controller says that the failure is over.
func TestDamageToTheDecidingFieldIsNeverHealthy(t *testing.T) {
	eachSample(t, func(t *testing.T, runner *fixture.Runner, s *sample) {
		objects := decodeObjects(t, s)
		before, err := judge(t, runner, s, objects)
		if err != nil {
			t.Fatalf("%s: %v", s, err)
		}
		for _, d := range damagesOf("", "", objects[0], nil) {
			if d.path != before.path && d.path != before.path+".status" || anyValue[s.beside+d.path] {
				continue
			}
			gone := d.is == nil && before.status == health.Healthy
			if !gone && (!unreadable(d) || !typeIsKnown(s, d)) {
				continue
			}
			d.do()
			got, err := judge(t, runner, s, objects)
			d.undo()
			otherEvidence := gone && (got.path != before.path || got.reason != before.reason)
			if err != nil || got.status == health.Healthy && !otherEvidence {
				t.Errorf("%s: was %s at %s; %s: %+v, error %v", s, before.status, before.path, d.what, got, err)
			}
		}
	})
}

// anyValue are the fields, after their policy, that say the same whatever they hold.
var anyValue = map[string]bool{
	"datadog.synced.status.id":               true, // A number for a monitor, and text for a dashboard.
	"cilium.pool.status.conditions.1.status": true, // This condition only carries a count, in its message.
	// The live placeholder is only the sign that the manifest's is no template.
	"expect.doubts.spec.template.spec.containers.0.args": true,
}

// unreadable follows the field functions, to which a number or a boolean is also text.
func unreadable(d damage) bool {
	_, wasText := d.was.(string)
	switch d.is.(type) {
	case nil:
		return false
	case bool, json.Number:
		return !wasText
	default:
		return true
	}
}

var inConditions = regexp.MustCompile(`\.conditions\.\d+(\.status)?$`)

var cloudState = regexp.MustCompile(`(?i)^(ack|azure|configconnector)\.resource\..*(state|status)(\.code)?$|\.atProvider\.`)

// Of a kind that has no policy, only the form of a condition is known, and even that may be a bare word.
// Its status.health may as well be a map as a word, and so may the state that a cloud reports, which differs by kind.
func typeIsKnown(s *sample, d damage) bool {
	if cloudState.MatchString(s.beside+d.path) && !inConditions.MatchString(d.path) {
		return false
	}
	_, isWord := d.is.(string)
	return !strings.HasPrefix(s.beside, "fallback.") || inConditions.MatchString(d.path) && !isWord
}
