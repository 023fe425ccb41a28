package coach

import (
	"fmt"
	"slices"

	"precept/board"
	"precept/eval"
)

// fault is a move that lost ground: the line that begins with it, and the better line.
type fault struct {
	game         *board.Game
	side         board.Color
	best, played line
}

// explain says why the move is an error, by the most telling reason that the two lines show.
func (j *Judgement) explain(game *board.Game, best, played line) {
	f := fault{game: game, side: best.at(0).Turn(), best: best, played: played}
	var why finding
	for _, test := range []func() finding{f.stalemate, f.allowsMate, f.missesMate, f.materialLost, f.drawAllowed, f.groundLost} {
		if why = test(); why.text != "" {
			break
		}
	}
	j.Reason, j.Squares, j.Text = why.reason, why.squares, why.text
	j.Refutation, j.BestLine = played.head(max(why.plies, 2))[1:], best.head(shownPlies)
	if why.reason != "" && !slices.Contains(Habits(), why.reason) {
		j.Kind = Allowed
	}
	if why.missed {
		j.Kind = Missed
		j.Refutation, j.BestLine = played.head(2)[1:], best.head(why.plies)
	} else {
		j.Text += fmt.Sprintf(" Better was %s.", best.san(0))
	}
}

// drop returns the hundredths of a pawn between the two lines. Beyond a won game, more means nothing.
func (f fault) drop() int {
	const most = 1000
	return int(min(f.best.score, most) - max(f.played.score, -most))
}

// winningLead is a lead from which a draw is a win thrown away.
const winningLead eval.Score = 100

func (f fault) stalemate() finding {
	if f.played.ending != board.Stalemate || f.best.score < winningLead || len(f.played.moves) > 2*namedMateMoves {
		return finding{}
	}
	stuck, plies := f.played.end().Turn(), len(f.played.moves)
	if stuck == f.side {
		return finding{}
	}
	text := fmt.Sprintf("Stalemate throws the win away: %s is not in check and has no legal move.", stuck)
	if plies > 1 {
		text = fmt.Sprintf("This throws the win away: %s is stalemated after %s.", stuck, f.played.words(1, plies))
	}
	return finding{reason: Stalemate, squares: []board.Square{f.played.at(1).King(stuck)}, text: text, plies: plies}
}

func (f fault) allowsMate() finding {
	mate, ok := f.played.attackFrom(1).findMate()
	if !ok {
		return finding{}
	}
	why := finding{reason: mate.allowed(), squares: mate.squares, plies: len(f.played.moves)}
	why.text = fmt.Sprintf("This allows %s: %s.%s", mate, f.played.words(1, why.plies), f.invitation(why))
	return why
}

func (f fault) missesMate() finding {
	mate, ok := f.best.attackFrom(0).findMate()
	if !ok {
		return finding{}
	}
	plies := len(f.best.moves)
	text := fmt.Sprintf("This misses %s: %s.", mate, f.best.words(0, plies))
	return finding{reason: MissesMate, squares: mate.squares, text: text, plies: plies, missed: true}
}

// enough returns the least material that explains the loss: a pawn is not why a whole game was lost.
func (f fault) enough() int { return max(min(f.drop()/4, seriousWorth), pawnWorth) }

