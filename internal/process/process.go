// Package process runs one command, streams its output, and leaves none of its descendants running.
package process

import (
	"context"
	"errors"
	"io"
	"os/exec"
	"time"
)

const (
	// patience is how long a command has to end when asked, and how long a pipe may be silent once it has ended.
	patience  = 500 * time.Millisecond
	maxStderr = 1 << 20
)

// StartError is the failure to start a command at all.
type StartError struct{ Cause error }

func (e StartError) Error() string { return e.Cause.Error() }

func (e StartError) Unwrap() error { return e.Cause }

// Result is what is known about a command that has ended.
type Result struct {
	// Printed is how many bytes it wrote to standard output.
	Printed int64
	// Stderr is the start of its standard error; StderrCut says that there was more.
	Stderr    string
	StderrCut bool
	// ExitCode is -1 if a signal ended it; Ending then names the signal.
	ExitCode int
	Ending   string
}

// Run starts the command without a shell or standard input, and hands its standard output to consume.
// If ctx ends first, the command is killed and the error is that of ctx.
func Run(ctx context.Context, args []string, consume func(stdout io.Reader) error) (Result, error) {
	stdout, err := newPipe()
	if err != nil {
		return Result{}, err
	}
	defer stdout.close()
	stderr, err := newPipe()
	if err != nil {
		return Result{}, err
	}
	defer stderr.close()

	command := exec.Command(args[0], args[1:]...)
	command.Stdout, command.Stderr = stdout.write, stderr.write
	family, err := startFamily(command)
	if err != nil {
		return Result{}, StartError{err}
	}
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		_ = command.Wait() // The state says how it ended.
	}()

	var result Result
	stderrRead := make(chan struct{})
	go func() {
		defer close(stderrRead)
		// What a command said before it hung is worth having, so ctx does not end this read.
		reader := stderr.reader(context.WithoutCancel(ctx), exited)
		text, _ := io.ReadAll(io.LimitReader(reader, maxStderr))
		rest, _ := io.Copy(io.Discard, reader)
		result.Stderr, result.StderrCut = string(text), rest > 0
	}()

	output := stdout.reader(ctx, exited)
	if err = consume(output); err == nil {
		// A command cannot end while its output is unread.
		_, err = io.Copy(io.Discard, output)
	}
	if err == nil {
		select {
		case <-exited:
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	if err != nil {
		family.askToEnd()
		awaitBriefly(exited, patience)
	}
	family.kill()
	// A command that runs as another user cannot be killed, and a descendant that left the family may write for ever.
	if !awaitBriefly(exited, 10*patience) {
		return Result{}, errors.Join(err, errors.New("the command could not be killed"))
	}
	if !awaitBriefly(stderrRead, 4*patience) {
		stderr.close()
		<-stderrRead
	}
	result.Printed, result.ExitCode, result.Ending = output.count.Load(), command.ProcessState.ExitCode(), command.ProcessState.String()
	return result, err
}

func awaitBriefly(done <-chan struct{}, limit time.Duration) bool {
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}

// Runner is Run, or what a test puts in its place.
type Runner func(ctx context.Context, args []string, consume func(stdout io.Reader) error) (Result, error)
