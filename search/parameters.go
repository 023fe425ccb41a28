package search

import "precept/internal/engine/tunable"

// Margins are in centipawns, and reductions in 1024ths of a ply.
var (
	aspirationWidth = tunable.Int("AspirationWidth", 10, 4, 40)
	guessMargin     = tunable.Int("GuessMargin", 100, 40, 300)

	reverseFutilityBase   = tunable.Int("ReverseFutilityBase", 5, 0, 60)
	reverseFutilityMargin = tunable.Int("ReverseFutilityMargin", 62, 30, 140)
	razorMargin           = tunable.Int("RazorMargin", 220, 100, 500)
	nullMargin            = tunable.Int("NullMargin", 110, 0, 300)
	nullMarginStep        = tunable.Int("NullMarginStep", 16, 5, 40)
	nullSurplusPerPly     = tunable.Int("NullSurplusPerPly", 150, 60, 400)
	probCutMargin         = tunable.Int("ProbCutMargin", 150, 60, 300)

	futilityBase       = tunable.Int("FutilityBase", 90, 20, 250)
	futilityMargin     = tunable.Int("FutilityMargin", 75, 30, 160)
	historyPruneMargin = tunable.Int("HistoryPruneMargin", 3500, 1000, 9000)
	quietLossPerPly    = tunable.Int("QuietLossPerPly", 20, 5, 60)
	captureLossPerPly  = tunable.Int("CaptureLossPerPly", 90, 40, 180)
	quiescenceMargin   = tunable.Int("QuiescenceMargin", 110, 30, 300)

	singularDepth  = tunable.Int("SingularDepth", 6, 4, 10)
	singularMargin = tunable.Int("SingularMargin", 16, 6, 48) // sixteenths of a centipawn for each ply
	doubleMargin   = tunable.Int("DoubleMargin", 14, 0, 60)
	tripleMargin   = tunable.Int("TripleMargin", 80, 30, 200)
	deeperMargin   = tunable.Int("DeeperMargin", 35, 10, 100)

	reductionBase      = tunable.Int("ReductionBase", 850, 0, 2000)
	reductionSlope     = tunable.Int("ReductionSlope", 420, 250, 700)
	historyReduction   = tunable.Int("HistoryReduction", 100, 30, 250)
	cutNodeReduction   = tunable.Int("CutNodeReduction", 1500, 0, 3000)
	worseningReduction = tunable.Int("WorseningReduction", 700, 0, 2000)
	refutedReduction   = tunable.Int("RefutedReduction", 700, 0, 2000)
	tacticalReduction  = tunable.Int("TacticalReduction", 800, 0, 2000)
	captureRelief      = tunable.Int("CaptureRelief", 1200, 0, 3000)
	wasPVRelief        = tunable.Int("WasPVRelief", 700, 0, 2000)
	pvRelief           = tunable.Int("PVRelief", 600, 0, 2000)
	checkRelief        = tunable.Int("CheckRelief", 900, 0, 2000)
	killerRelief       = tunable.Int("KillerRelief", 800, 0, 2000)

	historyBonusPerPly = tunable.Int("HistoryBonusPerPly", 260, 80, 500)
	historyBonusLimit  = tunable.Int("HistoryBonusLimit", 2000, 800, 4000)
	safeCheckLift      = tunable.Int("SafeCheckLift", 9000, 0, 20000)
	tempoAllowance     = tunable.Int("TempoAllowance", 45, 0, 100)
	correctionWeight   = tunable.Int("CorrectionWeight", 24, 0, 64)

	movesToPlan = tunable.Int("MovesToPlan", 24, 12, 50)
	effortBase  = tunable.Int("EffortBase", 175, 150, 260) // percent of the target time
	effortShare = tunable.Int("EffortShare", 125, 50, 149)
)
