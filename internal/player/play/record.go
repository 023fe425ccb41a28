package play

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"precept/board"
	"precept/internal/format/openings"
	"precept/internal/format/pgn"
)

// The tags that a saved game has beyond PGN's own. Every later release must read them as this one
// does; internal/player/README.md describes them.
const (
	playerTag   = "PreceptPlayer"
	levelTag    = "PreceptLevel"
	practiceTag = "PreceptPractice"
	flagsTag    = "PreceptFlags"
	clocksTag   = "PreceptClocks"
	savedTag    = "PreceptSaved"
	styleTag    = "PreceptStyle"
	emphasisTag = "PreceptEmphasis"
	oddsTag     = "PreceptOdds"
	openingTag  = "PreceptOpening"
)

const timeForfeit = "time forfeit" // a value of PGN's Termination tag

// record is everything about a game that its file holds.
type record struct {
	// notation keeps the moves, and with them any tags and comments that another program added.
	notation         *pgn.Game
	settings         Settings
	outcome          board.Outcome
	clocks           [2]time.Duration
	hinted, tookBack bool
	drawOffered      bool
	saved            time.Time
}

func newRecord(settings Settings, now time.Time) record {
	notation := &pgn.Game{Start: settings.Start}
	names := [2]string{"Player", "Player"}
	engine := settings.Color.Other()
	names[engine] = settings.Opponent()
	event := "Game against Precept"
	if practice, err := FindPractice(settings.Practice); err == nil {
		event = "Practice: " + practice.Name
	}
	if settings.Level != FullStrength {
		notation.Tags.Set(engine.String()+"Elo", settings.Level.String())
	}
	control := "-"
	if settings.Clock.Timed() {
		control = fmt.Sprintf("%g+%g", settings.Clock.Base.Seconds(), settings.Clock.Increment.Seconds())
	}
	notation.Tags = append(notation.Tags, pgn.Tags{
		{Name: "Event", Value: event},
		{Name: "Date", Value: now.Format("2006.01.02")},
		{Name: "Round", Value: "-"},
		{Name: "White", Value: names[board.White]},
		{Name: "Black", Value: names[board.Black]},
		{Name: "TimeControl", Value: control},
	}...)
	r := record{notation: notation, settings: settings, saved: now}
	r.clocks = r.clocksFromMoves()
	return r
}

func (r *record) state(id ID) State {
	game := r.notation.Board()
	return State{
		ID: id, Revision: revisionOf(game, r.outcome), Settings: r.settings, Board: game, Outcome: r.outcome,
		Clocks: r.clocks, Hinted: r.hinted, TookBack: r.tookBack, Saved: r.saved, DrawOffered: r.drawOffered,
	}
}

// turn returns the side to move.
func (r *record) turn() board.Color {
	return r.notation.Start.Turn() ^ board.Color(len(r.notation.Moves)%2)
}

// clocksFromMoves returns the times that the sides had after their last moves.
func (r *record) clocksFromMoves() [2]time.Duration {
	clocks := [2]time.Duration{r.settings.ClockOf(board.White).Base, r.settings.ClockOf(board.Black).Base}
	mover := r.notation.Start.Turn()
	for _, move := range r.notation.Moves {
		if left, ok := move.Clock(); ok {
			clocks[mover] = left
		}
		mover = mover.Other()
	}
	return clocks
}

// flags pairs each word of flagsTag with its field.
func (r *record) flags() map[string]*bool {
	return map[string]*bool{
		"coach": &r.settings.Coach, "blindfold": &r.settings.Blindfold, "instant": &r.settings.Instant,
		"hint": &r.hinted, "undo": &r.tookBack, "offer": &r.drawOffered,
	}
}

