package main

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/look"
)

func (p *program) logsCommand() *cli.Command {
	return &cli.Command{
		Name:      "logs",
		Usage:     "print a container's whole log from a bundle",
		ArgsUsage: "POD | KIND/NAME PATH...",
		Description: `Of several pods or containers, it chooses one that is in trouble, and says so. Examples:
   condcheck logs deploy/payments -n shop bundle.tar.gz
   condcheck logs payments-5c6d7f87f5-9rmj6 -c app --previous --tail 50 bundle.tar.gz`,
		Flags: append(lookFlags(), fleetFlag(),
			ownText("container", "print the log of `CONTAINER`", "c"),
			ownSwitch("previous", "print the log from before the last restart", "p"),
			ownText("tail", "print only the last `N` lines")),
		Action: p.logs,
	}
}

func (p *program) logs(flags *cli.Context) error {
	query := look.LogQuery{Of: flags.Args().First(), Namespaces: namespacesOf(flags), Container: flags.String("container"), Previous: flags.Bool("previous")}
	if query.PodPrefix() == "" {
		return errors.New("name a pod or a workload, as in: condcheck logs deploy/payments bundle.tar.gz")
	}
	tail := -1
	if flags.IsSet("tail") {
		var err error
		if tail, err = strconv.Atoi(flags.String("tail")); err != nil {
			return fmt.Errorf("--tail: %q is not a number of lines", flags.String("tail"))
		}
	}
	r, err := p.newReading(flags, flags.Args().Tail())
	if err != nil {
		return err
	}
	r.settings.Loader.WholeLogsOf = query.PodPrefix()
	clusters, err := r.open()
	if err != nil {
		return err
	}
	log, remarks, err := look.Log(clusters, query)
	if err != nil {
		return err
	}
	for _, remark := range remarks {
		p.warn(remark)
	}
	return look.WriteLog(p.out, log, tail)
}
