package eval

import (
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/internal/engine/term"
)

func styled(t testing.TB, text string) *Evaluator {
	t.Helper()
	emphasis, err := ParseEmphasis(text)
	if err != nil {
		t.Fatal(err)
	}
	evaluator := new(Evaluator)
	evaluator.SetEmphasis(emphasis)
	return evaluator
}

func TestParseEmphasis(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "",
		"king-attack=150,material=90":       "material=90,king-attack=150",
		" King-Attack = 150%, tempo=100 ; ": "king-attack=150",
		"pin=50,their:pin=70,own:tempo=0":   "own:tempo=0,own:pin=50,their:pin=70",
		"mating-net=0 pin=400":              "pin=400,mating-net=0",
	} {
		if got, err := ParseEmphasis(text); err != nil || got.String() != want {
			t.Errorf("%q reads as %q, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"atack=150":         `"atack" is no principle; the principles are material,`,
		"pin":               "pin needs a percentage",
		"pin,tempo=90":      "pin needs a percentage",
		"pin=1.5":           `from 0 to 400, not "1.5"`,
		"pin=-5":            "from 0 to 400",
		"pin=401":           "from 0 to 400",
		"my:pin=120":        `"my:pin" is no principle`,
		"pin=,material=120": `not "material"`,
	} {
		if _, err := ParseEmphasis(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestAnEmphasisScalesAllThatIsCreditedToItsPrinciple(t *testing.T) {
	p := mustFEN(t, "r4rk1/1pqR1pbp/p3p1p1/4P1N1/7Q/1P4P1/P4PBP/3R2K1")
	credited := map[string]Score{}
	for _, row := range Explain(p).Rows {
		credited[[2]string{board.White: "own:", board.Black: "their:"}[row.Side]+row.ID] += row.Score
	}
	// Winnability is a share of all the rest, so it is left out.
	plain := styled(t, "winnability=0").Evaluate(p, NewTally(p))
	for name, worth := range credited {
		if strings.HasSuffix(name, ":winnability") || strings.HasSuffix(name, ":material") {
			continue
		}
		// Each row is rounded.
		if gain := styled(t, "winnability=0,"+name+"=200").Evaluate(p, NewTally(p)) - plain; abs(gain-worth) > 5 {
			t.Errorf("%s is credited with %s, and doubling it adds %s", name, worth, gain)
		}
	}
	if gain := styled(t, "winnability=0,material=150").Evaluate(p, NewTally(p)) - plain; abs(gain-credited["own:material"]/2) > 1 || gain == 0 {
		t.Errorf("half as much again of the material adds %s", gain)
	}
}

func TestAWishToTradeIsNoLead(t *testing.T) {
	emphasis, _ := ParseEmphasis("own:material=90,their:material=110,winnability=0,drawish=0")
	var trader Evaluator
	trader.SetEmphasis(emphasis.From(mustFEN(t, "r2qk3/ppp5/8/8/8/8/PPP5/R2QK3")))
	for fen, want := range map[string]Score{"r2qk3/ppp5/8/8/8/8/PPP5/R2QK3": 0, "r3k3/ppp5/8/8/8/8/PPP5/R3K3": 180} {
		p := mustFEN(t, fen)
		if gain := trader.Evaluate(p, NewTally(p)) - styled(t, "winnability=0,drawish=0").Evaluate(p, NewTally(p)); abs(gain-want) > 1 {
			t.Errorf("%s gains %s", fen, gain)
		}
	}
}

func TestARoughEmphasisScalesOwnWeights(t *testing.T) {
	ids := []string{"material", "king-attack", "king-shelter", "passed-pawn", "bishop-pair", "mobility"}
	emphasis, _ := ParseEmphasis("own:" + strings.Join(ids, "=200,own:") + "=200")
	rough, visited := new(Evaluator), 0
	rough.SetEmphasis(emphasis.Rough())
	eachRandomMove(4, func(_ *board.Position, _ board.Move, p *board.Position) {
		b := new(books)
		if visited++; visited%10 != 0 {
			return
		}
		b.enter(p, NewTally(p))
		lead := b.forMover(b.trace.Relations, board.White) + b.trace.Concert*b.sign(board.White)
		for _, r := range b.trace.Records {
			if !scalesLead(r.Slot) {
				times := 1 + one(r.Side == board.White && slices.Contains(ids, r.Slot.Term().Principle))
				lead += times*b.forMover(r.Worth, r.Side) + r.Concert*b.sign(r.Side)
			}
		}
		want, sign := b.scorer.usableOf(Score(lead / term.FullPhase))
		if got := rough.Evaluate(p, NewTally(p)); abs(got-sign*want) > 2 {
			t.Fatalf("%s scores %s, want %s", p.FEN(), got, sign*want)
		}
	})
	if exact, _ := ParseEmphasis("pin=50,placement=0"); exact.Rough() != exact || (Emphasis{}).Rough() != (Emphasis{}) {
		t.Error("an emphasis on the learned tables, or none, has become rough")
	}
}

func TestADrawnEndingIsDrawnInEveryStyle(t *testing.T) {
	p := mustFEN(t, "4k3/8/8/8/8/8/8/1N2K1N1")
	if score := styled(t, "material=400,drawish=400").Evaluate(p, NewTally(p)); score != 0 {
		t.Errorf("two knights score %s", score)
	}
}

func TestAnEmphasisAllocatesNothingAndMirrors(t *testing.T) {
	evaluator, visited := styled(t, "king-attack=150,material=90,winnability=120"), 0
	eachRandomMove(4, func(_ *board.Position, _ board.Move, p *board.Position) {
		if visited++; visited%10 != 0 {
			return
		}
		mirror, tally, score := p.Mirror(), NewTally(p), Score(0)
		allocations := testing.AllocsPerRun(1, func() { score = evaluator.Evaluate(p, tally) })
		if mirrored := evaluator.Evaluate(&mirror, NewTally(&mirror)); allocations > 0 || mirrored != score {
			t.Fatalf("%s: %s with %v allocations, and %s mirrored", p.FEN(), score, allocations, mirrored)
		}
	})
}

func BenchmarkEmphasis(b *testing.B) {
	p := mustFEN(b, "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N1BN2/PP2BPPP/R2Q1RK1")
	evaluator, tally := styled(b, "king-attack=150"), NewTally(p)
	for b.Loop() {
		evaluator.Evaluate(p, tally)
	}
}
