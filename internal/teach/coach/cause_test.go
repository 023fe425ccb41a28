package coach

import (
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/eval"
	"precept/search"
)

// These tests are about choosing, among several true things, the one that costs most.

func faultOf(t *testing.T, game, played, best string, playedScore, bestScore eval.Score) fault {
	t.Helper()
	g := setUp(t, game, false)
	return fault{newCoach(t).inquire(t.Context()), g, g.Position().Turn(), given(t, g, best, bestScore), given(t, g, played, playedScore)}
}

func TestAPawnIsNotTheWholeOfAGreatLoss(t *testing.T) {
	for drop, want := range map[eval.Score]bool{120: false, 350: true} {
		j := explained(t, "e4 e5 Nf3", "a6 Nxe5 Qe7 d4 d6 Nf3 Nf6 Nc3", "Nc6 Bb5 a6 Ba4 Nf6 O-O", drop)
		if j.Reason != LoosePiece || strings.Contains(j.Text, "only part of the cost") != want {
			t.Errorf("a loss of %d gives %s: %s", drop, j.Reason, j.Text)
		}
	}
}

func TestAMissedPawnIsNotBlamedForALostPiece(t *testing.T) {
	const fen, best = "6k1/1p3ppp/2n5/p7/8/8/1B3PPP/1R1R2K1 w - - |", "Bxg7 Kxg7 Rxb7 a4"
	for played, want := range map[string]bool{"h3 h6 Kh2 a4 Bd4 Nxd4 Kg1 Ne6 Kh2 h5": true, "h3 h6 Kh2 a4 Bc3 Ne7 Kg1 h5": false} {
		if faultOf(t, fen, played, best, 0, 300).losesPiece() != want {
			t.Errorf("%s should be %t", played, want)
		}
	}
}

func TestAPieceThatTheBestMoveLosesTooIsNoReason(t *testing.T) {
	const fen = "6k1/p4ppp/8/1p6/2B5/8/P4PPP/6K1 w - - |"
	for best, want := range map[string]bool{"Kf1 bxc4 Ke2 Kf8": true, "Bxb5 Kf8 Kf1 Ke7": false} {
		f := faultOf(t, fen, "h3 bxc4 Kf1 Kf8", best, -500, 0)
		if f.bestLosesToo(f.played.attackFrom(1).win(0)) != want {
			t.Errorf("%s should be %t", best, want)
		}
	}
}

func TestAForkThatTheBestMoveAllowsTooIsNoReason(t *testing.T) {
	const fen = "5bk1/p2N1ppp/8/8/3n4/8/P1P2PPP/R3K3 w - - |"
	for best, want := range map[string]bool{"Nxf8 Nxc2+ Kd2 Nxa1": true, "Kd2 Bd6 c3 Ne6": false} {
		f := faultOf(t, fen, "h3 Nxc2+ Kd2 Nxa1", best, -500, 0)
		if f.bestLosesToo(f.played.attackFrom(1).win(0)) != want {
			t.Errorf("%s should be %t", best, want)
		}
	}
}

func TestAPinIsNotNamedForAPieceThatNeedNotMove(t *testing.T) {
	const fen = "6k1/5ppp/8/8/6n1/2K5/6PP/r4B1R b - - |"
	for line, want := range map[string]bool{"h6 Be2 Rxh1": false, "Ne3 Be2 Rxh1": true} {
		if won := given(t, setUp(t, fen, false), line, 0).attackFrom(0).win(0); (won.reason == Pin) != want {
			t.Errorf("%s: got %s: %s", line, won.reason, won.text)
		}
	}
}

func TestAPieceWithTimeToLeaveDoesNotSimplyHang(t *testing.T) {
	const fen = "6k1/5ppp/8/8/1n6/P7/5PPP/5BK1 w - - |"
	for line, want := range map[string]bool{"h3 h6 axb4": true, "axb4": false} {
		prizes := given(t, setUp(t, fen, false), line, 0).attackFrom(0).prizes()
		if prizes[len(prizes)-1].couldLeave() != want {
			t.Errorf("%s should be %t", line, want)
		}
	}
}

