//go:build unix

package main

import (
	"os"
	"strings"
	"testing"

	"precept/internal/player/training"
	"precept/internal/teach/puzzles"
)

func standingIn(t *testing.T, home string) training.Standing {
	t.Helper()
	deck, err := (&training.Store{Folder: home}).Deck()
	if err != nil {
		t.Fatal(err)
	}
	return deck.Standing("")
}

func TestTrainFromGamesThroughAKill(t *testing.T) {
	games := writeGames(t, adasGames)
	home := os.Getenv("PRECEPT_HOME")
	p := startOnTerminal(t, home, nil, "train", games, "--nodes=3000", "--theme=mate")
	p.expect(`New puzzles from your games: [34]\.`)
	p.expect(`(?s)Your game against Ed.*White to move and mate in 2\.`)
	p.press("Re9\r")
	p.expect(`not a move or a command`)
	p.press("Rd2\r")
	p.expect(`(?s)Rd2.*xd2.*Try again`)
	p.kill()
	before := standingIn(t, home)
	if before.New != before.Total-1 {
		t.Fatalf("the wrong try was not kept: %+v", before)
	}

	// The puzzles stay without their file, and the failed one waits its ten minutes.
	p = startOnTerminal(t, home, nil, "train", "--theme=mate")
	p.expect(`That is all for now\. The next puzzle is due in \d+ minutes`)
	p.leaves()

	p = startOnTerminal(t, home, nil, "train")
	p.expect(`One move is clearly best`)
	p.press("hint\r")
	p.expect(`fork`)
	p.press("show\r")
	p.expect(`(?s)The solution is 1\.+ N.*In the game you played.*Theme: fork.*clearly best`)
	p.press("\x03")
	p.expect(`You solved 0 of 1 unaided`)
	p.leaves()
	if after := standingIn(t, home); after.New != before.New-1 {
		t.Errorf("got %+v after %+v", after, before)
	}
}

func TestTrainInTwoWindows(t *testing.T) {
	home := t.TempDir()
	(&training.Store{Folder: home}).Add([]puzzles.Puzzle{
		{FEN: "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", Solution: []string{"Ra7", "Kg8", "Rb8#"}, Prompt: "First.", Priority: 2},
		{FEN: "rr4k1/8/8/8/8/8/5PPP/6K1 b - - 0 1", Solution: []string{"Ra1#"}, Prompt: "Second.", Priority: 1},
	})
	left, right := startOnTerminal(t, home, nil, "train"), startOnTerminal(t, home, []string{"NO_COLOR=1"}, "train")
	left.expect(`First\.`)
	right.expect(`First\.`)
	right.press("skip\r")
	right.expect(`(?s)h g f e d c b a.*Second\.`)
	left.press("a2a7\r")
	left.expect(`Right\. Black answers Kg8`)
	right.press("Rb1\r") // another mate than the solution's
	right.expect(`(?s)Solved: 1\.\.\. Rb1#.*comes back in 3 days.*That is all`)
	right.leaves()
	left.press("Rb8\r")
	left.expect(`(?s)Solved: 1\. Ra7 Kg8 2\. Rb8#.*That is all for now.*You solved 1 of 1`)
	left.leaves()
	if standing := standingIn(t, home); standing.New != 0 || strings.Contains(left.screen(), "Second.") {
		t.Errorf("one window missed the other's progress: %+v", standing)
	}
}

func TestTrainWithNoGamesOffersTheLessons(t *testing.T) {
	p := startOnTerminal(t, t.TempDir(), nil, "train", "--theme", "fork")
	p.expect(`(?s)lessons' exercises.*Lesson: Fork`)
	for _, exercise := range puzzles.Exercises() {
		for i := 0; i < len(exercise.Solution) && exercise.Reason == "fork"; i += 2 {
			p.expect(`\d\.+ > `)
			p.press(exercise.Solution[i] + "\r")
		}
	}
	p.expect(`(?s)Solved: .*You solved 1 of 1`)
	p.leaves()
}
