package wait

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// WriteSnapshot writes what was judged as a JSON List. The loader has already dropped the values of Secrets.
func (v *Verdict) WriteSnapshot(w io.Writer) error {
	record, err := v.capture.Object()
	if err != nil {
		return err
	}
	const margin = "    "
	out := bufio.NewWriter(w)
	before := "{\n  \"apiVersion\": \"v1\",\n  \"kind\": \"List\",\n  \"items\": [\n"
	var item bytes.Buffer
	for _, object := range append([]*snapshot.Object{record}, v.objects...) {
		item.Reset()
		if err := json.Indent(&item, []byte(savedForm(object)), margin, "  "); err != nil {
			return err
		}
		fmt.Fprintf(out, "%s%s%s", before, margin, safetext.JSON(item.Bytes()))
		before = ",\n"
	}
	fmt.Fprint(out, "\n  ]\n}\n")
	return out.Flush()
}

// savedForm blanks a Secret's annotations but for condcheck's own, since tools keep tokens and copies of the values there.
func savedForm(object *snapshot.Object) string {
	if object.GroupKind() != (health.GroupKind{Kind: "Secret"}) {
		return object.Body.JSON
	}
	return object.Body.Edit(func(path []string, _ document.Value) document.Change {
		switch {
		case len(path) == 1 && path[0] == "metadata", len(path) == 2 && path[1] == "annotations":
			return document.Enter
		case len(path) == 3 && !strings.HasPrefix(path[2], "condcheck.io/"):
			return document.Blank
		}
		return document.Keep
	}).JSON
}
