package stream

// ReadStderr reads one line of kubectl's standard error that was kept apart from the dump.
// It gives the text that is safe to quote, and says whether kubectl marks the line as an error or as harmless.
func ReadStderr(line string) (text string, isError, isHarmless bool) {
	kind := classify([]byte(line))
	return quotable(string(undecorated([]byte(line)))), kind == failure, kind == remark
}

// IsRemark reports whether a line is one of kubectl's warnings or log lines.
func IsRemark(line []byte) bool { return classify(line) == remark }

// IsKubectlError reports whether a line is an error that no other program would word so.
func IsKubectlError(line []byte) bool { return isOwnError(undecorated(line)) }
