package stream

import (
	"bytes"
	"os"
	"runtime"
	"strings"
	"testing"
)

// BenchmarkList reads a list of 2,000 Deployments in each of kubectl's formats.
func BenchmarkList(b *testing.B) {
	pool := NewPool(runtime.GOMAXPROCS(0))
	defer pool.Close()
	for _, format := range formats {
		text := listOf(b, format, 2000)
		b.Run(format, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if result := pool.Read(b.Context(), strings.NewReader(text), Options{}); len(result.Objects) != 2000 {
					b.Fatal(result.Problems)
				}
			}
		})
	}
}

// BenchmarkSmallFile reads one object, as from each of the many files in a bundle.
func BenchmarkSmallFile(b *testing.B) {
	pool := NewPool(1)
	defer pool.Close()
	text, err := os.ReadFile("testdata/deployment.yaml")
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		if result := pool.Read(b.Context(), bytes.NewReader(text), Options{}); len(result.Objects) != 1 {
			b.Fatal(result.Problems)
		}
	}
}
