// Package yamldoc checks the YAML that people write for condcheck against a JSON Schema, and points at the faulty line.
package yamldoc

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"
	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"
	kubeyaml "sigs.k8s.io/yaml"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/suggest"
)

// Doc is one YAML document.
type Doc struct {
	File string
	// JSON is the document as Kubernetes would read it.
	JSON []byte
	root *yaml.Node
}

// Parse reads every document that is not empty.
func Parse(file string, text []byte) ([]Doc, error) {
	var docs []Doc
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var node yaml.Node
		if err := decoder.Decode(&node); err != nil {
			if errors.Is(err, io.EOF) {
				return docs, nil
			}
			return nil, syntaxProblem(file, err)
		}
		// Decoding finds repeated keys, with their lines.
		var plain any
		if err := node.Decode(&plain); err != nil {
			return nil, syntaxProblem(file, err)
		}
		if plain == nil {
			continue
		}
		doc := Doc{File: file, root: node.Content[0]}
		again, err := yaml.Marshal(doc.root)
		if err == nil {
			doc.JSON, err = kubeyaml.YAMLToJSON(again)
		}
		if err != nil {
			return nil, doc.Errorf(nil, "%v", err)
		}
		docs = append(docs, doc)
	}
}

// FromJSON lets text that is not from a YAML file be validated. Its faults name no place.
func FromJSON(text []byte) Doc { return Doc{JSON: text, root: &yaml.Node{}} }

func syntaxProblem(file string, err error) error {
	problem := health.Problem{Type: health.Unreadable, Source: health.Source{File: file, Line: 1}, Message: err.Error()}
	if match := regexp.MustCompile(`line (\d+): (.*)`).FindStringSubmatch(problem.Message); match != nil {
		problem.Source.Line, _ = strconv.Atoi(match[1])
		problem.Message = match[2]
	}
	return problem
}

// Source returns the place of the value at a path, or of the nearest one that exists.
func (d Doc) Source(path ...string) health.Source {
	node, line := d.root, d.root.Line
	for _, step := range path {
		var next *yaml.Node
		if i, err := strconv.Atoi(step); err == nil && node.Kind == yaml.SequenceNode && i < len(node.Content) {
			next, line = node.Content[i], node.Content[i].Line
		}
		for i := 0; node.Kind == yaml.MappingNode && i+1 < len(node.Content); i += 2 {
			if node.Content[i].Value == step {
				next, line = node.Content[i+1], node.Content[i].Line
			}
		}
		if node = next; node == nil {
			break
		}
	}
	return health.Source{File: d.File, Line: line}
}

// Errorf makes a health.Problem that points at the value at a path.
func (d Doc) Errorf(path []string, format string, args ...any) error {
	message := fmt.Sprintf(format, args...)
	if len(path) > 0 {
		message = strings.Join(path, ".") + ": " + message
	}
	return health.Problem{Type: health.Unreadable, Source: d.Source(path...), Message: message}
}

// compiled holds a function for each schema's text, which compiles it once.
var compiled sync.Map

func compile(schemaText string) (*jsonschema.Schema, error) {
	once, _ := compiled.LoadOrStore(schemaText, sync.OnceValues(func() (*jsonschema.Schema, error) {
		return jsonschema.CompileString("condcheck:///schema.json", schemaText)
	}))
	return once.(func() (*jsonschema.Schema, error))()
}

// Validate checks the value at a path against a schema, and reports every fault.
func (d Doc) Validate(schemaText string, path ...string) error {
	schema, err := compile(schemaText)
	if err != nil {
		return d.Errorf(path, "its schema is not valid: %v", err)
	}
	var value any
	if err := json.Unmarshal([]byte(lookUp(string(d.JSON), path).Raw), &value); err != nil {
		return d.Errorf(path, "%v", err)
	}
	failure, failed := errors.AsType[*jsonschema.ValidationError](schema.Validate(withoutNulls(value)))
	if !failed {
		return nil
	}
	faults := d.explain(failure, schemaText, path)
	slices.SortFunc(faults, func(a, b error) int {
		first, _ := errors.AsType[health.Problem](a)
		second, _ := errors.AsType[health.Problem](b)
		return cmp.Or(first.Source.Line-second.Source.Line, cmp.Compare(first.Message, second.Message))
	})
	return errors.Join(faults...)
}

// withoutNulls lets a key stand with all of its entries commented out.
func withoutNulls(value any) any {
	if members, ok := value.(map[string]any); ok {
		maps.DeleteFunc(members, func(_ string, member any) bool { return member == nil })
	}
	return value
}

func (d Doc) explain(failure *jsonschema.ValidationError, schemaText string, base []string) []error {
	var faults []error
	for _, cause := range failure.Causes {
		faults = append(faults, d.explain(cause, schemaText, base)...)
	}
	if len(faults) > 0 {
		return faults
	}
	path := slices.Concat(base, splitPointer(failure.InstanceLocation))
	_, keyword, _ := strings.Cut(failure.AbsoluteKeywordLocation, "#")
	parent, isUnknownKey := strings.CutSuffix(keyword, "/additionalProperties")
	if !isUnknownKey {
		if missing, found := strings.CutPrefix(failure.Message, "missing properties: "); found {
			failure.Message = "needs " + strings.ReplaceAll(missing, "'", "")
		}
		return []error{d.Errorf(path, "%s", failure.Message)}
	}
	known := slices.Sorted(maps.Keys(lookUp(schemaText, append(splitPointer(parent), "properties")).Map()))
	for key := range lookUp(string(d.JSON), path).Map() {
		if !slices.Contains(known, key) {
			faults = append(faults, d.Errorf(append(slices.Clone(path), key), "unknown key; %s", suggest.Nearest(key, known)))
		}
	}
	return faults
}

func splitPointer(pointer string) []string {
	steps := strings.Split(pointer, "/")[1:]
	for i, step := range steps {
		if plain, err := url.PathUnescape(step); err == nil {
			step = plain
		}
		steps[i] = strings.NewReplacer("~1", "/", "~0", "~").Replace(step)
	}
	return steps
}

func lookUp(text string, path []string) gjson.Result {
	value := gjson.Parse(text)
	for _, step := range path {
		value = value.Get(gjson.Escape(step))
	}
	return value
}
