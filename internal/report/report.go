// Package report writes one health.Report in every output format.
package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/page"
	"github.com/condcheck/condcheck/internal/report/terminal"
)

// Format names a kind of report.
type Format string

// The formats, as --format and --report name them.
const (
	Text     Format = "text"
	JSON     Format = "json"
	SARIF    Format = "sarif"
	JUnit    Format = "junit"
	Markdown Format = "markdown"
	GitHub   Format = "github"
	HTML     Format = "html"
	// GitHubOutput is for the file that GITHUB_OUTPUT names.
	GitHubOutput Format = "github-output"
)

// Formats lists every format.
var Formats = []Format{Text, JSON, SARIF, JUnit, Markdown, GitHub, GitHubOutput, HTML}

// ParseFormat reads a format's name in any letter case.
func ParseFormat(name string) (Format, error) {
	names := make([]string, len(Formats))
	for i, format := range Formats {
		if strings.EqualFold(name, string(format)) {
			return format, nil
		}
		names[i] = string(format)
	}
	return "", fmt.Errorf("%q is not a format; use one of %s", name, strings.Join(names, ", "))
}

// Options adapt a report to where it goes.
type Options struct {
	Color bool
	// Width is the terminal's, in columns, or 0 where there is none.
	Width int
	// Verbose lists everything unhealthy, with full messages and all notes.
	Verbose bool
	// OmitLogs leaves container logs out.
	OmitLogs bool
	// WorkDir is the folder that paths in SARIF and annotations are relative to.
	WorkDir string
	// SARIFCategory tells this run's alerts from those of other runs. It may be empty.
	SARIFCategory string
}

func (o Options) terminal() terminal.Options {
	return terminal.Options{Color: o.Color, Width: o.Width, Verbose: o.Verbose, OmitLogs: o.OmitLogs}
}

// Write writes r to w in one format.
func Write(w io.Writer, format Format, r *health.Report, opts Options) error {
	// A bufio.Writer keeps its first error, so formats write freely and Flush tells.
	out := bufio.NewWriterSize(w, 64<<10)
	var err error
	switch format {
	case Text:
		terminal.Report(out, r, opts.terminal())
	case JSON:
		err = writeJSON(out, r)
	case SARIF:
		err = writeSARIF(out, r, opts)
	case JUnit:
		writeJUnit(out, r, opts)
	case Markdown:
		writeMarkdown(out, r, opts)
	case GitHub:
		writeGitHub(out, r, opts)
	case GitHubOutput:
		writeOutputs(out, r)
	case HTML:
		err = page.Write(out, r, opts.OmitLogs)
	default:
		err = fmt.Errorf("cannot write the format %q", format)
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

// Explain says why result got its verdict. related is the tree of objects around it, and may be nil.
func Explain(w io.Writer, r *health.Report, result *health.Result, related *health.Tree, opts Options) error {
	out := bufio.NewWriter(w)
	terminal.Explain(out, r, result, related, opts.terminal())
	return out.Flush()
}
