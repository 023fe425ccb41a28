package pgn

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var clockForm = regexp.MustCompile(`(?:(\d{1,5}):)?(\d{1,3}):(\d\d?(?:\.\d+)?)`)

// Clocks returns the times that a text holds in the form of a clock comment, such as 0:04:57.5 or 04:57.
func Clocks(text string) (times []time.Duration) {
	for _, parts := range clockForm.FindAllStringSubmatch(text, -1) {
		seconds := 0.0
		for _, part := range parts[1:] {
			value, _ := strconv.ParseFloat(part, 64) // hours that are left out are 0
			seconds = seconds*60 + value
		}
		times = append(times, time.Duration(math.Round(seconds*1000))*time.Millisecond)
	}
	return times
}

// Clock returns the time that the mover had left, if the comment gives it as [%clk 0:04:57].
func (m Move) Clock() (time.Duration, bool) {
	_, command, _ := strings.Cut(m.Comment, "[%clk")
	command, _, _ = strings.Cut(command, "]")
	if times := Clocks(command); len(times) > 0 {
		return times[0], true
	}
	return 0, false
}
