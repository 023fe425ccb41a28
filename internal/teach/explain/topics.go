package explain

import (
	"precept/board"
	"precept/eval"
)

// topic is a principle that a lesson can open with. In its sentences {Side} is the side that has
// the strength or weakness, {Enemy} the other, and {piece} the piece concerned.
type topic struct {
	id, also string // the principles whose rows count for it
	good     bool
	least    eval.Score // if it takes more than usual to matter
	text     string     // "" to use the sentence of the largest row

	with, against string // the plan for the side that has it, and for the other
	trades        int    // 1 if trades suit the side that has it, -1 if they suit the other, so that a plan does not ask for both

	// shape, unless nil, finds a feature that defines a position, which is told however little it counts.
	shape func(p *board.Position, side board.Color) board.Bitboard
	// holds, unless nil, checks on the board what the sentences claim.
	holds func(p *board.Position, side board.Color) bool
}

// topics leaves out bookkeeping, passing threats, and the relations between pieces, which no plan follows from.
var topics = []topic{
	{id: "material", good: true, trades: 1,
		with:    "Trade pieces but not pawns, and give {Enemy} no counterplay.",
		against: "Keep pieces on, trade pawns, and look for active play."},
	{id: "bishop-pair", good: true, shape: bishopPair, text: "{Side} has the pair of bishops.",
		with:    "Open the position for the bishops, and trade neither for a knight.",
		against: "Keep the position closed, or trade off one of the bishops."},
	{id: "drawish", least: 40,
		with:    "The lead is hard to turn into a win, so keep what pawns there are.",
		against: "Hold the setup: this kind of ending can be drawn."},

	{id: "isolated-pawn", shape: isolatedQueensPawn, trades: -1,
		text:    "{Side} has an isolated queen's {piece}: it gives the pieces open lines, but no pawn can guard it.",
		with:    "Keep pieces on and use their freedom to attack, or push the d-pawn at the right moment.",
		against: "Blockade the isolated d-pawn, best with a knight, and trade pieces: it gets weaker as they go."},
	{id: "isolated-pawn", holds: func(p *board.Position, side board.Color) bool { return isolatedQueensPawn(p, side) == 0 },
		with:    "Keep the pieces active, and look for a chance to trade the {piece}.",
		against: "Fix the isolated {piece} where it stands, and attack it with pieces."},
	{id: "doubled-pawn", with: "Use the file that the doubled pawns have opened, and trade one of them if it can be done.",
		against: "Do not undouble {Side}'s pawns by a trade: they are a target in the ending."},
	{id: "backward-pawn", with: "Prepare to advance the {piece} and trade it.",
		against: "Hold the square in front of the {piece}, and pile up on it."},
	{id: "passed-pawn", good: true, shape: passedPawn, text: "{Side} has a passed {piece}.",
		with:    "Support the passed {piece}, and advance it when that is safe.",
		against: "Stop the passed {piece} by putting a piece in front of it."},
	{id: "pawn-majority", good: true, with: "Advance the pawn majority to make a passed pawn.",
		against: "Hold back {Side}'s pawn majority, and play on the other wing."},

	{id: "development", text: "{Side} is behind in development.",
		holds:   func(p *board.Position, side board.Color) bool { return atHome(p, side) > atHome(p, side.Other()) },
		with:    "Bring out the {piece} before starting anything.",
		against: "Open the position while {Side}'s pieces are still at home."},
	{id: "early-queen", with: "Develop the knights and bishops before the queen moves again.",
		against: "Gain time by developing with attacks on the queen."},
	{id: "centre-pawn", also: "centre-control", good: true, least: 20, text: "{Side} has the greater hold on the centre.",
		with: "Support the centre, and bring the pieces out behind it.", against: "Challenge {Side}'s centre with a pawn."},
	{id: "space", good: true, trades: -1, text: "{Side} has more space.",
		with: "Avoid trades while {Enemy} is cramped.", against: "Trade a piece or two to ease the cramp, or prepare a pawn break."},
	{id: "mobility", least: 35, with: "Find more scope for the {piece}.", against: "Keep the {piece} shut in."},
	{id: "trapped-piece", with: "Free the {piece}.", against: "Act while the {piece} is out of play."},
	{id: "knight-on-rim", with: "Bring the {piece} back towards the centre."},
	{id: "bad-bishop", least: 25, with: "Trade the {piece}, or move the pawns off its colour.",
		against: "Keep {Side}'s pawns fixed on the colour of the {piece}."},
	{id: "outpost", good: true, with: "Keep the {piece} on its post, and build the play around it.", against: "Trade off the {piece}."},
	{id: "rook-open-file", good: true, least: 20, with: "Use the file of the {piece}: double on it, or come in on the seventh rank.",
		against: "Contest the file of the {piece}, or guard the squares on which it could come in."},
	{id: "rook-on-seventh", good: true, with: "Keep the rook on the seventh rank, and bring another piece to join it.",
		against: "Drive away or trade the {piece}."},

	{id: "castling", trades: 1, holds: facesQueen, with: "Get the king out of the centre, or trade queens.",
		against: "Keep the queens on, and open the centre while {Side}'s king is there."},
	{id: "king-shelter", also: "open-lines-at-king", least: 35, holds: facesQueen, text: "{Side}'s king has the worse shelter.",
		with: "Keep defenders near the king, and welcome a trade of queens.", against: "Aim pieces at {Side}'s king, and open lines to it."},
	{id: "king-attack", good: true, trades: -1, least: 45, holds: hasQueen, text: "{Side} has chances of an attack on the king.",
		with: "Bring one more piece into the attack before striking.", against: "Trade off the attackers, the queen above all."},
	{id: "back-rank", least: 20, with: "Make an escape square for the king.", against: "Look for a way to {Side}'s back rank."},

	{id: "active-king", good: true, least: 25, text: "{Side}'s king is the more active.",
		holds:   func(p *board.Position, side board.Color) bool { return !hasQueen(p, side.Other()) },
		with:    "Walk the king in towards the enemy pawns.",
		against: "Bring the king into play, and keep {Side}'s king out."},
	{id: "opposition", good: true, with: "Use the king to gain ground before pushing a pawn."},
	{id: "mating-net", good: true, text: "{Side} has enough to force mate.",
		with:    "Drive the king to the edge with the help of your own, and beware of stalemate.",
		against: "Keep the king in the centre for as long as possible."},
}

func hasQueen(p *board.Position, side board.Color) bool { return p.Pieces(side, board.Queen) != 0 }

func facesQueen(p *board.Position, side board.Color) bool { return hasQueen(p, side.Other()) }

func material(p *board.Position, side board.Color) (total int) {
	for kind := board.Pawn; kind < board.King; kind++ {
		total += kind.Value() * p.Pieces(side, kind).Count()
	}
	return total
}

// atHome counts a side's knights and bishops on their first rank.
func atHome(p *board.Position, side board.Color) int {
	return ((p.Pieces(side, board.Knight) | p.Pieces(side, board.Bishop)) & board.RankSquares(0).Relative(side)).Count()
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

// castledApart reports whether the kings are at home on opposite wings, with the queens and most pawns on.
func castledApart(p *board.Position) bool {
	white, black := p.King(board.White), p.King(board.Black)
	left, right := min(white.File(), black.File()), max(white.File(), black.File())
	return left <= 2 && right >= 6 && white.Rank() == 0 && black.Rank() == 7 &&
		hasQueen(p, board.White) && hasQueen(p, board.Black) && p.ByType(board.Pawn).Count() >= 10
}
