package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/look"
)

func (p *program) eventsCommand() *cli.Command {
	return &cli.Command{
		Name:      "events",
		Usage:     "list the Events of a snapshot, oldest first",
		ArgsUsage: "PATH...",
		Description: `Examples:
   condcheck events --for deploy/payments -n shop bundle.tar.gz
   condcheck events --types Warning bundle.tar.gz`,
		Flags: append(lookFlags(), fleetFlag(),
			ownText("for", "show only the Events of `KIND/NAME` and of what it owns"),
			ownText("types", "show only these `TYPES`: Normal, Warning")),
		Action: func(flags *cli.Context) error {
			query := look.EventQuery{Namespaces: namespacesOf(flags), For: flags.String("for"), Types: splitWords(flags.String("types"))}
			for _, name := range query.Types {
				if !strings.EqualFold(name, "Normal") && !strings.EqualFold(name, "Warning") {
					return fmt.Errorf("--types: %q is neither Normal nor Warning", name)
				}
			}
			if first := flags.Args().First(); flags.NArg() > 1 && query.For == "" && strings.Count(first, "/") == 1 && !exists(filepath.Dir(first)) {
				return fmt.Errorf("%s is no path; for an object's Events, use --for %[1]s", first)
			}
			r, err := p.newReading(flags, flags.Args().Slice())
			if err != nil {
				return err
			}
			clusters, err := r.open()
			if err != nil {
				return err
			}
			return p.showEvents(clusters, query)
		},
	}
}

func (p *program) showEvents(clusters []look.Cluster, query look.EventQuery) error {
	events, absences := look.Events(clusters, query)
	if len(events) == 0 {
		return p.tellAbsences(absences...)
	}
	for _, absence := range absences {
		p.warn(absence.Error())
	}
	return look.WriteEvents(p.out, events, len(query.Namespaces) == 1 || query.For != "")
}
