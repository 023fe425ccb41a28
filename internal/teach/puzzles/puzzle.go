// Package puzzles turns a player's errors into positions to solve, and judges the tries at them.
package puzzles

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"precept/board"
	"precept/internal/teach/coach"
	"precept/internal/teach/insights"
	"precept/internal/teach/lessons"
)

// Puzzle is a position with one clearly best move. The JSON names are public, and stay in every later release.
type Puzzle struct {
	FEN      string       `json:"fen"`
	Solution []string     `json:"solution"` // in SAN: the solver's moves and the replies, ending with the solver's
	Reason   coach.Reason `json:"reason"`
	Text     string       `json:"text"`   // to be shown afterwards
	Kind     coach.Kind   `json:"kind"`   // missed: the solution is the tactic. Allowed: it keeps the opponent from it.
	Prompt   string       `json:"prompt"` // to be shown first
	Hint     string       `json:"hint,omitzero"`
	Chess960 bool         `json:"chess960,omitzero"`

	// A puzzle from a game has these.
	Source   string  `json:"source,omitzero"`
	Played   string  `json:"played,omitzero"`   // the error, in SAN
	Last     string  `json:"last,omitzero"`     // the opponent's move before it, in coordinates
	Loss     float64 `json:"loss,omitzero"`     // what the error cost
	Priority float64 `json:"priority,omitzero"` // what its weakness costs the player in a game

	// A lesson's exercise has these.
	Exercise bool     `json:"exercise,omitzero"`
	Also     []string `json:"also,omitzero"` // other first moves that do what the prompt asks
	Plain    bool     `json:"-"`             // it comes before notation is taught, so a slip is answered in words
}

// ID is the same for the same position, in whichever game it arose.
func (p Puzzle) ID() string {
	fields := strings.Fields(p.FEN)
	name := strings.Join(fields[:min(len(fields), 4)], " ")
	if p.Exercise {
		name += " " + string(p.Reason)
	}
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(name)))
}

// read returns the position and the solution.
func (p Puzzle) read() (start board.Position, solution []board.Move, err error) {
	parse := board.ParseFEN
	if p.Chess960 {
		parse = board.ParseFEN960
	}
	if start, err = parse(p.FEN); err != nil {
		return start, nil, err
	}
	if len(p.Solution)%2 == 0 {
		return start, nil, errors.New("a solution must end with the solver's move")
	}
	position := start
	for _, text := range p.Solution {
		move, err := position.ParseMove(text)
		if err != nil {
			return start, nil, err
		}
		solution, position = append(solution, move), position.Play(move)
	}
	return start, solution, nil
}

// Exercises returns the lessons' own positions: the tactics and mates, and then the rest in teaching order.
func Exercises() []Puzzle {
	var first, rest []Puzzle
	for _, topic := range lessons.Topics() {
		for _, lesson := range topic.Lessons {
			if lesson.Exercise == nil {
				continue
			} else if topic.Name == "Tactics" || topic.Name == "Mates" {
				first = append(first, ExerciseOf(lesson))
			} else {
				rest = append(rest, ExerciseOf(lesson))
			}
		}
	}
	return append(first, rest...)
}

// ExerciseOf returns the position to solve of a lesson that has one.
func ExerciseOf(lesson lessons.Lesson) Puzzle {
	e := lesson.Exercise
	p := Puzzle{
		FEN: e.Position.FEN(), Chess960: e.Position.Chess960(), Solution: insights.SANs(e.Position, e.Solution),
		Reason: coach.Reason(lesson.ID), Text: e.Text, Prompt: e.Task, Hint: lesson.Text, Source: "Lesson: " + lesson.Title, Exercise: true,
		Plain: lessons.BeforeNotation(lesson.ID),
	}
	for _, move := range e.Also {
		p.Also = append(p.Also, e.Position.SAN(move))
	}
	return p
}

// LastSquares returns the squares between which the opponent has just moved, if that is known.
func (p Puzzle) LastSquares() (squares []board.Square) {
	for i := 0; i < 4 && i+2 <= len(p.Last); i += 2 {
		if square, err := board.ParseSquare(p.Last[i : i+2]); err == nil {
			squares = append(squares, square)
		}
	}
	return squares
}
