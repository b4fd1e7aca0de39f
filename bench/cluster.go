package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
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
)

// object is one item of the shop cluster.
type object struct {
	Kind     string
	Metadata struct{ Name, Namespace string }
	text     []byte
}

func readShop(state string) ([]object, error) {
	text, err := os.ReadFile("../testdata/snapshots/shop/" + state + ".yaml")
	if err != nil {
		return nil, err
	}
	var list struct{ Items []json.RawMessage }
	if err := yaml.Unmarshal(text, &list); err != nil {
		return nil, err
	}
	objects := make([]object, len(list.Items))
	for i, item := range list.Items {
		objects[i].text = item
		if err := json.Unmarshal(item, &objects[i]); err != nil {
			return nil, err
		}
	}
	return objects, nil
}

func writeFirst(file string, objects []object, kind string) error {
	i := slices.IndexFunc(objects, func(o object) bool { return o.Kind == kind })
	if i < 0 {
		return fmt.Errorf("the shop cluster has no %s", kind)
	}
	text, err := yaml.JSONToYAML(objects[i].text)
	if err != nil {
		return err
	}
	return os.WriteFile(file, text, 0o600)
}

// These stand for a clone's number and the day of its timestamps, and are as long.
const (
	serial = "xserialx"
	anyDay = "yyyy-mm-dd"
)

// clone is the shop's namespaces and nodes, with one Event in eight, ready to be numbered.
type clone struct {
	text    string
	objects int
}

func newClone(state string, form format) (clone, error) {
	objects, err := readShop(state)
	if err != nil {
		return clone{}, err
	}
	uid := regexp.MustCompile(`[0-9a-f]{8}((-[0-9a-f]{4}){3}-[0-9a-f]{12})`)
	rename := strings.NewReplacer("shop", "shop"+serial, "node-", "node"+serial+"-")
	var items []string
	for i, o := range objects {
		home := o.Metadata.Namespace + o.Metadata.Name
		if !strings.HasPrefix(home, "shop") && o.Kind != "Node" || o.Kind == "Event" && i%8 != 0 {
			continue
		}
		item, err := form.item(o.text)
		if err != nil {
			return clone{}, err
		}
		items = append(items, rename.Replace(uid.ReplaceAllString(string(item), serial+"$1")))
	}
	day := regexp.MustCompile(`\d{4}-\d\d-\d\dT`)
	return clone{day.ReplaceAllString(strings.Join(items, form.separator), anyDay+"T"), len(items)}, nil
}

// captured is the day of the shop cluster's timestamps.
var captured = time.Date(2026, time.December, 25, 0, 0, 0, 0, time.UTC)

func oneIn50(number int) bool { return number%50 == 0 }

// writeCluster repeats the shop cluster, as it was after it broke for the clones that broken picks.
func writeCluster(file string, form format, objects int, broken func(number int) bool) error {
	before, errBefore := newClone("before", form)
	after, errAfter := newClone("after", form)
	if err := errors.Join(errBefore, errAfter); err != nil {
		return err
	}
	return writeFile(file, func(out *bufio.Writer) {
		fmt.Fprint(out, form.head)
		for number, written := 0, 0; written < objects; number++ {
			// Healthy clones each get a day of their own, since real objects do not share their timestamps.
			next, day := before, captured.AddDate(0, 0, -number)
			if broken(number) {
				next, day = after, captured
			}
			if number > 0 {
				fmt.Fprint(out, form.separator)
			}
			fmt.Fprint(out, strings.NewReplacer(serial, fmt.Sprintf("%08x", number), anyDay, day.Format(time.DateOnly)).Replace(next.text))
			written += next.objects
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
