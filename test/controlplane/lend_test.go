//go:build controlplane && unix

package controlplane

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
)

// TestLendThePlane is how the action's tests get a control plane: they start this test binary, read the path of a
// kubeconfig from it, and close its standard input when they are done.
func TestLendThePlane(t *testing.T) {
	if os.Getenv("CONDCHECK_TEST_LEND") == "" {
		t.Skip("test/action runs this")
	}
	plane := startPlane(t)
	startKubelet(t, plane)
	fmt.Println("kubeconfig=" + filepath.Join(plane.dir, "kubeconfig"))
	_, err := io.Copy(io.Discard, os.Stdin)
	must(t, err)
}
