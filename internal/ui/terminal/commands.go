package terminal

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"precept/board"
	"precept/internal/format/atomicfile"
	"precept/internal/format/screen"
	"precept/internal/teach/coach"
)

type command struct {
	name     string
	argument string // as help shows it; empty if the command takes none
	purpose  string
	run      func(s *session, ctx context.Context, argument string) error
}

func commands() []command {
	return []command{
		{"hint", "", "the idea first; ask again for the move", (*session).giveHint},
		{"why", "[all]", "what matters in this position, and a plan", (*session).why},
		{"threat", "", "what Precept threatens", (*session).threat},
		{"moves", "[SQUARE]", "the game so far and your legal moves, or one piece's", (*session).moves},
		{"undo", "", "take back your last move", (*session).undo},
		{"board", "", "show the board again", (*session).board},
		{"flip", "", "turn the board round", (*session).flip},
		{"coach", "[on|off]", "have serious errors pointed out as you make them", (*session).setCoach},
		{"instant", "[on|off]", "have Precept answer at once, or take its time", (*session).setInstant},
		{"draw", "", "offer a draw, accept one or claim one", (*session).draw},
		{"resign", "", "give up the game", (*session).resign},
		{"save", "[FILE]", "say where the game is saved, or write a copy", (*session).save},
		{"new", "[CHOICES]", "start another game, such as: new black 1200 5+3", (*session).newGame},
		{"help", "[TERM]", "this list, or a lesson, such as: help castling", (*session).help},
		{"learn", "[TERM]", "a lesson and its exercise, with the clock stopped", (*session).learn},
		{"quit", "", "leave; the game is kept", func(*session, context.Context, string) error { return errQuit }},
	}
}

var synonyms = map[string]string{"?": "help", "exit": "quit", "q": "quit", "takeback": "undo", "back": "undo", "threats": "threat"}

func splitCommand(line string) (name, argument string) {
	words := strings.Fields(line)
	if len(words) == 0 {
		return "", ""
	}
	name, argument = strings.ToLower(words[0]), strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(line), words[0]))
	if usual, ok := synonyms[name]; ok {
		name = usual
	}
	return name, argument
}

// obey carries out a line: a command, or else a move.
func (s *session) obey(ctx context.Context, line string) error {
	name, argument := splitCommand(line)
	if name == "" {
		return nil
	}
	for _, command := range commands() {
		if command.name != name {
			continue
		}
		if command.argument == "" && argument != "" {
			return s.refuse(ctx, fmt.Errorf("type %s by itself", name))
		}
		return s.refuse(ctx, command.run(s, ctx, argument))
	}
	return s.refuse(ctx, s.playerMoves(ctx, line))
}

func (s *session) giveHint(ctx context.Context, _ string) error {
	if s.hint != nil {
		s.showBoard(squaresOf(s.hint.Move))
		s.say(normal, "%s", s.hint.Text)
		return nil
	}
	hint, err := s.game.Hint(ctx, s.adviser, s.shown)
	if err != nil {
		return err
	}
	s.hint = &hint
	s.advise(hint.Idea, hint.Squares, hint.Reason)
	s.say(faint, "Type hint again for the move.")
	s.noteUnrated()
	return nil
}

func (s *session) threat(ctx context.Context, _ string) error {
	threat, err := s.game.Threat(ctx, s.adviser, s.shown)
	if err != nil {
		return err
	}
	s.advise(threat.Text, threat.Squares, threat.Reason)
	s.noteUnrated()
	return nil
}

func (s *session) advise(text string, squares []board.Square, reason coach.Reason) {
	if len(squares) > 0 {
		s.showBoard(setOf(squares))
	}
	s.say(normal, "%s", text)
	s.pointToLesson(string(reason))
}

// noteUnrated follows an action that makes a game unrated, while s.state is still from before it.
func (s *session) noteUnrated() {
	if s.state.Unrated() == "" {
		s.say(faint, "This game is now unrated.")
	}
}

func (s *session) why(ctx context.Context, argument string) error {
	if argument != "" && !strings.EqualFold(argument, "all") {
		return errors.New("type why, or why all to see the small things too")
	}
	lesson, err := s.state.Why(ctx, s.adviser)
	if err != nil {
		return err
	}
	for line := range strings.Lines(lesson.Text(argument != "")) {
		indent := line[:len(line)-len(strings.TrimLeft(line, " "))]
		for _, part := range screen.Wrap(line, s.width-1-len(indent)) {
			s.print(indent + part + "\n")
		}
	}
	return nil
}

