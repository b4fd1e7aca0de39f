package mask

import (
	"strconv"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
)

// Object masks an object that is to be shown whole: credential-like fields, variables and flags, and in every other
// string what Text masks. Of a Secret it also hides the annotations, where tools keep tokens and copies of the values.
// The result is for reading, not for judging.
func Object(doc document.Document) document.Document {
	if MayHoldSecret(doc.Root()) {
		doc = WithoutSecrets(doc)
	}
	var annotations document.Value
	if doc.Get("kind").Text() == "Secret" {
		annotations = doc.Get("metadata", "annotations")
	}
	return doc.ReplaceStrings(func(key string, parent document.Value, text string) string {
		switch {
		case parent == annotations && !strings.HasPrefix(key, "condcheck.io/") && text != "":
			return Hidden
		case key == "value":
			return Field(parent.Get("name").Text(), text)
		case parent.IsList():
			return Field(flagBefore(parent, key), text)
		}
		return Field(key, text)
	})
}

// flagBefore returns the flag of which an argument is the value, as in ["--password", "hunter2"].
func flagBefore(arguments document.Value, position string) string {
	at, _ := strconv.Atoi(position)
	// No command line is this long, and a look-up costs as much as the list.
	if len(arguments) > 1<<16 || strings.HasPrefix(arguments.Get(position).Text(), "--") {
		return ""
	}
	if flag := arguments.Get(strconv.Itoa(at - 1)).Text(); strings.HasPrefix(flag, "-") && !strings.Contains(flag, "=") {
		return flag
	}
	return ""
}
