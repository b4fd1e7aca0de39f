package health

// ownAdvice explains the reasons that come from condcheck rather than from a policy.
var ownAdvice = map[string]Advice{
	ReasonNoSignal: {
		Meaning: "No policy covers this kind, and its status follows no convention that condcheck knows.",
		Next:    "Describe the kind under `rules` in .condcheck.yaml, or write a policy and pass it with --policy.",
	},
	ReasonPolicyError: {
		Meaning: "The policy for this kind failed, so the object was not judged.",
		Next:    "Fix the policy at the file and line given, and check it with `condcheck test`.",
	},
	ReasonMalformedField: {
		Meaning: "A field that the verdict depends on does not have the type that the API gives it.",
		Next:    "Check whether the dump was edited or redacted, and take it again if so.",
	},
	ReasonNotFound: {
		Meaning: "The object is required, and the cluster does not have it.",
		Next:    "Check the name and namespace, that the apply reached this cluster, and that nothing deleted the object.",
	},
	ReasonNotCollected: {
		Meaning: "The object is required, and the dump holds nothing of its kind.",
		Next:    "Add the kind to the dump, with the kubectl command in the message.",
	},
	ReasonNotApplied: {
		Meaning: "The live object is not what the manifest asks for.",
		Next:    "Check that the apply reached this cluster, and look for a rollback, a paused rollout or a change by hand: `kubectl diff -f` shows every field.",
	},
	ReasonTooFew: {
		Meaning: "Fewer objects match than the configuration requires.",
		Next:    "Check the selector, and that the dump covers the kind and namespace.",
	},
	ReasonUnreliable: {
		Meaning: "The object reports that all is well, but something that it owns only looks as if it worked.",
		Next:    "Fix the root cause; this object should then recover by itself.",
	},
	ReasonBlocked: {
		Meaning: "The object is waiting for another one that has failed.",
		Next:    "Fix the root cause; this object should then recover by itself.",
	},
}
