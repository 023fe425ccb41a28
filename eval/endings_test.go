package eval

import (
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/internal/engine/term"
)

// In each ending White leads. The rule speaks of the drawn position, and not of the look-alike, which White wins.
var endings = []struct{ rule, drawn, won string }{
	{"Stalemate", "7k/5Q2/8/8/8/8/8/K7 b", "7k/4Q3/8/8/8/8/8/K7 b"},
	{"TooFewMovesLeft", "8/8/8/4k3/8/8/8/1NB1K3 w - - 84 90", "8/8/8/4k3/8/8/8/1NB1K3 w - - 10 90"},
	{"TooFewMovesLeft", "8/8/8/4k3/8/8/8/R3K3 w - - 90 90", "4k3/8/8/4K3/8/8/8/R7 w - - 90 90"},
	{"WrongRookPawn", "8/8/3k4/8/8/8/P7/2B1K3 b", "8/8/3k4/8/8/8/P7/3BK3 b"},
	{"CornerFortress", "k7/P7/2N5/2K5/8/8/8/8 w", "k7/8/P7/2K5/1N6/8/8/8 w"},
	{"CornerFortress", "8/Bk6/1P6/2K5/8/8/8/8 w", "8/1k6/1P6/B1K5/8/8/8/8 w"},
	{"BishopCannotHelp", "2k5/1p6/1P6/8/3K4/8/8/4B3 w", "2k5/1p6/1P6/8/3K4/8/8/4N3 w"},
	{"KingBlockades", "8/3k4/8/2KP4/8/6b1/8/2B5 w", "8/8/2KP4/6k1/8/8/1B5b/8 w"},
	{"HeldPawn", "8/8/4k2p/8/4P3/4K3/8/8 w", "8/8/2K4p/8/4P3/8/8/k7 w"},
	{"HeldPawn", "1k6/1p6/1P6/3K4/8/8/8/8 w", "8/1p6/1P6/3K4/8/8/6k1/8 w"},
	{"RookAndPawnFortress", "2k5/2p5/3r4/8/4K3/8/7Q/8 w", "8/2k5/2p5/3r4/5K2/8/7Q/8 w"},
	{"PawnOnSeventhHolds", "8/6K1/8/8/3Q4/8/p7/1k6 w", "8/6K1/8/8/4Q3/8/1p6/2k5 w"},
	{"PawnOnSeventhHolds", "8/6K1/8/4Q3/8/8/2p5/1k6 w", "8/8/8/4Q3/8/1K6/2p5/1k6 w"},
	{"PawnCostsRook", "R7/6K1/8/8/8/2kp4/8/8 w", "R7/8/8/8/8/2kp4/5K2/8 w"},
	{"RookRacesPawn", "R7/4K3/8/8/2kp4/8/8/8 w", "R7/8/8/8/2kp4/8/5K2/8 w"},
	{"RookAgainstBishop", "k7/8/1K6/8/8/8/7b/3R4 b", "k7/8/1K6/8/8/7b/8/3R4 w"},
	{"RookAgainstKnight", "8/8/3nk3/8/3K4/8/8/R7 w", "8/1n6/8/3K4/8/8/7k/R7 w"},
	{"Philidor", "4k3/R7/7r/3KP3/8/8/8/8 w", "2K5/2P1k3/8/8/8/8/1r6/3R4 w"},
	{"Philidor", "4k3/R7/4P3/3K4/8/8/8/7r b", "4k3/R7/3KP3/8/8/8/8/7r w"},
	{"BackRankDefence", "1k4r1/7R/KP6/8/8/8/8/8 w", "2k3r1/7R/1KP5/8/8/8/8/8 w"},
	{"KingBeforePawn", "8/8/3k4/8/3P4/3K4/7r/R7 w", "8/8/7k/8/3P4/3K4/r7/6R1 w"},
	{"Vancura", "R7/7k/P4r2/8/8/3K4/8/8 w", "R7/7k/P7/1K6/8/8/8/r7 w"},
	{"RookStuckInFront", "R7/P5k1/8/8/3K4/8/8/r7 w", "R7/P4k2/8/8/3K4/8/8/r7 w"},
	{"DesperadoRook", "7k/R6P/8/8/3K4/1P6/8/5r2 b", "7k/R6P/8/6p1/3K4/1P6/8/5r2 b"},
}

