package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/look"
	"github.com/condcheck/condcheck/internal/suggest"
)

const lookHeading = "What to show"

// ownText is a flag that says what to show this once, so no variable or config sets it.
func ownText(name, usage string, aliases ...string) cli.Flag {
	return &cli.StringFlag{Category: lookHeading, Name: name, Aliases: aliases, Usage: usage}
}

func ownSwitch(name, usage string, aliases ...string) cli.Flag {
	return &cli.BoolFlag{Category: lookHeading, Name: name, Aliases: aliases, Usage: usage, DisableDefaultText: true}
}

// lookFlags takes the named ones from those of a check.
func lookFlags(shared ...string) []cli.Flag {
	shared = append(shared, "config", "limit", "allow-incomplete")
	return append(slices.DeleteFunc(judgingFlags(), func(flag cli.Flag) bool { return !slices.Contains(shared, flag.Names()[0]) }),
		ownText("namespace", "show only `NAMESPACE` (default: all)", "n"),
		ownSwitch("all-namespaces", "show every namespace, as is the default", "A"))
}

var verdictFlags = []string{"policy", "no-builtin-policies", "policy-timeout", "now", "stuck-after", "grace", "strict", "no-logs"}

func namespacesOf(flags *cli.Context) []string {
	if flags.Bool("all-namespaces") {
		return nil
	}
	return splitWords(flags.String("namespace"))
}

func splitWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
}

// ownFormats are the values of -o for the commands that write no report.
var ownFormats = map[string][]string{"get": look.Formats, "explain": {"text", "json"}}

func ownFormat(flags *cli.Context) (string, error) {
	format, formats := strings.ToLower(flags.String("format")), ownFormats[flags.Command.Name]
	if format != "" && !slices.Contains(formats, format) {
		return "", fmt.Errorf("%s cannot write %q; %s", flags.Command.Name, format, suggest.OneOf(formats))
	}
	return format, nil
}

// tellAbsences fails unless the snapshot shows that there is nothing to find.
func (p *program) tellAbsences(errs ...error) error {
	var open []error
	for _, err := range errs {
		if absence, ok := errors.AsType[look.Absence](err); ok && absence.Proven {
			p.warn(absence.Message)
		} else {
			open = append(open, err)
		}
	}
	return errors.Join(open...)
}
