package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/suggest"
)

// arrange rewrites arguments as kubectl users type them into the order that urfave/cli needs:
// the command, its flags, "--", and the rest.
func arrange(app *cli.App, args []string) ([]string, error) {
	if len(args) > 1 && slices.Contains([]string{"help", "-h", "--help"}, args[1]) {
		return args, nil
	}
	if len(args) == 2 && (args[1] == "version" || args[1] == "--version") {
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
		case neverEmpty[long[name]] != "" && (hasValue && value == "" || !hasValue && rest[1] == ""):
			return nil, fmt.Errorf("%s needs a %s, and got an empty one", long[name], neverEmpty[long[name]])
		case name == "version":
			return nil, errors.New("--version stands alone, since it judges nothing")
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
	configs := slices.DeleteFunc(slices.Clone(flags), func(flag string) bool { return !strings.HasPrefix(flag, "--config=") })
	if len(slices.Compact(configs)) > 1 {
		return nil, errors.New("--config is given more than once, and a run reads one config: merge the files")
	}
	if namesOnlyPaths(app, command, flags, operands) {
		command, operands = "check", append([]string{command}, operands...)
	}
	if command == "" {
		if err := mistypedCommand(app, operands); err != nil {
			return nil, err
		}
		command = "check"
	}
	if slices.Contains(flags, "--help") {
		return []string{args[0], command, "--help"}, nil
	}
	return slices.Concat([]string{args[0], command}, flags, []string{"--"}, operands), nil
}

// neverEmpty are the flags with which an unset shell variable would switch a check off.
var neverEmpty = map[string]string{
	"--expect": "path", "--policy": "path", "--filename": "path", "--kustomize": "path", "--helm-release": "name",
}

// laterCommands were no commands in the first release, so scripts may use their names for files.
var laterCommands = []string{"collect", "get", "logs", "events", "diff"}

// namesOnlyPaths is true of a call that is a check of existing paths, though the first has the name of a command.
func namesOnlyPaths(app *cli.App, command string, flags, operands []string) bool {
	isNoPath := func(operand string) bool { return !exists(operand) }
	isForeign := func(given string) bool {
		name, _, _ := strings.Cut(given[len("--"):], "=")
		return !slices.ContainsFunc(app.Command("check").Flags, func(flag cli.Flag) bool { return flag.Names()[0] == name })
	}
	return slices.Contains(laterCommands, command) && exists(command) && !slices.ContainsFunc(operands, isNoPath) && !slices.ContainsFunc(flags, isForeign)
}

// mistypedCommand looks at a first operand that is no path.
func mistypedCommand(app *cli.App, operands []string) error {
	if len(operands) == 0 || strings.ContainsAny(operands[0], `./\-`) {
		return nil
	}
	var commands []string
	for _, command := range app.VisibleCommands() {
		commands = append(commands, command.Name)
	}
	meant, found := suggest.Meant(operands[0], commands)
	if operands[0] == "describe" {
		meant, found = "explain", true
	}
	if _, err := os.Lstat(operands[0]); err != nil && found {
		return fmt.Errorf("%s is neither a command nor a path; did you mean %q?", operands[0], meant)
	}
	return nil
}

// kubectlHabits are flags that people bring from kubectl.
var kubectlHabits = map[string]string{
	"--all-namespaces": "every namespace in the dump is judged", "--filename": "name the dump without a flag",
	"-R": "subfolders are always read", "--recursive": "subfolders are always read", "-v": `did you mean "--verbose"?`,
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
	if meant, found := suggest.Meant(name, known); found && len(name) > 2 {
		return fmt.Errorf("unknown flag %s; did you mean %q?", name, meant)
	}
	return fmt.Errorf("unknown flag %s; see --help", name)
}
