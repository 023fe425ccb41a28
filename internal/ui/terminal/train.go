package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"precept/board"
	"precept/internal/format/screen"
	"precept/internal/player/training"
	"precept/internal/teach/coach"
	"precept/internal/teach/insights"
	"precept/internal/teach/puzzles"
)

// sitting is one spell of training.
type sitting struct {
	*console
	store    *training.Store
	adviser  *coach.Coach
	theme    string
	inLesson bool // the puzzle ends a lesson, so its source and its next date go unsaid

	passed        []string // the IDs of cards that are not to be set again this time
	tried, solved int

	card    training.Card // as it was when it was set
	attempt *training.Attempt
}

// Train sets puzzles until none is due, the player quits, the input ends or ctx does.
func Train(ctx context.Context, in io.Reader, out io.Writer, store *training.Store, theme string) error {
	adviser, err := coach.New(0)
	if err != nil {
		return err
	}
	s := &sitting{console: openConsole(in, out), store: store, adviser: adviser, theme: theme}
	defer s.stopEditing()
	if err = s.welcome(); err != nil {
		return err
	}
	for err == nil {
		err = s.setNext(ctx)
	}
	if !errors.Is(err, errQuit) && ctx.Err() == nil {
		return err
	}
	if s.tried > 0 {
		s.say(normal, "You solved %d of %d unaided.", s.solved, s.tried)
	}
	return nil
}

func (s *sitting) welcome() error {
	deck, err := s.store.Deck()
	if err != nil {
		return err
	}
	switch standing := deck.Standing(s.theme); {
	case standing.Total == 0:
		return fmt.Errorf("there is no puzzle on %.40q", s.theme)
	case !standing.Exercises:
		s.say(normal, "Your puzzles: %d due, %d new, %d learned, %d in all.", standing.Due, standing.New, standing.Learned, standing.Total)
	case deck.Standing("").Exercises:
		s.say(normal, "There are no puzzles from your games yet, so here are the lessons' exercises. "+
			"To get your own, play a game, or run: precept train GAMES.pgn")
	default:
		s.say(normal, "Your games have given no puzzle on that theme, so here is the lesson's exercise.")
	}
	s.say(faint, "Type a move, or hint, show, skip, help or quit.")
	return nil
}

// setNext sets one puzzle. It reads the deck afresh, since another window may be training too.
func (s *sitting) setNext(ctx context.Context) error {
	deck, err := s.store.Deck()
	if err != nil {
		return err
	}
	card, ok := deck.Next(s.theme, s.passed...)
	if !ok {
		s.print("\n")
		s.say(strong, "That is all for now.")
		if next := deck.Standing(s.theme).NextDue; !next.IsZero() {
			s.say(normal, "The next puzzle is due %s.", s.when(next))
		}
		return errQuit
	}
	return s.set(ctx, card)
}

// set lets the player work at one puzzle until it is solved, shown or skipped.
func (s *sitting) set(ctx context.Context, card training.Card) (err error) {
	s.card = card
	if s.attempt, err = s.store.Begin(card.Puzzle); err != nil {
		s.say(warning, "Skipping a damaged %v.", err)
		s.passed = append(s.passed, card.ID)
		return nil
	}
	s.drawPuzzle(0)
	s.say(strong, "%s", card.Puzzle.Prompt)
	for err == nil && !s.attempt.Finished() {
		var line string
		if line, err = s.line(ctx, s.prompt()); err == nil {
			err = s.obey(ctx, line)
		}
	}
	s.leave()
	if errors.Is(err, errSkip) {
		return nil
	}
	return err
}

var errSkip = errors.New("the puzzle is skipped")

// leave counts the attempt, however far it has come, and says when the puzzle comes back.
func (s *sitting) leave() {
	switch a := s.attempt; {
	case a.SaveError != nil:
		s.say(warning, "Warning: your progress is not being saved: %v.", a.SaveError)
		s.passed = append(s.passed, s.card.ID)
	case a.Graded && !s.inLesson:
		s.say(faint, "It comes back %s.", s.when(a.Card.Due))
	}
	if s.attempt.Graded {
		s.tried++
	}
	if s.attempt.Finished() && s.attempt.Grade() == puzzles.Solved && !s.card.Hinted {
		s.solved++
	}
}

