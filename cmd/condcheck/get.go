package main

import (
	"errors"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/look"
	"github.com/condcheck/condcheck/internal/snapshot"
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
		Flags: append(lookFlags(verdictFlags...),
			ownText("selector", "show only objects whose labels match `SELECTOR`", "l"),
			ownText("format", "print `FORMAT`: wide, yaml, json or name (default: a table)", "o", "output")),
		Action: p.get,
	}
}

func (p *program) get(flags *cli.Context) error {
	words, paths := splitNames(flags.Args().Slice())
	if len(words) == 0 {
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
	onlyEvents := len(wanted) == 1 && wanted[0].IsEvents()
	r.settings.Loader.KeepConfigMaps = !isTable
	if isTable && !onlyEvents {
		outcome, err := r.judge(r.paths)
		if err != nil {
			return err
		}
		r.tellProblems(outcome.Report.Problems)
		listing.Snapshot, listing.Results = outcome.Snapshot, outcome.Results
	} else if listing.Snapshot, err = r.open(); err != nil {
		return err
	} else if isTable {
		return p.showEvents(listing.Snapshot, look.EventQuery{Namespaces: namespaces})
	}
	var absences []error
	for _, next := range wanted {
		found, absent := look.Find(listing.Snapshot, next, namespaces)
		if next.IsEvents() && isTable {
			found, absent = nil, []error{look.Absence{Message: "Events have a table of their own: use condcheck events", Proven: true}}
		}
		listing.Objects, absences = append(listing.Objects, found...), append(absences, absent...)
	}
	if selector := r.settings.Gate.Filter.Selector; selector != nil {
		listing.Objects = slices.DeleteFunc(listing.Objects, func(object *snapshot.Object) bool { return !object.Matches(selector) })
	}
	if len(listing.Objects) == 0 && errors.Join(absences...) == nil {
		absences = append(absences, look.Absence{Message: "no object matches", Proven: true})
	}
	if len(listing.Objects) > 0 && len(wanted[0].Names) == 0 {
		// Of several kinds, some may well be absent.
		for _, absence := range slices.DeleteFunc(absences, func(err error) bool { return err == nil }) {
			p.warn(absence.Error())
		}
		absences = nil
	}
	if len(listing.Objects) > 0 || !isTable && !listing.Single {
		err = listing.Write(p.out, format)
	}
	return errors.Join(err, p.tellAbsences(absences...))
}

// splitNames tells kubectl's "pod a b" from the paths that follow. The last operand of several is always a path.
func splitNames(operands []string) (words, paths []string) {
	end := min(1, len(operands))
	for ; end < len(operands)-1 && operands[end] != "-"; end++ {
		if _, err := os.Stat(operands[end]); err == nil {
			break
		}
	}
	return operands[:end], operands[end:]
}
