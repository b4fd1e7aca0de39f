package report

import (
	"strconv"
	"strings"

	"github.com/condcheck/condcheck/internal/report/safetext"
)

// code shows text from a dump. GitHub and GitLab make no mentions, issue links or emoji inside a code element.
func code(text string) string {
	if text == "" {
		return ""
	}
	return "<code>" + inert(text) + "</code>"
}

// prose shows a policy's advice, in which backticks mark commands.
func prose(text string) string {
	parts := strings.Split(text, "`")
	for i, part := range parts {
		if i%2 == 1 {
			parts[i] = code(part)
		} else {
			parts[i] = inert(part)
		}
	}
	return strings.Join(parts, "")
}

// inert writes as an entity each character that means something in Markdown or HTML.
// Renderers look for addresses after decoding entities, so an empty comment splits those.
func inert(text string) string {
	text = safetext.Line(text)
	var out strings.Builder
	for i := range len(text) {
		b := text[i]
		switch {
		case b == '@', strings.HasPrefix(text[i:], "://"), b == '.' && i >= 3 && strings.EqualFold(text[i-3:i], "www"):
			out.WriteString(entity(b) + "<!-- -->")
		case strings.IndexByte("&<>`*_[]|\\~#$", b) >= 0:
			out.WriteString(entity(b))
		default:
			out.WriteByte(b)
		}
	}
	return out.String()
}

func entity(b byte) string { return "&#" + strconv.Itoa(int(b)) + ";" }
