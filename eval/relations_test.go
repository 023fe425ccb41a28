package eval

import "testing"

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
