//go:build action || release

package rig

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

const isolatedVariable = "CONDCHECK_TEST_ISOLATED"

// RunIsolated runs the tests in a network namespace that has only loopback, since act opens a socket
// to an outside address at every start. It needs Linux.
func RunIsolated(m *testing.M) {
	var err error
	if os.Getenv(isolatedVariable) == "" {
		err = restartIsolated()
	} else if err = raiseLoopback(); err == nil {
		os.Exit(m.Run())
	}
	fmt.Fprintln(os.Stderr, "cannot isolate the network:", err)
	os.Exit(1)
}

// restartIsolated returns only if it fails.
func restartIsolated() error {
	// Some tests build condcheck, and have no network by then.
	if output, err := exec.Command("go", "mod", "download").CombinedOutput(); err != nil {
		return fmt.Errorf("go mod download: %w: %s", err, output)
	}
	unshare, err := exec.LookPath("unshare")
	if err != nil {
		return err
	}
	args := []string{"unshare", "--net"}
	if os.Geteuid() != 0 {
		args = append(args, "--map-root-user")
	}
	return syscall.Exec(unshare, append(args, os.Args...), append(os.Environ(), isolatedVariable+"=1"))
}

func raiseLoopback() error {
	interfaces, err := net.Interfaces()
	if err != nil {
		return err
	}
	for _, link := range interfaces {
		if link.Flags&net.FlagUp != 0 {
			return errors.New("the interface " + link.Name + " is up, so this is no new namespace")
		}
	}
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	if err != nil {
		return err
	}
	defer unix.Close(socket)
	request, err := unix.NewIfreq("lo")
	if err != nil {
		return err
	}
	request.SetUint16(unix.IFF_UP)
	return unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request)
}
