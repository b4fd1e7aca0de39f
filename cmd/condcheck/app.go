package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/suggest"
)

const overview = `Reads a dump of a cluster, says what is broken and why, and exits non-zero.

   condcheck dump.yaml
   kubectl get deploy,rs,pods,events -n shop -o yaml | condcheck
   condcheck support-bundle.tar.gz --report html=report.html
   condcheck wait --timeout 10m -- kubectl get -f manifests/ -o yaml

Exit codes: 0 passed, 1 something failed or is missing, 2 could not judge, 3 not there yet.
'check' is the default command: see 'condcheck check --help' for its flags.`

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
		Commands:    []*cli.Command{p.checkCommand(), p.waitCommand(), p.explainCommand(), p.policiesCommand(), p.testCommand(), p.completionCommand(), p.completeCommand()},
		Reader:      p.in, Writer: p.out, ErrWriter: p.err,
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
		return "this command has no flag --" + flag
	}
	if match := regexp.MustCompile(`parse (".*") as bool value from environment variable "(\w+)"`).FindStringSubmatch(err.Error()); match != nil {
		return fmt.Sprintf("%s: %s is neither true nor false", match[2], match[1])
	}
	return err.Error()
}

// arrange rewrites arguments as kubectl users type them into the order that urfave/cli needs:
// the command, its flags, "--", and the rest.
func arrange(app *cli.App, args []string) ([]string, error) {
	if len(args) > 1 && slices.Contains([]string{"help", "-h", "--help", "-v", "--version"}, args[1]) {
		return args, nil
	}
	if len(args) == 2 && args[1] == "version" {
		return []string{args[0], "--version"}, nil
	}
	takesValue := map[string]bool{"help": false, "h": false}
	// urfave/cli refuses -n beside --namespace, so every flag goes by its long name.
	long := map[string]string{"help": "--help", "h": "--help"}
	for _, command := range app.Commands {
		for _, flag := range command.Flags {
			for _, name := range flag.Names() {
				_, isSwitch := flag.(*cli.BoolFlag)
				takesValue[name], long[name] = !isSwitch, "--"+flag.Names()[0]
			}
		}
	}
	var command string
	var flags, operands []string
	for rest := args[1:]; len(rest) > 0; rest = rest[1:] {
		arg := rest[0]
		name, value, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		needsValue, known := takesValue[name]
		switch {
		case arg == "--":
			operands, rest = append(operands, rest[1:]...), rest[:1]
		case command == "wait" && !strings.HasPrefix(arg, "-"):
			// Otherwise the command's own -o and -n would be taken for condcheck's.
			return nil, errNoCommand
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			if command == "" && operands == nil && app.Command(arg) != nil {
				command = arg
			} else {
				operands = append(operands, arg)
			}
		case known && needsValue && !hasValue && len(rest) == 1:
			return nil, fmt.Errorf("%s needs a value", arg)
		case slices.Contains([]string{"expect", "policy"}, name) && (hasValue && value == "" || !hasValue && rest[1] == ""):
			// An unset shell variable must not switch a check off.
			return nil, fmt.Errorf("--%s needs a path, and got an empty one", name)
		case name == "version":
			return []string{args[0], "--version"}, nil
		case known && needsValue && !hasValue:
			flags, rest = append(flags, long[name]+"="+rest[1]), rest[1:]
		case known && hasValue:
			flags = append(flags, long[name]+"="+value)
		case known:
			flags = append(flags, long[name])
		case arg[1] != '-' && takesValue[arg[1:2]]:
			flags = append(flags, long[arg[1:2]]+"="+arg[2:])
		default:
			return nil, unknownFlag(arg, takesValue)
		}
	}
	if command == "" {
		command = "check"
	}
	if slices.Contains(flags, "--help") {
		return []string{args[0], command, "--help"}, nil
	}
	return slices.Concat([]string{args[0], command}, flags, []string{"--"}, operands), nil
}

// kubectlHabits are flags that people bring from kubectl.
var kubectlHabits = map[string]string{
	"-A": "every namespace in the dump is judged", "--all-namespaces": "every namespace in the dump is judged",
	"-f": "name the dump without a flag", "--output": `did you mean "--format"?`,
}

func unknownFlag(arg string, flags map[string]bool) error {
	name, _, _ := strings.Cut(arg, "=")
	if hint, found := kubectlHabits[name]; found {
		return fmt.Errorf("unknown flag %s; %s", name, hint)
	}
	var known []string
	for flag := range flags {
		if len(flag) > 1 {
			known = append(known, "--"+flag)
		}
	}
	slices.Sort(known)
	if suggestion := suggest.Nearest(name, known); strings.HasSuffix(suggestion, "?") && len(name) > 2 {
		return fmt.Errorf("unknown flag %s; %s", name, suggestion)
	}
	return fmt.Errorf("unknown flag %s; see --help", name)
}
