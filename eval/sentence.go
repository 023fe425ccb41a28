package eval

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"precept/board"
	"precept/internal/english"
)

// sentence fills in the point's template.
func (a *point) sentence(p *board.Position) string {
	template := a.term.Sentence
	if against := (a.exact < 0) == (a.side == p.Turn()); against && a.term.Otherwise != "" {
		template = a.term.Otherwise
	}
	parts, counted := []string{template}, a.slot
	slices.Sort(a.clauses)
	for _, slot := range a.clauses {
		if clause := slot.Term().Clause; clause != "" && !slices.Contains(parts, clause) {
			parts = append(parts, clause)
			if strings.Contains(clause, "{reach}") {
				counted = slot
			}
		}
	}
	text := placeholder.ReplaceAllStringFunc(english.And(parts), func(name string) string { return a.word(p, name, int(counted-counted.Term().Slot)) })
	if a.since == nil {
		return text
	}
	degree, cause := "less", a.since.sentence(p)
	if sameSign(a.exact, a.concert) {
		degree = "more"
	}
	if !strings.HasPrefix(cause, board.White.String()) && !strings.HasPrefix(cause, board.Black.String()) {
		cause = strings.ToLower(cause[:1]) + cause[1:]
	}
	return fmt.Sprintf("%s; that counts for %s, since %s", text, degree, cause)
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// word returns what a placeholder stands for.
func (a *point) word(p *board.Position, placeholder string, reach int) string {
	switch placeholder {
	case "{side}":
		return a.side.String()
	case "{enemy}":
		return a.side.Other().String()
	case "{piece}":
		return owned(p, a.pieces)
	case "{other}":
		return owned(p, a.others)
	case "{own}":
		return "the " + listed(p, a.pieces)
	case "{partners}":
		return "the " + listed(p, a.others)
	case "{reach}":
		return english.Count(reach, "useful square")
	case "{extra}":
		if a.others == 0 {
			return extras(p, a.side, "an", "extra ")
		}
		return extras(p, a.side, "a", "") + " against " + extras(p, a.side.Other(), "a", "")
	}
	return placeholder
}

// extras lists what a side has more of: "an extra rook and two extra pawns".
func extras(p *board.Position, side board.Color, article, adjective string) string {
	numbers := []string{1: article, "two", "three", "four", "five", "six", "seven", "eight"}
	var items []string
	for kind := board.Queen; kind >= board.Pawn; kind-- {
		if count := surplus(p, side, kind); count > 0 {
			number := strconv.Itoa(count)
			if count < len(numbers) {
				number = numbers[count]
			}
			items = append(items, number+" "+adjective+english.Plural(count, kind.String()))
		}
	}
	return english.And(items)
}

// owned names one side's pieces: "White's queen on h5 and bishop on c4".
func owned(p *board.Position, pieces board.Bitboard) string {
	return p.PieceAt(pieces.First()).Color().String() + "'s " + listed(p, pieces)
}

func listed(p *board.Position, pieces board.Bitboard) string {
	var groups []string
	for kind := board.King; kind >= board.Pawn; kind-- {
		var names []string
		for file := range 8 {
			for _, s := range (pieces & p.ByType(kind) & board.FileSquares(file)).Squares() {
				names = append(names, s.String())
			}
		}
		if len(names) == 1 {
			groups = append(groups, fmt.Sprintf("%s on %s", kind, names[0]))
		} else if len(names) > 1 {
			groups = append(groups, fmt.Sprintf("%ss on %s", kind, english.And(names)))
		}
	}
	return english.And(groups)
}
