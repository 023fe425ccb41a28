//go:build !spsa

package search

// Margins are in centipawns, and reductions in 1024ths of a ply. Each has the range in which it makes sense,
// from which "make generate" writes the variables of the spsa build.
const (
	aspirationWidth  = 14  // 4 to 40
	aspirationSpread = 4   // 0 to 12, by which each of four threads' windows is wider than the last
	guessMargin      = 102 // 20 to 220, by which a guess must be too low
	ampleGuessMargin = 97  // 20 to 220, and too high

	reverseFutilityBase   = 6    // 0 to 60
	reverseFutilityMargin = 43   // 30 to 140
	improvingMargin       = 68   // 0 to 140
	doubtMargin           = 31   // 0 to 100, in 64ths of the correction
	sacrificeMargin       = 150  // 50 to 500
	decidedMargin         = 400  // 200 to 800
	razorMargin           = 188  // 100 to 500
	nullMargin            = 59   // 0 to 300
	nullMarginStep        = 13   // 5 to 40
	nullReduction         = 4101 // 2500 to 6000
	nullReductionStep     = 356  // 150 to 550
	nullSurplusPerPly     = 187  // 60 to 400
	probCutMargin         = 149  // 60 to 300

	hopefulMoves        = 52   // 16 to 112, in sixteenths of a move, as are the next three
	hopefulMovesGrowth  = 16   // 8 to 28
	doubtfulMoves       = 17   // 16 to 64
	doubtfulMovesGrowth = 11   // 3 to 16
	historyDepth        = 84   // 30 to 300
	futilityBase        = 82   // 20 to 250
	futilityMargin      = 56   // 30 to 160
	historyPruneMargin  = 4417 // 1000 to 9000
	quietLossPerPly     = 23   // 5 to 60
	captureLossPerPly   = 103  // 40 to 180
	captureHistoryLoss  = 7    // 0 to 30, 1024ths of a centipawn for each point of history
	quiescenceMargin    = 82   // 30 to 300

	singularDepth  = 6  // 4 to 10
	singularMargin = 16 // 6 to 48, sixteenths of a centipawn for each ply
	rescueMargin   = 2  // 0 to 200
	doubleMargin   = 14 // 0 to 60
	tripleMargin   = 78 // 30 to 200
	hindsightLoss  = 24 // -40 to 80
	hindsightGain  = 82 // 40 to 250
	deeperMargin   = 34 // 10 to 100

	reductionBase        = 1440 // 0 to 2000
	reductionSlope       = 456  // 250 to 700
	historyReduction     = 62   // 30 to 250
	captureHistoryRelief = 97   // 0 to 250
	swingReduction       = 7    // 0 to 30, for each centipawn
	widestSwing          = 54   // 20 to 140
	raisedReduction      = 335  // 0 to 1500
	cutNodeReduction     = 1308 // 0 to 3000
	worseningReduction   = 1030 // 0 to 2000
	refutedReduction     = 658  // 0 to 2000
	tacticalReduction    = 717  // 0 to 2000
	captureRelief        = 1152 // 0 to 3000
	wasPVRelief          = 615  // 0 to 2000
	pvRelief             = 407  // 0 to 2000
	checkRelief          = 801  // 0 to 2000
	doubtRelief          = 13   // 0 to 30, for each centipawn of correction
	killerRelief         = 688  // 0 to 2000

	historyBonusPerPly = 297   // 80 to 600
	historyBonusLimit  = 1674  // 800 to 4000
	historyBonusOffset = 37    // -100 to 400
	historyMalusPerPly = 305   // 80 to 600
	historyMalusOffset = 138   // -100 to 400
	historyMalusLimit  = 1713  // 800 to 4000
	refutationShare    = 9     // 0 to 24, in sixteenths of the bonus
	evaluationLesson   = 7     // 0 to 24
	plainHistoryWeight = 12    // 8 to 36, in sixteenths
	pawnHistoryWeight  = 8     // 0 to 24, in sixteenths
	victimWeight       = 16    // 4 to 32, points of history for each centipawn
	goodCaptureLoss    = 9     // 0 to 24, 1024ths of a centipawn for each point of a capture's rank
	pawnThreatLift     = 7844  // 0 to 20000
	safeCheckLift      = 10710 // 0 to 20000
	tempoAllowance     = 23    // 0 to 100

	pawnCorrection  = 17 // 0 to 80
	pieceCorrection = 25 // 0 to 60
	moveCorrection  = 29 // 0 to 60
	correctionRate  = 28 // 6 to 60

	movesToPlan     = 26  // 12 to 50
	effortBase      = 168 // 150 to 260, percent of the target time
	effortShare     = 129 // 50 to 149
	unstablePercent = 129 // 100 to 180, of the target time, when the best move has just changed
	stableStep      = 7   // 2 to 12, percent less for each depth that it stays
	dropPercent     = 24  // 0 to 48, sixteenths of a percent more for each centipawn that the score has fallen
	longestDrop     = 31  // 10 to 80
	longestRise     = 11  // 0 to 30
	calmPercent     = 88  // 70 to 120, when the search agrees with the evaluation
	surprisePercent = 28  // 0 to 60, more when it differs by two pawns
	incrementShare  = 95  // 50 to 120, percent of the increments to come that are planned with
	deadlineTargets = 51  // 25 to 70, tenths of the target
	deadlineShare   = 65  // 30 to 65, percent of the clock
)
