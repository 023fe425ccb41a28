package explain

import (
	"precept/board"
	"precept/eval"
)

// topic is a principle that a lesson can open with. In its sentences {Side} is the side that has
// the strength or weakness, {Enemy} the other, and {piece} the piece concerned. The advice that follows is in advice.go.
type topic struct {
	id, also string // the principles whose rows count for it
	good     bool
	least    eval.Score // if it takes more than usual to matter
	text     string     // "" to use the sentence of the largest row
	edge     string     // what the side that it favours has, for the story of a game; "" if it seldom lasts

	// shape, unless nil, finds a feature that defines a position, which is told however little it counts.
	shape func(p *board.Position, side board.Color) board.Bitboard
	// holds, unless nil, checks on the board what the sentences claim.
	holds func(p *board.Position, side board.Color) bool
}

// topics leaves out bookkeeping, passing threats, and the relations between pieces, which no plan follows from.
var topics = []topic{
	{id: "material", good: true},
	{id: "bishop-pair", good: true, shape: bishopPair, text: "{Side} has the pair of bishops.", edge: "the pair of bishops"},
	{id: "drawish", least: 40},

	{id: "isolated-pawn", shape: isolatedQueensPawn, text: "No pawn can guard {Side}'s isolated {piece}.", edge: "an isolated pawn to attack"},
	{id: "isolated-pawn", edge: "an isolated pawn to attack",
		holds: func(p *board.Position, side board.Color) bool { return isolatedQueensPawn(p, side) == 0 }},
	{id: "doubled-pawn", edge: "doubled pawns to play against"},
	{id: "backward-pawn", edge: "a backward pawn to attack"},
	{id: "passed-pawn", good: true, shape: passedPawn, text: "{Side} has a passed {piece}.", edge: "a passed pawn"},
	{id: "pawn-majority", good: true, edge: "a pawn majority"},

	{id: "development", text: "{Side} is behind in development.", edge: "a lead in development",
		holds: func(p *board.Position, side board.Color) bool {
			return atHome(p, side).Count() > atHome(p, side.Other()).Count()
		}},
	{id: "early-queen"},
	{id: "centre-pawn", also: "centre-control", good: true, least: 20, text: "{Side} has the greater hold on the centre.",
		edge: "the greater hold on the centre"},
	{id: "space", good: true, text: "{Side} has more space.", edge: "more space"},
	{id: "mobility", least: 35, edge: "the freer pieces"},
	{id: "trapped-piece"},
	{id: "knight-on-rim"},
	{id: "bad-bishop", least: 25, edge: "a bad bishop to play against"},
	{id: "outpost", good: true, edge: "a piece on an outpost"},
	{id: "rook-open-file", good: true, least: 20, edge: "a file for a rook"},
	{id: "rook-on-seventh", good: true, shape: rookShutsKingIn, edge: "a rook on the seventh rank",
		text: "{Side}'s {piece} is on the seventh rank, and shuts the king in."},
	{id: "rook-on-seventh", good: true, edge: "a rook on the seventh rank",
		holds: func(p *board.Position, side board.Color) bool { return rookShutsKingIn(p, side) == 0 }},

	{id: "castling", holds: facesQueen, edge: "the safer king"},
	{id: "king-shelter", also: "open-lines-at-king", least: 35, holds: facesQueen, text: "{Side}'s king has the worse shelter.",
		edge: "the safer king"},
	{id: "king-attack", good: true, least: 45, holds: hasQueen, text: "{Side} has chances of an attack on the king.",
		edge: "an attack on the king"},
	{id: "back-rank", least: 20},

	{id: "active-king", good: true, least: 25, holds: not(facesQueen), text: "{Side}'s king is the more active.", edge: "the more active king"},
	{id: "opposition", good: true},
	{id: "mating-net", good: true, text: "{Side} has enough to force mate."},
}

func hasQueen(p *board.Position, side board.Color) bool { return p.Pieces(side, board.Queen) != 0 }

func facesQueen(p *board.Position, side board.Color) bool { return hasQueen(p, side.Other()) }

func material(p *board.Position, side board.Color) (total int) {
	for kind := board.Pawn; kind < board.King; kind++ {
		total += kind.Value() * p.Pieces(side, kind).Count()
	}
	return total
}

// atHome returns a side's knights and bishops that stand where they began.
func atHome(p *board.Position, side board.Color) board.Bitboard {
	knights, bishops, start := p.Pieces(side, board.Knight), p.Pieces(side, board.Bishop), board.Start()
	if p.Chess960() {
		return (knights | bishops) & board.RankSquares(0).Relative(side)
	}
	return knights&start.Pieces(side, board.Knight) | bishops&start.Pieces(side, board.Bishop)
}

// rookShutsKingIn returns a side's rooks on their seventh rank that keep the enemy king on the rank behind.
func rookShutsKingIn(p *board.Position, side board.Color) (rooks board.Bitboard) {
	seventh, king := board.RankSquares(6).Relative(side), p.King(side.Other())
	if king.Relative(side).Rank() != 7 {
		return 0
	}
	for _, rook := range (p.Pieces(side, board.Rook) & seventh).Squares() {
		if board.RookAttacks(rook, p.Occupied())&board.KingAttacks(king)&seventh != 0 {
			rooks |= rook.Bitboard()
		}
	}
	return rooks
}

// bishopPair returns a side's bishops, if they run on both colours and the enemy's do not.
func bishopPair(p *board.Position, side board.Color) board.Bitboard {
	paired := func(bishops board.Bitboard) bool {
		return bishops&board.LightSquares != 0 && bishops&^board.LightSquares != 0
	}
	if bishops := p.Pieces(side, board.Bishop); paired(bishops) && !paired(p.Pieces(side.Other(), board.Bishop)) {
		return bishops
	}
	return 0
}

// isolatedQueensPawn returns a side's lone d-pawn, if it has no pawn on the files beside it and no enemy pawn ahead.
func isolatedQueensPawn(p *board.Position, side board.Color) board.Bitboard {
	file, pawns := board.FileSquares(board.D1.File()), p.Pieces(side, board.Pawn)
	pawn := p.ByType(board.Pawn) & file
	if pawn.Several() || pawn&pawns == 0 || file.Beside()&pawns != 0 || passedPawn(p, side) == pawn {
		return 0
	}
	return pawn
}

// passedPawn returns a side's most advanced passed pawn.
func passedPawn(p *board.Position, side board.Color) (best board.Bitboard) {
	for _, seen := range p.Pieces(side, board.Pawn).Relative(side).Squares() {
		pawn := seen.Relative(side).Bitboard()
		path := pawn.Ahead(side)
		for range 5 {
			path |= path.Ahead(side)
		}
		if (path|path.Beside())&p.Pieces(side.Other(), board.Pawn) == 0 {
			best = pawn
		}
	}
	return best
}
