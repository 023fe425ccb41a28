package pgn

import (
	"errors"
	"regexp"
	"slices"
	"strconv"

	"precept/board"
)

// A doubt is text in a line that is no move, but may have hidden some or made a remark pass for one.
type doubt struct {
	fault *Error
	kind  doubtKind
	moves int // on the stack when it arose
}

// doubtKind orders doubts by how much they need before the line is trusted again.
type doubtKind uint8

const (
	slight      doubtKind = iota // harmless unless a move number says otherwise
	hiddenMoves                  // like slight, but worth a warning if no number follows
	remark                       // harmless if no move follows
	lostOpening                  // harmless only if a move number says so
)

// numbering follows a line's move numbers. They are otherwise ignored, as files get them wrong.
type numbering struct {
	number   int  // written before the next move, or 0
	forBlack bool // the number had more than one dot
	offset   int  // of the last written number from the true one, as a set-up position may count from 1
	numbered bool // some move had a number
	doubt    *doubt
}

// suspect raises a doubt. If the next numbered move has the number that it should, no move went astray
// and the doubt becomes a warning. If it has another, or a move cannot be played, the line ends at the doubt.
func (l *line) suspect(fault *Error, kind doubtKind, moves int) {
	if l.doubt == nil || kind > l.doubt.kind {
		l.doubt = &doubt{fault, kind, moves}
	}
}

// harmlessAtEnd judges a doubt that no move number has settled.
func (n *numbering) harmlessAtEnd(moves int) bool {
	return n.doubt.kind < remark || n.doubt.kind == remark && moves == n.doubt.moves
}

func (g *reading) dismissDoubt(l *line) {
	switch l.doubt.kind {
	case remark:
		g.warn(l.doubt.fault, "kept as a comment")
	case lostOpening:
		g.warn(l.doubt.fault, "left out")
	}
	l.doubt = nil
}

// noteNumber reads "12.", "12...", or the dots of "12. ...".
func (n *numbering) noteNumber(text string) {
	digits := countDigits(text)
	if n.forBlack = digits == 0 || len(text) > digits+1; digits > 0 {
		n.number, _ = strconv.Atoi(text[:digits])
	}
}

// checkNumber uses up the number written before a move in p, and compares it with those before it.
func (n *numbering) checkNumber(p *board.Position) (numbered, agrees bool) {
	if n.number == 0 {
		return false, false
	}
	offset := n.number - p.MoveNumber()
	// Some files give Black's moves a single dot, which a slight doubt can bear.
	dotsAgree := n.forBlack == (p.Turn() == board.Black) || !n.forBlack && n.doubt != nil && n.doubt.kind < remark
	agrees = offset == n.offset && dotsAgree
	n.number, n.offset, n.numbered = 0, offset, true
	return true, agrees
}

var kingToCentre = regexp.MustCompile(`^K[a-h]?[1-8]?[x-]?[de][45]$`)

// playIsOver recognises the two ways of showing a result that look like a last move of the main line,
// and warns of them. The word in t gave err when it was read as a move.
func (g *reading) playIsOver(l *line, t *token, err error) bool {
	lacksNumber := l.numbered && l.number == 0 && l.position.Turn() == board.White
	if lacksNumber && t.text == "0-0" && g.cutShort && g.result != "" && len(g.wordsLeft()) == 0 {
		g.warn(g.fault(t, errors.New("the 0-0 at the end has no move number, and could be castling or a double forfeit")), "not read as a move")
		return true
	}
	// An electronic board is told the result by putting both kings in the centre.
	if !errors.Is(err, board.ErrIllegalMove) {
		return false
	}
	if result, _ := ParseResult(g.result); result == board.NoResult {
		return false
	}
	words := append(g.wordsLeft(), t.text)
	if len(words) > 2 || slices.ContainsFunc(words, func(word string) bool {
		move, _ := splitMarks(word)
		move, _ = g.language.toEnglish(move)
		return !kingToCentre.MatchString(move)
	}) {
		return false
	}
	g.warn(g.fault(t, err), "left out, as a king put in the centre of an electronic board to show the result")
	g.tokens = slices.DeleteFunc(slices.Clone(g.tokens), func(t token) bool { return t.kind != commentToken })
	return true
}

// wordsLeft returns the next words, up to two.
func (g *reading) wordsLeft() (words []string) {
	for i := 0; i < len(g.tokens) && len(words) < 2; i++ {
		if g.tokens[i].kind == wordToken {
			words = append(words, g.tokens[i].text)
		}
	}
	return words
}
