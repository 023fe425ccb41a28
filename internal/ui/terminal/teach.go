package terminal

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"precept/board"
	"precept/internal/teach/coach"
	"precept/internal/teach/lessons"
)

// Teach writes the lesson on a term, ending with its exercise, or lists the lessons of a topic.
func Teach(out io.Writer, term string) error {
	c := openConsole(strings.NewReader(""), out)
	if c.listLessons(term, "precept help") {
		return nil
	}
	lesson, err := lessons.FindOne(term)
	if err != nil {
		return fmt.Errorf("%w. `precept help lessons` lists them all", err)
	}
	if c.teach(lesson); lesson.Exercise != nil {
		position := &lesson.Exercise.Position
		c.print("\n")
		c.say(strong, "Exercise")
		c.show(picture{position: position, bottom: position.Turn()}, nil)
		c.say(normal, "%s to move. %s", position.Turn(), lesson.Exercise.Task)
		c.say(faint, "To try your answer: precept learn %s", lesson.ID)
	}
	return nil
}

// listLessons lists one topic or all of them, and reports whether that is what was asked for.
// The command is the one that shows a lesson.
func (c *console) listLessons(term, command string) bool {
	topics := lessons.Topics()
	if topic, ok := lessons.FindTopic(term); ok {
		topics = []lessons.Topic{topic}
	} else if !slices.Contains([]string{"lessons", "terms", "topics"}, strings.ToLower(term)) {
		return false
	}
	c.listTopics(topics)
	c.say(faint, "Type %s and one of these names.", command)
	return true
}

func (c *console) listTopics(topics []lessons.Topic) {
	for _, topic := range topics {
		c.say(strong, "%s", topic.Name)
		c.say(normal, "%s", lessons.IDs(topic.Lessons))
	}
}

// teach shows a lesson's text and diagram.
func (c *console) teach(lesson lessons.Lesson) {
	c.print("\n")
	c.say(strong, "%s", lesson.Title)
	c.say(normal, "%s", lesson.Text)
	if lesson.Diagram == nil {
		return
	}
	c.show(pictureOf(lesson.Diagram, board.White, lesson.Marks), nil)
	caption := lesson.Caption
	if len(lesson.Line) > 0 {
		caption += " Play goes " + coach.Numbered(lesson.Diagram.Position(), lesson.Line) + "."
	}
	c.say(normal, "%s", caption)
}
