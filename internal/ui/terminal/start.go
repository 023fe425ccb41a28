package terminal

import (
	"context"
	"fmt"

	"precept/internal/player/play"
)

// begin starts the first game: the one asked for, the unfinished last one if the player wants it,
// or a new one.
func (s *session) begin(ctx context.Context) error {
	if s.choices.Resume != "" {
		return s.resume(s.choices.Resume)
	}
	history, unreadable := s.store.History()
	settings, err := s.choices.settings(history.Rating)
	if err != nil {
		return err
	}
	fresh, err := s.store.New(settings)
	if err != nil {
		return err
	}
	if unreadable != nil {
		s.say(warning, "Warning: %v.", unreadable)
	}
	for _, damage := range history.Damaged {
		s.say(warning, "%s", damageNotice(damage))
	}
	if last, ok := history.Last(); ok && !last.Over() && !s.choices.New && s.choices.allow(fresh.State().Settings, last.Settings) {
		s.say(normal, "%s", describeUnfinished(last.State))
		if again, err := s.ask(ctx, "Continue it?", true, "continue"); err != nil {
			return err
		} else if again {
			return s.resume(last.ID)
		}
	}
	s.sitDown(fresh)
	s.introduce(history.Rating)
	return nil
}

func damageNotice(damage error) string {
	return fmt.Sprintf("Warning: a damaged saved game is left alone: %v", damage)
}

func describeUnfinished(state play.State) string {
	text := fmt.Sprintf("You have an unfinished game from %s: %s against %s, at move %d",
		state.Saved.Local().Format("2 January, 15:04"), state.Settings.Color, state.Settings.Opponent(),
		state.Board.Position().MoveNumber())
	if you := state.Settings.Color; state.Settings.Clock.Timed() {
		text += fmt.Sprintf(", with %s on your clock and %s on Precept's", clockFace(state.Clocks[you]), clockFace(state.Clocks[you.Other()]))
	}
	return text + "."
}

func (s *session) resume(id play.ID) error {
	game, err := s.store.Open(id)
	if err != nil {
		return err
	}
	s.choices = s.choices.like(game.State().Settings)
	game.SetCoach(s.choices.Coach)
	game.SetInstant(s.choices.Instant)
	s.sitDown(game)
	history, _ := s.store.History()
	s.introduce(history.Rating)
	return nil
}

// sitDown makes a game the current one.
func (s *session) sitDown(game *play.Game) {
	s.game, s.shown, s.opening, s.unsaved, s.exported = game, "", "", false, ""
	game.UseTablebases(s.tables)
	s.track(game.State())
	s.bottom = s.state.Settings.Color
}

func (s *session) introduce(rating int) {
	settings := s.state.Settings
	if practice, err := play.FindPractice(settings.Practice); err == nil {
		s.say(strong, "Practice: %s. You are %s.", practice.Name, settings.Color)
		s.say(normal, "%s", practice.Advice)
		s.pointToLesson(practice.Lesson)
	} else {
		terms := ""
		if settings.Level == play.FullStrength {
			terms += " at full strength"
		}
		if settings.Start.Chess960() {
			terms += ", in Chess960"
		}
		if settings.Clock.Timed() {
			terms += ", with a " + settings.Clock.String() + " clock"
		}
		s.say(strong, "You are %s against %s%s. Your rating is %d.", settings.Color, settings.Opponent(), terms, rating)
	}
	for _, sentence := range settings.Briefing() {
		s.say(normal, "%s", sentence)
	}
	if s.choices.Blindfold {
		s.say(normal, "Blindfold: the board is hidden. Type board to peek.")
	}
	if s.state.Over() {
		return
	}
	coaching := "`coach on` has your errors pointed out."
	if settings.Coach {
		coaching = "The coach is on."
	}
	s.say(faint, "Type a move, or help. %s", coaching)
}
