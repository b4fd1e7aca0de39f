package look

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// row is an object at the snapshot's time.
type row struct {
	*snapshot.Object
	result *health.Result
	now    time.Time
}

// at reads a path in gjson's syntax.
func (r row) at(path string) gjson.Result { return gjson.Get(r.Body.JSON, path) }

// text joins the values of a list with commas, and a map as labels.
func (r row) text(path string) string { return joined(r.at(path)) }

func joined(value gjson.Result) string {
	if value.Type != gjson.JSON {
		return value.String()
	}
	var parts []string
	value.ForEach(func(key, member gjson.Result) bool {
		if part := joined(member); value.IsObject() {
			parts = append(parts, key.Str+"="+part)
		} else if part != "" {
			parts = append(parts, part)
		}
		return true
	})
	return strings.Join(parts, ",")
}

// age is by the snapshot's clock.
func (r row) age(timestamp string) string {
	at, ok := document.ParseTime(timestamp)
	if !ok || r.now.IsZero() {
		return ""
	}
	if at.After(r.now) {
		return at.Format(time.RFC3339)
	}
	return duration.HumanDuration(r.now.Sub(at))
}

type column struct {
	title string
	cell  func(row) string
	// wide is set on a column that only -o wide shows.
	wide bool
}

func field(title, path string) column {
	return column{title, func(r row) string { return r.text(path) }, false}
}

func count(title, path string) column {
	return column{title, func(r row) string { return cmp.Or(r.text(path), "0") }, false}
}

func ratio(title, have, want string) column {
	return column{title, func(r row) string { return cmp.Or(r.text(have), "0") + "/" + cmp.Or(r.text(want), "1") }, false}
}

func since(title, path string) column {
	return column{title, func(r row) string { return r.age(r.text(path)) }, false}
}

func wide(c column) column { return column{c.title, c.cell, true} }

var age = since("AGE", "metadata.creationTimestamp")

// columnsOf gives kubectl's columns for its own kinds, and else those that the kind's CRD prints.
func columnsOf(snap *snapshot.Snapshot, object *snapshot.Object) []column {
	if own, found := ownColumns[object.GroupKind().String()]; found {
		return own
	}
	all := definitions(snap)
	i := slices.IndexFunc(all, func(definition *snapshot.Object) bool { return definedKind(definition) == object.GroupKind() })
	if i < 0 {
		return []column{age}
	}
	printed := all[i].Get("spec", "additionalPrinterColumns")
	for version := range all[i].Get("spec", "versions").Elements() {
		if strings.HasSuffix(object.APIVersion, "/"+version.Get("name").Text()) {
			printed = cmp.Or(version.Get("additionalPrinterColumns"), printed)
		}
	}
	var columns []column
	for spec := range printed.Elements() {
		title, path := strings.ToUpper(spec.Get("name").Text()), fromJSONPath(cmp.Or(spec.Get("jsonPath"), spec.Get("JSONPath")).Text())
		c := field(title, path)
		if spec.Get("type").Text() == "date" {
			c = since(title, path)
		}
		c.wide = spec.Get("priority").Result().Int() > 0
		columns = append(columns, c)
	}
	if columns == nil {
		return []column{age}
	}
	return columns
}

var jsonPathStep = regexp.MustCompile(`\[\?\(@\.(.+?) *(==|!=) *['"]?(.*?)['"]?\)\]|\[['"](.+?)['"]\]|\[(-?\d+|\*|-1:)\]`)

// fromJSONPath rewrites the JSONPath of a printer column in gjson's syntax.
func fromJSONPath(path string) string {
	return strings.TrimLeft(jsonPathStep.ReplaceAllStringFunc(path, func(step string) string {
		switch match := jsonPathStep.FindStringSubmatch(step); {
		case match[1] != "":
			return `.#(` + match[1] + match[2] + `"` + match[3] + `")`
		case match[4] != "":
			return "." + gjson.Escape(strings.ReplaceAll(match[4], `\.`, "."))
		case match[5] == "*":
			return ".#"
		case strings.HasPrefix(match[5], "-1"):
			return ".@reverse.0"
		default:
			return "." + match[5]
		}
	}), "$.")
}
