# METADATA
# description: Finds the later runs of a kind that is created anew for each run, such as a backup or a build.
package lib.runs

# The newest objects of this kind and namespace that match a query of snapshot.list, if created after this one.
# It looks at one unless the query has a limit.
later(query) := [run |
	some run in snapshot.list(object.union({"group": input.group, "kind": input.kind, "limit": 1, "newest": true}, query))
	snapshot.time(other.text(run, _created)) > snapshot.time(field.text(_created))
]

_created := "metadata.creationTimestamp"
