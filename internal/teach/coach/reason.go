package coach

// Reason is the id of a tactic, a habit or a principle of the evaluation, or empty when
// no reason is sure. The values are public: JSON prints them as they are.
type Reason string

// The tactics.
const (
	Stalemate        Reason = "stalemate"
	AllowsMate       Reason = "allows-mate"
	MissesMate       Reason = "misses-mate"
	BackRank         Reason = "back-rank"
	Fork             Reason = "fork"
	Pin              Reason = "pin"
	Skewer           Reason = "skewer"
	DiscoveredAttack Reason = "discovered-attack"
	OverworkedPiece  Reason = "overworked-piece"
	TrappedPiece     Reason = "trapped-piece"
	Promotion        Reason = "promotion"
	LoosePiece       Reason = "loose-piece"
	CheaperAttacker  Reason = "cheaper-attacker"
	Underguarded     Reason = "underguarded"
	PerpetualCheck   Reason = "perpetual-check"
	MateThreat       Reason = "mate-threat"
	DoubleThreat     Reason = "double-threat"
	InBetweenMove    Reason = "in-between-move"
	Interference     Reason = "interference"
	Zugzwang         Reason = "zugzwang"
	PawnRace         Reason = "pawn-race"
	Breakthrough     Reason = "breakthrough"
	LostEnding       Reason = "lost-ending"
	Deflection       Reason = "deflection"
	Attraction       Reason = "attraction"
	Clearance        Reason = "clearance"
	Desperado        Reason = "desperado"
	Sacrifice        Reason = "sacrifice"
)

// Kind says whose chance an error's reason was. It is empty for a habit, for a good move, and with no reason.
type Kind string

// The kinds. The values are public: JSON prints them as they are.
const (
	Allowed Kind = "allowed" // the opponent can now do it
	Missed  Kind = "missed"  // the player could have
)

// The habits.
const (
	WingPawnOpening      Reason = "wing-pawn-opening"
	ManyPawnMoves        Reason = "many-pawn-moves"
	BishopsBeforeKnights Reason = "bishops-before-knights"
	PieceMovedTwice      Reason = "piece-moved-twice"
	EarlyQueen           Reason = "early-queen"
	PawnHunt             Reason = "pawn-hunt"
	LateCastling         Reason = "late-castling"
	ShelterMoved         Reason = "shelter-moved"
	NeedlessCheck        Reason = "needless-check"
	TradesPiecesBehind   Reason = "trades-pieces-behind"
	TradesPawnsAhead     Reason = "trades-pawns-ahead"
	IdleKing             Reason = "idle-king"
)

// The principles that the coach itself has to tell apart.
const (
	material   Reason = "material" // behind a loss that no single tactic explains
	kingAttack Reason = "king-attack"
)

// Tactics lists the tactics.
func Tactics() []Reason {
	return []Reason{
		Stalemate, AllowsMate, MissesMate, Fork, Pin, Skewer, DiscoveredAttack, BackRank,
		OverworkedPiece, TrappedPiece, Promotion, LoosePiece, CheaperAttacker, Underguarded,
		PerpetualCheck, MateThreat, DoubleThreat, InBetweenMove, Interference, Zugzwang, PawnRace, Breakthrough, LostEnding,
		Deflection, Attraction, Clearance, Desperado, Sacrifice,
	}
}

// Habits lists the habits. A Reason that is neither a tactic nor a habit is a principle of the evaluation.
func Habits() []Reason {
	return []Reason{
		WingPawnOpening, ManyPawnMoves, BishopsBeforeKnights, PieceMovedTwice, EarlyQueen, PawnHunt,
		LateCastling, ShelterMoved, NeedlessCheck, TradesPiecesBehind, TradesPawnsAhead, IdleKing,
	}
}
