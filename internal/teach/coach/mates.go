package coach

import (
	"fmt"

	"precept/board"
)

// namedMateMoves is the longest mate that is called by its name. In a longer one, the final picture is an accident.
const namedMateMoves = 5

const backRankMate = "a back-rank mate"

// mate finds a mate that the attacker forces. Its length is the score's, and the line is shown to the end only
// if it is short and of that length, since a line that was put together from several searches may not be.
func (a attack) mate() finding {
	if score := a.standing(); !score.IsMate() || score < 0 {
		return finding{}
	}
	moves, name := a.standing().MateIn(), "mate"
	squares := []board.Square{a.at(a.first).King(a.side.Other()), a.moves[a.first].To()}
	mate := finding{reason: AllowsMate, squares: squares, shown: a, worth: kingWorth}
	if a.ending == board.Checkmate && len(a.moves) == a.first+2*moves-1 && moves <= namedMateMoves {
		name = mateName(a.end())
	} else {
		mate.shown.line = newLine(a.at(0), a.head(a.first+max(1, min(5, 2*moves-3, len(a.moves)-a.first-1))), a.score)
	}
	if name == backRankMate {
		mate.reason = BackRank
	}
	if name != "mate" {
		mate.text = name
	}
	mate.noun = fmt.Sprintf("%s in %d", name, moves)
	return mate
}

// mateName names the mate on the board.
func mateName(p *board.Position) string {
	side := p.Turn()
	king, checker := p.King(side), p.Checkers().First()
	kind := p.PieceAt(checker).Type()
	earlyQueen := kind == board.Queen && king.Relative(side) == board.E1 && p.MoveNumber() <= 10 && p.Occupied().Count() >= 26
	switch {
	case p.Checkers().Several():
		return "a double-check mate"
	case kind == board.Knight && board.KingAttacks(king)&^p.ByColor(side) == 0:
		return "a smothered mate"
	case earlyQueen && (checker.Relative(side) == board.H4 || checker.Relative(side) == board.G3):
		return "the fool's mate"
	case earlyQueen && checker.Relative(side) == board.F2 && p.AttackersOf(checker, p.Occupied())&p.Pieces(side.Other(), board.Bishop) != 0:
		return "the scholar's mate"
	case inCorridor(p):
		return backRankMate
	}
	return "mate"
}

// inCorridor reports whether the king of the side to move is checked along its back rank,
// and kept there mostly by its own men.
func inCorridor(p *board.Position) bool {
	side := p.Turn()
	king, rank := p.King(side), homeRank(side)
	if !rank.Has(king) || p.Checkers()&rank == 0 {
		return false
	}
	exits := board.KingAttacks(king) &^ rank
	open := exits &^ p.ByColor(side)
	if beside := p.Checkers() & board.KingAttacks(king); beside != 0 {
		return open == 0 && beside&p.ByType(board.Queen) == 0 // a queen there guards the exits herself
	}
	return !open.Several() && open&^p.AttackedBy(side.Other()) == 0
}
