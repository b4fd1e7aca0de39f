package report

import (
	"strconv"
	"testing"

	"github.com/condcheck/condcheck/internal/health"
)

func TestEveryFormatShowsNotesOnAPass(t *testing.T) {
	c := newCluster(health.ExitPass)
	for i := range 30 {
		pod := c.add("Pod", "shop", "web-"+strconv.Itoa(i), finding(health.Healthy, "Ready", "ready"))
		pod.Notes = []health.Note{{Reason: "Restarted", Message: "restarts: " + strconv.Itoa(i)}}
	}
	hook := c.add("ValidatingWebhookConfiguration", "", "guard", finding(health.Unchecked, health.ReasonNoHealth, ""))
	hook.Notes = []health.Note{{Reason: "Rare", Message: "the one lead among many"}}
	for _, format := range []Format{Text, JSON, SARIF, JUnit, Markdown, GitHub, HTML} {
		t.Run(string(format), func(t *testing.T) {
			wantParts(t, render(t, format, c.Report, Options{}), "restarts: 0", "the one lead among many")
		})
	}
	wantParts(t, render(t, GitHub, c.Report, Options{}), "23 more notes not shown")
}
