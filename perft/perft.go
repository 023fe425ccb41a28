// Package perft counts the move sequences of a given length from a position.
// Comparing the counts with published ones proves a move generator right.
package perft

import (
	"context"
	"fmt"

	"precept/board"
)

// MaxDepth is the deepest count accepted, far beyond any that could finish.
const MaxDepth = 64

// Branch is the share of a count that begins with one move.
type Branch struct {
	Move  board.Move
	Nodes uint64
}

// Count returns the number of legal move sequences of exactly depth plies.
// It fails if the depth is out of range or ctx ends first.
func Count(ctx context.Context, position *board.Position, depth int) (uint64, error) {
	if depth < 0 || depth > MaxDepth {
		return 0, depthError(depth, 0)
	}
	if depth == 0 {
		return 1, nil
	}
	stack := make([]level, depth)
	stack[0].position = *position
	nodes := count(ctx, stack)
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	return nodes, nil
}

// Divide is [Count] for each legal first move in turn.
func Divide(ctx context.Context, position *board.Position, depth int) ([]Branch, error) {
	if depth < 1 || depth > MaxDepth {
		return nil, depthError(depth, 1)
	}
	var branches []Branch
	for _, move := range position.LegalMoves() {
		next := position.Play(move)
		nodes, err := Count(ctx, &next, depth-1)
		if err != nil {
			return nil, err
		}
		branches = append(branches, Branch{move, nodes})
	}
	return branches, nil
}

func depthError(depth, least int) error {
	return fmt.Errorf("the perft depth must be from %d to %d, not %d", least, MaxDepth, depth)
}

type level struct {
	position board.Position
	moves    board.MoveList
}

// count has one level of the stack for each ply still to go.
func count(ctx context.Context, stack []level) (nodes uint64) {
	here := &stack[0]
	here.position.Generate(&here.moves, board.AllMoves)
	if len(stack) == 1 {
		return uint64(len(here.moves.Moves()))
	}
	if len(stack) > 2 && ctx.Err() != nil {
		return 0
	}
	for _, move := range here.moves.Moves() {
		here.position.PlayInto(&stack[1].position, move)
		nodes += count(ctx, stack[1:])
	}
	return nodes
}
