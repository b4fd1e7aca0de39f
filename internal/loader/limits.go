package loader

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/condcheck/condcheck/internal/loader/stream"
)

// Limits bound what an input may cost. A zero field takes its value from DefaultLimits.
type Limits struct {
	// TotalBytes bounds the text that is parsed, after decompression, in all inputs together.
	TotalBytes int64
	// ObjectBytes bounds the text of one object.
	ObjectBytes int64
	// ExpandedBytes bounds what one archive decompresses to, logs and nested archives included.
	ExpandedBytes int64
	// Objects bounds the objects in all inputs together.
	Objects int
	// Members bounds the entries of one archive or directory.
	Members int
	// Depth bounds how deeply maps and lists nest.
	Depth int
	// AliasExpansion bounds how many values YAML aliases may add to one file.
	AliasExpansion int
}

// DefaultLimits lie well above a cluster of 5,000 nodes and 150,000 pods.
var DefaultLimits = Limits{
	TotalBytes:     8 << 30,
	ObjectBytes:    stream.DefaultLimits.ObjectBytes,
	ExpandedBytes:  32 << 30,
	Objects:        2_000_000,
	Members:        2_000_000,
	Depth:          stream.DefaultLimits.Depth,
	AliasExpansion: stream.DefaultLimits.AliasExpansion,
}

// Set applies one NAME=VALUE, such as "total=16GiB" or "members=5000000".
func (l *Limits) Set(assignment string) error {
	name, value, _ := strings.Cut(assignment, "=")
	name, value = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value)
	sizes := map[string]*int64{"total": &l.TotalBytes, "object": &l.ObjectBytes, "expanded": &l.ExpandedBytes}
	counts := map[string]*int{"objects": &l.Objects, "members": &l.Members, "depth": &l.Depth, "aliases": &l.AliasExpansion}
	if field, found := sizes[name]; found {
		size, err := humanize.ParseBytes(value)
		if err != nil || size == 0 || size > math.MaxInt64/2 {
			return fmt.Errorf("%q is not a size; write it as in %s=16GiB", value, name)
		}
		*field = int64(size)
		return nil
	}
	if field, found := counts[name]; found {
		count, err := strconv.Atoi(value)
		if err != nil || count <= 0 {
			return fmt.Errorf("%q is not a count; write it as in %s=5000", value, name)
		}
		*field = count
		return nil
	}
	return fmt.Errorf("%q is not a limit; use one of total, objects, object, expanded, members, depth, aliases", name)
}

func (l *Limits) withDefaults() Limits {
	return Limits{
		TotalBytes:     cmp.Or(l.TotalBytes, DefaultLimits.TotalBytes),
		ObjectBytes:    cmp.Or(l.ObjectBytes, DefaultLimits.ObjectBytes),
		ExpandedBytes:  cmp.Or(l.ExpandedBytes, DefaultLimits.ExpandedBytes),
		Objects:        cmp.Or(l.Objects, DefaultLimits.Objects),
		Members:        cmp.Or(l.Members, DefaultLimits.Members),
		Depth:          cmp.Or(l.Depth, DefaultLimits.Depth),
		AliasExpansion: cmp.Or(l.AliasExpansion, DefaultLimits.AliasExpansion),
	}
}

func (l *Limits) perObject() stream.Limits {
	return stream.Limits{ObjectBytes: l.ObjectBytes, Depth: l.Depth, AliasExpansion: l.AliasExpansion}
}

func (l *Limits) total() *allowance {
	return newAllowance(l.TotalBytes, "the input is larger than "+formatSize(l.TotalBytes), "total=SIZE")
}

func (l *Limits) objects() *allowance {
	return newAllowance(int64(l.Objects), fmt.Sprintf("the input has more than %d objects", l.Objects), "objects=COUNT")
}

// heldZip bounds a zip file that is held in memory. Dumps compress by well over eight to one.
func (l *Limits) heldZip() *allowance {
	limit := l.TotalBytes / 8
	excess := "is a zip file of more than " + formatSize(limit) + ", which is read in place only when it is a file of its own"
	return newAllowance(limit, excess, "total=SIZE")
}

func (l *Limits) expanded() *allowance {
	return newAllowance(l.ExpandedBytes, "expands to more than "+formatSize(l.ExpandedBytes), "expanded=SIZE")
}

func (l *Limits) members() *allowance {
	return newAllowance(int64(l.Members), fmt.Sprintf("has more than %d entries", l.Members), "members=COUNT")
}

func formatSize(size int64) string {
	return strings.Replace(humanize.IBytes(uint64(max(size, 0))), ".0 ", " ", 1)
}
