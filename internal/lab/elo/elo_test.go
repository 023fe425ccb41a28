package elo

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAgreesWithFastchess(t *testing.T) {
	for _, test := range []struct {
		pairs Pairs
		sprt  SPRT
		want  string // Elo, margin, LOS in percent, LLR
	}{
		// Published in github.com/brunocodutra/cinder, pull requests 836, 820, 800, 795 and 916.
		{Pairs{835, 6884, 13116, 7201, 852}, SPRT{Elo1: 3, Model: Normalized}, "2.11 1.70 99.25 2.89"},
		{Pairs{244, 1980, 3630, 2067, 263}, SPRT{Elo0: -3, Elo1: 1, Model: Normalized}, "2.65 3.24 94.56 2.90"},
		{Pairs{147, 1252, 2509, 1445, 165}, SPRT{Elo1: 3, Model: Normalized}, "7.21 3.87 99.99 2.89"},
		{Pairs{1447, 13972, 26437, 14412, 1441}, SPRT{Elo1: 3, Model: Normalized}, "1.29 1.18 98.39 1.98"},
		{Pairs{339, 4640, 8717, 4594, 403}, SPRT{Elo0: -3, Elo1: 1, Model: Normalized}, "0.76 2.01 77.11 2.89"},
		// Printed by fastchess with model=logistic, in a match short enough to lack some scores.
		{Pairs{0, 0, 3, 1, 1}, SPRT{Elo1: 10, Model: Logistic}, "107.54 143.67 95.32 0.14"},
		{Pairs{1, 0, 5, 1, 3}, SPRT{Elo1: 10, Model: Logistic}, "88.74 148.35 90.54 0.16"},
		{Pairs{1, 1, 9, 1, 8}, SPRT{Elo1: 10, Model: Logistic}, "126.97 107.57 99.58 0.42"},
		{Pairs{1, 1, 13, 2, 13}, SPRT{Elo1: 10, Model: Logistic}, "154.14 87.60 100.00 0.72"},
	} {
		e := test.pairs.Estimate()
		if got := fmt.Sprintf("%.2f %.2f %.2f %.2f", e.Elo, e.Margin(), 100*e.LOS, test.sprt.LLR(test.pairs)); got != test.want {
			t.Errorf("%v: got %s, want %s", test.pairs, got, test.want)
		}
	}
}

func TestSwappingThePlayersMirrorsEverything(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		var pairs Pairs
		for i := range pairs {
			pairs[i] = random.IntN(2) * random.IntN(1<<random.IntN(14))
		}
		swapped := pairs
		slices.Reverse(swapped[:])
		a, b := pairs.Estimate(), swapped.Estimate()
		if !near(a.Elo, -b.Elo) || !near(a.Low, -b.High) || !near(a.LOS, 1-b.LOS) || a.Low >= a.High {
			t.Errorf("%v: %+v and %+v", pairs, a, b)
		}
		for _, model := range []Model{Normalized, Logistic} {
			width := float64(1 + random.IntN(200))
			test := SPRT{Elo0: -width, Elo1: width, Model: model}
			if llr := test.LLR(pairs); math.IsInf(llr, 0) || !near(llr, -test.LLR(swapped)) {
				t.Errorf("%v, %+v: LLR %v and %v", pairs, test, llr, test.LLR(swapped))
			}
		}
	}
}

func near(a, b float64) bool { return a == b || math.Abs(a-b) < 1e-4*(1+math.Abs(a)) }

func TestParseSPRT(t *testing.T) {
	test, err := ParseSPRT("-3, 1,0.05,0.1", Normalized)
	if lower, upper := test.Bounds(); err != nil || fmt.Sprintf("%g %g %.2f %.2f", test.Elo0, test.Elo1, lower, upper) != "-3 1 -2.25 2.89" {
		t.Errorf("%+v, %v", test, err)
	}
	for llr, want := range map[float64]Verdict{-2.26: Failed, -2.25: Undecided, 2.89: Undecided, 2.9: Passed} {
		if got := test.Verdict(llr); got != want {
			t.Errorf("LLR %v is %s", llr, got)
		}
	}
	for _, bad := range []string{"", "5", "5,0", "0,0", "0,x", "NaN,1", "0,900", "0,5,0.05", "0,5,0,1"} {
		if _, err := ParseSPRT(bad, Logistic); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
	if _, err := ParseSPRT("0,5", "bayesian"); err == nil {
		t.Error("an unknown model was accepted")
	}
}
