// Package standin is a UCI engine for tests, which misbehaves on request.
// A test binary becomes one when it is run with the arguments from Spec.
package standin

import (
	"bufio"
	"fmt"
	"math"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"precept/board"
	"precept/internal/lab/uciclient"
)

const marker = "standin"

// Variable, when set in the environment, makes a test binary that has no arguments a plain stand-in.
const Variable = "PRECEPT_STANDIN"

// The values with which a tunable stand-in plays best. Its option Idle does nothing.
const (
	BestBoldness = 70
	BestCaution  = -20
)

// Spec returns how to start a stand-in. With no words it plays the same random move in
// a position every time. The first word names a fault, and a second may name a file:
// the fault then happens only if that file is missing, and creates it.
//
//	crash, hang, flood, long-line, illegal, slow   when asked for a move
//	deaf       never answers isready after ucinewgame
//	exit, mute at the start
//	stubborn   ignores quit and the end of its input, and starts a child that does too;
//	           both stay connected to the TCP address in the second word
//	greedy     no fault: captures whenever it can
//	say TEXT   no fault: answers go with TEXT
//	tunable    no fault: is the greedier the nearer its options are to BestBoldness and BestCaution
//	ponderer   no fault: ponders, and expects the move that a plain stand-in will play
//	deaf-ponderer   ponders, but ignores stop and ponderhit
func Spec(words ...string) uciclient.Spec {
	return uciclient.Spec{Command: uciclient.Self, Args: append([]string{marker}, words...)}
}

// RunIfAsked is for TestMain. If this process was started as a stand-in, it never returns.
func RunIfAsked() {
	if len(os.Args) == 1 && os.Getenv(Variable) != "" {
		os.Args = append(os.Args, marker)
	}
	if len(os.Args) < 2 || os.Args[1] != marker {
		// Under the race detector every stand-in would otherwise take a second to exit.
		os.Setenv("GORACE", os.Getenv("GORACE")+" atexit_sleep_ms=0")
		return
	}
	words := append(os.Args[2:], "", "")
	s := standIn{mode: words[0], detail: words[1], spins: map[string]int{}}
	switch s.mode {
	case "exit":
		fmt.Fprintln(os.Stderr, "cannot load network")
		os.Exit(1)
	case "mute":
		stall()
	case "stubborn":
		child := exec.Command(os.Args[0], marker, "child", s.detail)
		if output, err := child.StdoutPipe(); err != nil || child.Start() != nil || !bufio.NewScanner(output).Scan() {
			panic("the child did not start")
		}
		defer must(net.Dial("tcp", s.detail)).Close()
	case "child":
		defer must(net.Dial("tcp", s.detail)).Close()
		fmt.Println("connected")
		stall()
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
	spins        map[string]int
	pondering    bool
}

var extraOptions = map[string]string{
	"tunable": `option name Boldness type spin default 40 min 0 max 100
option name Caution type spin default 10 min -50 max 50
option name Idle type spin default 5 min 0 max 9
option name UCI_Elo type spin default 1500 min 1000 max 2000
option name UCI_LimitStrength type check default false
option name SyzygyPath type string default <empty>
`,
	"ponderer": "option name Ponder type check default false\n",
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
		fmt.Print(extraOptions[strings.TrimPrefix(s.mode, "deaf-")])
		fmt.Println("uciok")
	case "setoption":
		if value, ok := strings.CutPrefix(rest, "name UCI_Chess960 value "); ok {
			s.chess960 = value == "true"
		}
		name, value, _ := strings.Cut(strings.TrimPrefix(rest, "name "), " value ")
		s.spins[name], _ = strconv.Atoi(value)
	case "ucinewgame":
		if s.mode == "deaf" && s.faultIsDue() {
			stall()
		}
	case "isready":
		fmt.Println("readyok")
	case "position":
		s.setPosition(rest)
	case "go":
		if s.pondering = strings.HasPrefix(rest, "ponder"); s.pondering {
			fmt.Println(strings.Repeat("info string more than a pipe holds\n", 2000))
		} else {
			s.search()
		}
	case "stop", "ponderhit":
		if s.pondering && s.mode != "deaf-ponderer" {
			s.pondering = false
			s.search()
		}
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
	choice, reply := choose(&s.position, s.greed()), ""
	if next := s.position.Play(choice); strings.HasSuffix(s.mode, "ponderer") && next.HasLegalMove() {
		reply = " ponder " + next.UCI(choose(&next, 0))
	}
	us := s.position.Turn()
	lead := s.position.ByColor(us).Count() - s.position.ByColor(us.Other()).Count()
	fmt.Printf("info depth 1 score cp %d nodes 100\nbestmove %s%s\n", 100*lead, s.position.UCI(choice), reply)
}

// greed is the chance that it looks for a capture.
func (s *standIn) greed() float64 {
	switch s.mode {
	case "greedy":
		return 1
	case "tunable":
		return 1 - math.Hypot(float64(s.spins["Boldness"]-BestBoldness), float64(s.spins["Caution"]-BestCaution))/60
	}
	return 0
}

func choose(p *board.Position, greed float64) board.Move {
	moves, random := p.LegalMoves(), rand.New(rand.NewPCG(uint64(p.Key()), 0))
	slices.Sort(moves) // the generator's order may change
	choice, greedy := moves[random.IntN(len(moves))], random.Float64() < greed
	for _, m := range moves {
		if greedy && p.Captured(m) > p.Captured(choice) {
			choice = m
		}
	}
	return choice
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

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
