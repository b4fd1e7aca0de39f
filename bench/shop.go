package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"sigs.k8s.io/yaml"
)

// object is one item of the shop cluster.
type object struct {
	Kind string
	text []byte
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
