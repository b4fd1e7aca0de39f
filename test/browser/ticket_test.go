package browser

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestALinkHoldsTheFiltersAndTheIncidentAndBackUndoesEach(t *testing.T) {
	path := writeReport(t, 1, cluster)
	b := open(t, path, "")
	b.search("widget")
	b.click(".incident > summary")
	b.click(".incident .actions a")
	link := evaluate[string](b, "location.hash")
	if !strings.HasPrefix(link, "#q=widget&incident=") {
		t.Errorf("the link is %s", link)
	}
	again := open(t, path, link)
	again.wantAll(incidentNames, markup)
	again.wantAll(".incident[open] > summary .object", markup)

	b.click("nav button:nth-child(2)")
	evaluate[bool](b, "(history.back(), true)")
	b.await(`!location.hash.includes("section=")`)
	b.wantAll(incidentNames, markup)
	evaluate[bool](b, "(history.back(), true)")
	b.await(`document.querySelector("#search").value === ""`)
	b.wantAll(incidentNames, api, markup)
}

// withLog adds a crashing pod and its log, as kubectl cluster-info dump writes them.
func withLog(t *testing.T) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "dump.txt")
	const dump = `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "worker", "namespace": "jobs", "uid": "w"}, "status": {"phase": "Running",
  "conditions": [{"type": "Ready", "status": "False", "lastTransitionTime": "2026-03-01T10:00:00Z"}],
  "containerStatuses": [{"name": "main", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}},
    "lastState": {"terminated": {"exitCode": 137, "reason": "OOMKilled"}}}]}}
==== START logs for container main of pod jobs/worker ====
warming the cache of shard 7
==== END logs for container main of pod jobs/worker ====
{"apiVersion": "example.com/v1", "kind": "Gadget", "metadata": {"name": "timeless", "namespace": "jobs"}, "status": {"phase": "Failed"}}
`
	if err := os.WriteFile(file, []byte(dump), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

const worker = "Pod jobs/worker"

func TestSearchFindsAllThatIsShown(t *testing.T) {
	b := open(t, writeReport(t, 1, cluster, withLog(t)), "")
	b.wantAll(".unplaced .object", "Gadget jobs/timeless")
	for text, want := range map[string]string{
		"CrashLoopBackOff": worker, "cache of shard 7": worker, "deploy/api": api, "deploy/api Failed to pull image": api,
	} {
		b.search(text)
		b.wantAll(incidentNames, want)
		b.click(".matched button")
	}
}

func TestCopyAsText(t *testing.T) {
	dump := withLog(t)
	b := open(t, writeReport(t, 1, "--cluster", "paris="+dump, "--now", "2026-03-01T11:00:00Z"), "#q=worker")
	evaluate[bool](b, `Boolean(navigator.clipboard.writeText = async (text) => { window.copied = text; })`)
	b.click(".copy")
	b.await("window.copied")
	text := evaluate[string](b, "window.copied")
	for _, want := range []string{
		worker + " is Degraded", "Cluster: paris", "Captured: 2026-03-01 11:00:00 UTC", "Since: 2026-03-01", "OOMKilled", "warming the cache", "Seen at: dump.txt:",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the text lacks %q:\n%s", want, text)
		}
	}
	if strings.Contains(text, filepath.Dir(dump)) {
		t.Errorf("the text holds a local path:\n%s", text)
	}

	evaluate[bool](b, `Boolean(navigator.clipboard.writeText = () => Promise.reject(new Error("refused")))`)
	b.click(".copy")
	b.await(`document.querySelector("textarea")?.value === window.copied`)
}

func TestAFleet(t *testing.T) {
	b := open(t, writeReport(t, 1, "--cluster", "paris="+cluster, "--cluster", "ohio="+cluster, "--cluster", "tokyo="+withLog(t)), "")
	b.wantAll(".clusters button", "paris", "ohio", "tokyo")
	b.wantText(".incident > summary .headline", api+" in parisand ohio", worker+" in tokyo")
	b.wantText("h1", "4 incidents")
	b.click(".clusters tr:nth-child(2) button")
	b.await(`location.hash === "#cluster=ohio"`)
	b.wantAll(incidentNames, api+" in paris", markup+" in paris")
}

func TestTheFirstIncidentIsOnAPhonesFirstScreen(t *testing.T) {
	b := open(t, writeReport(t, 1, "../../testdata/snapshots/shop/after.yaml", "--baseline", "../../testdata/snapshots/shop/before.yaml"), "")
	const height = 600
	b.do(chromedp.EmulateViewport(375, height))
	if bottom := evaluate[float64](b, `document.querySelector(".incident > summary").getBoundingClientRect().bottom + scrollY`); bottom > height {
		t.Errorf("the first incident's title ends at %v pixels", bottom)
	}
	b.click("#unfold")
	b.await(`document.querySelector("#filter-namespace").checkVisibility()`)
}
