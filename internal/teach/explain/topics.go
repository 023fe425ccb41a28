package explain

import (
	"slices"

	"precept/board"
	"precept/eval"
)

// topic is a principle that a lesson can open with. In its sentences {Side} is the side that has
// the strength or weakness, {Enemy} the other, and {piece} the piece concerned. The advice that follows is in advice.go.
type topic struct {
	id, also string // the principles whose rows count for it
	good     bool
	least    eval.Score // if it takes more than usual to matter
	more     int        // unless 0, having so many more of its rows than the other side is a point, however little they count
	rank     rank
	tactical bool   // it can give a move away
	text     string // "" to use the sentence of the largest row
	edge     string // what the side that it favours has, for the story of a game; "" if it seldom lasts

	// shape, unless nil, finds a feature that defines a position, which is told however little it counts.
	shape func(p *board.Position, side board.Color) board.Bitboard
	// holds, unless nil, checks on the board what the sentences claim.
	holds func(p *board.Position, side board.Color) bool
}

// A rank moves a topic up or down the order that the scores give.
type rank int

const (
	ordinary rank = iota
	defining      // goes to the front where a side has more of it
	slight        // is told only where a side has more of it, and after all others
)

// topics leaves out bookkeeping and the learned tables, which teach nothing.
var topics = []topic{
	{id: "material", good: true, more: 1, rank: defining},
	{id: "bishop-pair", good: true, shape: bishopPair, text: "{Side} has the pair of bishops.", edge: "the pair of bishops"},
	{id: "open-or-closed", good: true, more: 1, rank: slight},
	{id: "trade-when-ahead", good: true, more: 1, rank: slight},
	{id: "drawish", least: 40},

	{id: "isolated-pawn", shape: isolatedQueensPawn, text: "No pawn can guard {Side}'s isolated {piece}.", edge: "an isolated pawn to attack"},
	{id: "isolated-pawn", more: 1, edge: "an isolated pawn to attack",
		holds: func(p *board.Position, side board.Color) bool { return isolatedQueensPawn(p, side) == 0 }},
	{id: "doubled-pawn", more: 1, edge: "doubled pawns to play against"},
	{id: "backward-pawn", more: 1, edge: "a backward pawn to attack"},
	{id: "passed-pawn", good: true, shape: passedPawn, text: "{Side} has a passed {piece}.", edge: "a passed pawn"},
	{id: "pawn-majority", good: true, more: 1},
	{id: "pawn-chain", good: true, more: 5, rank: slight, text: "{Side}'s pawns guard and flank each other better."},
	{id: "blockade", good: true, more: 1},
	{id: "rook-behind-passer", good: true, more: 1},

	{id: "development", more: 2, text: "{Side} is behind in development.", edge: "a lead in development",
		holds: func(p *board.Position, side board.Color) bool {
			return atHome(p, side).Count() > atHome(p, side.Other()).Count()
		}},
	{id: "early-queen", more: 1},
	{id: "centre-pawn", also: "centre-control", good: true, least: 20, more: 4, rank: defining,
		text: "{Side} has the greater hold on the centre.", edge: "the greater hold on the centre"},
	{id: "space", good: true, text: "{Side} has more space.", edge: "more space"},
	{id: "mobility", least: 35, edge: "the freer pieces"},
	{id: "restriction", shape: dominatedKnight, text: "A bishop covers every square that {Side}'s {piece} could go to."},
	{id: "trapped-piece", more: 1},
	{id: "knight-on-rim", more: 1},
	{id: "bad-bishop", least: 25, edge: "a bad bishop to play against"},
	{id: "long-diagonal", good: true, more: 1},
	{id: "outpost", good: true, more: 1, edge: "a piece on an outpost"},
	{id: "outpost-in-reach", good: true, more: 1, rank: slight},
	{id: "sheltered-piece", good: true, more: 3, rank: slight},
	{id: "battery", good: true, more: 1, holds: doubledOnAFile},
	{id: "rook-open-file", good: true, least: 20, more: 1, edge: "a file for a rook"},
	{id: "rook-on-seventh", good: true, shape: rookShutsKingIn, edge: "a rook on the seventh rank",
		text: "{Side}'s {piece} is on the seventh rank, and shuts the king in."},
	{id: "rook-on-seventh", good: true, more: 1, rank: defining, edge: "a rook on the seventh rank",
		holds: func(p *board.Position, side board.Color) bool { return rookShutsKingIn(p, side) == 0 }},

	{id: "castling", more: 1, rank: defining, holds: facesQueen, edge: "the safer king"},
	{id: "king-shelter", also: "open-lines-at-king", least: 35, more: 2, rank: defining, holds: facesQueen,
		text: "{Side}'s king has the worse shelter.", edge: "the safer king"},
	{id: "king-attack", good: true, least: 45, holds: hasQueen, text: "{Side} has chances of an attack on the king.",
		edge: "an attack on the king"},
	{id: "king-guard", more: 3, rank: slight, holds: facesQueen, text: "{Side}'s knights and bishops are far from their king."},
	{id: "back-rank", more: 1, holds: firstRankUnguarded},

	{id: "pin", good: true, more: 1, rank: slight, tactical: true},
	{id: "threat", good: true, more: 2, rank: slight, tactical: true},
	{id: "pressure", good: true, more: 2, rank: slight, tactical: true},
	{id: "loose-piece", more: 2, rank: slight, tactical: true},

	{id: "active-king", good: true, least: 25, holds: not(facesQueen), text: "{Side}'s king is the more active.", edge: "the more active king"},
	{id: "opposition", good: true, more: 1},
	{id: "mating-net", good: true, text: "{Side} has enough to force mate."},
}

func hasQueen(p *board.Position, side board.Color) bool { return p.Pieces(side, board.Queen) != 0 }

func facesQueen(p *board.Position, side board.Color) bool { return hasQueen(p, side.Other()) }

func majors(p *board.Position, side board.Color) board.Bitboard {
	return p.Pieces(side, board.Rook) | p.Pieces(side, board.Queen)
}

func firstRankUnguarded(p *board.Position, side board.Color) bool {
	return majors(p, side)&board.RankSquares(0).Relative(side) == 0
}

func doubledOnAFile(p *board.Position, side board.Color) bool {
	return slices.ContainsFunc(majors(p, side).Squares(), func(s board.Square) bool {
		return (majors(p, side) & board.FileSquares(s.File())).Several()
	})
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

// dominatedKnight returns a side's knight if it has several moves, and one enemy bishop covers them all.
func dominatedKnight(p *board.Position, side board.Color) board.Bitboard {
	for _, knight := range p.Pieces(side, board.Knight).Squares() {
		moves := board.KnightAttacks(knight) &^ p.ByColor(side)
		for _, bishop := range p.Pieces(side.Other(), board.Bishop).Squares() {
			if moves.Count() >= 3 && moves&^board.BishopAttacks(bishop, p.Occupied()) == 0 {
				return knight.Bitboard()
			}
		}
	}
	return 0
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
