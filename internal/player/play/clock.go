package play

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// TimeControl is each side's time for the game, and what every move adds. The zero value is no clock.
type TimeControl struct{ Base, Increment time.Duration }

const longestClock = 24 * time.Hour

var timeControlForm = regexp.MustCompile(`^(\d{0,6}\.?\d{1,6}) *(?:[+|] *(\d{0,6}\.?\d{1,6}))?$`)

// ParseTimeControl reads minutes and then seconds a move, such as "5+3", "0.5+0" or "10".
// An empty text or "none" is no clock.
func ParseTimeControl(text string) (TimeControl, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "" || text == "none" || text == "off" {
		return TimeControl{}, nil
	}
	control, ok := readTimeControl(strings.ReplaceAll(text, ",", "."), time.Minute)
	if !ok {
		return TimeControl{}, fmt.Errorf("%q is not a clock: give minutes (up to %.0f), then seconds a move, such as 5+3",
			text, longestClock.Minutes())
	}
	return control, nil
}

// readTimeControl takes the base time in the given unit: people write minutes, and PGN seconds.
func readTimeControl(text string, unit time.Duration) (TimeControl, bool) {
	parts := timeControlForm.FindStringSubmatch(text)
	if parts == nil {
		return TimeControl{}, false
	}
	base, _ := strconv.ParseFloat(parts[1], 64)
	increment, _ := strconv.ParseFloat(parts[2], 64) // 0 when it is left out
	control := TimeControl{seconds(min(base*unit.Seconds(), 1e6)), seconds(min(increment, 1e6))}
	return control, control.Timed() && control.check() == nil
}

func seconds(count float64) time.Duration {
	return time.Duration(math.Round(count*1000)) * time.Millisecond
}

// Timed reports whether there is a clock.
func (c TimeControl) Timed() bool { return c.Base > 0 }

// String writes the control as ParseTimeControl reads it.
func (c TimeControl) String() string {
	if !c.Timed() {
		return "none"
	}
	return fmt.Sprintf("%.6g+%g", c.Base.Minutes(), c.Increment.Seconds())
}

func (c TimeControl) check() error {
	if min(c.Base, c.Increment) < 0 || max(c.Base, c.Increment) > longestClock || !c.Timed() && c.Increment > 0 {
		return fmt.Errorf("a clock needs some time to start with, and at most %.0f hours", longestClock.Hours())
	}
	return nil
}

// formatClock writes a time as PGN's clock comments do, with tenths only where there are any.
func formatClock(left time.Duration) string {
	tenths := int64(max(left, 0).Round(time.Second/10) / (time.Second / 10))
	text := fmt.Sprintf("%d:%02d:%02d.%d", tenths/36000, tenths/600%60, tenths/10%60, tenths%10)
	return strings.TrimSuffix(text, ".0")
}
