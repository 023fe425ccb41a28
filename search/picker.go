package search

import "precept/board"

// A picker hands out a position's moves, the most promising first. It works in
// stages because most nodes cut off before the later ones are needed.
type picker struct {
	history   *history
	table     *table
	list      *board.MoveList // shared by all plies, so that it stays in the cache
	frame     *frame
	stage     stage
	tableMove board.Move
	killer    board.Move
	upcoming  board.Move // the next quiet move
	quiets    bool       // whether quiet moves are still wanted
	all       bool       // whether losing captures are
	surveyed  bool       // whether the frame is ready for judging quiet moves

	// ranked holds the losing captures set aside in [0, losing), and the moves still to come in [at, end).
	losing, at, end uint
	ranked          [board.MaxMoves]rankedMove
}

// A rankedMove holds a score, a move and its place in the list, from the top bits down.
// Comparing two compares scores, and the greater says where it is.
type rankedMove int64

func rank(m board.Move, score int, place uint) rankedMove {
	return rankedMove(score)<<32 | rankedMove(m)<<16 | rankedMove(place)
}

func (r rankedMove) score() int       { return int(r >> 32) }
func (r rankedMove) move() board.Move { return board.Move(r >> 16) }
func (r rankedMove) place() uint      { return uint(r) % board.MaxMoves }

func (r rankedMove) movedTo(place uint) rankedMove { return r&^0xffff | rankedMove(place) }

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
	p.start(n.known.move, true)
	p.killer = n.killer
	return p
}

// start begins with all moves, or only the captures that lose nothing.
func (p *picker) start(tableMove board.Move, all bool) {
	p.stage, p.surveyed = tableMoveStage, false
	p.tableMove, p.killer, p.quiets, p.all = tableMove, board.NoMove, all, all
	if tableMove != board.NoMove {
		p.expect(tableMove)
	}
}

// survey works out what judging quiet moves needs. It waits for the first of them, which often never comes.
func (p *picker) survey() {
	if !p.surveyed {
		p.surveyed = true
		p.history.locate(p.frame)
		p.frame.findThreats()
		p.frame.findChecks()
	}
}

func (f *frame) findThreats() {
	p, them := &f.position, f.position.Turn().Other()
	f.threats, f.byPawn = p.AttackedBy(them), p.Pieces(them, board.Pawn).Ahead(them).Beside()
}

func (f *frame) findChecks() {
	p, them := &f.position, f.position.Turn().Other()
	king := p.King(them)
	diagonal, straight := board.BishopAttacks(king, p.Occupied()), board.RookAttacks(king, p.Occupied())
	f.checks[board.Pawn], f.checks[board.Knight] = board.PawnAttacks(them, king), board.KnightAttacks(king)
	f.checks[board.Bishop], f.checks[board.Rook], f.checks[board.Queen] = diagonal, straight, diagonal|straight

	f.screens = 0
	ours, queens := p.ByColor(p.Turn()), p.ByType(board.Queen)
	aimed := board.BishopAttacks(king, 0)&(p.ByType(board.Bishop)|queens) | board.RookAttacks(king, 0)&(p.ByType(board.Rook)|queens)
	for aimed &= ours; aimed != 0; aimed = aimed.Rest() {
		if between := board.Between(king, aimed.First()) & p.Occupied(); !between.Several() {
			f.screens |= between & ours
		}
	}
}

// givesCheck takes any move of a man that screens the enemy king for a discovered check.
func (f *frame) givesCheck(m board.Move) bool {
	return f.checks[f.position.PieceAt(m.From()).Type()].Has(m.To()) || f.screens.Has(m.From())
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
			if !position.IsNoisy(m) {
				p.survey()
			}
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
			if position.ExchangeAtLeast(best.move(), -count(p.all)*best.score()*goodCaptureLoss/1024) {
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
		if p.quiets {
			p.survey()
		}
		if m := p.killer; p.quiets && m != p.tableMove && position.IsLegal(m) && !position.IsNoisy(m) {
			return p.expect(m)
		}
		fallthrough
	case listQuietsStage:
		p.stage++
		if p.quiets {
			p.listQuiets()
			p.lineUpQuiet()
		}
		fallthrough
	case quietsStage:
		if m := p.upcoming; p.quiets && m != board.NoMove {
			p.lineUpQuiet()
			return m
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

// expect starts loading what the table knows of a move's position, well before the search asks.
func (p *picker) expect(m board.Move) board.Move {
	p.table.expect(&p.frame.position, m)
	return m
}

// listCaptures ranks by the victim's worth, then by how such captures have fared.
func (p *picker) listCaptures() {
	position := &p.frame.position
	position.Generate(p.list, board.NoisyMoves)
	p.losing, p.at, p.end = 0, 0, 0
	for _, m := range p.list.Moves() {
		if m != p.tableMove {
			gain := position.Captured(m).Value() + m.Promotion().Value()
			p.ranked[p.end] = rank(p.expect(m), victimWeight*gain+int(*p.history.captureEntry(p.frame, m))/2, p.end)
			p.end++
		}
	}
}

// listQuiets ranks by history, with a lift for checks that the opponent cannot capture and for pieces that flee from a pawn.
func (p *picker) listQuiets() {
	f := p.frame
	for _, replies := range f.earlier[:2] {
		replies.expect(f.position.Turn())
	}
	f.position.Generate(p.list, board.QuietMoves)
	p.end = f.rankQuiets(&p.history.quiets[f.position.Turn()], p.list.Moves(), &p.ranked, p.end)
}

// rankQuiets is kept out of line so that it has the registers to itself.
//
//go:noinline
func (f *frame) rankQuiets(quiets *quietTable, moves []board.Move, ranked *[board.MaxMoves]rankedMove, end uint) uint {
	for _, m := range moves {
		piece := f.position.PieceAt(m.From())
		score := int(*quiets.entry(f, m))*plainHistoryWeight>>4 + f.contextScore(arrivalOf(piece, m.To()))
		score += int(f.byPawn>>m.From()&1-f.byPawn>>m.To()&1) * count(piece.Type() != board.Pawn) * pawnThreatLift
		if f.checks[piece.Type()].Has(m.To()) && !f.threats.Has(m.To()) {
			score += safeCheckLift
		}
		ranked[end%board.MaxMoves] = rank(m, score, end)
		end++
	}
	return end
}

// lineUpQuiet picks a move ahead, so that its bucket arrives while the one before is searched.
func (p *picker) lineUpQuiet() {
	for p.at < p.end {
		if m := p.takeBest().move(); m != p.tableMove && m != p.killer {
			p.upcoming = p.expect(m)
			return
		}
	}
	p.upcoming = board.NoMove
}

// takeBest removes the best move still to come. Sorting them all would mostly be wasted.
func (p *picker) takeBest() rankedMove {
	best, first := highest(&p.ranked, p.at, p.end), p.ranked[p.at%board.MaxMoves]
	p.ranked[best.place()] = first.movedTo(best.place())
	p.at++
	return best
}

// highest takes two moves at a step. Inlined, it would be compiled with branches, which mispredict.
//
//go:noinline
func highest(moves *[board.MaxMoves]rankedMove, from, to uint) rankedMove {
	last := min(to, board.MaxMoves) - 1
	even, odd := moves[last], moves[last]
	for i := from; i < last; i += 2 {
		even, odd = max(even, moves[i]), max(odd, moves[i+1])
	}
	return max(even, odd)
}
