package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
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
		Flags:  judgingFlags(),
		Action: p.explain,
	}
}

func (p *program) explain(flags *cli.Context) error {
	kind, name, _ := strings.Cut(flags.Args().First(), "/")
	if kind == "" || name == "" {
		return errors.New("name the object as KIND/NAME, as in: condcheck explain Deployment/payments dump.yaml")
	}
	outcome, out, err := p.judgePaths(flags, flags.Args().Tail())
	if err != nil {
		return err
	}
	problems := slices.DeleteFunc(slices.Clone(outcome.Report.Problems), func(problem health.Problem) bool {
		return problem.Allowed || problem.Type == health.Empty
	})
	if p.warnOfProblems(problems); len(problems) > 0 {
		p.exitCode = health.ExitError
	}
	entries, err := findEntries(outcome.Diagnosis.Entries, kindname.Parse(kind), name)
	for i, entry := range entries {
		if i > 0 {
			fmt.Fprintln(p.out)
		}
		related := outcome.Diagnosis.Related(flags.Context, entry)
		err = errors.Join(err, report.Explain(p.out, outcome.Report, &entry.Result, related, out.options))
	}
	return err
}

// findEntries returns several entries only if they have one name in several clusters.
func findEntries(entries []*diagnose.Entry, kind kindname.Name, name string) ([]*diagnose.Entry, error) {
	var found []*diagnose.Entry
	var others, candidates []string
	filtered := false
	for _, entry := range entries {
		switch {
		case !kind.Matches(entry.GroupKind()):
		case entry.Hidden:
			filtered = true
		case entry.Name == name || entry.QualifiedName() == name:
			found = append(found, entry)
			candidates = append(candidates, entry.GroupKind().String()+"/"+entry.QualifiedName())
		default:
			others = append(others, entry.Name)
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
		return nil, fmt.Errorf("the snapshot holds no %s at all", kind)
	default:
		return nil, fmt.Errorf("the snapshot holds no %s named %s; %s", kind, name, suggest.Nearest(name, others))
	}
}
