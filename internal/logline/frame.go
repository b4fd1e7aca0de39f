package logline

import "bytes"

// IsFrame reports whether a line is a frame of a Java, .NET, Node, Python or Go stack trace.
// It runs on every line of every log, and so uses no regular expression.
func IsFrame(line []byte) bool {
	if len(line) > len("2006-01-02T") && line[4] == '-' && line[10] == 'T' {
		_, line, _ = bytes.Cut(line, []byte(" "))
	}
	text := bytes.TrimLeft(line, " \t")
	starts := func(prefix string) bool { return bytes.HasPrefix(text, []byte(prefix)) }
	switch {
	case starts("at "):
		return len(text) < len(line) || bytes.IndexByte(text, '(') > 0
	case starts(`File "`), starts("... "), starts("--- End of "), starts("created by "):
		return true
	case starts("goroutine "):
		return bytes.HasSuffix(text, []byte("]:"))
	case !bytes.HasSuffix(text, []byte(")")):
		return len(text) < len(line) && bytes.Contains(text, []byte(".go:")) && bytes.Count(text, []byte(" ")) <= 4 && !bytes.Contains(text, []byte(": "))
	}
	// A Go function with its arguments.
	name, _, _ := bytes.Cut(text, []byte("("))
	return bytes.IndexByte(name, ' ') < 0 && (bytes.IndexByte(name, '.') > 0 || starts("panic("))
}
