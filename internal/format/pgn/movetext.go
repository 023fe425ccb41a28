package pgn

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"precept/board"
)

// A reading plays through a game's tokens in one language. It keeps what is plain, warns of the
// rest, and never invents a move. What a fault costs depends only on where it is:
//
//   - In a side line, it costs the rest of that line.
//   - In the main line, text that is no move raises a doubt, which the move numbers settle: see [line.suspect].
//   - A move of the main line that cannot be played costs the game, unless play was over: see [reading.playIsOver].
type reading struct {
	file      string
	language  language
	tokens    []token // those still to come
	stack     []Move  // the unfinished lines, outermost first
	moveCount int
	result    string // as the movetext or else the tag has it
	cutShort  bool
	numbered  bool // a move number was seen

	comment    string // before the first move
	moves      []Move
	warnings   []error
	lastWarned *Error
	broken     *Error
}

// line is the main line or a variation while it is being read.
type line struct {
	base             int // of its moves on the stack
	isMain           bool
	position, before board.Position
	opening          *string  // receives the comment before the first move
	comments         []string // since the last move
	previous         tokenKind
	oddComment       *Error // about the last comment that had a { inside
	numbering
}

func (r *Reader) readIn(language language, game *Game) *reading {
	g := &reading{file: r.name, language: language, tokens: r.tokens, stack: r.stack[:0], comment: game.Comment, cutShort: game.CutShort}
	if g.result = game.Tags.Get("Result"); r.token.result != board.NoResult {
		g.result = r.token.result.String()
	}
	moves, fault := g.readLine(&g.comment, game.Start, true)
	if g.moves, r.stack = moves, g.stack; g.broken == nil {
		g.broken = fault
	}
	return g
}

// fill gives the game what was read, or says why it is broken.
func (g *reading) fill(game *Game) *Error {
	if g.broken != nil {
		return g.broken
	}
	game.Comment, game.Moves, game.Warnings = g.comment, g.moves, append(game.Warnings, g.warnings...)
	if len(game.Warnings) > 0 && len(game.Moves) == 0 && (game.CutShort || len(game.Tags) == 0) {
		return game.Warnings[0].(warning).fault // there is no main line to keep
	}
	// With no tag, move number or result, "a4 paper" is prose that happens to begin with a move.
	if len(game.Warnings) > 0 && len(game.Tags) == 0 && !g.numbered && game.CutShort {
		return game.Warnings[0].(warning).fault
	}
	return nil
}

func (g *reading) fault(t *token, err error) *Error {
	return &Error{File: g.file, Line: t.line, Err: err}
}

func (g *reading) warn(fault *Error, remedy string) {
	g.warnings, g.lastWarned = addWarning(g.warnings, fault, remedy), fault
}

// readLine plays all the tokens, and returns the moves that are sure.
func (g *reading) readLine(opening *string, start board.Position, isMain bool) (moves []Move, fault *Error) {
	l := line{base: len(g.stack), isMain: isMain, position: start, opening: opening}
	for len(g.tokens) > 0 && fault == nil && g.broken == nil {
		t := &g.tokens[0]
		g.tokens = g.tokens[1:]
		fault = g.readToken(&l, t)
		l.previous = t.kind
	}
	if l.doubt != nil {
		if fault == nil && l.harmlessAtEnd(len(g.stack)) {
			if l.doubt.kind == hiddenMoves {
				g.warn(l.doubt.fault, "the moves in it are kept as text")
			}
			g.dismissDoubt(&l)
		} else {
			fault, g.stack, l.comments = l.doubt.fault, g.stack[:l.doubt.moves], nil
		}
	}
	g.placeComments(&l)
	if len(g.stack) > l.base {
		moves = slices.Clone(g.stack[l.base:])
	}
	g.stack = g.stack[:l.base]
	return moves, fault
}

func (g *reading) readToken(l *line, t *token) *Error {
	switch t.kind {
	case nagToken:
		if t.err != nil {
			g.warn(g.fault(t, t.err), "left out")
		} else {
			g.addNAG(l, t, t.nag)
		}
	case wordToken:
		return g.addWord(l, t)
	case numberToken:
		l.noteNumber(t.text)
		g.numbered = true
	case openToken:
		return g.addVariation(l, t)
	case closeToken:
		if l.oddComment != nil {
			return l.oddComment // the ( may be inside it, and so a side line has passed for this one
		}
		g.passStray(l, t, l.previous == openToken || l.previous == closeToken, "this ) closes no variation")
	case strayBraceToken:
		g.passStray(l, t, l.previous == commentToken || l.previous == strayBraceToken, "this } closes no comment")
	case commentToken:
		return g.addComment(l, t)
	case badToken:
		return g.fault(t, t.err)
	}
	return nil
}

func (g *reading) addComment(l *line, t *token) *Error {
	if t.err != nil {
		return g.fault(t, t.err)
	}
	if t.text != "" {
		l.comments = append(l.comments, t.text)
	}
	if t.irregular {
		fault := g.fault(t, errors.New("the comment that begins here has a { inside, so a } may be missing"))
		l.oddComment = fault
		kind := slight
		if !strings.Contains(t.text, "}") && numberedMove.MatchString(t.text) {
			kind = hiddenMoves
		}
		l.suspect(fault, kind, len(g.stack))
	}
	return nil
}

