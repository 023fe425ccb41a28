package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"

	"precept/internal/english"
	"precept/internal/player/play"
	"precept/internal/player/training"
	"precept/internal/teach/coach"
	"precept/internal/teach/lessons"
	"precept/internal/teach/puzzles"
)

// learner is one spell of lessons. Its exercises are set, and recorded, as puzzles are.
type learner struct {
	*sitting
	course []lessons.Lesson // the order in which Enter goes on
}

func newLearner(c *console, adviser *coach.Coach, store *training.Store) *learner {
	return &learner{sitting: &sitting{console: c, store: store, adviser: adviser, inLesson: true}}
}

// Learn gives lessons and sets their exercises, until the player quits, the input ends or ctx does.
// It begins with the lesson or topic that the term names, or with no term asks where to begin.
func Learn(ctx context.Context, in io.Reader, out io.Writer, store *training.Store, term string) error {
	adviser, err := coach.New(0)
	if err != nil {
		return err
	}
	l := newLearner(openConsole(in, out), adviser, store)
	defer l.stopEditing()

	var lesson lessons.Lesson
	if term == "" {
		l.listTopics(lessons.Topics())
		l.print("\n")
		l.course = lessons.FirstSteps()
		offer := fmt.Sprintf("New to chess? Press Enter, and %d short lessons take you to your first game.", len(l.course))
		lesson, err = l.choose(ctx, offer, l.course[0])
	} else if lesson, err = l.turnTo(term); err != nil {
		return fmt.Errorf("%w. `precept learn` lists them all", err)
	}
	for err == nil {
		if err = l.give(ctx, lesson); err == nil {
			lesson, err = l.goOn(ctx, lesson)
		}
	}
	if errors.Is(err, errQuit) || ctx.Err() != nil {
		return nil
	}
	return err
}

// turnTo finds a lesson, or the first of a topic, and takes up the course from there.
func (l *learner) turnTo(term string) (lessons.Lesson, error) {
	if topic, ok := lessons.FindTopic(term); ok {
		l.course = topic.Lessons
		return l.course[0], nil
	}
	lesson, err := lessons.FindOne(term)
	if err != nil {
		return lesson, err
	}
	if l.course = lessons.All(); lesson.ID == lessons.FirstSteps()[0].ID {
		l.course = lessons.FirstSteps()
	}
	return lesson, nil
}

// give shows a lesson, and waits until its exercise is solved, shown or skipped.
func (l *learner) give(ctx context.Context, lesson lessons.Lesson) error {
	if l.teach(lesson); lesson.Exercise == nil {
		return nil
	}
	l.print("\n")
	l.say(strong, "Exercise")
	l.say(faint, "Type a move as its two squares, such as e2e4, or as Nf3. Or type hint, show, skip or quit.")
	puzzle := puzzles.ExerciseOf(lesson)
	err := l.set(ctx, training.Card{ID: puzzle.ID(), Puzzle: puzzle})
	if practices := play.PracticesFor(lesson.ID); err == nil {
		for _, practice := range practices {
			l.say(faint, "%s: precept play --practice %s", practice.Name, practice.ID)
		}
	}
	return err
}

// goOn offers the lesson after one, or ends the course.
func (l *learner) goOn(ctx context.Context, from lessons.Lesson) (lessons.Lesson, error) {
	l.print("\n")
	if next, ok := lessons.Next(l.course, from.ID); ok {
		return l.choose(ctx, fmt.Sprintf("Next: %s. Press Enter to go on.", next.Title), next)
	}
	if steps := lessons.FirstSteps(); from.ID == steps[len(steps)-1].ID {
		l.say(strong, "You know enough to play. For a gentle first game: precept play --level %d --coach", play.MinLevel)
	} else {
		l.say(strong, "That was the last of these lessons. `precept train` keeps them fresh.")
	}
	return from, errQuit
}

// choose asks for a lesson until it gets one. An empty line takes the one on offer.
func (l *learner) choose(ctx context.Context, offer string, offered lessons.Lesson) (lessons.Lesson, error) {
	l.say(normal, "%s Or type a lesson's name, or quit.", offer)
	for {
		term, err := l.line(ctx, "> ")
		switch word, _ := splitCommand(term); {
		case err != nil:
			return offered, err
		case word == "" || word == "y" || word == "yes" || word == "next":
			return offered, nil
		case word == "quit" || word == "n" || word == "no":
			return offered, errQuit
		case word == "help" || word == "learn" || word == "lessons":
			if _, term = splitCommand(term); term == "" {
				l.listTopics(lessons.Topics())
				continue
			}
		}
		lesson, err := l.turnTo(term)
		if err == nil {
			return lesson, nil
		}
		l.say(warning, "%s.", english.Capital(err.Error()))
	}
}
