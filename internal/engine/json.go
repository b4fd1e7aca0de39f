package engine

import (
	"encoding/json"
	"strconv"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/engine/share"
)

// jsonText builds the answers that most objects give, and that only a few need as terms.
type jsonText []byte

func (j jsonText) raw(text string) jsonText { return append(j, text...) }

func (j jsonText) integer(n int) jsonText { return strconv.AppendInt(j, int64(n), 10) }

func (j jsonText) quoted(text string) jsonText {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c == '"' || c == '\\' {
			escaped, _ := json.Marshal(text)
			return append(j, escaped...)
		}
	}
	return j.raw(`"`).raw(text).raw(`"`)
}

// comma separates an element or a member from the one before, if there is one.
func (j jsonText) comma() jsonText {
	if last := j[len(j)-1]; last == '[' || last == '{' {
		return j
	}
	return j.raw(",")
}

func (j jsonText) key(name string) jsonText { return j.comma().quoted(name).raw(":") }

// finish keeps the memory for the next answer.
func (e *evaluator) finish(j jsonText) share.Answer {
	e.scratch = j[:0]
	return share.Answer{JSON: document.Value(j)}
}
