// Package standin is a UCI engine for tests, which misbehaves on request.
// A test binary becomes one when it is run with the arguments from Spec.
package standin

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"time"

	"precept/board"
	"precept/internal/lab/uciclient"
)

const marker = "standin"

// Spec returns how to start a stand-in. With no words it plays the same random move in
// a position every time. The first word names a fault, and a second may name a file:
// the fault then happens only if that file is missing, and creates it.
//
//	crash, hang, flood, long-line, illegal, slow   when asked for a move
//	deaf       never answers isready after ucinewgame
//	exit, mute at the start
//	stubborn   ignores quit and the end of its input, and starts a child that does too
//	greedy     no fault: captures whenever it can
//	say TEXT   no fault: answers go with TEXT
func Spec(words ...string) uciclient.Spec {
	return uciclient.Spec{Command: uciclient.Self, Args: append([]string{marker}, words...)}
}

// RunIfAsked is for TestMain. If this process was started as a stand-in, it never returns.
func RunIfAsked() {
	if len(os.Args) < 2 || os.Args[1] != marker {
		// Under the race detector every stand-in would otherwise take a second to exit.
		os.Setenv("GORACE", os.Getenv("GORACE")+" atexit_sleep_ms=0")
		return
	}
	words := append(os.Args[2:], "", "")
	s := standIn{mode: words[0], detail: words[1]}
	switch s.mode {
	case "exit":
		fmt.Fprintln(os.Stderr, "cannot load network")
		os.Exit(1)
	case "mute":
		stall()
	case "stubborn":
		if err := exec.Command(os.Args[0], marker, "mute", s.detail).Start(); err != nil {
			panic(err)
		}
	}
	for input := bufio.NewScanner(os.Stdin); input.Scan() && input.Text() != "quit"; {
		s.obey(input.Text())
	}
	if s.mode == "stubborn" {
		stall()
	}
	os.Exit(0)
}

// stall is long enough to be a hang, but leaves nothing behind for good if a test fails.
func stall() {
	time.Sleep(2 * time.Minute)
	os.Exit(0)
}

type standIn struct {
	mode, detail string
	chess960     bool
	position     board.Position
}

func (s *standIn) obey(line string) {
	switch command, rest, _ := strings.Cut(line, " "); command {
	case "uci":
		fmt.Println("id name Stand-in")
		fmt.Println("option name Hash type spin default 16 min 1 max 64")
		fmt.Println("option name Style of play type combo default Solid var Solid var Very wild")
		if s.mode != "greedy" {
			fmt.Println("option name UCI_Chess960 type check default false")
		}
		fmt.Println("uciok")
	case "setoption":
		if value, ok := strings.CutPrefix(rest, "name UCI_Chess960 value "); ok {
			s.chess960 = value == "true"
		}
	case "ucinewgame":
		if s.mode == "deaf" && s.faultIsDue() {
			stall()
		}
	case "isready":
		fmt.Println("readyok")
	case "position":
		s.setPosition(rest)
	case "go":
		s.search()
	}
}

func (s *standIn) setPosition(text string) {
	start, moves, _ := strings.Cut(text, " moves ")
	s.position = board.Start()
	if fen, ok := strings.CutPrefix(start, "fen "); ok && s.chess960 {
		s.position = must(board.ParseFEN960(fen))
	} else if ok {
		s.position = must(board.ParseFEN(fen))
	}
	if s.position.Chess960() != s.chess960 {
		panic("UCI_Chess960 does not fit the position")
	}
	for move := range strings.FieldsSeq(moves) {
		s.position = s.position.Play(must(s.position.ParseMove(move)))
	}
}

func (s *standIn) search() {
	switch {
	case s.mode == "say":
		fmt.Println(s.detail)
		return
	case s.mode == "crash" && s.faultIsDue():
		fmt.Fprintln(os.Stderr, "panic: {out of range}")
		os.Exit(2)
	case s.mode == "hang" && s.faultIsDue():
		stall()
	case s.mode == "flood" && s.faultIsDue():
		for chatter := strings.Repeat("info string "+strings.Repeat("a", 4000)+"\n", 16); ; {
			fmt.Print(chatter)
		}
	case s.mode == "long-line" && s.faultIsDue():
		for {
			fmt.Print(strings.Repeat("a", 1<<16))
		}
	case s.mode == "illegal" && s.faultIsDue():
		fmt.Println("bestmove a1a1")
		return
	case s.mode == "slow" && s.faultIsDue():
		time.Sleep(30 * time.Second)
	}
	moves := s.position.LegalMoves()
	choice := moves[rand.New(rand.NewPCG(uint64(s.position.Key()), 0)).IntN(len(moves))]
	for _, m := range moves {
		if s.mode == "greedy" && s.position.Captured(m) > s.position.Captured(choice) {
			choice = m
		}
	}
	us := s.position.Turn()
	lead := s.position.ByColor(us).Count() - s.position.ByColor(us.Other()).Count()
	fmt.Printf("info depth 1 score cp %d nodes 100\nbestmove %s\n", 100*lead, s.position.UCI(choice))
}

func (s *standIn) faultIsDue() bool {
	if s.detail == "" {
		return true
	}
	file, err := os.OpenFile(s.detail, os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		file.Close()
	}
	return err == nil
}

func must[T board.Position | board.Move](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
