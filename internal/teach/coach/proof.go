package coach

import "precept/board"

// prover settles whether a side wins so much material by force within a few moves. It counts nothing
// but material, tries every defence, and gives the attacker only moves that leave no time to breathe.
// So what it proves is short and holds in every line, which the engine's one line cannot promise.
type prover struct {
	side       board.Color
	need       int  // the lead in material to reach
	ignoreMate bool // otherwise mate is as good as any material
	nodes      *int // left to spend; what they do not cover is unproved
}

// proofNodes bounds the work on one question. Few proofs need a tenth of it.
const proofNodes = 300_000

func newProver(side board.Color, need int) prover {
	return prover{side: side, need: need, nodes: new(proofNodes)}
}

// stage says what each side may still do at a point in a proof.
type stage struct {
	setUps int  // attacking moves after which the defender has to find a real move
	spare  int  // checks and trades by the defender that the attacker may answer without using one
	calm   bool // only captures are left, and the defender is taken to save all that is not yet lost
	plies  int
	taken  board.Square // where the defender has just captured, if anywhere
}

// opening returns the stage after the first move of a proof with so many set-up moves.
// With none, the first move is a capture and only captures follow.
func opening(setUps int) stage {
	return stage{setUps: max(setUps-1, 0), spare: 2, calm: setUps == 0, plies: 1}
}

// proofPlies ends a run of checks and captures that would otherwise go on and on.
const proofPlies = 11

// attacked returns the stage after a move by the attacker, and whether the move may be played at all.
func (s stage) attacked(p, next *board.Position, m board.Move) (stage, bool) {
	s.plies++
	switch {
	case !s.calm && s.spare > 0 && (p.InCheck() || m.To() == s.taken):
		s.spare--
	case s.setUps > 0 && (p.InCheck() || presses(p, next, m)):
		s.setUps--
	default:
		s.setUps, s.calm = 0, true
		return s, p.InCheck() || p.IsNoisy(m)
	}
	return s, true
}

// defended returns the stage after a move by the defender.
func (s stage) defended(p *board.Position, m board.Move) stage {
	s.plies, s.taken = s.plies+1, board.NoSquare
	if p.IsNoisy(m) {
		s.taken = m.To()
	}
	return s
}

// presses reports whether a move checks, captures, attacks a piece, or brings a pawn close to queening.
func presses(p, next *board.Position, m board.Move) bool {
	if next.InCheck() || p.IsNoisy(m) {
		return true
	}
	if m.IsCastle() {
		return false
	}
	if p.PieceAt(m.From()).Type() == board.Pawn && m.To().Relative(p.Turn()).Rank() >= 5 {
		return true
	}
	for set := targets(next, m.To()) &^ next.ByType(board.Pawn); set != 0; set = set.Rest() {
		if s := set.First(); worth(next, s) > worth(next, m.To()) || guards(next, s, m.To()).Count() < attackers(next, s).Count() {
			return true
		}
	}
	return false
}

// opens reports whether a move begins a proof with so many set-up moves.
func (v prover) opens(p *board.Position, m board.Move, setUps int) bool {
	next := p.Play(m)
	return (setUps > 0 || p.IsNoisy(m)) && v.holds(&next, opening(setUps))
}

// opensAny reports whether any move does.
func (v prover) opensAny(p *board.Position, setUps int) bool {
	for _, m := range p.LegalMoves() {
		if v.opens(p, m, setUps) {
			return true
		}
	}
	return false
}

// wins reports whether the attacker, to move, reaches the lead.
func (v prover) wins(p *board.Position, s stage) bool {
	if v.done(p) {
		return true
	}
	if s.plies >= proofPlies || *v.nodes <= 0 {
		return false
	}
	// Deep in an exchange a quiet move can only be a mate, which is too rare to look for.
	return v.winsBy(p, s, board.NoisyMoves) || (!s.calm || s.plies <= 2 || p.InCheck()) && v.winsBy(p, s, board.QuietMoves)
}

// done reports whether the attacker, to move, has the lead already and no check to answer.
func (v prover) done(p *board.Position) bool { return lead(p, v.side) >= v.need && !p.InCheck() }

func (v prover) winsBy(p *board.Position, s stage, set board.MoveSet) bool {
	var list board.MoveList
	p.Generate(&list, set)
	for _, m := range list.Moves() {
		if v.winsWith(p, s, m) {
			return true
		}
	}
	return false
}

func (v prover) winsWith(p *board.Position, s stage, m board.Move) bool {
	*v.nodes--
	next := p.Play(m)
	if s, allowed := s.attacked(p, &next, m); allowed {
		return v.holds(&next, s)
	}
	return !v.ignoreMate && next.InCheck() && !next.HasLegalMove()
}

// holds reports whether the attacker reaches the lead whatever the defender, to move, does.
func (v prover) holds(p *board.Position, s stage) bool {
	if s.calm && !p.InCheck() {
		return lead(p, v.side) >= v.need && v.holdsAgainst(p, s, board.NoisyMoves)
	}
	if !p.HasLegalMove() {
		return p.InCheck() && (!v.ignoreMate || lead(p, v.side) >= v.need)
	}
	return v.holdsAgainst(p, s, board.NoisyMoves) && v.holdsAgainst(p, s, board.QuietMoves)
}

func (v prover) holdsAgainst(p *board.Position, s stage, set board.MoveSet) bool {
	var list board.MoveList
	p.Generate(&list, set)
	for _, m := range list.Moves() {
		*v.nodes--
		if next := p.Play(m); !v.wins(&next, s.defended(p, m)) {
			return false
		}
	}
	return true
}

// more returns the prover that asks for a pawn more.
func (v prover) more() prover {
	v.need += pawnWorth
	return v
}

// mostWon is more material than any proof wins, unless it mates.
const mostWon = 1500

// utmost returns the prover that asks for the most that a move, which opens a proof, wins.
func (v prover) utmost(p *board.Position, m board.Move, setUps int) prover {
	for v.need < lead(p, v.side)+mostWon && v.more().opens(p, m, setUps) {
		v = v.more()
	}
	return v
}

// stubborn lists the defender's moves that lose no more than the prover asks. Checks only
// put the loss off, so they are left out if there is anything else.
func (v prover) stubborn(p *board.Position, s stage) []board.Move {
	var checks, others []board.Move
	for _, m := range p.LegalMoves() {
		switch next := p.Play(m); {
		case s.calm && !p.InCheck() && !p.IsNoisy(m), v.more().wins(&next, s.defended(p, m)):
		case next.InCheck():
			checks = append(checks, m)
		default:
			others = append(others, m)
		}
	}
	if len(others) == 0 {
		return checks
	}
	return others
}

// shortMate is the longest mate, in moves, that any player can be expected to see.
const shortMate = 3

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
