package loader

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/snapshot"
)

// The counts are of distinct objects, Events included, and were taken with other YAML and JSON parsers.
func TestRealCaptures(t *testing.T) {
	shared := filepath.Join("..", "..", "..", "shared")
	if _, err := os.Stat(filepath.Join(shared, "bundles")); err != nil {
		t.Skip("the captures are not part of the repository")
	}
	tests := []struct {
		path, layout, version string
		objects               int
		hasLogs               bool
	}{
		{"bundles/troubleshoot-baseline.tar.gz", "Troubleshoot", "v1.31.2+k3s1", 375, true},
		{"bundles/troubleshoot-sbctl", "Troubleshoot", "v1.23.5", 278, true},
		{"bundles/must-gather-library-go", "OpenShift must-gather", "", 20, false},
		{"cases/shop/after/support-bundle.tar.gz", "Troubleshoot", "v1.34.3", 567, true},
		{"cases/shop/after/cluster-info/dir-json", "kubectl cluster-info dump", "", 361, true},
		{"cases/shop/after/cluster-info/dir-yaml", "kubectl cluster-info dump", "", 361, true},
	}
	for _, test := range tests {
		t.Run(test.path, func(t *testing.T) {
			input := load(t, Options{}, filepath.Join(shared, test.path))
			if len(input.Problems)+len(input.Notices) > 0 {
				t.Errorf("problems %v, notices %v", input.Problems, input.Notices)
			}
			if len(input.Bundles) != 1 || input.Bundles[0].Layout != test.layout || input.Bundles[0].ClusterVersion != test.version {
				t.Errorf("bundles: %+v", input.Bundles)
			}
			if len(input.Collected) == 0 || (len(input.Logs) > 0) != test.hasLogs {
				t.Errorf("%d collections and %d logs", len(input.Collected), len(input.Logs))
			}
			merged := snapshot.New(input)
			if got := len(merged.Objects) + len(merged.AllEvents()); got != test.objects {
				t.Errorf("%d objects, want %d", got, test.objects)
			}
			for _, object := range merged.Objects {
				if strings.HasPrefix(object.Name, "phantom-") {
					t.Errorf("%s came from %s", object.Ref, object.Source)
				}
			}
		})
	}
}
