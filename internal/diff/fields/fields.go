// Package fields compares two versions of one object, field by field.
package fields

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/mask"
)

// Field is one value that differs. Before or After is empty where it was added or removed.
type Field struct {
	// Path names a list's item by its name or type, where it has one: spec.containers[web].image.
	Path          string
	Before, After string
}

// String gives the field on one line.
func (f Field) String() string {
	switch {
	case f.Before == "":
		return f.Path + ": added " + f.After
	case f.After == "":
		return f.Path + ": removed " + f.Before
	case f.Before == f.After:
		return f.Path + ": changed"
	default:
		return f.Path + ": " + f.Before + " -> " + f.After
	}
}

// bookkeeping are the keys that change without anything having happened.
var bookkeeping = []string{
	"resourceVersion", "generation", "observedGeneration", "managedFields", "selfLink", "uid", "creationTimestamp", "renewTime", "acquireTime",
}

// side is a value, and the same value as it may be shown.
type side struct{ value, shown document.Value }

func (s side) get(step string) side { return side{s.value.Get(step), s.shown.Get(step)} }

type comparison struct {
	fields []Field
	// private is set where variables' values and arguments are not to be shown at all.
	private bool
}

// Of compares two versions of an object. Credentials are compared, and not shown.
func Of(before, after document.Document) []Field {
	if before.JSON == after.JSON {
		return nil
	}
	var c comparison
	c.compare("", side{before.Root(), mask.Object(before).Root()}, side{after.Root(), mask.Object(after).Root()})
	return c.fields
}

// Spec compares two specs for a report, which gets forwarded, and so shows no variable's value and no argument.
func Spec(before, after document.Value) []Field {
	c := comparison{private: true}
	c.compare("spec", side{before, mask.Object(document.Document{JSON: string(before)}).Root()},
		side{after, mask.Object(document.Document{JSON: string(after)}).Root()})
	return c.fields
}

func (c *comparison) compare(path string, before, after side) {
	a, b := before.value, after.value
	switch {
	case a == b, isEmpty(a) && isEmpty(b):
	case (a.IsMap() || isEmpty(a)) && (b.IsMap() || isEmpty(b)):
		c.compareMaps(path, before, after)
	case (a.IsList() || isEmpty(a)) && (b.IsList() || isEmpty(b)) && (a.Get("0").IsMap() || b.Get("0").IsMap()):
		c.compareLists(path, before, after)
	case a.IsNumber() && b.IsNumber() && a.Plain() == b.Plain(), a.IsString() && b.IsString() && a.Text() == b.Text():
	case !strings.HasPrefix(path, "spec") && (isTime(a) || isEmpty(a)) && (isTime(b) || isEmpty(b)) && path != "metadata.deletionTimestamp":
		// A heartbeat.
	default:
		before.shown, after.shown = differingLines(before.shown, after.shown)
		c.fields = append(c.fields, Field{path, c.show(path, before), c.show(path, after)})
	}
}

// differingLines leaves out the lines at both ends that two texts share, as in a config file.
func differingLines(a, b document.Value) (document.Value, document.Value) {
	x, y := strings.Split(a.Text(), "\n"), strings.Split(b.Text(), "\n")
	if len(x) == 1 || len(y) == 1 || a == b {
		return a, b
	}
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	for len(x) > 0 && len(y) > 0 && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	quote := func(lines []string) document.Value {
		text, _ := json.Marshal(strings.Join(lines, "\n"))
		return document.Value(text)
	}
	return quote(x), quote(y)
}

func isEmpty(value document.Value) bool { return value.IsNull() || value == "{}" || value == "[]" }

func isTime(value document.Value) bool {
	_, ok := document.ParseTime(value.Text())
	return ok && value.IsString() && strings.Contains(value.Text(), ":")
}

// hides is true of a path, or of JSON, with a field whose value a report must not show.
func (c *comparison) hides(text string) bool {
	text = strings.ReplaceAll(text, `"`, ".")
	return c.private && slices.ContainsFunc([]string{".env", ".args", ".command", "alues", ".parameters", ".data"}, func(part string) bool { return strings.Contains(text, part) })
}

func (c *comparison) show(path string, s side) string {
	switch {
	case isEmpty(s.value):
		return ""
	case c.hides(path):
		return mask.Hidden
	case s.shown.IsString() && s.shown != `""` && !strings.Contains(s.shown.Text(), "\n"):
		return s.shown.Text()
	default:
		return string(s.shown)
	}
}

func (c *comparison) compareMaps(path string, before, after side) {
	var keys []string
	for _, value := range []document.Value{before.value, after.value} {
		for key := range value.Fields() {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		// Only some collectors write the type of an embedded object, and the API version is the reader's choice.
		isType := (key == "apiVersion" || key == "kind") && before.value.Get("metadata").IsMap()
		switch {
		case isType || slices.Contains(bookkeeping, key):
		case strings.Contains(key, "."):
			c.compare(path+"["+strconv.Quote(key)+"]", before.get(key), after.get(key))
		default:
			c.compare(strings.TrimPrefix(path+"."+key, "."), before.get(key), after.get(key))
		}
	}
}

func (c *comparison) compareLists(path string, before, after side) {
	var labels []string
	var items [2]map[string]side
	for _, key := range []string{"name", "type", "key", ""} {
		labels, items = nil, [2]map[string]side{{}, {}}
		if label(key, before, items[0], &labels) && label(key, after, items[1], &labels) {
			break
		}
	}
	seen := map[string]bool{}
	for _, name := range labels {
		if !seen[name] {
			seen[name] = true
			c.compareItems(path+"["+name+"]", items[0][name], items[1][name])
		}
	}
}

// compareItems gives one line to an item that was added or removed, unless a part of it is to be hidden.
func (c *comparison) compareItems(path string, before, after side) {
	if isEmpty(before.value) == isEmpty(after.value) || c.hides(path+string(before.value+after.value)) {
		c.compare(path, before, after)
		return
	}
	plain := strings.NewReplacer(`":`, ": ", `,"`, ", ", `"`, "")
	c.fields = append(c.fields, Field{path, plain.Replace(c.show(path, before)), plain.Replace(c.show(path, after))})
}

// label files a list's items by a key, or by position if that is empty. It is false if the key does not tell them apart.
func label(key string, list side, items map[string]side, labels *[]string) bool {
	shown := slices.Collect(list.shown.Elements())
	for item := range list.value.Elements() {
		name, position := item.Get(key).Text(), len(items)
		if key == "" {
			name = strconv.Itoa(position)
		}
		if _, repeated := items[name]; repeated || name == "" || position >= len(shown) {
			return false
		}
		items[name], *labels = side{item, shown[position]}, append(*labels, name)
	}
	return true
}