// materialLost finds material that the move gives away, or fails to win.
func (f fault) materialLost() finding {
	refutation, chance := f.played.attackFrom(1), f.best.attackFrom(0)
	lost := refutation.findWin(f.enough(), f.best.attackFrom(1).prizes())
	missed := chance.findWin(f.enough(), f.played.attackFrom(0).prizes())
	// Material that changes hands in both lines is not what went wrong. A piece that is simply
	// given away still is, when the best line sacrifices another for good reasons.
	givenAway := lost.atOnce && lost.worth >= seriousWorth && f.drop() >= lost.worth
	if lost.worth+f.best.gain(f.side, f.best.horizon()) < pawnWorth && !givenAway {
		lost = win{}
	}
	if missed.worth-f.played.gain(f.side, f.played.horizon()) < pawnWorth {
		missed = win{}
	}

	// If the move does both, the greater counts, and a short tactic with a name counts double.
	weight := func(w win) int {
		if w.reason == material || w.plies > tacticPlies+2 {
			return w.worth
		}
		return 2 * w.worth
	}
	switch {
	case weight(missed) > weight(lost):
		verb := "could win"
		if takesBack(f.game, f.best.moves[0]) {
			verb = "could win back"
		}
		missed.text, missed.missed = "This misses a chance. "+missed.tell(chance, verb), true
		return missed.finding
	case lost.worth > 0:
		lost.text = f.greed(lost) + lost.tell(refutation, "wins") + f.invitation(lost.finding)
		return lost.finding
	}
	return finding{}
}

// greed opens the story of a piece that is lost where it has just captured.
func (f fault) greed(lost win) string {
	m := f.played.moves[0]
	if !lost.isPlain() || !f.played.captures(0) || lost.squares[0] != m.To() {
		return ""
	}
	return fmt.Sprintf("The %s was guarded. ", f.played.at(0).Captured(m))
}

func (f fault) drawAllowed() finding {
	plies := len(f.played.moves)
	switch ending := f.played.ending; {
	case ending == board.NotOver || ending == board.Checkmate || f.played.score != 0 || plies > shortestLine:
		return finding{}
	case plies == 1:
		return finding{text: fmt.Sprintf("This draws by %s.", ending)}
	default:
		return finding{text: fmt.Sprintf("This allows a draw by %s: %s.", ending, f.played.words(1, plies)), plies: plies}
	}
}

// habitDrop is the most that a bad habit explains. A greater loss has a deeper cause.
const habitDrop = 250

// groundLost explains an error that costs no material at once.
func (f fault) groundLost() finding {
	principle, isMaterial := f.principleLost()
	// An attack on the king matters more than any habit but those that invite one.
	attacked := func(habit finding) bool {
		return principle.reason == "king-attack" && habit.reason != ShelterMoved && habit.reason != LateCastling
	}
	if habit := findHabit(f.game, f.best, f.played); habit.reason != "" && f.drop() <= habitDrop && !isMaterial && !attacked(habit) {
		habit.plies = shownPlies
		return habit
	}
	if principle.reason != "" {
		return principle
	}
	plies := min(f.played.quietFrom(shownPlies), shortestLine)
	return finding{text: fmt.Sprintf("Precept expects %s.", f.played.words(0, plies)), plies: plies}
}

// invitation names a standing weakness that a tactic made use of, as a sentence to follow it.
func (f fault) invitation(tactic finding) string {
	p, king := f.played.at(1), f.played.at(1).King(f.side)
	if tactic.reason == BackRank || tactic.reason == material {
		return ""
	}
	if victim := tactic.squares[0]; tactic.reason == Underguarded && weakness(p, f.side, "backward-pawn").Has(victim) {
		return " A backward pawn is a standing target."
	}
	if !slices.Contains(tactic.squares, king) || p.Pieces(f.side.Other(), board.Queen) == 0 || p.Occupied().Count() < 20 {
		return ""
	}
	switch centre := king.File() == 3 || king.File() == 4; {
	case undeveloped(p, f.side).Count() >= undeveloped(p, f.side.Other()).Count()+2:
		return fmt.Sprintf(" %s is far behind in development, which invites such blows.", f.side)
	case king.Relative(f.side).Rank() > 1 || centre && !homeRank(f.side).Has(king):
		return " An exposed king invites such blows."
	case centre && p.MoveNumber() > 8:
		return " A king left in the centre invites such blows."
	case !centre && weakness(p, f.side, "open-lines-at-king") != 0:
		return " Open lines at the king invite such blows."
	}
	return ""
}
