package board_test

import (
	"fmt"
	"log"

	"precept/board"
)

func ExampleGame() {
	game := board.NewGame(board.Start())
	for _, text := range []string{"f3", "e7e5", "Ke3", "g4", "qh4"} {
		move, err := game.Position().ParseMove(text)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			fmt.Println(err)
		}
	}
	fmt.Println(game.Outcome().Result, "by", game.Outcome().Ending)
	// Output:
	// "Ke3" is illegal: your king on e1 cannot move to e3
	// 0-1 by checkmate
}

func ExamplePosition_Generate() {
	position, err := board.ParseFEN("4k3/8/4p3/3p1n2/4P3/8/8/3QK3 w - -")
	if err != nil {
		log.Fatal(err)
	}
	var captures board.MoveList
	position.Generate(&captures, board.NoisyMoves)
	for _, move := range captures.Moves() {
		if position.ExchangeAtLeast(move, board.Pawn.Value()) {
			fmt.Println(position.SAN(move), "wins material")
		}
	}
	// Unordered output:
	// exd5 wins material
	// exf5 wins material
}

func ExamplePosition_AttackersOf() {
	position := board.Start()
	fmt.Println(position.AttackersOf(board.F3, position.Occupied()).Squares())
	// Output: [g1 e2 g2]
}
