package uciclient

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"precept/board"
)

// Limits says when a search ends. Zero fields do not apply.
type Limits struct {
	Clock, Increment [2]time.Duration // by colour
	MovesToGo        int
	MoveTime         time.Duration
	Nodes            int64
	Depth            int

	// Allowed is the time after which the engine has overrun. It is not told.
	Allowed time.Duration
}

func (l Limits) command() string {
	command := "go"
	add := func(word string, n int64) {
		if n > 0 {
			command += " " + word + " " + strconv.FormatInt(n, 10)
		}
	}
	addTime := func(word string, d time.Duration) {
		if d > 0 {
			add(word, max(1, d.Milliseconds())) // many engines read 0 as no limit
		}
	}
	addTime("wtime", l.Clock[board.White])
	addTime("btime", l.Clock[board.Black])
	addTime("winc", l.Increment[board.White])
	addTime("binc", l.Increment[board.Black])
	add("movestogo", int64(l.MovesToGo))
	add("depth", int64(l.Depth))
	add("nodes", l.Nodes)
	addTime("movetime", l.MoveTime)
	return command
}

// ParseSeconds reads a length of time: seconds (0.5), minutes and seconds (3:00),
// or a number with its unit (100ms).
func ParseSeconds(text string) (time.Duration, error) {
	const longest = 1000 * time.Hour
	text = strings.TrimSpace(text)
	spelled := text
	if minutes, seconds, found := strings.Cut(text, ":"); found {
		spelled = minutes + "m" + seconds + "s"
	} else if strings.Trim(text, "0123456789.") == "" {
		spelled += "s"
	}
	d, err := time.ParseDuration(spelled)
	if err != nil || d < 0 || d > longest {
		return 0, fmt.Errorf("%q is not a length of time such as 0.5 (seconds), 100ms or 3:00", text)
	}
	return d, nil
}

// Set reads the limit named movetime, nodes or depth.
func (l *Limits) Set(name, value string) error {
	if name == "movetime" {
		d, err := ParseSeconds(value)
		if err != nil {
			return err
		}
		// Tools disagree on the unit, and a wrong guess is a thousand times off.
		if n, err := strconv.Atoi(value); err == nil && n >= 20 {
			return fmt.Errorf("%s needs a unit: write %[1]sms or %[1]ss", value)
		}
		if d < time.Millisecond {
			return fmt.Errorf("%s is less than a millisecond", value)
		}
		l.MoveTime = d
		return nil
	}
	n, err := strconv.ParseInt(value, 10, 64)
	if err != nil || n < 1 {
		return fmt.Errorf("%q is not a whole number above zero", value)
	}
	if name == "nodes" {
		l.Nodes = n
	} else {
		l.Depth = int(min(n, math.MaxInt32))
	}
	return nil
}

// Words describes the limits that Set reads, in a phrase each.
func (l Limits) Words() []string {
	var words []string
	if l.MoveTime > 0 {
		words = append(words, fmt.Sprintf("%v a move", l.MoveTime))
	}
	if l.Nodes > 0 {
		words = append(words, fmt.Sprintf("%d nodes", l.Nodes))
	}
	if l.Depth > 0 {
		words = append(words, fmt.Sprintf("depth %d", l.Depth))
	}
	return words
}
