package terminal

import (
	"precept/board"
	"precept/internal/teach/coach"
)

// showGame shows a position that the player has not yet seen, with whatever is new in it.
func (s *session) showGame() {
	s.shown, s.hint = s.state.Revision, nil
	s.showBoard(0)
	position := s.state.Board.Position()
	if before, move, ok := lastMove(s.state.Board); ok && before.Turn() != s.state.Settings.Color && !s.endedOffTheBoard() {
		verb := "played"
		if s.state.Revision == s.replied {
			verb, s.replied = "plays", ""
		}
		s.say(normal, "Precept %s %s (%s).", verb, coach.Numbered(before, []board.Move{move}), inWords(before, move))
	}
	if name := s.state.Opening(); name != s.opening {
		if s.opening = name; name != "" {
			s.say(faint, "Opening: %s.", name)
		}
	}
	if note := s.state.OpeningNote(); note != "" {
		s.say(strong, "%s", note)
	}
	if s.state.DrawOffered {
		s.say(strong, "Precept offers a draw. Type draw to accept, or play on.")
	}
	if s.state.Over() {
		s.announceResult()
	} else if position.InCheck() {
		s.say(strong, "You are in check.")
	}
}

func (s *session) endedOffTheBoard() bool { return s.state.Outcome.Ending > board.InsufficientMaterial }

// showBoard draws the game with some squares marked, unless the player is blindfold.
func (s *session) showBoard(marked board.Bitboard) {
	if !s.choices.Blindfold || s.state.Over() {
		s.drawBoard(marked)
	}
}

func (s *session) drawBoard(marked board.Bitboard) {
	s.show(pictureOf(s.state.Board, s.bottom, marked), s.look.panel(s.state, s.bottom))
}

func (s *session) announceResult() {
	s.say(strong, "%s %s", s.state.Announcement(), s.state.Outcome.Result)
	history, _ := s.store.History()
	if entry, _ := history.Find(s.state.ID); entry.Rated {
		s.say(normal, "Your rating is %d (%+d).", entry.Rating, entry.Change)
	} else if why := s.state.Unrated(); why != "" {
		s.say(normal, "The game is unrated (%s).", why)
	} else {
		s.say(normal, "Your rating is unchanged, because the result could not be saved.")
	}
	s.say(faint, "Type new, undo or quit. `precept review` goes through the game with you.")
}
