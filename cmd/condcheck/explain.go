package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/incident"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/look"
	"github.com/condcheck/condcheck/internal/report"
	"github.com/condcheck/condcheck/internal/suggest"
)

func (p *program) explainCommand() *cli.Command {
	return &cli.Command{
		Name:      "explain",
		Usage:     "show why one object got its verdict",
		ArgsUsage: "KIND/NAME PATH...",
		Description: `Exits 0 whatever the verdict, and 2 if the object is not found or the input has problems. Examples:
   condcheck explain deploy/payments dump.yaml
   condcheck explain Cluster.postgresql.cnpg.io/orders -n data bundle.tar.gz
   condcheck explain Pod/shop/payments-5c6d7f87f5-9rmj6 dump.yaml`,
		Flags:  append(judgingFlags(), fleetFlag(), ownText("format", "print `FORMAT`: text or json (default: text)", "o", "output")),
		Action: p.explain,
	}
}

func (p *program) explain(flags *cli.Context) error {
	kind, name, _ := strings.Cut(flags.Args().First(), "/")
	if kind == "" || name == "" {
		return errors.New("name the object as KIND/NAME, as in: condcheck explain Deployment/payments dump.yaml")
	}
	format, errFormat := ownFormat(flags)
	r, err := p.newReading(flags, flags.Args().Tail())
	if err := errors.Join(errFormat, err); err != nil {
		return err
	}
	r.settings.ShowsConditions = true
	r.settings.Explains = func(ref health.Ref) bool { return ref.Name == name || ref.QualifiedName() == name }
	run, err := r.judge(r.paths)
	if err != nil {
		return err
	}
	r.tellProblems(run.Report.Problems)
	write := report.Explain
	if format == "json" {
		write = report.ExplainJSON
	}
	var absent, faults []error
	for _, outcome := range run.Clusters {
		results, err := findResults(outcome, kindname.Parse(kind), name)
		if err != nil {
			absent = append(absent, err)
		}
		for _, result := range results {
			if len(faults) > 0 {
				fmt.Fprintln(p.out)
			}
			related := incident.Related(outcome.Diagnosis, outcome.Results, outcome.Diagnosis.Nodes[result.Index])
			faults = append(faults, write(p.out, outcome.Report.Of(result), result, related, r.out.options))
		}
	}
	if len(faults) == 0 {
		return absent[0]
	}
	return errors.Join(faults...)
}

// findResults returns several results only if they have one name in several clusters.
func findResults(outcome *check.Outcome, kind kindname.Name, name string) ([]*health.Result, error) {
	var found []*health.Result
	var others, candidates []string
	filtered, byDefinition := false, look.Kinds(outcome.Snapshot, kind)
	for _, result := range outcome.Results {
		switch {
		case !kind.Matches(result.GroupKind()) && !slices.Contains(byDefinition, result.GroupKind()):
		case result.Hidden:
			filtered = true
		case result.Name == name || result.QualifiedName() == name:
			found = append(found, result)
			candidates = append(candidates, result.GroupKind().String()+"/"+result.QualifiedName())
		default:
			others = append(others, result.Name)
		}
	}
	switch candidates = slices.Compact(candidates); {
	case len(candidates) == 1:
		return found, nil
	case len(candidates) > 1:
		return nil, fmt.Errorf("%s/%s is ambiguous; %s", kind, name, suggest.OneOf(candidates))
	case len(others) == 0 && filtered:
		return nil, fmt.Errorf("the snapshot holds no %s that the filters admit", kind)
	case len(others) == 0:
		return nil, fmt.Errorf("the snapshot holds no %s at all: %w", kind, look.WhyNone(outcome.Snapshot, kind, ""))
	default:
		return nil, fmt.Errorf("the snapshot holds no %s named %s; %s", kind, name, suggest.Nearest(name, others))
	}
}
