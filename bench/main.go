// Command bench measures condcheck against its peers, and on the shapes that make joins quadratic.
// Run it from this folder: go run . [-objects N] [-only peers,single,shapes]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// bench holds what every measurement needs.
type bench struct {
	dir        string
	objects    int
	runs       int
	mostShapes int
	condcheck  string
}

func main() {
	log.SetFlags(0)
	var b bench
	flag.IntVar(&b.objects, "objects", 100_000, "objects in the large dumps")
	flag.IntVar(&b.runs, "runs", 3, "runs of each command on a large dump")
	flag.IntVar(&b.mostShapes, "shapes", len(shapes), "measure only this many shapes")
	flag.StringVar(&b.condcheck, "condcheck", "", "the binary to measure (default: built from this checkout)")
	flag.StringVar(&b.dir, "keep", "", "keep the generated dumps in this folder")
	only := flag.String("only", "peers,single,shapes", "the parts to run")
	flag.Parse()
	if err := b.run(strings.Split(*only, ",")); err != nil {
		log.Fatal("bench: ", err)
	}
}

func (b *bench) run(parts []string) (err error) {
	if b.dir == "" {
		if b.dir, err = os.MkdirTemp("", "condcheck-bench"); err != nil {
			return err
		}
		defer os.RemoveAll(b.dir)
	}
	if err := os.MkdirAll(b.dir, 0o755); err != nil {
		return err
	}
	if b.condcheck == "" {
		if b.condcheck, err = b.build("../cmd/condcheck"); err != nil {
			return err
		}
	}
	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	known := map[string]func() error{"peers": b.peers, "single": b.single, "shapes": b.shapes}
	for _, part := range parts {
		if known[part] == nil {
			return fmt.Errorf("no part is called %q", part)
		}
		if err := known[part](); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) path(name string) string { return filepath.Join(b.dir, name) }

func (b *bench) build(source string) (string, error) {
	binary, err := filepath.Abs(b.path(filepath.Base(source)))
	if err != nil {
		return "", err
	}
	build := exec.Command("go", "build", "-o", binary, ".")
	build.Dir, build.Stderr = source, os.Stderr
	return binary, build.Run()
}

// check is the measured job: the whole catalogue, root causes, and a SARIF report beside the text one.
func (b *bench) check(args ...string) []string {
	return append([]string{b.condcheck, "--report", "sarif=" + b.path("report.sarif")}, args...)
}