func TestAForkIsMissedThoughAnotherPieceIsTaken(t *testing.T) {
	const fen = "rn1q2k1/p4p1p/7B/8/1p6/N4P2/PP4PP/RQ2K3 b - - |"
	for played, want := range map[string]Reason{"bxa3 Be3 a6 Kf2": Fork, "Qe7+ Kf2 Qh4+ g3 Qxh6 Nc4": ""} {
		if a := faultOf(t, fen, played, "Qh4+ g3 Qxh6 Nc4", -300, 0).otherPrize(); a.reason != want {
			t.Errorf("%s: got %q: %s", played, a.reason, a.misses)
		}
	}
}

func TestAKeyMoveIsOneThatNoOtherReplaces(t *testing.T) {
	const fen = "r5k1/5ppp/8/8/3N4/8/5PPP/3Q2K1 w - - |"
	for _, test := range []struct {
		game, played string
		want         Reason
	}{
		{"r5k1/pp3ppp/8/8/4N3/8/PP3PPP/5K2 w - - |", "Ke1 Re8 f3 f5", Pin},
		{fen, "Kf1 Rd8 Ke2 h6", ""}, // a pin, but White stays a queen up with it or without
	} {
		f := faultOf(t, test.game, test.played, "h3 h6", 0, 0)
		f.played.score = f.search(f.game, 4*testNodes, f.played.moves[0]).Score
		f.best.score = f.played.score + 2*pawnWorth
		if a := f.keyMove(); a.reason != test.want {
			t.Errorf("%s: got %q: %s", test.played, a.reason, a.allows)
		}
	}
}

func TestAPinThatCostsAnotherPiece(t *testing.T) {
	for fen, want := range map[string]Reason{
		"r5k1/5ppp/8/8/3B4/3K4/5PPP/8 b - - |": "", // the king guards the bishop
		"r5k1/5ppp/3B4/8/8/3K4/5PPP/8 b - - |": Pin,
	} {
		if got := given(t, setUp(t, fen, false), "Rd8", 0).attackFrom(0).openingPin(); got.reason != want {
			t.Errorf("%s: got %q: %s", fen, got.reason, got.text)
		}
	}
}

func TestAPrizeMustBeSafeToTakeAfterTheBestDefence(t *testing.T) {
	// After Nxd4 exd4 the knight on h6 hangs, but with the king on e1 Bxh6 runs into Qh4+.
	for rank, want := range map[string]bool{"1R1QK3": false, "1R1Q3K": true} {
		game := setUp(t, "2rq2k1/pp3p1p/6pn/4p3/3b4/3B1P2/PP1BN1PP/"+rank+" w - - |", false)
		q := newCoach(t).inquire(t.Context())
		l := given(t, game, "Nxd4 exd4 Bxh6", 0)
		c := q.newChance(game, l, 0)
		c.floor = eval.Evaluate(l.at(0)) + 2*pawnWorth
		if sound, _ := c.againstBestDefences(proof{c.prover(), l.moves[0], 1}, material); sound != want {
			t.Errorf("%s should be %t", rank, want)
		}
	}
}

func TestTheLineShownHasNoPoorDefence(t *testing.T) {
	// Taking back saves most material, but is poor if the rook is needed on the back rank.
	for pawns, poor := range map[string]bool{"5ppp/8": true, "5pp1/7p": false} {
		game := setUp(t, "2r3k1/"+pawns+"/2N5/8/8/5PPP/4R1K1 b - - |", false)
		p := game.Position()
		c := chance{inquiry: newCoach(t).inquire(t.Context())}
		v := newProver(board.White, lead(p, board.White)-3*pawnWorth)
		v.ignoreMate = true
		if m, stubborn := c.defend(v, game, opening(1)); (p.SAN(m) != "Rxc5") != poor || stubborn == poor {
			t.Errorf("%s: got %s, %t", pawns, p.SAN(m), stubborn)
		}
	}
}

