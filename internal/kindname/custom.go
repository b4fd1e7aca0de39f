package kindname

import (
	"regexp"

	"github.com/condcheck/condcheck/internal/health"
)

var builtinGroup = regexp.MustCompile(`^([a-z]*|[a-z]+(\.authorization|\.apiserver)?\.k8s\.io)$`)

// IsCustom is false of the kinds that every Kubernetes API server has.
func IsCustom(kind health.GroupKind) bool { return !builtinGroup.MatchString(kind.Group) }
