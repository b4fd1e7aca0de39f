package layout

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"github.com/condcheck/condcheck/internal/snapshot"
)

var gitVersion = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`v\d+\.\d+\.\d+[\w.+-]*`) })

// serverVersion reads the API server's version in any of the forms that kubectl and client libraries print.
func serverVersion(text []byte, _ Place) Facts {
	rest := string(text)
	if _, server, found := strings.Cut(rest, "Server Version"); found {
		rest = server
	} else if strings.Contains(rest, "Client Version") {
		return Facts{}
	}
	return Facts{ClusterVersion: gitVersion().FindString(rest)}
}

// errorFile reads a file that exists for a failure's sake: text, a list of messages, or a map with an error.
func errorFile(text []byte, at Place) Facts {
	messages := []string{string(text)}
	if parsed := gjson.ParseBytes(text); gjson.ValidBytes(text) {
		if messages = nil; parsed.Get("error").Exists() {
			parsed = parsed.Get("error")
		}
		for _, message := range parsed.Array() {
			messages = append(messages, message.String())
		}
	}
	var facts Facts
	for _, message := range messages {
		if strings.TrimSpace(message) != "" {
			facts.Gaps = append(facts.Gaps, at.Name+": "+message)
		}
	}
	return facts
}

// linesAfter reads a collector's log, in which a failure follows one of the marks.
func linesAfter(marks ...string) func([]byte, Place) Facts {
	return func(text []byte, _ Place) Facts {
		var facts Facts
		for _, line := range nonBlankLines(text) {
			for _, mark := range marks {
				if _, failure, found := strings.Cut(line, mark); found {
					facts.Gaps = append(facts.Gaps, mark+failure)
					break
				}
			}
		}
		return facts
	}
}

func nonBlankLines(text []byte) []string {
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

// nameLogsAfterPods gives a log the namespace and the container that its path leaves out.
func nameLogsAfterPods(logs []snapshot.PodLog, objects []*snapshot.Object) {
	pods := map[string][]*snapshot.Object{}
	for _, object := range objects {
		if isPod(object) {
			pods[object.Name] = append(pods[object.Name], object)
		}
	}
	for i := range logs {
		log := &logs[i]
		for _, pod := range pods[log.Pod] {
			if log.Namespace = cmp.Or(log.Namespace, pod.Namespace); log.Namespace == pod.Namespace {
				chosen := pod.Get("metadata", "annotations", "kubectl.kubernetes.io/default-container").Text()
				log.Container = cmp.Or(log.Container, chosen, pod.Get("spec", "containers", "0", "name").Text())
			}
		}
	}
}

// field returns the value of a top-level key in a flat YAML file.
func field(text []byte, key string) string {
	for line := range strings.Lines(string(text)) {
		if name, value, found := strings.Cut(line, ":"); found && strings.EqualFold(name, key) {
			return strings.Trim(value, "\"' \r\n")
		}
	}
	return ""
}

// parseTime gives the zero time for text in none of the formats.
func parseTime(text string, formats ...string) time.Time {
	for _, format := range formats {
		if parsed, err := time.Parse(format, text); err == nil {
			return parsed.UTC()
		}
	}
	return time.Time{}
}

// isWorkloadLabelled leaves out other kinds, since a collector may put its label on a Node too.
func isWorkloadLabelled(object *snapshot.Object, key string) bool {
	return (isPod(object) || object.APIVersion == "apps/v1") &&
		slices.ContainsFunc(object.Labels, func(label snapshot.Label) bool { return label.Key == key })
}

func isPod(object *snapshot.Object) bool { return object.Kind == "Pod" && object.APIVersion == "v1" }
