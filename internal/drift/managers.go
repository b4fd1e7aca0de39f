package drift

import (
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/condcheck/condcheck/internal/document"
)

// Managers are the entries of an object's metadata.managedFields.
type Managers []gjson.Result

// tools matches the programs with which people deploy, or change an object by hand.
var tools = regexp.MustCompile(`(?i)^(kubectl|oc$|helm|kustomize-controller|argocd|kapp|fleet|werf|pulumi|terraform|hashicorp|` +
	`openapi-generator|before-first-apply|k9s|mozilla|dashboard|headlamp|rancher|node-fetch)`)

// Of names who last wrote the field at a path in the live object. It is empty if nobody is on record.
func (m Managers) Of(live document.Value, path []string) string {
	var owner gjson.Result
	deepest := 0
	for _, entry := range m {
		// Times in UTC sort as text.
		if depth := ownedDepth(entry.Get("fieldsV1"), live, path); depth > deepest ||
			depth > 0 && depth == deepest && entry.Get("time").Str > owner.Get("time").Str {
			owner, deepest = entry, depth
		}
	}
	return owner.Get("manager").Str
}

// IsController is false of a known tool, and of whoever wrote most of the object and none of its status.
func (m Managers) IsController(name string) bool {
	var largest gjson.Result
	size, writesStatus := 0, false
	for _, entry := range m {
		fields := entry.Get("fieldsV1")
		if fields.Get("f:status").Exists() {
			writesStatus = writesStatus || entry.Get("manager").Str == name
		} else if count := strings.Count(fields.Raw, `"f:`); count > size && !entry.Get("subresource").Exists() {
			largest, size = entry, count
		}
	}
	return name != "" && !tools.MatchString(name) && (writesStatus || largest.Get("manager").Str != name)
}

// ownedDepth gives the length of the part of the path that a set of fields holds as a whole, or else 0.
func ownedDepth(fields gjson.Result, live document.Value, path []string) int {
	for depth, step := range path {
		child, next := live.Get(step), gjson.Result{}
		fields.ForEach(func(key, below gjson.Result) bool {
			if key.Str == "f:"+step && !live.IsList() || live.IsList() && namesItem(key.Str, child) {
				next = below
			}
			return !next.Exists()
		})
		if fields, live = next, child; !next.Exists() {
			return 0
		}
		if len(next.Map()) == 0 {
			return depth + 1
		}
	}
	return 0
}

// namesItem reads a key such as k:{"name":"app"}.
func namesItem(key string, item document.Value) bool {
	identifying, names := strings.CutPrefix(key, "k:")
	gjson.Parse(identifying).ForEach(func(field, value gjson.Result) bool {
		names = names && item.Get(field.Str).Plain() == value.String()
		return names
	})
	return names
}