func (r *record) encode() ([]byte, error) {
	tags := &r.notation.Tags
	words := strings.Fields(tags.Get(flagsTag))
	for word, on := range r.flags() {
		if words = slices.DeleteFunc(words, func(w string) bool { return strings.EqualFold(w, word) }); *on {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	var clocks, termination string
	switch {
	case r.outcome.Ending == board.TimeForfeit:
		termination = timeForfeit
	case r.outcome.Ending != board.NotOver:
		termination = "normal"
	case r.settings.Clock.Timed():
		clocks = formatClock(r.clocks[board.White]) + " " + formatClock(r.clocks[board.Black])
	}
	for _, tag := range [][2]string{
		{"Opening", openings.Name(r.notation.Board())},
		{"Termination", termination},
		{playerTag, strings.ToLower(r.settings.Color.String())},
		{levelTag, r.settings.Level.String()},
		{styleTag, r.settings.Style},
		{emphasisTag, r.settings.Emphasis},
		{oddsTag, r.settings.Odds.String()},
		{openingTag, r.settings.Opening},
		{practiceTag, r.settings.Practice},
		{flagsTag, strings.Join(words, " ")},
		{clocksTag, clocks},
		{savedTag, r.saved.UTC().Format("2006-01-02T15:04:05.000Z")},
	} {
		if tags.Delete(tag[0]); tag[1] != "" {
			tags.Set(tag[0], tag[1])
		}
	}
	r.notation.Result = r.outcome.Result
	var text bytes.Buffer
	err := pgn.Write(&text, r.notation)
	return text.Bytes(), err
}

// decode reads a saved game. Its errors name the file.
func decode(data []byte, path string) (record, error) {
	games := pgn.NewReader(bytes.NewReader(data), path)
	notation, err := games.Next()
	if err == io.EOF {
		return record{}, fmt.Errorf("%s: there is no game in it", path)
	} else if err != nil {
		return record{}, err
	}
	if len(notation.Warnings) > 0 {
		return record{}, notation.Warnings[0] // saving the game again would lose what the reader left out
	}
	if _, err := games.Next(); err != io.EOF {
		return record{}, fmt.Errorf("%s: something follows the game, and a saved game has a file to itself", path)
	}
	r := record{notation: notation}
	if err := r.readNotation(); err != nil {
		return record{}, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// readNotation fills in the other fields from the notation.
func (r *record) readNotation() (err error) {
	tag := func(name string) string { return strings.TrimSpace(r.notation.Tags.Get(name)) }
	if r.notation.CutShort {
		return errors.New("the game is cut short before its result")
	}
	r.settings = Settings{Start: r.notation.Start, Practice: tag(practiceTag)}
	r.settings.Style, r.settings.Emphasis, r.settings.Opening = tag(styleTag), tag(emphasisTag), tag(openingTag)
	switch player := tag(playerTag); strings.ToLower(player) {
	case "white":
	case "black":
		r.settings.Color = board.Black
	case "":
		return fmt.Errorf("it has no %s tag, so it is not a game that Precept saved", playerTag)
	default:
		return fmt.Errorf("%s is %q, not white or black", playerTag, player)
	}
	if r.settings.Level, err = ParseLevel(tag(levelTag)); err != nil {
		return fmt.Errorf("%s: %w", levelTag, err)
	}
	if r.settings.Odds, err = ParseOdds(tag(oddsTag)); err != nil {
		return fmt.Errorf("%s: %w", oddsTag, err)
	}
	if r.saved, err = time.Parse(time.RFC3339, tag(savedTag)); err != nil {
		return fmt.Errorf("%s is %q, not a time such as 2026-01-31T18:30:00Z", savedTag, tag(savedTag))
	}
	for _, word := range strings.Fields(strings.ToLower(tag(flagsTag))) {
		if on := r.flags()[word]; on != nil {
			*on = true
		}
	}
	r.outcome = outcomeOf(r.notation)

	if control := cmp.Or(tag("TimeControl"), "-"); control != "-" && control != "?" {
		var ok bool
		if r.settings.Clock, ok = readTimeControl(control, time.Second); !ok {
			return fmt.Errorf("TimeControl is %q, not seconds such as 300+3", control)
		}
	}
	r.clocks = r.clocksFromMoves()
	if r.outcome.Ending == board.TimeForfeit {
		r.clocks[r.turn()] = 0
	} else if clocks := pgn.Clocks(tag(clocksTag)); len(clocks) == 2 {
		r.clocks = [2]time.Duration(clocks)
	} else if tag(clocksTag) != "" {
		return fmt.Errorf("%s is %q, not two times such as 0:04:57 0:05:00", clocksTag, tag(clocksTag))
	}
	return nil
}

// outcomeOf works out the rule behind a result, which PGN records only for time.
func outcomeOf(notation *pgn.Game) board.Outcome {
	switch byRules := notation.Board().Outcome(); {
	case byRules.Ending != board.NotOver || notation.Result == board.NoResult:
		return byRules
	case strings.EqualFold(notation.Tags.Get("Termination"), timeForfeit):
		return board.Outcome{Result: notation.Result, Ending: board.TimeForfeit}
	case notation.Result == board.Draw:
		return board.Outcome{Result: board.Draw, Ending: board.Agreement}
	}
	return board.Outcome{Result: notation.Result, Ending: board.Resignation}
}
