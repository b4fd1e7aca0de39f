package report

import "io"

// Save writes any other output of a run with the care that WriteFile takes over a report.
func Save(path string, write func(io.Writer) error) error { return deliver(path, write) }
