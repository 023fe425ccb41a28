package play

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"precept/board"
	"precept/internal/style"
	"precept/search"
)

// Settings are what is chosen before a game. The zero value is White against full strength, from
// the usual start, with no clock.
type Settings struct {
	Color     board.Color // the player's
	Level     Level
	Style     string // the name of a style.Style; "" is the balanced one
	Emphasis  string // the player's own changes to the style, as eval.ParseEmphasis reads them
	Clock     TimeControl
	Odds      Odds           // a piece among them decides Start
	Start     board.Position // the zero value means the usual start
	Opening   string         // to practise: a name or moves, as ParseOpening reads them
	Practice  string         // the ID of a Practice, which then decides Start, Level and style
	Coach     bool
	Blindfold bool
	Instant   bool // the engine does not take its time
}

// Complete checks the settings and fills in what they leave open, as [New] does.
func (s Settings) Complete() (Settings, error) {
	chosen, err := style.Find(s.Style)
	if err != nil {
		return s, err
	}
	if s.Style = chosen.Name; s.Style == style.Balanced {
		s.Style = ""
	}
	s.Emphasis = strings.Join(strings.Fields(s.Emphasis), " ")
	if _, err := chosen.Emphasis(s.Emphasis); err != nil {
		return s, err
	}
	if s.Opening, err = ParseOpening(s.Opening); err != nil {
		return s, err
	}
	if s.Color > board.Black {
		return s, errors.New("the player's colour is neither White nor Black")
	}
	if s, err = s.withStart(); err != nil {
		return s, err
	}
	if s.Odds.Clock.Timed() && !s.Clock.Timed() {
		return s, errors.New("odds of time need a clock for you too")
	}
	return s, errors.Join(s.Level.check(), s.Clock.check(), s.Odds.Clock.check())
}

// withStart settles the first position, on which several settings have a claim.
func (s Settings) withStart() (Settings, error) {
	usual := board.Start()
	if s.Practice != "" {
		practice, err := FindPractice(s.Practice)
		if err != nil {
			return s, err
		}
		s.Practice, s.Start, s.Level = practice.ID, practice.start(s.Color), FullStrength
		s.Style, s.Emphasis = "", ""
	}
	if s.Odds.Piece != board.NoPieceType {
		start, err := s.Odds.start(s.Color)
		if err != nil {
			return s, err
		} else if s.Start.Occupied() != 0 && s.Start.Key() != start.Key() {
			return s, errors.New("a piece can be given as odds only from the usual start")
		}
		s.Start = start
	}
	if s.Start.Occupied() == 0 {
		s.Start = usual
	}
	if s.Opening != "" && (s.Start.Key() != usual.Key() || s.Start.Chess960()) {
		return s, errors.New("an opening can be practised only from the usual start, with all the pieces")
	}
	if outcome := s.Start.Outcome(); outcome.Ending != board.NotOver {
		return s, fmt.Errorf("there is nothing to play: that position is already over by %s", outcome.Ending)
	}
	return s, nil
}

// Again returns the settings for another game of the same kind. A Chess960 array is drawn afresh, as is a practice position.
func (s Settings) Again() Settings {
	if s.Start.Chess960() && !s.setUp() {
		s.Start = Random960()
	} else if s.Odds.Piece != board.NoPieceType {
		s.Start = board.Position{} // it follows from the colours, which may change
	}
	return s
}

// ClockOf returns one side's time control.
func (s Settings) ClockOf(side board.Color) TimeControl {
	if side != s.Color && s.Odds.Clock.Timed() {
		return s.Odds.Clock
	}
	return s.Clock
}

// Opponent names the engine, such as "Precept", "Precept 1200" or "Precept 1200 (attacker)".
func (s Settings) Opponent() string {
	name := "Precept"
	if s.Level != FullStrength {
		name += " " + s.Level.String()
	}
	if s.Style != "" {
		name += " (" + s.Style + ")"
	}
	return name
}

// Briefing tells the player, in a sentence for each, of a style, an emphasis, odds and an opening.
func (s Settings) Briefing() (sentences []string) {
	if chosen := s.style(); chosen.Advice != "" && s.Style != "" {
		sentences = append(sentences, fmt.Sprintf("Precept's style is %s. %s", chosen.Name, chosen.Advice))
	}
	if s.Emphasis != "" {
		sentences = append(sentences, fmt.Sprintf("Its emphasis is %s.", s.Emphasis))
	}
	if s.Odds != (Odds{}) {
		sentences = append(sentences, s.Odds.Sentence())
	}
	if s.Opening != "" {
		sentences = append(sentences, s.openingSentence())
	}
	return sentences
}

// style returns the engine's. A saved game may name one that this release lacks, which then plays as the balanced one.
func (s Settings) style() style.Style {
	chosen, _ := style.Find(s.Style)
	return chosen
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
