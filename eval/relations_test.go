package eval

import (
	"regexp"
	"slices"
	"testing"

	"precept/board"
	"precept/internal/engine/term"
)

var relationIDs = []string{"pawn-formation", "piece-and-pawns", "coordination", "around-the-king"}

func TestRelationsAreToldByPieceWithTheirPartners(t *testing.T) {
	p := mustFEN(t, "r2q1rk1/pp2bppp/3p4/3Np3/4P3/8/PPP2PPP/R2Q1RK1")
	sentence := regexp.MustCompile(`^(White|Black)'s \w+ on [a-h][1-8] stands (well|badly) with the \w+ on [a-h][1-8]`)
	told, sum, rows := map[string]bool{}, Score(0), Score(0)
	for _, row := range Explain(p).Rows {
		if !slices.Contains(relationIDs, row.ID) {
			continue
		}
		told[row.ID], sum, rows = true, sum+row.Score, rows+1
		words := sentence.FindStringSubmatch(row.Text)
		if words == nil || words[1] != row.Side.String() || (words[2] == "well") != (row.Score > 0 == (row.Side == board.White)) {
			t.Errorf("%s: %s", row.Score, row.Text)
		}
		partner := p.PieceAt(row.Squares[1]).Type()
		if len(row.Squares) > 1+namedPartners || relationSlot(p.PieceAt(row.Squares[0]).Type(), partner).Term().Principle != row.ID {
			t.Errorf("%s is about %v", row.ID, row.Squares)
		}
	}
	// Each row is rounded.
	if want := Score(allRelations(p, term.ViewOf(p)).Blend(gamePhase(p)) / term.FullPhase); len(told) != len(relationIDs) || abs(sum-want) > rows/3 {
		t.Errorf("the rows of %v come to %d, and the relations to %d", told, sum, want)
	}
}

func TestRelationsTurnWithTheKings(t *testing.T) {
	for left, right := range map[string]string{
		"1k1r4/pp3q2/8/3p4/8/2N5/PPP5/1K2R3": "4r1k1/2q3pp/8/4p3/8/5N2/5PPP/3R2K1",
		"3r2k1/5ppp/8/3p4/8/2N5/PPP5/1K2R3":  "1k2r3/ppp5/8/4p3/8/5N2/5PPP/3R2K1",
	} {
		if a, b := NewTally(mustFEN(t, left)).relations, NewTally(mustFEN(t, right)).relations; a != b || a == 0 {
			t.Errorf("%s has relations of %d, and its mirror image %d", left, a.Middle(), b.Middle())
		}
	}
}

func TestALeadFadesAsTheFiftyMovesRunOut(t *testing.T) {
	at := func(clock string) Score {
		return Evaluate(mustFEN(t, "3rk3/pp4pp/8/8/8/8/PPP3PP/2R1K1N1 w - - "+clock+" 120"))
	}
	if whole := at("0"); at("60") != whole || at("80") != whole/2 || at("99") > whole/30 || at("100") != whole {
		t.Errorf("a lead of %s is %s, %s and %s after 60, 80 and 99 plies, and %s unclaimed", whole, at("60"), at("80"), at("99"), at("100"))
	}
}
