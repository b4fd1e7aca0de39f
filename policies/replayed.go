package policies

import (
	_ "embed"
	"encoding/json"
)

//go:embed replayed.json
var replayed []byte

// Replayed gives, by a built-in policy's package, the real controllers whose recordings the tests replay against it.
// The tests make the file from the recordings, which are too large to embed.
func Replayed() (controllers map[string][]string, err error) {
	err = json.Unmarshal(replayed, &controllers)
	return controllers, err
}
