package logline

import (
	"slices"
	"strings"
)

var (
	// The line that opens a Java, .NET, Node or Python exception.
	exception = pattern(`^(?:Exception in thread ".*?" |Unhandled exception\. |Uncaught |Caused by: |---> )?` +
		`(?:[\w$]+\.)*[\w$]*(?:Exception|Error|Throwable)(?: [\[(]\w+[\])])?(?::|$)`)
	nested     = pattern(`^(?:Caused by:|--->) `)
	fatalWords = pattern(`(?i)(?:^|\s)(?:panic:|fatal\b|panicked at |segmentation fault)`)
	errorWords = pattern(`(?i)(?:^|[\s\[(])(?:error|exception)(?:$|[\s:\])!,])|[a-z](?:Exception|Error):`)
	// Words that tell of a failure in a line that has no level.
	complaint = pattern(`(?i)\b(?:fail(?:ed|ure|s)?|cannot|can't|could not|couldn't|unable to|denied|refused|no such|not found|` +
		`missing|invalid|unknown|unrecognized|not set|required|must|not permitted|read-only|already in use|timed out|detected|no space)\b`)
	// What a program says on its way out, after the line that gave the reason.
	aftermath = pattern(`(?i)exit(?:ed with)? (?:status|code):? \d+\.?$|^npm (?:ERR!|error)|ELIFECYCLE|check (?:the )?(?:\w+ )?logs?\b|` +
		`\b(?:exiting|aborting|shutting down|terminating)[.!]*$|context canceled|use of closed network connection|Server closed|` +
		`(?:worker|application startup) failed(?: to boot)?\b|^\[signal |^Traceback |^During handling of|^The above exception|^Suppressed: `)
	// A package manager's own report of a script that failed.
	wrapper = pattern(`^npm |Command failed with exit code`)
	refusal = pattern(`(?i)denied|refused|UnknownHost|authentication failed|link failure|too many connections`)
	// A message, such as "Connection refused", that does not say of what.
	terse = pattern(`^[^:]*(?::(?: [A-Za-z()]+){1,4})?$`)
)

// Cause returns the line that best explains why a program stopped, or "" if none does. An item may hold several lines.
func Cause(texts []string) string {
	return quotable(explanation(strings.Split(strings.Join(texts, "\n"), "\n")))
}

func explanation(lines []string) string {
	entries := read(lines)
	var errors, lastWords []entry
	sinceError := 0
	for i, e := range entries {
		// An error need not be fatal, so a mere complaint counts only as one of the last things said.
		const closing = 4
		sinceError++
		switch complains := e.level >= failure || e.level != routine && i >= len(entries)-closing && complaint().MatchString(e.text); {
		case !complains:
		case e.level >= failure && !isAftermath(e.text):
			errors, lastWords, sinceError = append(errors, e), nil, 0
		default:
			lastWords = append(lastWords, e)
		}
	}
	// A program that went on for long after an error did not die of it.
	const survived = 15
	for _, e := range slices.Backward(lastWords) {
		if !isAftermath(e.text) && (len(errors) == 0 || sinceError > survived) {
			return e.text
		}
	}
	if len(errors) > 0 {
		return gravest(errors)
	}
	if len(lastWords) > 0 {
		return lastWords[0].text
	}
	return ""
}

// isAftermath is false for a line that gives a reason as well, as "no such table, exiting" does.
func isAftermath(text string) bool {
	return aftermath().MatchString(text) && (!complaint().MatchString(aftermath().ReplaceAllString(text, "")) || wrapper().MatchString(text))
}

// gravest picks the last error, unless a fatal one came just before it.
func gravest(errors []entry) string {
	const recent = 3
	last := errors[len(errors)-1]
	if !exception().MatchString(last.text) {
		for _, e := range slices.Backward(errors[max(0, len(errors)-recent):]) {
			if e.level == fatal {
				return e.text
			}
		}
	}
	root := nested().ReplaceAllString(last.text, "")
	if root == last.text {
		return root
	}
	if !terse().MatchString(root) {
		return root + trigger(root, errors)
	}
	_, rootMessage, _ := strings.Cut(root, ": ")
	for _, e := range slices.Backward(errors[:len(errors)-1]) {
		outer := nested().ReplaceAllString(e.text, "")
		if _, message, _ := strings.Cut(outer, ": "); message != rootMessage && exception().MatchString(outer) {
			return outer + "; caused by " + root
		}
		if outer == e.text {
			break
		}
	}
	return root
}

// trigger recalls a refusal from outside, which a framework often logs and survives, only to die of its effects.
func trigger(root string, errors []entry) string {
	const recent = 8
	for _, e := range slices.Backward(errors[max(0, len(errors)-recent):]) {
		if exception().MatchString(e.text) && refusal().MatchString(e.text) && !refusal().MatchString(root) {
			return "; before that, " + nested().ReplaceAllString(e.text, "")
		}
	}
	return ""
}

// read parses the lines that are not stack frames, and gives a level to those that have one only by their place.
func read(lines []string) []entry {
	var entries []entry
	inTraceback, afterFrame := false, false
	for _, line := range lines {
		if line = bare(line); line == "" {
			continue
		}
		// Python prints the source of each frame below it.
		isSource := inTraceback && (line[0] == ' ' || afterFrame && !exception().MatchString(line) && !strings.Contains(line, ": "))
		if afterFrame = IsFrame([]byte(line)); afterFrame || isSource {
			continue
		}
		e := classify(parse(line))
		if continues(line, e, entries) {
			e.level = unstated
		}
		if inTraceback {
			e.level = failure
		}
		if inTraceback = strings.HasSuffix(e.text, "Traceback (most recent call last):"); inTraceback {
			continue
		}
		if n := len(entries); n > 0 && entries[n-1].text == "Description:" {
			// Spring Boot's analysis of a failed start.
			e.level = fatal
		} else if n > 0 && entries[n-1].level >= failure && strings.HasSuffix(entries[n-1].text, ":") && e.level == unstated {
			entries[n-1].text += " " + e.text
			continue
		}
		entries = append(entries, e)
	}
	return entries
}

// continues is true for a line that belongs to an error above it, as a usage text or an exception's details do.
func continues(line string, e entry, above []entry) bool {
	if exception().MatchString(e.text) {
		return false
	}
	if line[0] == ' ' || line[0] == '\t' {
		return slices.ContainsFunc(above, func(e entry) bool { return e.level >= failure })
	}
	const details = 3
	return e.level == failure && parse(line).level == unstated &&
		slices.ContainsFunc(above[max(0, len(above)-details):], func(e entry) bool { return exception().MatchString(e.text) })
}

func classify(e entry) entry {
	switch {
	case e.level != unstated:
	case exception().MatchString(e.text):
		e.level = failure
	case fatalWords().MatchString(e.text):
		e.level = fatal
	case errorWords().MatchString(e.text):
		e.level = failure
	}
	return e
}
