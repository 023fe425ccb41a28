package pgn

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"precept/board"
)

// ParseTyped reads "[FEN or moves]" as people type it: nothing, startpos, a FEN in quotes or
// not, moves in SAN or coordinates with or without numbers, or a FEN and then moves.
// The words of a UCI position command are accepted too.
func ParseTyped(text string) (*board.Game, error) {
	// Windows shells leave single quotes in place, and text copied from a page may have curled ones.
	unquoted := strings.NewReplacer(`"`, " ", "'", " ", "“", " ", "”", " ", "‘", " ", "’", " ").Replace(text)
	words := dropWord(dropWord(strings.Fields(unquoted), "position"), "fen")
	fen := board.StartFEN
	if len(words) > 0 && strings.Count(words[0], "/") > 2 {
		fen, words = cutFEN(words)
	} else {
		words = dropWord(words, "startpos")
	}
	start, err := board.ParseFEN(fen)
	if err != nil {
		return nil, err
	}
	if words = dropWord(words, "moves"); len(words) == 0 {
		return board.NewGame(start), nil
	}

	games := NewReader(strings.NewReader(fmt.Sprintf("[FEN %q] %s", start.FEN(), strings.Join(words, " "))), "")
	game, err := games.Next()
	if fault, ok := errors.AsType[*Error](err); ok {
		return nil, fault.Err
	} else if err != nil {
		return nil, err
	}
	if len(game.Warnings) > 0 {
		return nil, game.Warnings[0].(warning).fault.Err // whoever typed it can mend it
	}
	if _, err := games.Next(); err != io.EOF {
		return nil, errors.New("give the moves of one game, without tags")
	}
	return game.Board(), nil
}

func dropWord(words []string, word string) []string {
	if len(words) > 0 && strings.EqualFold(words[0], word) {
		return words[1:]
	}
	return words
}

// cutFEN takes a FEN's four fields and whichever counters follow. A board alone, or with only
// the side to move, has White to move unless it says otherwise, and no castling.
func cutFEN(words []string) (fen string, rest []string) {
	if len(words) <= 2 {
		return strings.Join(slices.Concat(words, []string{"w", "-", "-"}[len(words)-1:]), " "), nil
	}
	size := min(len(words), 4)
	for size < min(len(words), 6) && (words[size] == "-" || strings.Trim(words[size], "0123456789") == "") {
		size++
	}
	return strings.Join(words[:size], " "), words[size:]
}
