package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"slices"
)

// peerCommands gives each peer's command line, less the file. conftest is left out if it is not on PATH.
func (b *bench) peerCommands() (names []string, commands [][]string, err error) {
	kstatus, err := b.build("kstatus")
	if err != nil {
		return nil, nil, err
	}
	names, commands = []string{"kstatus"}, [][]string{{kstatus}}
	if conftest, err := exec.LookPath("conftest"); err == nil {
		return append(names, "conftest"), append(commands, []string{conftest, "test", "--policy", "conftest"}), nil
	}
	fmt.Println("conftest is not on PATH, and is left out.")
	return names, commands, nil
}

// compare prints one row: condcheck, each peer, and the ratio to the faster peer.
func (b *bench) compare(label, file string, peers [][]string, runs int) error {
	commands := [][]string{b.check(file)}
	for _, peer := range peers {
		commands = append(commands, append(slices.Clone(peer), file))
	}
	costs, err := measure(runs, commands...)
	if err != nil {
		return err
	}
	row := "| " + label + " |"
	for _, next := range costs {
		row += fmt.Sprintf(" %s |", next)
	}
	fastest := slices.MinFunc(costs[1:], func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
	fmt.Printf("%s %.1f |\n", row, fastest.wall.Seconds()/costs[0].wall.Seconds())
	return nil
}

func printHeader(peers []string) {
	header, rule := "\n| Input | condcheck |", "|---|---|"
	for _, name := range peers {
		header, rule = header+" "+name+" |", rule+"---|"
	}
	fmt.Println(header + " Times as fast |\n" + rule + "---|")
}

// peers compares with kstatus alone: conftest is slower still on a large dump, and would take most of the run.
func (b *bench) peers() error {
	names, commands, err := b.peerCommands()
	if err != nil {
		return err
	}
	printHeader(names[:1])
	for _, dump := range []struct {
		name  string
		form  format
		parts []string
	}{
		{"Mix, YAML", asYAML, mix}, {"Mix, JSON", asJSON, mix}, {"Mix, JSON on one line", asOneLine, mix},
		{"Four operators' kinds, JSON", asJSON, operators}, {"Kinds without a policy, JSON", asJSON, unknown},
	} {
		file := b.path("cluster." + dump.form.ending)
		if err := writeCluster(file, dump.form, dump.parts, b.objects, 200); err != nil {
			return err
		}
		info, err := os.Stat(file)
		if err != nil {
			return err
		}
		if err := b.compare(fmt.Sprintf("%s, %d MB", dump.name, info.Size()/1e6), file, commands[:1], b.runs); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) single() error {
	names, commands, err := b.peerCommands()
	if err != nil {
		return err
	}
	objects, err := readShop("after")
	if err != nil {
		return err
	}
	printHeader(names)
	// No policy claims this kind, so it takes the fallback, which is the largest.
	widget := object{Kind: "Widget", text: []byte(`{"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "a"},
		"status": {"conditions": [{"type": "Ready", "status": "True"}, {"type": "Synced", "status": "True"}]}}`)}
	objects = append(objects, widget)
	for _, kind := range []string{"Deployment", "Pod", "ReplicationGroup", widget.Kind} {
		file := b.path(kind + ".yaml")
		if err := writeFirst(file, objects, kind); err != nil {
			return err
		}
		if err := b.compare("one "+kind, file, commands, 7*b.runs); err != nil {
			return err
		}
	}
	return nil
}
