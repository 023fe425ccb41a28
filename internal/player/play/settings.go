package play

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"precept/board"
	"precept/search"
)

// Settings are what is chosen before a game. The zero value is White against full strength, from
// the usual start, with no clock.
type Settings struct {
	Color     board.Color // the player's
	Level     Level
	Clock     TimeControl
	Start     board.Position // the zero value means the usual start
	Practice  string         // the ID of a Practice, which then decides Start and Level
	Coach     bool
	Blindfold bool
}

// complete checks the settings and fills in what they leave open.
func (s Settings) complete() (Settings, error) {
	if s.Practice != "" {
		practice, err := FindPractice(s.Practice)
		if err != nil {
			return s, err
		}
		s.Practice, s.Start, s.Level = practice.ID, practice.start(s.Color), FullStrength
	}
	if s.Start.Occupied() == 0 {
		s.Start = board.Start()
	}
	if outcome := s.Start.Outcome(); outcome.Ending != board.NotOver {
		return s, fmt.Errorf("there is nothing to play: that position is already over by %s", outcome.Ending)
	}
	if s.Color > board.Black {
		return s, errors.New("the player's colour is neither White nor Black")
	}
	return s, errors.Join(s.Level.check(), s.Clock.check())
}

// holding reports whether the game is practice at defending a drawn ending.
func (s Settings) holding() bool {
	practice, err := FindPractice(s.Practice)
	return err == nil && practice.Hold
}

// Level is the engine's strength in Elo, from MinLevel to MaxLevel, or FullStrength.
type Level int

// The levels.
const (
	FullStrength Level = 0
	MinLevel     Level = search.MinElo
	MaxLevel     Level = search.MaxElo
)

// LevelFor returns the round level nearest to a rating.
func LevelFor(rating int) Level {
	return min(max(Level((rating+25)/50*50), MinLevel), MaxLevel)
}

// ParseLevel reads a number or "max".
func ParseLevel(text string) (Level, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "max" || text == "full" {
		return FullStrength, nil
	}
	number, err := strconv.Atoi(text)
	if level := Level(number); err == nil && level != FullStrength && level.check() == nil {
		return level, nil
	}
	return 0, levelError(text)
}

// String writes the level as ParseLevel reads it.
func (l Level) String() string {
	if l == FullStrength {
		return "max"
	}
	return strconv.Itoa(int(l))
}

func (l Level) check() error {
	if l != FullStrength && (l < MinLevel || l > MaxLevel) {
		return levelError(l.String())
	}
	return nil
}

func levelError(text string) error {
	return fmt.Errorf("%q is not a level: choose %d to %d, or max", text, MinLevel, MaxLevel)
}

// ParseColor reads white, black or random, or the first letter of one.
func ParseColor(text string) (board.Color, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "white", "w":
		return board.White, nil
	case "black", "b":
		return board.Black, nil
	case "random", "r":
		return board.Color(rand.N(2)), nil
	}
	return 0, fmt.Errorf("%q is not a colour: choose white, black or random", text)
}

// Random960 returns one of the Chess960 starting positions.
func Random960() board.Position {
	start, _ := board.Start960(rand.N(960)) // every number below 960 is valid
	return start
}
