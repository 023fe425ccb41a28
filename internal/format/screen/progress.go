// Package screen fits text to a terminal: it makes it safe, wraps it, and shows the progress of a long job.
package screen

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// Progress prints lasting lines above a status line, which is rewritten in place on a terminal
// and left out anywhere else. All that it prints is made [Safe]. It is for one goroutine at a time.
type Progress struct {
	out      io.Writer
	terminal *os.File // nil if out is not one
	shown    int      // the width of the status on screen
	warnings int
}

// NewProgress returns a Progress that writes to out.
func NewProgress(out io.Writer) *Progress {
	w := &Progress{out: out}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		w.terminal = file
	}
	return w
}

// Live reports whether Status shows anything.
func (w *Progress) Live() bool { return w.terminal != nil }

// Status replaces the status line, if there is a terminal to show it on.
func (w *Progress) Status(text string) {
	if !w.Live() {
		return
	}
	line := []rune(Safe(text))
	if width, _, err := term.GetSize(int(w.terminal.Fd())); err == nil && width > 0 {
		line = line[:min(len(line), width-1)] // a line that wraps cannot be rewritten
	}
	// Spaces erase the old line on every terminal, even one without escape codes.
	fmt.Fprintf(w.out, "\r%-*s", w.shown, string(line))
	w.shown = len(line)
}

// Clear removes the status line.
func (w *Progress) Clear() {
	if w.shown > 0 {
		fmt.Fprint(w.out, "\r"+strings.Repeat(" ", w.shown)+"\r")
		w.shown = 0
	}
}

// Line prints a line that stays, or several.
func (w *Progress) Line(text string) {
	w.Clear()
	fmt.Fprintln(w.out, SafeLines(text))
}

// Warn prints a fault in the input. After the first twenty it says once that it will print no more.
func (w *Progress) Warn(fault error) {
	const most = 20
	switch w.warnings++; {
	case w.warnings <= most:
		w.Line(fault.Error())
	case w.warnings == most+1:
		w.Line("Further warnings are not shown.")
	}
}

// TimeLeft estimates how long the remaining items will take, if they go like those done.
func TimeLeft(elapsed time.Duration, done, remaining int) time.Duration {
	if done == 0 {
		return 0
	}
	return (elapsed / time.Duration(done) * time.Duration(remaining)).Round(time.Second)
}
