package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report"
)

// outputs are the reports that a run writes.
type outputs struct {
	format  report.Format
	files   []reportFile
	options report.Options
}

type reportFile struct {
	format report.Format
	path   string
}

func (v *values) outputs(s streams) outputs {
	o := outputs{format: "text", options: report.Options{Verbose: v.isOn("verbose"), OmitLogs: v.isOn("no-logs")}}
	o.options.SARIFCategory = v.text("sarif-category")
	o.options.WorkDir, _ = os.Getwd()
	o.options.Width = terminalWidth(s.out)
	o.options.Color = os.Getenv("NO_COLOR") == "" &&
		(isTerminal(s.out) && os.Getenv("TERM") != "dumb" || !slices.Contains([]string{"", "0"}, os.Getenv("CLICOLOR_FORCE")))
	// A command without --report has formats of its own.
	if !slices.ContainsFunc(v.flags.Command.Flags, func(flag cli.Flag) bool { return flag.Names()[0] == "report" }) {
		return o
	}
	v.each("format", func(name string) (err error) {
		o.format, err = report.ParseFormat(name)
		return err
	})
	v.each("report", func(value string) error {
		name, path, _ := strings.Cut(value, "=")
		if path == "" || path == "-" {
			return fmt.Errorf("%q is not FORMAT=FILE, such as sarif=condcheck.sarif; --format writes to standard output", value)
		}
		if slices.ContainsFunc(o.files, func(f reportFile) bool { return samePath(f.path, path) }) {
			return fmt.Errorf("two reports would be written to %s", path)
		}
		format, err := report.ParseFormat(name)
		o.files = append(o.files, reportFile{format, path})
		return err
	})
	return o
}

func (o *outputs) paths() []string {
	paths := make([]string, len(o.files))
	for i, file := range o.files {
		paths[i] = file.path
	}
	return paths
}

// publish writes every report, the files first so that a closed pipe cannot cost one, and sets the exit code.
func (p *program) publish(o outputs, r *health.Report) error {
	p.exitCode = r.ExitCode
	plain := o.options
	plain.Color, plain.Width = false, 0
	var faults []error
	for _, file := range o.files {
		if err := report.WriteFile(file.path, file.format, r, plain); err != nil {
			faults = append(faults, fmt.Errorf("cannot write the %s report: %w", file.format, err))
		}
	}
	if err := report.Write(p.out, o.format, r, o.options); !errors.Is(err, syscall.EPIPE) {
		faults = append(faults, err)
	}
	if o.format != "text" || !isTerminal(p.out) && !sameStream(p.out, p.err) {
		p.warnOfProblems(r.Problems)
	}
	return errors.Join(faults...)
}

// warnOfProblems says why a run could not judge, where the report itself may go unread.
func (p *program) warnOfProblems(problems []health.Problem) {
	const most = 10
	problems = slices.DeleteFunc(slices.Clone(problems), func(problem health.Problem) bool { return problem.Allowed })
	for _, problem := range problems[:min(most, len(problems))] {
		p.warn(problem.String())
	}
	if len(problems) > most {
		p.warn(fmt.Sprintf("and %d more problems", len(problems)-most))
	}
}

func fileInfo(stream any) os.FileInfo {
	if file, ok := stream.(*os.File); ok {
		if info, err := file.Stat(); err == nil {
			return info
		}
	}
	return nil
}

func sameStream(a, b any) bool { return os.SameFile(fileInfo(a), fileInfo(b)) }

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// terminalWidth is 0 if it is not known.
func terminalWidth(stream any) int {
	if file, ok := stream.(*os.File); ok {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			return width
		}
	}
	width, _ := strconv.Atoi(os.Getenv("COLUMNS"))
	return max(width, 0)
}
