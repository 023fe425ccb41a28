// Package lessons teaches the pieces, the rules, the endings, and every principle, tactic, habit and structure
// that the engine and the coach can name. Each lesson has a diagram and ends with an exercise.
//
// The lessons are written in the files of text/, in the form that read.go describes.
package lessons

import (
	"slices"
	"sync"

	"precept/board"
	"precept/eval"
)

// Lesson explains one term. Callers share it, and must not change what it points to.
type Lesson struct {
	ID    string // for a principle, tactic or habit, the id that explain and the coach print
	Title string
	Text  string

	// Diagram's current position is the one to draw, from White's side. It is nil for a principle
	// that has only its one-line meaning.
	Diagram *board.Game
	Marks   board.Bitboard
	Caption string
	Line    []board.Move // how play goes on from the diagram, if that is part of the lesson

	Exercise *Exercise // nil where Diagram is

	aliases []string
}

// Exercise is the position to solve that ends a lesson. The solver has the move.
// Package puzzles judges the tries at it.
type Exercise struct {
	Position board.Position
	Task     string       // what to look for
	Solution []board.Move // the solver's moves and the replies, ending with the solver's
	Also     []board.Move // other first moves that do what is asked, and so end the exercise
	Text     string       // why the solution works, to be shown after it
}

// Topic is a group of lessons.
type Topic struct {
	Name    string
	Lessons []Lesson
}

// Topics returns every lesson, in the order in which a beginner might read them.
var Topics = sync.OnceValue(func() []Topic {
	var topics []Topic
	var written []Lesson
	for _, name := range []string{"Pieces", "Rules", "Tactics", "Mates", "Principles", "Habits", "Plans", "Endings"} {
		topics = append(topics, Topic{name, readTopic(name)})
		written = append(written, topics[len(topics)-1].Lessons...)
	}
	principles := &topics[slices.IndexFunc(topics, func(topic Topic) bool { return topic.Name == "Principles" })]
	principles.Lessons = append(principles.Lessons, meanings(eval.Principles(), written)...)
	return topics
})

// meanings gives the evaluation's own one-line meaning of each principle that has no written lesson.
func meanings(principles []eval.Principle, written []Lesson) (lessons []Lesson) {
	for _, principle := range principles {
		if indexOf(written, principle.ID) < 0 {
			lessons = append(lessons, Lesson{ID: principle.ID, Title: principle.ID, Text: principle.Meaning})
		}
	}
	return lessons
}

// All returns the lessons of every topic, in order.
func All() (all []Lesson) {
	for _, topic := range Topics() {
		all = append(all, topic.Lessons...)
	}
	return all
}

// For returns the lesson with the given ID, which may be any reason or principle that is printed.
func For(id string) (Lesson, bool) {
	all := All()
	if i := indexOf(all, id); i >= 0 {
		return all[i], true
	}
	return Lesson{}, false
}

// firstSteps is all that a first game needs. The other rules can wait until they arise.
var firstSteps = []string{
	"start", "rook", "bishop", "queen", "knight", "pawn", "king",
	"check", "checkmate", "stalemate", "castling", "promotion", "en-passant", "material", "notation",
}

// BeforeNotation reports whether a newcomer meets a lesson before learning how moves are written.
func BeforeNotation(id string) bool {
	return slices.Contains(firstSteps[:slices.Index(firstSteps, "notation")], id)
}

// FirstSteps returns the lessons that take someone who has never played to a first game.
func FirstSteps() []Lesson {
	steps := make([]Lesson, len(firstSteps))
	for i, id := range firstSteps {
		steps[i], _ = For(id)
	}
	return steps
}

// Next returns the lesson that follows the one with the given ID in a course, such as [All] or
// [FirstSteps]. There is none after the last.
func Next(course []Lesson, id string) (Lesson, bool) {
	if i := indexOf(course, id); i >= 0 && i+1 < len(course) {
		return course[i+1], true
	}
	return Lesson{}, false
}

func indexOf(lessons []Lesson, id string) int {
	return slices.IndexFunc(lessons, func(lesson Lesson) bool { return lesson.ID == id })
}
