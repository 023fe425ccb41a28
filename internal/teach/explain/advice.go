package explain

import (
	"slices"

	"precept/board"
	"precept/internal/teach/plans"
)

// need is something that must be on the board for a tip to make sense to a side.
type need = func(p *board.Position, side board.Color) bool

// tip is a sentence of standard advice, with the placeholders of a [topic].
type tip struct {
	text  string
	needs []need
	sort  tipSort
}

// tipSort keeps a plan from contradicting itself.
type tipSort int

const (
	onPieces tipSort = iota
	onTrades         // for or against them; a plan has only one such tip
	onPawns          // a structure's own plans know better
)

func say(text string, needs ...need) tip         { return tip{text, needs, onPieces} }
func sayOfTrades(text string, needs ...need) tip { return tip{text, needs, onTrades} }
func sayOfPawns(text string, needs ...need) tip  { return tip{text, needs, onPawns} }

// knightOrBishop is the same advice whichever side is said to have the material.
var knightOrBishop = []tip{
	sayOfPawns("With the knight against the bishop, try to block the pawns, and find it a firm post.",
		onlyMinor(board.Knight), enemy(onlyMinor(board.Bishop)), hasPawns, enemy(hasPawns)),
	sayOfPawns("With the bishop against the knight, keep lines open for it, and take squares from the knight.",
		onlyMinor(board.Bishop), enemy(onlyMinor(board.Knight)), hasPawns, enemy(hasPawns)),
}

