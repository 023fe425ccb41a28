package search

import (
	"precept/board"
	"precept/eval"
	"precept/internal/engine/prefetch"
)

const correctionBits = 14

// correction learns how far the evaluation tends to miss the searched score in positions
// that share a pawn structure, one side's pieces, or two of the last moves.
type correction struct {
	byTurn [2]struct {
		byPawns, byMinors correctionTable
		byPieces          [2]correctionTable
	}
	byMoves, byPlan correctionTable
}

type correctionTable [1 << correctionBits]rating

func (t *correctionTable) entry(a, b board.Bitboard) *rating {
	mixed := uint64(a)*0x9e3779b97f4a7c15 ^ uint64(b)*0xc2b2ae3d27d4eb4f
	return &t[(mixed^mixed>>32)*0x9e3779b97f4a7c15>>(64-correctionBits)]
}

// corrections are one position's entries, one from each table. The pawns' comes first.
type corrections [6]*rating

// locate finds the frame's entries and starts loading them, since they are seldom in the cache.
func (c *correction) locate(f *frame) {
	p, last := &f.position, f.parent
	t, allPawns := &c.byTurn[p.Turn()], p.ByType(board.Pawn)
	whites, blacks := p.ByColor(board.White), p.ByColor(board.Black)
	heavy := p.ByType(board.Rook) | p.ByType(board.Queen)
	// One assignment takes one check for the garbage collector, where six would take six.
	f.corrections[0], f.corrections[1], f.corrections[2], f.corrections[3], f.corrections[4], f.corrections[5] =
		t.byPawns.entry(allPawns, allPawns&whites),
		t.byPieces[board.White].entry(whites&^allPawns, whites&heavy),
		t.byPieces[board.Black].entry(blacks&^allPawns, blacks&heavy),
		t.byMinors.entry(p.ByType(board.King), p.ByType(board.Knight)|p.ByType(board.Bishop)),
		&c.byMoves[(last.arrival*613+last.parent.arrival*17)%(1<<correctionBits)],
		&c.byPlan[(last.arrival*613+last.parent.parent.arrival*17)%(1<<correctionBits)]
	prefetch.Each((*[6]*rating)(&f.corrections))
}

// corrected returns an evaluation put right, and faded as the fifty-move draw comes near.
func (f *frame) corrected(raw eval.Score) eval.Score {
	// The way to mate a bare king is marked by small steps, which either change would drown.
	if p := &f.position; !p.ByColor(board.White).Several() || !p.ByColor(board.Black).Several() {
		return raw
	}
	c := &f.corrections
	sum := int(*c[0])*pawnCorrection + (int(*c[1])+int(*c[2])+int(*c[3]))*pieceCorrection + (int(*c[4])+int(*c[5])*2/3)*moveCorrection
	// A large lead fading in full would make the table's older scores look better than any progress.
	fade := int(min(max(raw, -400), 400)) * min(f.position.HalfmoveClock(), fiftyMoves) / 256
	score := int(raw) - fade + sum/8192
	return eval.Score(score).Ordinary()
}

// learn takes in by how much a search of the given depth differed from the corrected evaluation.
func (c *corrections) learn(miss eval.Score, depth int) {
	bonus := min(max(int(miss)*depth*correctionRate/8, -maxRating/4), maxRating/4)
	for _, r := range c {
		r.adjust(bonus)
	}
}