// passStray passes over a closing bracket that has no opening one. Unless it merely doubles
// the one before, the opening one was lost, and some of the moves since may be inside it.
func (g *reading) passStray(l *line, t *token, doubled bool, cause string) {
	if fault := g.fault(t, errors.New(cause)); doubled {
		g.warn(fault, "left out")
	} else {
		l.suspect(fault, lostOpening, len(g.stack))
	}
}

// last returns the line's latest move, or nil. The pointer lasts until the stack grows.
func (g *reading) last(l *line) *Move {
	if len(g.stack) == l.base {
		return nil
	}
	return &g.stack[len(g.stack)-1]
}

func (g *reading) addWord(l *line, t *token) *Error {
	text, nags := splitMarks(t.text)
	if text != "" {
		move, err := g.parseMove(&l.position, text)
		if err != nil {
			err = fmt.Errorf("%s's move %d: %w", l.position.Turn(), l.position.MoveNumber(), err)
		}
		switch {
		case errors.Is(err, board.ErrNotAMove) && !mayBeMove(text):
			l.comments = append(l.comments, t.text)
			l.suspect(g.fault(t, err), remark, len(g.stack))
			return nil
		case l.isMain && g.playIsOver(l, t, err):
			return nil
		case err != nil:
			return g.fault(t, err)
		}
		if fault := g.addMove(l, t, move); fault != nil {
			return fault
		}
	}
	for _, nag := range nags {
		g.addNAG(l, t, nag)
	}
	return nil
}

// mayBeMove tells a damaged move, which leaves a hole in the game, from a word of a remark.
func mayBeMove(word string) bool { return strings.ContainsAny(word, "0123456789-@") }

func (g *reading) parseMove(p *board.Position, text string) (board.Move, error) {
	if isNullMove(text) {
		if p.InCheck() {
			return board.NoMove, fmt.Errorf("the null move %q %w: the king is in check", text, board.ErrIllegalMove)
		}
		return board.NullMove, nil
	}
	text, err := g.language.toEnglish(text)
	if err != nil {
		return board.NoMove, err
	}
	return p.ParseMove(text)
}

func (g *reading) addMove(l *line, t *token, move board.Move) *Error {
	if g.moveCount++; g.moveCount > maxMoves {
		g.broken = g.fault(t, fmt.Errorf("the game has more than %d moves, counting its variations", maxMoves))
	}
	if numbered, agrees := l.checkNumber(&l.position); numbered && l.doubt != nil {
		if !agrees {
			return l.doubt.fault
		}
		g.dismissDoubt(l)
	}
	g.placeComments(l)
	g.stack = append(g.stack, Move{Move: move})
	l.before = l.position
	l.before.PlayInto(&l.position, move)
	return nil
}

// addNAG drops a glyph that comes before any move, since it has nothing to mark.
func (g *reading) addNAG(l *line, t *token, nag NAG) {
	if move := g.last(l); move != nil && len(move.NAGs) < maxNAGs {
		move.NAGs = append(move.NAGs, nag)
	} else if move != nil {
		g.broken = g.fault(t, fmt.Errorf("a move has more than %d marks", maxNAGs))
	}
}

func (g *reading) addVariation(l *line, open *token) *Error {
	size := variationSize(g.tokens)
	if size < 0 {
		return g.fault(open, errors.New("the variation that begins here has no closing )"))
	}
	inside, after := g.tokens[:size], g.tokens[size+1:]
	defer func() { g.tokens = after }()
	if g.last(l) == nil {
		g.warn(g.fault(open, errors.New("a variation must follow the move that it replaces")), "left out")
		return nil
	}
	var variation Variation
	var fault *Error
	warnedBefore := g.lastWarned
	g.tokens = inside
	if variation.Moves, fault = g.readLine(&variation.Comment, l.before, false); fault != nil {
		g.warn(fault, "the side line ends here")
	}
	if fault = g.lastWarned; fault != warnedBefore {
		// The cause may be a lost bracket, which has put moves of this line inside that one.
		after := fmt.Errorf("the moves after a faulty side line do not fit: %w", fault.Err)
		l.suspect(&Error{File: g.file, Line: fault.Line, Err: after}, slight, len(g.stack))
	}
	if move := g.last(l); len(variation.Moves) > 0 {
		move.Variations = append(move.Variations, variation)
	} else if variation.Comment != "" {
		l.comments = append(l.comments, variation.Comment)
	}
	return nil
}

// variationSize returns how many tokens come before the ) that closes a variation, or -1.
func variationSize(tokens []token) int {
	depth := 1
	for i := range tokens {
		switch tokens[i].kind {
		case openToken:
			depth++
		case closeToken:
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

// placeComments gives the comments since the last move to that move.
func (g *reading) placeComments(l *line) {
	if len(l.comments) == 0 {
		return
	}
	text := strings.Join(l.comments, " ")
	l.comments = l.comments[:0]
	if move := g.last(l); move != nil {
		move.Comment = text
	} else {
		*l.opening = strings.Trim(*l.opening+" "+text, " ")
	}
}
