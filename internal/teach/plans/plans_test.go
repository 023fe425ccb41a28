package plans

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/internal/format/pgn"
)

func position(t *testing.T, typed string) *board.Position {
	t.Helper()
	game, err := pgn.ParseTyped(typed)
	if err != nil {
		t.Fatal(err)
	}
	return game.Position()
}

// textbook has a position for each structure, and others that differ from it in one thing that matters.
var textbook = []struct {
	id, fits string
	misses   []string
}{
	{"key-squares", "8/8/2k5/8/8/4K3/4P3/8 w - -", []string{"8/7p/2k5/8/8/4K3/4P3/8 w - -"}},
	{"lucena", "4K3/2k1P3/8/8/8/8/5r2/3R4 w - -", []string{"K7/P1k5/8/8/8/8/1r6/3R4 w - -", "4k3/4P3/3K4/8/8/8/5r2/3R4 w - -"}},
	{"philidor", "3k4/7R/r7/3PK3/8/8/8/8 w - -", []string{"7k/1R6/r7/3PK3/8/8/8/8 w - -", "3k4/7R/4K3/3P4/8/8/8/r7 w - -"}},
	{"outside-passer", "8/5pp1/3k3p/8/P2K4/7P/5PP1/8 w - -", []string{"8/1p3pp1/3k3p/8/P2K4/7P/5PP1/8 w - -", "8/5pp1/3k3p/8/3K4/2p4P/P4PPq/8 w - -"}},
	{
		"opposite-castling", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 Be3 Bg7 f3 O-O Qd2 Nc6 O-O-O",
		[]string{"r1b2rk1/pp2ppbp/2np1np1/8/3NP3/2N1BP2/PPP3PP/2KR1B1R b - -", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 Be3 Bg7 f3 O-O Qd2 Nc6"},
	},
	{
		"isolated-queens-pawn", "r1bq1rk1/pp2bppp/2n1pn2/8/2BP4/2N2N2/PP3PPP/R1BQ1RK1 w - -",
		[]string{"r1bq1rk1/pp2bppp/2n1pn2/8/2BP4/2N1PN2/PP4PP/R1BQ1RK1 w - -", "r1bq1rk1/pp2bppp/2n2n2/3p4/3P4/2NB1N2/PP3PPP/R1BQ1RK1 w - -"},
	},
	{
		"hanging-pawns", "r2q1rk1/pb1nbppp/1p2pn2/8/2PP4/3B1N2/PB1N1PPP/R2Q1RK1 w - -",
		[]string{"r2q1rk1/pb1nbppp/1p2pn2/8/2PP4/1P1B1N2/1B1N1PPP/R2Q1RK1 w - -", "r2q1rk1/pb1nbppp/1p2pn2/8/3P4/2PB1N2/PB1N1PPP/R2Q1RK1 w - -"},
	},
	{
		"carlsbad", "d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 Be7 e3 c6 Bd3 Nbd7 Nf3 O-O O-O Re8",
		[]string{"d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 c6", "d4 d5 c4 c6 cxd5 cxd5 e3"},
	},
	{"locked-chain", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5 O-O Nc6 d5 Ne7", []string{"d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5"}},
	{"locked-chain", "e4 e6 d4 d5 e5", []string{"e4 c6 d4 d5 e5"}},
	{"maroczy-bind", "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6 c4 Nf6 Nc3 d6", []string{"e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6 Nc3 d6", "e4 e5 Nf3 d6 d4 exd4 Nxd4 g6 c4"}},
	{"central-hole", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be2 e5 Nb3", []string{"e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be2 e6", "e4 e5 Nf3 d6"}},
	{"stonewall", "d4 d5 e3 Nf6 Bd3 e6 f4 Be7 Nf3 O-O", []string{"d4 d6 e3 Nf6 Bd3 e6 f4", "d4 d5 e3 Nf6 Bd3 e6 f3"}},
	{"wing-majority", "3r2k1/pp3ppp/4p3/8/8/8/PPP2PPP/4R1K1 w - -", []string{"3r2k1/pp3ppp/8/8/8/1P6/PP3PPP/4R1K1 w - -"}},
}

func TestEachStructureIsFoundForEitherColourAndItsNearMissesAreNot(t *testing.T) {
	var tested []string
	for _, test := range textbook {
		tested = append(tested, test.id)
		for i, typed := range append([]string{test.fits}, test.misses...) {
			p := position(t, typed)
			for _, p := range []board.Position{*p, p.Mirror()} {
				if s, _ := Find(&p); (s.ID == test.id) != (i == 0) {
					t.Errorf("%s: found %q in %s", test.id, s.ID, p.FEN())
				}
			}
		}
	}
	if !slices.Equal(slices.Compact(tested), IDs()) {
		t.Errorf("the structures are %q, and those tested %q", IDs(), tested)
	}
}

func TestWhatMovesDoForAPlan(t *testing.T) {
	const carlsbad = "d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 Be7 e3 c6 Bd3 Nbd7 Nf3 O-O O-O Re8"
	for _, test := range []struct{ typed, move, white, black string }{
		{carlsbad, "Rb1", "prepares b4", "prepares b5"},
		{carlsbad, "h3", "", ""},
		{carlsbad + " Qc2", "Ne4", "posts the knight on e4", "posts the knight on e5"},
		{"e4 e6 d4 d5 e5", "c5", "strikes at the chain's base on d4", "strikes at the chain's base on d5"},
		{"d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5 O-O Nc6 d5 Ne7 Ne1", "Nd7", "clears the way for f5", "clears the way for f4"},
		{"r1bq1rk1/pp2bppp/2n1pn2/8/2BP4/2N2N2/PP3PPP/R1BQ1RK1 b - -", "Nd5", "blockades the isolated pawn", "blockades the isolated pawn"},
		{"8/8/2k5/8/8/4K3/4P3/8 w - -", "Ke4", "takes the key square e4", "takes the key square e5"},
		{"8/8/2k5/8/8/4K3/4P3/8 w - -", "Kf2", "", ""},
		{"4K3/2k1P3/8/8/8/8/5r2/3R4 w - -", "Rd4", "prepares a bridge on e4", "prepares a bridge on e5"},
		{"4K3/2k1P3/8/8/8/8/5r2/3R4 w - -", "Rd3", "", ""},
		{"3k4/7R/r2P4/4K3/8/8/8/8 b - -", "Ra1", "goes far back, to check from behind", "goes far back, to check from behind"},
	} {
		p := position(t, test.typed)
		move, err := p.ParseMove(test.move)
		if err != nil {
			t.Fatal(err)
		}
		mirror := p.Mirror()
		mirrored, err := mirror.ParseMove(move.From().Relative(board.Black).String() + move.To().Relative(board.Black).String())
		if err != nil {
			t.Fatal(err)
		}
		got, _ := Serves(p, move)
		turned, _ := Serves(&mirror, mirrored)
		if got.Phrase != test.white || turned.Phrase != test.black {
			t.Errorf("%s in %s: got %q, and with the colours swapped %q", test.move, test.typed, got.Phrase, turned.Phrase)
		}
	}
}

func TestPlayFromTheTextbookPositionsGetsOnlyLegalMovesAndWholeSentences(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, test := range textbook {
		for range 4 {
			p := *position(t, test.fits)
			for ply := 0; ply < 30 && p.HasLegalMove(); ply++ {
				s, _ := Method(&p)
				for _, plan := range s.Plans[p.Turn()] {
					for _, step := range plan.Steps {
						for _, purpose := range step.Purposes {
							if text := s.Text + plan.Goal + step.Hint + purpose.Phrase; !p.IsLegal(purpose.Move) || strings.ContainsAny(text, "{%") {
								t.Fatalf("%s in %s: %s", purpose.Move, p.FEN(), text)
							}
						}
					}
				}
				moves := p.LegalMoves()
				p = p.Play(moves[random.IntN(len(moves))])
			}
		}
	}
}
