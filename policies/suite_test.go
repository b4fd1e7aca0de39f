package policies_test

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/config"
	"github.com/condcheck/condcheck/internal/fixture"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/stream"
)

// sample is a fixture, and what the tests need to know about it.
type sample struct {
	fixture.Case
	// beside is the package of the module that has the same name as the fixture's file.
	beside    string
	kind      health.GroupKind
	hasStatus bool
}

func (s *sample) String() string { return s.Source.String() + ": " + s.Name }

// project is one folder's fixtures. Its checker is kept, so that each policy is compiled once for all tests.
type project struct {
	name    string
	samples []*sample
	checker *check.Checker
}

var loadCatalog = sync.OnceValues(func() (*catalog.Catalog, error) { return catalog.Load(catalog.Options{}) })

var loadProjects = sync.OnceValues(func() ([]*project, error) {
	files, err := catalog.FindFiles(".", fixture.Endings...)
	if err != nil {
		return nil, err
	}
	var projects []*project
	for _, file := range files {
		if name := filepath.Dir(file); len(projects) == 0 || projects[len(projects)-1].name != name {
			projects = append(projects, &project{name: name})
		}
		err = errors.Join(err, projects[len(projects)-1].read(file))
	}
	if len(projects) == 0 {
		return nil, errors.New("found no fixtures")
	}
	return projects, err
})

func (p *project) read(file string) error {
	cases, err := fixture.Read(file)
	if err != nil {
		return err
	}
	stem, _, _ := strings.Cut(filepath.Base(file), ".")
	for _, c := range cases {
		var object struct {
			APIVersion, Kind string
			Status           json.RawMessage
		}
		if err := json.Unmarshal(c.Object, &object); err != nil {
			return err
		}
		p.samples = append(p.samples, &sample{
			Case: c, beside: p.name + "." + stem, hasStatus: object.Status != nil,
			kind: health.GroupKind{Group: health.GroupOf(object.APIVersion), Kind: object.Kind},
		})
	}
	return nil
}

// must ends the test if what it loads is broken.
func must[T any](t *testing.T, load func() (T, error)) T {
	t.Helper()
	value, err := load()
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func newRunner(t *testing.T, checker *check.Checker) *fixture.Runner {
	t.Helper()
	pool := stream.NewPool(1)
	t.Cleanup(pool.Close)
	return &fixture.Runner{Checker: checker, Pool: pool}
}

func newChecker(t *testing.T, settings check.Settings) *check.Checker {
	t.Helper()
	return must(t, func() (*check.Checker, error) { return check.New(t.Context(), settings) })
}

// eachSample runs the projects in parallel. Its callers must not be parallel themselves:
// they share the checkers, and a checker judges one snapshot at a time.
func eachSample(t *testing.T, test func(*testing.T, *fixture.Runner, *sample)) {
	t.Helper()
	for _, p := range must(t, loadProjects) {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			if p.checker == nil {
				p.checker = newChecker(t, check.Settings{Config: &config.Config{}})
			}
			runner := newRunner(t, p.checker)
			for _, s := range p.samples {
				test(t, runner, s)
			}
		})
	}
}

func allSamples(t *testing.T) []*sample {
	t.Helper()
	var samples []*sample
	for _, p := range must(t, loadProjects) {
		samples = append(samples, p.samples...)
	}
	return samples
}

func route(t *testing.T, kind health.GroupKind) catalog.Route {
	t.Helper()
	return must(t, func() (catalog.Route, error) { return must(t, loadCatalog).Route(kind) })
}
