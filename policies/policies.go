// Package policies embeds the built-in Rego. It is not a public API: go:embed cannot reach here from internal/.
package policies

import "embed"

// Files holds each module at <project>/<name>.rego.
//
//go:embed */*.rego
var Files embed.FS
