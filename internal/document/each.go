package document

import "github.com/tidwall/gjson"

// Each visits every value, other than null, at a path in which "*" stands for any item of a list.
func Each(value gjson.Result, path []string, visit func(gjson.Result)) {
	switch {
	case len(path) == 0:
		if value.Type != gjson.Null {
			visit(value)
		}
	case value.Type != gjson.JSON:
	case path[0] == "*":
		value.ForEach(func(_, item gjson.Result) bool {
			Each(item, path[1:], visit)
			return true
		})
	default:
		Each(value.Get(gjson.Escape(path[0])), path[1:], visit)
	}
}
