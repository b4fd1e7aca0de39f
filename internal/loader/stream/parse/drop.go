package parse

// place is what a map is, judged by the key that it is under.
type place uint8

const (
	elsewhere place = iota
	inMetadata
	inAnnotations
	inSchema
	// nowhere is a value that is left out.
	nowhere
)

// under gives the place of the value that a map at p has under key. Left out are managed fields, the schemas of
// custom resources, and the annotations in which tools keep a copy of the whole object, a Secret's values included.
func under[T string | []byte](p place, key T) place {
	switch string(key) {
	case "metadata":
		return inMetadata
	case "annotations":
		return inAnnotations
	case "schema", "validation":
		return inSchema
	}
	switch {
	case p == inMetadata && string(key) == "managedFields",
		p == inSchema && string(key) == "openAPIV3Schema",
		p == inAnnotations && holdsCopy(key):
		return nowhere
	}
	return elsewhere
}

func holdsCopy[T string | []byte](annotation T) bool {
	switch string(annotation) {
	case "kapp.k14s.io/original", "kapp.k14s.io/original-diff", "objectset.rio.cattle.io/applied":
		return true
	}
	return hasSuffix(annotation, "last-applied-configuration") || hasSuffix(annotation, "/last-applied")
}
