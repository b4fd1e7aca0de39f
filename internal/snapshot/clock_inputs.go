package snapshot

import (
	"slices"
	"strings"
	"time"
)

// NowIn is the snapshot's time for the objects of a namespace.
func (s *Snapshot) NowIn(namespace string) time.Time {
	if own, found := s.Clocks[namespace]; found {
		return own
	}
	return s.Now
}

// separateClocks gives each named input a clock of its own, by namespace, if no two have a namespace in common.
// Nothing then shows that they were taken together, or of one cluster, and a later one must not age an earlier one.
func separateClocks(paths []string, objects []*Object) map[string]time.Time {
	if len(paths) < 2 {
		return nil
	}
	inputOf, byInput, byFile := map[string]int{}, make([][]*Object, len(paths)), map[string]int{}
	for _, object := range objects {
		file := object.Source.File
		input, known := byFile[file]
		if !known {
			input = slices.IndexFunc(paths, func(path string) bool { return path == file })
			if input < 0 {
				input = slices.IndexFunc(paths, func(path string) bool { return strings.HasPrefix(file, strings.TrimSuffix(path, "/")+"/") })
			}
			byFile[file] = input
		}
		// A Node's heartbeat is the time of whatever was dumped with it.
		if earlier, seen := inputOf[object.Namespace]; input < 0 || object.Kind == "Node" || object.Namespace != "" && seen && earlier != input {
			return nil
		}
		inputOf[object.Namespace], byInput[input] = input, append(byInput[input], object)
	}
	times := make([]time.Time, len(paths))
	for i, held := range byInput {
		times[i], _, _ = captureTime(nil, held)
	}
	clocks := map[string]time.Time{}
	for namespace, input := range inputOf {
		if namespace != "" && !times[input].IsZero() {
			clocks[namespace] = times[input]
		}
	}
	return clocks
}
