package puzzles

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/internal/format/epd"
	"precept/internal/format/pgn"
	"precept/internal/teach/coach"
	"precept/internal/teach/insights"
)

const (
	forkFEN   = "r3k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 w - - 0 1"
	ladderFEN = "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1"
	mateFEN   = "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1"
)

var fork = Puzzle{
	FEN: forkFEN, Solution: []string{"Nc7+", "Kd7", "Nxa8"}, Reason: coach.Fork, Kind: coach.Missed, Played: "h3",
	Prompt: "White to move.", Hint: "Look for a fork.", Text: "It forks.", Source: `Your game against "Bo"; {\`,
}

func game(fen, moves string) string {
	return `[White "Ada"] [Black "Bo"] [FEN "` + fen + `"] ` + moves + " *\n\n"
}

func find(t *testing.T, text string, cache *insights.Cache) (found []Puzzle, cached int) {
	t.Helper()
	games := func(yield func(*pgn.Game, error) bool) {
		for reader := pgn.NewReader(strings.NewReader(text), ""); ; {
			if game, err := reader.Next(); err == io.EOF || !yield(game, err) {
				return
			}
		}
	}
	c, err := insights.Collect(games, "Ada")
	if err != nil || len(c.Broken) > 0 {
		t.Fatal(err, c.Broken)
	}
	cached = len(c.Games)
	found, err = Find(t.Context(), c, insights.Options{Nodes: 3000, Cache: cache}, func(p insights.Progress) { cached = min(cached, p.Done) })
	if err != nil {
		t.Fatal(err)
	}
	return found, cached
}

func TestAMissedForkRunsAsFarAsItIsForced(t *testing.T) {
	cache := insights.NewCache(t.TempDir())
	text := game("r3k3/p4ppp/8/1N6/8/8/PP3PPP/6K1 w - - 0 1", "1. h3 h6 2. h4 Kd7")
	found, _ := find(t, text+text, cache)
	if len(found) != 1 {
		t.Fatalf("one chance, missed twice in each of two games, gave %+v", found)
	}
	if p := found[0]; len(p.Solution) < 3 || p.Solution[0] != "Nc7+" || p.Solution[2] != "Nxa8" || p.Reason != coach.Fork ||
		p.Kind != coach.Missed || p.Played != "h3" || p.Source != "Your game against Bo" {
		t.Errorf("got %+v", p)
	}
	if again, cached := find(t, text, cache); cached != 1 || !reflect.DeepEqual(again[0].Solution, found[0].Solution) {
		t.Errorf("%d games were cached, and gave %+v", cached, again)
	}
}

func TestAPuzzleRestsOnItsFENAlone(t *testing.T) {
	// White's last move misses a fork, and lets the position stand for the third time.
	found, _ := find(t, game("2r3k1/pp3ppp/8/3N4/8/7P/PP3PP1/7K w - - 0 1", "1. Kg1 Kh8 2. Kh1 Kg8 3. Kg1 Kh8 4. Kh1 Kg8 5. Kg1"), nil)
	if len(found) != 1 {
		t.Fatalf("got %+v", found)
	}
	start, solution, _ := found[0].read()
	if text := found[0].Text; strings.Contains(text, "repetition") || !strings.Contains(text, "fork") ||
		!strings.Contains(text, coach.Numbered(&start, solution[:3])) {
		t.Errorf("the solution is %v, and the text %q", found[0].Solution, text)
	}
}

func TestAMateRunsToTheEnd(t *testing.T) {
	found, _ := find(t, game("3r2k1/5ppp/8/8/q7/8/4RPPP/4R1K1 w - - 0 1", "1. h3"), nil)
	if len(found) != 0 {
		t.Errorf("e8 is guarded twice, yet got %+v", found)
	}
	found, _ = find(t, game("3r2k1/5ppp/8/q7/8/8/4RPPP/4R1K1 w - - 0 1", "1. h3"), nil)
	if len(found) != 1 || !slices.Equal(found[0].Solution, []string{"Re8+", "Rxe8", "Rxe8#"}) || !strings.Contains(found[0].Prompt, "mate in 2") {
		t.Errorf("got %+v", found)
	}
}

func TestNoPuzzleWithoutOneClearlyBestMove(t *testing.T) {
	for name, text := range map[string]string{
		"many moves would do":   game(board.StartFEN, "1. e4 e5 2. Ba6 bxa6"),
		"two captures would do": game("6k1/pp3ppp/8/3q4/2P1P3/8/P4PPP/6K1 w - - 0 1", "1. h3"),
		"the player found it":   game(forkFEN, "1. Nc7+ Kd7 2. Nxa8"),
		"the opponent erred":    game("6k1/pp3ppp/8/8/1n6/8/PP3PPP/R3K3 b - - 0 1", "1... h6"),
	} {
		if found, _ := find(t, text, nil); len(found) > 0 {
			t.Errorf("%s, yet got %+v", name, found)
		}
	}
}

func TestTheWorstWeaknessRanksFirst(t *testing.T) {
	all := []Puzzle{
		{Reason: coach.Pin, Loss: 50}, {Reason: coach.Fork, Kind: coach.Missed, Loss: 11}, {Reason: coach.Fork, Kind: coach.Missed, Loss: 12},
	}
	rank(all, &insights.Report{Games: 10, Weaknesses: []insights.Weakness{{Reason: coach.Fork, Kind: coach.Missed, Cost: 200}}})
	if all[0].Loss != 12 || all[0].Priority != 20 || all[2].Reason != coach.Pin {
		t.Errorf("got %+v", all)
	}
}

// try begins a puzzle and tries some moves. It returns the answer to the last.
func try(t *testing.T, p Puzzle, moves string) (*Attempt, Answer) {
	t.Helper()
	adviser, _ := coach.New(10_000)
	a, err := p.Begin()
	if err != nil {
		t.Fatal(err)
	}
	var answer Answer
	for text := range strings.FieldsSeq(moves) {
		move, err := a.Board().Position().ParseMove(text)
		if err == nil {
			answer, err = a.Try(t.Context(), adviser, move)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return a, answer
}

func TestGrades(t *testing.T) {
	a, answer := try(t, fork, "Nc7+ Nxa8")
	if _, err := a.Try(t.Context(), nil, board.NoMove); !answer.Solved || a.Grade() != Solved || !errors.Is(err, ErrFinished) {
		t.Errorf("got %+v, %s and %v", answer, a.Grade(), err)
	}
	if a, answer = try(t, fork, "h3 Nc7+ Nxa8"); !answer.Solved || a.Grade() != Failed {
		t.Errorf("after a wrong try: %+v, %s", answer, a.Grade())
	}
	a, _ = try(t, fork, "")
	idea, _ := a.Hint()
	if piece, _ := a.Hint(); idea != fork.Hint || piece != "Move your knight on b5." || a.Grade() != Helped {
		t.Errorf("got the hints %q and %q, and %s", idea, piece, a.Grade())
	}
	if a, _ = try(t, fork, "Nc7+"); len(a.Reveal()) != 1 || a.Grade() != Failed || !a.Finished() || len(a.Board().Moves()) != 3 {
		t.Error("showing the rest does not fail and finish the attempt")
	}
}

func TestAWrongTryIsToldWhyAndNotTheSolution(t *testing.T) {
	for moves, want := range map[string]string{"Nxa7": "Rxa7", "h3": "Black"} {
		a, answer := try(t, fork, moves)
		if answer.Right || len(a.Board().Moves()) > 0 || !strings.Contains(answer.Text, want) || strings.Contains(answer.Text, "c7") {
			t.Errorf("%s: got %+v", moves, answer)
		}
	}
}

func TestAnyMateIsAccepted(t *testing.T) {
	if a, answer := try(t, Puzzle{FEN: mateFEN, Solution: []string{"Ra8#"}}, "Rb8#"); !answer.Solved || a.Grade() != Solved {
		t.Errorf("the other rook: %+v", answer)
	}
	ladder := Puzzle{FEN: ladderFEN, Solution: []string{"Ra7", "Kg8", "Rb8#"}}
	if a, answer := try(t, ladder, "Rb7 Ra8#"); !answer.Solved || a.Grade() != Solved {
		t.Errorf("another mate in 2: %+v", answer)
	}
	a, answer := try(t, Puzzle{FEN: "7k/R7/8/8/8/8/8/1R4K1 w - - 0 1", Solution: []string{"Rb8#"}}, "Kf2")
	if a.Reveal(); !answer.Right || a.Board().Outcome().Result != board.WhiteWins {
		t.Errorf("a slower mate: %+v", answer)
	}
	if _, answer := try(t, Puzzle{FEN: "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", Solution: []string{"Qg7#"}}, "Qg6"); answer.Right ||
		!strings.Contains(strings.ToLower(answer.Text), "stalemate") {
		t.Errorf("a stalemate: %+v", answer)
	}
}

func TestEveryExerciseCanBeSolved(t *testing.T) {
	ids := map[string]bool{}
	for _, p := range Exercises() {
		var own []string
		for i := 0; i < len(p.Solution); i += 2 {
			own = append(own, p.Solution[i])
		}
		for _, moves := range append(p.Also, strings.Join(own, " ")) {
			if _, answer := try(t, p, moves); !answer.Solved {
				t.Errorf("%s: %s gives %+v", p.Reason, moves, answer)
			}
		}
		ids[p.ID()] = true
	}
	if len(ids) < 50 || len(ids) != len(Exercises()) {
		t.Errorf("%d exercises have %d IDs", len(Exercises()), len(ids))
	}
}

func TestThemes(t *testing.T) {
	for text, want := range map[string]coach.Reason{"Forks": coach.Fork, "hanging piece": coach.LoosePiece, "mate": coach.MissesMate, "": coach.Pin} {
		if theme, err := ParseTheme(text); err != nil || !theme.Has(Puzzle{Reason: want}) || text != "" && theme.Has(Puzzle{Reason: coach.Pin}) {
			t.Errorf("%q: got %v, %v", text, theme, err)
		}
	}
	for _, reason := range slices.Concat(coach.Tactics(), coach.Habits()) {
		if theme, err := ParseTheme(string(reason)); err != nil || !slices.Equal(theme.reasons, []coach.Reason{reason}) {
			t.Errorf("%s: got %v, %v", reason, theme, err)
		}
	}
	if _, err := ParseTheme("xyzzy"); err == nil {
		t.Error("an unknown theme was accepted")
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	var asPGN, asEPD, asJSON bytes.Buffer
	if err := errors.Join(WritePGN(&asPGN, []Puzzle{fork}), WriteEPD(&asEPD, []Puzzle{fork}), WriteJSON(&asJSON, []Puzzle{fork})); err != nil {
		t.Fatal(err)
	}
	g, err := pgn.NewReader(&asPGN, "").Next()
	if err != nil || g.Start.FEN() != forkFEN || len(g.Moves) != 3 || g.Moves[2].Comment != fork.Text ||
		len(g.Moves[0].Variations) != 1 || g.Tags.Get("Orientation") != "white" {
		t.Errorf("the PGN gives %+v, %v", g, err)
	}
	record, err := epd.Parse(strings.TrimSpace(asEPD.String()))
	if err != nil || record.Position.FEN() != forkFEN || record.Text("bm") != "Nc7+" || record.Text("c0") != "fork" {
		t.Errorf("the EPD gives %+v, %v", record, err)
	}
	var p Puzzle
	if !strings.HasPrefix(asJSON.String(), `{"fen":"`+forkFEN+`","solution":["Nc7+","Kd7","Nxa8"],"reason":"fork","text":"It forks."`) ||
		json.Unmarshal(asJSON.Bytes(), &p) != nil || !reflect.DeepEqual(p, fork) {
		t.Errorf("the JSON is %s", &asJSON)
	}
}
