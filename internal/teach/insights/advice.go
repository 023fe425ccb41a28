package insights

import (
	"cmp"
	"fmt"
	"slices"

	"precept/internal/english"
	"precept/internal/teach/coach"
	"precept/internal/teach/lessons"
)

// Advice is one thing to work on.
type Advice struct {
	Title  string       `json:"title"`
	Text   string       `json:"text"`
	Lesson string       `json:"lesson"` // the id of a lesson to read, or empty
	Theme  coach.Reason `json:"theme"`  // the puzzles to train with, or empty
	Kind   coach.Kind   `json:"kind"`   // of those puzzles

	cost float64
}

// material is the coach's reason for a loss that no single tactic explains.
const material coach.Reason = "material"

// advise returns the three things that cost most. Two come up only when there is room: material, which
// names nothing to practise, and won positions, which are let go by errors that are counted already.
func (r *Report) advise() []Advice {
	all := []Advice{}
	for _, w := range r.Weaknesses {
		all = append(all, w.advice())
	}
	if r.Time != nil && r.Time.LostOnTime >= fewestCases {
		all = append(all, Advice{Title: "The clock", cost: r.Time.Cost, Text: r.Time.flagFalls() +
			" Play with an increment or a longer clock, and when far ahead choose the simple move at once."})
	}
	for _, o := range r.Openings {
		if o.Usual != nil && !r.showsAlready(o.Usual) {
			all = append(all, Advice{Title: o.Name + " as " + o.Colour.Colour, cost: o.usualCost, Text: fmt.Sprintf(
				"You have played %s %d times in the same position. Learn %s there.", o.Usual.Label, o.UsualCount, o.Usual.Best)})
		}
	}
	if c := r.Conversion; c.Unconverted-c.OnTime >= fewestCases {
		all = append(all, Advice{Title: "Won positions", Text: fmt.Sprintf(
			"You let %d of %d go. When ahead, trade pieces, and look at your opponent's threats before your own.", c.Unconverted, c.Won)})
	}
	slices.SortStableFunc(all, func(a, b Advice) int { return cmp.Compare(b.cost, a.cost) })
	return all[:min(len(all), 3)]
}

// showsAlready reports whether the worst weakness is little more than this one error, made again and again.
func (r *Report) showsAlready(e *Example) bool {
	return len(r.Weaknesses) > 0 && !slices.ContainsFunc(r.Weaknesses[0].Examples, func(other Example) bool { return other.FEN != e.FEN })
}

// routines are what to do at the board about the commonest weaknesses.
var routines = map[cause]string{
	{coach.LoosePiece, coach.Allowed}:      "Before you move, check that each of your pieces will be guarded or out of reach.",
	{coach.LoosePiece, coach.Missed}:       "After each of your opponent's moves, ask what it has left without a guard.",
	{coach.CheaperAttacker, coach.Allowed}: "A guard is no help against a cheaper attacker. Check what each enemy pawn and knight can take.",
	{coach.CheaperAttacker, coach.Missed}:  "Look at every capture of a dearer piece, even a guarded one.",
	{coach.Underguarded, coach.Allowed}:    "Count attackers and guards on a square before you move to it, or take a guard away from it.",
	{coach.Underguarded, coach.Missed}:     "Count attackers and guards wherever you can capture.",
	{coach.Fork, coach.Allowed}:            "Before you move, look at each enemy check and knight move: does it attack two things?",
	{coach.Fork, coach.Missed}:             "Note the enemy king and loose pieces, then look for one square that attacks two of them.",
	{coach.Pin, coach.Allowed}:             "Notice when a piece stands on a line with your king or queen. It guards nothing while it is pinned.",
	{coach.Pin, coach.Missed}:              "Look along the lines to the enemy king and queen, and attack a pinned piece again.",
	{coach.AllowsMate, coach.Allowed}:      "Before you move, look at every check that your opponent will have, and where your king could go.",
	{coach.MissesMate, coach.Missed}:       "When the enemy king is short of squares, look at every check first.",
	{coach.BackRank, coach.Allowed}:        "Give your king a way out before your last rook leaves the back rank.",
	{coach.Stalemate, coach.Allowed}:       "When far ahead, check that your opponent will have a legal move.",
}

func (w Weakness) advice() Advice {
	advice := Advice{Title: w.Name(), Lesson: w.Lesson, Kind: w.Kind, cost: w.Cost}
	routine := routines[cause{w.Reason, w.Kind}]
	switch isTactic := slices.Contains(coach.Tactics(), w.Reason); {
	case !isTactic && w.Reason != material:
		if lesson, ok := lessons.For(string(w.Reason)); ok {
			routine = lesson.Text
		}
	case w.Kind == coach.Missed:
		advice.Theme, routine = w.Reason, cmp.Or(routine, "On each move, go through your checks, captures and threats before anything else.")
	default:
		advice.Theme, routine = w.Reason, cmp.Or(routine, "Before you move, go through the checks, captures and threats that your opponent will have.")
	}
	if w.Reason == material {
		advice.cost = 0
	}
	advice.Text = fmt.Sprintf("It came up in %s. %s", english.Count(w.Games, "game"), routine)
	return advice
}
