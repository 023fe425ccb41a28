package uciclient

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// startTethered starts a command so that it and its children die when this program
// does, or when the returned function is called. They are put in a job that Windows
// kills when our handle to it closes.
func startTethered(cmd *exec.Cmd) (kill func(), err error) {
	job, err := newJob()
	if err != nil {
		return nil, err
	}
	kill = func() { windows.CloseHandle(job) }
	// It starts suspended, so that it has no child before it is in the job.
	// A group of its own keeps Ctrl-C from looking like a crash.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		kill()
		return nil, err
	}
	var notAssigned error
	noHandle := cmd.Process.WithHandle(func(handle uintptr) {
		notAssigned = windows.AssignProcessToJobObject(job, windows.Handle(handle))
	})
	if err = errors.Join(noHandle, notAssigned); err == nil {
		err = resume(uint32(cmd.Process.Pid))
	}
	if err != nil {
		kill()
		cmd.Process.Kill()
		cmd.Wait()
		return nil, fmt.Errorf("cannot put it in a job: %w", err)
	}
	return kill, nil
}

// newJob returns a job whose processes end when it is closed.
func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	limits := new(windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION)
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	// The call takes the address as a plain number, which would not follow a stack that moves.
	var pinner runtime.Pinner
	pinner.Pin(limits)
	defer pinner.Unpin()
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(limits)), uint32(unsafe.Sizeof(*limits)))
	if err != nil {
		windows.CloseHandle(job)
		return 0, err
	}
	return job, nil
}

// resume lets a suspended process run. Go keeps no handle to its thread, which must therefore be looked up.
func resume(pid uint32) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(threads)
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	for err = windows.Thread32First(threads, &entry); err == nil; err = windows.Thread32Next(threads, &entry) {
		if entry.OwnerProcessID != pid {
			continue
		}
		thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
		if err != nil {
			return err
		}
		timesSuspended, err := windows.ResumeThread(thread)
		windows.CloseHandle(thread)
		if err != nil || timesSuspended > 0 { // otherwise it is one that a virus scanner added
			return err
		}
	}
	return err
}
