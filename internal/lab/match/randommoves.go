package match

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"precept/board"
)

// The balance is judged by counting material, not by Precept's own search, so that a seed
// gives the same openings in every build and they favour no engine's taste.
const (
	balanceDepth  = 3 // plies, enough to see a fork
	deepestTrade  = 8 // plies of captures after that
	materialLimit = 100_000
)

// playRandomMoves adds moves that keep the balance, and reports whether the game goes on after them.
func playRandomMoves(game *board.Game, plies int, random *rand.Rand) bool {
	for ; plies > 0 && game.Outcome().Result == board.NoResult; plies-- {
		game.Play(balancedMove(game.Position(), random))
	}
	return game.Outcome().Result == board.NoResult
}

// balancedMove picks at random among the moves that keep the most material.
func balancedMove(p *board.Position, random *rand.Rand) board.Move {
	moves := p.LegalMoves()
	slices.Sort(moves) // the generator's order may change
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	// Giving up castling costs no material but spoils the balance, so those moves come last.
	spoilsCastling := func(m board.Move) int {
		if next := p.Play(m); !m.IsCastle() && next.CastlingRooks() != p.CastlingRooks() {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(moves, func(a, b board.Move) int { return spoilsCastling(a) - spoilsCastling(b) })

	best, most := moves[0], -materialLimit
	for _, m := range moves {
		next := p.Play(m)
		if kept := -materialSearch(&next, balanceDepth-1, -materialLimit, -most); kept > most {
			best, most = m, kept
		}
	}
	return best
}

// materialSearch returns the lead in material that the side to move can keep, within alpha and beta.
func materialSearch(p *board.Position, depth, alpha, beta int) int {
	if depth == -deepestTrade {
		return materialLead(p)
	}
	set := board.AllMoves
	if depth <= 0 && !p.InCheck() {
		if alpha = max(alpha, materialLead(p)); alpha >= beta {
			return beta
		}
		set = board.NoisyMoves
	}
	var list board.MoveList
	p.Generate(&list, set)
	moves := list.Moves()
	if len(moves) == 0 && depth > 0 && !p.InCheck() {
		return 0
	}
	slices.SortFunc(moves, func(a, b board.Move) int { return cmp.Compare(p.Captured(b), p.Captured(a)) })
	for _, m := range moves {
		if set == board.NoisyMoves && !p.ExchangeAtLeast(m, 0) {
			continue
		}
		next := p.Play(m)
		if alpha = max(alpha, -materialSearch(&next, depth-1, -beta, -alpha)); alpha >= beta {
			return beta
		}
	}
	return alpha
}

func materialLead(p *board.Position) int {
	lead := 0
	for piece := board.Pawn; piece < board.King; piece++ {
		lead += piece.Value() * (p.Pieces(p.Turn(), piece).Count() - p.Pieces(p.Turn().Other(), piece).Count())
	}
	return lead
}
