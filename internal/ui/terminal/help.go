package terminal

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"precept/internal/player/play"
	"precept/internal/player/training"
	styles "precept/internal/style"
	"precept/internal/teach/lessons"
)

func (s *session) help(_ context.Context, term string) error {
	term = strings.ToLower(strings.Join(strings.Fields(term), " "))
	if term == "" {
		s.listCommands()
		return nil
	}
	if s.listLessons(term, "help") {
		return nil
	}
	switch term {
	case "new", "practice", "odds":
		s.explainNew()
		return nil
	case "style", "styles":
		for _, style := range styles.All() {
			s.say(strong, "%s", style.Name)
			s.say(normal, "%s", style.Advice)
		}
		return nil
	}
	isCommand := false
	for _, command := range commands() {
		if command.name == term {
			isCommand = true
			s.describe(command)
		}
	}
	lesson, err := lessons.FindOne(term)
	if isCommand && lesson.ID != term {
		return nil
	} else if err != nil {
		return fmt.Errorf("%w. Type help lessons for the list", err)
	}
	if s.teach(lesson); lesson.Exercise != nil && s.game != nil {
		s.say(faint, "Type learn %s for its exercise, or board to see your game again.", lesson.ID)
	}
	return nil
}

// learn gives a lesson with its exercise, while the game's clock stands still.
func (s *session) learn(ctx context.Context, term string) error {
	if s.listLessons(cmp.Or(term, "lessons"), "learn") {
		return nil
	}
	lesson, err := lessons.FindOne(term)
	if err != nil {
		return err
	}
	s.track(s.game.Pause())
	record := &training.Store{Folder: filepath.Dir(s.store.Folder)}
	if err := newLearner(s.console, s.adviser, record).give(ctx, lesson); err != nil {
		return err
	}
	s.print("\n")
	s.say(normal, "Back to your game.")
	s.shown = ""
	return nil
}

func (s *session) listCommands() {
	s.say(normal, "Type a move as e4, Nf3, exd5, O-O or e8=Q, or as its two squares: g1f3.")
	s.print("\n")
	for _, command := range commands() {
		s.describe(command)
	}
	s.print("\n")
	s.say(normal, "A hint, threat or undo makes the game unrated. Type help lessons for every term that has a lesson.")
}

func (s *session) describe(c command) {
	s.print("  " + s.look.paint(strong, fmt.Sprintf("%-18s", c.name+" "+c.argument)) + c.purpose + "\n")
}

func (s *session) explainNew() {
	s.say(normal, "new starts another game like this one. Add any of these to change it:")
	row := func(words, meaning string) { s.describe(command{name: words, purpose: meaning}) }
	row("white, black", "your side, or random")
	row("1200", fmt.Sprintf("the level, from %d to %d, or max", play.MinLevel, play.MaxLevel))
	row("5+3", "the clock, in minutes and seconds a move, or none")
	row("attacker", "Precept's style: help styles lists them")
	row("space=200", "your own emphasis on a principle, in percent")
	row("odds knight", "Precept's missing piece, or my-knight, or its clock: 1+0")
	row("opening French", "one to practise, by name or moves; put it last")
	row("chess960", "a shuffled back rank")
	row("standard", "the usual start, with no odds and no set opening")
	row("blindfold", "hide the board, or sighted")
	s.say(normal, "Or practise an ending against full strength:")
	for _, practice := range play.Practices() {
		row(practice.ID, practice.Name)
	}
}

func (s *session) pointToLesson(id string) {
	if _, ok := lessons.For(id); ok {
		s.say(faint, "More on this: help %s", id)
	}
}
