// Package play runs one game between a person and the engine: the clocks, the engine's replies,
// taking back, draws, the coach, and a PGN file that is rewritten after every move. The terminal
// and the browser are both faces on it.
//
// A face calls [Game.Resume] when it shows the board, and then for each move [Game.Move],
// [Game.Interruption], [Game.Decide] and [Game.Respond]. For a script, [Game.Reply] stands in for
// the last two. A disk that cannot be written never stops a game: see State.SaveError.
package play

import (
	"bytes"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"precept/board"
	"precept/internal/format/pgn"
	"precept/syzygy"
)

// The reasons for which a game refuses an action. The State returned with them is the current one.
var (
	ErrChanged       = errors.New("the game has changed in another window")
	ErrOver          = errors.New("the game is over")
	ErrWrongTurn     = errors.New("it is the other side's turn")
	ErrNothingToUndo = errors.New("you have no move to take back")
)

// Game is a game in progress or finished. It is safe for concurrent use, and a search in one call
// does not hold up the others. Every call first takes in what another process has saved.
type Game struct {
	keeper Keeper
	id     ID
	tables atomic.Pointer[syzygy.Tables]

	mutex sync.Mutex
	record
	since     time.Time // when the running clock was last read; zero if it is stopped
	onDisk    []byte    // the file as this process last read or wrote it
	saveError error
	kept      bool // changes are written: the game has been more than empty, or was saved on request
}

// State returns the game as it stands, ending it first if a clock has run out.
func (g *Game) State() State {
	state, _ := g.update(func(State) (bool, error) { return false, nil })
	return state
}

// Move plays the player's move and saves it.
func (g *Game) Move(seen Revision, move board.Move) (State, error) {
	return g.act(seen, func(now State) error {
		if !now.PlayersTurn() {
			return ErrWrongTurn
		}
		return g.play(move)
	})
}

// Undo takes back the player's last move and any reply to it, and gives back their time. The game
// is then unrated. A result stands: to go back from one, use [Game.Retry].
func (g *Game) Undo(seen Revision) (State, error) {
	return g.act(seen, func(State) error { return g.takeBack() })
}

// Retry returns a new, unrated game that goes on from before the player's last move. The game
// itself stays as it is.
func (g *Game) Retry() (*Game, error) {
	data, err := g.PGN()
	if err != nil {
		return nil, err
	}
	retry := &Game{keeper: g.keeper, id: newID(g.keeper.Time())}
	if retry.record, err = decode(data, g.keeper.Path(g.id)); err != nil {
		return nil, err
	}
	retry.outcome = board.Outcome{}
	retry.UseTablebases(g.tables.Load())
	if _, err := retry.Undo(retry.State().Revision); err != nil {
		return nil, err
	}
	return retry, nil
}

// Resign gives up the game.
func (g *Game) Resign(seen Revision) (State, error) {
	return g.act(seen, func(State) error {
		g.end(board.Outcome{Result: board.WinFor(g.settings.Color.Other()), Ending: board.Resignation})
		return nil
	})
}

// Resume starts the clock of the side to move, if it is stopped. So does any move.
func (g *Game) Resume() State {
	state, _ := g.update(func(State) (bool, error) {
		g.startClock()
		return false, nil
	})
	return state
}

// Pause stops the clock and saves the time left.
func (g *Game) Pause() State {
	state, _ := g.update(func(now State) (bool, error) {
		g.since = time.Time{}
		return now.Running, nil
	})
	return state
}

// Save writes the game now, even if it is [State.Empty].
func (g *Game) Save() State {
	state, _ := g.update(func(State) (bool, error) {
		g.kept = true
		return g.onDisk == nil || g.saveError != nil, nil
	})
	return state
}

// SetCoach turns the coach on or off.
func (g *Game) SetCoach(on bool) State { return g.set(&g.settings.Coach, on) }

// SetInstant says whether the engine answers at once, or takes its time.
func (g *Game) SetInstant(on bool) State { return g.set(&g.settings.Instant, on) }

func (g *Game) set(setting *bool, on bool) State {
	state, _ := g.update(func(now State) (bool, error) {
		was := *setting
		*setting = on
		return on != was && !now.Over(), nil
	})
	return state
}

// PGN returns the game as its file should hold it.
func (g *Game) PGN() (data []byte, err error) {
	_, err = g.update(func(State) (_ bool, err error) {
		data, err = g.encode()
		return false, err
	})
	return data, err
}

