package terminal

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"precept/board"
	"precept/internal/player/play"
	styles "precept/internal/style"
	"precept/syzygy"
)

// Choices are what the player asked for, as typed. What is left empty is chosen for them.
type Choices struct {
	Color, Level, Clock, Practice       string
	Style, Emphasis, Opening, Odds      string
	Start                               *board.Position
	Chess960, Coach, Blindfold, Instant bool

	// Tablebases, unless nil, opens the endgame tables and sends their warnings to the writer.
	Tablebases func(warnings io.Writer) *syzygy.Tables

	New    bool    // do not offer an unfinished game
	Resume play.ID // go on with this game
}

// settings turns the choices into a new game for a player of the given rating.
func (c Choices) settings(rating int) (play.Settings, error) {
	settings := play.Settings{
		Level: play.LevelFor(rating), Style: c.Style, Emphasis: c.Emphasis, Opening: c.Opening, Practice: c.Practice,
		Coach: c.Coach, Blindfold: c.Blindfold, Instant: c.Instant,
	}
	var faults [4]error
	if c.Start != nil {
		settings.Start, settings.Color = *c.Start, c.Start.Turn()
	} else if c.Chess960 {
		settings.Start = play.Random960()
	}
	if c.Color != "" {
		settings.Color, faults[0] = play.ParseColor(c.Color)
	}
	if c.Level != "" {
		settings.Level, faults[1] = play.ParseLevel(c.Level)
	}
	settings.Clock, faults[2] = play.ParseTimeControl(c.Clock)
	settings.Odds, faults[3] = play.ParseOdds(c.Odds)
	return settings, errors.Join(faults[:]...)
}

// allow reports whether a saved game has every setting that was asked for. So the command that
// began a game finds it again, and asking for something else begins a new one.
func (c Choices) allow(asked, saved play.Settings) bool {
	anyColor := c.Color == "" || strings.HasPrefix(strings.ToLower(c.Color), "r")
	return (anyColor || asked.Color == saved.Color) &&
		(c.Level == "" || asked.Level == saved.Level) &&
		(c.Clock == "" || asked.Clock == saved.Clock) &&
		(c.Practice == "" || asked.Practice == saved.Practice) &&
		(c.Style == "" || asked.Style == saved.Style) &&
		(c.Emphasis == "" || asked.Emphasis == saved.Emphasis) &&
		(c.Opening == "" || asked.Opening == saved.Opening) &&
		(c.Odds == "" || asked.Odds == saved.Odds) &&
		(c.Start == nil || c.Start.FEN() == saved.Start.FEN()) &&
		(!c.Chess960 || saved.Start.Chess960())
}

// like returns choices under which `new` gives another game of a resumed game's kind. The level
// goes on following the rating, unless one was asked for.
func (c Choices) like(saved play.Settings) Choices {
	if c.Color == "" {
		c.Color = saved.Color.String()
	}
	c.Clock, c.Practice, c.Chess960 = saved.Clock.String(), saved.Practice, saved.Start.Chess960()
	c.Style, c.Emphasis, c.Opening, c.Odds = saved.Style, saved.Emphasis, saved.Opening, saved.Odds.String()
	c.Coach, c.Blindfold, c.Instant = c.Coach || saved.Coach, c.Blindfold || saved.Blindfold, c.Instant || saved.Instant
	return c
}

// with applies the words after `new`. They may come in any order, except that an opening takes the rest of the line.
func (c Choices) with(line string) (Choices, error) {
	// Asking for one kind of start gives up the last game's.
	startAfresh := sync.OnceFunc(func() { c.Start, c.Chess960, c.Practice, c.Opening, c.Odds = nil, false, "", "", "" })
	for words := strings.Fields(line); len(words) > 0; words = words[1:] {
		word := strings.ToLower(strings.TrimLeft(words[0], "-"))
		_, notColor := play.ParseColor(word)
		_, notPractice := play.FindPractice(word)
		switch {
		case slices.Contains([]string{"game", "color", "colour", "level", "clock", "practice", "style", "emphasis"}, word):
			// The word that follows speaks for itself.
		case word == "opening" && len(words) > 1:
			startAfresh()
			c.Opening = strings.Trim(strings.Join(words[1:], " "), `"`)
			return c, nil
		case word == "odds" && len(words) > 1:
			startAfresh()
			c.Odds, words = words[1], words[1:]
		case word == "chess960" || word == "960" || word == "standard":
			startAfresh()
			c.Chess960 = word != "standard"
		case notPractice == nil:
			startAfresh()
			c.Practice = word
		case word == "blindfold" || word == "sighted":
			c.Blindfold = word == "blindfold"
		case slices.Contains(styles.Names(), word):
			c.Style, c.Emphasis = word, ""
		case strings.Contains(word, "="):
			c.Emphasis = strings.Trim(c.Emphasis+","+word, ",")
		case notColor == nil:
			c.Color = word
		case word == "none" || strings.Contains(word, "+"):
			c.Clock = word
		case word == "max" || word != "" && strings.Trim(word, "0123456789") == "":
			c.Level = word
		default:
			return c, fmt.Errorf("%q is not a colour, a level, a clock, a style or a practice ending: see help new", word)
		}
	}
	return c, nil
}
