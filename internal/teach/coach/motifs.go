package coach

// This file lists every motif with its detector and its phrase. Within a family, the first that survives is told.

// How great a loss a motif can explain, in hundredths of a pawn.
const (
	noLoss    = 0 // it is only ever the idea of a good move
	smallLoss = 130
	fairLoss  = 220
	greatLoss = 350
	anyLoss   = 10_000
)

// outcomes end the game.
var outcomes = family{asNoun, []motif{
	{BackRank, scene.backRankMate, "{name} in {count}: {line}", anyLoss},
	{AllowsMate, scene.shortMate, "{name} in {count}: {line}", anyLoss},
	{AllowsMate, scene.longMate, "mate in {count}, beginning with {line}", anyLoss},
	{Stalemate, scene.stalemateTrick, "a draw by stalemate: {line}", anyLoss},
	{PerpetualCheck, scene.perpetual, "a draw by perpetual check, beginning with {line}", anyLoss},
}}

// tactics say how a prize is won.
var tactics = family{asClause, []motif{
	{Breakthrough, scene.breakthrough, "one pawn is given up to clear the way for {actor}", 0},
	{PawnRace, scene.pawnRace, "{actor} promotes before {target}", 0},
	{Promotion, scene.promotion, "{pawn} cannot be stopped", 0},
	{Attraction, scene.attraction, "{name} lures {actor} to {square}, where {move} hits it", 0},
	{Clearance, scene.clearedSquare, "{name} clears {square} with gain of time, for {move}", 0},
	{Pin, scene.pinnedVictim, "{target} is pinned to {second} by {actor}, and cannot get away", 0},
	{Pin, scene.pinnedGuard, "{target} is pinned to {second} by {actor}, so it does not really guard {square}", 0},
	{Fork, scene.fork, "{actor} forks {targets}", 0},
	{Promotion, scene.pawnStopped, "{pawn} can be stopped from promoting only at that price", 0},
	{Skewer, scene.skewer, "{actor} skewers {target} and {second} behind it", 0},
	{DiscoveredAttack, scene.discoveredAttack, "the move {move} uncovers an attack by {actor} on {target}", 0},
	{Pin, scene.shieldGone, "{target} was pinned by {actor}, and moving it exposes {second}", 0},
	{BackRank, scene.backRankCheck, "{target} has no escape from the back rank, so the check {move} costs a piece", 0},
	{OverworkedPiece, scene.overworked, "{actor} is overworked, as it cannot guard both {targets}", 0},
	{Deflection, scene.deflection, "{move} draws {actor} away from {target}", 0},
	{Interference, scene.interference, "{move} cuts off {actor} from {target}, which it guards", 0},
	{Interference, scene.selfInterference, "the reply {name} cuts off {actor} from {target}, which it guards", 0},
	{TrappedPiece, scene.trapped, "{actor} is trapped, with no safe square after {move}", 0},
	{Desperado, scene.desperado, "{actor} is attacked too, so it first takes what it can, and {target} still hangs", 0},
	{InBetweenMove, scene.inBetween, "{move} comes first, an in-between move, and {target} is still there to be taken", 0},
	{Sacrifice, scene.unsoundSacrifice, "the sacrifice does not bring enough of an attack", 0},
	{LoosePiece, scene.loose, "{target} is attacked by {actor} and has no guard|{target} can be taken en passant", 0},
	{CheaperAttacker, scene.cheaperAttacker, "{target} is attacked by a cheaper piece, {actor}, so guarding it is not enough", 0},
	{Underguarded, scene.outnumbered, "{target} has too few guards for its attackers", 0},
	{Underguarded, scene.guardTaken, "{target} depends on {actor}, which can be taken", 0},
	{Underguarded, scene.guardChased, "{target} depends on {actor}, which can be driven away", 0},
	{DoubleThreat, scene.mateAndMaterial, "{name} threatens both mate with {move} and {target}", 0},
	{MateThreat, scene.costlyMateThreat, "{name} threatens mate with {move}, and meeting that costs material", 0},
	{MateThreat, scene.costlyCheck, "{target} has no square to go to after {move}, so material must be given up", 0},
	{DoubleThreat, scene.doubleThreat, "after {move}, {targets} are attacked at once", 0},
	{Clearance, scene.clearedLine, "{name} gets out of the way with gain of time, for {move}", 0},
	{Underguarded, scene.piledOn, "{move} attacks {target} once more, and it cannot be held", 0},
}}

