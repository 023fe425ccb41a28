package review

import (
	"context"
	"encoding/json"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/internal/format/pgn"
	"precept/internal/teach/coach"
)

const scholar = `[White "Ann"]
[Black "Bo` + "\u009b" + `2J"]

{Before.} 1. e4 {[%eval 9.99] [%clk 0:03:00] Mine.} e5 2. Bc4 Nc6 3. Qh5 $6 (3. Nf3 {Calmer.} Nf6) 3... Nf6 4. Qxf7# 1-0`

func read(t *testing.T, text string) *pgn.Game {
	t.Helper()
	game, err := pgn.NewReader(strings.NewReader(text), "test").Next()
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func reviewed(t *testing.T, text string) *Review {
	t.Helper()
	r, err := Game(t.Context(), read(t, text), Options{Nodes: 5000, Workers: 2})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func written(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), part) {
			t.Errorf("no %q in\n%s", part, text)
		}
	}
}

func TestTheResultDoesNotDependOnTheWorkers(t *testing.T) {
	var counts []int
	count := func(done, total int) { counts = append(counts, 10*done+total) }
	one, err := Game(t.Context(), read(t, scholar), Options{Nodes: 5000, Workers: 1, Progress: count})
	if err != nil || !reflect.DeepEqual(one.Moves, reviewed(t, scholar).Moves) {
		t.Errorf("one worker and two differ; error %v", err)
	}
	if !slices.Equal(counts, []int{17, 27, 37, 47, 57, 67, 77}) {
		t.Errorf("progress went %v", counts)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	r, err := Game(ctx, read(t, scholar), Options{Nodes: 5000, Workers: 1, Progress: func(int, int) { calls++; cancel() }})
	if r != nil || err != context.Canceled || calls > 2 {
		t.Errorf("got %v and %v after %d moves", r, err, calls)
	}
}

func TestReport(t *testing.T) {
	report := written(t, reviewed(t, scholar).WriteText)
	wantAll(t, report, "Ann - Bo 2J, 1-0", "level ───────", "Turning points 3... Nf6?? Black's chances fall from",
		"3... Nf6?? Blunder. This allows the scholar's mate in 1: 4. Qxf7#.")
	if first, _, _ := strings.Cut(report[strings.Index(report, "\nWhite ")+1:], "\n"); first != "White       ██" {
		t.Errorf("the top of the graph is %q", first)
	}
}

func TestAnnotationKeepsWhatWasThere(t *testing.T) {
	r := reviewed(t, scholar)
	text := written(t, r.WritePGN)
	wantAll(t, text, "{Before. The opening", "[%clk 0:03:00] Mine.}", "(3. Nf3 {Calmer.} 3... Nf6)", "Qh5 $6 {", "Nf6 $4 {[%eval #1] Blunder.", "} (3... ")
	if strings.Contains(text, "9.99") || strings.Count(text, "[%eval") != 6 {
		t.Errorf("every move but the mate should have one new score:\n%s", text)
	}
	if !reflect.DeepEqual(r.Game, read(t, scholar)) {
		t.Error("the game itself was changed")
	}
	if again := written(t, reviewed(t, text).WritePGN); again != text {
		t.Errorf("reviewing the annotated game changed it:\n%s", again)
	}
}

func TestJSON(t *testing.T) {
	text := written(t, reviewed(t, scholar).WriteJSON)
	var game gameJSON
	if err := json.Unmarshal([]byte(text), &game); err != nil || strings.Count(text, "\n") != 1 || strings.Count(text, "null") != strings.Count(text, `"idea":null`) {
		t.Fatalf("%v in %s", err, text)
	}
	wantAll(t, text, `{"moves":[{"san":"e4","verdict":"book","reason":"","kind":"","squares":[],"best":"e4","text":""`,
		`{"san":"Nf6","verdict":"blunder","reason":"allows-mate","kind":"allowed","squares":["e8","f7"]`, `"score":{"mate":1}`, `"refutation":["Qxf7#"],"idea":null`,
		`"text":"Qxf7# `, `"story":["The opening`)
	if *game.Accuracy.White <= *game.Accuracy.Black || !slices.Contains(game.TurningPoints, 5) {
		t.Errorf("got %s", text)
	}
}

func TestUnusualGames(t *testing.T) {
	for text, want := range map[string]string{
		`[White "A"] *`:              "The game has no moves.",
		`1. e4 *`:                    "Black - 0 0 0",
		`1. e4 -- 2. d4 -- 3. Ba6 *`: "3. Ba6??",
		`[FEN "7k/8/5K2/8/8/8/8/6Q1 w - - 0 61"] 61. Qg6 1/2-1/2`:                   "61. Qg6?? Blunder. Stalemate",
		`[FEN "r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 9"] 9... Ra2 *`:                 "9... Ra2?? Blunder. This allows a back-rank mate",
		`[FEN "1r4kr/5ppp/8/8/8/8/5PPP/1R4KR w BHbh - 0 1"] 1. O-O Rxb1 2. Rxb1 *`:  "unfinished",
		`1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 Nf6 6. Ng1 Ng8 7. e4 *`: "unfinished",
	} {
		r := reviewed(t, text)
		wantAll(t, written(t, r.WriteText), want)
		if again := read(t, written(t, r.WritePGN)); len(again.Moves) != len(r.Moves) || !json.Valid([]byte(written(t, r.WriteJSON))) {
			t.Errorf("%s does not read back", text)
		}
	}
}

func TestFiguresFromLosses(t *testing.T) {
	white := board.Start()
	r := &Review{Game: &pgn.Game{}}
	for _, loss := range []float64{0, 30, 11, 15, 45, 7} {
		verdict := coach.Good
		if loss >= 10 {
			verdict = coach.Mistake
		}
		r.Moves = append(r.Moves, Move{Judgement: coach.Judgement{Loss: loss, Verdict: verdict}, Position: white})
	}
	if got := r.TurningPoints(); !slices.Equal(got, []int{1, 3, 4}) {
		t.Errorf("the turning points are %v", got)
	}
	r.Moves = r.Moves[:2] // worth 100 and 25: the means are 62.5 and 40
	if got, _ := r.Accuracy(board.White); tenths(got) != 51.3 {
		t.Errorf("the accuracy is %v", got)
	}
}

func TestALongGraphFits(t *testing.T) {
	r, p := &Review{Game: &pgn.Game{}}, board.Start()
	for range 1001 {
		r.Moves = append(r.Moves, Move{Judgement: coach.Judgement{After: -300}, Position: p})
		p = p.Play(board.NullMove)
		var graph strings.Builder
		r.writeGraph(&graph)
		for row := range strings.Lines(graph.String()) {
			if width := len([]rune(row)) - 1; width > reportWidth {
				t.Fatalf("%d plies take %d columns", len(r.Moves), width)
			}
		}
	}
}
