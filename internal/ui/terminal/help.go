package terminal

import (
	"context"
	"fmt"
	"strings"

	"precept/board"
	"precept/internal/player/play"
	"precept/internal/teach/coach"
	"precept/internal/teach/lessons"
)

func (s *session) help(_ context.Context, term string) error {
	term = strings.ToLower(strings.Join(strings.Fields(term), " "))
	if term == "" {
		s.listCommands()
		return nil
	}
	if s.listLessons(term) {
		return nil
	}
	if term == "new" || term == "practice" {
		s.explainNew()
		return nil
	}
	isCommand := false
	for _, command := range commands() {
		if command.name == term {
			isCommand = true
			s.describe(command)
		}
	}
	switch found := lessons.Find(term); {
	case len(found) == 1 && (!isCommand || found[0].ID == term):
		s.teach(found[0])
	case isCommand:
	case len(found) == 0:
		return fmt.Errorf("there is no lesson on %.40q. Type help lessons for the list", term)
	default:
		s.say(normal, "Which one? %s", idsOf(found))
	}
	return nil
}

func (s *session) listCommands() {
	s.say(normal, "Type a move as e4, Nf3, exd5, O-O or e8=Q, or as its two squares: g1f3.")
	s.print("\n")
	for _, command := range commands() {
		s.describe(command)
	}
	s.print("\n")
	s.say(normal, "A hint, threat or undo makes the game unrated. New to chess? Start with help pieces and help rules; help lessons lists them all.")
}

func (s *session) describe(c command) {
	s.print("  " + s.look.paint(strong, fmt.Sprintf("%-16s", c.name+" "+c.argument)) + c.purpose + "\n")
}

// listLessons lists one topic or all of them, and reports whether that is what was asked for.
func (s *session) listLessons(term string) (listed bool) {
	for _, topic := range lessons.Topics() {
		if term == "lessons" || term == "terms" || term == "topics" || strings.EqualFold(term, topic.Name) {
			s.say(strong, "%s", topic.Name)
			s.say(normal, "%s", idsOf(topic.Lessons))
			listed = true
		}
	}
	if listed {
		s.say(faint, "Type help and one of these names.")
	}
	return listed
}

func idsOf(list []lessons.Lesson) string {
	ids := make([]string, len(list))
	for i, lesson := range list {
		ids[i] = lesson.ID
	}
	return strings.Join(ids, ", ")
}

func (s *session) explainNew() {
	s.say(normal, "new starts another game like this one. Add any of these to change it:")
	row := func(words, meaning string) { s.describe(command{name: words, purpose: meaning}) }
	row("white, black", "your side, or random")
	row("1200", fmt.Sprintf("the level, from %d to %d, or max", play.MinLevel, play.MaxLevel))
	row("5+3", "the clock, in minutes and seconds a move, or none")
	row("chess960", "a shuffled back rank, or standard")
	row("blindfold", "hide the board, or sighted")
	s.say(normal, "Or practise an ending against best defence:")
	for _, practice := range play.Practices() {
		row(practice.ID, practice.Name)
	}
}

func (s *session) teach(lesson lessons.Lesson) {
	s.print("\n")
	s.say(strong, "%s", lesson.Title)
	s.say(normal, "%s", lesson.Text)
	if lesson.Diagram == nil {
		return
	}
	s.show(pictureOf(lesson.Diagram, board.White, lesson.Marks), nil)
	caption := lesson.Caption
	if len(lesson.Line) > 0 {
		caption += " Play goes " + coach.Numbered(lesson.Diagram.Position(), lesson.Line) + "."
	}
	s.say(normal, "%s", caption)
	if s.game != nil && !s.choices.Blindfold {
		s.say(faint, "Type board to see your game again.")
	}
}

func (s *session) pointToLesson(reason coach.Reason) {
	if len(lessons.Find(string(reason))) == 1 {
		s.say(faint, "More on this: help %s", reason)
	}
}
