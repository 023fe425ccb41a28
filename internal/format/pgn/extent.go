package pgn

import (
	"fmt"
	"slices"
	"strings"
)

// collect takes the tokens up to the end of the game, which it leaves in r.token. Past a limit it only skips them.
func (r *Reader) collect(game *Game) (fault *Error) {
	clear(r.tokens)
	r.tokens = r.tokens[:0]
	depth, sawWord, justOpened := 0, false, false
	for {
		t := r.advance()
		switch {
		case t.kind == endToken, t.kind == tagToken, sawWord && !justOpened && r.startsAgain(game):
			r.unread = true
			return fault
		case t.kind == resultToken && depth == 0 && !strings.HasPrefix(trimSpace(r.scanner.rest), ")"):
			return fault
		case t.kind == openToken:
			depth++
		case t.kind == closeToken:
			depth = max(depth-1, 0)
		}
		sawWord = sawWord || t.kind == wordToken
		justOpened = t.kind == openToken || justOpened && t.kind == commentToken
		switch {
		case fault != nil:
		case t.err == errTooLarge, t.err == nil && r.tooLarge():
			fault = r.fault(t.line, errTooLarge)
		case depth > maxNesting:
			fault = r.fault(t.line, fmt.Errorf("variations are nested more than %d deep", maxNesting))
		case len(r.tokens) == maxTokens:
			fault = r.fault(t.line, fmt.Errorf("the game has more than %d moves, numbers, marks and comments", maxTokens))
		default:
			r.tokens = append(r.tokens, *t)
		}
	}
}

// startsAgain reports whether the token begins another game in a plain list of lines.
func (r *Reader) startsAgain(game *Game) bool {
	t := &r.token
	return t.kind == numberToken && t.firstOnRow && t.text == "1." && len(game.Tags) == 0 && t.line > game.Line &&
		!strings.HasPrefix(trimSpace(r.scanner.rest), "..")
}

// cutOddResult looks in a game that has no standard result for the one that its Result tag names,
// such as 0-0 for a double forfeit or +/- for a single one. It must not be taken for a move or a mark.
func (r *Reader) cutOddResult(game *Game) (found bool) {
	named := strings.TrimSpace(game.Tags.Get("Result"))
	for i, t := range slices.Backward(r.tokens) {
		if t.kind != wordToken {
			continue
		}
		if t.text == named && (i == 0 || r.tokens[i-1].kind != numberToken) {
			r.tokens = append(r.tokens[:i], slices.DeleteFunc(r.tokens[i+1:], func(t token) bool { return t.kind != commentToken })...)
			return true
		}
		if mayBeMove(t.text) {
			break
		}
	}
	return false
}
