// Package schemas embeds the published JSON Schemas that condcheck itself validates with. It is not a public API.
package schemas

import _ "embed"

// PolicyResult describes what a policy may yield.
//
//go:embed policy-result.schema.json
var PolicyResult string

// Config describes .condcheck.yaml.
//
//go:embed config.schema.json
var Config string

// Fixture describes one case of `condcheck test`.
//
//go:embed fixture.schema.json
var Fixture string

// Recording describes one line of a recording that `condcheck test` replays.
//
//go:embed recording.schema.json
var Recording string
