package diagnose

import "slices"

// mostForeignRoots keeps reports from growing with the square of a chain in which each link has a cause of its own.
// A cause that is left out still fails the run in its own right.
const mostForeignRoots = 32

// setRoots keeps all the roots that the node owns, and some of the others, one of each kind and reason first.
func (e *Node) setRoots(roots []*Node) {
	e.MoreRootCauses = slices.ContainsFunc(e.Causes, func(cause *Node) bool { return cause.MoreRootCauses })
	if e.Roots = roots; len(roots) <= mostForeignRoots {
		return
	}
	var owned, unlike, alike []*Node
	seen := map[[2]string]bool{}
	for _, root := range roots {
		switch sort := [2]string{root.Kind, root.Reason}; {
		case e.owns(root):
			owned = append(owned, root)
		case seen[sort]:
			alike = append(alike, root)
		default:
			unlike, seen[sort] = append(unlike, root), true
		}
	}
	foreign := slices.Concat(unlike, alike)
	if len(foreign) > mostForeignRoots {
		e.Roots, e.MoreRootCauses = SortedUnique(append(owned, foreign[:mostForeignRoots]...)), true
	}
}

func (e *Node) owns(other *Node) bool {
	for other != nil && other != e {
		other = other.Parent
	}
	return other == e
}
