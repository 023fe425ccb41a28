//go:build !spsa

package search

// Margins are in centipawns, and reductions in 1024ths of a ply. Each has the range in which it makes sense,
// from which "make generate" writes the variables of the spsa build.
const (
	aspirationWidth  = 18  // 4 to 40
	aspirationSpread = 4   // 0 to 12, by which each of four threads' windows is wider than the last
	guessMargin      = 100 // 20 to 220, by which a guess must be too low
	ampleGuessMargin = 100 // 20 to 220, and too high

	reverseFutilityBase   = 8    // 0 to 60
	reverseFutilityMargin = 49   // 30 to 140
	improvingMargin       = 67   // 0 to 140
	doubtMargin           = 31   // 0 to 100, in 64ths of the correction
	sacrificeMargin       = 150  // 50 to 500
	decidedMargin         = 400  // 200 to 800
	razorMargin           = 183  // 100 to 500
	nullMargin            = 88   // 0 to 300
	nullMarginStep        = 14   // 5 to 40
	nullReduction         = 3729 // 2500 to 6000
	nullReductionStep     = 341  // 150 to 550
	nullSurplusPerPly     = 186  // 60 to 400
	probCutMargin         = 148  // 60 to 300

	hopefulMoves        = 57   // 16 to 112, in sixteenths of a move, as are the next three
	hopefulMovesGrowth  = 16   // 8 to 28
	doubtfulMoves       = 18   // 16 to 64
	doubtfulMovesGrowth = 11   // 3 to 16
	historyDepth        = 99   // 30 to 300
	futilityBase        = 80   // 20 to 250
	futilityMargin      = 67   // 30 to 160
	historyPruneMargin  = 3844 // 1000 to 9000
	quietLossPerPly     = 17   // 5 to 60
	captureLossPerPly   = 91   // 40 to 180
	captureHistoryLoss  = 8    // 0 to 30, 1024ths of a centipawn for each point of history
	quiescenceMargin    = 95   // 30 to 300

	singularDepth  = 6  // 4 to 10
	singularMargin = 17 // 6 to 48, sixteenths of a centipawn for each ply
	rescueMargin   = 7  // 0 to 200
	doubleMargin   = 17 // 0 to 60
	tripleMargin   = 78 // 30 to 200
	hindsightLoss  = 20 // -40 to 80
	hindsightGain  = 91 // 40 to 250
	deeperMargin   = 27 // 10 to 100

	reductionBase        = 1218 // 0 to 2000
	reductionSlope       = 488  // 250 to 700
	historyReduction     = 60   // 30 to 250
	captureHistoryRelief = 107  // 0 to 250
	swingReduction       = 9    // 0 to 30, for each centipawn
	widestSwing          = 60   // 20 to 140
	raisedReduction      = 257  // 0 to 1500
	cutNodeReduction     = 1492 // 0 to 3000
	worseningReduction   = 931  // 0 to 2000
	refutedReduction     = 805  // 0 to 2000
	tacticalReduction    = 825  // 0 to 2000
	captureRelief        = 1019 // 0 to 3000
	wasPVRelief          = 641  // 0 to 2000
	pvRelief             = 555  // 0 to 2000
	checkRelief          = 985  // 0 to 2000
	doubtRelief          = 13   // 0 to 30, for each centipawn of correction
	killerRelief         = 816  // 0 to 2000

	historyBonusPerPly = 264  // 80 to 600
	historyBonusLimit  = 1798 // 800 to 4000
	historyBonusOffset = 83   // -100 to 400
	historyMalusPerPly = 317  // 80 to 600
	historyMalusOffset = 166  // -100 to 400
	historyMalusLimit  = 1791 // 800 to 4000
	refutationShare    = 10   // 0 to 24, in sixteenths of the bonus
	evaluationLesson   = 8    // 0 to 24
	plainHistoryWeight = 13   // 8 to 36, in sixteenths
	pawnHistoryWeight  = 7    // 0 to 24, in sixteenths
	victimWeight       = 16   // 4 to 32, points of history for each centipawn
	goodCaptureLoss    = 8    // 0 to 24, 1024ths of a centipawn for each point of a capture's rank
	pawnThreatLift     = 7480 // 0 to 20000
	safeCheckLift      = 9915 // 0 to 20000
	tempoAllowance     = 24   // 0 to 100

	pawnCorrection  = 19 // 0 to 80
	pieceCorrection = 25 // 0 to 60
	moveCorrection  = 29 // 0 to 60
	correctionRate  = 25 // 6 to 60

	movesToPlan     = 24  // 12 to 50
	effortBase      = 175 // 150 to 260, percent of the target time
	effortShare     = 125 // 50 to 149
	unstablePercent = 135 // 100 to 180, of the target time, when the best move has just changed
	stableStep      = 7   // 2 to 12, percent less for each depth that it stays
	dropPercent     = 24  // 0 to 48, sixteenths of a percent more for each centipawn that the score has fallen
	longestDrop     = 35  // 10 to 80
	longestRise     = 10  // 0 to 30
	calmPercent     = 92  // 70 to 120, when the search agrees with the evaluation
	surprisePercent = 25  // 0 to 60, more when it differs by two pawns
	incrementShare  = 100 // 50 to 120, percent of the increments to come that are planned with
	deadlineTargets = 50  // 25 to 70, tenths of the target
	deadlineShare   = 60  // 30 to 65, percent of the clock
)
