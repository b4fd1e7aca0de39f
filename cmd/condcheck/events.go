package main

import (
	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/look"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func (p *program) eventsCommand() *cli.Command {
	return &cli.Command{
		Name:      "events",
		Usage:     "list the Events of a snapshot, oldest first",
		ArgsUsage: "PATH...",
		Description: `Examples:
   condcheck events --for deploy/payments -n shop bundle.tar.gz
   condcheck events --types Warning bundle.tar.gz`,
		Flags: append(lookFlags(),
			ownText("for", "show only the Events of `KIND/NAME` and of what it owns"),
			ownText("types", "show only these `TYPES`: Normal, Warning")),
		Action: func(flags *cli.Context) error {
			query := look.EventQuery{Namespaces: namespacesOf(flags), For: flags.String("for"), Types: splitWords(flags.String("types"))}
			r, err := p.newReading(flags, flags.Args().Slice())
			if err != nil {
				return err
			}
			snap, err := r.open()
			if err != nil {
				return err
			}
			return p.showEvents(snap, query)
		},
	}
}

func (p *program) showEvents(snap *snapshot.Snapshot, query look.EventQuery) error {
	events, err := look.Events(snap, query)
	if err != nil {
		return p.tellAbsences(err)
	}
	return look.WriteEvents(p.out, events, len(query.Namespaces) == 1 || query.For != "")
}
