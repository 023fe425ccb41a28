package board_test

import (
	"fmt"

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
