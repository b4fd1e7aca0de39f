package document

import (
	"testing"
	"time"
)

func TestParseTime(t *testing.T) {
	const moment = "2026-12-25T11:42:38Z"
	for text, want := range map[string]string{
		moment:                                           moment,
		"2026-12-25T13:42:38+02:00":                      moment,
		"2026-12-25T11:42:38.123456Z":                    "2026-12-25T11:42:38.123456Z",
		"2026-12-25t11:42:38z":                           moment,
		"2026-12-25 11:42:38Z":                           moment,
		"2026-12-25 11:42:38+00:00":                      moment,
		"2026-12-25T06:42:38-0500":                       moment,
		"2026-12-25 12:42:38+01":                         moment,
		" 2026-12-25T11:42:38 ":                          moment,
		"2026-12-25 11:42:38 UTC":                        moment,
		"2026-12-25 11:42:38 +0000 UTC":                  moment,
		"2026-12-25 15:42:38 +0400 +04":                  moment,
		"2026-12-25 13:42:38.5 +0200 CEST m=+0.10000000": "2026-12-25T11:42:38.5Z",
		"20261225T114238Z":                               moment,
		"Fri, 25 Dec 2026 11:42:38 +0000":                moment,
		"Fri, 25 Dec 2026 11:42:38 GMT":                  moment,
		"Fri Dec 25 11:42:38 UTC 2026":                   moment,
		"2026-12-25T11:42Z":                              "2026-12-25T11:42:00Z",
		"2026-12-25":                                     "2026-12-25T00:00:00Z",
		"2026-12-25 11:42:38 CST":                        "",
		"01/02/2026":                                     "",
		"2026-13-25T11:42:38Z":                           "",
		"yesterday":                                      "",
		"          ":                                     "",
		"":                                               "",
	} {
		got, ok := ParseTime(text)
		if ok != (want != "") || ok && got.Format(time.RFC3339Nano) != want {
			t.Errorf("%q: got %v, %v", text, got, ok)
		}
	}
}
