package check_test

import (
	"flag"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report"
)

var update = flag.Bool("update", false, "rewrite the golden reports")

func TestShopHasItsLabelledVerdicts(t *testing.T) {
	r := judge(t, newChecker(t, check.Settings{}), shop+"after.yaml")
	rows := slices.Collect(strings.Lines(string(must(os.ReadFile(shop + "labels.tsv")))))[1:]
	if len(rows) == 0 || r.ExitCode != health.ExitFailed {
		t.Fatalf("%d labels, exit code %d", len(rows), r.ExitCode)
	}
	for _, row := range rows {
		fields := strings.Split(row, "\t")
		kind, namespace, name, statuses, gates, roots := fields[0], strings.TrimPrefix(fields[1], "-"), fields[2], fields[3], fields[4], fields[5]
		i := slices.IndexFunc(r.Results, func(r *health.Result) bool { return r.Kind == kind && r.Namespace == namespace && r.Name == name })
		if i < 0 {
			t.Errorf("%s %s is not in the report", kind, name)
			continue
		}
		got := r.Results[i]
		if !slices.Contains(strings.Split(statuses, "|"), string(got.Status)) || gates != "-" && gates != strconv.FormatBool(got.Gates) {
			t.Errorf("%s is %s and gates is %t, want %s and %s", got.ID, got.Status, got.Gates, statuses, gates)
		}
		labelled := func(root *health.Result) bool {
			return slices.Contains(strings.Split(roots, "|"), root.Kind+"/"+root.Name)
		}
		if roots != "-" && !slices.ContainsFunc(got.RootCauses, labelled) {
			t.Errorf("%s lacks the root cause %s", got.ID, roots)
		}
	}
}

func TestShopExitCodes(t *testing.T) {
	expect := check.Settings{ExpectPaths: []string{shop + "manifests"}, DefaultNamespace: "shop"}
	for _, test := range []struct {
		name, dump string
		settings   check.Settings
		want       int
	}{
		{"a working cluster", "before.yaml", check.Settings{}, health.ExitPass},
		{"against itself", "after.yaml", check.Settings{BaselinePath: shop + "after.yaml"}, health.ExitPass},
		{"against the time before", "after.yaml", check.Settings{BaselinePath: shop + "before.yaml"}, health.ExitFailed},
		{"after a rollback", "before.yaml", check.Settings{BaselinePath: shop + "after.yaml"}, health.ExitPass},
		{"a deploy that never landed", "before.yaml", expect, health.ExitFailed},
	} {
		if got := judge(t, newChecker(t, test.settings), shop+test.dump).ExitCode; got != test.want {
			t.Errorf("%s: exit code %d, want %d", test.name, got, test.want)
		}
	}
}

func TestShopAgainstItsManifests(t *testing.T) {
	checker := newChecker(t, check.Settings{ExpectPaths: []string{shop + "manifests"}, DefaultNamespace: "shop"})
	var missing []string
	for _, result := range judge(t, checker, shop+"after.yaml").Results {
		if result.Status == health.Missing {
			missing = append(missing, result.Kind+"/"+result.Name)
		}
		if result.ID == "Deployment.apps/shop/payments" &&
			(result.Manifest == nil || !strings.HasSuffix(strings.ReplaceAll(result.Manifest.File, `\`, "/"), "manifests/shop/payments.yaml")) {
			t.Errorf("the manifest of payments is %v", result.Manifest)
		}
	}
	if want := []string{"Deployment/wishlist", "StorageClass/fast-ssd"}; !slices.Equal(missing, want) {
		t.Errorf("missing are %v, want %v", missing, want)
	}
	got := verdicts(judge(t, checker, shop+"before.yaml"))["Deployment.apps/shop/payments"]
	if got.Status != health.Progressing || got.Reason != health.ReasonNotApplied {
		t.Errorf("before the deploy, payments is %+v", got)
	}
}

func TestDeploymentsAloneInventNothing(t *testing.T) {
	items := slices.DeleteFunc(shopItems(t), func(o object) bool { return o["kind"] != "Deployment" })
	r := judge(t, newChecker(t, check.Settings{}), write(t, "deployments.json", asJSON(items)))
	if len(r.Results) != len(items) || r.ExitCode != health.ExitFailed {
		t.Errorf("%d results for %d Deployments, exit code %d", len(r.Results), len(items), r.ExitCode)
	}
	for _, result := range r.Results {
		if len(result.RootCauses) > 0 {
			t.Errorf("%s has the root cause %s", result.ID, result.RootCauses[0].ID)
		}
	}
}

func TestGoldenTextReports(t *testing.T) {
	for folder, name := range map[string]string{snapshots: "example", shop: "after"} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(folder)
			got := render(t, report.Text, judge(t, newChecker(t, check.Settings{}), name+".yaml"), report.Options{})
			if *update {
				if err := os.WriteFile(name+".txt", []byte(got), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			if want := string(must(os.ReadFile(name + ".txt"))); got != want {
				t.Errorf("the report differs from %s.txt; if it should, run with -update:\n%s", name, got)
			}
			if lines := strings.Count(got, "\n"); lines > 80 {
				t.Errorf("the report has %d lines", lines)
			}
		})
	}
}
