// Package terminal is Precept's face on a terminal: games, lessons and puzzles on a coloured board,
// with typed moves and commands, and the list of saved games.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"precept/board"
	"precept/internal/english"
	"precept/internal/format/screen"
	"precept/internal/player/play"
	"precept/internal/player/storage"
	"precept/internal/teach/coach"
	"precept/search"
	"precept/syzygy"
)

// errQuit ends the session at the player's wish.
var errQuit = errors.New("quit")

// session is one sitting at the terminal, which may take in several games.
type session struct {
	*console
	store   *storage.Store
	engine  *search.Engine
	adviser *coach.Coach
	tables  *syzygy.Tables
	choices Choices

	game     *play.Game
	state    play.State    // as of the latest action
	shown    play.Revision // what the player last saw, and is answering
	replied  play.Revision // what the engine's latest move here led to
	bottom   board.Color
	opening  string      // the last name announced
	hint     *coach.Hint // for the position shown, once its idea has been given
	unsaved  bool        // the player has been warned that the game is not being saved
	exported string      // the file that `save` last wrote this game to
}

// Play runs games until the player quits, the input ends or ctx does.
func Play(ctx context.Context, in io.Reader, out io.Writer, store *storage.Store, choices Choices) error {
	engine, err := search.New()
	if err != nil {
		return err
	}
	adviser, err := coach.New(0)
	if err != nil {
		return err
	}
	s := &session{console: openConsole(in, out), store: store, engine: engine, adviser: adviser, choices: choices}
	defer s.stopEditing()
	if choices.Tablebases != nil {
		s.tables = choices.Tablebases(s.console)
		adviser.UseTablebases(s.tables)
	}

	for err = s.begin(ctx); err == nil; {
		err = s.step(ctx)
	}
	if s.game != nil {
		s.putAway("precept play")
	}
	if errors.Is(err, errQuit) || ctx.Err() != nil {
		return nil
	}
	return err
}

// step brings the screen up to date, then lets whoever's turn it is act once.
func (s *session) step(ctx context.Context) error {
	if s.track(s.game.Resume()); s.state.EnginesTurn() {
		return s.engineMoves(ctx)
	}
	if s.state.Revision != s.shown {
		s.showGame()
	}
	line, err := s.await(ctx)
	if err != nil {
		return err
	}
	return s.obey(ctx, line)
}

// track takes in the game's latest state, and warns once when saving begins to fail.
func (s *session) track(state play.State) {
	if state.SaveError != nil && !s.unsaved {
		s.say(warning, "Warning: the game is not being saved: %v. You can play on, and `save FILE` writes it elsewhere.", state.SaveError)
	} else if state.SaveError == nil && s.unsaved {
		s.say(normal, "The game is being saved again.")
	}
	s.state, s.unsaved = state, state.SaveError != nil
}

// refuse tells the player why something was not done. Only leaving is passed on as an error.
func (s *session) refuse(ctx context.Context, err error) error {
	switch {
	case errors.Is(err, errQuit) || ctx.Err() != nil:
		return errQuit
	case errors.Is(err, play.ErrOver) && !s.state.Over():
		// It has only just ended, and the next step says how.
	case errors.Is(err, play.ErrOver):
		s.say(warning, "The game is over. Type new for another, or undo to go back.")
	case err != nil:
		s.say(warning, "%s.", english.Capital(strings.TrimSuffix(err.Error(), ".")))
	}
	return nil
}

func (s *session) engineMoves(ctx context.Context) error {
	state, err := s.reply(ctx)
	if err == nil {
		s.replied = state.Revision
	} else if errors.Is(err, play.ErrWrongTurn) {
		err = play.ErrChanged
	}
	return s.refuse(ctx, err)
}

// reply takes the engine's turn. Only a person is shown manners: a script expects a move, and at once.
func (s *session) reply(ctx context.Context) (play.State, error) {
	if s.piped {
		return s.game.Reply(ctx, s.engine)
	}
	const note = "Precept is thinking... "
	done := s.busy(note)
	decision, err := s.game.Decide(ctx, s.engine)
	if done(); err != nil {
		return s.state, err
	}
	s.linger(ctx, note, decision.Pause)
	return s.game.Respond(decision)
}

