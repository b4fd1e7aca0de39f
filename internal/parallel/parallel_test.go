package parallel

import (
	"slices"
	"testing"
)

func TestEachVisitsEveryIndexOnce(t *testing.T) {
	for _, count := range []int{0, 1, 1024, 1025, 10_001} {
		visits := make([]int, count)
		Each(count, func(i int) { visits[i]++ })
		if i := slices.IndexFunc(visits, func(n int) bool { return n != 1 }); i >= 0 {
			t.Errorf("of %d, index %d was visited %d times", count, i, visits[i])
		}
	}
}
