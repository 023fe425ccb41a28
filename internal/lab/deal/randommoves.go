package deal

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

// nodesPerMove is far more than an ordinary position needs. With a dozen queens the captures
// would never end, so beyond it they are no longer followed.
const nodesPerMove = 300_000

// chooser picks random moves that keep the balance.
type chooser struct {
	random       *rand.Rand
	nodes, limit int // searched in all, and where the present move's share ends
}

// play adds moves, and reports whether the game goes on after them.
func (c *chooser) play(game *board.Game, plies int) bool {
	for ; plies > 0 && game.Outcome().Result == board.NoResult; plies-- {
		game.Play(c.balancedMove(game.Position()))
	}
	return game.Outcome().Result == board.NoResult
}

// balancedMove picks at random among the moves that keep the most material.
func (c *chooser) balancedMove(p *board.Position) board.Move {
	c.limit = c.nodes + nodesPerMove
	moves := p.LegalMoves()
	slices.Sort(moves) // the generator's order may change
	c.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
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
		if kept := -c.materialSearch(&next, balanceDepth-1, -materialLimit, -most); kept > most {
			best, most = m, kept
		}
	}
	return best
}

// materialSearch returns the lead in material that the side to move can keep, within alpha and beta.
func (c *chooser) materialSearch(p *board.Position, depth, alpha, beta int) int {
	if c.nodes++; depth == -deepestTrade || depth <= 0 && c.nodes > c.limit {
		return p.MaterialLead(p.Turn())
	}
	set := board.AllMoves
	if depth <= 0 && !p.InCheck() {
		if alpha = max(alpha, p.MaterialLead(p.Turn())); alpha >= beta {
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
		if alpha = max(alpha, -c.materialSearch(&next, depth-1, -beta, -alpha)); alpha >= beta {
			return beta
		}
	}
	return alpha
}
