package uciclient

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"precept/internal/format/screen"
)

// exitGrace is how long a program may take to exit by itself.
const exitGrace = time.Second

// process is a running program, together with any that it starts.
type process struct {
	stdin, stdout *os.File
	stderr        complaints
	cmd           *exec.Cmd
	exited        chan struct{}
	kill          func() // also ends any read or write in progress; safe to call at any time
}

func startProcess(path string, spec Spec) (*process, error) {
	dir := spec.Dir
	if dir != "" {
		if _, err := os.Stat(dir); err != nil {
			return nil, fmt.Errorf("dir=%s: %w", dir, errors.Unwrap(err))
		}
	}
	theirIn, ourIn, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirIn.Close()
	ourOut, theirOut, err := os.Pipe()
	if err != nil {
		ourIn.Close()
		return nil, err
	}
	defer theirOut.Close()

	p := &process{stdin: ourIn, stdout: ourOut, cmd: exec.Command(path, spec.Args...), exited: make(chan struct{})}
	p.cmd.Dir, p.cmd.WaitDelay, p.stderr.log = dir, exitGrace, spec.Log
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = theirIn, theirOut, &p.stderr
	killFamily, err := startTethered(p.cmd)
	if err != nil {
		ourIn.Close()
		ourOut.Close()
		return nil, err
	}
	p.kill = sync.OnceFunc(func() {
		killFamily()
		p.cmd.Process.Kill()
		ourIn.Close()
		ourOut.Close()
	})
	go func() {
		p.cmd.Wait()
		close(p.exited)
	}()
	return p, nil
}

// end waits up to grace for the program to exit, and then makes sure of it.
func (p *process) end(grace time.Duration) {
	select {
	case <-p.exited:
	case <-time.After(grace):
	}
	p.kill()
	<-p.exited
}

// lastWords describes how a program that has ended did so.
func (p *process) lastWords() string {
	if said := excerpt(p.stderr.take()); said != "" {
		return p.cmd.ProcessState.String() + ": " + said
	}
	return p.cmd.ProcessState.String()
}

// complaints drains standard error and keeps its beginning, where a crash names its cause.
type complaints struct {
	mu   sync.Mutex
	text []byte
	log  *log.Logger // nil for none
}

func (c *complaints) Write(p []byte) (int, error) {
	const kept = 1024
	if c.log != nil {
		for line := range strings.Lines(string(p)) {
			c.log.Print("!> ", screen.Safe(strings.TrimRight(line, "\r\n")))
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.text = append(c.text, p[:min(len(p), kept-len(c.text))]...)
	return len(p), nil
}

// take returns what has been kept since the last call.
func (c *complaints) take() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	text := string(c.text)
	c.text = c.text[:0]
	return text
}
