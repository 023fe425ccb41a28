package coach

import (
	"fmt"
	"slices"

	"precept/board"
	"precept/eval"
)

// unteachable are principles that make no reason: they are bookkeeping, too slight, or change with every move.
// Those that share a tactic's id are left out too, since that id promises a line that wins something.
var unteachable = []Reason{
	"piece-worth", "placement", "tempo", "threat", "pressure",
	"outpost-in-reach", "sheltered-piece", "long-diagonal", "king-guard",
}

func teachable(id Reason) bool {
	return !slices.Contains(unteachable, id) && !slices.Contains(Tactics(), id)
}

// ledger is a position's evaluation, row by row, from one side's point of view.
type ledger []eval.Row

func newLedger(p *board.Position, side board.Color) ledger {
	rows := eval.Explain(p).Rows
	for i := range rows {
		rows[i].Score = forWhite(rows[i].Score, side) // turning it round works both ways
	}
	return rows
}

func (l ledger) total(id Reason) (sum int) {
	for _, row := range l {
		if Reason(row.ID) == id {
			sum += int(row.Score)
		}
	}
	return sum
}

// news returns a principle's largest row with the given sign that the other ledger lacks, and its size.
func (l ledger) news(other ledger, id Reason, sign int) (row eval.Row, size int) {
	for _, row := range l {
		same := func(o eval.Row) bool { return o.Text == row.Text }
		if size := sign * int(row.Score); Reason(row.ID) == id && size > 0 && !slices.ContainsFunc(other, same) {
			return row, size
		}
	}
	return eval.Row{}, 0
}

// largestFall returns the principle that falls most from one ledger to another, and by how much.
// It is given two such pairs, and counts only as much of a fall as both show.
func largestFall(high, low [2]ledger) (most Reason, fall int) {
	for _, principle := range eval.Principles() {
		id := Reason(principle.ID)
		if lasting := min(high[0].total(id)-low[0].total(id), high[1].total(id)-low[1].total(id)); teachable(id) && lasting > fall {
			most, fall = id, lasting
		}
	}
	return most, fall
}

// leastFall is the smallest change in a principle that is worth a player's thought.
const leastFall = 20

// principleLost finds the principle that falls most between the quiet ends of the two lines. It must
// have fallen at an earlier quiet point too, which is the one shown. Nothing is found, and isMaterial is
// still true, if the material differs in a way that no one sentence tells.
func (f fault) principleLost() (why finding, isMaterial bool) {
	ledgers := func(l line) (near int, both [2]ledger) {
		near = l.quietFrom(4)
		return near, [2]ledger{newLedger(l.at(near), f.side), newLedger(l.at(l.quietFrom(shortestLine)), f.side)}
	}
	bestPlies, best := ledgers(f.best)
	playedPlies, played := ledgers(f.played)
	id, fall := largestFall(best, played)
	if fall < max(leastFall, f.drop()/3) || max(bestPlies, playedPlies) > shortestLine {
		return finding{}, false
	}
	if id == material || best[0].total(material)-played[0].total(material) > fall {
		return f.materialFell(bestPlies, playedPlies), true
	}
	// What was so before the move is not its doing.
	harm, harmSize := played[0].news(slices.Concat(best[0], newLedger(f.best.at(0), f.side)), id, -1)
	good, goodSize := best[0].news(played[0], id, 1)
	switch {
	case harmSize >= leastFall && 2*harmSize >= goodSize:
		text := fmt.Sprintf("After %s, %s.", f.played.words(0, playedPlies), clause(harm.Text))
		why = finding{reason: id, squares: f.played.traceAll(harm.Squares, playedPlies, 1), text: text, plies: playedPlies}
	case goodSize >= leastFall:
		text := fmt.Sprintf("Better was %s: after %s, %s.", f.best.san(0), f.best.words(0, bestPlies), clause(good.Text))
		why = finding{reason: id, squares: f.best.traceAll(good.Squares, bestPlies, 0), text: text, plies: bestPlies, missed: true}
	}
	return why, false
}

// materialFell tells of material that is lost, or not won, bit by bit.
func (f fault) materialFell(bestPlies, playedPlies int) finding {
	lost := -max(f.played.gain(f.side, playedPlies), f.played.gain(f.side, f.played.quietFrom(shortestLine)))
	missed := min(f.best.gain(f.side, bestPlies), f.best.gain(f.side, f.best.quietFrom(shortestLine)))
	switch {
	case lost > 0 && lost >= missed:
		text := fmt.Sprintf("After %s, %s has won %s.", f.played.words(0, playedPlies), f.side.Other(), f.played.spoils(f.side.Other(), playedPlies))
		return finding{reason: material, text: text, plies: playedPlies}
	case missed > 0 && f.played.gain(f.side, playedPlies) < missed:
		text := fmt.Sprintf("Better was %s: after %s, %s has won %s.", f.best.san(0), f.best.words(0, bestPlies), f.side, f.best.spoils(f.side, bestPlies))
		return finding{reason: material, text: text, plies: bestPlies, missed: true}
	}
	return finding{}
}

// principleGained finds the principle that a line's first move serves most, at once and for some time.
func principleGained(l line) Reason {
	side := l.at(0).Turn()
	now := newLedger(l.at(0), side)
	id, rise := largestFall([2]ledger{newLedger(l.at(1), side), newLedger(l.at(l.quietFrom(2)), side)}, [2]ledger{now, now})
	if rise < leastFall/2 || id == material {
		return ""
	}
	return id
}

func principleByID(id Reason) eval.Principle {
	all := eval.Principles()
	return all[slices.IndexFunc(all, func(p eval.Principle) bool { return Reason(p.ID) == id })]
}

// weakness returns the squares that a principle counts against a side.
func weakness(p *board.Position, side board.Color, id Reason) (squares board.Bitboard) {
	for _, row := range newLedger(p, side) {
		if Reason(row.ID) == id && row.Score < 0 {
			for _, s := range row.Squares {
				squares |= s.Bitboard()
			}
		}
	}
	return squares
}

// traceAll is traceBack for several pieces.
func (l line) traceAll(squares []board.Square, ply, earlier int) (traced []board.Square) {
	for _, s := range squares {
		traced = append(traced, l.traceBack(s, ply, earlier))
	}
	return traced
}
