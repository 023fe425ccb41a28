//go:build !spsa

package search

// Margins are in centipawns, and reductions in 1024ths of a ply. Each has the range in which it makes sense,
// from which "make generate" writes the variables of the spsa build.
const (
	aspirationWidth  = 14  // 4 to 40
	aspirationSpread = 4   // 0 to 12, by which each of four threads' windows is wider than the last
	guessMargin      = 100 // 20 to 220, by which a guess must be too low
	ampleGuessMargin = 97  // 20 to 220, and too high

	reverseFutilityBase   = 7    // 0 to 60
	reverseFutilityMargin = 40   // 30 to 140
	improvingMargin       = 67   // 0 to 140
	doubtMargin           = 36   // 0 to 100, in 64ths of the correction
	sacrificeMargin       = 150  // 50 to 500
	decidedMargin         = 400  // 200 to 800
	razorMargin           = 195  // 100 to 500
	nullMargin            = 58   // 0 to 300
	nullMarginStep        = 13   // 5 to 40
	nullReduction         = 4167 // 2500 to 6000
	nullReductionStep     = 354  // 150 to 550
	nullSurplusPerPly     = 193  // 60 to 400
	probCutMargin         = 149  // 60 to 300

	hopefulMoves        = 52   // 16 to 112, in sixteenths of a move, as are the next three
	hopefulMovesGrowth  = 16   // 8 to 28
	doubtfulMoves       = 16   // 16 to 64
	doubtfulMovesGrowth = 12   // 3 to 16
	historyDepth        = 74   // 30 to 300
	futilityBase        = 83   // 20 to 250
	futilityMargin      = 53   // 30 to 160
	historyPruneMargin  = 4449 // 1000 to 9000
	quietLossPerPly     = 21   // 5 to 60
	captureLossPerPly   = 101  // 40 to 180
	captureHistoryLoss  = 7    // 0 to 30, 1024ths of a centipawn for each point of history
	quiescenceMargin    = 84   // 30 to 300

	singularDepth  = 6  // 4 to 10
	singularMargin = 16 // 6 to 48, sixteenths of a centipawn for each ply
	rescueMargin   = 5  // 0 to 200
	doubleMargin   = 15 // 0 to 60
	tripleMargin   = 81 // 30 to 200
	hindsightLoss  = 23 // -40 to 80
	hindsightGain  = 85 // 40 to 250
	deeperMargin   = 35 // 10 to 100

	reductionBase        = 1462 // 0 to 2000
	reductionSlope       = 453  // 250 to 700
	historyReduction     = 60   // 30 to 250
	captureHistoryRelief = 104  // 0 to 250
	swingReduction       = 6    // 0 to 30, for each centipawn
	widestSwing          = 53   // 20 to 140
	raisedReduction      = 311  // 0 to 1500
	cutNodeReduction     = 1299 // 0 to 3000
	worseningReduction   = 1047 // 0 to 2000
	refutedReduction     = 667  // 0 to 2000
	tacticalReduction    = 675  // 0 to 2000
	captureRelief        = 1199 // 0 to 3000
	wasPVRelief          = 647  // 0 to 2000
	pvRelief             = 431  // 0 to 2000
	checkRelief          = 794  // 0 to 2000
	doubtRelief          = 13   // 0 to 30, for each centipawn of correction
	killerRelief         = 767  // 0 to 2000

	historyBonusPerPly = 285   // 80 to 600
	historyBonusLimit  = 1733  // 800 to 4000
	historyBonusOffset = 32    // -100 to 400
	historyMalusPerPly = 320   // 80 to 600
	historyMalusOffset = 150   // -100 to 400
	historyMalusLimit  = 1653  // 800 to 4000
	refutationShare    = 9     // 0 to 24, in sixteenths of the bonus
	evaluationLesson   = 8     // 0 to 24
	plainHistoryWeight = 12    // 8 to 36, in sixteenths
	pawnHistoryWeight  = 8     // 0 to 24, in sixteenths
	victimWeight       = 15    // 4 to 32, points of history for each centipawn
	goodCaptureLoss    = 9     // 0 to 24, 1024ths of a centipawn for each point of a capture's rank
	pawnThreatLift     = 7396  // 0 to 20000
	safeCheckLift      = 11333 // 0 to 20000
	tempoAllowance     = 21    // 0 to 100

	pawnCorrection  = 21 // 0 to 80
	pieceCorrection = 26 // 0 to 60
	moveCorrection  = 29 // 0 to 60
	correctionRate  = 26 // 6 to 60

	movesToPlan     = 26  // 12 to 50
	effortBase      = 166 // 150 to 260, percent of the target time
	effortShare     = 125 // 50 to 149
	unstablePercent = 131 // 100 to 180, of the target time, when the best move has just changed
	stableStep      = 8   // 2 to 12, percent less for each depth that it stays
	dropPercent     = 24  // 0 to 48, sixteenths of a percent more for each centipawn that the score has fallen
	longestDrop     = 30  // 10 to 80
	longestRise     = 11  // 0 to 30
	calmPercent     = 86  // 70 to 120, when the search agrees with the evaluation
	surprisePercent = 29  // 0 to 60, more when it differs by two pawns
	incrementShare  = 93  // 50 to 120, percent of the increments to come that are planned with
	deadlineTargets = 52  // 25 to 70, tenths of the target
	deadlineShare   = 65  // 30 to 65, percent of the clock
)
