package wait

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/mattn/go-runewidth"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
)

const eraseLineAbove = "\r\x1b[A\x1b[2K"

// Terminal is where a live view is drawn.
type Terminal struct {
	Out io.Writer
	// Size is asked before each drawing; it gives 0 for what is not known.
	Size  func() (width, height int)
	Color bool
}

// liveDisplay redraws a few lines in place, and erases them at the end to make room for the report.
type liveDisplay struct {
	Terminal
	clock   Clock
	rules   Rules
	began   time.Time
	stop    chan struct{}
	ticking sync.WaitGroup

	mutex    sync.Mutex
	rows     []row
	standing string
	// drawn holds the width of each line on the screen.
	drawn []int
}

// NewLiveDisplay returns a display for a terminal.
func NewLiveDisplay(terminal Terminal, clock Clock) Display {
	return &liveDisplay{Terminal: terminal, clock: clock, standing: "reading the cluster", stop: make(chan struct{})}
}

func (d *liveDisplay) begin(rules Rules) {
	d.rules, d.began = rules, d.clock.Now()
	d.draw()
	d.ticking.Go(func() {
		ticker := time.NewTicker(time.Second)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				d.draw()
			case <-d.stop:
				return
			}
		}
	})
}

func (d *liveDisplay) show(r round) {
	d.mutex.Lock()
	if r.sight == passing || r.sight == notPassing {
		d.rows, d.standing = rowsOf(r.verdict.Report), standing(r, d.rules.Settle)
	} else {
		d.standing = "no verdict: " + r.trouble()
	}
	d.mutex.Unlock()
	d.draw()
}

func (d *liveDisplay) end() {
	close(d.stop)
	d.ticking.Wait()
	width, _ := d.size()
	fmt.Fprint(d.Out, d.erase(width))
}

func (d *liveDisplay) size() (width, height int) {
	if width, height = d.Size(); width <= 0 || height <= 0 {
		return 80, 24
	}
	return width, height
}

// erase counts the lines as a terminal that was narrowed has wrapped them since.
func (d *liveDisplay) erase(width int) string {
	lines := 0
	for _, drawn := range d.drawn {
		lines += max(1, (drawn+width-1)/width)
	}
	d.drawn = nil
	// Line by line: erasing to the end of the screen from its top row would copy each frame into tmux's history.
	return strings.Repeat(eraseLineAbove, lines)
}

func (d *liveDisplay) draw() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	width, height := d.size()
	var frame strings.Builder
	frame.WriteString(d.erase(width))
	add := func(style, text string) {
		// A line that wrapped could not be counted, and so not erased.
		text = runewidth.Truncate(safetext.Line(text), max(width-1, 1), "…")
		d.drawn = append(d.drawn, runewidth.StringWidth(text))
		if d.Color && style != "" {
			text = "\x1b[" + style + "m" + text + "\x1b[0m"
		}
		frame.WriteString(text + "\n")
	}
	rows, more := wording.First(d.rows, max(0, min(maxChanges, height-4)))
	for _, row := range rows {
		add(styleOf(row.status), wording.Symbol(row.status)+" "+row.text)
	}
	if more > 0 {
		add("", "  and "+wording.Number(more)+" more")
	}
	add("1", fmt.Sprintf("[%s of %s] %s", stopwatch(d.clock.Now().Sub(d.began)), stopwatch(d.rules.Timeout), d.standing))
	fmt.Fprint(d.Out, frame.String())
}

func styleOf(status health.Status) string {
	if status.Failed() {
		return "31"
	}
	return "33"
}
