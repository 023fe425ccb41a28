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

// Reply has the engine choose its move, then plays and saves it at once. If ctx ends first, no move is
// made, the clock stops and ctx's error is returned. If the game changes meanwhile, as by an undo,
// the move is dropped with ErrChanged or ErrOver. Nothing else may use the engine during the call.
func (g *Game) Reply(ctx context.Context, engine *search.Engine) (State, error) {
	state, move, _, err := g.choose(ctx, engine)
	if err != nil {
		return state, err
	}
	return g.Respond(Decision{seen: state.Revision, move: move})
}

// choose starts the engine's clock, and finds its move in the state returned.
func (g *Game) choose(ctx context.Context, engine *search.Engine) (state State, move board.Move, fromBook bool, err error) {
	if state = g.Resume(); state.Over() {
		return state, move, false, ErrOver
	} else if state.PlayersTurn() {
		return state, move, false, ErrWrongTurn
	}
	if tables := g.equip(engine, state.Settings.Level); state.Settings.Practice != "" {
		move = sparring{engine, tables}.move(ctx, state)
	} else if move, fromBook = bookMove(state); !fromBook {
		limits := limitsFor(state, longestThought)
		limits.Emphasis, _ = state.Settings.style().Emphasis(state.Settings.Emphasis) // balanced, if a saved one no longer reads
		move = engine.Search(ctx, state.Board, limits, nil).Best()
	}
	if ctx.Err() != nil {
		return g.stopClock(state.Revision), move, false, ctx.Err()
	}
	return state, move, fromBook, nil
}

// bookMove follows the opening being practised to its end. Otherwise it opens as the style likes to, or else as anyone does.
func bookMove(state State) (board.Move, bool) {
	position, level := state.Board.Position(), state.Settings.Level
	if move, found := state.Settings.repertoire().Pick(position); found {
		return move, true
	}
	if position.Chess960() || level != FullStrength && len(state.Board.Moves()) >= int(level)/eloPerBookPly {
		return board.NoMove, false
	}
	if move, found := state.Settings.style().Repertoire(position.Turn()).Pick(position); found {
		return move, true
	}
	return book.Default().Pick(position, nil)
}

func limitsFor(state State, longest time.Duration) search.Limits {
	limits := search.Limits{Elo: int(state.Settings.Level), MoveTime: longest}
	if engine := state.Settings.Color.Other(); state.Settings.Clock.Timed() {
		limits.Clock = &search.Clock{Remaining: state.Clocks[engine], Increment: state.Settings.ClockOf(engine).Increment}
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

// Draw accepts the engine's offer, if there is one. Or it claims a draw if the player has a move that
// repeats the position a third time or completes fifty moves, and plays that move. Otherwise it offers
// one, which the engine may accept. The returned state is over unless the offer was declined.
func (g *Game) Draw(ctx context.Context, engine *search.Engine, seen Revision) (State, error) {
	state := g.State()
	if err := state.admits(seen); err != nil {
		return state, err
	}
	if state.DrawOffered {
		return g.agree(seen)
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
	fought := len(state.Board.Moves()) >= foughtPlies || state.Settings.setUp()
	if score > noBetter || score > clearlyWorse && !fought {
		return g.State(), nil
	}
	return g.agree(seen)
}

func (g *Game) agree(seen Revision) (State, error) {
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
