// Package lessons teaches the pieces, the rules, and every principle, tactic and habit that the
// engine and the coach can name, each with a diagram.
package lessons

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"precept/board"
	"precept/eval"
)

// Lesson explains one term.
type Lesson struct {
	ID    string // for a principle, tactic or habit, the id that explain and the coach print
	Title string
	Text  string

	// Diagram's current position is the one to draw, from White's side. It is nil for a principle
	// that has only its one-line meaning. The caller must not change it.
	Diagram *board.Game
	Marks   board.Bitboard
	Caption string
	Line    []board.Move // how play goes on from the diagram, if that is part of the lesson

	Exercise *Exercise // nil where Diagram is

	aliases []string
}

// Topic is a group of lessons.
type Topic struct {
	Name    string
	Lessons []Lesson
}

// Topics returns every lesson, in the order in which a beginner might read them.
var Topics = sync.OnceValue(func() []Topic {
	return []Topic{
		{"Pieces", build(pieces)},
		{"Rules", build(rules)},
		{"Tactics", build(tactics)},
		{"Mates", build(mates)},
		{"Principles", withMeanings(build(principles), eval.Principles())},
		{"Habits", build(habits)},
	}
})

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
	i := slices.IndexFunc(all, func(lesson Lesson) bool { return lesson.ID == id })
	if i < 0 {
		return Lesson{}, false
	}
	return all[i], true
}

// withMeanings adds the evaluation's own one-line meaning for any principle that has no lesson.
func withMeanings(lessons []Lesson, all []eval.Principle) []Lesson {
	written := slices.Concat(rules, tactics, principles)
	for _, principle := range all {
		if !slices.ContainsFunc(written, func(d draft) bool { return d.id == principle.ID }) {
			lessons = append(lessons, Lesson{ID: principle.ID, Title: principle.ID, Text: principle.Meaning})
		}
	}
	return lessons
}

// Find returns the lesson on a term, however it is spaced or capitalised. Failing that, it returns
// the lessons whose names contain the term, which may be none.
func Find(term string) []Lesson {
	term = fold(term)
	var near []Lesson
	for _, topic := range Topics() {
		for _, lesson := range topic.Lessons {
			names := append([]string{lesson.ID, lesson.Title}, lesson.aliases...)
			if slices.ContainsFunc(names, func(name string) bool { return fold(name) == term }) {
				return []Lesson{lesson}
			}
			if len(term) > 2 && slices.ContainsFunc(names, func(name string) bool { return strings.Contains(fold(name), term) }) {
				near = append(near, lesson)
			}
		}
	}
	return near
}

// fold drops what varies between ways of typing a name: case, punctuation, "the" and a plural.
func fold(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	words = slices.DeleteFunc(words, func(word string) bool { return word == "the" || word == "a" })
	return strings.TrimSuffix(strings.ReplaceAll(strings.Join(words, ""), "center", "centre"), "s")
}

// draft is a lesson as it is written down.
type draft struct {
	id, title string
	aliases   string // separated by commas
	text      string
	fen       string // empty for the usual start
	moves     string // from there to the diagram; ?? marks the error that a tactic punishes
	marks     string
	reach     string // a square whose piece's legal moves are marked
	caption   string
	line      string
	exercise  puzzle
}

func build(drafts []draft) []Lesson {
	lessons := make([]Lesson, len(drafts))
	for i, d := range drafts {
		game := gameOf(d.fen, d.moves)
		lessons[i] = Lesson{
			ID: d.id, Title: d.title, Text: d.text, Diagram: game, Caption: d.caption,
			Marks: d.marked(game.Position()), Line: playOut(game.Clone(), d.line), Exercise: d.exercise.build(),
			aliases: strings.FieldsFunc(d.aliases, func(r rune) bool { return r == ',' }),
		}
	}
	return lessons
}

func (d draft) marked(p *board.Position) (marks board.Bitboard) {
	for name := range strings.FieldsSeq(d.marks) {
		marks |= sure(board.ParseSquare(name)).Bitboard()
	}
	for _, move := range p.LegalMoves() {
		if move.From().String() == d.reach {
			marks |= move.To().Bitboard()
		}
	}
	return marks
}

func gameOf(fen, moves string) *board.Game {
	game := board.NewGame(sure(board.ParseFEN(cmp.Or(fen, board.StartFEN))))
	playOut(game, moves)
	return game
}

func playOut(game *board.Game, line string) (moves []board.Move) {
	for text := range strings.FieldsSeq(line) {
		move := sure(game.Position().ParseMove(text))
		_ = game.Play(move) // ParseMove has found it legal
		moves = append(moves, move)
	}
	return moves
}

// sure is for reading the drafts, where an error is a slip of the pen that any test will find.
func sure[T board.Position | board.Move | board.Square](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("lessons: %w", err))
	}
	return value
}
