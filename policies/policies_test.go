package policies_test

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/health"
)

func TestPathDeterminesPackage(t *testing.T) {
	for _, module := range must(t, loadCatalog).Builtin {
		name := strings.TrimSuffix(strings.TrimPrefix(module.File, "policies/"), ".rego")
		if want := strings.ReplaceAll(name, "/", "."); module.Package != want {
			t.Errorf("%s has package %q, want %q", module.File, module.Package, want)
		}
	}
}

func TestEveryModuleIsEmbedded(t *testing.T) {
	onDisk := must(t, func() ([]string, error) { return catalog.FindFiles(".", ".rego") })
	if embedded := len(must(t, loadCatalog).Builtin); embedded != len(onDisk) {
		t.Errorf("%d of %d modules are embedded; each must lie at <project>/<name>.rego", embedded, len(onDisk))
	}
}

func TestMetadataIsComplete(t *testing.T) {
	for _, module := range must(t, loadCatalog).Builtin {
		metadata := must(t, module.Metadata)
		has := map[string]bool{"description": metadata.Policy.Description != ""}
		if len(metadata.Kinds)+len(metadata.NoHealth) > 0 {
			has["title"] = metadata.Policy.Title != ""
			has["custom.project"] = metadata.Project != ""
			has["related_resources or custom.source_note"] = len(metadata.Policy.References) > 0 || metadata.SourceNote != ""
		}
		for key, present := range has {
			if !present {
				t.Errorf("%s: METADATA lacks %s", module.File, key)
			}
		}
		for reason, advice := range metadata.Policy.Advice {
			if advice.Meaning == "" || advice.Next == "" {
				t.Errorf("%s: reason %s needs both meaning and next", module.File, reason)
			}
		}
	}
}

// Building the whole object is slow, and reading it passes over a field of the wrong type in silence.
// The engine also builds it for a policy that hands input to a function of its own.
func TestNoPolicyReadsTheWholeObject(t *testing.T) {
	handsOver := regexp.MustCompile(`([\w.]+)\((?:[^()\n]*, )?input[,)]`)
	for _, module := range must(t, loadCatalog).Builtin {
		if strings.Contains(module.Text, "input.object") {
			t.Errorf("%s mentions input.object; use the field functions", module.File)
		}
		for _, call := range handsOver.FindAllStringSubmatch(module.Text, -1) {
			if !strings.HasPrefix(call[1], "snapshot.") && !strings.HasPrefix(call[1], "other.") {
				t.Errorf("%s hands input to %s; pass snapshot.get(input)", module.File, call[1])
			}
		}
	}
}

func TestPoliciesCompileStrictly(t *testing.T) {
	t.Parallel()
	if err := engine.CheckStrictly(must(t, loadCatalog)); err != nil {
		t.Error(err)
	}
}

func TestNoPatternIsClaimedTwice(t *testing.T) {
	claimedBy := map[health.GroupKind]string{}
	for _, module := range must(t, loadCatalog).Builtin {
		metadata := must(t, module.Metadata)
		for _, pattern := range slices.Concat(metadata.Kinds, metadata.NoHealth) {
			if first, taken := claimedBy[pattern]; taken {
				t.Errorf("%s is claimed by %s and by %s", pattern, first, module.File)
			}
			claimedBy[pattern] = module.File
		}
	}
}

// Route rules out most modules by their text. That must never change which one it chooses.
func TestRouteAgreesWithASearchOfAllClaims(t *testing.T) {
	t.Parallel()
	claims := must(t, must(t, loadCatalog).Claims)
	kinds := map[health.GroupKind]bool{}
	for _, claim := range claims {
		for _, filler := range []string{"x", "Some", "a.b"} {
			group := strings.ReplaceAll(claim.Pattern.Group, "*", strings.ToLower(filler))
			kinds[health.GroupKind{Group: group, Kind: strings.ReplaceAll(claim.Pattern.Kind, "*", filler)}] = true
			kinds[health.GroupKind{Group: group, Kind: "Unclaimed"}] = true
		}
	}
	for kind := range kinds {
		got := route(t, kind)
		if !claimMatches(got.Pattern, kind) {
			t.Errorf("%s is routed by %s, which does not match it", kind, got.Pattern)
		}
		for _, claim := range claims {
			same := claim.Module == got.Module && claim.NoHealth == got.NoHealth
			if !same && claimMatches(claim.Pattern, kind) && catalog.CompareSpecificity(claim.Pattern, got.Pattern) >= 0 {
				t.Errorf("%s is routed to %s by %s, but the claim of %s to %s is at least as specific",
					kind, got.Module.File, got.Pattern, claim.Module.File, claim.Pattern)
			}
		}
	}
}

func claimMatches(pattern, kind health.GroupKind) bool {
	if group, _ := path.Match(pattern.Group, kind.Group); !group {
		return false
	}
	name, _ := path.Match(pattern.Kind, kind.Kind)
	return name
}

func TestEnoughKindsHaveAVerdict(t *testing.T) {
	const promised = 250
	if named := namedKinds(must(t, must(t, loadCatalog).Claims)); named < promised {
		t.Errorf("%d named kinds have a verdict, want at least %d", named, promised)
	}
}

func namedKinds(claims []catalog.Route) int {
	named := 0
	for _, claim := range claims {
		if !claim.NoHealth && !claim.IsPattern() {
			named++
		}
	}
	return named
}
