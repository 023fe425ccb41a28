package main

import (
	"strings"

	"precept/board"
	"precept/internal/format/pgn"
)

// gameFromArgs reads the arguments "[FEN or moves]".
func gameFromArgs(args []string) (*board.Game, error) {
	return pgn.ParseTyped(strings.Join(args, " "))
}
