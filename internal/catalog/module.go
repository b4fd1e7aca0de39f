package catalog

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
	"go.yaml.in/yaml/v3"

	"github.com/condcheck/condcheck/internal/health"
)

// Module is one Rego file: a policy if it claims kinds, a check if it names kinds to check, and otherwise a library.
type Module struct {
	File    string
	Package string
	Text    string
	Builtin bool

	header     string
	headerLine int
	metadata   func() (*Metadata, error)
}

// Metadata is what a module's METADATA block says.
type Metadata struct {
	Policy  *health.Policy
	Project string
	// Kinds, NoHealth and Checks may hold patterns.
	Kinds    []health.GroupKind
	NoHealth []health.GroupKind
	Checks   []health.GroupKind
	// OnlyExpected limits a check to the objects that have a manifest.
	OnlyExpected bool
	// Parameters holds a JSON Schema for each parameter.
	Parameters map[string]any
	Context    []string
	SourceNote string
}

// Metadata parses the METADATA block on first use; the error is a health.Problem.
func (m *Module) Metadata() (*Metadata, error) { return m.metadata() }

// newModule finds the package and the METADATA block without parsing Rego, which would cost a millisecond a file.
func newModule(file, text string, builtin bool) *Module {
	text = strings.TrimPrefix(text, "\ufeff")
	module := &Module{File: file, Text: text, Builtin: builtin}
	start, offset, number, closed := -1, 0, 0, false
	for line := range strings.Lines(text) {
		number++
		offset += len(line)
		trimmed := strings.TrimSpace(line)
		if name, found := strings.CutPrefix(trimmed, "package "); found {
			name, _, _ = strings.Cut(name, "#")
			module.Package = strings.TrimSpace(name)
			break
		}
		switch {
		case trimmed == "# METADATA":
			start, module.headerLine, closed = offset, number, false
		case start >= 0 && !closed && strings.HasPrefix(trimmed, "#"):
			module.header = text[start:offset]
		default:
			closed = true
		}
	}
	module.metadata = sync.OnceValues(module.parseMetadata)
	return module
}

type annotations struct {
	Title       string
	Description string
	Related     []yaml.Node `yaml:"related_resources"`
	Custom      struct {
		Project      string
		Kinds        map[string][]string
		NoHealth     map[string][]string `yaml:"no_health"`
		Checks       map[string][]string
		OnlyExpected bool `yaml:"only_expected"`
		Reasons      map[string]health.Advice
		Parameters   map[string]any
		Context      []string
		SourceNote   string `yaml:"source_note"`
		// Others are the author's own.
		Others map[string]yaml.Node `yaml:",inline"`
	}
}

func (m *Module) parseMetadata() (*Metadata, error) {
	var text strings.Builder
	for line := range strings.Lines(m.header) {
		text.WriteString(strings.TrimPrefix(strings.TrimLeft(line, " \t"), "#"))
	}
	var block annotations
	if err := yaml.Unmarshal([]byte(text.String()), &block); err != nil {
		return nil, m.metadataProblem(err)
	}
	if err := m.checkCustom(&block); err != nil {
		return nil, err
	}
	policy := &health.Policy{
		Name:         m.Package,
		Title:        block.Title,
		Description:  strings.TrimSpace(block.Description),
		File:         m.File,
		Advice:       block.Custom.Reasons,
		ByConvention: m.Package == conventionsPackage,
	}
	for _, node := range block.Related {
		resource := struct{ Ref string }{Ref: node.Value}
		if node.Kind == yaml.MappingNode {
			if err := node.Decode(&resource); err != nil {
				return nil, m.metadataProblem(err)
			}
		}
		policy.References = append(policy.References, resource.Ref)
	}
	return &Metadata{
		Policy:       policy,
		Project:      block.Custom.Project,
		Kinds:        groupKinds(block.Custom.Kinds),
		NoHealth:     groupKinds(block.Custom.NoHealth),
		Checks:       groupKinds(block.Custom.Checks),
		OnlyExpected: block.Custom.OnlyExpected,
		Parameters:   block.Custom.Parameters,
		Context:      block.Custom.Context,
		SourceNote:   block.Custom.SourceNote,
	}, nil
}

// checkCustom finds the slips that would leave a policy claiming less than its author meant.
func (m *Module) checkCustom(block *annotations) error {
	for _, key := range slices.Sorted(maps.Keys(block.Custom.Others)) {
		for _, known := range []string{"kinds", "no_health", "checks"} {
			if levenshtein.ComputeDistance(strings.ToLower(key), known) <= 2 {
				return m.problem(m.lineOf(key+":"), "METADATA: custom.%s is not known; did you mean %q?", key, known)
			}
		}
	}
	claimed, checked := slices.Concat(groupKinds(block.Custom.Kinds), groupKinds(block.Custom.NoHealth)), groupKinds(block.Custom.Checks)
	if len(claimed) > 0 && len(checked) > 0 {
		return m.problem(m.lineOf("checks:"), "METADATA: a file is a policy (custom.kinds) or a check (custom.checks), not both")
	}
	for _, kind := range slices.Concat(claimed, checked) {
		if _, err := path.Match(kind.String(), ""); err != nil {
			return m.problem(m.lineOf(kind.Kind), "METADATA: %q is not a valid pattern", kind.Kind)
		}
		if strings.Contains(kind.Group, "/") {
			return m.problem(m.lineOf(kind.Group), "METADATA: %q has a version; a policy claims an API group in all of them", kind.Group)
		}
	}
	return nil
}

// metadataProblem moves the line in a YAML error from the block to the file.
func (m *Module) metadataProblem(err error) error {
	cause, line := err.Error(), m.headerLine
	if typeError, ok := errors.AsType[*yaml.TypeError](err); ok {
		cause = typeError.Errors[0] + " (kinds, checks and no_health map each API group to a list of kinds)"
	}
	if match := regexp.MustCompile(`line (\d+): (.*)`).FindStringSubmatch(cause); match != nil {
		within, _ := strconv.Atoi(match[1])
		cause, line = match[2], line+within
	}
	return m.problem(line, "METADATA: %s", cause)
}

func (m *Module) problem(line int, format string, args ...any) health.Problem {
	return health.Problem{
		Type:    health.PolicyError,
		Source:  health.Source{File: m.File, Line: max(line, 1)},
		Message: fmt.Sprintf(format, args...),
	}
}

// lineOf finds a word in the METADATA block.
func (m *Module) lineOf(word string) int {
	before, _, _ := strings.Cut(m.header, word)
	return m.headerLine + 1 + strings.Count(before, "\n")
}