// act makes and saves a change to a game that is still going on, and is as the player saw it.
func (g *Game) act(seen Revision, change func(now State) error) (State, error) {
	return g.update(func(now State) (bool, error) {
		if err := now.admits(seen); err != nil {
			return false, err
		}
		err := change(now)
		return err == nil, err
	})
}

func (s State) admits(seen Revision) error {
	switch {
	case s.Over():
		return ErrOver
	case s.Revision != seen:
		return ErrChanged
	}
	return nil
}

// update is the one way in to a game. Holding the locks, it catches up with the file and the
// clock, calls step, and saves if step or the clock has changed a game that is worth keeping.
func (g *Game) update(step func(now State) (changed bool, err error)) (State, error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	defer g.keeper.Lock()()

	damage := g.reload()
	flagFell := g.runClock()
	changed, err := step(g.current())
	if g.kept = g.kept || !g.current().Empty(); g.kept && (changed || flagFell) {
		g.saved = g.keeper.Time()
		if g.saveError = damage; damage == nil {
			g.saveError = g.write()
		}
	}
	return g.current(), err
}

func (g *Game) current() State {
	state := g.state(g.id)
	state.Running, state.SaveError = !g.since.IsZero(), g.saveError
	return state
}

// reload takes the game from its file if someone else has written there. An error means that the
// file must not be replaced.
func (g *Game) reload() error {
	if g.onDisk == nil {
		return nil
	}
	data, err := g.keeper.Read(g.id)
	if errors.Is(err, ErrNoGame) || err == nil && bytes.Equal(data, g.onDisk) {
		return nil
	}
	var saved record
	if err == nil {
		saved, err = decode(data, g.keeper.Path(g.id))
	}
	if err != nil {
		return fmt.Errorf("the game's file cannot be read, and is left alone: %w", err)
	}
	g.record, g.onDisk, g.since, g.saveError = saved, data, time.Time{}, nil
	return nil
}

func (g *Game) write() error {
	data, err := g.encode()
	if err != nil {
		return err
	}
	if err := g.keeper.Write(g.id, data); err != nil {
		return err
	}
	g.onDisk = data
	return nil
}

func (g *Game) startClock() {
	if g.settings.Clock.Timed() && g.outcome.Ending == board.NotOver && g.since.IsZero() {
		g.since = g.keeper.Time()
	}
}

// stopClock stops the clock unless the game has gone on from the given revision.
func (g *Game) stopClock(seen Revision) State {
	state, _ := g.update(func(now State) (bool, error) {
		if now.Revision == seen {
			g.since = time.Time{}
		}
		return false, nil
	})
	return state
}

// runClock charges the side to move for the time since the last call, and reports whether that
// ended the game.
func (g *Game) runClock() bool {
	if g.since.IsZero() {
		return false
	}
	now, mover := g.keeper.Time(), g.turn()
	g.clocks[mover] = max(g.clocks[mover]-max(now.Sub(g.since), 0), 0)
	g.since = now
	if g.clocks[mover] > 0 {
		return false
	}
	g.end(g.notation.Board().Position().FlagFall(mover))
	return true
}

func (g *Game) end(outcome board.Outcome) {
	g.outcome, g.since, g.drawOffered = outcome, time.Time{}, false
}

func (g *Game) play(move board.Move) error {
	game, mover := g.notation.Board(), g.turn()
	if move == board.NullMove {
		return fmt.Errorf("passing %w", board.ErrIllegalMove)
	}
	if err := game.Play(move); err != nil {
		return err
	}
	played := pgn.Move{Move: move}
	if g.settings.Clock.Timed() {
		g.clocks[mover] += g.settings.ClockOf(mover).Increment
		played.Comment = "[%clk " + formatClock(g.clocks[mover]) + "]"
	}
	g.notation.Moves, g.drawOffered = append(g.notation.Moves, played), false
	if outcome := game.Outcome(); outcome.Ending != board.NotOver {
		g.end(outcome)
	}
	g.startClock()
	return nil
}

func (g *Game) takeBack() error {
	plies := 1
	if g.turn() == g.settings.Color {
		plies = 2
	}
	if len(g.notation.Moves) < plies {
		return ErrNothingToUndo
	}
	g.notation.Moves = g.notation.Moves[:len(g.notation.Moves)-plies]
	g.clocks, g.tookBack, g.drawOffered = g.clocksFromMoves(), true, false
	g.startClock()
	return nil
}
