package uciclient

import (
	"strings"

	"precept/internal/format/screen"
)

// FaultKind is a way in which an engine can fail.
type FaultKind uint8

// The kinds of fault.
const (
	Crash       FaultKind = iota + 1 // it exited
	Hang                             // it gave no answer although no clock was running
	Flood                            // it wrote far more than any search needs
	IllegalMove                      // its best move cannot be played
	Overrun                          // it used more time than it had
)

// Fault is an error that is the engine's own doing. The engine has been stopped.
type Fault struct {
	Kind FaultKind
	What string // follows the engine's name: "crashes (exit status 2)"
}

func (f *Fault) Error() string { return "it " + f.What }

// excerpt makes an engine's words short and safe to show on a terminal.
func excerpt(text string) string {
	const most = 120
	text, _, _ = strings.Cut(strings.TrimSpace(text), "\n")
	shown := []rune(strings.TrimSpace(screen.Safe(text)))
	if len(shown) > most {
		return string(shown[:most]) + "..."
	}
	return string(shown)
}
