package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/suggest"
	builtin "github.com/condcheck/condcheck/policies"
)

func (p *program) policiesCommand() *cli.Command {
	return &cli.Command{
		Name:      "policies",
		Usage:     "list the kinds that are covered, or print the policy for one",
		ArgsUsage: "[KIND | PACKAGE]",
		Description: `A printed policy is a starting point: edit it, and pass it with --policy. Examples:
   condcheck policies
   condcheck policies Deployment > deployment.rego
   condcheck policies Bucket.s3.services.k8s.aws
   condcheck policies lib.standard
   condcheck policies --export vendor/condcheck`,
		Flags: append(catalogFlags(), &cli.StringFlag{
			Category: outputHeading, Name: "export", Usage: "write lib/ and capabilities.json into `FOLDER`, for opa check, Regal and editors",
		}),
		Action: p.policies,
	}
}

func (p *program) policies(flags *cli.Context) error {
	v, err := readValues(flags)
	if err != nil {
		return err
	}
	settings := v.checkSettings(p.streams)
	if err := v.err(); err != nil {
		return err
	}
	if flags.NArg() > 1 {
		return errors.New("name one kind at most")
	}
	checker, err := check.New(flags.Context, settings)
	if err != nil {
		return err
	}
	if flags.IsSet("export") {
		return exportLibrary(checker.Catalog, flags.String("export"))
	}
	routes, err := checker.Catalog.Claims()
	if err != nil {
		return err
	}
	if flags.NArg() == 0 {
		return errors.Join(listRoutes(p.out, routes), listChecks(p.out, checker.Catalog))
	}
	module, err := p.findPolicy(checker.Catalog, routes, flags.Args().First())
	if err != nil {
		return err
	}
	_, err = io.WriteString(p.out, module.Text)
	return err
}

func listRoutes(out io.Writer, routes []catalog.Route) error {
	replayed, err := builtin.Replayed()
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "KIND\tGROUP\tPOLICY\tPROJECT")
	judged, withoutHealth, patterns := 0, 0, 0
	for _, route := range routes {
		policy, project := route.Module.Package, route.Metadata.Project
		switch {
		case route.IsPattern():
			patterns++
		case route.NoHealth:
			withoutHealth++
		default:
			judged++
		}
		if route.NoHealth {
			policy = "(no health)"
		}
		switch controllers := replayed[route.Module.Package]; {
		case !route.Module.Builtin:
			project = route.Module.File
		case route.NoHealth:
		case len(controllers) > 0:
			project += " (policy replayed against " + strings.Join(controllers, ", ") + ")"
		default:
			project += " (not replayed)"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", route.Pattern.Kind, catalog.GroupName(route.Pattern.Group), policy, project)
	}
	fmt.Fprintf(table, "\n%d kinds with a verdict, %d without health, %d patterns\n", judged, withoutHealth, patterns)
	return table.Flush()
}

func listChecks(out io.Writer, policies *catalog.Catalog) error {
	checks, err := policies.Checks()
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nCHECK\tRUNS ON")
	for _, check := range checks {
		var kinds []string
		for _, kind := range check.Metadata.Checks {
			kinds = append(kinds, strings.Replace(kind.String(), "*.*", "every kind", 1))
		}
		if check.Metadata.OnlyExpected {
			kinds = append(kinds, "where there is a manifest")
		}
		fmt.Fprintf(table, "%s\t%s\n", check.Module.Package, strings.Join(kinds, ", "))
	}
	return errors.Join(err, table.Flush())
}

func (p *program) findPolicy(policies *catalog.Catalog, routes []catalog.Route, text string) (*catalog.Module, error) {
	if modules := policies.Package(text, true); modules != nil {
		return modules[0], nil
	}
	name := kindname.Parse(text)
	var kinds []health.GroupKind
	var candidates, known []string
	for _, route := range routes {
		if known = append(known, route.Pattern.Kind); !route.IsPattern() && name.Matches(route.Pattern) {
			kinds, candidates = append(kinds, route.Pattern), append(candidates, route.Pattern.Kind+"."+catalog.GroupName(route.Pattern.Group))
		}
	}
	// As in kubectl, a bare name means Kubernetes' own kind if there is one.
	own := slices.IndexFunc(kinds, func(kind health.GroupKind) bool { return !strings.Contains(kind.Group, ".") })
	switch {
	case own >= 0:
		kinds = kinds[own : own+1]
	case len(kinds) > 1:
		return nil, fmt.Errorf("%s is ambiguous; %s", text, suggest.OneOf(candidates))
	case len(kinds) == 0 && !name.HasGroup:
		return nil, fmt.Errorf("no policy names %s; give it as Kind.group to see what would judge it, or %s", text, suggest.Nearest(name.Kind, known))
	case len(kinds) == 0:
		kinds = append(kinds, health.GroupKind{Group: name.Group, Kind: name.Kind})
	}
	route, err := policies.Route(kinds[0])
	switch {
	case err != nil:
		return nil, err
	case route.NoHealth:
		p.warn(fmt.Sprintf("%s has no health; this is the file that says so", kinds[0]))
	case route.Metadata.Policy.ByConvention:
		p.warn(fmt.Sprintf("no policy claims %s, so the fallback judges it by conventions", kinds[0]))
	}
	var checks []string
	for _, check := range route.Checks {
		if !slices.Contains(check.Metadata.Checks, health.GroupKind{Group: "*", Kind: "*"}) || !check.Module.Builtin {
			checks = append(checks, check.Module.Package)
		}
	}
	if len(checks) > 0 {
		p.warn("these checks run beside it: " + strings.Join(checks, ", "))
	}
	return route.Module, nil
}
