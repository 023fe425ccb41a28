package solve

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"precept/board"
	"precept/internal/format/epd"
	"precept/internal/lab/uciclient"
)

// Problem is a position with what counts as solving it. Every condition that it has must hold.
type Problem struct {
	File string
	Line int
	ID   string

	position    board.Position
	best, avoid []board.Move
	mate        int                // in so many moves; negative when the side to move is mated
	points      map[board.Move]int // as in the Strategic Test Suite
}

func newProblem(record *epd.Record, file string) (Problem, error) {
	p := Problem{File: file, Line: record.Line, ID: record.Text("id"), position: record.Position, points: readPoints(record)}
	var err error
	if p.avoid, err = record.Moves("am"); err != nil {
		return p, err
	}
	if mate, isMate := strings.CutPrefix(record.Text("bm"), "#"); isMate {
		p.mate, err = readMate("bm #", mate)
	} else {
		p.best, err = record.Moves("bm")
	}
	if _, isMate := record.Get("dm"); isMate && err == nil {
		p.mate, err = readMate("dm ", record.Text("dm"))
	}
	switch {
	case err != nil:
		return p, err
	case !p.position.HasLegalMove():
		return p, errors.New("the side to move has no legal move")
	case p.best == nil && p.avoid == nil && p.mate == 0 && p.points == nil:
		return p, errors.New("there is nothing to solve: no bm, am, dm or points")
	}
	return p, nil
}

func readMate(operation, text string) (int, error) {
	moves, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || moves == 0 {
		return 0, fmt.Errorf("%s%s should give the number of moves to mate", operation, text)
	}
	return moves, nil
}

// readPoints reads c8 "10 2" with the moves in c9 or c7, or c0 "f5=10, Be5+=2". These
// operations are free comments in other suites, so text of any other form is no error.
func readPoints(record *epd.Record) map[board.Move]int {
	values := strings.Fields(record.Text("c8"))
	for _, name := range []string{"c9", "c7"} {
		if points := pairPoints(&record.Position, strings.Fields(record.Text(name)), values); points != nil {
			return points
		}
	}
	var moves []string
	values = nil
	for item := range strings.FieldsSeq(strings.ReplaceAll(record.Text("c0"), ",", " ")) {
		equals := strings.LastIndex(item, "=") // the last, because of e8=Q=10
		if equals < 0 {
			return nil
		}
		moves, values = append(moves, item[:equals]), append(values, item[equals+1:])
	}
	return pairPoints(&record.Position, moves, values)
}

func pairPoints(position *board.Position, moves, values []string) map[board.Move]int {
	if len(moves) == 0 || len(moves) != len(values) {
		return nil
	}
	points := map[board.Move]int{}
	for i, text := range moves {
		m, badMove := position.ParseMove(text)
		value, badValue := strconv.Atoi(values[i])
		if badMove != nil || badValue != nil {
			return nil
		}
		points[m] = max(points[m], value)
	}
	return points
}

func (p *Problem) mostPoints() int {
	most := 0
	for _, points := range p.points {
		most = max(most, points)
	}
	return most
}

// MateVerdict compares a claimed mate with the known one.
type MateVerdict string

// The verdicts. A shorter mate or a wrong sign shows a fault in the engine or in the suite.
const (
	MateExact     MateVerdict = "exact"
	MateLonger    MateVerdict = "longer"
	MateShorter   MateVerdict = "shorter"
	MateWrongSign MateVerdict = "wrong_sign"
	MateNotFound  MateVerdict = "not_found"
)

func judgeMate(known, claimed int) MateVerdict {
	switch {
	case claimed == 0:
		return MateNotFound
	case claimed > 0 != (known > 0):
		return MateWrongSign
	case claimed == known:
		return MateExact
	case claimed > known == (known > 0):
		return MateLonger
	}
	return MateShorter
}

// judge marks an engine's answer.
func (p *Problem) judge(answer uciclient.Answer) Result {
	r := p.unanswered()
	r.Move, r.Score = p.position.SAN(answer.Move), scoreText(answer.Score)
	r.Depth, r.Nodes, r.Seconds = answer.Depth, answer.Nodes, answer.Elapsed.Seconds()
	r.Points = p.points[answer.Move]
	r.Solved = !slices.Contains(p.avoid, answer.Move)
	if p.best != nil {
		r.Solved = r.Solved && slices.Contains(p.best, answer.Move)
	} else {
		r.Solved = r.Solved && r.Points == r.MaxPoints
	}
	if p.mate != 0 {
		r.Mate = judgeMate(p.mate, answer.Score.Mate)
		r.Solved = r.Solved && r.Mate == MateExact
	}
	return r
}

func (p *Problem) unanswered() Result {
	r := Result{File: p.File, Line: p.Line, ID: p.ID, FEN: p.position.FEN(), Wanted: p.wanted(), MaxPoints: p.mostPoints()}
	if p.mate != 0 {
		r.Mate = MateNotFound
	}
	return r
}

// wanted describes the solution.
func (p *Problem) wanted() string {
	list := func(moves []board.Move) string {
		var names []string
		for _, m := range moves {
			names = append(names, p.position.SAN(m))
		}
		return strings.Join(names, " or ")
	}
	var parts []string
	if p.best != nil {
		parts = append(parts, list(p.best))
	}
	if p.avoid != nil {
		parts = append(parts, "not "+list(p.avoid))
	}
	if p.mate != 0 {
		parts = append(parts, fmt.Sprintf("#%d", p.mate))
	}
	return cmp.Or(strings.Join(parts, ", "), fmt.Sprintf("%d points", p.mostPoints()))
}

func scoreText(score uciclient.Score) string {
	switch {
	case !score.Known:
		return ""
	case score.Mate != 0:
		return fmt.Sprintf("#%d", score.Mate)
	}
	return fmt.Sprintf("%+.2f", float64(score.Centipawns)/100)
}
