package pgn

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A language has its own letters for king, queen, rook, bishop and knight.
type language struct{ name, letters string }

var (
	english   = language{"English", "KQRBN"}
	languages = []language{
		{"German", "KDTLS"}, {"Spanish or Italian", "RDTAC"}, {"French", "RDTFC"}, {"Dutch", "KDTLP"}, {"Portuguese", "RDTBC"}, english,
	}
)

// readMoves fills in the game's moves from its tokens. If any piece letter is not English, it tries
// every language, and those that make the main line legal must agree on it.
func (r *Reader) readMoves(game *Game) *Error {
	foreign := slices.IndexFunc(r.tokens, func(t token) bool { return t.kind == wordToken && hasForeignLetter(t.text) })
	if foreign < 0 {
		only := r.readIn(english, game)
		return only.fill(game)
	}
	var best *reading
	for _, language := range languages {
		next := r.readIn(language, game)
		if best != nil && best.broken == nil && next.broken == nil && !slices.EqualFunc(best.moves, next.moves, sameMove) {
			return r.fault(r.tokens[foreign].line, fmt.Errorf("the piece letters could be %s or %s, which give different games",
				best.language.name, language.name))
		}
		if best == nil || next.betterThan(best) {
			best = next
		}
	}
	if fault := best.broken; fault != nil {
		fault.Err = fmt.Errorf("no language's piece letters make every move legal; in %s, %w", best.language.name, fault.Err)
	} else if t := r.tokens[foreign]; best.language != english {
		cause := fmt.Errorf("%q has no English piece letter", clip(t.text))
		game.Warnings = addWarning(game.Warnings, r.fault(t.line, cause), "the game is read as "+best.language.name)
	}
	return best.fill(game)
}

func sameMove(a, b Move) bool { return a.Move == b.Move }

// betterThan prefers a whole game, then more moves, and then English.
func (g *reading) betterThan(other *reading) bool {
	if whole := g.broken == nil; whole != (other.broken == nil) {
		return whole
	}
	return g.moveCount > other.moveCount || g.moveCount == other.moveCount && g.language == english && g.broken == nil
}

// pieceLetters returns the places of a move's capitals for the piece that moves and for a promotion, or -1.
// A move written all in capitals, as E2E4 or D4, has none.
func pieceLetters(move string) (places [2]int) {
	places = [2]int{-1, -1}
	rank := strings.LastIndexFunc(move, func(r rune) bool { return '1' <= r && r <= '8' })
	if rank < 1 || move[rank-1] < 'a' || move[rank-1] > 'h' {
		return places
	}
	if rank > 1 && isCapital(move[0]) {
		places[0] = 0
	}
	if after := strings.TrimLeft(move[rank+1:], "=/("); after != "" && isCapital(after[0]) {
		places[1] = len(move) - len(after)
	}
	return places
}

func hasForeignLetter(word string) bool {
	for _, i := range pieceLetters(word) {
		if i >= 0 && strings.IndexByte("ACDFLPST", word[i]) >= 0 {
			return true
		}
	}
	return false
}

var errOtherLanguage = errors.New("has another language's piece letter")

// toEnglish translates a move's piece letters.
func (l language) toEnglish(move string) (string, error) {
	if l == english {
		return move, nil
	}
	translated := []byte(move)
	for _, i := range pieceLetters(move) {
		if i < 0 {
			continue
		}
		piece := strings.IndexByte(l.letters, move[i])
		if piece < 0 {
			return "", fmt.Errorf("%q %w", clip(move), errOtherLanguage)
		}
		translated[i] = english.letters[piece]
	}
	return string(translated), nil
}

func isCapital(b byte) bool { return 'A' <= b && b <= 'Z' }