// everyWay returns a position for either colour on either wing.
func everyWay(t *testing.T, fen string) []board.Position {
	men, rest, _ := strings.Cut(fen, " ")
	ranks := strings.Split(men, "/")
	for i, rank := range ranks {
		squares := []byte(rank)
		slices.Reverse(squares)
		ranks[i] = string(squares)
	}
	p, flipped := mustFEN(t, fen), mustFEN(t, strings.Join(ranks, "/")+" "+rest)
	return []board.Position{*p, *flipped, p.Mirror(), flipped.Mirror()}
}

// ruleFor names the rule that shrinks a side's lead, if any does, with the share that it leaves.
func ruleFor(p *board.Position, side board.Color) (name string, share int) {
	var counts term.Counts
	Count(p, &counts)
	for _, c := range counts.List {
		if slot := term.Slot(c.Row()); slot.Term().Rule.Is(term.Scale) && c.Side() == side {
			return slot.Term().Name, term.Weights[slot].Middle()
		}
	}
	return "", term.FullScale
}

func TestEndingRulesTellDrawsFromLookAlikes(t *testing.T) {
	for _, c := range endings {
		won := everyWay(t, c.won)
		for i, drawn := range everyWay(t, c.drawn) {
			leader := board.Color(i / 2)
			rule, share := ruleFor(&drawn, leader)
			if limit := Score(60 + 6*share); rule != c.rule || abs(Evaluate(&drawn)) > limit {
				t.Errorf("%s scores %s by the rule %q, want %s", drawn.FEN(), Evaluate(&drawn), rule, c.rule)
			}
			if other, otherShare := ruleFor(&won[i], leader); other == c.rule || otherShare <= share {
				t.Errorf("%s is won, but %s leaves %d of the lead", won[i].FEN(), other, otherShare)
			}
		}
	}
}

func TestEndingsAreToldInWords(t *testing.T) {
	for fen, want := range map[string]string{
		"R7/6K1/8/8/8/2kp4/8/8 w":       "White's rook on a8 will have to be given up for Black's pawn on d3",
		"2k5/2p5/3r4/8/4K3/8/7Q/8 w":    "Black's king on c8, rook on d6 and pawn on c7 make a fortress",
		"8/8/7p/P7/8/8/8/K5k1 w":        "White's pawn on a5 queens by force",
		"k7/8/1K6/8/8/7b/8/3R4 w":       "Black's king on a8 is in danger",
		"8/1n6/8/3K4/8/8/7k/R7 w":       "Black's knight on b7 is far from its king",
		"7k/R6P/8/8/3K4/1P6/8/5r2 b":    "Black's rook on f1 can keep checking",
		"2k5/1p6/1P6/8/3K4/8/8/4B3 w":   "White's bishop on e1 cannot help",
		"8/8/8/4k3/8/8/8/R3K3 w - - 90": "White has too few moves left",
	} {
		rows := Explain(mustFEN(t, fen)).Rows
		if !slices.ContainsFunc(rows, func(row Row) bool { return strings.Contains(row.Text, want) }) {
			t.Errorf("%s: no %q in %v", fen, want, rows)
		}
	}
}

func TestSomeSmallLeadsWinWithoutPawns(t *testing.T) {
	for fen, want := range map[string]string{
		"1n2k3/8/8/8/8/8/8/2B1KB2":  "",
		"2b1k3/8/8/8/8/8/8/2B1KB2":  "NoPawnsToWin",
		"1nb1k3/8/8/8/8/8/8/3QK3":   "",
		"1n2k1n1/8/8/8/8/8/8/3QK3":  "NoPawnsToWin",
		"r3k3/8/8/8/8/8/8/2B1K2R w": "NoPawnsToWin",
	} {
		if rule, _ := ruleFor(mustFEN(t, fen), board.White); rule != want {
			t.Errorf("%s has the rule %q, want %q", fen, rule, want)
		}
	}
}

func TestEndingRulesDoNotAllocate(t *testing.T) {
	evaluator := new(Evaluator)
	for _, c := range endings {
		p := mustFEN(t, c.drawn)
		tally := NewTally(p)
		if testing.AllocsPerRun(3, func() { evaluator.Evaluate(p, tally) }) != 0 {
			t.Errorf("%s allocates", c.rule)
		}
	}
}
