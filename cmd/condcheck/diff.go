package main

import (
	"errors"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/diff"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func (p *program) diffCommand() *cli.Command {
	return &cli.Command{
		Name:      "diff",
		Usage:     "show what changed between two snapshots",
		ArgsUsage: "BEFORE AFTER",
		Description: `Exits 0 if nothing changed, and 1 if something did, as kubectl diff does. Example:
   condcheck diff yesterday.tar.gz today.tar.gz -n shop`,
		Flags: append(lookFlags(verdictFlags...),
			ownText("kind", "show only these `KINDS`"),
			ownSwitch("verbose", "show every status field, and whole values")),
		Action: p.diff,
	}
}

func (p *program) diff(flags *cli.Context) error {
	paths := flags.Args().Slice()
	if len(paths) != 2 {
		return errors.New("name two snapshots, as in: condcheck diff before.yaml after.yaml")
	}
	r, err := p.newReading(flags, paths)
	if err != nil {
		return err
	}
	r.settings.Loader.KeepConfigMaps = true
	var sides [2]diff.Side
	for i := range sides {
		run, err := r.judge(paths[i : i+1])
		if err != nil {
			return err
		}
		if len(run.Clusters) > 1 {
			return errors.New(paths[i] + " holds several clusters; compare one at a time")
		}
		outcome := run.Clusters[0]
		if r.tellProblems(outcome.Report.Problems); len(outcome.Snapshot.Objects) == 0 {
			return errors.New(paths[i] + " holds no objects to compare")
		}
		sides[i] = diff.Side{Snapshot: outcome.Snapshot, Nodes: outcome.Diagnosis.Nodes}
	}
	namespaces, kinds := namespacesOf(flags), splitWords(flags.String("kind"))
	wanted := func(ref health.Ref) bool {
		return (len(namespaces) == 0 || slices.Contains(namespaces, ref.Namespace)) &&
			(len(kinds) == 0 || slices.ContainsFunc(kinds, func(kind string) bool { return kindname.Parse(kind).Matches(ref.GroupKind()) }))
	}
	if !slices.ContainsFunc(slices.Concat(sides[0].Snapshot.Objects, sides[1].Snapshot.Objects), func(o *snapshot.Object) bool { return wanted(o.Ref) }) {
		return errors.New("neither snapshot holds an object that matches --namespace and --kind")
	}
	changes, err := diff.Compare(sides[0], sides[1], wanted)
	if err != nil {
		return err
	}
	if len(changes.Entries) > 0 {
		p.exitCode = max(p.exitCode, health.ExitFailed)
	}
	return changes.Write(p.out, [2]string(paths), flags.Bool("verbose"))
}
