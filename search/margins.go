//go:build !spsa

package search

// Margins are in centipawns, and reductions in 1024ths of a ply. Each has the range in which it makes sense,
// from which "make generate" writes the variables of the spsa build.
const (
	aspirationWidth = 10  // 4 to 40
	guessMargin     = 100 // 40 to 300

	reverseFutilityBase   = 5   // 0 to 60
	reverseFutilityMargin = 62  // 30 to 140
	doubtMargin           = 24  // 0 to 100, in 64ths of the correction
	sacrificeMargin       = 150 // 50 to 500
	razorMargin           = 220 // 100 to 500
	nullMargin            = 110 // 0 to 300
	nullMarginStep        = 16  // 5 to 40
	nullSurplusPerPly     = 150 // 60 to 400
	probCutMargin         = 150 // 60 to 300

	futilityBase       = 90   // 20 to 250
	futilityMargin     = 75   // 30 to 160
	historyPruneMargin = 3500 // 1000 to 9000
	quietLossPerPly    = 20   // 5 to 60
	captureLossPerPly  = 90   // 40 to 180
	quiescenceMargin   = 110  // 30 to 300

	singularDepth  = 6   // 4 to 10
	singularMargin = 16  // 6 to 48, sixteenths of a centipawn for each ply
	doubleMargin   = 14  // 0 to 60
	tripleMargin   = 80  // 30 to 200
	hindsightLoss  = 20  // -40 to 80
	hindsightGain  = 110 // 40 to 250
	deeperMargin   = 35  // 10 to 100

	reductionBase      = 850  // 0 to 2000
	reductionSlope     = 420  // 250 to 700
	historyReduction   = 100  // 30 to 250
	cutNodeReduction   = 1500 // 0 to 3000
	worseningReduction = 700  // 0 to 2000
	refutedReduction   = 700  // 0 to 2000
	tacticalReduction  = 800  // 0 to 2000
	captureRelief      = 1200 // 0 to 3000
	wasPVRelief        = 700  // 0 to 2000
	pvRelief           = 600  // 0 to 2000
	checkRelief        = 900  // 0 to 2000
	doubtRelief        = 10   // 0 to 30, for each centipawn of correction
	killerRelief       = 800  // 0 to 2000

	historyBonusPerPly = 260  // 80 to 500
	historyBonusLimit  = 2000 // 800 to 4000
	safeCheckLift      = 9000 // 0 to 20000
	tempoAllowance     = 45   // 0 to 100
	correctionWeight   = 24   // 0 to 64

	movesToPlan = 24  // 12 to 50
	effortBase  = 175 // 150 to 260, percent of the target time
	effortShare = 125 // 50 to 149
)
