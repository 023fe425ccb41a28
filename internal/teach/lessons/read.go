package lessons

import (
	"bufio"
	"cmp"
	"embed"
	"fmt"
	"io"
	"net/textproto"
	"strings"

	"precept/board"
)

//go:embed text
var files embed.FS

// A draft is a lesson as it is written down: "name: value" lines, as in the head of an e-mail.
// An indented line continues the one before, and a blank line ends the lesson.
//
//	id, title, text
//	aliases                       other names, separated by commas
//	fen, moves                    the diagram: a position (or the usual start) and moves from there.
//	                              ?? marks the error that a tactic punishes
//	marks, reach                  squares to mark, and a square whose piece's legal moves are marked
//	caption, line                 what the diagram shows, and how play goes on
//	exercise-fen, exercise-moves  the exercise's position, as for the diagram
//	task, solution, also, why     the fields of [Exercise]
type draft = textproto.MIMEHeader

func readTopic(name string) (lessons []Lesson) {
	file := sure(files.Open("text/" + strings.ToLower(name) + ".txt"))
	defer file.Close()
	drafts := textproto.NewReader(bufio.NewReader(file))
	for {
		d, err := drafts.ReadMIMEHeader()
		if err == io.EOF {
			return append(lessons, lessonOf(d))
		}
		lessons = append(lessons, lessonOf(sure(d, err)))
	}
}

func lessonOf(d draft) Lesson {
	game := gameOf(d.Get("fen"), d.Get("moves"))
	return Lesson{
		ID: d.Get("id"), Title: d.Get("title"), Text: d.Get("text"),
		Diagram: game, Marks: marksOf(d, game.Position()), Caption: d.Get("caption"), Line: playOut(game.Clone(), d.Get("line")),
		Exercise: exerciseOf(d),
		aliases:  strings.FieldsFunc(d.Get("aliases"), func(r rune) bool { return r == ',' }),
	}
}

func exerciseOf(d draft) *Exercise {
	game := gameOf(d.Get("exercise-fen"), d.Get("exercise-moves"))
	exercise := &Exercise{Position: *game.Position(), Task: d.Get("task"), Text: d.Get("why")}
	for text := range strings.FieldsSeq(d.Get("also")) {
		exercise.Also = append(exercise.Also, sure(game.Position().ParseMove(text)))
	}
	exercise.Solution = playOut(game, d.Get("solution"))
	return exercise
}

func marksOf(d draft, p *board.Position) (marks board.Bitboard) {
	for name := range strings.FieldsSeq(d.Get("marks")) {
		marks |= sure(board.ParseSquare(name)).Bitboard()
	}
	for _, move := range p.LegalMoves() {
		if move.From().String() == d.Get("reach") {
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
func sure[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("lessons: %w", err))
	}
	return value
}
