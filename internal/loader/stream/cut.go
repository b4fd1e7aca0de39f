package stream

import (
	"bytes"
	"strconv"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// signOfCut looks at the last object of a YAML stream, where no bracket shows whether it is whole.
func signOfCut(object *snapshot.Object, dangling bool) (line int, sign string) {
	if object.UID == "" && object.ResourceVersion == "" && object.Observed.IsZero() {
		return 0, "" // Written by hand, not by kubectl.
	}
	var path []string
	value, parent := object.Body.Root(), document.Value("")
	for {
		key, child := lastChild(value)
		if child == "" {
			break
		}
		path, value, parent = append(path, key), child, value
	}
	line = object.Body.Line(path)
	// A bare `status:` is how people write that there is none, and no status never passes for a healthy one.
	if dangling && value.IsNull() && len(path) > 1 {
		return line, "the last field has no value"
	}
	// kubectl sorts a condition's keys, so its type comes last.
	inCondition := len(path) == 4 && path[0] == "status" && path[1] == "conditions"
	if inCondition && object.UID != "" && parent.Get("type") == "" && parent.Get("lastTransitionTime") != "" {
		return line, "the last condition has no type"
	}
	return 0, ""
}

func lastChild(value document.Value) (key string, last document.Value) {
	for name, child := range value.Fields() {
		key, last = name, child
	}
	position := 0
	for element := range value.Elements() {
		key, last = strconv.Itoa(position), element
		position++
	}
	return key, last
}

func dangles(text []byte) bool {
	last := bytes.TrimSpace(text[bytes.LastIndexByte(text, '\n')+1:])
	return !isEmpty(last) && (string(last) == "-" || bytes.HasSuffix(last, []byte(":")) && !contains(last, " "))
}
