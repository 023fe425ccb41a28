package syzygy_test

import (
	"fmt"
	"log"

	"precept/board"
	"precept/syzygy"
)

func Example() {
	tables := syzygy.Open("/srv/syzygy", func(err error) { log.Print(err) })
	defer tables.Close()

	position, err := board.ParseFEN("8/8/4k3/8/4K3/8/4P3/8 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	if result, ok := tables.Result(&position); ok {
		fmt.Println("White to move:", result)
	}
	moves, _ := tables.Rank(board.NewGame(position))
	for _, m := range moves {
		fmt.Println(position.SAN(m.Move), m.Result, m.Distance)
	}
}
