package terminal

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"precept/internal/format/screen"
)

// console is the player's keyboard and screen, or the pipes that stand in for them.
type console struct {
	look   look
	out    io.Writer
	screen *os.File       // nil unless the output is a terminal
	editor *term.Terminal // nil unless the input is one too
	lines  *bufio.Reader  // used when there is no editor
	piped  bool           // the input or the output is no terminal, so the input does not show by itself
	ahead  chan typedLine // a line that was asked for before its prompt, or nil
	width  int

	stopEditing func() // gives the terminal back as it was found; may be called again
}

const widestText = 80

func openConsole(in io.Reader, out io.Writer) *console {
	inFile, _ := in.(*os.File)
	outFile, _ := out.(*os.File)
	c := &console{out: out, screen: asTerminal(outFile), width: widestText, stopEditing: func() {}}
	capable := c.screen != nil && os.Getenv("TERM") != "dumb" && enableEscapes(c.screen)
	c.look = look{colour: capable && os.Getenv("NO_COLOR") == "", figurines: hasFigurines()}
	keyboard := asTerminal(inFile)
	if capable && keyboard != nil {
		if before, err := term.MakeRaw(int(keyboard.Fd())); err == nil {
			c.stopEditing = func() {
				_ = term.Restore(int(keyboard.Fd()), before)
				c.editor, c.out = nil, out
			}
			c.editor = term.NewTerminal(struct {
				io.Reader
				io.Writer
			}{in, out}, "")
			c.out = c.editor
		}
	}
	if c.editor == nil {
		c.lines, c.piped = bufio.NewReader(in), keyboard == nil || c.screen == nil
	}
	c.measure()
	return c
}

func asTerminal(file *os.File) *os.File {
	if file != nil && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

// hasFigurines guesses whether the terminal can draw the chess pieces of Unicode.
func hasFigurines() bool {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG"))
	return strings.Contains(strings.ReplaceAll(strings.ToLower(locale), "-", ""), "utf8")
}

// measure follows the size of the window.
func (c *console) measure() {
	if c.screen == nil {
		return
	}
	if width, height, err := term.GetSize(int(c.screen.Fd())); err == nil && width > 0 {
		c.width = min(width, widestText)
		if c.editor != nil {
			_ = c.editor.SetSize(width, height)
		}
	}
}

type typedLine struct {
	text string
	err  error // io.EOF at the end of the input, and for Ctrl-C and Ctrl-D
}

// read shows a prompt and delivers the next line, so that the caller can watch the clock meanwhile.
func (c *console) read(prompt string) chan typedLine {
	if line := c.ahead; line != nil {
		c.ahead = nil
		c.changePrompt(prompt)
		return line
	}
	line := make(chan typedLine, 1)
	if editor := c.editor; editor != nil {
		c.measure()
		editor.SetPrompt(prompt)
		go func() {
			text, err := editor.ReadLine()
			line <- typedLine{text, err}
		}()
		return line
	}
	c.print(prompt)
	go func() {
		text, err := c.lines.ReadString('\n')
		if text != "" {
			err = nil // the last line needs no line break
		}
		line <- typedLine{strings.Trim(text, "\uFEFF\r\n"), err}
	}()
	return line
}

// line waits for a line. The end of the input, or of ctx, is errQuit.
func (c *console) line(ctx context.Context, prompt string) (string, error) {
	select {
	case line := <-c.read(prompt):
		return c.take(line)
	case <-ctx.Done():
		return c.take(typedLine{err: io.EOF})
	}
}

// linger shows a note while some time passes. A line or Ctrl-C cuts that short, and is kept for the next read.
func (c *console) linger(ctx context.Context, note string, pause time.Duration) {
	if pause == 0 {
		return
	}
	if c.editor != nil { // which hides Ctrl-C from everyone but its reader
		c.ahead = c.read(note)
	}
	select {
	case line := <-c.ahead:
		c.ahead <- line
	case <-time.After(pause):
	case <-ctx.Done():
	}
}

// take finishes on the screen a line that has been read, and returns its text.
func (c *console) take(line typedLine) (string, error) {
	if line.err != nil {
		c.stopEditing()
		c.print("\n")
	} else if c.piped {
		c.print(screen.Safe(line.text) + "\n")
	}
	if line.err == io.EOF {
		return "", errQuit
	}
	return strings.TrimSpace(line.text), line.err
}

// changePrompt redraws the prompt in place, keeping what has been typed after it.
func (c *console) changePrompt(prompt string) {
	if c.editor != nil {
		c.editor.SetPrompt(prompt)
		c.print("")
	}
}

// interject runs write while a line is being waited for, and then shows a new prompt.
func (c *console) interject(write func(), prompt string) {
	c.changePrompt(prompt)
	c.print("\n")
	if write(); c.editor == nil {
		c.print(prompt)
	}
}

// busy shows a note until the returned function is called.
func (c *console) busy(note string) (done func()) {
	if c.editor == nil || !c.look.colour {
		return func() {}
	}
	c.print(c.look.paint(faint, note))
	return func() { c.print("\r\x1b[K") }
}

func (c *console) print(text string) { _, _ = io.WriteString(c.out, text) }

// Write shows a warning from elsewhere, which must not go round a terminal that is in raw mode.
func (c *console) Write(text []byte) (int, error) {
	c.say(warning, "%s", text)
	return len(text), nil
}

// say writes a paragraph, folded to the window.
func (c *console) say(how style, format string, args ...any) {
	for _, line := range screen.Wrap(fmt.Sprintf(format, args...), c.width-1) {
		c.print(c.look.paint(how, line) + "\n")
	}
}
