// Package digest stands in for the values of ConfigMaps and Secrets, which are not kept. A digest tells whether two
// values are equal, and nothing else.
package digest

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"regexp"
	"strings"
	"sync"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/mask"
)

// Digest is "scheme:sum". Only those of one scheme can be compared.
type Digest string

const (
	// Unknown is for a value that was blanked, redacted or encrypted before it was read.
	Unknown Digest = "?"
	// Empty is for the empty value.
	Empty Digest = "-"

	// open is the scheme that is the same in every run. Anyone can test a guess against it, so it is not for Secrets.
	open = "sha256"
)

// Compare reports whether the values are equal, and whether that can be told at all.
func Compare(a, b Digest) (equal, known bool) {
	known = a != Unknown && b != Unknown && (a == Empty || b == Empty || a.scheme() == b.scheme())
	return known && a == b, known
}

func (d Digest) scheme() string {
	scheme, _, _ := strings.Cut(string(d), ":")
	return scheme
}

// runKey keys the digests of secret values. It is never written anywhere, so no guess can be tested against a saved
// digest, which compares only with others from the same run. The scheme names the run.
var runKey = sync.OnceValues(func() (key []byte, scheme string) {
	return []byte(rand.Text()), "run-" + rand.Text()[:10]
})

// sum takes in the names, so that digests do not show which objects share a value.
func sum(object, key, value string, secret bool) Digest {
	if value == "" {
		return Empty
	}
	hash, scheme := sha256.New(), open
	if secret {
		var key []byte
		key, scheme = runKey()
		hash = hmac.New(sha256.New, key)
	}
	for _, part := range [...]string{object, "\x00", key, "\x00", value} {
		hash.Write([]byte(part))
	}
	return Digest(scheme + ":" + hex.EncodeToString(hash.Sum(nil)[:12]))
}

// standIn matches what bundle collectors and SOPS leave in place of a value.
var standIn = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:ENC\[AES256_GCM,|\d+ bytes long$|(?i:\W*redacted\W*)$)`)
})

func isStandIn(value string) bool {
	const longest = 24
	return strings.Contains(value, "***HIDDEN***") || standIn().MatchString(value[:min(len(value), longest)])
}

// Holds reports whether objects of this type have their values digested.
func Holds(apiVersion, kind string) bool {
	return apiVersion == "v1" && (kind == "ConfigMap" || kind == "Secret")
}

// Of digests the values of a ConfigMap or a Secret. If it has none, it gives those that were saved with it.
func Of(object document.Value) Set {
	var set builder
	name, isSecret := object.Get("metadata", "name").Text(), object.Get("kind").Text() == "Secret"
	if isSecret && object.Get("type").Text() == "helm.sh/release.v1" {
		// These are large, and no manifest has one.
		return ""
	}
	hasValue := false
	// stringData comes last, since the API server writes it over data.
	for _, field := range [...]string{"data", "binaryData", "stringData"} {
		for key, written := range object.Get(field).Fields() {
			if written.IsNull() {
				continue
			}
			value, readable := written.Text(), !written.IsCollection()
			hasValue = hasValue || value != ""
			if field == "binaryData" || field == "data" && isSecret {
				decoded, err := base64.StdEncoding.DecodeString(value)
				value, readable = string(decoded), readable && err == nil
			}
			if readable && !isStandIn(value) {
				set.add(key, sum(name, key, value, isSecret || mask.IsCredential(key)))
			} else {
				set.add(key, Unknown)
			}
		}
	}
	if hasValue {
		return set.done()
	}
	if saved := object.Get(SavedField); saved.IsString() {
		return Set(saved.Text())
	}
	// Values that are all empty may as well have been blanked, as in snapshots that were saved without digests.
	if isSecret && set.Len() == 0 {
		return ""
	}
	return set.done().forget(func(Digest) bool { return true })
}
