package search

import "precept/board"

// A picker hands out a position's moves, the most promising first. It works in
// stages because most nodes cut off before the later ones are needed.
type picker struct {
	history   *history
	frame     *frame
	stage     stage
	tableMove board.Move
	killer    board.Move
	quiets    bool // whether quiet moves are still wanted
	all       bool // whether losing captures are

	// ranked holds the losing captures set aside in [0, losing), and the moves still to come in [at, end).
	losing, at, end uint
	ranked          [board.MaxMoves]rankedMove
	list            board.MoveList
}

// A rankedMove has a score above the move's 16 bits, so that comparing two compares scores.
type rankedMove int64

func rank(m board.Move, score int) rankedMove { return rankedMove(score)<<16 | rankedMove(m) }

func (r rankedMove) move() board.Move { return board.Move(r) }
func (r rankedMove) score() int       { return int(r >> 16) }

type stage uint8

const (
	tableMoveStage stage = iota
	listCapturesStage
	goodCapturesStage
	killerStage
	listQuietsStage
	quietsStage
	losingCapturesStage
)

// pickMoves starts a picker over all the node's moves.
func (w *worker) pickMoves(n *node) *picker {
	p := &n.pickers[count(n.excluded != board.NoMove)]
	p.start(w, n.frame, n.known.move, true)
	p.killer = n.killer
	return p
}

// start begins with all moves, or only the captures that lose nothing.
func (p *picker) start(w *worker, f *frame, tableMove board.Move, all bool) {
	p.history, p.frame, p.stage = &w.history, f, tableMoveStage
	p.tableMove, p.killer, p.quiets, p.all = tableMove, board.NoMove, all, all
	if all {
		f.survey()
	}
}

// survey works out what judging quiet moves needs.
func (f *frame) survey() {
	p, them, ours := &f.position, f.position.Turn().Other(), f.parent.parent
	f.threats = p.AttackedBy(them)
	f.earlier = [...]*pieceToTable{f.parent.replies, ours.replies, ours.parent.parent.replies}

	king := p.King(them)
	diagonal, straight := board.BishopAttacks(king, p.Occupied()), board.RookAttacks(king, p.Occupied())
	f.checks[board.Pawn], f.checks[board.Knight] = board.PawnAttacks(them, king), board.KnightAttacks(king)
	f.checks[board.Bishop], f.checks[board.Rook], f.checks[board.Queen] = diagonal, straight, diagonal|straight
}

// givesCheck misses discovered checks, which are too rare to pay for finding.
func (f *frame) givesCheck(m board.Move) bool {
	return f.checks[f.position.PieceAt(m.From()).Type()].Has(m.To())
}

func (p *picker) skipQuiets() { p.quiets = false }

// next returns the next move, or NoMove after the last.
func (p *picker) next() board.Move {
	position := &p.frame.position
	switch p.stage {
	case tableMoveStage:
		p.stage++
		// Another position may have left its move under the same tag.
		if m := p.tableMove; m != board.NoMove && (p.all || position.IsNoisy(m)) && position.IsLegal(m) {
			return m
		}
		fallthrough
	case listCapturesStage:
		p.stage++
		p.listCaptures()
		fallthrough
	case goodCapturesStage:
		for p.at < p.end {
			best := p.takeBest()
			if position.ExchangeAtLeast(best.move(), -count(p.all)*best.score()/128) {
				return best.move()
			}
			p.ranked[p.losing] = best
			p.losing++
		}
		if !p.all {
			return board.NoMove
		}
		p.stage++
		fallthrough
	case killerStage:
		p.stage++
		if m := p.killer; p.quiets && m != p.tableMove && position.IsLegal(m) && !position.IsNoisy(m) {
			return m
		}
		fallthrough
	case listQuietsStage:
		p.stage++
		if p.quiets {
			p.listQuiets()
		}
		fallthrough
	case quietsStage:
		if p.quiets && p.at < p.end {
			return p.takeBest().move()
		}
		p.stage++
		p.at, p.end = 0, p.losing
		fallthrough
	default:
		if p.at == p.end {
			return board.NoMove
		}
		p.at++
		return p.ranked[p.at-1].move()
	}
}

// listCaptures ranks by the victim's worth, then by how such captures have fared.
func (p *picker) listCaptures() {
	position := &p.frame.position
	position.Generate(&p.list, board.NoisyMoves)
	p.losing, p.at, p.end = 0, 0, 0
	for _, m := range p.list.Moves() {
		if m != p.tableMove {
			gain := position.Captured(m).Value() + m.Promotion().Value()
			p.ranked[p.end] = rank(m, 16*gain+int(*p.history.captureEntry(p.frame, m))/2)
			p.end++
		}
	}
}

// listQuiets ranks by history, with a lift for checks that the opponent cannot capture.
func (p *picker) listQuiets() {
	f := p.frame
	f.position.Generate(&p.list, board.QuietMoves)
	end, quiets, lift := p.end, &p.history.quiets[f.position.Turn()], *safeCheckLift
	for _, m := range p.list.Moves() {
		if m == p.tableMove || m == p.killer {
			continue
		}
		piece := f.position.PieceAt(m.From())
		safeCheck := int((f.checks[piece.Type()] &^ f.threats) >> m.To() & 1)
		p.ranked[end%board.MaxMoves] = rank(m, int(*quiets.entry(f, m))+f.replyScore(piece, m.To())+safeCheck*lift)
		end++
	}
	p.end = end
}

// takeBest removes the best move still to come. Sorting them all would mostly be wasted.
func (p *picker) takeBest() rankedMove {
	rest := p.ranked[p.at:p.end]
	best := rest[0]
	for i, other := range rest {
		best, rest[i] = max(best, other), min(best, other)
	}
	p.at++
	return best
}
