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

var update = flag.Bool("update", false, "write docs/coverage.md")

const coverageHeader = `# Coverage

<!-- Generated from the policies' METADATA: go test ./policies -run TestCoveragePage -update -->

The built-in policies give a verdict on %d named kinds, and on those that the patterns with ` + "`*`" + ` match.
A kind without health is Unchecked unless it is being deleted. Any other kind is judged by convention.
Each kind links to its policy, which cites the source that it was written from.
` + "`condcheck policies KIND`" + ` prints the rule for one kind.
`

func TestCoveragePage(t *testing.T) {
	const file = "../docs/coverage.md"
	want := coveragePage(must(t, must(t, loadCatalog).Claims))
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got := must(t, func() ([]byte, error) { return os.ReadFile(file) }); string(got) != want {
		t.Errorf("%s is out of date; run: go test ./policies -run TestCoveragePage -update", file)
	}
}

func coveragePage(claims []catalog.Route) string {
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
	for _, project := range slices.SortedFunc(maps.Keys(byProject), alphabetically) {
		fmt.Fprintf(&page, "\n## %s\n\n", project)
		writeGroups(&page, byProject[project])
		writeSourceNotes(&page, byProject[project])
	}
	return page.String()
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
