package engine_test

import (
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// BenchmarkOneObject measures what a single object pays for routing and compiling.
func BenchmarkOneObject(b *testing.B) {
	for name, dump := range map[string]string{
		"Pod":     "{apiVersion: v1, kind: Pod, metadata: {name: a}, status: {phase: Pending}}",
		"unknown": widget + "status: {phase: Pending}",
	} {
		b.Run(name, func(b *testing.B) {
			input, err := loader.Load(b.Context(), []string{"-"}, loader.Options{Stdin: strings.NewReader(dump)})
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				policies, err := catalog.Load(catalog.Options{})
				if err != nil {
					b.Fatal(err)
				}
				e, err := engine.New(policies, engine.Options{})
				if err != nil {
					b.Fatal(err)
				}
				if _, err := e.Judge(b.Context(), snapshot.New(input)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