// takingFails takes its id from the claim that it rests on.
var takingFails = motif{phrase: "taking on {actor's square} is no good, because of {about}"}

// unnamed stands in where no tactic fits.
var unnamed = family{asClause, []motif{{material, scene.materialFalls, "", 0}}}

// endings decide the game later than a line can show.
var endings = family{asNoun, []motif{
	{LostEnding, scene.tradeDown, "a trade into {name} that {us} wins: {line}|a trade into {name} that is only a draw: {line}", anyLoss},
	{Zugzwang, scene.zugzwang, "a zugzwang: after {line}, {them} has to move, and every move gives ground", anyLoss},
	{"drawish", scene.drawAhead, "a draw by {name}: {line}", anyLoss},
}}

// sacrifices say what a move gets for the material that it gives up.
var sacrifices = family{asDeed, []motif{
	{Sacrifice, scene.sacrificeForGain, "gives up {name}, since taking allows {about}|gives up {name} for the sake of {about}", anyLoss},
	{Sacrifice, scene.sacrificeForAttack, "gives up {name} for an attack on {target}: {line} threatens mate|gives up {name} for an attack on {target}, as in {line}", anyLoss},
	{Sacrifice, scene.sacrificeForPawn, "gives up {name} for a strong passed pawn, as in {line}", anyLoss},
}}

// strikes are tactics that an error allows or misses, where the line does not simply collect a prize.
var strikes = family{asDeed, []motif{
	{Pin, scene.usesPin, "threatens mate with {move}, while {target} is pinned and cannot take on {square}|" +
		"makes use of the pin on {target}, which cannot take on {square}", anyLoss},
	{Fork, scene.forks, "forks {targets}", anyLoss},
	{TrappedPiece, scene.traps, "attacks {target} where it has no safe square", anyLoss},
}}

// aims are what a move does at once. A good move is given two of them.
var aims = family{asDeed, []motif{
	{"drawish", scene.endsInDraw, "draws by {name}", noLoss},
	{material, scene.takesBack, "takes back the {target's kind}", noLoss},
	{Desperado, scene.lastCapture, "sells {actor}, which is trapped, for what it can get", noLoss},
	{kingAttack, scene.answersCheck, "takes the piece that gives check|steps out of check|blocks the check", noLoss},
	{"threat", scene.meetsThreat, "meets the threat {about}|takes the {kind} out of danger|guards {target}", anyLoss},
	{MateThreat, scene.threatensMate, "threatens mate with {move}", anyLoss},
	{Pin, scene.pilesOn, "attacks {target} while it is pinned to {second}", anyLoss},
	{"threat", scene.attacks, "attacks {target}", greatLoss},
	{"threat", scene.threatens, "threatens {about}", anyLoss},
	{"threat", scene.chases, "puts the question to {target}", smallLoss},
	{Pin, scene.pins, "pins {target} to {second}", greatLoss},
	{"castling", scene.uncastles, "costs {them} the right to castle", greatLoss},
	{kingAttack, scene.huntsKing, "starts an attack on {target}, as in {line}", anyLoss},
	{"threat", scene.gainsTime, "keeps {them} on the run, as in {line}", anyLoss},
	{"threat", scene.preparesChase, "is followed by {move}, driving off {target} with gain of time", greatLoss},
	{"", scene.servesPlan, "{name}", anyLoss},
	{"doubled-pawn", scene.doublesPawns, "trades so that {them} gets doubled pawns on the {file}", smallLoss},
	{"isolated-pawn", scene.isolatesPawn, "trades so that {actor} is left isolated", smallLoss},
	{"bishop-pair", scene.winsBishopPair, "trades a knight for a bishop, which costs {them} the bishop pair", smallLoss},
	{"trade-when-ahead", scene.tradesWhenAhead, "trades {name}, which suits the side that is ahead", fairLoss},
	{material, scene.trades, "trades {name}", noLoss},
	{"castling", scene.castles, "takes the king out of the centre", fairLoss},
	{"passed-pawn", scene.makesPasser, "makes a passed pawn on the {file}", greatLoss},
	{"passed-pawn", scene.pushesPasser, "advances a passed pawn", anyLoss},
	{"pawn-chain", scene.breaks, "strikes at {target}", fairLoss},
	{"development", scene.develops, "develops the {kind}", smallLoss},
	{"outpost", scene.takesOutpost, "posts the {kind} on {actor's square}, where no pawn can chase it", fairLoss},
	{"rook-on-seventh", scene.takesSeventh, "brings the rook to the seventh rank", fairLoss},
	{"battery", scene.doublesRooks, "doubles the rooks on the {file}", smallLoss},
	{"rook-behind-passer", scene.getsBehindPasser, "puts the rook behind the passed pawn on {square}", fairLoss},
	{"rook-open-file", scene.takesFile, "puts the rook on the {name} {file}", smallLoss},
	{"blockade", scene.blockades, "blockades the passed pawn on {square}", greatLoss},
	{"opposition", scene.takesOpposition, "takes the opposition", anyLoss},
	{Pin, scene.unpins, "frees {target} from its pin", smallLoss},
}}

