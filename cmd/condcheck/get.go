package main

import (
	"errors"
	"strings"

	"github.com/urfave/cli/v2"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/condcheck/condcheck/internal/look"
)

func (p *program) getCommand() *cli.Command {
	return &cli.Command{
		Name:      "get",
		Usage:     "list the objects of a snapshot with their health, or print them",
		ArgsUsage: "KIND[,KIND...] [NAME...] PATH... | KIND/NAME... PATH...",
		Description: `Works as kubectl get does, but shows every namespace unless -n names one. Examples:
   condcheck get pods -n shop bundle.tar.gz
   condcheck get deploy,sts -l app=payments -o wide bundle.tar.gz
   condcheck get deploy/payments -o yaml bundle.tar.gz`,
		Flags: append(lookFlags(verdictFlags...), fleetFlag(),
			ownText("selector", "show only objects whose labels match `SELECTOR`", "l"),
			ownText("format", "print `FORMAT`: wide, yaml, json or name (default: a table)", "o", "output")),
		Action: p.get,
	}
}

func (p *program) get(flags *cli.Context) error {
	words, paths := splitNames(flags.Args().Slice())
	if len(words) == 0 || len(paths) == 0 && strings.ContainsAny(words[0], "./") && exists(words[0]) {
		return errors.New("name a kind, as in: condcheck get pods bundle.tar.gz")
	}
	wanted, errWanted := look.ParseWanted(words)
	format, errFormat := ownFormat(flags)
	if err := errors.Join(errWanted, errFormat); err != nil {
		return err
	}
	r, err := p.newReading(flags, paths)
	if err != nil {
		return err
	}
	namespaces, isTable := namespacesOf(flags), format == "" || format == "wide"
	listing := look.Listing{Single: len(wanted) == 1 && len(wanted[0].Names) == 1, OneNamespace: len(namespaces) == 1}
	r.settings.Loader.KeepConfigMaps = !isTable
	onlyEvents := len(wanted) == 1 && wanted[0].IsEvents()
	clusters, err := r.clusters(isTable && !onlyEvents)
	if err != nil {
		return err
	}
	if isTable && onlyEvents {
		return p.showEvents(clusters, look.EventQuery{Namespaces: namespaces, Names: wanted[0].Names, Selector: r.settings.Gate.Filter.Selector})
	}
	var absences []error
	for _, next := range wanted {
		rows, absent := findRows(clusters, next, namespaces, r.settings.Gate.Filter.Selector)
		if next.IsEvents() && isTable {
			rows, absent = nil, []error{look.Absence{Message: "Events have a table of their own: use condcheck events", Proven: true}}
		}
		listing.Rows, absences = append(listing.Rows, rows...), append(absences, absent...)
	}
	switch {
	case len(listing.Rows)+len(absences) == 0:
		p.warn("no object matches")
	case len(listing.Rows) > 0 && len(wanted[0].Names) == 0:
		// Of several kinds, some may well be absent.
		for _, absence := range absences {
			p.warn(absence.Error())
		}
		absences = nil
	}
	if len(listing.Rows) > 0 || !isTable && !listing.Single {
		err = listing.Write(p.out, format)
	}
	return errors.Join(err, p.tellAbsences(absences...))
}

// clusters judges only if the verdicts will be shown.
func (r *reading) clusters(withVerdicts bool) ([]look.Cluster, error) {
	if !withVerdicts {
		return r.open()
	}
	run, err := r.judge(r.paths)
	if err != nil {
		return nil, err
	}
	r.tellProblems(run.Report.Problems)
	clusters := make([]look.Cluster, len(run.Clusters))
	for i, outcome := range run.Clusters {
		clusters[i] = look.Cluster{Snapshot: outcome.Snapshot, Results: outcome.Results}
		if run.Report.Clusters != nil {
			clusters[i].Name = outcome.Report.Cluster
		}
	}
	return clusters, nil
}

// findRows tells what is absent only if no cluster has all that is wanted.
func findRows(clusters []look.Cluster, wanted look.Wanted, namespaces []string, selector labels.Selector) (rows []look.Row, absences []error) {
	for i, cluster := range clusters {
		found, absent := look.Find(cluster.Snapshot, wanted, namespaces)
		if i == 0 || len(absent) < len(absences) {
			absences = absent
		}
		for _, object := range found {
			row := look.Row{Object: object, Snapshot: cluster.Snapshot, Cluster: cluster.Name}
			if cluster.Results != nil && object.Regarding == nil {
				row.Result = cluster.Results[object.Index]
			}
			if selector == nil || object.Matches(selector) {
				rows = append(rows, row)
			}
		}
	}
	return rows, absences
}

// splitNames tells kubectl's "pod a b" from the paths that follow. The last operand of several is always a path.
func splitNames(operands []string) (words, paths []string) {
	end := min(1, len(operands))
	for end < len(operands)-1 && !exists(operands[end]) {
		end++
	}
	return operands[:end], operands[end:]
}
