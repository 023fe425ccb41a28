package pgn

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"precept/board"
)

var (
	numberedMove = regexp.MustCompile(`\d+ ?[.…]+\s*(?:[KQRBN♔-♟]?[a-h]?[1-8]?[x-]?[a-h][1-8]|[O0]-[O0])`)
	moveNumber   = regexp.MustCompile(`^[1-9]\d*[\s.…]*`)
	endsInResult = regexp.MustCompile(`(1-0|0-1|1/2|½|\*)\s*$`)
)

// atProse reports whether the rest of a line between games is a title, a rule or a remark
// rather than the start of a game, which need not have tags. In doubt it says no, so that
// a damaged game is reported rather than passed over.
func (s *scanner) atProse() bool {
	if s.longLine || s.rest[0] == '{' || s.rest[0] == ';' {
		return false
	}
	if s.rest[0] == '[' {
		return !beginsTag(s.rest) && !looseTag.MatchString(s.rest) && strings.Contains(s.rest, "]")
	}
	const enough = 400 // keeps the cost down when many games share a line
	line := s.rest[:min(len(s.rest), enough)]
	number := moveNumber.FindString(line)
	if number != "" && number == line && strings.Contains(number, ".") {
		return false
	}
	first, _ := cutWord(line[len(number):])
	start := board.Start()
	_, err := start.ParseMove(first)
	numbered := len(numberedMove.FindAllStringIndex(line, 2))
	if number == "" && err != nil && numbered < 2 || number != "" && errors.Is(err, board.ErrNotAMove) && numbered == 0 {
		return !looksLikeMoves(line)
	}
	// A title may quote moves, as in "1.e4 for beginners".
	return !looksLikeMoves(line) && !endsInResult.MatchString(line) && len(line) < enough &&
		!strings.ContainsAny(line, "{[") && bytes.HasPrefix(bytes.TrimSpace(s.lines.Ahead()), []byte("["))
}

// looksLikeMoves reports whether the line holds moves, legal or not, and nothing else but their numbers.
func looksLikeMoves(line string) bool {
	start, moves := board.Start(), 0
	for word, rest := cutWord(line); word != ""; word, rest = cutWord(rest) {
		if _, isResult := ParseResult(word); isResult {
			continue
		}
		if word = word[len(moveNumber.FindString(word)):]; word == "" {
			continue
		}
		if _, err := start.ParseMove(word); errors.Is(err, board.ErrNotAMove) || !strings.ContainsAny(word, "12345678-") {
			return false
		}
		moves++
	}
	return moves > 0
}

func cutWord(text string) (word, rest string) {
	text = trimSpace(text)
	size := wordSize(text)
	return text[:size], text[size:]
}
