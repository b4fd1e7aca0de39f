package snapshot

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unique"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
)

// The reasons for which NewObject refuses a document.
var (
	// ErrNoType marks a document that lacks apiVersion or kind, or has one that no API could have.
	ErrNoType = errors.New("not a Kubernetes object")
	// ErrNoName marks a document that has a type and no name.
	ErrNoName = errors.New("has no metadata.name")
)

// NewObject reads an object's identity from its body. A source without a line gets the body's first.
func NewObject(body document.Document, source health.Source) (*Object, error) {
	if source.Line == 0 {
		source.Line = body.Line(nil)
	}
	object := &Object{Body: body, Source: source}
	for key, section := range body.Sections() {
		switch key {
		case "apiVersion":
			object.APIVersion = shared(stringOnly(section.Value))
		case "kind":
			object.Kind = shared(stringOnly(section.Value))
		case "metadata":
			object.metadata = section
			object.readMetadata()
		case "spec":
			object.spec = section
		case "status":
			object.status = section
		}
	}
	if err := object.checkIdentity(); err != nil {
		return nil, err
	}
	status := object.status.Value
	object.HasStatus = !status.IsNull() && status != "{}"
	object.observeStatus(status)
	switch object.GroupKind() {
	case health.GroupKind{Kind: "Event"}, health.GroupKind{Group: "events.k8s.io", Kind: "Event"}:
		object.readEvent()
	case health.GroupKind{Group: "coordination.k8s.io", Kind: "Lease"}:
		object.observe(object.spec.Get("acquireTime"))
		object.observe(object.spec.Get("renewTime"))
	}
	return object, nil
}

func (o *Object) checkIdentity() error {
	switch {
	case o.APIVersion == "" && o.Kind == "":
		return fmt.Errorf("%w: it has no apiVersion and no kind", ErrNoType)
	case o.APIVersion == "":
		return fmt.Errorf("%w: it has no apiVersion", ErrNoType)
	case o.Kind == "":
		return fmt.Errorf("%w: it has no kind", ErrNoType)
	case o.Name == "":
		return fmt.Errorf("%s %w", o.Kind, ErrNoName)
	// A garbled type would slip past its policy to the fallback.
	case !spelledWith(o.Kind, "-"):
		return fmt.Errorf("%w: %q is not a valid kind", ErrNoType, o.Kind)
	case !spelledWith(o.APIVersion, "-./"):
		return fmt.Errorf("%w: %q is not a valid apiVersion", ErrNoType, o.APIVersion)
	}
	return nil
}

// spelledWith reports whether text has only ASCII letters, digits and the given punctuation.
func spelledWith(text, punctuation string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(punctuation, r)
	})
}

// shared gives equal texts one copy, so that sorting and indexing do not have to visit every object's body.
func shared(text string) string { return unique.Make(text).Value() }

func stringOnly(value document.Value) string {
	if !value.IsString() {
		return ""
	}
	return value.Text()
}

func (o *Object) readMetadata() {
	for key, value := range o.metadata.Fields() {
		switch key {
		case "name":
			o.Name = value.Text()
		case "namespace":
			o.Namespace = shared(value.Text())
		case "uid":
			o.UID = value.Text()
		case "resourceVersion":
			o.ResourceVersion = value.Text()
		case "generateName":
			o.GenerateName = value.Text()
		case "generation":
			o.Generation = wholeNumber(value.Text())
		case "creationTimestamp":
			o.observe(value)
		case "deletionTimestamp":
			o.Deleting = value.Text() != ""
		case "labels":
			o.Labels = readLabels(value)
		case "ownerReferences":
			for reference := range value.Elements() {
				if reference.IsMap() {
					o.Owners = append(o.Owners, readOwner(reference))
				}
			}
		}
	}
}

// wholeNumber also reads 2.0, as tools that know only floating point write it.
func wholeNumber(text string) int64 {
	if number, err := strconv.ParseInt(text, 10, 64); err == nil {
		return number
	}
	if number, err := strconv.ParseFloat(text, 64); err == nil && math.Abs(number) < math.MaxInt64 {
		return int64(number)
	}
	return 0
}

func readLabels(labels document.Value) []Label {
	found := make([]Label, 0, 16)
	for key, value := range labels.Fields() {
		found = append(found, Label{Key: key, Value: value.Text()})
	}
	slices.SortFunc(found, func(a, b Label) int { return strings.Compare(a.Key, b.Key) })
	return append([]Label(nil), found...)
}

func readOwner(reference document.Value) Owner {
	var owner Owner
	for key, value := range reference.Fields() {
		switch key {
		case "apiVersion":
			owner.APIVersion = value.Text()
		case "kind":
			owner.Kind = value.Text()
		case "name":
			owner.Name = value.Text()
		case "uid":
			owner.UID = value.Text()
		case "controller":
			owner.Controller = strings.EqualFold(value.Text(), "true")
		}
	}
	return owner
}

func (o *Object) readEvent() {
	o.Regarding = &Regarding{}
	for key, section := range o.Body.Sections() {
		switch value := section.Value; key {
		case "involvedObject", "regarding":
			about := readOwner(value)
			o.Regarding.Ref = health.Ref{
				APIVersion: about.APIVersion, Kind: about.Kind, Namespace: value.Get("namespace").Text(), Name: about.Name,
			}
			o.Regarding.UID = about.UID
		case "eventTime", "firstTimestamp", "lastTimestamp", "deprecatedFirstTimestamp", "deprecatedLastTimestamp":
			o.observe(value)
		case "series":
			o.observe(value.Get("lastObservedTime"))
		}
	}
}

func (o *Object) observeStatus(status document.Value) {
	var previous document.Value
	for key, value := range status.TimeFields() {
		// Conditions tend to share their time, which need not be parsed again.
		if value != previous && recordsThePast(key) {
			previous = value
			o.observe(value)
		}
	}
}

// recordsThePast knows the fields of a status that cannot lie in the future. It is a list of what is safe, because
// one expiry date taken for an observation would age the whole snapshot, while a missed time costs little.
func recordsThePast(key string) bool {
	switch key {
	case "startedAt", "finishedAt", "completedAt", "createdAt", "updatedAt", "reconciledAt", "observedAt",
		"startTime", "completionTime", "finishTime", "startTimestamp", "completionTimestamp", "creationTime":
		return true
	}
	if !strings.HasPrefix(key, "last") {
		return false
	}
	for _, future := range [...]string{"Expir", "Valid", "NotAfter", "Deadline", "Next", "Until"} {
		if strings.Contains(key, future) {
			return false
		}
	}
	// Flux copies lastHandledReconcileAt and its kin from an annotation that may hold anything.
	return !strings.HasPrefix(key, "lastHandled")
}

func (o *Object) observe(value document.Value) {
	// Unset times are written as year 1 or as the Unix epoch.
	if at, ok := document.ParseTime(stringOnly(value)); ok && at.After(o.Observed) && at.After(time.Unix(0, 0)) {
		o.Observed = at
	}
}
