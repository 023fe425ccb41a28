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
			fmt.Println(row.Heading, row.Squares[0], row.Score > 0)
		}
	}
	// Output: Activity d7 true
}

func ExampleEvaluate() {
	position, err := board.ParseFEN("8/8/4k3/8/8/2NN4/8/4K3 w - -")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("two knights are worth under half a pawn here:", eval.Evaluate(&position) < 50)
	// Output: two knights are worth under half a pawn here: true
}

// A search of your own keeps one Evaluator, and carries a Tally down each line.
func ExampleEvaluator() {
	position, err := board.ParseFEN("4k3/pp6/8/3q4/4P3/8/PP6/4K2R w - -")
	if err != nil {
		log.Fatal(err)
	}
	evaluator, tally := new(eval.Evaluator), eval.NewTally(&position)
	best, bestScore := board.NoMove, -eval.Mate
	for _, move := range position.LegalMoves() {
		next := position.Play(move)
		if score := -evaluator.Evaluate(&next, tally.After(&position, move, &next)); score > bestScore {
			best, bestScore = move, score
		}
	}
	fmt.Println(position.SAN(best))
	// Output: exd5
}
