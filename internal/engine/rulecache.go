package engine

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/condcheck/condcheck/internal/engine/share"
)

// ruleCache is a topdown.VirtualCache that one worker reuses for all of its objects. OPA's own allocates a map
// for each step of each key. This one also keeps, from one object to the next, what does not depend on the object:
// tables, and functions of a few words such as a condition's type.
type ruleCache struct {
	// current is emptied for each evaluation.
	current table
	// purity is that of the compiler in use.
	purity     *purity
	byCompiler map[*unit]*purity
	tracer     *share.Tracer
	// nested serves the expressions that `with` modifies, for which nothing else holds.
	nested topdown.VirtualCache
	depth  int
}

type table struct {
	// first holds, by hash, one more than the position of the first entry in a chain.
	first   map[int]int32
	entries []tableEntry
	keys    []*ast.Term
}

type tableEntry struct {
	key ast.Ref
	// value is nil for a rule that is undefined.
	value *ast.Term
	next  int32
}

func newTable() table { return table{first: map[int]int32{}} }

func newRuleCache(tracer *share.Tracer) *ruleCache {
	return &ruleCache{tracer: tracer, current: newTable(), byCompiler: map[*unit]*purity{}, nested: topdown.NewVirtualCache()}
}

// use prepares for the policies that this compiler holds.
func (c *ruleCache) use(compiler *unit) {
	const capacity = 4096
	if c.purity = c.byCompiler[compiler]; c.purity == nil {
		c.purity = newPurity(compiler)
		c.byCompiler[compiler] = c.purity
	} else if len(c.purity.values.entries) > capacity {
		c.purity.values.reset()
	}
}

// forget is for a failed evaluation: a kept result would hide the same failure from the next object.
func (c *ruleCache) forget() {
	c.purity.values.reset()
	c.nested, c.depth = topdown.NewVirtualCache(), 0
}

func (c *ruleCache) Push() {
	c.depth++
	c.nested.Push()
}

func (c *ruleCache) Pop() {
	c.depth--
	c.nested.Pop()
}

func (c *ruleCache) Get(key ast.Ref) (value *ast.Term, undefined bool) {
	if c.depth > 0 {
		return c.nested.Get(key)
	}
	hash := hashKey(key)
	entry := c.current.find(hash, key)
	if entry == nil {
		entry = c.purity.values.find(hash, key)
	}
	if entry == nil {
		return nil, false
	}
	return entry.value, entry.value == nil
}

func (c *ruleCache) Put(key ast.Ref, value *ast.Term) {
	switch {
	case c.depth > 0:
		c.nested.Put(key, value)
	case c.purity.holds(key):
		// Later evaluations get the value without seeing how it was made.
		if c.purity.values.put(key, value); value != nil {
			c.tracer.Fix(value)
		}
	default:
		c.current.put(key, value)
	}
}

// Keys is used only by OPA's debugger.
func (c *ruleCache) Keys() []ast.Ref { return c.nested.Keys() }

func hashKey(key ast.Ref) int {
	hash := 0
	for _, term := range key {
		hash = hash*31 + term.Hash()
	}
	return hash
}

func (t *table) find(hash int, key ast.Ref) *tableEntry {
	for i := t.first[hash]; i > 0; i = t.entries[i-1].next {
		if slices.EqualFunc(t.entries[i-1].key, key, (*ast.Term).Equal) {
			return &t.entries[i-1]
		}
	}
	return nil
}

func (t *table) put(key ast.Ref, value *ast.Term) {
	hash := hashKey(key)
	// OPA reuses the key's array.
	t.keys = append(t.keys, key...)
	t.entries = append(t.entries, tableEntry{t.keys[len(t.keys)-len(key):], value, t.first[hash]})
	t.first[hash] = int32(len(t.entries))
}

func (t *table) reset() {
	// Clearing costs as much as the map once held, so one huge object must not slow all that follow.
	const large = 512
	if len(t.entries) > large {
		*t = newTable()
		return
	}
	clear(t.first)
	t.entries, t.keys = t.entries[:0], t.keys[:0]
}
