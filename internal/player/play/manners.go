package play

import (
	"context"
	"math/rand/v2"
	"time"

	"precept/board"
	"precept/eval"
	"precept/search"
)

// A Decision is what the engine means to do with its turn. [Game.Respond] carries it out.
type Decision struct {
	// Pause is how much longer a person would think. The face waits it out, while the engine's clock runs.
	Pause time.Duration

	seen       Revision
	move       board.Move
	resigns    bool
	offersDraw bool
}

// Decide is [Game.Reply] with manners, for a person at the board: the engine may take its time, resign or offer a draw.
// It changes nothing yet, and leaves the engine free during the pause.
func (g *Game) Decide(ctx context.Context, engine *search.Engine) (Decision, error) {
	began := g.keeper.Time()
	state, move, fromBook, err := g.choose(ctx, engine)
	decision := Decision{seen: state.Revision, move: move}
	if err != nil || state.Settings.Practice != "" || state.shortOfTime(state.Settings.Color.Other(), tooLateForManners) {
		return decision, err
	}
	effort := routine
	if !fromBook {
		view := appraise(ctx, engine, state.Board)
		effort = view.effort(state.Board, move)
		decision.resigns = state.mayResign() && view.lasts(ctx, engine, state.Board, state.hopeless)
		decision.offersDraw = state.mayOfferDraw(move) && view.lasts(ctx, engine, state.Board, dead)
	}
	if ctx.Err() != nil {
		g.stopClock(state.Revision)
		return decision, ctx.Err()
	}
	if !state.Settings.Instant && state.Settings.Level != FullStrength {
		decision.Pause = max(state.thinkingTime(effort*(0.7+0.6*rand.Float64()))-g.keeper.Time().Sub(began), 0)
	}
	return decision, nil
}

// Respond carries out a decision and saves the game. If the game has changed since, it returns ErrChanged or ErrOver.
func (g *Game) Respond(decision Decision) (State, error) {
	return g.act(decision.seen, func(State) error {
		if decision.resigns {
			g.end(board.Outcome{Result: board.WinFor(g.settings.Color), Ending: board.Resignation})
			return nil
		}
		err := g.play(decision.move)
		g.drawOffered = err == nil && decision.offersDraw
		return err
	})
}

// An appraisal is how a game really stands for the side to move, whatever its level and style believe.
type appraisal struct {
	score   eval.Score
	lead    eval.Score // of the best move over the next
	changes int        // how often deeper search preferred another move
}

const appraisalNodes = 20_000

func appraise(ctx context.Context, engine *search.Engine, game *board.Game) (a appraisal) {
	favourite := board.NoMove
	lines := engine.Search(ctx, game, search.Limits{Nodes: appraisalNodes, Lines: 2}, func(r search.Report) {
		if favourite != board.NoMove && favourite != r.Best() {
			a.changes++
		}
		favourite = r.Best()
	}).Lines
	a.score, a.lead = lines[0].Score, lines[0].Score-lines[len(lines)-1].Score
	return a
}

// lasts reports whether a test of the score holds now, and held on the two turns before.
// One look could be wrong, and nobody gives up the moment that things go badly.
func (a appraisal) lasts(ctx context.Context, engine *search.Engine, game *board.Game, holds func(eval.Score) bool) bool {
	game, score := game.Clone(), a.score
	for range 2 {
		if !holds(score) || !game.Undo() || !game.Undo() {
			return false
		}
		score = appraise(ctx, engine, game).score
	}
	return holds(score)
}

// How long a move takes, as a multiple of the usual time.
const (
	routine  = 0.2 // a book move, a recapture or the only move
	plain    = 0.5
	ordinary = 1.0
	hard     = 2.0
)

func (a appraisal) effort(game *board.Game, move board.Move) float64 {
	const clearLead, decisive eval.Score = 150, 500
	switch {
	case len(game.Position().LegalMoves()) == 1 || recaptures(game, move):
		return routine
	case a.lead >= clearLead || max(a.score, -a.score) >= decisive:
		return plain
	case a.changes >= 3:
		return hard
	}
	return ordinary
}

func recaptures(game *board.Game, move board.Move) bool {
	before := game.Clone()
	if !before.Undo() {
		return false
	}
	last := game.Moves()[len(before.Moves())]
	return last.To() == move.To() && before.Position().Captured(last) != board.NoPieceType
}

const (
	untimedThought    = 1500 * time.Millisecond
	longestPause      = 20 * time.Second
	tooLateForManners = 3 * time.Second
)

// thinkingTime spreads the engine's clock over the game, and hurries as it runs down.
func (s State) thinkingTime(effort float64) time.Duration {
	if !s.Settings.Clock.Timed() {
		return time.Duration(effort * float64(untimedThought))
	}
	engine := s.Settings.Color.Other()
	left := s.Clocks[engine] - tooLateForManners
	usual := min(left/40+s.Settings.ClockOf(engine).Increment*2/3, longestPause/2)
	return min(time.Duration(effort*float64(usual)), left/8, longestPause)
}

func (s State) shortOfTime(side board.Color, least time.Duration) bool {
	return s.Settings.Clock.Timed() && s.Clocks[side] < least
}

const (
	// The opponents of a level below this still have to learn to mate.
	firstLevelToResign Level      = 1200
	hopelessDeficit    eval.Score = 700
	deadMargin         eval.Score = 20
)

// mayResign is false too while the player could yet lose on time.
func (s State) mayResign() bool {
	level := s.Settings.Level
	flagMayFall := s.shortOfTime(s.Settings.Color, 20*time.Second) && s.Settings.Clock.Increment == 0
	return (level == FullStrength || level >= firstLevelToResign) && s.Settings.Opening == "" && !flagMayFall
}

// hopeless does not count the odds that the engine gave: those are for the player to make good.
func (s State) hopeless(score eval.Score) bool {
	// A piece up with a full board is worth well over its nominal value.
	return score <= -hopelessDeficit-eval.Score(s.Settings.Odds.handicap()*3/2)
}

// mayOfferDraw allows an offer in an ending after five moves without a capture or a pawn move, and then every fifteen.
func (s State) mayOfferDraw(move board.Move) bool {
	const first, again = 10, 30 // plies
	p := s.Board.Position().Play(move)
	pieces := p.Occupied() &^ p.ByType(board.Pawn) &^ p.ByType(board.King)
	return pieces.Count() <= 4 && p.HalfmoveClock()%again/2 == first/2
}

func dead(score eval.Score) bool { return max(score, -score) <= deadMargin }
