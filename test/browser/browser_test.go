// Package browser drives the HTML report in headless Chromium.
// Run it with CONDCHECK_BIN=/path/to/condcheck go test ./...
package browser

import (
	"context"
	"errors"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// writeReport runs condcheck and returns the path of its HTML report.
func writeReport(t *testing.T, wantExit int, args ...string) string {
	t.Helper()
	binary := os.Getenv("CONDCHECK_BIN")
	if binary == "" {
		t.Fatal("set CONDCHECK_BIN to the condcheck binary to test")
	}
	path := filepath.Join(t.TempDir(), "report.html")
	command := exec.CommandContext(t.Context(), binary, append(args, "--report", "html="+path)...)
	output, err := command.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	if got := command.ProcessState.ExitCode(); got != wantExit {
		t.Fatalf("exit %d, want %d:\n%s", got, wantExit, output)
	}
	return path
}

// tab is a browser of its own. When the test ends, it fails on any request and on anything in the console.
type tab struct {
	t   *testing.T
	ctx context.Context
	// file is the one address that may be loaded.
	file string

	// mayComplain allows messages in the console.
	mayComplain bool

	requests []string
	console  []string
}

func findChromium(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatal("chromium is not on PATH")
	return ""
}

func newTab(t *testing.T, path string) *tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.WindowSize(1280, 900))
	ctx, stopClock := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	b := &tab{t: t, ctx: ctx, file: (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()}
	requests, messages := chromedp.Events(ctx, network.RequestWillBeSent), chromedp.Console(ctx)
	var listeners sync.WaitGroup
	listeners.Go(func() {
		for request, err := range requests {
			if err != nil {
				return
			}
			b.requests = append(b.requests, request.Request.URL)
		}
	})
	listeners.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			b.console = append(b.console, message.Text)
		}
	})
	t.Cleanup(func() {
		closeTab()
		stopBrowser()
		stopClock()
		listeners.Wait()
		b.checkQuiet()
	})
	return b
}

func (b *tab) checkQuiet() {
	if len(b.requests) == 0 {
		b.t.Error("the page's own request was not seen, so others would not be either")
	}
	for _, request := range b.requests {
		if request != b.file {
			b.t.Errorf("the page requested %s", request)
		}
	}
	if len(b.console) > 0 && !b.mayComplain {
		b.t.Errorf("in the console: %q", b.console)
	}
}

func open(t *testing.T, path, fragment string) *tab {
	t.Helper()
	b := newTab(t, path)
	b.do(chromedp.Navigate(b.file + fragment))
	b.await(`document.querySelector("#objects") && !document.querySelector("#plain")`)
	return b
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

func evaluate[T any](b *tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (b *tab) await(condition string) {
	b.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !evaluate[bool](b, "Boolean("+condition+")"); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("never true: %s", condition)
		}
	}
}

// click uses the mouse, on the middle of the first match, after bringing that out from under the filter bar.
func (b *tab) click(selector string) {
	b.t.Helper()
	b.await("document.querySelector(" + strconv.Quote(selector) + ")")
	at := evaluate[[2]float64](b, `(() => {
		const element = document.querySelector(`+strconv.Quote(selector)+`);
		element.scrollIntoView({block: "center", inline: "center"});
		const box = element.getClientRects()[0];
		return [box.x + box.width / 2, box.y + box.height / 2];
	})()`)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (b *tab) search(text string) {
	b.t.Helper()
	b.click("#search")
	b.do(chromedp.KeyEvent(text))
	b.await(`new URLSearchParams(location.hash.slice(1)).get("q") === ` + strconv.Quote(text))
}

func (b *tab) texts(selector string) []string {
	b.t.Helper()
	return evaluate[[]string](b, "[...document.querySelectorAll("+strconv.Quote(selector)+")].map((e) => e.textContent)")
}

// wantAll checks the text of every match, in order.
func (b *tab) wantAll(selector string, want ...string) {
	b.t.Helper()
	if got := b.texts(selector); strings.Join(got, "\n") != strings.Join(want, "\n") {
		b.t.Errorf("%s is %q, want %q", selector, got, want)
	}
}

// wantText checks that the matches hold each of the parts.
func (b *tab) wantText(selector string, parts ...string) {
	b.t.Helper()
	got := strings.Join(b.texts(selector), "\n")
	for _, part := range parts {
		if !strings.Contains(got, part) {
			b.t.Errorf("%s lacks %q:\n%s", selector, part, got)
		}
	}
}