// manoeuvres are slower or slighter. One is given only to a move that has no aim, where no man hangs.
var manoeuvres = family{asDeed, []motif{
	{"active-king", scene.marches, "heads for {square} with the king|heads for {square} with the king, and lets {target} go", anyLoss},
	{"outpost", scene.headsForOutpost, "heads for the outpost on {square}", smallLoss},
	{material, scene.offersTrade, "offers a trade of {kind}s", noLoss},
	{material, scene.avoidsTrade, "avoids the trade of {kind}s", noLoss},
	{"centre-pawn", scene.takesCentre, "puts a pawn in the centre", smallLoss},
	{"development", scene.freesBishop, "makes way for {target}", smallLoss},
	{"pawn-chain", scene.preparesBreak, "prepares the pawn break {move}", smallLoss},
	{"restriction", scene.preventsBreak, "holds back the pawn break {move}", smallLoss},
	{"pressure", scene.presses, "adds to the pressure on {target}", smallLoss},
	{"placement", scene.reroutes, "heads for {square} with the {kind}", noLoss},
	{"active-king", scene.centralisesKing, "brings the king towards the centre", fairLoss},
	{"restriction", scene.keepsOut, "keeps {target} out of {square}", noLoss},
	{BackRank, scene.makesLuft, "gives the king a way off the back rank", noLoss},
	{"pressure", scene.supports, "gives {target} another guard", noLoss},
	{"space", scene.gainsSpace, "gains space on the {name}", noLoss},
	{"coordination", scene.connectsRooks, "connects the rooks", noLoss},
	{"placement", scene.centralises, "brings the {kind} to the centre", noLoss},
}}

// blunders are moves that end the game by themselves.
var blunders = family{asSentence, []motif{
	{Stalemate, scene.stalemates, "Stalemate throws the win away: {them} is not in check and has no legal move.", anyLoss},
	{"", scene.endsInDraw, "This draws by {name}.", anyLoss},
}}

// harms are what an error does to the player's own position.
var harms = family{asSentence, []motif{
	{"piece-worth", scene.givesTwoForRook, "At best this gives two pieces for a rook and a pawn, and the pieces are worth more.", anyLoss},
	{"castling", scene.losesCastling, "This costs {us} the right to castle.", greatLoss},
	{"king-shelter", scene.losesShelter, "After {line}, the pawns in front of {actor} are broken up.", greatLoss},
	{"passed-pawn", scene.grantsPasser, "After {line}, {them} has a passed pawn on {actor's square}.", fairLoss},
	{"isolated-pawn", scene.getsIsolatedPawn, "After {line}, {actor} is isolated.", smallLoss},
	{"doubled-pawn", scene.getsDoubledPawns, "After {line}, {us} has doubled pawns on the {file}.", smallLoss},
	{"bishop-pair", scene.losesBishopPair, "This trade costs {us} the bishop pair.", smallLoss},
	{"knight-on-rim", scene.goesToRim, "This puts the knight on the rim, where it has few squares.", smallLoss},
}}

