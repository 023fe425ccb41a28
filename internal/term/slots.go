package term

// Slot is the place of one weight in Weights.
type Slot int

// Each term begins where the one before it ends.
const (
	Material       Slot = 0
	CentreControl       = Material + 5
	CentrePawn          = CentreControl + 1
	Undeveloped         = CentrePawn + 1
	Mobility            = Undeveloped + 1
	Centralised         = Mobility + 4
	PawnAdvance         = Centralised + 6
	RookOpenFile        = PawnAdvance + 1
	RookHalfOpen        = RookOpenFile + 1
	RookOnSeventh       = RookHalfOpen + 1
	Tempo               = RookOnSeventh + 1
	Isolated            = Tempo + 1
	Doubled             = Isolated + 1
	Passed              = Doubled + 1
	ShelterPawn         = Passed + 6
	KingAttacker        = ShelterPawn + 2
	KingNearPasser      = KingAttacker + 4
	Slots               = KingNearPasser + 1
)

// Weights are set by judgement.
var Weights = [Slots]Pair{
	Material: P(100, 100), P(300, 300), P(300, 300), P(500, 500), P(900, 900),
	CentreControl: P(4, 2),
	CentrePawn:    P(15, 2),
	Undeveloped:   P(-15, -2),
	Mobility:      P(5, 5), P(5, 5), P(3, 4), P(1, 3),
	Centralised: P(2, 0), P(6, 6), P(3, 3), P(1, 0), P(1, 5), P(-15, 12),
	PawnAdvance:   P(1, 4),
	RookOpenFile:  P(25, 10),
	RookHalfOpen:  P(12, 8),
	RookOnSeventh: P(15, 25),
	Tempo:         P(15, 10),
	Isolated:      P(-10, -12),
	Doubled:       P(-10, -20),
	Passed:        P(2, 8), P(4, 12), P(10, 25), P(25, 50), P(50, 90), P(80, 140),
	ShelterPawn: P(18, 0), P(10, 0),
	KingAttacker: P(20, 0), P(16, 0), P(20, 0), P(26, 0),
	KingNearPasser: P(0, 7),
}
