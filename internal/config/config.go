// Package config reads .condcheck.yaml.
package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/expect"
	"github.com/condcheck/condcheck/internal/gate"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/suggest"
	"github.com/condcheck/condcheck/internal/yamldoc"
	"github.com/condcheck/condcheck/schemas"
)

// defaultNames are looked for in the working directory.
var defaultNames = []string{".condcheck.yaml", ".condcheck.yml"}

// Config is the file's content. Its zero value is that of no file.
type Config struct {
	Path string
	// Settings are the keys that are also flags.
	Settings        []Setting
	NoSelfWaivers   bool
	Timing          []diagnose.KindBounds
	Waivers         []gate.Waiver
	Requirements    []expect.Requirement
	ConfiguredKinds []catalog.Claim
	// Parameters are by policy package. They stay untyped, since only policies read them.
	Parameters map[string]map[string]any

	doc      yamldoc.Doc
	mentions []mention
}

// Setting is a flag's value from the file.
type Setting struct {
	Flag   string
	Values []string
	Source health.Source
}

// Load reads the file at path or, if path is empty, the default one if there is one.
func Load(path string) (*Config, error) {
	if path == "" {
		i := slices.IndexFunc(defaultNames, func(name string) bool {
			_, err := os.Stat(name)
			return !errors.Is(err, fs.ErrNotExist)
		})
		if i < 0 {
			return &Config{}, nil
		}
		path = defaultNames[i]
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the config: %w", err)
	}
	return Parse(path, text)
}

// Parse checks a config against its schema and decodes it. Each error names a line.
func Parse(path string, text []byte) (*Config, error) {
	docs, err := yamldoc.Parse(path, text)
	if err != nil || len(docs) == 0 {
		return &Config{Path: path}, err
	}
	if len(docs) > 1 {
		return nil, docs[1].Errorf(nil, "the config must be a single YAML document")
	}
	config := &Config{Path: path, doc: docs[0]}
	if err := config.doc.Validate(schemas.Config); err != nil {
		return nil, err
	}
	var file sections
	if err := json.Unmarshal(config.doc.JSON, &file); err != nil {
		return nil, config.doc.Errorf(nil, "%v", err)
	}
	config.readSettings()
	return config, config.readSections(&file)
}

func (c *Config) readSettings() {
	gjson.ParseBytes(c.doc.JSON).ForEach(func(key, value gjson.Result) bool {
		if slices.Contains(sectionKeys, key.Str) || value.Type == gjson.Null {
			return true
		}
		setting := Setting{Flag: flagName(key.Str), Source: c.doc.Source(key.Str)}
		for _, item := range value.Array() {
			setting.Values = append(setting.Values, c.anchor(setting.Flag, item.String()))
		}
		c.Settings = append(c.Settings, setting)
		return true
	})
}

// anchor makes the paths of inputs relative to the config, so that it works from any directory.
func (c *Config) anchor(flag, value string) string {
	if !slices.Contains([]string{"policy", "expect", "baseline", "filename", "kustomize", "kubeconfig"}, flag) || filepath.IsAbs(value) || value == "-" {
		return value
	}
	return filepath.Join(filepath.Dir(c.Path), value)
}

func flagName(key string) string {
	var name strings.Builder
	for _, r := range key {
		if unicode.IsUpper(r) {
			name.WriteByte('-')
		}
		name.WriteRune(unicode.ToLower(r))
	}
	return name.String()
}

// CheckParameters checks each policy's parameters against the schema in its metadata.
func (c *Config) CheckParameters(policies *catalog.Catalog) error {
	var faults []error
	gjson.GetBytes(c.doc.JSON, "parameters").ForEach(func(key, _ gjson.Result) bool {
		faults = append(faults, c.checkParametersOf(key.Str, policies))
		return true
	})
	return errors.Join(faults...)
}

func (c *Config) checkParametersOf(name string, policies *catalog.Catalog) error {
	var configurable []string
	for _, module := range slices.Concat(policies.User, policies.Builtin) {
		metadata, err := module.Metadata()
		if err != nil {
			return err
		}
		switch {
		case metadata.Parameters != nil && module.Package == name:
			schema, err := json.Marshal(map[string]any{"properties": metadata.Parameters, "additionalProperties": false})
			if err != nil {
				return c.doc.Errorf([]string{"parameters", name}, "its schema is not valid: %v", err)
			}
			return c.doc.Validate(string(schema), "parameters", name)
		case metadata.Parameters != nil:
			configurable = append(configurable, module.Package)
		case module.Package == name && !module.Builtin:
			return nil
		}
	}
	return c.doc.Errorf([]string{"parameters", name}, "no such policy takes parameters; %s", suggest.Nearest(name, configurable))
}
