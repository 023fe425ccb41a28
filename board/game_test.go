package board

import "testing"

func TestOutcome(t *testing.T) {
	for _, c := range []struct {
		name, fen, moves string
		want             Outcome
	}{
		{"fool's mate", StartFEN, "f3 e5 g4 Qh4", Outcome{BlackWins, Checkmate}},
		{"stalemate", "7k/8/6K1/8/8/8/8/5Q2 w - -", "Qf7", Outcome{Draw, Stalemate}},
		{"ply 99", "7k/8/6K1/8/8/8/8/R7 w - - 98 90", "Ra2", Outcome{}},
		{"ply 100", "7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Ra2", Outcome{Draw, FiftyMoves}},
		{"mate on ply 100", "7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Ra8", Outcome{WhiteWins, Checkmate}},
		{"twice", StartFEN, "Nf3 Nf6 Ng1 Ng8", Outcome{}},
		{"three times", StartFEN, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", Outcome{Draw, Repetition}},
		{"the first time could castle", "4k3/8/8/8/8/8/8/4K2R w K -", "Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8", Outcome{}},
		{"bare kings", "4k3/8/8/8/8/8/8/4K3 w - -", "", Outcome{Draw, InsufficientMaterial}},
		{"one knight", "4k3/8/8/8/8/8/8/4KN2 w - -", "", Outcome{Draw, InsufficientMaterial}},
		{"bishops on one colour", "2b1k3/8/8/8/8/8/8/3BKB2 w - -", "", Outcome{Draw, InsufficientMaterial}},
		{"opposite bishops", "3bk3/8/8/8/8/8/8/4KB2 w - -", "", Outcome{}},
		{"two knights", "4k3/8/8/8/8/8/8/3NKN2 w - -", "", Outcome{}},
	} {
		if got := mustPlay(t, c.fen, c.moves).Outcome(); got != c.want {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestFlagFall(t *testing.T) {
	for fen, want := range map[string]Result{
		"4k3/8/8/8/8/8/8/3QK3 w - -":  Draw,
		"3nk3/8/8/8/8/8/8/3QK3 w - -": Draw,
		"3nk3/8/8/8/8/8/P7/4K3 w - -": BlackWins,
		"3bk3/8/8/8/8/8/8/3RK3 w - -": Draw,
		"4k3/p7/8/8/8/8/8/3QK3 w - -": BlackWins,
		"2nnk3/8/8/8/8/8/8/4K3 w - -": BlackWins,
	} {
		if got := mustFEN(t, fen).FlagFall(White).Result; got != want {
			t.Errorf("%s: got %s, want %s", fen, got, want)
		}
	}
}

func TestUndoAndClone(t *testing.T) {
	game := mustPlay(t, StartFEN, "e4 e5")
	clone := game.Clone()
	if !game.Undo() || *game.Position() != *mustPlay(t, StartFEN, "e4").Position() || len(clone.Moves()) != 2 {
		t.Errorf("after undo: %s, and the clone has %v", game.Position().FEN(), clone.Moves())
	}
	if !game.Undo() || game.Undo() {
		t.Error("there should be exactly one more move to undo")
	}
	if game.Play(newMove(E2, E5)) == nil || len(game.Moves()) != 0 {
		t.Error("an illegal move was played")
	}
}

func TestExchange(t *testing.T) {
	for _, c := range []struct {
		name, fen, move string
		gain            int
	}{
		{"a free pawn", "4k3/8/8/4p3/8/8/8/K3R3 w - -", "Rxe5", 100},
		{"a guarded pawn", "4k3/8/3p4/4p3/8/8/8/K3R3 w - -", "Rxe5", -400},
		{"an even trade", "4k3/8/3p4/4n3/8/5N2/8/K7 w - -", "Nxe5", 0},
		{"doubled rooks win the pawn", "k3r3/8/8/4p3/8/8/4R3/1K2R3 w - -", "Rxe5", 100},
		{"the queen behind the defender", "k3q3/4r3/8/4p3/8/8/4R3/1K2R3 w - -", "Rxe5", -400},
		{"the king cannot take a guarded piece", "8/8/3k4/4p3/8/5N2/8/K3R3 w - -", "Nxe5", 100},
		{"the king can take a loose one", "8/8/3k4/4p3/8/5N2/8/K7 w - -", "Nxe5", -200},
		{"a quiet move into a pawn", "4k3/8/3p4/8/8/5N2/8/K7 w - -", "Ne5", -300},
		{"en passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", 100},
		{"a safe promotion", "8/P6k/8/8/8/8/8/4K3 w - -", "a8=Q", 800},
		{"a promotion that is taken", "7r/P6k/8/8/8/8/8/4K3 w - -", "a8=Q", -100},
	} {
		p := mustFEN(t, c.fen)
		m, err := p.ParseMove(c.move)
		if err != nil || !p.ExchangeAtLeast(m, c.gain) || p.ExchangeAtLeast(m, c.gain+1) {
			t.Errorf("%s: %s does not gain exactly %d (%v)", c.name, c.move, c.gain, err)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	p, list := mustFEN(b, busyFEN), new(MoveList)
	for b.Loop() {
		p.Generate(list, AllMoves)
	}
}

func BenchmarkPlay(b *testing.B) {
	p, next := mustFEN(b, busyFEN), new(Position)
	moves := p.LegalMoves()
	for i := 0; b.Loop(); i++ {
		p.PlayInto(next, moves[i%len(moves)])
	}
}
