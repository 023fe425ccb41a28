package coach

import (
	"fmt"

	"precept/board"
)

// namedMateMoves is the longest mate that is called by its name. In a longer one, the final picture is an accident.
const namedMateMoves = 5

// mate is a checkmate that a line forces.
type mate struct {
	name    string // such as "a smothered mate", or just "mate"
	length  string // such as "in 2", or empty if the line is not the best defence
	squares []board.Square
}

const backRankMate = "a back-rank mate"

// findMate reports whether the attacker forces mate, and the line shows it.
func (a attack) findMate() (mate, bool) {
	end := a.end()
	if !a.score.IsMate() || a.ending != board.Checkmate || end.Turn() == a.side {
		return mate{}, false
	}
	moves := (len(a.moves) - a.first + 1) / 2
	m := mate{name: "mate", squares: []board.Square{a.at(a.first).King(end.Turn()), a.moves[a.first].To()}}
	if moves == max(a.score.MateIn(), -a.score.MateIn()) {
		m.length = fmt.Sprintf("in %d", moves)
	}
	if moves <= namedMateMoves {
		m.name = mateName(end)
	}
	return m, true
}

// allowed returns the reason against the side that is mated.
func (m mate) allowed() Reason {
	if m.name == backRankMate {
		return BackRank
	}
	return AllowsMate
}

func (m mate) String() string {
	if m.length == "" {
		return m.name
	}
	return m.name + " " + m.length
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
