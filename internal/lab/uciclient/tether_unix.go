//go:build unix

package uciclient

import (
	"os/exec"
	"syscall"
)

// startTethered starts a command so that it and its children die when this program
// does, or when the returned function is called.
//
// They get a process group of their own, which also keeps Ctrl-C from looking like a
// crash. Its leader is a shell that waits on a pipe from us and then kills the group.
// The kernel closes that pipe however we end, even by kill -9.
func startTethered(cmd *exec.Cmd) (kill func(), err error) {
	guard := exec.Command("/bin/sh", "-c", "read line; kill -s KILL 0")
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := guard.StdinPipe(); err != nil {
		return nil, err
	}
	if guard.Start() != nil {
		// A bare container has no shell. Engines there still exit when their input ends.
		cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
		return func() {}, cmd.Start()
	}
	kill = func() {
		syscall.Kill(-guard.Process.Pid, syscall.SIGKILL)
		guard.Wait()
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: guard.Process.Pid}
	if err := cmd.Start(); err != nil {
		kill()
		return nil, err
	}
	return kill, nil
}
