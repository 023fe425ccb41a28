package search

import (
	"precept/board"
	"precept/eval"
)

const correctionBits = 14

// correction learns how far the evaluation tends to miss the searched score in positions
// that share a pawn structure, one side's pieces, or the last two moves.
type correction struct {
	byPawns  [2][1 << correctionBits]rating
	byPieces [2][2][1 << correctionBits]rating
	byMinors [2][1 << correctionBits]rating
	byMoves  [1 << correctionBits]rating
}

func correctionIndex(a, b board.Bitboard) uint64 {
	mixed := uint64(a)*0x9e3779b97f4a7c15 ^ uint64(b)*0xc2b2ae3d27d4eb4f
	return (mixed ^ mixed>>32) * 0x9e3779b97f4a7c15 >> (64 - correctionBits)
}

func (c *correction) entries(f *frame) (pawns, white, black, minors, moves *rating) {
	p, last := &f.position, f.parent
	us, allPawns := p.Turn(), p.ByType(board.Pawn)
	whites, blacks := p.ByColor(board.White), p.ByColor(board.Black)
	heavy := p.ByType(board.Rook) | p.ByType(board.Queen)
	return &c.byPawns[us][correctionIndex(allPawns, allPawns&whites)],
		&c.byPieces[us][board.White][correctionIndex(whites&^allPawns, whites&heavy)],
		&c.byPieces[us][board.Black][correctionIndex(blacks&^allPawns, blacks&heavy)],
		&c.byMinors[us][correctionIndex(p.ByType(board.King), p.ByType(board.Knight)|p.ByType(board.Bishop))],
		&c.byMoves[(last.arrival*613+last.parent.arrival*17)%(1<<correctionBits)]
}

// apply corrects an evaluation, and fades it as the fifty-move draw comes near.
func (c *correction) apply(f *frame, raw eval.Score) eval.Score {
	// The way to mate a bare king is marked by small steps, which either change would drown.
	if p := &f.position; !p.ByColor(board.White).Several() || !p.ByColor(board.Black).Several() {
		return raw
	}
	pawns, white, black, minors, moves := c.entries(f)
	sum := int(*pawns)*3/2 + int(*white) + int(*black) + int(*minors) + int(*moves)
	// A large lead fading in full would make the table's older scores look better than any progress.
	fade := int(min(max(raw, -400), 400)) * min(f.position.HalfmoveClock(), fiftyMoves) / 256
	score := int(raw) - fade + sum**correctionWeight/8192
	return min(max(eval.Score(score), -eval.MaxScore), eval.MaxScore)
}

// learn takes in by how much a search of the given depth differed from the corrected evaluation.
func (c *correction) learn(f *frame, miss eval.Score, depth int) {
	bonus := min(max(int(miss)*depth*3, -maxRating/4), maxRating/4)
	pawns, white, black, minors, moves := c.entries(f)
	for _, r := range [...]*rating{pawns, white, black, minors, moves} {
		r.adjust(bonus)
	}
}
