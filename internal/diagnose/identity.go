package diagnose

import (
	"crypto/sha256"
	"encoding/hex"
	"math"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/parallel"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// identify gives each node its line, ID, fingerprint and spec hash.
// Stored baselines and open alerts hold the last two, so the way that they are made must never change.
func (d *Diagnosis) identify() {
	parallel.Each(len(d.Nodes), func(i int) { d.identifyOne(d.Nodes[i]) })
	twin, previous := 1, ""
	for _, node := range d.Nodes {
		switch {
		case node.Object == nil:
			// What one cluster lacks another may hold, and a requirement can be short of objects of its name.
			twin = 1 + len(d.snapshot.Named(snapshot.TargetOf(node.Ref)))
		case node.ID == previous:
			twin++
		default:
			twin = 1
		}
		if previous = node.ID; twin > 1 {
			node.ID += "#" + strconv.Itoa(twin)
		}
	}
}

func (d *Diagnosis) identifyOne(e *Node) {
	kind, stem := e.GroupKind().String(), e.Name
	e.ID = kind + "/" + e.QualifiedName()
	if object := e.Object; object != nil {
		stem, e.Generated = nameStem(object)
		if e.Path != nil {
			e.Source.Line = object.Body.Line(e.Path)
		}
		if e.Status.Unhealthy() {
			e.SpecHash = strconv.FormatUint(specHash(object, e.Generated, d.judgement.Outputs[e.Index].Deployed), 16)
		}
		if e.Parent != nil && d.snapshot.Owner(object) != nil {
			e.Owner = &e.Parent.Ref
		}
	}
	e.Fingerprint = Fingerprint(kind, e.Namespace, stem)
}

// Fingerprint hashes the parts, as stored reports hold them.
func Fingerprint(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:12])
}

// nameStem strips what a controller generated from a name: a random suffix, a template's hash, a run's timestamp.
// It needs only the object itself, so that it is the same whether or not the owners were dumped.
func nameStem(object *snapshot.Object) (stem string, generated bool) {
	stem = object.Name
	owner := object.MainOwner()
	if object.GenerateName != "" {
		if stem = strings.TrimSuffix(object.GenerateName, "-"); owner != nil {
			stem = owner.Name
		}
	}
	if owner != nil {
		for _, label := range object.Labels {
			if isRevision(label) {
				stem = strings.TrimSuffix(stem, "-"+label.Value)
			}
		}
		const timestampDigits = 8
		if bare := strings.TrimRight(stem, "0123456789"); len(stem)-len(bare) >= timestampDigits && strings.HasSuffix(bare, "-") {
			stem = strings.TrimSuffix(bare, "-")
		}
	}
	if stem == object.Name {
		return stem, false
	}
	return stem + "-*", true
}

func isRevision(label snapshot.Label) bool {
	return strings.HasSuffix(label.Key, "hash") && label.Value != ""
}

// specHash changes when something else was deployed.
func specHash(object *snapshot.Object, generated bool, deployed document.Value) uint64 {
	spec := object.Get("spec").Result()
	switch {
	case generated && object.MainOwner() != nil:
		// Replicas differ in their spec, and agree in their template's revision and in what a check says was deployed.
		sum := hashValue(fnvOffset, deployed.Result())
		for _, label := range object.Labels {
			if isRevision(label) {
				sum += hashText(hashText(fnvOffset, label.Key), label.Value)
			}
		}
		return sum
	case !spec.Exists():
		// Such a kind keeps its settings at the top level, where only the generation tells of a change.
		return hashText(fnvOffset, strconv.FormatInt(object.Generation, 10))
	default:
		return hashValue(fnvOffset, spec)
	}
}

const (
	fnvOffset = 14695981039346656037
	fnvPrime  = 1099511628211
)

func hashText(hash uint64, text string) uint64 {
	for i := range len(text) {
		hash = (hash ^ uint64(text[i])) * fnvPrime
	}
	return (hash ^ hash>>32 ^ math.MaxUint8) * fnvPrime
}

// hashValue sums a hash of each scalar and its path. So the order of keys, and whether
// a serializer writes null and empty fields, make no difference.
func hashValue(path uint64, value gjson.Result) uint64 {
	if value.Type == gjson.Null {
		return 0
	}
	if value.Type != gjson.JSON {
		return hashText(path, value.String())
	}
	var sum uint64
	value.ForEach(func(key, member gjson.Result) bool {
		// Only some collectors write the type of an embedded object, such as a claim template.
		if isType := key.Str == "apiVersion" || key.Str == "kind"; !isType || !value.Get("metadata").IsObject() {
			sum += hashValue(hashText(path, key.String()), member)
		}
		return true
	})
	return sum
}
