package puzzles

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"precept/board"
	"precept/internal/teach/coach"
	"precept/internal/teach/insights"
)

const cacheTask = "puzzles"

// Find returns the puzzles in a player's games, those of the worst weakness first. It reviews the games
// that need it. If it is stopped, it returns those found so far with the error, and the next call goes on.
func Find(ctx context.Context, c *insights.Collection, options insights.Options, progress func(insights.Progress)) ([]Puzzle, error) {
	var mutex sync.Mutex
	byGame := map[*insights.Game][]Puzzle{}
	err := c.Work(ctx, options, progress, insights.Task{
		Recall: func(g *insights.Game) (ok bool) {
			g.Recall(options) // the weaknesses are ranked by every review that there is
			byGame[g], ok = insights.Recall[[]Puzzle](options, cacheTask, g)
			return ok
		},
		Do: func(ctx context.Context, adviser *coach.Coach, g *insights.Game) error {
			found, err := findIn(ctx, adviser, g, options)
			if err != nil {
				return err
			}
			insights.Remember(options, cacheTask, g, found)
			mutex.Lock()
			defer mutex.Unlock()
			byGame[g] = found
			return nil
		},
	})
	all, seen := []Puzzle{}, map[string]bool{}
	for _, g := range slices.Backward(c.Games) {
		for _, p := range byGame[g] {
			if id := p.ID(); !seen[id] {
				p.Source, seen[id] = "Your game "+g.Source(), true
				all = append(all, p)
			}
		}
	}
	rank(all, c.Report())
	return all, err
}

// rank puts the puzzles of the costliest weakness first, and within it the costliest errors.
func rank(all []Puzzle, report *insights.Report) {
	for i := range all {
		p := &all[i]
		cost := p.Loss // of an error too rare to be a weakness
		for _, w := range report.Weaknesses {
			if w.Reason == p.Reason && w.Kind == p.Kind {
				cost = w.Cost
			}
		}
		p.Priority = math.Round(100*cost/float64(max(report.Games, 1))) / 100
	}
	slices.SortStableFunc(all, Compare)
}

// Compare orders puzzles as [Find] does.
func Compare(a, b Puzzle) int {
	return cmp.Or(cmp.Compare(b.Priority, a.Priority), cmp.Compare(b.Loss, a.Loss))
}

func findIn(ctx context.Context, adviser *coach.Coach, g *insights.Game, options insights.Options) ([]Puzzle, error) {
	review, err := g.Review(ctx, adviser, options)
	if err != nil {
		return nil, err
	}
	s := solver{adviser, options.Effort()}
	var found []Puzzle
	var answers []board.Move // a chance that was missed on several moves makes one puzzle
	for _, e := range review.Errors {
		if slices.Contains(answers, e.Best) {
			continue
		}
		p, ok := s.puzzle(ctx, g.Before(e.Ply).Position(), e.Move)
		if !ok {
			continue
		}
		if e.Ply > 0 && g.Moves[e.Ply-1] != board.NullMove {
			p.Last = g.Before(e.Ply - 1).Position().UCI(g.Moves[e.Ply-1])
		}
		_, solution, _ := p.read() // it was just written from legal moves
		found, answers = append(found, p), append(answers, solution[0])
	}
	return found, ctx.Err()
}

// puzzle makes one from an error, if one move was clearly best. Neither its solution nor its words
// may rest on the game's history, such as a repetition, since the solver sees none.
func (s solver) puzzle(ctx context.Context, start *board.Position, played board.Move) (Puzzle, bool) {
	s.adviser.Forget()
	game := board.NewGame(*start)
	best, ok := s.clearlyBest(ctx, game, firstMoveLooks)
	if !ok || best.Moves[0] == played {
		return Puzzle{}, false
	}
	fault, agrees := s.judge(ctx, game, played, best.Moves[0])
	if !agrees && !isShortMate(best.Score) {
		return Puzzle{}, false
	}
	solution := s.follow(ctx, game, best, fault.BestLine)
	if solution == nil || ctx.Err() != nil {
		return Puzzle{}, false
	}
	if !agrees || strays(fault, start, solution) {
		fault.Text = strings.TrimSpace(fmt.Sprintf("%s Best was %s.", fault.Allows, coach.Numbered(start, solution)))
	}
	return s.describe(ctx, game, fault, solution), true
}

// describe puts a puzzle into words.
func (s solver) describe(ctx context.Context, game *board.Game, fault coach.Judgement, solution []board.Move) Puzzle {
	start := game.Position()
	p := Puzzle{
		FEN: start.FEN(), Chess960: start.Chess960(), Solution: insights.SANs(*start, solution),
		Reason: fault.Reason, Kind: fault.Kind, Played: start.SAN(fault.Move), Loss: math.Round(10*fault.Loss) / 10,
		Prompt: fmt.Sprintf("%s to move. One move is clearly best.", start.Turn()),
		Text:   fmt.Sprintf("In the game you played %s. %s", coach.Numbered(start, []board.Move{fault.Move}), fault.Text),
	}
	if endsInMate(start, solution) {
		p.Prompt = fmt.Sprintf("%s to move and mate in %d.", start.Turn(), (len(solution)+1)/2)
		if p.Kind != coach.Missed || p.Reason != coach.BackRank {
			p.Reason, p.Kind = coach.MissesMate, coach.Missed
		}
		return p
	}
	if hint, err := s.at(2).Hint(ctx, game); err == nil && hint.Move == solution[0] {
		// The theme is what the solver has to find, even if the error also gave something away.
		if p.Hint = hint.Idea; p.Kind != coach.Missed && slices.Contains(coach.Tactics(), hint.Reason) && endsInGain(*start, solution) {
			p.Reason, p.Kind = hint.Reason, coach.Missed
		}
	}
	return p
}

// strays reports whether a judgement's words follow the best move down another road than the solution.
func strays(j coach.Judgement, start *board.Position, solution []board.Move) bool {
	for ply, san := range insights.SANs(*start, j.BestLine[:min(len(j.BestLine), len(solution))]) {
		if j.BestLine[ply] != solution[ply] && strings.Contains(j.Text, san) {
			return true
		}
	}
	return false
}

// endsInGain tells a solution that carries a tactic out from one that meets it, which a hint names alike.
func endsInGain(p board.Position, moves []board.Move) bool {
	for _, move := range moves[:len(moves)-1] {
		p = p.Play(move)
	}
	return p.ExchangeAtLeast(moves[len(moves)-1], 1)
}

func endsInMate(start *board.Position, moves []board.Move) bool {
	p := *start
	for _, move := range moves {
		p = p.Play(move)
	}
	return p.Outcome().Ending == board.Checkmate
}
