package uciclient

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"precept/board"
)

// A ScoredMove is what an engine thinks of one move, and the reply that it expects.
type ScoredMove struct {
	Score Score
	Reply board.Move // NoMove if its line ends with the move
}

// ScoreMoves has the engine score each of the moves in one search. Its MultiPV must be at least their number.
// A move that it says nothing of has no known score.
func (e *Engine) ScoreMoves(ctx context.Context, p *board.Position, moves []board.Move, depth int) ([]ScoredMove, error) {
	names, scored := make([]string, len(moves)), make([]ScoredMove, len(moves))
	for i, m := range moves {
		names[i] = p.UCI(m)
	}
	request := fmt.Sprintf("position fen %s\ngo depth %d searchmoves %s", p.FEN(), depth, strings.Join(names, " "))
	err := e.ask(ctx, request, e.timeout, func(words []string) bool {
		pv := slices.Index(words, "pv")
		if words[0] != "info" || pv < 0 || pv+1 == len(words) {
			return words[0] == "bestmove"
		}
		if i := slices.Index(names, words[pv+1]); i >= 0 {
			var line Answer
			line.readInfo(words[max(slices.Index(words[:pv], "score"), 0):pv]) // past "multipv", so that every line counts
			if !line.Score.Known {
				return false
			}
			scored[i] = ScoredMove{Score: line.Score}
			if next := p.Play(moves[i]); pv+2 < len(words) {
				scored[i].Reply = findMove(&next, words[pv+2])
			}
		}
		return false
	})
	return scored, err
}
