package main

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// The headings in the help.
const (
	outputHeading = "Output"
	gateHeading   = "What passes or fails"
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
		switchFlag(policyHeading, "no-builtin-policies", "use only your own policies and the rules for unknown kinds"),
	}
}

// policyFlags are those of every command that runs policies.
func policyFlags() []cli.Flag {
	return append(catalogFlags(), textFlag(policyHeading, "policy-timeout", "let a policy run for at most `DURATION` on one object (default: 5s)"))
}

// judgingFlags are those of every command that judges a snapshot.
func judgingFlags() []cli.Flag {
	return slices.Concat(policyFlags(), []cli.Flag{
		listFlag(policyHeading, "limit", "raise a limit on the input, as `NAME=VALUE`: total, objects, object, expanded, members, depth, aliases"),
		switchFlag(outputHeading, "verbose", "show everything that is unhealthy, with whole messages"),
		switchFlag(outputHeading, "no-logs", "leave log excerpts out"),

		listFlag(gateHeading, "fail-on", "fail on these statuses, as `STATUS,...`, or none (default: Missing,Degraded,Unknown,Progressing)"),
		switchFlag(gateHeading, "strict", "treat an object whose status condcheck does not understand as Unknown, not Unchecked"),
		listFlag(gateHeading, "namespace", "check only `NAMESPACE`; other objects are still read to find causes", "n"),
		listFlag(gateHeading, "kind", "check only `KIND`, such as deploy or Cluster.postgresql.cnpg.io"),
		textFlag(gateHeading, "selector", "check only objects whose labels match `SELECTOR`", "l"),
		listFlag(gateHeading, "expect", "require each object in the manifests at `PATH` to exist and match its manifest"),
		textFlag(gateHeading, "default-namespace", "look in `NAMESPACE` for manifests that name none (default: the namespace of -n, or else default)"),
		switchFlag(gateHeading, "only-expected", "fail only for the expected objects and what they own or depend on"),
		textFlag(gateHeading, "baseline", "fail only for what is new or worse since the dump or JSON report at `PATH`"),
		switchFlag(gateHeading, "allow-empty", "pass even if there is nothing to judge"),
		switchFlag(gateHeading, "allow-incomplete", "judge input that was cut short or contains errors from kubectl"),

		textFlag(timeHeading, "now", "the `TIME` at which the snapshot was taken (default: the time that it records, or its newest timestamp)"),
		textFlag(timeHeading, "stuck-after", "treat anything that has been Progressing for `DURATION` as Degraded; 0 switches off the built-in limits"),
		textFlag(timeHeading, "grace", "treat a failure younger than `DURATION` as Progressing, unless the controller has given up"),
	})
}

// checkFlags add the reports.
func checkFlags() []cli.Flag {
	return append(judgingFlags(),
		textFlag(outputHeading, "format", "write `FORMAT` to standard output: text, json, sarif, junit, markdown, github, github-output or html (default: text)", "o", "output"),
		listFlag(outputHeading, "report", "also write a report, as `FORMAT=FILE`"),
		textFlag(outputHeading, "sarif-category", "give SARIF reports the category `NAME`; an upload replaces the alerts of the same category"))
}
