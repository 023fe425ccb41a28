package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"precept/board"
	"precept/eval"
	"precept/internal/teach/coach"
	"precept/internal/teach/explain"
	"precept/internal/teach/plans"
)

const (
	// lasting is how many plies a structure or a lead must hold to be part of the story.
	lasting = 6
	// openingPlies is the latest that a structure can still be put down to the opening.
	openingPlies = 40

	better  eval.Score = 75
	winning eval.Score = 300
)

// Story tells the game in four or five sentences: the opening and its structure, who got what advantage, where the game turned,
// and how it was decided. It says only what the board shows and the coach has verified, and needs no search. A game with no moves has none.
func (r *Review) Story() []string {
	if len(r.Moves) == 0 {
		return []string{}
	}
	structures := spells(r.Moves, func(m *Move) string {
		if s, _ := plans.Find(m.after()); s.ID != plans.WingMajority && m.isEven() {
			return s.Name
		}
		return ""
	})
	leads := r.leads()
	turn, turnedOn := r.turn()
	story := []string{r.opening(structures, leads), r.advantage(leads), turn}
	add := func(m *Move, sentence string) {
		if story = append(story, sentence); m.number() < turnedOn {
			story[2], story[3] = sentence, turn
		}
	}
	if i := slices.IndexFunc(r.Moves, func(m Move) bool { return m.Brilliant && m.Idea != nil }); i >= 0 {
		m := &r.Moves[i]
		add(m, fmt.Sprintf("%s found a sound sacrifice on move %d: %s", m.Side(), m.number(), m.Idea.Text))
	} else if last := len(structures) - 1; last >= 0 && structures[last].from > openingPlies && (last == 0 || structures[last].of != structures[0].of) {
		m := &r.Moves[structures[last].from]
		add(m, fmt.Sprintf("By move %d the game had come to %s.", m.number(), structures[last].of))
	}
	return append(story, r.ending())
}

func (m *Move) after() *board.Position { return new(m.Position.Play(m.Move)) }
func (m *Move) number() int            { return m.Position.MoveNumber() }

// isEven reports whether neither side is a piece up, before the move or else after it. Beside that, pawn structure is no story.
func (m *Move) isEven() bool {
	lead := func(p *board.Position) int { return max(p.MaterialLead(board.White), p.MaterialLead(board.Black)) }
	return min(lead(&m.Position), lead(m.after())) < board.Knight.Value()
}

// spell is a run of moves after each of which the same thing is so.
type spell struct {
	of       string
	from, to int // indexes in Moves; to is past the last
}

// spells returns the lasting runs of moves that get the same name, other than "".
func spells(moves []Move, name func(*Move) string) (all []spell) {
	for i := range moves {
		if of, last := name(&moves[i]), len(all)-1; last >= 0 && all[last].of == of {
			all[last].to++
		} else {
			all = append(all, spell{of, i, i + 1})
		}
	}
	return slices.DeleteFunc(all, func(s spell) bool { return s.of == "" || s.to-s.from < lasting })
}

// leader returns the side that a score from White's side puts ahead, and false if the game is about level.
func leader(score eval.Score) (board.Color, bool) {
	if score < 0 {
		return board.Black, score <= -better
	}
	return board.White, score >= better
}

// standing follows "with": "White better".
func standing(score eval.Score) string {
	side, leads := leader(score)
	if !leads {
		return "the game about level"
	} else if max(score, -score) >= winning {
		return side.String() + " winning"
	}
	return side.String() + " better"
}

func (r *Review) opening(structures, leads []spell) string {
	subject, named := "The opening", r.Opening != ""
	if named {
		subject += " (" + r.Opening + ")"
	}
	set := !named && r.Game.Start.Occupied() != new(board.Start()).Occupied()
	if set {
		subject = "Play began from a set position, with " + standing(r.Moves[0].Before)
	}
	if len(structures) > 0 && structures[0].from <= openingPlies {
		if first := structures[0]; set {
			return fmt.Sprintf("%s, and by move %d there was %s.", subject, r.Moves[first.from].number(), first.of)
		}
		return fmt.Sprintf("%s led to %s by move %d.", subject, structures[0].of, r.Moves[structures[0].from].number())
	} else if set {
		return subject + "."
	}
	// The opening is taken to end with move 10, or with the book. A serious error cuts it short,
	// and so does the move on which the next sentence takes the story up.
	end := -1
	for i := range r.Moves {
		if r.Moves[i].Verdict.IsSerious() || len(leads) > 0 && r.Moves[i].number() == r.Moves[leads[0].from].number() {
			break
		} else if i < 20 || r.Moves[i].Verdict == coach.Book {
			end = i
		}
	}
	if end < 0 {
		return fmt.Sprintf("%s began with %s.", subject, r.Moves[0].label())
	}
	return fmt.Sprintf("%s left %s after %s.", subject, standing(r.Moves[end].After), r.Moves[end].label())
}

