package health

import (
	"strconv"
	"strings"
)

// GroupKind names a type of object, whatever its API version. The core group is empty.
type GroupKind struct {
	Group string
	Kind  string
}

// String gives "Deployment.apps", or "Pod" in the core group.
func (gk GroupKind) String() string {
	if gk.Group == "" {
		return gk.Kind
	}
	return gk.Kind + "." + gk.Group
}

// Key names an object within one cluster.
type Key struct {
	GroupKind
	Namespace string
	Name      string
}

// Ref names an object as reports show it.
type Ref struct {
	// APIVersion is the bare group, followed by a slash, for an absent object whose version nobody stated.
	APIVersion string
	Kind       string
	Namespace  string
	Name       string
}

// GroupOf returns the group of an apiVersion.
func GroupOf(apiVersion string) string {
	if group, _, found := strings.Cut(apiVersion, "/"); found {
		return group
	}
	return ""
}

// GroupKind returns the object's type.
func (r Ref) GroupKind() GroupKind { return GroupKind{Group: GroupOf(r.APIVersion), Kind: r.Kind} }

// Key returns the object's name without its API version.
func (r Ref) Key() Key { return Key{GroupKind: r.GroupKind(), Namespace: r.Namespace, Name: r.Name} }

// QualifiedName gives "shop/payments", or the bare name of a cluster-scoped object.
func (r Ref) QualifiedName() string {
	if r.Namespace == "" {
		return r.Name
	}
	return r.Namespace + "/" + r.Name
}

// String gives "Deployment shop/payments".
func (r Ref) String() string { return r.Kind + " " + r.QualifiedName() }

// StdinName stands for standard input wherever a file is named.
const StdinName = "stdin"

// Source is a place in the input. Line starts at 1, and is 0 where there is none.
type Source struct {
	// File is the path as the user gave it; inside an archive it is the archive's path.
	File string
	// Member is the path within the archive, if File is one.
	Member string
	Line   int
}

// Path gives the file, or "bundle.tar.gz!/member" inside an archive.
func (s Source) Path() string {
	if s.Member == "" {
		return s.File
	}
	return s.File + "!/" + s.Member
}

// String gives the path and, if there is one, the line.
func (s Source) String() string {
	if s.Line == 0 {
		return s.Path()
	}
	return s.Path() + ":" + strconv.Itoa(s.Line)
}
