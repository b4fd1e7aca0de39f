// Package phrase words what messages from several stages say alike.
package phrase

import (
	"strconv"
	"strings"
	"time"
)

// FirstOf names one of count things, and counts the others.
func FirstOf(first string, count int) string {
	if count <= 1 {
		return first
	}
	return first + " and " + strconv.Itoa(count-1) + " more"
}

// Duration writes a duration as a flag takes it, without units that are zero at its end.
func Duration(d time.Duration) string {
	return strings.Replace(strings.Replace(d.String(), "m0s", "m", 1), "h0m", "h", 1)
}
