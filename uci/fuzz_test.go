package uci

import (
	"bytes"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

// costly keeps the fuzzer from the machine's memory and files, which other tests cover.
var costly = regexp.MustCompile(`(?is)(hash|threads)\s+value\s+\S\S|bookfile|syzygypath|debug\s+log`)

func FuzzCommands(f *testing.F) {
	f.Add("uci\nisready\nposition startpos moves e2e4 0000\ngo wtime 5 btime -5 winc 1 movestogo 2 ponder\nponderhit\nd\neval")
	f.Add("setoption name MultiPV value 3\nsetoption name UCI_Chess960 value true\n" +
		"position fen 1r1k2r1/8/8/8/8/8/8/1R1K2R1 w KQkq - moves d1b1\ngo infinite searchmoves d8g8")
	f.Add("setoption name UCI_LimitStrength value true\nsetoption name UCI_ShowWDL value true\nucinewgame\n" +
		"joho go perft 2\ngo nodes 9 depth 2 mate 1 movetime 3\nhelp")
	f.Fuzz(func(t *testing.T, script string) {
		if costly.MatchString(script) {
			return
		}
		searches := 0
		for line := range strings.Lines(script) {
			words := strings.Fields(strings.ToLower(fromCommand(strings.TrimPrefix(line, "\ufeff"))) + " . .")
			if words[0] == "quit" || words[0] == "exit" {
				break
			}
			if words[0] == "go" && words[1] != "perft" {
				searches++
			}
		}
		var out bytes.Buffer
		if err := Run(t.Context(), strings.NewReader(script+"\nstop\n"), &out); err != nil {
			t.Fatal(err)
		}
		if answers := strings.Count("\n"+out.String(), "\nbestmove "); answers != searches || !utf8.Valid(out.Bytes()) {
			t.Fatalf("%d searches got %d answers:\n%s", searches, answers, &out)
		}
	})
}
