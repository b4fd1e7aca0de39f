# METADATA
# description: Reads the API server's "not found" in a controller's message, which proves an absence in any dump.
package lib.absence

# True if the text says that the target is not found: `secrets "tls" not found`, `Issuer.example.com "a" not found`,
# or in a controller's own words, `secret 'shop/tls' not found`.
said(target, text) if {
	kind := lower(target.kind)
	some match in regex.find_all_string_submatch_n(`(\w+)[\w.-]* (?:"([^"]+)"|'(?:[\w-]*/)?([^'/]+)') not found`, text, -1)
	concat("", [match[2], match[3]]) == target.name
	lower(match[1]) in {kind, $"{kind}s", $"{kind}es", $"{trim_suffix(kind, "y")}ies"}
}

# True if the target has been created since, so that the controller has only to try again.
outdated(target, text) if {
	said(target, text)
	snapshot.get(target)
}

# An entry for `requires`, if the text says that the target is not found. The path is where the object names it.
requirement(target, text, path) := object.union(target, {"message": text, "path": path}) if said(target, text)
