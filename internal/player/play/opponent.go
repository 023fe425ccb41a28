package play

import (
	"context"
	"time"

	"precept/board"
	"precept/book"
	"precept/eval"
	"precept/search"
	"precept/syzygy"
)

const (
	// longestThought bounds a reply, so that nobody waits long even with a slow clock or none.
	longestThought = 2 * time.Second
	// overhead allows for saving the game between the end of a search and the clock being pressed.
	overhead = 100 * time.Millisecond
	// eloPerBookPly makes a weak level leave the book early, as a weak player does.
	eloPerBookPly = 150
)

// UseTablebases gives the engine endgame tables for this game, if it is at full strength. It then plays
// perfectly in a practice ending that they hold.
func (g *Game) UseTablebases(tables *syzygy.Tables) { g.tables.Store(tables) }

// equip sets an engine's tablebases to this game's, which a level never has, and returns them.
func (g *Game) equip(engine *search.Engine, level Level) (tables *syzygy.Tables) {
	if level == FullStrength {
		tables = g.tables.Load()
	}
	engine.SetTablebases(search.Tablebases{Tables: tables})
	return tables
}

// Reply has the engine choose its move, then plays and saves it. If ctx ends first, no move is
// made, the clock stops and ctx's error is returned. If the game changes meanwhile, as by an undo,
// the move is dropped with ErrChanged or ErrOver. Nothing else may use the engine during the call.
func (g *Game) Reply(ctx context.Context, engine *search.Engine) (State, error) {
	state := g.Resume()
	if state.Over() {
		return state, ErrOver
	} else if state.PlayersTurn() {
		return state, ErrWrongTurn
	}
	var move board.Move
	if tables := g.equip(engine, state.Settings.Level); state.Settings.Practice != "" {
		move = sparring{engine, tables}.move(ctx, state)
	} else {
		move = chooseMove(ctx, engine, state)
	}
	if ctx.Err() != nil {
		return g.stopClock(state.Revision), ctx.Err()
	}
	return g.act(state.Revision, func(State) error { return g.play(move) })
}

func chooseMove(ctx context.Context, engine *search.Engine, state State) board.Move {
	position, level := state.Board.Position(), state.Settings.Level
	if !position.Chess960() && (level == FullStrength || len(state.Board.Moves()) < int(level)/eloPerBookPly) {
		if move, ok := book.Default().Pick(position, nil); ok {
			return move
		}
	}
	if level != FullStrength {
		engine.Clear() // or a weak level would see what a hint or the coach left in the table
	}
	return engine.Search(ctx, state.Board, limitsFor(state, longestThought), nil).Best()
}

func limitsFor(state State, longest time.Duration) search.Limits {
	limits := search.Limits{Elo: int(state.Settings.Level), MoveTime: longest}
	if control := state.Settings.Clock; control.Timed() {
		limits.Clock = &search.Clock{Remaining: state.Clocks[state.Board.Position().Turn()], Increment: control.Increment}
		limits.Overhead = overhead
	}
	return limits
}

const (
	drawNodes = 200_000
	// The engine takes a draw when it is clearly worse, or no better once the game has been fought.
	clearlyWorse eval.Score = -100
	noBetter     eval.Score = 30
	foughtPlies             = 60
)

// Draw claims a draw if the player has a move that repeats the position a third time or completes
// fifty moves, and plays that move. Otherwise it offers one, which the engine may accept. The
// returned state is over unless the offer was declined.
func (g *Game) Draw(ctx context.Context, engine *search.Engine, seen Revision) (State, error) {
	state := g.State()
	if err := state.admits(seen); err != nil {
		return state, err
	}
	if move, ok := drawingMove(state.Board); ok && state.PlayersTurn() {
		return g.Move(seen, move)
	}
	if state.Settings.holding() {
		return state, nil // the draw is there to be proved
	}
	g.equip(engine, state.Settings.Level)
	score := engine.Search(ctx, state.Board, search.Limits{Nodes: drawNodes}, nil).Lines[0].Score
	if ctx.Err() != nil {
		return g.State(), ctx.Err()
	}
	if state.PlayersTurn() {
		score = -score
	}
	fought := len(state.Board.Moves()) >= foughtPlies || !isOpeningArray(state.Board.Start())
	if score > noBetter || score > clearlyWorse && !fought {
		return g.State(), nil
	}
	return g.act(seen, func(State) error {
		g.end(board.Outcome{Result: board.Draw, Ending: board.Agreement})
		return nil
	})
}

func drawingMove(game *board.Game) (board.Move, bool) {
	for _, move := range game.Position().LegalMoves() {
		after := game.Clone()
		_ = after.Play(move) // it is legal
		if ending := after.Outcome().Ending; ending == board.Repetition || ending == board.FiftyMoves {
			return move, true
		}
	}
	return board.NoMove, false
}
