package search

import (
	"precept/board"
	"precept/internal/engine/prefetch"
)

// A rating says how well something has fared, within ±maxRating.
type rating int16

const maxRating = 16384

// adjust moves the rating by less the nearer it is to the limit, so old results fade.
func (r *rating) adjust(bonus int) {
	*r += rating(bonus - int(*r)*max(bonus, -bonus)/maxRating)
}

// An arrival is a piece and its destination, as one number.
type arrival uint

const arrivals = 16 * 64

func arrivalOf(piece board.Piece, to board.Square) arrival {
	return (arrival(piece)<<6 | arrival(to)) % arrivals
}

// An arrivalTable rates moves by piece and destination.
type arrivalTable [arrivals]rating

// expect starts loading one side's ratings.
func (t *arrivalTable) expect(side board.Color) {
	first, last := arrivalOf(board.NewPiece(side, board.Pawn), board.A1), arrivalOf(board.NewPiece(side, board.King), board.H8)
	prefetch.All(t[first : last+1])
}

// A quietTable rates moves by whether each end of the move is under attack, and by the two squares.
type quietTable [2][2][64 * 64]rating

func (t *quietTable) entry(f *frame, m board.Move) *rating {
	return &t[f.threats>>m.From()&1][f.threats>>m.To()&1][m%(64*64)]
}

// history remembers which moves have cut off, since they tend to do so again nearby.
type history struct {
	quiets [2]quietTable // by side
	// captures is by piece, destination and victim, and whether the victim is guarded.
	captures [arrivals][8][2]rating
	// replies is by an earlier move in the line, and then the move that followed.
	replies [arrivals]arrivalTable
	// byPawns is by a hash of where the pawns stand, and then the move.
	byPawns [1 << pawnHistoryBits]arrivalTable
}

const pawnHistoryBits = 8

// locate finds the tables that rate the frame's quiet moves by their context.
func (h *history) locate(f *frame) {
	two := f.parent.parent
	four := two.parent.parent
	f.earlier = [...]*arrivalTable{f.parent.replies, two.replies, four.replies, four.parent.parent.replies}
	f.byPawns = &h.byPawns[uint64(f.position.ByType(board.Pawn))*0x9e3779b97f4a7c15>>(64-pawnHistoryBits)]
}

// failures lists the moves tried in vain at a node.
type failures struct {
	count int
	moves [32]board.Move
}

func (f *failures) add(m board.Move) {
	if f.count < len(f.moves) {
		f.moves[f.count] = m
		f.count++
	}
}

// historyBonus is for a move that cut off, and historyMalus for one that did not.
func historyBonus(depth int) int {
	return max(min(historyBonusPerPly*depth-historyBonusOffset, historyBonusLimit), 0)
}

func historyMalus(depth int) int {
	return max(min(historyMalusPerPly*depth-historyMalusOffset, historyMalusLimit), 0)
}

func (h *history) quietEntry(f *frame, m board.Move) *rating {
	return h.quiets[f.position.Turn()].entry(f, m)
}

func (h *history) captureEntry(f *frame, m board.Move) *rating {
	p := &f.position
	guards := p.AttackersOf(m.To(), p.Occupied()) & p.ByColor(p.Turn().Other())
	return &h.captures[f.arrivalBy(m)][p.PieceAt(m.To()).Type()][count(guards != 0)]
}

func (h *history) quietScore(f *frame, m board.Move) int {
	return int(*h.quietEntry(f, m))*plainHistoryWeight>>4 + f.contextScore(f.arrivalBy(m))
}

func (f *frame) arrivalBy(m board.Move) arrival {
	return arrivalOf(f.position.PieceAt(m.From()), m.To())
}

func (f *frame) replyScore(a arrival) int {
	return int(f.earlier[0][a]) + int(f.earlier[1][a]) + (int(f.earlier[2][a])+int(f.earlier[3][a]))>>1
}

func (f *frame) contextScore(a arrival) int {
	return f.replyScore(a) + int(f.byPawns[a])*pawnHistoryWeight>>4
}

// rewardReply rates a move as the sequel to the moves before it. The ratings level off by their sum,
// so that one of them stays free to say what the others do not.
func (h *history) rewardReply(f *frame, m board.Move, bonus int) {
	a := f.arrivalBy(m)
	change := bonus - f.replyScore(a)*max(bonus, -bonus)/(2*maxRating)
	for _, table := range f.earlier {
		table[a] = rating(min(max(int(table[a])+change, -maxRating), maxRating))
	}
}

func (h *history) rewardQuiet(f *frame, m board.Move, bonus int) {
	h.quietEntry(f, m).adjust(bonus)
	f.byPawns[f.arrivalBy(m)].adjust(bonus)
	h.rewardReply(f, m, bonus)
}

// learnFromCutoff favours the move that reached beta over those tried before it.
func (h *history) learnFromCutoff(n *node) {
	depth := n.depth + count(n.static != noScore && n.static <= n.alpha)
	bonus, malus := historyBonus(depth), historyMalus(depth)
	quiet := !n.position.IsNoisy(n.bestMove)
	if quiet {
		n.killer = n.bestMove
		h.rewardQuiet(n.frame, n.bestMove, bonus)
	} else {
		h.captureEntry(n.frame, n.bestMove).adjust(bonus)
	}
	for _, m := range n.failed.moves[:n.failed.count] {
		if n.position.IsNoisy(m) {
			h.captureEntry(n.frame, m).adjust(-malus)
		} else if quiet {
			h.rewardQuiet(n.frame, m, -malus)
		}
	}
}

// learnFromRefutation favours the opponent's last move when nothing answered it, against expectation.
func (h *history) learnFromRefutation(n *node) {
	if last := n.parent; last.quiet && n.excluded == board.NoMove && (n.pv || n.expectCut) {
		h.rewardQuiet(last, last.move, historyBonus(n.depth)*refutationShare/16)
	}
}

// learnFromEvaluation nudges the opponent's last quiet move by what it did to the evaluation.
func (h *history) learnFromEvaluation(f *frame) {
	if last := f.parent; last.quiet && last.static != noScore && !last.guessed {
		gain := -int(f.static+last.static) + tempoAllowance
		h.quietEntry(last, last.move).adjust(min(max(evaluationLesson*gain, -1000), 1000))
	}
}
