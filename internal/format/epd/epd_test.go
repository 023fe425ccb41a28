package epd

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"precept/board"
)

const fen = "4k3/8/8/8/8/8/8/4K2R w K -"

func parsed(t *testing.T, line string) *Record {
	t.Helper()
	record, err := Parse(line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return record
}

func TestOperations(t *testing.T) {
	for rest, want := range map[string]string{
		``:                                 `[]`,
		` bm O-O Rh8+; id "one; two";`:     `[{"bm" ["O-O" "Rh8+"]} {"id" ["one; two"]}]`,
		"\tbm O-O, Rh8+ ;id “x y”":         `[{"bm" ["O-O" "Rh8+"]} {"id" ["x y"]}]`,
		` 0 1 ;D1 15 ;D2 66`:               `[{"D1" ["15"]} {"D2" ["66"]}]`,
		` bm O-O id "x" c1 "y" am Rh2`:     `[{"bm" ["O-O"]} {"id" ["x"]} {"c1" ["y"]} {"am" ["Rh2"]}]`,
		` bm c3 c4 c5 "x"; c0 I am sure`:   `[{"bm" ["c3" "c4"]} {"c5" ["x"]} {"c0" ["I" "am" "sure"]}]`,
		` D1 15 D2 66`:                     `[{"D1" ["15"]} {"D2" ["66"]}]`,
		` bm bm Rh8; id id "x"`:            `[{"bm" ["Rh8"]} {"id" ["x"]}]`,
		` id "D:\"; bm Rh8; c0 "E:\"`:      `[{"id" ["D:\\"]} {"bm" ["Rh8"]} {"c0" ["E:\\"]}]`,
		` c0 "said \"no\"; left";`:         `[{"c0" ["said \"no\"; left"]}]`,
		`;bm #-3; noop;`:                   `[{"bm" ["#-3"]} {"noop" []}]`,
		` c0 "a \"b\"" ""; c1 "6" "5"x" ;`: `[{"c0" ["a \"b\"" ""]} {"c1" ["6" "5\"x"]}]`,
	} {
		record := parsed(t, fen+rest)
		if got := fmt.Sprintf("%q", record.Operations); got != want || record.Position.FEN() != fen+" 0 1" {
			t.Errorf("%s: got %s in %s", rest, got, record.Position.FEN())
		}
	}
}

func TestCounters(t *testing.T) {
	for _, line := range []string{fen + " 7 30", fen + " 7 30 bm O-O;", fen + " fmvn 30; hmvc 7;", `"` + fen + ` 7 30",1-0`} {
		if got := parsed(t, line).Position.FEN(); got != fen+" 7 30" {
			t.Errorf("%s: got %s", line, got)
		}
	}
}

func TestResults(t *testing.T) {
	for want, labels := range map[board.Result][]string{
		board.WhiteWins: {` c9 "1-0";`, ` [1.0]`, ` 0 1 1-0`, ` 0 1 [1] 0`, ` 0 1 | 0 | 1`, `,1`, ` c2 "1-0"; c9 "e1g1";`},
		board.BlackWins: {` c9 "0-1";`, ` [0.0] 35`, ` 0-1`, ` 0 1 0`, `; "0-1"`, ` 3 9 [0-1]`},
		board.Draw:      {` c9 "1/2-1/2";`, ` [0.5]`, ` 0 1 0.5`, ` 0 1; 1/2-1/2`, ` | -12 | 0.50`},
		board.NoResult:  {``, ` 0 1`, ` 0 1 35`, ` c9 "e1g1 h1h8";`, ` c1 "1";`, ` c1 "0.5";`, ` 0 1 [0.7]`, ` dm 1;`},
	} {
		for _, label := range labels {
			if got := parsed(t, fen+label).Result; got != want {
				t.Errorf("%s: got %v, want %v", label, got, want)
			}
		}
	}
}

func TestMoves(t *testing.T) {
	record := parsed(t, fen+` BM 0-0 !? h1h8 + ; bm Rh8; am Qd1;`)
	if moves, err := record.Moves("bm"); err != nil || fmt.Sprint(moves) != "[e1h1 h1h8]" {
		t.Errorf("got %v, %v", moves, err)
	}
	if _, err := record.Moves("am"); !errors.Is(err, board.ErrIllegalMove) {
		t.Errorf("got %v", err)
	}
}

func TestReaderReportsBadLinesAndGoesOn(t *testing.T) {
	for text, want := range map[string][]string{
		"":                            nil,
		"Shopping list\nmilk":         {"f:1: this is not EPD"},
		"4k3/8/8/8/4K3 w - -\n" + fen: {"f:1: bad FEN", "line 2"},
		"\ufeffMates, 1/2/2024\r\n\r\n# note\r\n" + fen + "\r\nstray\r\n" + fen + " id \"torn\r\n" + strings.Repeat("x", 1<<17) + "\r\n" + fen: {
			"line 4", "f:5: bad FEN", "f:6: a quoted operand", "f:7: the line is longer", "line 8"},
	} {
		reader := NewReader(strings.NewReader(text), "f")
		var got []string
		for record, err := reader.Next(); err != io.EOF; record, err = reader.Next() {
			if err != nil {
				got = append(got, err.(*Error).Error())
			} else {
				got = append(got, fmt.Sprint("line ", record.Line))
			}
		}
		if !slices.EqualFunc(got, want, strings.HasPrefix) {
			t.Errorf("%.40q: got %q", text, got)
		}
	}
}

// FuzzReader checks that reading ends, and gives only positions that can be played from.
func FuzzReader(f *testing.F) {
	f.Add("Title\n" + fen + ` bm O-O; id "a \"b\""; hmvc 3; c9 "1-0";` + "\n\"" + fen + " 0 1\" | 3 | [0.5]\n" + fen + " c0 “x”")
	f.Fuzz(func(t *testing.T, text string) {
		for reader := NewReader(strings.NewReader(text), "f"); ; {
			record, err := reader.Next()
			if _, bad := errors.AsType[*Error](err); bad {
				continue
			} else if err != nil {
				return
			}
			if again, err := Parse(record.Position.FEN()); err != nil || again.Position.Key() != record.Position.Key() {
				t.Fatalf("%s does not read back: %v", record.Position.FEN(), err)
			}
			moves, _ := record.Moves("bm")
			for _, move := range moves {
				if !record.Position.IsLegal(move) {
					t.Fatalf("%s is illegal", move)
				}
			}
		}
	})
}
