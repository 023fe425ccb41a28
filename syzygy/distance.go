package syzygy

import "precept/board"

// DTZ returns the distance to zeroing: the plies up to and including the next capture, pawn move
// or mate, when the winner hurries and the loser delays. It is negative for the loser, -1 when
// checkmated, 0 for a draw, and beyond 100 for a cursed win or a blessed loss. It allocates nothing.
//
// Most files count whole moves, so the true distance can be one ply longer. That never
// changes the result while the fifty-move clock is at zero.
func (t *Tables) DTZ(p *board.Position) (plies int, ok bool) {
	if !t.covers(p) {
		return 0, false
	}
	v, ok := t.value(p)
	if !ok {
		return 0, false
	}
	d, ok := t.distance(p, v)
	return v.result.sign() * d.plies, ok
}

// A distance is a DTZ without its sign.
type distance struct {
	plies   int
	rounded bool // the truth may be one more
}

func zeroingDistance(result WDL) distance { return distance{plies: abs(result.zeroingDTZ())} }

func zeroes(p *board.Position, m board.Move) bool {
	return p.Captured(m) != board.NoPieceType || p.PieceAt(m.From()).Type() == board.Pawn
}

func checkmated(p *board.Position) bool { return p.InCheck() && !p.HasLegalMove() }

// distance returns the distance of a position whose value is known.
func (t *Tables) distance(p *board.Position, v value) (distance, bool) {
	if v.result == Draw || v.byCapture {
		return zeroingDistance(v.result), true
	}
	if v.result > Draw {
		if keeps, ok := t.pawnMoveKeeps(p, v.result); keeps || !ok {
			return zeroingDistance(v.result), ok
		}
	}
	m := materialOf(p)
	table := t.byMaterial[m]
	f := &table.dtz
	if !t.usable(table, f) {
		return distance{}, false
	}
	e := f.find(p, m)
	if e.subTable == nil {
		return t.distanceFromReplies(p, v.result, f)
	}
	stored, ok := f.read(e)
	if !ok {
		return distance{}, false
	}
	d, ok := e.distance(stored, v.result)
	if !ok {
		f.fail(errDamaged)
	}
	return d, ok
}

// pawnMoveKeeps reports whether a pawn's advance keeps the result, in which case the file may hold anything.
func (t *Tables) pawnMoveKeeps(p *board.Position, result WDL) (keeps, ok bool) {
	if p.Pieces(p.Turn(), board.Pawn) == 0 {
		return false, true
	}
	var list board.MoveList
	p.Generate(&list, board.AllMoves)
	for _, m := range list.Moves() {
		if zeroes(p, m) && p.Captured(m) == board.NoPieceType {
			if after, ok := t.resolveAfter(p, m, Loss, Win); after == result || !ok {
				return ok, ok
			}
		}
	}
	return false, true
}

// distance interprets a stored number, which means something else for each result.
func (s *subTable) distance(stored int, result WDL) (distance, bool) {
	if s.flags&mappedFlag != 0 {
		meanings := s.maps[mapOrder[result-Loss]]
		if stored >= len(meanings) {
			return distance{}, false
		}
		stored = int(meanings[stored])
	}
	least := zeroingDistance(result).plies
	if result == Win && s.flags&winsInPliesFlag != 0 || result == Loss && s.flags&lossesInPliesFlag != 0 {
		return distance{least + stored, false}, true
	}
	return distance{least + 2*stored, true}, true
}

// distanceFromReplies serves the side to move that a file leaves out, by looking one ply ahead.
// The winner has no zeroing move that keeps the result, and the loser's are the worst it has.
func (t *Tables) distanceFromReplies(p *board.Position, result WDL, f *file) (distance, bool) {
	var best distance
	if result < Draw {
		best = zeroingDistance(result)
	}
	var next board.Position
	var list board.MoveList
	p.Generate(&list, board.AllMoves)
	for _, m := range list.Moves() {
		if zeroes(p, m) {
			continue
		}
		next = p.Play(m)
		v, ok := t.value(&next)
		if ok && v.result.sign() != -result.sign() {
			continue
		}
		var d distance
		if ok {
			d, ok = t.moveDistance(&next, v)
		}
		if !ok {
			return distance{}, false
		}
		sooner := best.plies == 0 || d.plies < best.plies
		if result > Draw && sooner || result < Draw && d.plies > best.plies {
			best = d
		}
	}
	if best.plies == 0 {
		f.fail(errDamaged)
	}
	return best, best.plies != 0
}

// moveDistance returns the distance of the move that led to a position with a known value, that move included.
func (t *Tables) moveDistance(next *board.Position, v value) (distance, bool) {
	if v.result == Draw || next.HalfmoveClock() == 0 || checkmated(next) {
		return zeroingDistance(v.result), true
	}
	d, ok := t.distance(next, v)
	d.plies++
	return d, ok
}
