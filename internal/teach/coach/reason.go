package coach

import "slices"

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

// The principles that the coach itself has to tell apart.
const (
	material   Reason = "material" // behind a loss that no single tactic explains
	kingAttack Reason = "king-attack"
)

// Tactics lists the tactics.
func Tactics() []Reason { return idsOf([]Reason{MissesMate, Zugzwang, LostEnding}, outcomes, tactics) }

// Habits lists the habits. A Reason that is neither a tactic nor a habit is a principle of the evaluation, or a structure.
func Habits() []Reason { return idsOf(nil, habits) }

func idsOf(ids []Reason, families ...family) []Reason {
	for _, f := range families {
		for _, m := range f.motifs {
			ids = append(ids, m.id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
