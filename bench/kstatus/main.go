// Command kstatus judges a dump as a program built on kstatus would: decode it with apimachinery, then compute each status.
package main

import (
	"fmt"
	"log"
	"os"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"
)

func main() {
	file, err := os.Open(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	var dump unstructured.Unstructured
	if err := yaml.NewYAMLOrJSONDecoder(file, 4096).Decode(&dump); err != nil {
		log.Fatal(err)
	}
	counts := map[status.Status]int{}
	judge := func(item runtime.Object) error {
		object, ok := item.(*unstructured.Unstructured)
		if !ok {
			return fmt.Errorf("unexpected item %T", item)
		}
		result, err := status.Compute(object)
		if err == nil {
			counts[result.Status]++
		}
		return err
	}
	if dump.IsList() {
		err = dump.EachListItem(judge)
	} else {
		err = judge(&dump)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(counts)
}
