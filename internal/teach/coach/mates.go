package coach

import (
	"precept/board"
	"precept/eval"
)

// namedMateMoves is the longest mate that is called by its name. In a longer one, the final picture is an accident.
const namedMateMoves = 5

// matesWithin reports whether a score is a mate for its side in at most so many moves.
func matesWithin(score eval.Score, moves int) bool {
	return score.IsMate() && score > 0 && score.MateIn() <= moves
}

// longMate: the engine has found a mate, and the first moves of it are shown.
func (s scene) longMate() *claim {
	if !s.score.IsMate() || s.score < 0 {
		return nil
	}
	c := s.see(0, s.at(0).King(s.side.Other()), s.landing())
	c.shown, c.gain = s.upTo(max(1, min(5, 2*s.score.MateIn()-3, len(s.moves)-1))), kingWorth
	return c
}

// shortMate is shown to the end, if the line has the score's length. One that was put together from several searches may not.
func (s scene) shortMate() *claim {
	c := s.longMate()
	if c == nil || s.ending != board.Checkmate || len(s.moves) != 2*s.score.MateIn()-1 || s.score.MateIn() > namedMateMoves {
		return nil
	}
	c.shown, c.name = s.line, mateName(s.at(len(s.moves)))
	return c
}

func (s scene) backRankMate() *claim {
	if c := s.shortMate(); c != nil && inCorridor(s.at(len(s.moves))) && !s.at(len(s.moves)).Checkers().Several() {
		return c
	}
	return nil
}

// mateAfter returns the move with which the side that plays a ply would mate within two moves if it could move again.
func (l line) mateAfter(ply int) (m board.Move, san string) {
	if ply >= len(l.moves) || l.checks(ply) {
		return board.NoMove, ""
	}
	passed := l.at(ply + 1).Play(board.NullMove)
	if m = matingCheck(&passed, 2); m != board.NoMove {
		san = passed.SAN(m)
	}
	return m, san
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
		return "a back-rank mate"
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

// plainMate is the longest mate, in moves, that any player can be expected to see.
const plainMate = 3

// matingCheck returns the first move of the shortest mate by checks alone, within so many moves, or board.NoMove.
func matingCheck(p *board.Position, moves int) board.Move {
	for within := 1; within <= moves; within++ {
		if m := checkThatMates(p, within); m != board.NoMove {
			return m
		}
	}
	return board.NoMove
}

func checkThatMates(p *board.Position, moves int) board.Move {
	var list board.MoveList
	p.Generate(&list, board.AllMoves)
	for _, m := range list.Moves() {
		if next := p.Play(m); next.InCheck() && cannotEscape(&next, moves-1) {
			return m
		}
	}
	return board.NoMove
}

func cannotEscape(p *board.Position, moves int) bool {
	var list board.MoveList
	p.Generate(&list, board.AllMoves)
	for _, m := range list.Moves() {
		if next := p.Play(m); moves == 0 || checkThatMates(&next, moves) == board.NoMove {
			return false
		}
	}
	return true
}
