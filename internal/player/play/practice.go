package play

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"precept/board"
)

// Practice is a won ending to play out against the engine's best defence.
type Practice struct {
	ID     string
	Name   string
	Advice string // the method, in a sentence or two

	fens []string // White to play and win
}

// Practices returns the practice endings, easiest first.
func Practices() []Practice {
	return []Practice{
		{"two-rooks", "Mate with two rooks",
			"One rook guards a rank while the other checks on the next. When the king comes near, move the rook to the far side.",
			[]string{"8/8/8/4k3/8/8/8/R3K2R w - - 0 1", "8/8/3k4/8/8/8/8/RR4K1 w - - 0 1", "8/8/8/8/3k4/8/7R/K6R w - - 0 1"}},
		{"queen", "Mate with the queen",
			"Keep the queen a knight's move from the king to drive it to the edge. Leave it two squares, then bring up your own king.",
			[]string{"8/8/8/4k3/8/8/8/3QK3 w - - 0 1", "8/8/3k4/8/8/8/8/Q6K w - - 0 1", "8/8/8/8/5k2/8/8/KQ6 w - - 0 1"}},
		{"rook", "Mate with the rook",
			"Box the king in with the rook and walk your king up. Check when the kings face each other; otherwise make a waiting move.",
			[]string{"8/8/8/4k3/8/8/8/R3K3 w - - 0 1", "8/8/3k4/8/8/8/8/4K2R w - - 0 1", "8/8/8/3k4/8/8/8/KR6 w - - 0 1"}},
		{"pawn", "King and pawn against king",
			"Lead with the king, not the pawn. Get in front of it and take the opposition, and the pawn can follow.",
			[]string{"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "8/8/3k4/8/8/3K4/3P4/8 w - - 0 1", "8/5k2/8/8/5K2/8/5P2/8 w - - 0 1"}},
		{"two-bishops", "Mate with two bishops",
			"Side by side, the bishops make a wall. Push it forward with your king's help, until the enemy king is in a corner.",
			[]string{"8/8/8/4k3/8/8/8/2B1KB2 w - - 0 1", "8/8/3k4/8/8/8/8/2B2BK1 w - - 0 1"}},
		{"bishop-knight", "Mate with bishop and knight",
			"Mate is possible only in a corner of the bishop's colour. Drive the king to the edge, then along it, with all three pieces.",
			[]string{"8/8/8/4k3/8/8/8/4KBN1 w - - 0 1", "7k/8/5K2/4N3/8/3B4/8/8 w - - 0 1"}},
	}
}

// FindPractice returns the practice ending with the given ID.
func FindPractice(id string) (Practice, error) {
	var ids []string
	for _, practice := range Practices() {
		if strings.EqualFold(practice.ID, strings.Join(strings.Fields(id), "-")) {
			return practice, nil
		}
		ids = append(ids, practice.ID)
	}
	return Practice{}, fmt.Errorf("%q is not a practice ending: choose from %s", id, strings.Join(ids, ", "))
}

// start picks one of the positions, with the winning side given to the player.
func (p Practice) start(player board.Color) board.Position {
	position, err := board.ParseFEN(p.fens[rand.N(len(p.fens))])
	if err != nil {
		panic(err) // the table above is wrong
	}
	if player == board.Black {
		return position.Mirror()
	}
	return position
}
