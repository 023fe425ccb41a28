package insights

import (
	"cmp"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"precept/board"
	"precept/internal/format/openings"
	"precept/internal/format/pgn"
	"precept/internal/format/screen"
)

// Game is what insights keep of a game, which is little enough to hold years of them.
type Game struct {
	Number int         // its place in the input, counted from 1 as `precept review --game` does
	Side   board.Color // the player's
	Start  board.Position
	Moves  []board.Move
	Result board.Result

	names     [2]string
	isPrecept [2]bool   // that side is Precept, in a game that it saved
	date      string    // as 2024.02.03, or empty
	played    string    // the date and any time of day, which sort as text
	moment    time.Time // zero without a time of day
	opening   string
	speed     Speed
	clocks    []time.Duration // the mover's time after each ply, or noClock; nil in an untimed game
	flagFell  bool

	review atomic.Pointer[Review]
}

const noClock time.Duration = -1

func newGame(notation *pgn.Game, number int) *Game {
	tag := func(name string) string {
		value := fmt.Sprintf("%.60s", strings.TrimSpace(screen.Safe(notation.Tags.Get(name))))
		if strings.Trim(value, "?.- ") == "" {
			return ""
		}
		return value
	}
	played := notation.Board()
	g := &Game{
		Number: number, Start: notation.Start, Moves: played.Moves(), Result: cmp.Or(notation.Result, played.Outcome().Result),
		names: [2]string{tag("White"), tag("Black")}, opening: openingOf(played),
		date: readDate(cmp.Or(tag("UTCDate"), tag("Date"))), moment: momentOf(notation.Tags),
		speed: speedOf(notation.Tags), clocks: clocksOf(notation), flagFell: flagFell(notation.Tags),
	}
	if human := tag("PreceptPlayer"); human != "" {
		g.isPrecept = [2]bool{strings.EqualFold(human, "black"), strings.EqualFold(human, "white")}
	}
	if g.played = g.date; !g.moment.IsZero() {
		g.played = g.moment.Format("2006.01.02 15:04:05")
	}
	return g
}

// openingOf returns the family of a game's opening, or else its first move.
func openingOf(game *board.Game) string {
	if game.Start().FEN() != board.StartFEN {
		return ""
	}
	family, _, _ := strings.Cut(openings.Name(game), ":")
	return cmp.Or(family, "1. "+game.Start().SAN(game.Moves()[0]))
}

func clocksOf(notation *pgn.Game) []time.Duration {
	clocks, timed := make([]time.Duration, len(notation.Moves)), false
	for ply, move := range notation.Moves {
		clocks[ply] = noClock
		if left, ok := move.Clock(); ok {
			clocks[ply], timed = left, true
		}
	}
	if !timed {
		return nil
	}
	return clocks
}

func (g *Game) sideOf(player string) (board.Color, bool) {
	for side, name := range g.names {
		if fold(name) == fold(player) && (name != "" || g.names == [2]string{}) {
			return board.Color(side), true
		}
	}
	return 0, false
}

// Board returns the whole game.
func (g *Game) Board() *board.Game { return g.Before(len(g.Moves)) }

// Before returns the game as it stood before a ply, counted from 0.
func (g *Game) Before(ply int) *board.Game {
	game := board.NewGame(g.Start)
	for _, move := range g.Moves[:ply] {
		_ = game.Play(move) // it was legal when the game was read
	}
	return game
}

// moveNumber returns the number of the move at a ply.
func (g *Game) moveNumber(ply int) int { return g.Start.MoveNumber() + (ply+int(g.Start.Turn()))/2 }

// Source tells the player which game it is, such as "against Ada, 2024.02.03".
func (g *Game) Source() string {
	source := "as " + g.Side.String()
	if opponent := g.names[g.Side.Other()]; opponent != "" {
		source = "against " + opponent
	}
	if g.date != "" {
		source += ", " + g.date
	}
	return source
}

func (g *Game) won() bool  { return g.Result == board.WinFor(g.Side) }
func (g *Game) lost() bool { return g.Result == board.WinFor(g.Side.Other()) }

// lostOnTime reports whether the player's flag fell.
func (g *Game) lostOnTime() bool { return g.flagFell && g.lost() }
