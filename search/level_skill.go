package search

import "precept/board"

// The range of Limits.Elo. A rating outside it counts as the nearer end.
const (
	MinElo = 600
	MaxElo = 2400
)

// A skill is how well a level sees, judges and calculates.
type skill struct {
	elo        int
	blindness  int // scales, in percent, the chances of overlooking a move
	looseness  int // how far judgement strays either way, in hundredths of a pawn
	care       int // the percentage of moves on which it calculates
	candidates int // how many moves it then calculates
	daring     int // how much worse than its favourite a candidate may look, in hundredths of a pawn
	nodes      int // how long it calculates
}

// skills is calibrated by matches, which docs/levels.md describes. A change to the
// evaluation or the search moves the levels, so it calls for those matches again.
// If a level proves N Elo too strong, give its row the numbers that skillAt has for N less.
// Keep Stockfish on a clock in such matches: held to a small depth, its levels are far weaker.
var skills = []skill{
	{elo: MinElo, blindness: 142, looseness: 132, care: 0, candidates: 2, daring: 100, nodes: 100},
	{elo: 1000, blindness: 72, looseness: 89, care: 11, candidates: 3, daring: 120, nodes: 250},
	{elo: 1400, blindness: 34, looseness: 62, care: 46, candidates: 5, daring: 150, nodes: 400},
	{elo: 1800, blindness: 11, looseness: 40, care: 87, candidates: 7, daring: 230, nodes: 1050},
	{elo: 2000, blindness: 5, looseness: 31, care: 97, candidates: 12, daring: 350, nodes: 1700},
	{elo: MaxElo, blindness: 0, looseness: 17, care: 100, candidates: 80, daring: 2000, nodes: 4500},
}

// skillAt interpolates between the calibrated skills.
func skillAt(elo int) skill {
	elo = min(max(elo, MinElo), MaxElo)
	i := 1
	for skills[i].elo < elo {
		i++
	}
	low, high := skills[i-1], skills[i]
	between := func(a, b int) int {
		span := high.elo - low.elo
		return (a*(high.elo-elo) + b*(elo-low.elo) + span/2) / span
	}
	return skill{
		elo:        elo,
		blindness:  between(low.blindness, high.blindness),
		looseness:  between(low.looseness, high.looseness),
		care:       between(low.care, high.care),
		candidates: between(low.candidates, high.candidates),
		daring:     between(low.daring, high.daring),
		nodes:      between(low.nodes, high.nodes),
	}
}

// mustFinish reports whether the side to move is so far ahead that anyone who knows the
// basic mates would win: against a rook or less, or after ten moves without progress.
func mustFinish(p *board.Position) bool {
	const overwhelming, stalled = 400, 20
	ourPieces, ourPawns := material(p, p.Turn())
	theirPieces, theirPawns := material(p, p.Turn().Other())
	lead := ourPieces + ourPawns - theirPieces - theirPawns
	return theirPieces <= board.Rook.Value() && lead >= overwhelming+theirPieces ||
		p.HalfmoveClock() >= stalled && lead >= overwhelming
}

func material(p *board.Position, side board.Color) (pieces, pawns int) {
	pawns = board.Pawn.Value() * p.Pieces(side, board.Pawn).Count()
	return p.Material(side) - pawns, pawns
}

// finishing returns the skill with which a won game is ended. It tries harder as the fifty moves run out.
func (s skill) finishing(p *board.Position) skill {
	nodes := 2000 + 400*min(p.HalfmoveClock(), fiftyMoves)
	return skill{elo: s.elo, looseness: 2, care: 100, candidates: board.MaxMoves, daring: s.daring, nodes: max(s.nodes, nodes)}
}