func TestAPawnThatIsTakenAtOnceIsShownAsAQueen(t *testing.T) {
	game := setUp(t, "8/4Pk2/8/8/8/8/8/K7 w - - |", false)
	for moves, want := range map[string]board.PieceType{"e8=B Kxe8": board.Queen, "e8=R Kf6": board.Rook} {
		if got := asPeoplePromote(game.Position(), search.Line{Moves: given(t, game, moves, 0).moves}); got.Promotion() != want {
			t.Errorf("%s: got %v", moves, got)
		}
	}
}

func TestAnIdeaDoesNotCountOnTheReply(t *testing.T) {
	for _, test := range []struct {
		game, line string
		want       bool
	}{
		{"e4 c5 Nf3 d6", "Bb5+ Bd7 Bxd7+ Qxd7", false},
		{"d4 d5 Nf3 Bf5 e3 e6 Nc3 Bg4 h3 Bh5 g4 Bg6 Ne5 Nd7", "Nxg6 hxg6", true},
		{"d4 d5 Nf3 Bf5 e3 e6", "Ne5 Nd7 Bd3 Bxd3 Nxd3", false},
	} {
		served := given(t, setUp(t, test.game, false), test.line, 0).served()
		if slices.ContainsFunc(served, func(c change) bool { return c.id == "bishop-pair" }) != test.want {
			t.Errorf("%s: got %+v", test.line, served)
		}
	}
	offer := given(t, setUp(t, "e4 e5 Nf3 Nf6 h3 d6 Nh2 a6", false), "Ng4 Nxg4 hxg4", 0)
	if slices.ContainsFunc(offer.served(), func(c change) bool { return c.id == "rook-open-file" }) {
		t.Error("the file opens only if Black takes")
	}
}

func TestAnAttackNeedsAQueenAndABlow(t *testing.T) {
	for line, want := range map[string]bool{"Qh5+ g6 Qf3 Nc6": true, "d3 d6 Nf3 Nc6 Nc3 a6": false, "Qh5+ g6 Qxg6+ hxg6": false} {
		if given(t, setUp(t, "e4 e5 Bc4 f6", false), line, 0).bearsOut(change{id: kingAttack, owner: board.White}) != want {
			t.Errorf("%s should be %t", line, want)
		}
	}
}

func TestCastlingIntoABrokenShelter(t *testing.T) {
	const game = "e4 e5 Nf3 Nc6 Bc4 d6 Nc3 Bg4 h3 Bh5 d3 Nd4"
	for played, want := range map[string]bool{"O-O Nxf3+ gxf3 c6 Kh2 Ne7": true, "O-O c6 a3 Be7 b4 a6": false} {
		if a := faultOf(t, game, played, "g4 Nxf3+ Qxf3 Bg6 Be3 c6", -100, 100).groundLost(); (a.reason == "king-shelter") != want {
			t.Errorf("%s: got %q: %s", played, a.reason, a.allows)
		}
	}
}

func TestACounterattackDoesNotSaveThePiece(t *testing.T) {
	game := setUp(t, "6k1/p4ppp/5n2/1p6/2B1P3/8/P4PPP/6K1 w - - |", false)
	threat := given(t, after(game, board.NullMove), "bxc4", 0).attackFrom(0).win(0)
	for line, want := range map[string]bool{"e5 bxc4 exf6": true, "Bd3 a6": false} {
		if got := meets(given(t, game, line, 0), threat); strings.Contains(got, "counterattack") != want {
			t.Errorf("%s %s", line, got)
		}
	}
}

func TestAMuchWorseMoveInAWonGameIsCalledSo(t *testing.T) {
	game := setUp(t, "6k1/1p3ppp/8/7n/8/7P/5PP1/RQ1R2K1 w - - |", false)
	q := newCoach(t).inquire(t.Context())
	best := search.Line{Moves: given(t, game, "Rd8", 0).moves, Score: 1400}
	for score, want := range map[eval.Score]bool{1000: true, 1390: false} {
		j := q.appraise(game, best, search.Line{Moves: given(t, game, "Qxb7", 0).moves, Score: score}, false)
		if j.Verdict != Good || strings.Contains(j.Text, "clearly worse") != want {
			t.Errorf("at %d: %s: %s", score, j.Verdict, j.Text)
		}
	}
}
