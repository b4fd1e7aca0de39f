package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/config"
	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/gate"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/report/safetext"
)

// values reads each setting from its flag, else its variable, else the config, and gathers the faults.
type values struct {
	flags  *cli.Context
	config *config.Config
	faults []error
}

func readValues(flags *cli.Context) (*values, error) {
	file, err := config.Load(flags.String("config"))
	return &values{flags: flags, config: file}, err
}

// lookUp returns a setting's values and where they were given. An empty variable counts as not set.
func (v *values) lookUp(name string) (given []string, origin string) {
	i := slices.IndexFunc(v.flags.Command.Flags, func(flag cli.Flag) bool { return flag.Names()[0] == name })
	if i < 0 {
		return nil, ""
	}
	variableName := variable(name)[0]
	inVariable, exported := os.LookupEnv(variableName)
	// urfave/cli reads an empty variable as a switch that is turned off.
	_, isSwitch := v.flags.Command.Flags[i].(*cli.BoolFlag)
	blank := isSwitch && exported && inVariable == "" && v.flags.Count(name) == 0
	if v.flags.IsSet(name) && !blank {
		given = []string{v.flags.String(name)}
		if _, isList := v.flags.Command.Flags[i].(*cli.StringSliceFlag); isList {
			given = slices.Clone(v.flags.StringSlice(name))
		}
		if given = slices.DeleteFunc(given, func(value string) bool { return value == "" }); len(given) > 0 {
			if strings.Join(given, "\n") == strings.TrimSpace(inVariable) {
				return given, variableName
			}
			return given, "--" + name
		}
	}
	// A flag without a variable belongs to this one call, and so has no key in the config either.
	documented, _ := v.flags.Command.Flags[i].(cli.DocGenerationFlag)
	for _, setting := range v.config.Settings {
		if setting.Flag == name && len(documented.GetEnvVars()) > 0 {
			return setting.Values, setting.Source.String()
		}
	}
	return nil, ""
}

func (v *values) each(name string, read func(string) error) {
	given, origin := v.lookUp(name)
	for _, value := range given {
		if err := read(value); err != nil {
			v.faults = append(v.faults, fmt.Errorf("%s: %w", origin, err))
		}
	}
}

// eachWord is each for values that may also be separated by commas.
func (v *values) eachWord(name string, read func(string) error) {
	v.each(name, func(value string) error {
		var faults []error
		for word := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' || r == ' ' }) {
			faults = append(faults, read(word))
		}
		return errors.Join(faults...)
	})
}

func (v *values) list(name string) []string {
	given, _ := v.lookUp(name)
	return given
}

func (v *values) text(name string) string { return strings.Join(v.list(name), "") }

func (v *values) isOn(name string) bool { return v.text(name) == "true" }

// duration is nil if the setting is not given.
func (v *values) duration(name string) *time.Duration {
	var result *time.Duration
	v.each(name, func(text string) error {
		duration, err := config.ParseDuration(text)
		result = &duration
		return err
	})
	return result
}

func (v *values) err() error { return errors.Join(v.faults...) }

func (v *values) checkSettings(s streams) check.Settings {
	settings := check.Settings{
		Version:      toolVersion(),
		Config:       v.config,
		Loader:       loader.Options{Stdin: s.in, Limits: loader.DefaultLimits, Skip: []string{v.config.Path}},
		PolicyPaths:  v.list("policy"),
		FallbackOnly: v.isOn("no-builtin-policies"),
		Print:        func(line string) { fmt.Fprintln(s.err, safetext.Line(line)) },
		NoLogs:       v.isOn("no-logs"),
		ShowsConditions: slices.ContainsFunc(append(v.list("report"), v.text("format")), func(report string) bool {
			return strings.HasPrefix(strings.ToLower(report), "html")
		}),
		Bounds:           diagnose.Bounds{StuckAfter: v.duration("stuck-after"), Grace: v.duration("grace")},
		Strict:           v.isOn("strict"),
		Clusters:         v.clusters(),
		ExpectPaths:      v.list("expect"),
		DefaultNamespace: v.text("default-namespace"),
		BaselinePath:     v.text("baseline"),
		Gate:             v.gate(),
	}
	if timeout := v.duration("policy-timeout"); timeout != nil {
		settings.PolicyTimeout = *timeout
	}
	v.each("now", func(text string) (err error) {
		settings.Now, err = config.ParseTime(text)
		return err
	})
	v.eachWord("limit", settings.Loader.Limits.Set)
	return settings
}

func (v *values) gate() gate.Gate {
	g := gate.Gate{
		OnlyExpected: v.isOn("only-expected"), AllowEmpty: v.isOn("allow-empty"), AllowIncomplete: v.isOn("allow-incomplete"),
	}
	none := false
	v.eachWord("fail-on", func(word string) error {
		status, err := health.ParseStatus(word)
		if strings.EqualFold(word, "none") {
			none, err = true, nil
		} else if err == nil {
			g.FailOn = append(g.FailOn, status)
		}
		if none && len(g.FailOn) > 0 {
			return errors.New("none cannot be combined with a status")
		}
		return err
	})
	if none {
		g.FailOn = []health.Status{}
	}
	v.eachWord("namespace", func(word string) error {
		g.Filter.Namespaces = append(g.Filter.Namespaces, word)
		return nil
	})
	v.eachWord("kind", func(word string) error {
		g.Filter.Kinds = append(g.Filter.Kinds, kindname.Parse(word))
		return nil
	})
	v.each("selector", func(text string) (err error) {
		g.Filter.Selector, err = labels.Parse(text)
		return err
	})
	return g
}
