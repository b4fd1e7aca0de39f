package browser

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	cluster       = "testdata/cluster.yaml"
	api           = "Deployment web/api"
	markup        = "Widget lab/<img src=x onerror=window.hacked=1>"
	markupMessage = `</script></pre><script>window.hacked=2</script><a href="other.html">click</a><!--<script>`

	incidentNames = ".incident > summary .object"
	objectNames   = ".row > summary .object"
)

func TestOpenAnIncident(t *testing.T) {
	b := open(t, writeReport(t, 1, cluster), "")
	b.wantText("header", "FAILED", "2 incidents", "2026-03-01 10:35:00 UTC")
	b.wantAll(incidentNames, api, markup)
	b.wantAll(".incident[open] > summary .object", api)
	b.wantText(".order", "The worst come first")
	b.wantText(".incident:not([open]) .lasted", "affects 1 object")
	b.wantAll(".no-log", "No log: no container of the pod has started.")
	b.wantText(".tree > li > .node", "ProgressDeadlineExceeded")
	b.wantAll(".branches .root .object", "Pod api-6d5f-x2k4p")
	b.wantText(".node.root", "root cause", "ImagePullBackOff", "api:1.2-typo")
	b.wantText(".advice", "What it means", "Try next")
	b.wantText(".evidence[open]", "Ready=False", "Failed to pull image", "×7", "cluster.yaml:")
	b.wantText(".evidence[open] .code", "ImagePullBackOff")
	b.wantAll(".lane .who .object", markup, api)
}

func TestSearchAndFilters(t *testing.T) {
	b := open(t, writeReport(t, 1, cluster), "")
	b.search("imagepullbackoff pod/api")
	b.wantAll(incidentNames, api)
	b.wantAll(objectNames, "Pod web/api-6d5f-x2k4p")

	b.click(".matched button")
	b.wantAll(incidentNames, api, markup)
	b.click(`.chip[data-status="Healthy"]`)
	b.wantAll(incidentNames)
	b.wantAll(objectNames, "Widget lab/sound")
	b.click(`.chip[data-status="Healthy"]`)

	b.click(`[id="map:lab:Widget"].Degraded`)
	b.wantAll(incidentNames, markup)
	b.wantAll(objectNames, markup, "Widget lab/sound")
	b.click(`[id="map:lab:Widget"]`)

	b.do(chromedp.Focus(chromedp.CSS("#filter-namespace")), chromedp.KeyEvent("w"))
	b.await(`location.hash === "#namespace=web"`)
	b.wantAll(incidentNames, api)
}

func TestMarkupStaysText(t *testing.T) {
	path := writeReport(t, 1, cluster)
	b := open(t, path, "")
	for range 2 {
		evaluate[int](b, `[...document.querySelectorAll("details")].map((d) => d.expand()).length`)
	}
	for _, section := range []string{"#incidents", "#timeline", "#objects"} {
		b.wantText(section, markup, markupMessage)
	}
	b.wantAll(`img, a:not([href^="#"]), main script`)
	if evaluate[bool](b, `"hacked" in window`) {
		t.Error("markup from the dump ran")
	}
	if page, err := os.ReadFile(path); err != nil || bytes.Contains(page, []byte("CANARY")) {
		t.Errorf("the page holds a Secret or environment value, or cannot be read: %v", err)
	}
}

func TestPolicyBlocksOtherScriptsAndRequests(t *testing.T) {
	b := open(t, writeReport(t, 1, cluster), "")
	evaluate[bool](b, `(() => {
		window.blocked = [];
		addEventListener("securitypolicyviolation", (event) => blocked.push(event.effectiveDirective));
		fetch("data:,x").catch(() => {});
		try { document.body.innerHTML += "<b>x</b>"; } catch {}
		return true;
	})()`)
	b.await(`blocked.includes("connect-src") && blocked.includes("require-trusted-types-for")`)
	b.mayComplain = true
}

func TestLinkToAnIncident(t *testing.T) {
	path := writeReport(t, 1, cluster)
	b := open(t, path, "")
	b.click(".lane .who a")
	b.await(`location.hash.includes("incident=")`)
	link := evaluate[string](b, "location.hash")

	again := open(t, path, link)
	again.wantAll(".incident[open] > summary .object", markup)
}

