//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// family is a command and its descendants: a process group.
type family int

func startFamily(command *exec.Cmd) (family, error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		return 0, err
	}
	return family(command.Process.Pid), nil
}

func (f family) askToEnd() { _ = syscall.Kill(-int(f), syscall.SIGTERM) }

func (f family) kill() { _ = syscall.Kill(-int(f), syscall.SIGKILL) }
