package eval_test

import (
	"fmt"
	"log"

	"precept/board"
	"precept/eval"
)

func ExampleExplain() {
	position, err := board.ParseFEN("6k1/pp1R1ppp/8/8/8/8/r4PPP/5BK1 w - -")
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range eval.Explain(&position).Rows {
		if row.ID == "rook-on-seventh" && row.Side == board.White {
			fmt.Println(row.Text, row.Squares)
		}
	}
	// Output: White's rook on d7 stands on the seventh rank [d7]
}