// habits are harms that a player can unlearn. They have no kind.
var habits = family{asSentence, []motif{
	{"pawn-hunt", scene.huntsPawn, "The queen goes hunting for a pawn while other pieces still need moves.", fairLoss},
	{"early-queen", scene.earlyQueen, "The queen comes out before the knights and bishops, where she can be chased.", fairLoss},
	{"wing-pawn-opening", scene.pushesWingPawn, "A wing pawn moves while the centre and the pieces need the time.", fairLoss},
	{"many-pawn-moves", scene.pushesAnotherPawn, "This is one pawn move too many, with knights and bishops still at home.", smallLoss},
	{"piece-moved-twice", scene.movesAgain, "The same piece moves again, while others have not moved at all.", smallLoss},
	{"bishops-before-knights", scene.bishopFirst, "A bishop comes out before either knight, and before its best square is clear.", smallLoss},
	{"late-castling", scene.delaysCastling, "It was time to castle.", fairLoss},
	{"shelter-moved", scene.movesShelter, "A pawn in front of the king moves, and cannot go back to shelter it.", fairLoss},
	{"needless-check", scene.checksIdly, "The check is easily met, and gains nothing.", fairLoss},
	{"trades-pieces-behind", scene.tradesWhenBehind, "Trading pieces helps the side that is ahead in material.", fairLoss},
	{"trades-pawns-ahead", scene.tradesLastPawns, "When ahead, keep the pawns on: they are what wins the ending.", fairLoss},
	{"idle-king", scene.leavesKingIdle, "In the ending the king is a fighting piece, and should head for the centre.", fairLoss},
}}

// hints point to a tactic without giving its move away.
var hints = map[Reason]string{
	Fork:             "Look for a fork: one piece attacking two at once.",
	Pin:              "Look for a pin: an enemy piece that may not move.",
	Skewer:           "Look for a skewer: attack a piece that has another behind it.",
	DiscoveredAttack: "Look for a discovered attack: move one piece out of another's way.",
	BackRank:         "Look at the enemy king's back rank.",
	OverworkedPiece:  "An enemy piece has two jobs, and cannot do both.",
	TrappedPiece:     "An enemy piece is short of squares.",
	Promotion:        "One of your pawns can get through.",
	LoosePiece:       "Something of your opponent's has no guard.",
	CheaperAttacker:  "You can take a piece with a cheaper one.",
	Underguarded:     "Count attackers and guards: something is not guarded well enough.",
	Stalemate:        "Look for a way to have no legal move.",
	PerpetualCheck:   "Look for checks that never run out.",
	MateThreat:       "Use a threat of mate: stopping it will cost your opponent material.",
	DoubleThreat:     "Look for a move that makes two threats at once.",
	InBetweenMove:    "Before the obvious capture, look for a forcing move.",
	Interference:     "Come between an enemy piece and its guard.",
	Zugzwang:         "Your opponent is running out of good moves. Hand over the move.",
	PawnRace:         "Count the moves: whose pawn promotes first?",
	Breakthrough:     "Give up one pawn to clear the way for another.",
	LostEnding:       "Think about the ending that a trade would bring.",
	Deflection:       "Draw an enemy guard away from its duty.",
	Attraction:       "Lure an enemy piece to a square where you can hit it.",
	Clearance:        "One of your pieces is in another's way. Move it with a threat.",
	Desperado:        "One of your pieces is lost anyway. What can it take first?",
	Sacrifice:        "Look for a sacrifice.",
	"drawish":        "You can end the game in a draw.",
	material:         "You can win material. Look at checks, captures and threats.",
}

// invitation is a standing weakness, told after the tactic that makes use of it.
const invitation = "{them} also loses the right to castle.|A backward pawn is a standing target.|" +
	"{them} is far behind in development, which invites such blows.|An exposed king invites such blows.|" +
	"A king left in the centre invites such blows.|Open lines at the king invite such blows."
