package coach

import "testing"

func TestMateNames(t *testing.T) {
	for game, want := range map[string]string{
		"f3 e5 g4 Qh4":                              "the fool's mate",
		"e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7":                "the scholar's mate",
		"e4 e5 Nf3 h6 Nxe5 a6 Qf3 a5 Qxf7":          "mate", // a knight backs up the queen
		"6rk/6pp/8/6N1/8/8/8/6K1 w - - | Nf7":       "a smothered mate",
		"3qkb2/3p1p2/8/8/4N3/8/8/4R1K1 w - - | Nf6": "a double-check mate",
		"6k1/5ppp/8/8/8/8/8/R5K1 w - - | Ra8":       backRankMate,
		"6k1/5pp1/8/8/8/3B4/8/R5K1 w - - | Ra8":     backRankMate, // the one gap is watched
		"6k1/8/6K1/8/8/8/8/R7 w - - | Ra8":          "mate",
		"7k/5Qpp/8/8/2B5/8/8/6K1 w - - | Qg8":       "mate", // the queen needs no corridor
	} {
		if p := setUp(t, game, false).Position(); p.HasLegalMove() || mateName(p) != want {
			t.Errorf("%s is %s, want %s", game, mateName(p), want)
		}
	}
}
