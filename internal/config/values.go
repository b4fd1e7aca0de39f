package config

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/document"
)

// ParseDuration reads a Go duration that is not negative, or a whole number of days.
func ParseDuration(text string) (time.Duration, error) {
	if number, inDays := strings.CutSuffix(text, "d"); inDays {
		if days, err := strconv.ParseUint(number, 10, 15); err == nil {
			return time.Duration(days) * 24 * time.Hour, nil
		}
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration < 0 {
		return 0, fmt.Errorf("%q is not a duration; write it like 90s, 10m, 1h30m or 2d", text)
	}
	return duration, nil
}

// ParseTime reads a timestamp, or a date as its start in UTC.
func ParseTime(text string) (time.Time, error) {
	if moment, ok := document.ParseTime(text); ok {
		return moment, nil
	}
	if day, err := time.Parse(time.DateOnly, text); err == nil {
		return day, nil
	}
	return time.Time{}, fmt.Errorf("%q is not a time; write it like 2026-12-25T11:42:38Z", text)
}
