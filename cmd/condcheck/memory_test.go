package main

import "testing"

func TestGrowth(t *testing.T) {
	const mebibyte = 1 << 20
	for _, test := range []struct{ live, expected, want uint64 }{
		{2, 0, 1200}, {192, 0, 100}, {2000, 0, leastShare},
		{4, 600, 14900}, {200, 600, 200}, {480, 600, 40}, {2000, 600, leastShare},
	} {
		if got := growth(test.live*mebibyte, test.expected*mebibyte); got != test.want {
			t.Errorf("%d MiB live, %d expected: got %d%%, want %d%%", test.live, test.expected, got, test.want)
		}
	}
}
