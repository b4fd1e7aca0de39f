package policies_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/catalog"
)

var update = flag.Bool("update", false, "write docs/coverage.md and replayed.json")

const coverageHeader = `# Coverage

<!-- Generated from the policies' METADATA and the recordings: go test ./policies -run TestCoveragePage -update -->

The built-in policies give a verdict on %d named kinds, and on those that the patterns with ` + "`*`" + ` match.
A kind without health is Unchecked unless it is being deleted. Any other kind is judged by convention.
Each kind links to its policy, which cites the source that it was written from.
` + "`condcheck policies KIND`" + ` prints the rule for one kind.

These projects have [recordings](recordings.md) of their real controllers, which the tests replay. Each project's section
names the policies that took part. Every other policy was only written from source.

| Project | Replayed against |
|---|---|
`

func TestCoveragePage(t *testing.T) {
	checkGenerated(t, "../docs/coverage.md", coveragePage(must(t, must(t, loadCatalog).Claims), replayed(t)))
}

func checkGenerated(t *testing.T, file, want string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got := must(t, func() ([]byte, error) { return os.ReadFile(file) }); string(got) != want {
		t.Errorf("%s is out of date; run: go test ./policies -run %s -update", file, t.Name())
	}
}

func coveragePage(claims []catalog.Route, replayed map[string][]string) string {
	byProject := map[string][]catalog.Route{}
	for _, claim := range claims {
		if claim.Pattern.Group != "*" {
			byProject[claim.Metadata.Project] = append(byProject[claim.Metadata.Project], claim)
		}
	}
	var page strings.Builder
	fmt.Fprintf(&page, coverageHeader, namedKinds(claims))
	alphabetically := func(a, b string) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a), strings.ToLower(b)), cmp.Compare(a, b))
	}
	projects := slices.SortedFunc(maps.Keys(byProject), alphabetically)
	for _, project := range projects {
		if policies := replayedPolicies(byProject[project], replayed); len(policies) > 0 {
			fmt.Fprintf(&page, "| %s | %s |\n", project, strings.Join(slices.Sorted(maps.Keys(policies)), ", "))
		}
	}
	for _, project := range projects {
		fmt.Fprintf(&page, "\n## %s\n\n", project)
		writeProof(&page, replayedPolicies(byProject[project], replayed))
		writeGroups(&page, byProject[project])
		writeSourceNotes(&page, byProject[project])
	}
	return page.String()
}

// replayedPolicies lists, for each controller, the policies that were replayed against it.
func replayedPolicies(claims []catalog.Route, replayed map[string][]string) map[string][]string {
	links := map[string][]string{}
	for _, claim := range claims {
		for _, controller := range replayed[claim.Module.Package] {
			link := fmt.Sprintf("[%s](../%s)", claim.Metadata.Policy.Title, claim.Module.File)
			if !slices.Contains(links[controller], link) {
				links[controller] = append(links[controller], link)
			}
		}
	}
	return links
}

func writeProof(page *strings.Builder, policies map[string][]string) {
	if len(policies) == 0 {
		page.WriteString("Not replayed against a real controller.\n\n")
	}
	for _, controller := range slices.Sorted(maps.Keys(policies)) {
		fmt.Fprintf(page, "Replayed against %s: %s.\n\n", controller, strings.Join(policies[controller], "; "))
	}
}

// writeGroups takes claims that are ordered by group.
func writeGroups(page *strings.Builder, claims []catalog.Route) {
	page.WriteString("| API group | With a verdict | Without health |\n|---|---|---|\n")
	var judged, without []string
	for i, claim := range claims {
		if kind := strings.ReplaceAll(claim.Pattern.Kind, "*", `\*`); claim.NoHealth {
			without = append(without, kind)
		} else {
			judged = append(judged, fmt.Sprintf("[%s](../%s)", kind, claim.Module.File))
		}
		if i+1 == len(claims) || claims[i+1].Pattern.Group != claim.Pattern.Group {
			fmt.Fprintf(page, "| `%s` | %s | %s |\n",
				catalog.GroupName(claim.Pattern.Group), strings.Join(judged, ", "), strings.Join(without, ", "))
			judged, without = nil, nil
		}
	}
}

func writeSourceNotes(page *strings.Builder, claims []catalog.Route) {
	titles := map[string][]string{}
	for _, claim := range claims {
		note, title := strings.Join(strings.Fields(claim.Metadata.SourceNote), " "), claim.Metadata.Policy.Title
		if note != "" && !slices.Contains(titles[note], title) {
			titles[note] = append(titles[note], title)
		}
	}
	for _, note := range slices.Sorted(maps.Keys(titles)) {
		fmt.Fprintf(page, "\nOn the source of %s: %s\n", strings.Join(titles[note], "; "), note)
	}
}
