package explain

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/eval"
	"precept/internal/format/pgn"
	"precept/internal/teach/coach"
)

func setUp(t *testing.T, typed string) (*board.Game, *coach.Coach) {
	t.Helper()
	game, err := pgn.ParseTyped(typed)
	if err != nil {
		t.Fatal(err)
	}
	adviser, err := coach.New(8000)
	if err != nil {
		t.Fatal(err)
	}
	return game, adviser
}

func hasPoint(advice Advice, id, words string) bool {
	return slices.ContainsFunc(advice.Points, func(p Point) bool { return p.ID == id && strings.Contains(p.Text, words) })
}

func lessonOn(t *testing.T, typed string) Lesson {
	t.Helper()
	game, adviser := setUp(t, typed)
	l, err := NewLesson(t.Context(), adviser, game)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestASearchGuardsTheVerdict(t *testing.T) {
	for typed, want := range map[string]string{
		"e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7":   "Black is winning",
		"e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1": "White is winning (mate in 2)",
	} {
		if l := lessonOn(t, typed); !strings.HasPrefix(l.Verdict, want) || l.Warning == "" || l.Sides[board.White].Plan != "" {
			t.Errorf("%s: got %+v", typed, l)
		}
	}
	if l := lessonOn(t, "f3 e5 g4 Qh4"); l.Verdict != "Black has won by checkmate." || l.Best != "" {
		t.Errorf("after mate: %+v", l)
	}
}

func TestAnIsolatedQueensPawnIsNeverHidden(t *testing.T) {
	l := lessonOn(t, "d4 d5 c4 e6 Nc3 c5 cxd5 exd5 Nf3 Nc6 g3 Nf6 Bg2 Be7 O-O O-O dxc5 Bxc5")
	white, black := l.Sides[board.White], l.Sides[board.Black]
	if !hasPoint(black, "isolated-pawn", "on d5") || !strings.Contains(strings.ToLower(white.Plan), "blockade the pawn on d4") {
		t.Errorf("White: %+v\nBlack: %+v", white, black)
	}
	if text := l.Text(false); !strings.Contains(text, "Black's pawn on d5 is isolated (") || strings.Contains(text, "{") {
		t.Error(text)
	}
}

func TestWhatBothSidesHaveIsNoPoint(t *testing.T) {
	l := lessonOn(t, "")
	if len(l.Sides[board.White].Points)+len(l.Sides[board.Black].Points) > 0 ||
		!strings.Contains(l.Sides[board.Black].Plan, "Bring out the pieces") {
		t.Errorf("got %+v", l.Sides)
	}
	if folded, all := l.Text(false), l.Text(true); strings.Contains(folded, "White's bishop") || !strings.Contains(all, "White's bishop") {
		t.Errorf("folded:\n%s\nall:\n%s", folded, all)
	}
}

func TestTheLessonLeavesTheJSONItsMeaning(t *testing.T) {
	document := lessonOn(t, "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7").Document()
	sum := eval.Score(0)
	for _, term := range document.Terms {
		sum += term.Score
	}
	text, err := json.Marshal(document)
	if sum != document.Score || err != nil || !strings.Contains(string(text), `"lesson":{"verdict":"Black is winning`) ||
		strings.Contains(string(text), "null") {
		t.Errorf("the terms add up to %v in %s (%v)", sum, text, err)
	}
}
