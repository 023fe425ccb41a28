package play

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"precept/board"
)

// Practice is an ending to play out against the engine at full strength.
type Practice struct {
	ID     string
	Name   string
	Advice string // the method, in a sentence or two
	Lesson string // the ID of the lesson that teaches it
	Hold   bool   // the ending is drawn and the player defends; otherwise it is to be won

	fens []string // the player is White, and to move
}

// Practices returns the endings to win and then those to hold, each easiest first.
func Practices() []Practice {
	return []Practice{
		{
			ID: "two-rooks", Name: "Mate with two rooks", Lesson: "mating-net",
			Advice: "One rook guards a rank while the other checks on the next. When the king comes near, move the rook to the far side.",
			fens:   []string{"8/8/8/4k3/8/8/8/R3K2R w - - 0 1", "8/8/3k4/8/8/8/8/RR4K1 w - - 0 1", "8/8/8/8/3k4/8/7R/K6R w - - 0 1"},
		},
		{
			ID: "queen", Name: "Mate with the queen", Lesson: "mating-net",
			Advice: "Keep the queen a knight's move from the king to drive it to the edge. Leave it two squares, then bring up your own king.",
			fens:   []string{"8/8/8/4k3/8/8/8/3QK3 w - - 0 1", "8/8/3k4/8/8/8/8/Q6K w - - 0 1", "8/8/8/8/5k2/8/8/KQ6 w - - 0 1"},
		},
		{
			ID: "rook", Name: "Mate with the rook", Lesson: "mating-net",
			Advice: "Box the king in with the rook and walk your king up. Check when the kings face each other; otherwise make a waiting move.",
			fens:   []string{"8/8/8/4k3/8/8/8/R3K3 w - - 0 1", "8/8/3k4/8/8/8/8/4K2R w - - 0 1", "8/8/8/3k4/8/8/8/KR6 w - - 0 1"},
		},
		{
			ID: "pawn", Name: "King and pawn against king", Lesson: "key-squares",
			Advice: "Lead with the king, not the pawn. Get in front of it and take the opposition, and the pawn can follow.",
			fens:   []string{"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "8/8/3k4/8/8/3K4/3P4/8 w - - 0 1", "8/5k2/8/8/5K2/8/5P2/8 w - - 0 1"},
		},
		{
			ID: "lucena", Name: "The Lucena position", Lesson: "lucena",
			Advice: "Check the king away, and put your rook on its fourth rank. Walk your king out, and block the last check.",
			fens:   []string{"1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1", "4k1K1/6P1/8/8/8/8/7r/5R2 w - - 0 1"},
		},
		{
			ID: "two-bishops", Name: "Mate with two bishops", Lesson: "mating-net",
			Advice: "Side by side, the bishops make a wall. Push it forward with your king's help, until the enemy king is in a corner.",
			fens:   []string{"8/8/8/4k3/8/8/8/2B1KB2 w - - 0 1", "8/8/3k4/8/8/8/8/2B2BK1 w - - 0 1"},
		},
		{
			ID: "bishop-knight", Name: "Mate with bishop and knight", Lesson: "mating-net",
			Advice: "Mate is possible only in a corner of the bishop's colour. Drive the king to the edge, then along it, with all three pieces.",
			fens:   []string{"8/8/8/4k3/8/8/8/4KBN1 w - - 0 1", "7k/8/5K2/4N3/8/3B4/8/8 w - - 0 1"},
		},
		{
			ID: "hold-pawn", Name: "Hold with king against king and pawn", Lesson: "opposition", Hold: true,
			Advice: "Stay in front of the pawn. When the other king comes forward, face it; when you must give way, go straight back.",
			fens:   []string{"8/8/8/4k3/4p3/8/8/4K3 w - - 0 1", "8/8/3k4/3p4/8/8/8/3K4 w - - 0 1", "8/8/8/5p2/5k2/8/8/5K2 w - - 0 1"},
		},
		{
			ID: "wrong-bishop", Name: "Hold against bishop and rook's pawn", Lesson: "drawish", Hold: true,
			Advice: "The bishop cannot reach the square on which the pawn promotes. Run to that corner, and never go far from it.",
			fens:   []string{"8/8/5k2/7p/1b6/8/8/3K4 w - - 0 1", "8/8/2k5/p7/6b1/8/3K4/8 w - - 0 1"},
		},
		{
			ID: "philidor", Name: "Hold the Philidor position", Lesson: "philidor", Hold: true,
			Advice: "Keep your king in front of the pawn and your rook on your third rank. When the pawn steps onto it, check from far behind.",
			fens:   []string{"8/8/8/3kp3/8/8/7r/R3K3 w - - 0 1", "8/8/8/3pk3/8/1R6/7r/3K4 w - - 0 1"},
		},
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

// PracticesFor returns the practice endings that a lesson teaches.
func PracticesFor(lesson string) []Practice {
	return slices.DeleteFunc(Practices(), func(p Practice) bool { return p.Lesson != lesson })
}

// start picks one of the positions, with the colours swapped for a player who is Black.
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
