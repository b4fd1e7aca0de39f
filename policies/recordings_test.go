package policies_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/config"
	"github.com/condcheck/condcheck/internal/fixture"
)

func recordingFiles(t *testing.T) []string {
	t.Helper()
	return must(t, func() ([]string, error) { return catalog.FindFiles(".", fixture.RecordingEnding) })
}

func TestRecordings(t *testing.T) {
	t.Parallel()
	runner := newRunner(t, newChecker(t, check.Settings{Config: &config.Config{}}))
	for _, file := range recordingFiles(t) {
		t.Run(file, func(t *testing.T) {
			for _, result := range runner.RunFile(t.Context(), file) {
				if result.ExitCode() != 0 {
					t.Errorf("%s: %s: %q %v %v", result.Source, result.Name, result.Differences, result.Err, result.Broken)
				}
			}
		})
	}
}

// replayed gives, for each policy, the controllers of the recordings in its folder that expect something of a kind that it judges.
func replayed(t *testing.T) map[string][]string {
	t.Helper()
	controllers := map[string][]string{}
	for _, file := range recordingFiles(t) {
		recording := must(t, func() (*fixture.Recording, error) { return fixture.ReadRecording(file) })
		controller := fmt.Sprintf("%s %s", recording.Controller, recording.Version)
		for kind := range recording.Kinds() {
			chosen := route(t, kind)
			if name := chosen.Module.Package; !chosen.NoHealth && filepath.Base(filepath.Dir(chosen.Module.File)) == filepath.Dir(file) {
				controllers[name] = slices.Compact(slices.Sorted(slices.Values(append(controllers[name], controller))))
			}
		}
	}
	return controllers
}

func TestReplayedIndex(t *testing.T) {
	index := must(t, func() ([]byte, error) { return json.MarshalIndent(replayed(t), "", "  ") })
	checkGenerated(t, "replayed.json", string(index)+"\n")
}
