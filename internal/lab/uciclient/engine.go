// Package uciclient runs a UCI engine as a child process. Whatever the engine does,
// every call returns, and no process outlives this one.
package uciclient

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"precept/internal/format/screen"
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
	options  []Option
	timeout  time.Duration
	chess960 bool

	log       *log.Logger // nil for none
	pondering *pondering  // nil when it is not
}

// Start runs an engine and sets its options. The timeout bounds each answer that no
// clock bounds; zero means DefaultTimeout.
func Start(ctx context.Context, spec Spec, timeout time.Duration) (*Engine, error) {
	path, err := spec.Path()
	if err != nil {
		return nil, err
	}
	p, err := startProcess(path, spec)
	if err != nil {
		return nil, fmt.Errorf("cannot run it: %w", err)
	}
	e := &Engine{process: p, output: bufio.NewScanner(p.stdout), timeout: cmp.Or(timeout, DefaultTimeout), log: spec.Log}
	e.output.Buffer(make([]byte, 16<<10), longestLine)
	if err := e.handshake(ctx, spec); err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

func (e *Engine) handshake(ctx context.Context, spec Spec) error {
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
	settings := slices.DeleteFunc(slices.Clone(spec.Defaults), func(s Setting) bool {
		return e.option(s.Name) == nil || spec.Sets(s.Name)
	})
	err = e.Set(ctx, append(settings, spec.Options...)...)
	if _, failed := errors.AsType[*Fault](err); failed {
		return fmt.Errorf("it never became ready: %w", err)
	}
	return err
}

// Set changes options, and waits until the engine is ready.
func (e *Engine) Set(ctx context.Context, settings ...Setting) error {
	var commands []string
	for _, setting := range settings {
		command, err := e.optionCommand(setting)
		if err != nil {
			return err
		}
		if strings.EqualFold(setting.Name, chess960Option) {
			e.chess960 = strings.EqualFold(setting.Value, "true")
		}
		e.option(setting.Name).Value = setting.Value
		commands = append(commands, command)
	}
	return e.sendAndWait(ctx, commands...)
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
	var sending sync.WaitGroup
	sending.Go(func() { e.send("quit") }) // blocks if the engine has stopped reading
	e.process.end(exitGrace)
	sending.Wait()
	if e.pondering != nil {
		<-e.pondering.ended
		e.pondering = nil
	}
}

// sendAndWait sends commands that have no answer, and waits until they have been carried out.
func (e *Engine) sendAndWait(ctx context.Context, commands ...string) error {
	request := strings.Join(append(commands, "isready"), "\n")
	return e.ask(ctx, request, e.timeout, func(words []string) bool { return words[0] == "readyok" })
}

// ask sends a request and hands each line of output to isLast until that returns true.
// It reads in the caller's goroutine, which keeps a move's overhead small.
func (e *Engine) ask(ctx context.Context, request string, timeout time.Duration, isLast func(words []string) bool) error {
	verb, _, _ := strings.Cut(request[strings.LastIndex(request, "\n")+1:], " ")
	return e.await(ctx, verb, timeout, func() ending {
		e.send(request)
		return e.listen(isLast)
	})
}

// send writes lines to the engine. If it is gone, reading says so.
func (e *Engine) send(lines string) {
	if e.log != nil {
		for line := range strings.Lines(lines) {
			e.log.Print("<- ", line)
		}
	}
	e.process.stdin.WriteString(lines + "\n")
}

// ending is why listening to an engine ended.
type ending uint8

const (
	answered ending = iota
	flooded
	closed
)

func (e *Engine) listen(isLast func(words []string) bool) ending {
	for size := 0; e.output.Scan(); {
		if e.log != nil {
			e.log.Print("-> ", screen.Safe(e.output.Text()))
		}
		if words := strings.Fields(e.output.Text()); len(words) > 0 && isLast(words) {
			return answered
		}
		if size += len(e.output.Bytes()) + 1; size > longestAnswer {
			return flooded
		}
	}
	if errors.Is(e.output.Err(), bufio.ErrTooLong) {
		return flooded
	}
	return closed
}

// await runs an exchange that begins with a command. A timeout or a cancelled context ends it by killing the engine.
func (e *Engine) await(ctx context.Context, command string, timeout time.Duration, exchange func() ending) error {
	waiting, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	spare := context.AfterFunc(waiting, e.process.kill)
	end := exchange()
	killed := !spare()
	switch {
	case end == answered && !killed:
		return nil
	case ctx.Err() != nil:
		e.process.end(0)
		return ctx.Err()
	case killed:
		return e.fail(Hang, fmt.Sprintf("hangs (no answer to %s in %v)", command, timeout))
	case end == flooded:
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
