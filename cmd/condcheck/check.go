package main

import "github.com/urfave/cli/v2"

func (p *program) checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "judge files, directories, archives or standard input as one snapshot (the default)",
		ArgsUsage: "PATH...",
		Description: `Examples:
   condcheck dump.yaml -n shop
   condcheck collect -A --to - | condcheck --report sarif=condcheck.sarif
   condcheck dump.yaml --expect manifests/ --default-namespace shop --only-expected
   condcheck after.yaml --baseline before.yaml
   condcheck support-bundle.tar.gz --report html=report.html`,
		Flags: append(checkFlags(), fleetFlag()),
		Action: func(flags *cli.Context) error {
			r, err := p.newReading(flags, flags.Args().Slice())
			if err != nil {
				return err
			}
			outcome, err := r.judge(r.paths)
			if err != nil {
				return err
			}
			return p.publish(r.out, outcome.Report)
		},
	}
}
