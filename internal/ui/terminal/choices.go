package terminal

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"precept/board"
	"precept/internal/player/play"
	"precept/syzygy"
)

// Choices are what the player asked for, as typed. What is left empty is chosen for them.
type Choices struct {
	Color, Level, Clock, Practice string
	Start                         *board.Position
	Chess960, Coach, Blindfold    bool

	// Tablebases, unless nil, opens the endgame tables and sends their warnings to the writer.
	Tablebases func(warnings io.Writer) *syzygy.Tables

	New    bool    // do not offer an unfinished game
	Resume play.ID // go on with this game
}

// settings turns the choices into a new game for a player of the given rating.
func (c Choices) settings(rating int) (play.Settings, error) {
	settings := play.Settings{Level: play.LevelFor(rating), Coach: c.Coach, Blindfold: c.Blindfold}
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
	if c.Practice != "" {
		var practice play.Practice
		practice, faults[3] = play.FindPractice(c.Practice)
		settings.Practice = practice.ID
	}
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
	c.Coach, c.Blindfold = c.Coach || saved.Coach, c.Blindfold || saved.Blindfold
	return c
}

// with applies the words after `new`, which may come in any order.
func (c Choices) with(words string) (Choices, error) {
	for _, word := range strings.Fields(strings.ToLower(words)) {
		word = strings.TrimLeft(word, "-")
		_, notColor := play.ParseColor(word)
		_, notPractice := play.FindPractice(word)
		switch {
		case word == "game" || word == "color" || word == "colour" || word == "level" || word == "clock" || word == "practice":
			// The word that follows speaks for itself.
		case word == "chess960" || word == "960" || word == "standard":
			c.Chess960, c.Start, c.Practice = word != "standard", nil, ""
		case word == "blindfold" || word == "sighted":
			c.Blindfold = word == "blindfold"
		case notColor == nil:
			c.Color = word
		case notPractice == nil:
			c.Practice, c.Start, c.Chess960 = word, nil, false
		case word == "none" || strings.Contains(word, "+"):
			c.Clock = word
		case word == "max" || word != "" && strings.Trim(word, "0123456789") == "":
			c.Level = word
		default:
			return c, fmt.Errorf("%q is not a colour, a level, a clock or a practice ending: see help new", word)
		}
	}
	return c, nil
}
