package health

// Skipped is a file, a line or an object that was passed over.
type Skipped struct {
	Source Source
	// Reason is the same for all that were skipped alike, and completes a sentence about one: "is a log".
	Reason string
	// Text quotes a line that was skipped within a dump.
	Text string
	// Doubtful marks what may have been meant to be judged, and so also gets a notice.
	Doubtful bool
}
