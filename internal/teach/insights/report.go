package insights

import (
	"fmt"
	"math"

	"precept/board"
	"precept/internal/teach/coach"
	"precept/internal/teach/review"
)

// Report sums up a player's games. The JSON names here and below are public, and stay in every later release.
type Report struct {
	Player   string   `json:"player"`
	Games    int      `json:"games"` // reviewed so far; nothing below looks at any other
	Total    int      `json:"total"`
	Moves    int      `json:"moves"`
	Accuracy *float64 `json:"accuracy"`
	Record   Record   `json:"record"`

	Only         string `json:"only"`         // which games a filter let through, as in "as White"; or empty
	AccuracyText string `json:"accuracyText"` // which moves Accuracy and the periods count
	PhasesText   string `json:"phasesText"`   // which moves the phases count

	Weaknesses []Weakness  `json:"weaknesses"` // costliest first
	Periods    []Period    `json:"periods"`    // oldest first
	Phases     []PhaseForm `json:"phases"`
	Colours    []Colour    `json:"colours"`
	Openings   []Opening   `json:"openings"` // most played first
	Time       *TimeUse    `json:"time"`     // nil without clocks or losses on time
	Conversion Conversion  `json:"conversion"`
	Advice     []Advice    `json:"advice"`
}

// The fewest cases from which the report claims anything.
const (
	fewestCases = 3  // of a weakness, and in more than one game
	fewestGames = 5  // for a share of games
	fewestMoves = 30 // for a figure by the move
)

const mostExamples = 3

// Report sums up the games reviewed so far. It may be called while others are being reviewed.
func (c *Collection) Report() *Report {
	games := c.reviewed()
	r := &Report{
		Player: c.Player, Games: len(games), Total: len(c.Games), Moves: movesIn(games),
		Accuracy: accuracy(games, everyTurn), Record: recordOf(games), Weaknesses: weaknessesOf(games),
		Periods: periodsOf(games), Phases: phasesOf(games), Colours: coloursOf(games), Openings: openingsOf(games),
		Time: timeUseOf(games), Conversion: conversionOf(games),
	}
	open := 0
	for _, form := range r.Phases {
		open += form.Moves
	}
	r.Only, r.Advice = c.only, r.advise()
	r.AccuracyText = fmt.Sprintf("Accuracy overall and over time counts all your moves: %d.", r.Moves)
	r.PhasesText = fmt.Sprintf("Accuracy by phase counts only your moves made with neither side six pawns up: %d of %d. "+
		"That is why it can differ from your accuracy overall.", open, r.Moves)
	return r
}

// reviewedGame is a game that has its review.
type reviewedGame struct {
	*Game
	*Review
}

func (c *Collection) reviewed() (games []reviewedGame) {
	for _, g := range c.Games {
		if review := g.review.Load(); review != nil {
			games = append(games, reviewedGame{g, review})
		}
	}
	return games
}

func movesIn(games []reviewedGame) (moves int) {
	for _, g := range games {
		moves += len(g.Turns)
	}
	return moves
}

func everyTurn(Turn) bool { return true }

// accuracy returns the mean of the games' accuracies over some of their turns, each game weighing
// as much as it has of them. It is nil if they are too few.
func accuracy(games []reviewedGame, counts func(Turn) bool) *float64 {
	sum, moves := 0.0, 0
	for _, g := range games {
		var losses []float64
		for _, turn := range g.Turns {
			if counts(turn) {
				losses = append(losses, turn.Loss)
			}
		}
		if len(losses) > 0 {
			sum += review.Accuracy(losses) * float64(len(losses))
			moves += len(losses)
		}
	}
	if moves < fewestMoves {
		return nil
	}
	return new(tenths(sum / float64(moves)))
}

func tenths(x float64) float64 { return math.Round(10*x) / 10 }

// percent is 0 for a part of nothing.
func percent(part, whole int) float64 { return tenths(100 * float64(part) / float64(max(whole, 1))) }

// Record counts results. An unfinished game is among Games only.
type Record struct {
	Games  int      `json:"games"`
	Wins   int      `json:"wins"`
	Draws  int      `json:"draws"`
	Losses int      `json:"losses"`
	Score  *float64 `json:"score"` // in percent; nil with too few games
}

func recordOf(games []reviewedGame) Record {
	r := Record{Games: len(games)}
	for _, g := range games {
		switch {
		case g.won():
			r.Wins++
		case g.lost():
			r.Losses++
		case g.Result == board.Draw:
			r.Draws++
		}
	}
	if finished := r.Wins + r.Draws + r.Losses; finished >= fewestGames {
		r.Score = new(percent(2*r.Wins+r.Draws, 2*finished))
	}
	return r
}

// Example is one of the player's errors, ready to be shown on a board. Moves are in SAN.
type Example struct {
	Game       int      `json:"game"` // its Number
	Ply        int      `json:"ply"`  // counted from 0
	Source     string   `json:"source"`
	FEN        string   `json:"fen"` // before the move
	Move       string   `json:"move"`
	Label      string   `json:"label"` // the move with its number
	Best       string   `json:"best"`
	Text       string   `json:"text"`
	Squares    []string `json:"squares"`
	BestLine   []string `json:"bestLine"`
	Refutation []string `json:"refutation"` // what follows the move
	Loss       float64  `json:"loss"`
}

// lapse is an error and the game that it was made in.
type lapse struct {
	Error
	game *Game
}

func (l lapse) example() Example {
	p := l.game.Before(l.Ply).Position()
	example := Example{
		Game: l.game.Number, Ply: l.Ply, Source: l.game.Source(), FEN: p.FEN(),
		Move: p.SAN(l.Move), Label: coach.Numbered(p, []board.Move{l.Move}), Best: p.SAN(l.Best), Text: l.Text,
		Squares: []string{}, BestLine: SANs(*p, l.BestLine), Refutation: SANs(p.Play(l.Move), l.Refutation), Loss: tenths(l.Loss),
	}
	for _, square := range l.Squares {
		example.Squares = append(example.Squares, square.String())
	}
	return example
}

// SANs writes a line of legal moves.
func SANs(p board.Position, moves []board.Move) []string {
	written := []string{}
	for _, m := range moves {
		written, p = append(written, p.SAN(m)), p.Play(m)
	}
	return written
}
