package document

import (
	"strings"
	"time"
)

// A fraction of a second may follow the seconds in any of these.
var timeLayouts = [...]string{
	"2006-01-02 15:04:05Z07:00",
	"2006-01-02 15:04:05Z0700",
	"2006-01-02 15:04:05Z07",
	"2006-01-02 15:04:05",
	"2006-01-02 15:04:05 Z07:00",
	"2006-01-02 15:04:05 Z0700",
	"2006-01-02 15:04:05 Z07",
	"2006-01-02 15:04Z07:00",
	"2006-01-02 15:04",
	"2006-01-02",
	"2006-1-2 15:4:5Z07:00",
	"2006-1-2 15:4:5",
	"20060102T150405Z0700",
	time.RFC1123Z,
	"Mon, 02 Jan 2006 15:04:05",
	time.ANSIC,
	"Mon Jan _2 15:04:05 UTC 2006",
}

// ParseTime reads RFC 3339 and the other spellings that tools and people produce: a space for the T, no zone
// (taken as UTC), an offset without its colon, Go's default format, a bare date. The result is in UTC.
// A zone's abbreviation alone, other than UTC or GMT, is ambiguous and is refused.
func ParseTime(text string) (time.Time, bool) {
	if len(text) < len("2006-1-2") {
		return time.Time{}, false
	}
	if parsed, err := time.Parse(time.RFC3339, text); err == nil {
		return parsed.UTC(), true
	}
	text = normalizeTime(text)
	for _, layout := range timeLayouts {
		if parsed, err := time.Parse(layout, text); err == nil {
			return parsed.UTC(), true
		}
	}
	return time.Time{}, false
}

func normalizeTime(text string) string {
	text, _, _ = strings.Cut(strings.TrimSpace(text), " m=") // Go's monotonic reading.
	if text != "" && text[0] >= '0' && text[0] <= '9' {
		text = strings.ToUpper(text)
		if at := strings.IndexByte(text, 'T'); at >= len("2006-1-2") && at <= len("2006-01-02") && text[4] == '-' {
			text = text[:at] + " " + text[at+1:]
		}
	}
	words := strings.Fields(text)
	if len(words) < 2 {
		return text
	}
	last, previous := words[len(words)-1], words[len(words)-2]
	if last == "UTC" || last == "GMT" || previous[0] == '+' || previous[0] == '-' {
		words = words[:len(words)-1]
	}
	return strings.Join(words, " ")
}
