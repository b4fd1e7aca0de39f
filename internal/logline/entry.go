// Package logline reads what programs write to their logs: it puts a line into plain words, and finds the one that
// explains a crash. It knows formats and languages, and nothing about health.
package logline

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/condcheck/condcheck/internal/mask"
)

// level is how grave a line is. The order matters.
type level int

const (
	unstated level = iota
	routine
	warning
	failure
	fatal
)

var levels = map[string]level{
	"trace": routine, "debug": routine, "info": routine, "information": routine, "notice": routine, "note": routine, "i": routine,
	"warn": warning, "warning": warning, "w": warning,
	"err": failure, "eror": failure, "error": failure, "severe": failure, "e": failure,
	"crit": fatal, "critical": fatal, "emerg": fatal, "fatal": fatal, "fata": fatal, "panic": fatal, "dpanic": fatal, "f": fatal,
	// The numbers of pino and Bunyan.
	"10": routine, "20": routine, "30": routine, "40": warning, "50": failure, "60": fatal,
}

// entry is one line, without its colours, its time and its format.
type entry struct {
	text  string
	level level
}

// pattern compiles on first use, since most runs read no log.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	colours = pattern(`\x1b\[[0-9;?]*[A-Za-z]`)
	// What `kubectl logs --timestamps` and a container runtime put before a line.
	runtimePrefix = pattern(`^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-][\d:]+) (?:std(?:out|err) [FP] )?`)
	ownTime       = pattern(`^\[?\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,]+(?:Z| ?[+-][\d:]{4,5}| UTC)?\]?[\s:-]*`)
	klogHeader    = pattern(`^([IWEF])\d{4} [\d:.]+ +\d+ \S+:\d+\] `)
	logfmtPair    = pattern(`(?:^|\s)([\w.@]+)=("(?:[^"\\]|\\.)*"?|\S*)`)
	// A level in capitals, in brackets, or before a colon at the start.
	levelWord = pattern(`^([A-Za-z]+):|\[(?:\w+:)?([A-Za-z]+) ?\]|(?:^|[\s\[|])([A-Z]{3,8})\b`)
)

var (
	levelKeys   = []string{"level", "severity", "lvl", "levelname", "log.level", "loglevel", "@l", "@level", "s"}
	messageKeys = []string{"msg", "message", "event", "@m", "@message", "@mt"}
	errorKeys   = []string{"error", "err", "error.message", "exception", "exc_info", "stack_trace", "stack", "@x", "attr"}
)

// bare takes off what the program did not mean as text. Indentation stays, since it gives a trace its shape.
func bare(line string) string {
	return strings.TrimRight(runtimePrefix().ReplaceAllString(colours().ReplaceAllString(line, ""), ""), " \t\r")
}

func parse(line string) entry {
	text := ownTime().ReplaceAllString(strings.TrimSpace(line), "")
	if header := klogHeader().FindStringSubmatch(text); header != nil {
		return entry{text[len(header[0]):], levels[strings.ToLower(header[1])]}
	}
	if e := structured(fields(text)); e.text != "" {
		return e
	}
	const levelWithin = 80
	for _, match := range levelWord().FindAllStringSubmatch(text[:min(len(text), levelWithin)], -1) {
		if word := strings.ToLower(match[1] + match[2] + match[3]); levels[word] != unstated {
			return entry{text, levels[word]}
		}
	}
	return entry{text, unstated}
}

// fields reads a line of JSON or logfmt. The line may have been cut short.
func fields(text string) map[string]string {
	found := map[string]string{}
	if strings.HasPrefix(text, "{") {
		gjson.Parse(text + `"}`).ForEach(func(key, value gjson.Result) bool {
			if value.IsObject() {
				value = value.Get("[message,error].0")
			}
			found[strings.ToLower(key.String())] = value.String()
			return true
		})
	} else if pairs := logfmtPair().FindAllStringSubmatch(text, -1); len(pairs) > 1 && strings.HasPrefix(text, pairs[0][0]) {
		for _, pair := range pairs {
			value, err := strconv.Unquote(pair[2])
			if err != nil {
				value = strings.TrimPrefix(pair[2], `"`)
			}
			found[strings.ToLower(pair[1])] = value
		}
	}
	return found
}

func structured(fields map[string]string) entry {
	first := func(keys []string) string {
		if i := slices.IndexFunc(keys, func(key string) bool { return fields[key] != "" }); i >= 0 {
			return strings.TrimSpace(fields[keys[i]])
		}
		return ""
	}
	message, detail := gist(first(messageKeys)), gist(first(errorKeys))
	e := entry{message, levels[strings.ToLower(first(levelKeys))]}
	if !strings.Contains(message, detail) {
		e.text = strings.TrimPrefix(message+": "+detail, ": ")
	}
	if e.level == unstated && detail != "" {
		e.level = failure
	}
	return e
}

// gist reduces a field that holds a whole trace to its cause, or else to its first line.
func gist(value string) string {
	first, _, several := strings.Cut(value, "\n")
	if several {
		if cause := explanation(strings.Split(value, "\n")); cause != "" {
			return cause
		}
	}
	return first
}

// Text gives a line as it can be quoted: the message and error of a structured line, with no time, colour or password.
func Text(line string) string { return quotable(parse(bare(line)).text) }

// quotable hides credentials, since a report is read by more people than a log is. Of a long line it keeps both ends:
// errors are wrapped from the left, so the cause comes last.
func quotable(text string) string {
	const head, tail = 170, 150
	runes := []rune(strings.Join(strings.Fields(mask.Text(text)), " "))
	if len(runes) <= head+tail {
		return string(runes)
	}
	return string(runes[:head]) + "…" + string(runes[len(runes)-tail:])
}
