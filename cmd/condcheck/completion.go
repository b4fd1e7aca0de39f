package main

import (
	"embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/report"
)

// Each script hands the line to the command __complete, and offers files if that prints nothing.
//
//go:embed completion
var completionScripts embed.FS

var shells = []string{"bash", "zsh", "fish", "powershell"}

func (p *program) completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a completion script for a shell",
		ArgsUsage: strings.Join(shells, "|"),
		Description: `Add one of these to your shell's start-up file:
   eval "$(condcheck completion bash)"
   eval "$(condcheck completion zsh)"      # after compinit
   condcheck completion fish | source
   condcheck completion powershell | Out-String | Invoke-Expression`,
		Action: func(flags *cli.Context) error {
			if flags.NArg() != 1 || !slices.Contains(shells, flags.Args().First()) {
				return errors.New("name one shell: " + strings.Join(shells, ", "))
			}
			script, err := completionScripts.ReadFile("completion/" + flags.Args().First() + ".txt")
			if err == nil {
				_, err = p.out.Write(script)
			}
			return err
		},
	}
}

func (p *program) completeCommand() *cli.Command {
	return &cli.Command{
		Name:   "__complete",
		Hidden: true,
		Action: func(flags *cli.Context) error {
			for _, word := range complete(flags.App, flags.Args().First()) {
				fmt.Fprintln(p.out, word)
			}
			return nil
		},
	}
}

// complete lists what the last word of a command line may become.
func complete(app *cli.App, line string) []string {
	words := strings.Fields(line)
	if strings.HasSuffix(line, " ") {
		words = append(words, "")
	}
	if len(words) < 2 || slices.Contains(words[:len(words)-1], "--") {
		return nil
	}
	current := words[len(words)-1]
	return slices.DeleteFunc(readTyped(app, words[1:len(words)-1]).candidates(app, current), func(word string) bool {
		return !strings.HasPrefix(strings.ToLower(word), strings.ToLower(current))
	})
}

// typed is what the finished words of a line amount to.
type typed struct {
	command  *cli.Command
	named    bool
	operands int
	// open is the flag that still lacks its value.
	open string
}

func readTyped(app *cli.App, words []string) typed {
	t := typed{command: app.Command("check")}
	for _, word := range words {
		switch {
		case t.open != "":
			t.open = ""
		case len(word) > 1 && word[0] == '-':
			t.open = t.valueFlag(word)
		case !t.named && t.operands == 0 && app.Command(word) != nil:
			t.command, t.named = app.Command(word), true
		default:
			t.operands++
		}
	}
	return t
}

// valueFlag returns the long name of the flag that word names, if it takes a value.
func (t typed) valueFlag(word string) string {
	for _, flag := range t.command.Flags {
		if _, isSwitch := flag.(*cli.BoolFlag); !isSwitch && slices.Contains(flag.Names(), strings.TrimLeft(word, "-")) {
			return flag.Names()[0]
		}
	}
	return ""
}

func (t typed) candidates(app *cli.App, current string) []string {
	flag, value, hasValue := strings.Cut(current, "=")
	switch {
	case t.open != "":
		return t.flagValues(t.open, current)
	case strings.HasPrefix(current, "-") && hasValue:
		return decorate(flag+"=", t.flagValues(t.valueFlag(flag), value), "")
	case strings.HasPrefix(current, "-"):
		names := []string{"--help"}
		for _, flag := range t.command.Flags {
			names = append(names, "--"+flag.Names()[0])
		}
		slices.Sort(names)
		return slices.Compact(names)
	case t.operands > 0:
		return nil
	case !t.named:
		var names []string
		for _, command := range app.VisibleCommands() {
			names = append(names, command.Name)
		}
		return names
	case t.command.Name == "completion":
		return slices.Clone(shells)
	case t.command.Name == "policies":
		return builtinKinds()
	case t.command.Name == "get":
		return decorate(current[:strings.LastIndex(current, ",")+1], append(kubectlNames(), "all", "events"), "")
	}
	return nil
}

func (t typed) flagValues(flag, current string) []string {
	earlier := current[:strings.LastIndex(current, ",")+1]
	switch flag {
	case "for":
		return decorate("", kubectlNames(), "/")
	case "types":
		return []string{"Normal", "Warning"}
	case "format":
		if own, found := ownFormats[t.command.Name]; found {
			return slices.Clone(own)
		}
		return decorate("", report.Formats, "")
	case "report":
		if !strings.Contains(current, "=") {
			return decorate("", report.Formats, "=")
		}
	case "fail-on":
		return append(decorate(earlier, health.Statuses, ""), "none")
	case "kind":
		return decorate(earlier, builtinKinds(), "")
	}
	return nil
}

func decorate[Word ~string](prefix string, words []Word, suffix string) []string {
	decorated := make([]string, len(words))
	for i, word := range words {
		decorated[i] = prefix + string(word) + suffix
	}
	return decorated
}

// builtinKinds is empty on a fault: a shell has nowhere to show one.
func builtinKinds() []string {
	policies, err := catalog.Load(catalog.Options{})
	if err != nil {
		return nil
	}
	routes, _ := policies.Claims()
	var kinds []string
	for _, route := range routes {
		if !route.IsPattern() {
			kinds = append(kinds, route.Pattern.Kind)
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// kubectlNames are the built-in kinds as kubectl users type them.
func kubectlNames() []string {
	names := kindname.ShortNames()
	for _, kind := range builtinKinds() {
		names = append(names, strings.ToLower(kindname.Plural(kind)))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
