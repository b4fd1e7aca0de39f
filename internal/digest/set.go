package digest

import (
	"iter"
	"net/url"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
)

// SavedField is the top-level field in which a saved object carries its Set. The loader takes it out again.
const SavedField = "condcheckDigests"

// Set has a digest for each key of one object, as "v1 key=digest key=digest".
// It is empty if not even the keys are known.
type Set string

const version = "v1"

// All yields each key with its digest. Of a key that comes twice, the later counts.
func (s Set) All() iter.Seq2[string, Digest] {
	return func(yield func(string, Digest) bool) {
		for entry := range strings.FieldsSeq(string(s)) {
			escaped, digest, found := strings.Cut(entry, "=")
			if key, err := url.QueryUnescape(escaped); found && err == nil && !yield(key, Digest(digest)) {
				return
			}
		}
	}
}

// Portable leaves out the digests that only this run can compare. Of a Secret it leaves nothing, not even the keys.
func (s Set) Portable() Set {
	if strings.Contains(string(s), "=") && !strings.Contains(string(s), "="+open) {
		return ""
	}
	return s.forget(func(d Digest) bool { return d != Empty && d.scheme() != open })
}

// SaveIn adds the set to the JSON of an object.
func (s Set) SaveIn(object string) string {
	if s == "" {
		return object
	}
	return strings.TrimSuffix(object, "}") + `,"` + SavedField + `":` + string(document.AppendString(nil, string(s))) + "}"
}

func (s Set) forget(unwanted func(Digest) bool) Set {
	if s == "" {
		return s
	}
	var kept builder
	for key, digest := range s.All() {
		if unwanted(digest) {
			digest = Unknown
		}
		kept.add(key, digest)
	}
	return kept.done()
}

type builder struct{ strings.Builder }

func (b *builder) add(key string, digest Digest) {
	b.WriteString(" " + url.QueryEscape(key) + "=" + string(digest))
}

func (b *builder) done() Set { return Set(version + b.String()) }
