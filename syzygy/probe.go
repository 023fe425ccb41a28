package syzygy

import "precept/board"

// WDL returns the result of perfect play, as if the fifty-move clock stood at zero.
// It needs only the .rtbw files, allocates nothing, and is quick enough for use inside a search.
//
// Like every probe, it fails if the position has castling rights or too many men, or needs a file
// that is missing or damaged. Unlike the others, it does not warn of a missing table of the
// largest size: a search meets them all, and people often keep only a few.
func (t *Tables) WDL(p *board.Position) (result WDL, ok bool) {
	if !t.covers(p) || p.Occupied().Count() == t.maxMen && t.byMaterial[materialOf(p)].wdl.path == "" {
		return Draw, false
	}
	v, ok := t.value(p)
	return v.result, ok
}

// A value is a position's result, and something of how it comes about.
type value struct {
	result    WDL
	byCapture bool // the best move is a capture, so the DTZ file has nothing to say
}

func (t *Tables) value(p *board.Position) (value, bool) { return t.resolve(p, Loss, Win) }

// resolve tries the captures before it trusts the table, which knows nothing of en passant
// and stores whatever compresses best where a capture is the best move.
// A result outside alpha and beta is only a bound.
func (t *Tables) resolve(p *board.Position, alpha, beta WDL) (value, bool) {
	const none = Loss - 1
	best, enPassant := none, none
	var list board.MoveList
	p.Generate(&list, board.NoisyMoves)
	for _, m := range list.Moves() {
		if p.Captured(m) == board.NoPieceType {
			continue
		}
		result, ok := t.resolveAfter(p, m, max(alpha, best), beta)
		switch {
		case !ok:
			return value{}, false
		case result >= beta:
			return value{result, true}, true
		case m.IsEnPassant():
			enPassant = max(enPassant, result)
		default:
			best = max(best, result)
		}
	}
	if enPassant != none && best == none && onlyEnPassant(p) {
		return value{enPassant, true}, true
	}
	stored, ok := t.storedWDL(p)
	if !ok {
		return value{}, false
	}
	result := max(stored, best, enPassant)
	return value{result, enPassant > max(stored, best) || result > Draw && result == max(best, enPassant)}, true
}

// resolveAfter returns a move's result for the side that plays it.
func (t *Tables) resolveAfter(p *board.Position, m board.Move, alpha, beta WDL) (WDL, bool) {
	next := p.Play(m)
	v, ok := t.resolve(&next, -beta, -alpha)
	return -v.result, ok
}

func onlyEnPassant(p *board.Position) bool {
	var list board.MoveList
	p.Generate(&list, board.AllMoves)
	for _, m := range list.Moves() {
		if !m.IsEnPassant() {
			return false
		}
	}
	return true
}

func (t *Tables) storedWDL(p *board.Position) (WDL, bool) {
	m := materialOf(p)
	if m == bareKings {
		return Draw, true
	}
	table := t.byMaterial[m]
	f := &table.wdl
	if !t.usable(table, f) {
		return Draw, false
	}
	stored, ok := f.read(f.find(p, m))
	if Loss+WDL(stored) > Win {
		f.fail(errDamaged)
		return Draw, false
	}
	return Loss + WDL(stored), ok
}
