package layout

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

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
