package terminal

import (
	"bufio"
	"strings"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
)

// style is the parameter of an ANSI colour sequence.
type style string

const (
	plain      style = ""
	bold       style = "1"
	faint      style = "2"
	red        style = "31"
	cyan       style = "36"
	boldRed    style = "1;31"
	boldGreen  style = "1;32"
	boldYellow style = "1;33"
	boldCyan   style = "1;36"
)

func styleOf(status health.Status) style {
	switch {
	case status.Failed():
		return boldRed
	case status.Pending():
		return boldYellow
	case status == health.Healthy:
		return boldGreen
	case status == health.Suspended:
		return boldCyan
	default:
		return faint
	}
}

// span is text in one style. A space stands between the spans of a paragraph.
type span struct {
	style style
	text  string
	// apart sets the span off by a wider gap.
	apart bool
	// whole moves the span to the next line rather than splitting it, if it fits there.
	whole bool
	// pad is the least number of columns that the span takes.
	pad int
}

func styled(s style, text string) span { return span{style: s, text: text} }
func apart(s style, text string) span  { return span{style: s, text: text, apart: true, whole: true} }

// printer is the only way to the output, so that no text gets there unescaped.
type printer struct {
	out   *bufio.Writer
	color bool
	// width is 0 for a file or a log, whose lines stay whole so that they can be searched.
	width int
	lines int
	// gap asks for an empty line before the next one.
	gap bool
}

// minWidth keeps room for text beside the indentation, however narrow the terminal.
const minWidth = 40

// columnsOf does not depend on the locale, so that the same input gives the same bytes.
func columnsOf(text string) int {
	// The library takes milliseconds over its first character beyond ASCII, and most reports have only their own marks.
	if !strings.ContainsFunc(text, func(r rune) bool { return (r < ' ' || r > '~') && !strings.ContainsRune("✗✓…‖·├└│", r) }) {
		return utf8.RuneCountInString(text)
	}
	narrow := runewidth.Condition{StrictEmojiNeutral: true}
	return narrow.StringWidth(text)
}

// paragraph writes spans after the prefix first, and wraps them onto lines that start with rest.
func (p *printer) paragraph(first, rest string, spans ...span) {
	line := p.newLine(first)
	for _, s := range spans {
		text := strings.TrimSpace(safetext.Line(s.text))
		if text == "" {
			continue
		}
		gap := " "
		if s.apart {
			gap = "  "
		}
		if p.width == 0 || (s.whole && columnsOf(text) <= p.width-columnsOf(rest)) {
			line.place(gap, text, s.style, rest)
			if s.pad > 0 {
				line.add(s.style, strings.Repeat(" ", max(0, s.pad-columnsOf(text))))
			}
			continue
		}
		for word := range strings.FieldsSeq(text) {
			line.place(gap, word, s.style, rest)
			gap = " "
		}
	}
	line.end()
}

// verbatim writes a line whose spacing matters, and leaves wrapping to the terminal.
func (p *printer) verbatim(prefix string, s style, text string) {
	line := p.newLine(prefix)
	line.add(s, safetext.Line(text))
	line.end()
}

// line is one output line while it is being filled.
type line struct {
	*printer
	text    strings.Builder
	style   style
	columns int
	empty   bool
}

func (p *printer) newLine(prefix string) *line {
	l := &line{printer: p}
	l.start(prefix)
	return l
}

func (l *line) start(prefix string) {
	l.text.Reset()
	l.columns = 0
	l.add(faint, prefix)
	l.empty = true
}

func (l *line) add(s style, text string) {
	if l.color && s != l.style && strings.TrimSpace(text) != "" {
		l.setStyle(s)
	}
	l.text.WriteString(text)
	if l.width > 0 {
		l.columns += columnsOf(text)
	}
	l.empty = false
}

func (l *line) setStyle(s style) {
	if l.style != plain {
		l.text.WriteString("\x1b[0m")
	}
	if s != plain {
		l.text.WriteString("\x1b[" + string(s) + "m")
	}
	l.style = s
}

// place adds a word, on a new line if it does not fit. A word longer than a line stays whole, so that it can be copied.
func (l *line) place(gap, word string, s style, rest string) {
	if !l.empty && l.width > 0 && l.columns+len(gap)+columnsOf(word) > l.width {
		l.end()
		l.start(rest)
	}
	if !l.empty {
		l.add(l.style, gap)
	}
	l.add(s, word)
}

func (l *line) end() {
	l.setStyle(plain)
	if l.gap && l.lines > 0 {
		_ = l.out.WriteByte('\n')
	}
	_, _ = l.out.WriteString(safetext.Disarm(l.text.String()) + "\n")
	l.gap = false
	l.lines++
}
