// Package catalog finds policies, reads their metadata and chooses one for each kind. It does not run them.
package catalog

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/policies"
)

// The built-in packages that Go refers to.
const (
	conventionsPackage = "fallback.conventions"
	// NoHealthPackage judges kinds without health while they are being deleted.
	NoHealthPackage = "fallback.no_health"
	// ConfiguredPackage judges the kinds that the config's rules describe.
	ConfiguredPackage = "config.rule"
	// PolarityPackage tells a condition's polarity by its name.
	PolarityPackage = "lib.polarity"
)

// Options says which policies to use.
type Options struct {
	// Paths are the user's policy files and folders.
	Paths []string
	// Configured are the kinds that the config's rules claim.
	Configured []Claim
	// FallbackOnly leaves out the built-in policies, but for the fallback.
	FallbackOnly bool
}

// Claim is a kind, or a pattern of kinds, and where it was claimed.
type Claim struct {
	health.GroupKind
	Source health.Source
	// Unlisted marks a second reading of a name, which only routing uses.
	Unlisted bool
}

// Catalog holds the built-in modules and the user's.
type Catalog struct {
	Builtin []*Module
	User    []*Module

	options Options
	// routes holds the Route of each kind that has been asked for: a wait or a test asks again and again.
	routes sync.Map
}

// Load reads the user's policies and checks their claims. Each error is a health.Problem.
func Load(options Options) (*Catalog, error) {
	builtin, err := readBuiltin()
	if err != nil {
		return nil, err
	}
	catalog := &Catalog{Builtin: builtin, options: options}
	var problems []error
	for _, root := range options.Paths {
		problems = append(problems, catalog.readUser(root))
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	return catalog, catalog.checkClaims()
}

// readBuiltin gives every catalog the same modules.
var readBuiltin = sync.OnceValues(func() ([]*Module, error) {
	files, err := fs.Glob(policies.Files, "*/*.rego")
	if err != nil {
		return nil, err
	}
	modules := make([]*Module, len(files))
	for i, file := range files {
		text, err := policies.Files.ReadFile(file)
		if err != nil {
			return nil, err
		}
		modules[i] = newModule("policies/"+file, string(text), true)
	}
	return modules, nil
})

func (c *Catalog) readUser(root string) error {
	unreadable := func(file string, err error) error {
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathError.Err
		}
		return health.Problem{Type: health.PolicyError, Source: health.Source{File: file}, Message: fmt.Sprintf("cannot read the policy: %v", err)}
	}
	files, err := FindFiles(root, ".rego")
	if err != nil {
		return unreadable(root, err)
	}
	if len(files) == 0 {
		return unreadable(root, errors.New("the folder holds no .rego file"))
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return unreadable(file, err)
		}
		same := func(m *Module) bool { return sameFile(m.File, file) }
		if (file == root || !strings.HasSuffix(file, "_test.rego")) && !slices.ContainsFunc(c.User, same) {
			c.User = append(c.User, newModule(filepath.ToSlash(file), string(text), false))
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	absoluteA, errA := filepath.Abs(a)
	absoluteB, errB := filepath.Abs(b)
	return errA == nil && errB == nil && absoluteA == absoluteB
}

func (c *Catalog) checkClaims() error {
	var problems []error
	claimed := map[health.GroupKind]health.Source{}
	claim := func(next Claim) {
		if first, taken := claimed[next.GroupKind]; taken {
			problems = append(problems, health.Problem{
				Type: health.PolicyError, Source: next.Source,
				Message: fmt.Sprintf("%s is already claimed by %s; one policy decides a kind", next.GroupKind, first),
			})
		}
		claimed[next.GroupKind] = next.Source
	}
	for _, configured := range c.options.Configured {
		claim(configured)
	}
	for _, module := range c.User {
		metadata, err := module.Metadata()
		if err != nil {
			problems = append(problems, err)
			continue
		}
		for _, kind := range slices.Concat(metadata.Kinds, metadata.NoHealth) {
			claim(Claim{GroupKind: kind, Source: health.Source{File: module.File, Line: module.lineOf("kinds:")}})
		}
	}
	return errors.Join(problems...)
}

// Package returns the files of a package: the user's if they have one and user is set, else the built-in one.
func (c *Catalog) Package(name string, user bool) []*Module {
	var found []*Module
	if user {
		for _, module := range c.User {
			if module.Package == name {
				found = append(found, module)
			}
		}
	}
	if i := slices.IndexFunc(c.Builtin, func(m *Module) bool { return m.Package == name }); i >= 0 && found == nil {
		return c.Builtin[i : i+1]
	}
	return found
}
