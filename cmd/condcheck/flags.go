package main

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// The headings in the help.
const (
	outputHeading = "Output"
	gateHeading   = "Gate"
	timeHeading   = "Time"
	policyHeading = "Policies and input"
)

func variable(flag string) []string {
	return []string{"CONDCHECK_" + strings.ToUpper(strings.ReplaceAll(flag, "-", "_"))}
}

func textFlag(category, name, usage string, aliases ...string) cli.Flag {
	return &cli.StringFlag{Category: category, Name: name, Aliases: aliases, Usage: usage, EnvVars: variable(name)}
}

func listFlag(category, name, usage string, aliases ...string) cli.Flag {
	return &cli.StringSliceFlag{Category: category, Name: name, Aliases: aliases, Usage: usage, EnvVars: variable(name)}
}

func switchFlag(category, name, usage string) cli.Flag {
	return &cli.BoolFlag{Category: category, Name: name, Usage: usage, EnvVars: variable(name), DisableDefaultText: true}
}

// catalogFlags choose the policies.
func catalogFlags() []cli.Flag {
	return []cli.Flag{
		textFlag(policyHeading, "config", "read settings from `FILE` (default: .condcheck.yaml, if there is one)"),
		listFlag(policyHeading, "policy", "add or replace policies with the Rego at `PATH`"),
		switchFlag(policyHeading, "no-builtin-policies", "judge by your own policies and the fallback alone"),
	}
}

// policyFlags are those of every command that runs policies.
func policyFlags() []cli.Flag {
	return append(catalogFlags(), textFlag(policyHeading, "policy-timeout", "give a policy `DURATION` for one object (default: 5s)"))
}

// judgingFlags are those of every command that judges a snapshot.
func judgingFlags() []cli.Flag {
	return slices.Concat(policyFlags(), []cli.Flag{
		listFlag(policyHeading, "limit", "raise a limit on the input, as `NAME=VALUE`: total, objects, object, expanded, members, depth, aliases"),
		switchFlag(outputHeading, "verbose", "show everything that is unhealthy, with whole messages"),
		switchFlag(outputHeading, "no-logs", "leave log excerpts out"),

		listFlag(gateHeading, "fail-on", "fail on these statuses, as `STATUS,...`, or none (default: Missing,Degraded,Unknown,Progressing)"),
		switchFlag(gateHeading, "strict", "count an object in which no signal was recognised as Unknown"),
		listFlag(gateHeading, "namespace", "report and gate only `NAMESPACE`; the rest is still context", "n"),
		listFlag(gateHeading, "kind", "report and gate only `KIND`, or Kind.group"),
		textFlag(gateHeading, "selector", "report and gate only objects whose labels match `SELECTOR`", "l"),
		listFlag(gateHeading, "expect", "require the objects in the manifests at `PATH`, with all that those set"),
		textFlag(gateHeading, "default-namespace", "look in `NAMESPACE` for manifests that name none (default: that of -n, else default)"),
		switchFlag(gateHeading, "only-expected", "gate only the expected objects and what they own or depend on"),
		textFlag(gateHeading, "baseline", "gate only what is new or worse since the dump or JSON report at `PATH`"),
		switchFlag(gateHeading, "allow-empty", "pass although there is nothing to judge"),
		switchFlag(gateHeading, "allow-incomplete", "judge input that was cut short or holds kubectl's errors"),

		textFlag(timeHeading, "now", "take `TIME` as the snapshot's time (default: the bundle's record, or the newest observation)"),
		textFlag(timeHeading, "stuck-after", "count a wait longer than `DURATION` as Degraded; 0 also lifts the policies' own bounds"),
		textFlag(timeHeading, "grace", "count a failure younger than `DURATION` as Progressing, unless it is terminal"),
	})
}

// checkFlags add the reports.
func checkFlags() []cli.Flag {
	return append(judgingFlags(),
		textFlag(outputHeading, "format", "write `FORMAT` to standard output: text, json, sarif, junit, markdown, github, github-output or html (default: text)", "o", "output"),
		listFlag(outputHeading, "report", "also write a report, as `FORMAT=FILE`"),
		textFlag(outputHeading, "sarif-category", "give SARIF reports the category `NAME`, whose earlier alerts an upload replaces"))
}