// leads returns the three longest leads, in the order of the game.
func (r *Review) leads() []spell {
	leads := spells(r.Moves, func(m *Move) string {
		if side, leads := leader(m.After); leads {
			return side.String()
		}
		return ""
	})
	slices.SortStableFunc(leads, func(a, b spell) int { return (b.to - b.from) - (a.to - a.from) })
	leads = leads[:min(len(leads), 3)]
	slices.SortFunc(leads, func(a, b spell) int { return a.from - b.from })
	return leads
}

func (r *Review) advantage(leads []spell) string {
	var told []string
	for i, lead := range leads {
		side, _ := leader(r.Moves[lead.from].After)
		until := "on"
		if lead.to < len(r.Moves) {
			until = fmt.Sprintf("to move %d", r.Moves[lead.to-1].number())
		}
		if i > 0 && leads[i-1].of == lead.of {
			told[len(told)-1] += fmt.Sprintf(", and again from move %d %s", r.Moves[lead.from].number(), until)
			continue
		}
		// The first plies are left out, since what was won may take a move or two to collect.
		has := edges(side, r.Moves[lead.from+2:lead.from+lasting])
		told = append(told, fmt.Sprintf("%s stood better from move %d %s%s", side, r.Moves[lead.from].number(), until, prefixed(", with ", has)))
	}
	if told == nil {
		return "Neither side held an advantage for long."
	}
	return strings.Join(told, "; ") + "."
}

// edges names what accounts for a side's lead after every one of some moves, or is "".
func edges(side board.Color, moves []Move) string {
	var positions []explain.Searched
	for i := range moves {
		positions = append(positions, explain.Searched{Position: *moves[i].after(), Score: moves[i].After})
	}
	return strings.Join(explain.Edges(side, positions), " and ")
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

// turn tells of the costliest error from which its maker never recovered, or else of the costliest of all. It also returns that move's number.
func (r *Review) turn() (string, int) {
	var costliest, decisive *Move
	side, _ := leader(r.Moves[len(r.Moves)-1].After)
	behind := true // the loser has been so from this move to the end
	for i := range slices.Backward(r.Moves) {
		m := &r.Moves[i]
		ahead, leads := leader(m.After)
		behind = behind && leads && ahead == side
		if m.Verdict.IsError() && (costliest == nil || m.Loss >= costliest.Loss) {
			costliest = m
		}
		wasAhead, _ := leader(m.Before)
		lost := wasAhead == side && max(m.Before, -m.Before) >= winning // there was nothing left to decide
		if behind && m.Side() != side && !lost && m.Loss >= coach.MistakeLoss && (decisive == nil || m.Loss >= decisive.Loss) {
			decisive = m
		}
	}
	m := cmp.Or(decisive, costliest)
	if m == nil {
		return "Precept finds no error by either side.", 0
	}
	before, after := m.chances()
	lead := "The game turned on "
	if ahead, leads := leader(m.Before); m.Loss < coach.MistakeLoss {
		lead = "No one move turned the game; the costliest was "
	} else if m != decisive {
		lead = "The costliest error was "
	} else if leads && ahead != m.Side() {
		lead = "The decisive error was "
	}
	return fmt.Sprintf("%s%s%s: %s's chances fell from %.0f%% to %.0f%%, and %s was better.",
		lead, m.label(), m.cause(), m.Side(), before, after, m.Position.SAN(m.Best)), m.number()
}

// cause names the tactic that an error allowed or missed, if any.
func (m *Move) cause() string {
	tactic := m.Reason.Noun()
	switch m.Reason {
	case coach.LoosePiece, coach.CheaperAttacker, coach.Underguarded, coach.OverworkedPiece, coach.TrappedPiece, material:
		tactic = "a win of material"
	}
	if m.Kind == "" {
		return ""
	}
	return prefixed(", which "+string(m.Kind)+" ", tactic)
}

// ending says how the game was decided. The moves cannot tell a resignation from a loss on time, so it claims neither.
func (r *Review) ending() string {
	last, outcome := &r.Moves[len(r.Moves)-1], r.Game.Board().Outcome()
	result := cmp.Or(r.Game.Result, outcome.Result)
	side, leads := leader(last.After)
	switch {
	case outcome.Ending == board.Checkmate:
		return fmt.Sprintf("%s mated with %s.", last.Side(), coach.Numbered(&last.Position, []board.Move{last.Move}))
	case result == board.Draw && outcome.Result == board.Draw:
		return fmt.Sprintf("The game was drawn by %s on move %d.", outcome.Ending, last.number())
	case result == board.Draw:
		return fmt.Sprintf("A draw came on move %d, with %s.", last.number(), standing(last.After))
	case result == board.NoResult:
		return fmt.Sprintf("Play stops unfinished on move %d, with %s.", last.number(), standing(last.After))
	case leads && result == board.WinFor(side):
		position := "the better position"
		if max(last.After, -last.After) >= winning {
			position = "a winning position"
		}
		return fmt.Sprintf("%s won on move %d, with %s%s.", side, last.number(), position, prefixed(": ", edges(side, r.Moves[max(len(r.Moves)-3, 0):])))
	}
	return fmt.Sprintf("The result was %s, though play stopped on move %d with %s.", result, last.number(), standing(last.After))
}