// advice holds, for a topic's id, the tips for the side that has it and for the other. The first that fits is given.
var advice = map[string]struct{ with, against []tip }{
	"material": {
		append([]tip{
			sayOfTrades("Trade pieces but not pawns, and give {Enemy} no counterplay.", ahead, canTrade, hasPawns),
			say("Use the extra material to bring a pawn through, and beware of stalemate.", ahead, hasPawns, enemy(not(hasPieces))),
		}, knightOrBishop...),
		append([]tip{
			sayOfTrades("Keep pieces on, trade pawns, and look for active play.", enemy(ahead), canTrade, hasPawns, enemy(hasPawns)),
		}, knightOrBishop...),
	},
	"bishop-pair": {
		[]tip{sayOfPawns("Open the position for the bishops, and keep them both.", hasPawns, enemy(hasPawns))},
		[]tip{sayOfPawns("Try to block the pawns, or trade off one of the bishops.", hasPawns, enemy(hasPawns), hasMinor)},
	},
	"drawish": {
		[]tip{say("The lead is hard to turn into a win, so keep what pawns there are.", hasPawns)},
		[]tip{say("Hold the setup: this kind of ending can be drawn.")},
	},

	"isolated-pawn": {
		[]tip{sayOfPawns("Keep the pieces active, and look for a chance to trade the {piece}.", hasPieces, enemy(hasPawns))},
		[]tip{sayOfPawns("Fix the isolated {piece} where it stands, and attack it.")},
	},
	"doubled-pawn": {
		[]tip{sayOfPawns("Trade one of the doubled pawns if it can be done.", enemy(hasPawns))},
		[]tip{sayOfPawns("Leave {Side}'s pawns doubled: they are a target in the ending.", hasPawns)},
	},
	"backward-pawn": {
		[]tip{sayOfPawns("Prepare to advance the {piece} and trade it.")},
		[]tip{sayOfPawns("Hold the square in front of the {piece}, and pile up on it.", hasPieces)},
	},
	"passed-pawn": {
		[]tip{sayOfPawns("Support the passed {piece}, and advance it when that is safe.")},
		[]tip{sayOfPawns("Keep the passed {piece} from advancing, by a blockade.")},
	},

	"development": {
		[]tip{say("Bring out the {piece} before starting anything.", undeveloped)},
		[]tip{sayOfPawns("Open the position while {Side}'s pieces are still at home.", hasPawns, hasPieces, enemy(undeveloped))},
	},
	"early-queen": {
		[]tip{say("Develop the other pieces before the queen moves again.", undeveloped)},
		[]tip{say("Gain time by developing with attacks on the queen.", undeveloped)},
	},
	"centre-pawn": {
		[]tip{sayOfPawns("Support the centre, and bring the pieces out behind it.", undeveloped)},
		[]tip{sayOfPawns("Challenge {Side}'s centre with a pawn.", hasPawns)},
	},
	"space": {
		[]tip{sayOfTrades("Avoid trades while {Enemy} is cramped.", canTrade)},
		[]tip{sayOfTrades("Trade a piece or two to ease the cramp.", canTrade, enemy(not(ahead)))},
	},
	"mobility":      {[]tip{say("Find more scope for the {piece}.")}, []tip{say("Keep the {piece} shut in.", hasPieces)}},
	"trapped-piece": {[]tip{say("Free the {piece}.")}, []tip{say("Act while the {piece} is out of play.")}},
	"knight-on-rim": {with: []tip{say("Bring the {piece} back towards the centre.")}},
	"bad-bishop": {
		[]tip{say("Trade the {piece}, or move the pawns off its colour.", enemy(hasMinor))},
		[]tip{sayOfPawns("Keep {Side}'s pawns fixed on the colour of the {piece}.", hasPawns)},
	},
	"outpost": {
		[]tip{say("Keep the {piece} on its post, and build the play around it.")},
		[]tip{sayOfTrades("Trade off the {piece}.", hasMinor)},
	},
	"rook-open-file": {
		[]tip{say("Use the file of the {piece} to come in on the seventh rank.", not(onHalfOpenFile)), say("Press down the file of the {piece}.")},
		[]tip{say("Contest the file of the {piece}.", has(board.Rook), enemy(not(onHalfOpenFile)))},
	},
	"rook-on-seventh": {
		[]tip{
			say("Keep the rook on the seventh rank, and bring the king up to help it.", not(facesQueen), not(hasSeveralPieces)),
			say("Keep the rook on the seventh rank, and bring another piece to join it.", hasSeveralPieces),
		},
		[]tip{say("Drive away or trade the {piece}.", has(board.Rook))},
	},

	"castling": {
		[]tip{say("Castle soon.", canCastle), say("Get the king out of the centre.", kingOnCentreFile)},
		[]tip{sayOfTrades("Keep the queens on, and open the centre while {Side}'s king is there.", facesQueen, enemy(kingOnCentreFile))},
	},
	"king-shelter": {
		[]tip{sayOfTrades("Keep defenders near the king, and welcome a trade of queens.", hasQueen, enemy(not(ahead)))},
		[]tip{sayOfTrades("Keep the queen, aim pieces at {Side}'s king, and open lines to it.")},
	},
	"king-attack": {
		[]tip{sayOfTrades("Keep the queen, and bring one more piece into the attack before striking.", hasSeveralPieces)},
		[]tip{sayOfTrades("Trade off the attackers, the queen above all.", hasQueen)},
	},
	"back-rank": {[]tip{say("Make an escape square for the king.")}, []tip{say("Look for a way to {Side}'s back rank.", hasPieces)}},

	"active-king": {
		[]tip{say("Walk the king in towards the enemy pawns.", enemy(hasPawns))},
		[]tip{say("Bring the king into play, and keep {Side}'s king out.", not(facesQueen))},
	},
	"opposition": {with: []tip{say("Use the king to gain ground before pushing a pawn.", hasPawns)}},
	"mating-net": {
		[]tip{say("Take squares from the king with the help of your own, and beware of stalemate.")},
		[]tip{say("Keep the king as far from the corners as it can get.")},
	},
}

// general is for a side that nothing else gives a plan.
var general = []tip{
	say("Bring out the pieces, fight for the centre, and castle.", undeveloped, canCastle),
	say("Bring out the pieces that are still at home, and fight for the centre.", undeveloped, facesQueen),
	say("Castle, and bring the rooks to the centre.", canCastle, facesQueen),
	say("Bring the king towards the centre.", kingIsFree, not(kingIsCentral)),
	say("Use the king to attack the enemy pawns.", kingIsFree, enemy(hasPawns)),
	say("Find the worst placed piece and improve it, and look for a pawn move that opens a line.", hasSeveralPieces, hasPawns, enemy(hasPawns)),
	say("Keep the pieces active, and on safe squares.", hasPieces),
}

