package document

// ReplaceStrings returns a copy in which each string value is what replace makes of it. The key is the value's
// in parent, or its position there. Lines are kept.
func (d Document) ReplaceStrings(replace func(key string, parent Value, text string) string) Document {
	if !d.Root().IsCollection() {
		return d
	}
	if replaced := string(appendReplaced(nil, d.Root(), replace)); replaced != d.JSON {
		return Document{JSON: replaced, lines: d.lines}
	}
	return d
}

func appendReplaced(out []byte, parent Value, replace func(string, Value, string) string) []byte {
	out = append(out, parent[0])
	first := len(out)
	for key, child := range parent.children() {
		if len(out) > first {
			out = append(out, ',')
		}
		if parent.IsMap() {
			out = append(AppendString(out, key), ':')
		}
		if child.IsCollection() {
			out = appendReplaced(out, child, replace)
		} else if text := child.Text(); !child.IsString() {
			out = append(out, child...)
		} else if replaced := replace(key, parent, text); replaced == text {
			out = append(out, child...)
		} else {
			out = AppendString(out, replaced)
		}
	}
	return append(out, parent[len(parent)-1])
}
