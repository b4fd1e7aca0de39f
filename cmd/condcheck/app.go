package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/report/wording"
)

const overview = `Reads a dump of a cluster, says what is broken and why, and exits non-zero.

   condcheck wait -f manifests/ -n shop
   condcheck collect -A --to cluster.json.gz
   condcheck cluster.json.gz
   condcheck support-bundle.tar.gz --report html=report.html

Exit codes: 0 passed, 1 something failed or is missing, 2 could not judge, 3 not there yet.
'check' is the default command: see 'condcheck check --help' for its flags.`

func init() {
	// Someone who means "verbose" by -v must not get the version and exit 0.
	cli.VersionFlag = &cli.BoolFlag{Name: "version", Usage: "print the version", DisableDefaultText: true}
}

func (p *program) app(invokedAs string) *cli.App {
	name := "condcheck"
	if strings.HasPrefix(filepath.Base(invokedAs), "kubectl-") {
		name = "kubectl condcheck"
	}
	app := &cli.App{
		Name:        name,
		HelpName:    name,
		Usage:       "judge the health of a Kubernetes snapshot",
		UsageText:   name + " [check] [flags] PATH...\n" + name + " COMMAND [flags] ARGUMENTS...",
		Description: overview,
		Version:     toolVersion(),
		Commands: []*cli.Command{
			p.checkCommand(), p.waitCommand(), p.collectCommand(), p.explainCommand(),
			p.getCommand(), p.logsCommand(), p.eventsCommand(), p.diffCommand(),
			p.policiesCommand(), p.testCommand(), p.completionCommand(), p.completeCommand(),
		},
		Reader: p.in, Writer: p.out, ErrWriter: p.err,
		// Paths and selectors hold commas, so a variable separates values by lines.
		SliceFlagSeparator: "\n",
		ExitErrHandler:     func(*cli.Context, error) {},
	}
	for _, command := range app.Commands {
		command.HideHelpCommand = true
		command.OnUsageError = func(_ *cli.Context, err error, _ bool) error {
			return fmt.Errorf("%s; see '%s %s --help'", reword(err), name, command.Name)
		}
	}
	return app
}

// reword puts urfave/cli's usage errors into plain words.
func reword(err error) string {
	if flag, found := strings.CutPrefix(err.Error(), "flag provided but not defined: -"); found {
		return wording.Join("; ", "this command has no flag --"+flag, kubectlHabits["--"+flag])
	}
	if match := regexp.MustCompile(`parse (".*") as bool value from environment variable "(\w+)"`).FindStringSubmatch(err.Error()); match != nil {
		return fmt.Sprintf("%s: %s is neither true nor false", match[2], match[1])
	}
	return err.Error()
}
