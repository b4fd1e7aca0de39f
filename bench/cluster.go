package main

import (
	"bufio"
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"sigs.k8s.io/yaml"
)

// format writes a List as kubectl does.
type format struct {
	ending, head, separator, tail string
	item                          func(object []byte) ([]byte, error)
}

var (
	asYAML = format{
		ending: "yaml", head: "apiVersion: v1\nitems:\n", tail: "kind: List\nmetadata:\n  resourceVersion: \"\"\n",
		item: func(object []byte) ([]byte, error) {
			return yaml.JSONToYAML(slices.Concat([]byte("["), object, []byte("]")))
		},
	}
	asJSON = format{
		ending: "json", head: "{\n    \"apiVersion\": \"v1\",\n    \"items\": [\n", separator: ",\n",
		tail: "\n    ],\n    \"kind\": \"List\",\n    \"metadata\": {}\n}\n",
		item: func(object []byte) ([]byte, error) {
			const margin = "        "
			text := bytes.NewBufferString(margin)
			err := json.Indent(text, object, margin, "    ")
			return text.Bytes(), err
		},
	}
	asOneLine = format{
		ending: "json", head: `{"apiVersion":"v1","items":[`, separator: ",", tail: `],"kind":"List","metadata":{}}`,
		item: func(object []byte) ([]byte, error) { return object, nil },
	}
)

//go:embed app.yaml
var appYAML []byte

// The parts of app.yaml that make up a dump.
var (
	mix       = []string{"kubernetes", "running", "operators", "unknown"}
	operators = []string{"operators"}
	unknown   = []string{"unknown"}
)

// app is the text of one application, and the number of its objects.
type app struct {
	text    string
	objects int
}

func newApp(form format, parts []string) (app, error) {
	var byPart map[string][]json.RawMessage
	if err := yaml.Unmarshal(appYAML, &byPart); err != nil {
		return app{}, err
	}
	var items []string
	for _, part := range parts {
		for _, object := range byPart[part] {
			item, err := form.item(object)
			if err != nil {
				return app{}, err
			}
			items = append(items, string(item))
		}
	}
	return app{strings.Join(items, form.separator), len(items)}, nil
}

// ownWords gives an application names, messages and times that no other has.
func ownWords(number int, chance *rand.Rand) *strings.Replacer {
	const day = 24 * time.Hour
	captured := time.Date(2026, time.December, 25, 0, 0, 0, 0, time.UTC)
	before := func(least, spread time.Duration) string {
		return captured.Add(-least - time.Duration(chance.Int64N(int64(spread)))).Format(time.RFC3339)
	}
	return strings.NewReplacer(
		"zzapp", fmt.Sprintf("app-%010x", chance.Int64N(1<<40)), "zzteam", fmt.Sprint("team-", number/40),
		"zzhash", fmt.Sprintf("h%09x", chance.Int64N(1<<36)), "zzuid", fmt.Sprintf("u%016x-%015x", chance.Uint64(), chance.Int64N(1<<60)),
		"zznode", fmt.Sprint("node-", chance.IntN(1000)), "zzip", fmt.Sprintf("10.%d.%d", number/256%256, number%256),
		"999999999", strconv.Itoa(chance.IntN(1<<30)),
		"2001-01-01T00:00:00Z", before(20*day, 10*day), "2001-01-02T00:00:00Z", before(10*day, 10*day),
		"2001-01-03T00:00:00Z", before(time.Hour, 9*day), "2001-01-04T00:00:00Z", before(0, 3*time.Minute),
		"2001-01-05T00:00:00Z", before(-70*day, 10*day))
}

// writeCluster writes a List of applications. One in brokenEvery has a pod that crashes.
func writeCluster(file string, form format, parts []string, objects, brokenEvery int) error {
	brokenParts := slices.Clone(parts)
	if i := slices.Index(parts, "running"); i >= 0 {
		brokenParts[i] = "crashing"
	}
	healthy, errHealthy := newApp(form, parts)
	broken, errBroken := newApp(form, brokenParts)
	if err := errors.Join(errHealthy, errBroken); err != nil {
		return err
	}
	chance := rand.New(rand.NewPCG(1, 1)) //nolint:gosec // The dump must be the same in every run.
	return writeFile(file, func(out *bufio.Writer) {
		fmt.Fprint(out, form.head)
		for number := 0; number*healthy.objects < objects; number++ {
			next := healthy
			if number%brokenEvery == 0 {
				next = broken
			}
			if number > 0 {
				fmt.Fprint(out, form.separator)
			}
			fmt.Fprint(out, ownWords(number, chance).Replace(next.text))
		}
		fmt.Fprint(out, form.tail)
	})
}

func writeFile(name string, write func(*bufio.Writer)) error {
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	write(out)
	return errors.Join(out.Flush(), file.Close())
}