func (s *session) moves(_ context.Context, argument string) error {
	position := s.state.Board.Position()
	if argument != "" && !s.state.Over() {
		return s.movesFrom(position, argument)
	}
	if played := s.state.Board.Moves(); len(played) > 0 {
		s.say(normal, "The game so far: %s", coach.Numbered(s.state.Board.Start(), played))
	}
	if !s.state.Over() {
		s.say(strong, "You can play")
		lines, _ := movesByPiece(position, position.Occupied())
		for _, line := range lines {
			s.say(normal, "%s", line)
		}
	}
	return nil
}

func (s *session) movesFrom(position *board.Position, name string) error {
	square, err := board.ParseSquare(strings.ToLower(name))
	if err != nil {
		return err
	}
	if !position.ByColor(position.Turn()).Has(square) {
		return fmt.Errorf("you have no piece on %s", square)
	}
	lines, targets := movesByPiece(position, square.Bitboard())
	if len(lines) == 0 {
		return fmt.Errorf("your %s on %s has no legal move", position.PieceAt(square).Type(), square)
	}
	s.showBoard(targets)
	s.say(normal, "%s", lines[0])
	return nil
}

func (s *session) undo(context.Context, string) error {
	if s.state.Over() {
		retry, err := s.game.Retry()
		if err != nil {
			return err
		}
		s.sitDown(retry)
		s.say(normal, "The result stands, and you go on from before your last move in an unrated copy.")
		return nil
	}
	state, err := s.game.Undo(s.shown)
	if err != nil {
		return err
	}
	s.say(normal, "Taken back: %s.", coach.Numbered(state.Board.Position(), s.state.Board.Moves()[len(state.Board.Moves()):]))
	s.noteUnrated()
	return nil
}

func (s *session) board(context.Context, string) error {
	s.drawBoard(0)
	return nil
}

func (s *session) flip(context.Context, string) error {
	s.bottom = s.bottom.Other()
	s.showBoard(0)
	return nil
}

// toggle sets a choice by "on" or "off", and reverses it for no argument.
func toggle(choice *bool, name, argument string) error {
	switch strings.ToLower(argument) {
	case "":
		*choice = !*choice
	case "on", "off":
		*choice = strings.EqualFold(argument, "on")
	default:
		return fmt.Errorf("type %s on or %[1]s off", name)
	}
	return nil
}

func (s *session) setInstant(_ context.Context, argument string) error {
	if err := toggle(&s.choices.Instant, "instant", argument); err != nil {
		return err
	}
	if s.game.SetInstant(s.choices.Instant); s.choices.Instant {
		s.say(normal, "Precept answers at once.")
	} else {
		s.say(normal, "Precept takes its time.")
	}
	return nil
}

func (s *session) setCoach(_ context.Context, argument string) error {
	if err := toggle(&s.choices.Coach, "coach", argument); err != nil {
		return err
	}
	if s.game.SetCoach(s.choices.Coach); s.choices.Coach {
		s.say(normal, "The coach is on. It points out a serious error, and you may take it back.")
	} else {
		s.say(normal, "The coach is off.")
	}
	return nil
}

func (s *session) draw(ctx context.Context, _ string) error {
	state, err := s.game.Draw(ctx, s.engine, s.shown)
	if err == nil && !state.Over() {
		s.say(normal, "Precept declines the draw, and there is none to claim.")
	} else if before, move, _ := lastMove(state.Board); err == nil && state.Outcome.Ending != board.Agreement {
		s.say(normal, "You claim the draw with %s.", coach.Numbered(before, []board.Move{move}))
	}
	return err
}

func (s *session) resign(context.Context, string) error {
	_, err := s.game.Resign(s.shown)
	return err
}

func (s *session) save(_ context.Context, name string) error {
	if name == "" {
		if s.state = s.game.Save(); s.state.SaveError != nil {
			s.unsaved = false // so that the warning is given again
			return nil
		}
		s.say(normal, "Every move is saved as it is made, in")
		s.print(screen.Safe(s.store.Path(s.state.ID)) + "\n")
		return nil
	}
	path := strings.Trim(name, `"'`)
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path), "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			path = filepath.Join(home, rest)
		}
	}
	if _, err := os.Lstat(path); err == nil && path != s.exported {
		return fmt.Errorf("there is already a file called %s, so choose another name", path)
	}
	text, err := s.game.PGN()
	if err != nil {
		return err
	}
	if err := atomicfile.WriteFile(path, text); err != nil {
		return err
	}
	s.exported = path
	s.say(normal, "Saved a copy in %s.", path)
	return nil
}

func (s *session) newGame(_ context.Context, words string) error {
	choices, err := s.choices.with(words)
	if err != nil {
		return err
	}
	history, _ := s.store.History()
	settings, err := choices.settings(history.Rating)
	if err != nil {
		return err
	}
	game, err := s.store.New(settings)
	if err != nil {
		return err
	}
	s.putAway("precept play --resume " + string(s.state.ID))
	s.choices = choices
	s.sitDown(game)
	s.introduce(history.Rating)
	return nil
}