func (s *session) playerMoves(ctx context.Context, text string) error {
	if s.state.Over() {
		return play.ErrOver
	} else if s.state.Revision != s.shown {
		return play.ErrChanged
	}
	move, err := s.state.Board.Position().ParseMove(text)
	if errors.Is(err, board.ErrNotAMove) {
		return fmt.Errorf("%.40q is not a move or a command. Type a move such as %s, or help", text, s.exampleMove())
	} else if err != nil {
		s.say(warning, "%v.", err) // not through refuse: a capital would turn b4 into a bishop's move
		return nil
	}
	state, err := s.game.Move(s.shown, move)
	if err != nil {
		return err
	}
	s.track(state)
	return s.consultCoach(ctx)
}

func (s *session) exampleMove() string {
	position := s.state.Board.Position()
	if move, err := position.ParseMove("e2e4"); err == nil {
		return position.SAN(move)
	}
	return position.SAN(position.LegalMoves()[0])
}

// consultCoach stops the game after a serious error, and offers to take it back.
func (s *session) consultCoach(ctx context.Context) error {
	judgement, err := s.game.Interruption(ctx, s.adviser)
	if judgement == nil {
		return err
	}
	before, move, _ := lastMove(s.state.Board)
	s.showBoard(setOf(judgement.Squares))
	s.say(warning, "Coach: %s is a %s.", coach.Numbered(before, []board.Move{move}), judgement.Verdict)
	s.say(normal, "%s", judgement.Text)
	s.pointToLesson(string(judgement.Reason))
	if back, err := s.ask(ctx, "Take it back?", false, "undo"); !back {
		return err
	}
	s.shown = s.state.Revision
	return s.undo(ctx, "")
}

// await reads a line. While it waits on a running clock it keeps the prompt up to date, and
// announces the result as soon as the time runs out.
func (s *session) await(ctx context.Context) (string, error) {
	typed := s.read(s.prompt())
	for {
		var tick <-chan time.Time
		if s.state.Running {
			tick = time.After(s.state.Clocks[s.state.Settings.Color]%time.Second + time.Millisecond)
		}
		select {
		case line := <-typed:
			return s.take(line)
		case <-ctx.Done():
			return s.take(typedLine{err: io.EOF})
		case <-tick:
			if s.track(s.game.State()); s.state.Over() {
				s.interject(s.showGame, s.prompt())
			} else if s.look.colour {
				s.changePrompt(s.prompt())
			}
		}
	}
}

func (s *session) prompt() string {
	if s.state.Over() {
		return "> "
	}
	position, dots, clock := s.state.Board.Position(), ".", ""
	if position.Turn() == board.Black {
		dots = "..."
	}
	if s.state.Settings.Clock.Timed() {
		clock = "(" + clockFace(s.state.Clocks[s.state.Settings.Color]) + ") "
	}
	return fmt.Sprintf("%s%d%s > ", clock, position.MoveNumber(), dots)
}

// ask puts a question until it gets a yes or a no. Commands that only look work meanwhile.
func (s *session) ask(ctx context.Context, question string, usual bool, alsoYes string) (bool, error) {
	question += map[bool]string{true: " [Y/n] ", false: " [y/N] "}[usual]
	for {
		line, err := s.line(ctx, question)
		if err != nil {
			return false, err
		}
		switch word, _ := splitCommand(line); {
		case word == "":
			return usual, nil
		case word == "y" || word == "yes" || word == alsoYes:
			return true, nil
		case word == "n" || word == "no" || word == "new":
			return false, nil
		case word == "quit" || word == "help" || s.game != nil && (word == "board" || word == "flip" || word == "why"):
			if err := s.obey(ctx, line); err != nil {
				return false, err
			}
		default:
			s.say(warning, "Please answer yes or no.")
		}
	}
}

// putAway stops the clock, and names the command that comes back to the game.
func (s *session) putAway(command string) {
	switch s.track(s.game.Pause()); {
	case !s.state.PlayerMoved():
	case s.unsaved:
		s.say(warning, "The game could not be saved, so here it is:")
		text, _ := s.game.PGN()
		for line := range strings.Lines(string(text)) {
			s.print(strings.TrimRight(screen.Safe(line), " ") + "\n")
		}
	case !s.state.Over():
		s.say(normal, "The game is saved. To go on with it: %s", command)
	}
}
