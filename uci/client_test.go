package uci

import (
	"bufio"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// patience only keeps a broken engine from hanging the tests.
const patience = time.Minute

// A client talks to a session as a chess program would.
type client struct {
	*testing.T
	input io.WriteCloser
	lines chan string
	ended chan error
	heard []string // all lines so far
}

func connect(t *testing.T) *client {
	commands, input := io.Pipe()
	output, answers := io.Pipe()
	c := &client{T: t, input: input, lines: make(chan string, 10_000), ended: make(chan error, 1)}
	go func() {
		c.ended <- Run(t.Context(), commands, answers)
		answers.Close()
	}()
	go func() {
		for scanner := bufio.NewScanner(output); scanner.Scan(); {
			c.lines <- scanner.Text()
		}
		close(c.lines)
	}()
	t.Cleanup(func() { input.Close() })
	return c
}

func (c *client) send(lines ...string) {
	c.Helper()
	for _, line := range lines {
		if _, err := io.WriteString(c.input, line+"\n"); err != nil {
			c.Fatal(err)
		}
	}
}

// await returns the next line with the prefix. No bestmove may come before it.
func (c *client) await(prefix string) string {
	c.Helper()
	for timeout := time.After(patience); ; {
		select {
		case line, open := <-c.lines:
			c.heard = append(c.heard, line)
			if open && strings.HasPrefix(line, prefix) {
				return line
			} else if !open || strings.HasPrefix(line, "bestmove") {
				c.Fatalf("wanted %q, and heard %q", prefix, c.heard)
			}
		case <-timeout:
			c.Fatalf("no %q after %q", prefix, c.heard)
		}
	}
}

func (c *client) ready() {
	c.Helper()
	c.send("isready")
	c.await("readyok")
}

// silent checks that no bestmove has come once the engine is at rest. The test must run under synctest.
func (c *client) silent() {
	c.Helper()
	synctest.Wait()
	c.ready()
}

func (c *client) best() string {
	c.Helper()
	return strings.Fields(c.await("bestmove"))[1]
}

func (c *client) heardWith(text string) (lines []string) {
	for _, line := range c.heard {
		if strings.Contains(line, text) {
			lines = append(lines, line)
		}
	}
	return lines
}

// complained checks that the only info string so far holds the text, or that there is none if it is empty.
func (c *client) complained(text string) {
	c.Helper()
	said := c.heardWith("info string")
	if text == "" && len(said) > 0 || text != "" && (len(said) != 1 || !strings.Contains(said[0], text)) {
		c.Errorf("said %q, want %q", said, text)
	}
}

func (c *client) awaitEnd() {
	c.Helper()
	select {
	case err := <-c.ended:
		if err != nil {
			c.Fatal(err)
		}
	case <-time.After(patience):
		c.Fatal("the session did not end")
	}
}
