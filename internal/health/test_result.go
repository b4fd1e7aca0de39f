package health

// TestResult is the outcome of one fixture, or of one mark in a recording.
type TestResult struct {
	Name   string
	Source Source
	// Differences are the ways in which the verdicts are not the wanted ones.
	Differences []string
	// Timeline has a line for each change of verdict in a recording.
	Timeline []string
	// Err kept the case from being judged.
	Err error
	// Broken is set where there is no case to judge, as for a file that cannot be read.
	Broken error
}

// ExitCode is the code of a run with this result alone.
func (r *TestResult) ExitCode() int {
	switch {
	case r.Err != nil || r.Broken != nil:
		return ExitError
	case len(r.Differences) > 0:
		return ExitFailed
	default:
		return 0
	}
}