// addAdvice fills up a side's plan from the weightiest points, its own or the enemy's, that give any advice.
func (c *counsel) addAdvice(p *board.Position, side board.Color, all []point) {
	if c.structure != "" && p.Occupied().Count() <= textbookMen {
		return // the method is all that there is to say
	}
	fits := func(t tip) bool {
		clashes := t.sort == onTrades && c.trades || t.sort == onPawns && c.structure != "" && c.structure != plans.WingMajority
		return !clashes && !slices.ContainsFunc(t.needs, func(n need) bool { return !n(p, side) })
	}
	room := mostPlans
	if c.structure == plans.WingMajority {
		room++
	}
	drawish := slices.ContainsFunc(all, func(found point) bool { return found.ID == "drawish" })
	for _, found := range all {
		if drawish && (found.ID == "material" || found.ID == "passed-pawn") {
			continue // neither wins here
		}
		tips := advice[found.topic.id].against
		if found.side == side {
			tips = advice[found.topic.id].with
		}
		i := slices.IndexFunc(tips, fits)
		if i < 0 || len(c.sentences) >= room && found.ID != "material" || !slices.ContainsFunc(pointsOf(found.side, all), found.is) {
			continue
		}
		if text := found.fill(p, tips[i].text); !slices.Contains(c.sentences, text) {
			c.sentences, c.trades = append(c.sentences, text), c.trades || tips[i].sort == onTrades
		}
	}
	if i := slices.IndexFunc(general, fits); i >= 0 && len(c.sentences) == 0 {
		c.sentences = []string{general[i].text}
	}
}

func not(n need) need { return func(p *board.Position, side board.Color) bool { return !n(p, side) } }
func enemy(n need) need {
	return func(p *board.Position, side board.Color) bool { return n(p, side.Other()) }
}

func has(kind board.PieceType) need {
	return func(p *board.Position, side board.Color) bool { return p.Pieces(side, kind) != 0 }
}

// onlyMinor needs a side's knights and bishops to be all of one kind.
func onlyMinor(kind board.PieceType) need {
	return func(p *board.Position, side board.Color) bool {
		return hasMinor(p, side) && p.Pieces(side, kind) == minors(p, side)
	}
}

func minors(p *board.Position, side board.Color) board.Bitboard {
	return p.Pieces(side, board.Knight) | p.Pieces(side, board.Bishop)
}

func pieces(p *board.Position, side board.Color) board.Bitboard {
	return minors(p, side) | majors(p, side)
}

func hasPawns(p *board.Position, side board.Color) bool         { return p.Pieces(side, board.Pawn) != 0 }
func hasMinor(p *board.Position, side board.Color) bool         { return minors(p, side) != 0 }
func hasPieces(p *board.Position, side board.Color) bool        { return pieces(p, side) != 0 }
func hasSeveralPieces(p *board.Position, side board.Color) bool { return pieces(p, side).Several() }
func canCastle(p *board.Position, side board.Color) bool {
	return p.CastlingRooks()&p.ByColor(side) != 0
}

// undeveloped reports whether a side has a piece to bring out. Later in the game, one at home has more likely gone back there.
func undeveloped(p *board.Position, side board.Color) bool {
	return atHome(p, side) != 0 && p.MoveNumber() <= 20
}

func canTrade(p *board.Position, side board.Color) bool {
	return hasPieces(p, side) && hasPieces(p, side.Other())
}

func ahead(p *board.Position, side board.Color) bool {
	return p.MaterialLead(side) > 0
}

// onHalfOpenFile reports whether a side has a rook on a file with only enemy pawns.
func onHalfOpenFile(p *board.Position, side board.Color) bool {
	return slices.ContainsFunc(p.Pieces(side, board.Rook).Squares(), func(rook board.Square) bool {
		pawns := board.FileSquares(rook.File()) & p.ByType(board.Pawn)
		return pawns != 0 && pawns&p.ByColor(side) == 0
	})
}

func kingOnCentreFile(p *board.Position, side board.Color) bool { return middle(p.King(side).File()) }

func kingIsCentral(p *board.Position, side board.Color) bool {
	return middle(p.King(side).File()) && middle(p.King(side).Rank())
}

func middle(line int) bool { return line == 3 || line == 4 }

// kingIsFree reports whether the enemy has too little left to hunt the king.
func kingIsFree(p *board.Position, side board.Color) bool {
	return !facesQueen(p, side) && pieces(p, side.Other()).Count() <= 2
}
