// Package uciclient runs a UCI engine as a child process. Whatever the engine does,
// every call returns, and no process outlives this one.
package uciclient

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Output beyond these sizes is a flood. Stockfish writes about 100 kB in a search to its greatest depth.
const (
	longestLine   = 1 << 20
	longestAnswer = 32 << 20
)

// DefaultTimeout is how long an engine may take over an answer when no clock is running.
const DefaultTimeout = time.Minute

// longestHandshake is shorter, so that a program that is no engine is soon found out.
const longestHandshake = 20 * time.Second

// Engine is a running engine, for one goroutine at a time. After any error it is
// stopped, and only Close may be called.
type Engine struct {
	Name string // as the engine gives it

	process  *process
	output   *bufio.Scanner
	options  []option
	timeout  time.Duration
	chess960 bool
}

// Start runs an engine and sets its options. The timeout bounds each answer that no
// clock bounds; zero means DefaultTimeout.
func Start(ctx context.Context, spec Spec, timeout time.Duration) (*Engine, error) {
	path, err := spec.Path()
	if err != nil {
		return nil, err
	}
	p, err := startProcess(path, spec.Args, spec.Dir)
	if err != nil {
		return nil, fmt.Errorf("cannot run it: %w", err)
	}
	e := &Engine{process: p, output: bufio.NewScanner(p.stdout), timeout: cmp.Or(timeout, DefaultTimeout)}
	e.output.Buffer(make([]byte, 16<<10), longestLine)
	if err := e.handshake(ctx, spec.Options); err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

func (e *Engine) handshake(ctx context.Context, settings []Setting) error {
	err := e.ask(ctx, "uci", min(e.timeout, longestHandshake), func(words []string) bool {
		switch {
		case words[0] == "option":
			e.options = append(e.options, parseOption(words[1:]))
		case len(words) > 2 && words[0] == "id" && words[1] == "name":
			e.Name = excerpt(strings.Join(words[2:], " "))
		}
		return words[0] == "uciok"
	})
	if err != nil {
		return fmt.Errorf("it never started as a UCI engine: %w", err)
	}
	var commands []string
	for _, setting := range settings {
		command, err := e.optionCommand(setting)
		if err != nil {
			return err
		}
		if strings.EqualFold(setting.Name, chess960Option) {
			e.chess960 = strings.EqualFold(setting.Value, "true")
		}
		commands = append(commands, command)
	}
	if err := e.sendAndWait(ctx, commands...); err != nil {
		return fmt.Errorf("it never became ready: %w", err)
	}
	return nil
}

// NewGame makes the engine forget earlier searches, and tells it how castling is written.
func (e *Engine) NewGame(ctx context.Context, chess960 bool) error {
	if chess960 == e.chess960 {
		return e.sendAndWait(ctx, "ucinewgame")
	}
	command, err := e.optionCommand(Setting{chess960Option, strconv.FormatBool(chess960)})
	if err != nil {
		return fmt.Errorf("it cannot play Chess960: it does not declare %s", chess960Option)
	}
	e.chess960 = chess960
	return e.sendAndWait(ctx, command, "ucinewgame")
}

// Close ends the engine, by force if it does not quit.
func (e *Engine) Close() {
	go e.process.stdin.WriteString("quit\n") // blocks if the engine has stopped reading
	e.process.end(exitGrace)
}

// sendAndWait sends commands that have no answer, and waits until they have been carried out.
func (e *Engine) sendAndWait(ctx context.Context, commands ...string) error {
	request := strings.Join(append(commands, "isready"), "\n")
	return e.ask(ctx, request, e.timeout, func(words []string) bool { return words[0] == "readyok" })
}

// ask sends a request and hands each line of output to isLast until that returns true.
// It reads in the caller's goroutine, which keeps a move's overhead small; a timeout or
// a cancelled context ends the wait by killing the engine.
func (e *Engine) ask(ctx context.Context, request string, timeout time.Duration, isLast func(words []string) bool) error {
	waiting, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	spare := context.AfterFunc(waiting, e.process.kill)

	e.process.stdin.WriteString(request + "\n") // if the engine is gone, reading says so
	answered, size := false, 0
	for !answered && size <= longestAnswer && e.output.Scan() {
		size += len(e.output.Bytes()) + 1
		words := strings.Fields(e.output.Text())
		answered = len(words) > 0 && isLast(words)
	}

	killed := !spare()
	switch {
	case answered && !killed:
		return nil
	case ctx.Err() != nil:
		e.process.end(0)
		return ctx.Err()
	case killed:
		verb := strings.Fields(request[strings.LastIndex(request, "\n")+1:])[0]
		return e.fail(Hang, fmt.Sprintf("hangs (no answer to %s in %v)", verb, timeout))
	case size > longestAnswer || errors.Is(e.output.Err(), bufio.ErrTooLong):
		return e.fail(Flood, "floods its output")
	}
	e.process.end(exitGrace)
	return &Fault{Crash, fmt.Sprintf("crashes (%s)", e.process.lastWords())}
}

// fail stops the engine for a fault.
func (e *Engine) fail(kind FaultKind, what string) error {
	e.process.end(0)
	return &Fault{kind, what}
}