func TestKeyboard(t *testing.T) {
	b := open(t, writeReport(t, 1, cluster), "")
	b.do(chromedp.KeyEvent("jjkj"), chromedp.KeyEvent(kb.Enter))
	b.await(`document.querySelectorAll(".tree").length === 2`)
	b.wantAll(".incident[open] > summary .object", api, markup)
	b.do(chromedp.KeyEvent("/"))
	b.await(`document.activeElement.id === "search"`)
}

func TestBaseline(t *testing.T) {
	b := open(t, writeReport(t, 1, cluster, "--baseline", "testdata/earlier.yaml"), "")
	b.wantAll("#baseline .chip", "1 new incident", "0 worse incidents", "1 unchanged incident")
	b.wantText("#baseline", ", as of 2026-03-01", "Fixed: 1 object")
	b.wantText(".order", "replaced does not fail the run")
	b.wantAll(".formers b", "Widget lab/sound", "Widget lab/gone")
	b.wantText(".incident.excused", markup, "already in the baseline")
	b.click("#baseline .chip")
	b.wantAll(incidentNames, api)
}

func TestUnreadableInput(t *testing.T) {
	dump := filepath.Join(t.TempDir(), "broken.yaml")
	if err := os.WriteFile(dump, []byte("apiVersion: v1\nkind: [Pod\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	b := open(t, writeReport(t, 2, dump), "")
	b.wantText("h1", "ERROR")
	b.wantText("#problems", "broken.yaml")
}

func TestThemesNarrowScreenAndPrint(t *testing.T) {
	b := open(t, writeReport(t, 1, cluster), "")
	const background = "getComputedStyle(document.body).backgroundColor"
	before := evaluate[string](b, background)
	b.click("#theme")
	if after := evaluate[string](b, background); after == before {
		t.Errorf("the background stayed %s", after)
	}

	evaluate[bool](b, `dispatchEvent(new Event("beforeprint"))`)
	b.wantAll(".incident[open] > summary .object", api, markup)
	b.do(chromedp.EmulateViewport(360, 700))
	if width := evaluate[int](b, "document.documentElement.scrollWidth"); width > 360 {
		t.Errorf("the page is %d pixels wide on a screen of 360", width)
	}
	evaluate[bool](b, `dispatchEvent(new Event("afterprint"))`)
	b.wantAll(".incident[open] > summary .object", api)
}

func TestWithoutScript(t *testing.T) {
	b := newTab(t, writeReport(t, 1, cluster))
	if _, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}); err != nil {
		t.Fatal(err)
	}
	b.do(chromedp.Navigate(b.file))
	b.wantText("#plain pre", "FAILED", api, markup, markupMessage)
}

func TestHundredThousandBrokenObjects(t *testing.T) {
	var dump bytes.Buffer
	for i := range 100_000 {
		fmt.Fprintf(&dump, `{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"name":"widget-%06d","namespace":"team-%d"},`+
			`"status":{"error":"request %.8x failed"}}`+"\n",
			i, i%500, sha256.Sum256(fmt.Append(nil, i)))
	}
	input := filepath.Join(t.TempDir(), "large.json")
	if err := os.WriteFile(input, dump.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	path := writeReport(t, 1, input, "--policy", "testdata/widget.rego")
	if info, err := os.Stat(path); err != nil || info.Size() >= 10_000_000 {
		t.Fatalf("the page is missing or too large: %v, %v", info, err)
	}
	b := open(t, path, "")
	b.wantText("#incidents .more", "Showing 50 of 100,000")
	if elements := evaluate[int](b, `document.querySelectorAll("*").length`); elements > 10_000 {
		t.Errorf("the page draws %d elements at once", elements)
	}
	b.click(".causes button")
	b.wantText("#matched", "Widget Failed: 100,000 incidents")
	b.search("widget-099999")
	b.wantAll(incidentNames, "Widget team-499/widget-099999")
	b.wantText(".incident .gist", fmt.Sprintf("request %.8x failed", sha256.Sum256([]byte("99999"))))

	link := "#incident=" + evaluate[string](b, `document.querySelector(".incident").dataset.anchor`)
	evaluate[string](b, fmt.Sprintf("location.hash = %q", link))
	b.await(`document.querySelector(".incident[open]") && document.querySelector("#search").value === ""`)
	b.wantAll(".incident[open]:first-child > summary .object", "Widget team-499/widget-099999")
}
