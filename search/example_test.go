package search_test

import (
	"context"
	"fmt"
	"log"

	"precept/board"
	"precept/search"
)

func ExampleEngine_Search() {
	position, err := board.ParseFEN("5r1k/6pp/7N/3Q4/8/8/8/6K1 w - -")
	if err != nil {
		log.Fatal(err)
	}
	engine, err := search.New()
	if err != nil {
		log.Fatal(err)
	}
	report := engine.Search(context.Background(), board.NewGame(position), search.Limits{Mate: 2}, nil)
	fmt.Println(position.SAN(report.Best()), report.Lines[0].Score)
	// Output: Qg8+ #2
}

func ExampleEngine_Search_progress() {
	engine, err := search.New()
	if err != nil {
		log.Fatal(err)
	}
	limits := search.Limits{Depth: 3, Lines: 2}
	engine.Search(context.Background(), board.NewGame(board.Start()), limits, func(report search.Report) {
		if len(report.Lines) > 0 {
			fmt.Println(len(report.Lines), "lines at depth", report.Lines[0].Depth)
		}
	})
	// Output:
	// 2 lines at depth 1
	// 2 lines at depth 2
	// 2 lines at depth 3
}
