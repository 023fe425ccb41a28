package explain

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"precept/board"
)

const carlsbad = "d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 Be7 e3 c6 Bd3 Nbd7 Nf3 O-O O-O Re8 Qc2 Nf8 Rab1 g6"

func TestEachSideGetsItsPlanWithAPlayableMove(t *testing.T) {
	game, _ := setUp(t, carlsbad)
	for owner, p := range []board.Position{*game.Position(), game.Position().Mirror()} {
		l := lessonOn(t, p.FEN())
		ours, theirs := l.Sides[owner], l.Sides[1-owner]
		if l.Document().Lesson.Structure != "carlsbad" || !strings.Contains(l.Text(false), "This is the Carlsbad structure") ||
			!strings.Contains(ours.Plan, "by a minority attack") || len(ours.Moves) == 0 || len(theirs.Moves) == 0 {
			t.Fatal(l.Text(false))
		}
		passed := p.Play(board.NullMove)
		if _, err := passed.ParseMove(theirs.Moves[0]); err != nil || !strings.Contains(theirs.Plan, "try "+theirs.Moves[0]) {
			t.Errorf("%+v: %v", theirs, err)
		}
	}
}

func TestAPlanThatFailsIsToldSo(t *testing.T) {
	// The queen is attacked, and f3 does not save her.
	white := lessonOn(t, "r2q1rk1/pp2bp1p/2p2np1/3p1b2/3P4/2N1P3/PPQ2PPP/1RB1K2R w K -").Sides[board.White]
	if !strings.Contains(white.Plan, "with f3 and e4, but it fails here: f3 is met by Bxc2") || slices.Contains(white.Moves, "f3") {
		t.Errorf("%+v", white)
	}
}

func TestARecaptureOnlyComesBeforeThePlan(t *testing.T) {
	white := lessonOn(t, "d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 c6 e3 Bf5 Nf3 Nbd7 Bd3 Bxd3").Sides[board.White]
	if !strings.Contains(white.Plan, "with b4 and b5, but Qxd3 comes first.") || strings.Contains(white.Plan, "fails") {
		t.Errorf("%+v", white)
	}
}

func TestAStandingLessonNamesPlansAndNoMove(t *testing.T) {
	game, _ := setUp(t, carlsbad)
	if text := Standing(game.Position()).Text(false); !strings.Contains(text, "minority") || strings.Contains(text, ": try") {
		t.Error(text)
	}
}

func TestARookOnTheSeventhIsTold(t *testing.T) {
	l := lessonOn(t, "6k1/2R2pp1/p6p/1p6/8/r5P1/5P1P/6K1 w - -")
	if white := l.Sides[board.White]; !hasPoint(white, "rook-on-seventh", "rook on c7") {
		t.Errorf("%+v", white)
	}
}

func TestNoAdviceContradictsTheBoard(t *testing.T) {
	count := func(p *board.Position, side board.Color, kinds ...board.PieceType) (n int) {
		for _, kind := range kinds {
			n += p.Pieces(side, kind).Count()
		}
		return n
	}
	piece := []board.PieceType{board.Knight, board.Bishop, board.Rook, board.Queen}
	rules := []struct {
		words string
		holds need
	}{
		{`(?i)castle`, func(p *board.Position, side board.Color) bool { return p.CastlingRooks()&p.ByColor(side) != 0 }},
		{`(?i)trade`, func(p *board.Position, side board.Color) bool {
			return p.ByColor(side).Several() && p.ByColor(side.Other()).Several()
		}},
		{`(?i)trade (pieces|a piece)|pieces on|avoid trades`, func(p *board.Position, side board.Color) bool {
			return count(p, side, piece...) > 0 && count(p, side.Other(), piece...) > 0
		}},
		{`queens\b`, func(p *board.Position, side board.Color) bool {
			return count(p, side, board.Queen) > 0 && count(p, side.Other(), board.Queen) > 0
		}},
		{`a knight on|With the knight`, func(p *board.Position, side board.Color) bool { return count(p, side, board.Knight) > 0 }},
		{`a pawn|trade pawns|passed pawn on the`, func(p *board.Position, side board.Color) bool { return count(p, side, board.Pawn) > 0 }},
		{`enemy pawns`, func(p *board.Position, side board.Color) bool { return count(p, side.Other(), board.Pawn) > 0 }},
		{`Trade pieces.*(Avoid trades|Keep pieces on)|(Avoid trades|Keep pieces on).*Trade (pieces|a piece)|[{}]|the [. ]`, nil},
	}
	patterns, seen := make([]*regexp.Regexp, len(rules)), make([]bool, len(rules))
	for i, rule := range rules {
		patterns[i] = regexp.MustCompile(rule.words)
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range 4 {
		p := board.Start()
		for ply := 0; ply < 300 && p.Outcome().Ending == board.NotOver; ply++ {
			for side, advice := range Standing(&p).Sides {
				for i, rule := range rules {
					if patterns[i].MatchString(advice.Plan) {
						if seen[i] = true; rule.holds == nil || !rule.holds(&p, board.Color(side)) {
							t.Fatalf("%s is told %q in %s", board.Color(side), advice.Plan, p.FEN())
						}
					}
				}
			}
			moves := p.LegalMoves()
			p = p.Play(moves[random.IntN(len(moves))])
		}
	}
	if !seen[0] || !seen[1] || !seen[2] {
		t.Errorf("only these rules were put to the test: %v", seen)
	}
}

func TestFollowingTheHintsTeachesTheMethodAndGetsTheResult(t *testing.T) {
	for _, test := range []struct {
		fen    string
		wins   bool
		taught []string
	}{
		{"3k4/8/8/8/8/3K4/3P4/8 w - -", true, []string{"key square", "promote"}},
		{"8/8/8/2p5/2k5/8/8/2K5 w - -", false, []string{"opposition"}},
		{"5r2/7R/8/8/8/8/6p1/4K1k1 b - -", true, []string{"drive the enemy king", "fourth rank", "Walk your king out"}},
		{"8/8/8/2kp4/8/8/7r/R2K4 w - -", false, []string{"third rank"}},
		{"8/8/3k4/p7/8/7b/3K4/8 w - -", false, []string{"right corner is a1"}},
	} {
		game, adviser := setUp(t, test.fen)
		side, hints := game.Position().Turn(), ""
		for moves := 0; moves < 14 && game.Outcome().Ending == board.NotOver && game.Position().ByType(board.Queen) == 0; moves++ {
			hint, err := Hint(t.Context(), adviser.WithNodes(5000), game)
			if err != nil || hint.Idea == "" || hint.Line[0] != hint.Move || game.Play(hint.Move) != nil {
				t.Fatalf("%s: %+v, %v", game.Position().FEN(), hint, err)
			}
			if hints += hint.Idea + " " + hint.Text + "\n"; game.Outcome().Ending == board.NotOver {
				_ = game.Play(adviser.WithNodes(5000).BestOf(t.Context(), game).Moves[0])
			}
		}
		end := game.Position()
		if lead := end.MaterialLead(side); test.wins && lead < 400 || hasQueen(end, side.Other()) {
			t.Errorf("%s ends in %s after\n%s", test.fen, end.FEN(), hints)
		}
		for _, words := range test.taught {
			if !strings.Contains(hints, words) {
				t.Errorf("%s: no %q in\n%s", test.fen, words, hints)
			}
		}
	}
}
