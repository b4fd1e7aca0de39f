// Package page writes the HTML report: one file whose script draws it from data blocks.
// Text from a dump reaches the page only as JSON, and the document only as text nodes.
package page

import (
	"bufio"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html"
	"io/fs"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/terminal"
	"github.com/condcheck/condcheck/internal/report/wording"
)

//go:embed assets
var assets embed.FS

// The shares of the page's 10 MB.
const (
	tableBytes    = 5_800_000
	detailBytes   = 2_000_000
	timelineBytes = 600_000
	listBytes     = 100_000
	plainBytes    = 200_000
)

// Write writes the page.
func Write(out *bufio.Writer, r *health.Report, omitLogs bool) error {
	style, err := joinAssets("*.css")
	if err != nil {
		return err
	}
	script, err := joinAssets("*.js")
	if err != nil {
		return err
	}
	script = "\"use strict\";\n" + script + "start();\n"
	rows, packed, err := packTable(r)
	if err != nil {
		return err
	}
	overview, err := encode(newOverview(r, rows, omitLogs))
	if err != nil {
		return err
	}
	title := "condcheck " + wording.Verdict(r) + wording.When(len(r.Incidents) > 0, ": "+wording.Count(len(r.Incidents), "incident"))
	_, err = fmt.Fprintf(out, `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src '%s'; script-src '%s'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>%s</title>
<style>%s</style>
</head>
<body>
<div id="plain"><p>This is the short report. The full one needs a browser that runs the page's script.</p>
<pre>%s</pre></div>
<script id="overview-data" type="application/json">%s</script>
<script id="table-data" type="%s">%s</script>
<script>%s</script>
</body>
</html>
`, hash(style), hash(script), title, style, plainReport(r), overview, packed.mediaType, packed.text, script)
	return err
}

// joinAssets drops carriage returns: a browser does so before it checks the hash, and Git may add them on Windows.
func joinAssets(pattern string) (string, error) {
	names, err := fs.Glob(assets, "assets/"+pattern)
	if err != nil {
		return "", err
	}
	var joined strings.Builder
	for _, name := range names {
		text, err := assets.ReadFile(name)
		if err != nil {
			return "", err
		}
		joined.WriteString(strings.ReplaceAll(string(text), "\r", ""))
	}
	return joined.String(), nil
}

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// plainReport is what shows where scripts are blocked, as in mail previews and Jenkins' artifact viewer.
func plainReport(r *health.Report) string {
	var text strings.Builder
	out := bufio.NewWriter(&text)
	terminal.Report(out, r, terminal.Options{})
	_ = out.Flush()
	escaped := html.EscapeString(text.String())
	if len(escaped) > plainBytes {
		escaped = wording.Shorten(escaped, plainBytes)
	}
	return escaped
}

// shown bounds a text and spells out what would not show. Line breaks stay.
func shown(text string, limit int) string {
	text = wording.Shorten(text, limit)
	if !strings.Contains(text, "\n") {
		return safetext.Visible(text)
	}
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		lines[i] = safetext.Visible(line)
	}
	return strings.Join(lines, "\n")
}

const (
	maxName    = 400
	maxMessage = 4000
)
