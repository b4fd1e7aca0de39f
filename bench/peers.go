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

func (b *bench) peers() error {
	names, commands, err := b.peerCommands()
	if err != nil {
		return err
	}
	printHeader(names)
	for _, form := range []format{asYAML, asJSON} {
		file := b.path("cluster." + form.ending)
		if err := writeCluster(file, form, b.objects, oneIn50); err != nil {
			return err
		}
		info, err := os.Stat(file)
		if err != nil {
			return err
		}
		label := fmt.Sprintf("%d objects, %s, %d MB", b.objects, form.ending, info.Size()/1e6)
		if err := b.compare(label, file, commands, 3); err != nil {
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
	unknown := object{Kind: "Widget", text: []byte(`{"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "a"},
		"status": {"conditions": [{"type": "Ready", "status": "True"}, {"type": "Synced", "status": "True"}]}}`)}
	objects = append(objects, unknown)
	const runs = 101
	for _, kind := range []string{"Deployment", "Pod", "ReplicationGroup", unknown.Kind} {
		file := b.path(kind + ".yaml")
		if err := writeFirst(file, objects, kind); err != nil {
			return err
		}
		if err := b.compare("one "+kind, file, commands, runs); err != nil {
			return err
		}
	}
	return nil
}
