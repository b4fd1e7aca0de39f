// Package wording holds what all report formats say alike, as plain text that each must still escape.
package wording

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/condcheck/condcheck/internal/kindname"
)

// Number groups digits in threes.
func Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}

// Count gives "1 replaced pod" or "2 replaced pods". In "pod of a finished Job", the noun is "pod".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	end := len(noun)
	for _, link := range []string{" of ", " in ", " with ", " without ", " for ", " from ", " on ", " under ", " that ", " being "} {
		if i := strings.Index(noun[:end], link); i > 0 {
			end = i
		}
	}
	return Number(n) + " " + kindname.Plural(noun[:end]) + noun[end:]
}

// First returns at most limit items, and how many it left off.
func First[T any](items []T, limit int) (shown []T, more int) {
	if len(items) <= limit {
		return items, 0
	}
	return items[:limit], len(items) - limit
}

// List names at most limit items, and counts the rest.
func List[T any](items []T, limit int, name func(T) string) string {
	shown, more := First(items, limit)
	names := make([]string, len(shown))
	for i, item := range shown {
		names[i] = name(item)
	}
	if more > 0 {
		return strings.Join(names, ", ") + " and " + Number(more) + " more"
	}
	return strings.Join(names, ", ")
}

const cutMark = " […] "

// Shorten fits text into limit bytes. It cuts the middle, since a chain of wrapped errors ends in the cause.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	room := limit - len(cutMark)
	if room <= 0 {
		return ""
	}
	head, tail := room/2, len(text)-(room-room/2)
	for head > 0 && !utf8.RuneStart(text[head]) {
		head--
	}
	for tail < len(text) && !utf8.RuneStart(text[tail]) {
		tail++
	}
	return text[:head] + cutMark + text[tail:]
}

// Duration gives the two largest units, as in "3h12m".
func Duration(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d < time.Minute:
		return fmt.Sprintf("%ds", d/time.Second)
	case d < time.Hour:
		return twoUnits(d/time.Minute, "m", d%time.Minute/time.Second, "s")
	case d < day:
		return twoUnits(d/time.Hour, "h", d%time.Hour/time.Minute, "m")
	default:
		return twoUnits(d/day, "d", d%day/time.Hour, "h")
	}
}

func twoUnits(large time.Duration, largeUnit string, small time.Duration, smallUnit string) string {
	if small == 0 || large >= 10 {
		return fmt.Sprintf("%d%s", large, largeUnit)
	}
	return fmt.Sprintf("%d%s%d%s", large, largeUnit, small, smallUnit)
}

// Time gives a moment in UTC.
func Time(t time.Time) string { return t.UTC().Format("2006-01-02 15:04:05 UTC") }

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	joined := ""
	for _, part := range parts {
		if joined != "" && part != "" {
			joined += separator
		}
		joined += part
	}
	return joined
}
