package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// shape writes an input of about n objects below dir, and returns condcheck's arguments for it.
type shape struct {
	name  string
	write func(dir string, n int) ([]string, error)
}

var shapes = []shape{
	{"The mix, YAML", func(dir string, n int) ([]string, error) {
		file := filepath.Join(dir, "dump.yaml")
		return []string{file}, writeCluster(file, asYAML, mix, n, 200)
	}},
	{"The mix, with a crashing pod in every application", func(dir string, n int) ([]string, error) {
		file := filepath.Join(dir, "dump.yaml")
		return []string{file}, writeCluster(file, asYAML, mix, n, 1)
	}},
	{"Every object broken", lines(func(out *bufio.Writer, n int) {
		for i := range n / 4 {
			writeWorkload(out, i, 2, crashing)
		}
	})},
	{"One namespace: half as many pods, and a Service for each 25", lines(func(out *bufio.Writer, n int) {
		for i := range n / 50 {
			writeService(out, i)
			for j := range 25 {
				writePod(out, i, j, map[bool]podState{true: crashing, false: ready}[i%2 == 0])
			}
		}
	})},
	{"One owner with a fifth as many children, all broken", lines(func(out *bufio.Writer, n int) {
		writeService(out, 0)
		writeWorkload(out, 0, n/5, crashing)
	})},
	{"Events, half of them on one pod", lines(func(out *bufio.Writer, n int) {
		writeWorkload(out, 0, n/100, unready)
		for i := range n {
			writeEvent(out, i, i%2*(i/2%(n/100)))
		}
	})},
	{"A fifth as many runs of one pipeline, every other one failed", lines(func(out *bufio.Writer, n int) {
		for i := range n / 5 {
			writeRun(out, i)
		}
	})},
	{"Half as many small files", func(dir string, n int) ([]string, error) {
		for i := range n / 2 {
			if err := writeFile(filepath.Join(dir, fmt.Sprintf("pod-%d.json", i)), func(out *bufio.Writer) { writePod(out, i/10, i%10, ready) }); err != nil {
				return nil, err
			}
		}
		return []string{dir}, nil
	}},
	{"A baseline as large as the dump", func(dir string, n int) ([]string, error) {
		dump, baseline := filepath.Join(dir, "dump.yaml"), filepath.Join(dir, "baseline.yaml")
		return []string{dump, "--baseline", baseline}, errors.Join(
			writeCluster(dump, asYAML, mix, n, 200), writeCluster(baseline, asYAML, mix, n, 400))
	}},
	{"A quarter as many manifests, with --only-expected", func(dir string, n int) ([]string, error) {
		manifests := filepath.Join(dir, "manifests.json")
		args, err := lines(func(out *bufio.Writer, n int) {
			for i := range n / 4 {
				writeWorkload(out, i, 2, ready)
			}
		})(dir, n)
		return append(args, "--expect", manifests, "--only-expected"), errors.Join(err, writeFile(manifests, func(out *bufio.Writer) {
			for i := range n / 4 {
				writeManifest(out, i+i%50/49*n)
			}
		}))
	}},
}

// lines makes a shape of one file of JSON Lines.
func lines(write func(out *bufio.Writer, n int)) func(string, int) ([]string, error) {
	return func(dir string, n int) ([]string, error) {
		file := filepath.Join(dir, "dump.json")
		return []string{file}, writeFile(file, func(out *bufio.Writer) { write(out, n) })
	}
}

func (b *bench) shapes() error {
	sizes := [2]int{b.objects / 10, b.objects}
	fmt.Printf("\n| Shape | %d | %d | Times as long |\n|---|---|---|---|\n", sizes[0], sizes[1])
	for i, s := range shapes[:min(b.mostShapes, len(shapes))] {
		var commands [][]string
		for _, n := range sizes {
			dir := b.path(fmt.Sprintf("shape%d-%d", i, n))
			if err := os.MkdirAll(dir, 0o755); err != nil {
				return err
			}
			args, err := s.write(dir, n)
			if err != nil {
				return err
			}
			commands = append(commands, b.check(args...))
		}
		costs, err := measure(b.runs, commands...)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %s | %s | %.1f |\n", s.name, costs[0], costs[1], costs[1].wall.Seconds()/costs[0].wall.Seconds())
	}
	return nil
}
