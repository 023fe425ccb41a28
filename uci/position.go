package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"precept/board"
)

var errNoPosition = errors.New("the last position was refused; send another")

func (s *session) setPosition(words []string) {
	game, err := parsePosition(words, s.chess960)
	if err != nil && !s.chess960 {
		// Old versions of Arena play Chess960 without saying so.
		if game960, err960 := parsePosition(words, true); err960 == nil {
			game, err = game960, nil
		}
	}
	if s.game = game; err != nil {
		s.complain(err)
	}
}

// parsePosition reads "startpos" or "fen FEN", and then "moves ..." if they follow.
func parsePosition(words []string, chess960 bool) (*board.Game, error) {
	setup, moves := words, []string(nil)
	if i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "moves") }); i >= 0 {
		setup, moves = words[:i], words[i+1:]
	}
	var fen string
	switch {
	case len(setup) == 1 && strings.EqualFold(setup[0], "startpos"):
		fen = board.StartFEN
	case len(setup) > 0 && strings.EqualFold(setup[0], "fen"):
		fen = strings.Trim(strings.Join(setup[1:], " "), `"`)
	default:
		return nil, fmt.Errorf(`position needs "startpos" or "fen FEN", then "moves ...", not %q`, strings.Join(setup, " "))
	}
	parse := board.ParseFEN
	if chess960 {
		parse = board.ParseFEN960
	}
	position, err := parse(fen)
	if err != nil {
		return nil, err
	}

	game := board.NewGame(position)
	for _, text := range moves {
		move := board.NullMove
		if text != "0000" || position.InCheck() {
			if move, err = position.ParseMove(text); err != nil {
				return nil, fmt.Errorf("%s's move %d: %w", position.Turn(), position.MoveNumber(), err)
			}
		}
		if err := game.Play(move); err != nil {
			return nil, err
		}
		position = position.Play(move)
	}
	return game, nil
}
