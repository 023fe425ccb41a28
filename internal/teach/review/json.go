package review

import (
	"encoding/json"
	"io"
	"math"

	"precept/board"
	"precept/eval"
	"precept/internal/teach/coach"
)

// The fields of these types are public, and stay in every later release.
type gameJSON struct {
	Moves         []moveJSON   `json:"moves"`
	White         string       `json:"white"`
	Black         string       `json:"black"`
	Result        string       `json:"result"`
	Opening       string       `json:"opening"`
	FEN           string       `json:"fen"`
	Accuracy      accuracyJSON `json:"accuracy"`
	Story         []string     `json:"story"`
	TurningPoints []int        `json:"turningPoints"`
}

type accuracyJSON struct {
	White *float64 `json:"white"`
	Black *float64 `json:"black"`
}

type moveJSON struct {
	SAN        string        `json:"san"`
	Verdict    coach.Verdict `json:"verdict"`
	Reason     coach.Reason  `json:"reason"`
	Kind       coach.Kind    `json:"kind"`
	Squares    []string      `json:"squares"`
	Best       string        `json:"best"`
	Text       string        `json:"text"`
	Only       bool          `json:"only"`
	Loss       float64       `json:"loss"`
	Score      scoreJSON     `json:"score"`
	BestLine   []string      `json:"bestLine"`
	Refutation []string      `json:"refutation"`
	Idea       *ideaJSON     `json:"idea"`
	Brilliant  bool          `json:"brilliant"`
}

type ideaJSON struct {
	ID      coach.Reason `json:"id"`
	Text    string       `json:"text"`
	Squares []string     `json:"squares"`
}

type scoreJSON struct {
	Centipawns *int `json:"cp,omitempty"`
	Mate       *int `json:"mate,omitempty"`
}

// WriteJSON writes the review as one line.
func (r *Review) WriteJSON(w io.Writer) error {
	game := gameJSON{
		White: r.Game.Tags.Get("White"), Black: r.Game.Tags.Get("Black"), Result: r.Game.Result.String(),
		Opening: r.Opening, FEN: r.Game.Start.FEN(), Story: r.Story(),
		Accuracy:      accuracyJSON{r.accuracyJSON(board.White), r.accuracyJSON(board.Black)},
		TurningPoints: append([]int{}, r.TurningPoints()...), Moves: []moveJSON{},
	}
	for _, m := range r.Moves {
		game.Moves = append(game.Moves, m.json())
	}
	return json.NewEncoder(w).Encode(game)
}

func (m *Move) json() moveJSON {
	move := moveJSON{
		SAN: m.SAN(), Verdict: m.Verdict, Reason: m.Reason, Kind: m.Kind, Squares: names(m.Squares), Text: m.Text,
		Only: m.Only, Brilliant: m.Brilliant, Loss: tenths(m.Loss), Score: newScoreJSON(m.After),
		BestLine: sans(m.Position, m.BestLine), Refutation: sans(m.Position.Play(m.Move), m.Refutation),
	}
	if m.Best != board.NoMove {
		move.Best = m.Position.SAN(m.Best)
	}
	if m.Idea != nil {
		move.Idea = &ideaJSON{m.Idea.ID, m.Idea.Text, names(m.Idea.Squares)}
	}
	return move
}

func names(squares []board.Square) []string {
	all := []string{}
	for _, s := range squares {
		all = append(all, s.String())
	}
	return all
}

func (r *Review) accuracyJSON(side board.Color) *float64 {
	if accuracy, ok := r.Accuracy(side); ok {
		return new(tenths(accuracy))
	}
	return nil
}

func newScoreJSON(score eval.Score) scoreJSON {
	if score.IsMate() {
		return scoreJSON{Mate: new(score.MateIn())}
	}
	return scoreJSON{Centipawns: new(int(asWritten(score)))}
}

func tenths(x float64) float64 { return math.Round(10*x) / 10 }

func sans(p board.Position, moves []board.Move) []string {
	all := []string{}
	for _, m := range moves {
		all, p = append(all, p.SAN(m)), p.Play(m)
	}
	return all
}