func (s *sitting) prompt() string {
	position := s.attempt.Board().Position()
	if position.Turn() == board.Black {
		return fmt.Sprintf("%d... > ", position.MoveNumber())
	}
	return fmt.Sprintf("%d. > ", position.MoveNumber())
}

func (s *sitting) obey(ctx context.Context, line string) error {
	switch strings.ToLower(line) {
	case "":
	case "quit", "exit", "q":
		return errQuit
	case "skip", "next":
		if !s.attempt.Graded {
			s.passed = append(s.passed, s.card.ID)
		}
		return errSkip
	case "board":
		s.drawPuzzle(0)
	case "hint":
		text, squares := s.attempt.Hint()
		if len(squares) > 0 {
			s.drawPuzzle(setOf(squares))
		}
		s.say(normal, "%s", text)
	case "show", "solution":
		before := s.attempt.Board().Position()
		s.say(strong, "The solution is %s.", coach.Numbered(before, s.attempt.Reveal()))
		s.conclude()
	case "help", "?":
		s.say(normal, "Type a move as e4, Nf3, exd5, O-O or e8=Q, or as its two squares: g1f3. hint gives the idea, and then the piece. "+
			"show gives the solution, skip leaves the puzzle for another day, board draws it again, and quit stops.")
	default:
		return s.try(ctx, line)
	}
	return nil
}

func (s *sitting) try(ctx context.Context, text string) error {
	position := s.attempt.Board().Position()
	move, err := position.ParseMove(text)
	if errors.Is(err, board.ErrNotAMove) {
		s.say(warning, "%.40q is not a move or a command. Type help for both.", text)
		return nil
	} else if err != nil {
		s.say(warning, "%v.", err)
		return nil
	}
	done := s.busy("Checking...")
	answer, err := s.attempt.Try(ctx, s.adviser, move)
	switch done(); {
	case err != nil:
		return err
	case answer.Solved:
		s.say(strong, "Solved: %s.", coach.Numbered(s.attempt.Board().Start(), s.attempt.Board().Moves()))
		s.conclude()
	case answer.Right:
		after := position.Play(move)
		s.drawPuzzle(0)
		s.say(normal, "Right. %s answers %s (%s). Go on.", after.Turn(), after.SAN(answer.Reply), inWords(&after, answer.Reply))
	default:
		s.say(warning, "%s", answer.Text)
		s.say(faint, "Try again, or type hint or show.")
	}
	return nil
}

// conclude explains the solution.
func (s *sitting) conclude() {
	puzzle := s.card.Puzzle
	s.say(normal, "%s", puzzle.Text)
	if puzzle.Reason != "" && !puzzle.Exercise {
		s.say(faint, "Theme: %s.", strings.ToLower(insights.Title(puzzle.Reason)))
	}
}

// when says roughly how far off a time is.
func (s *sitting) when(due time.Time) string {
	switch wait := due.Sub(s.store.Time()); {
	case wait < 90*time.Second:
		return "in a minute"
	case wait < 90*time.Minute:
		return fmt.Sprintf("in %.0f minutes", wait.Minutes())
	case wait < 12*time.Hour:
		return fmt.Sprintf("in %.0f hours", wait.Hours())
	case wait < 36*time.Hour:
		return "tomorrow"
	default:
		return fmt.Sprintf("in %.0f days", wait.Hours()/24)
	}
}

// drawPuzzle draws the attempt from the solver's side.
func (s *sitting) drawPuzzle(marked board.Bitboard) {
	game, puzzle := s.attempt.Board(), s.card.Puzzle
	side := game.Start().Turn()
	view := pictureOf(game, side, marked)
	if len(game.Moves()) == 0 {
		view.moved = setOf(puzzle.LastSquares())
	}
	if s.inLesson {
		s.show(view, nil)
		return
	}
	// The panel has room for a few words on each line.
	panel := screen.Wrap(puzzle.Source, max(s.width-32, 20))
	if !s.card.IsNew() {
		panel = append(panel, "You have seen this one before.")
	}
	s.show(view, append(panel, "", "You are "+side.String()+"."))
}
