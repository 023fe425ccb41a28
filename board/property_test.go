package board

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSliderTablesMatchWalking(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 20_000 {
		s, occupied := Square(random.IntN(64)), Bitboard(random.Uint64()&random.Uint64())
		if BishopAttacks(s, occupied) != slide(s, bishopSteps, occupied) || RookAttacks(s, occupied) != slide(s, rookSteps, occupied) {
			t.Fatalf("wrong attacks from %s through %#x", s, occupied)
		}
	}
}

func TestPlayingMatchesReadingTheFEN(t *testing.T) {
	eachRandomPosition(100, func(p *Position) {
		if p.key != p.computeKey() {
			t.Fatalf("%s: the key kept up by moves is wrong", p.FEN())
		}
		read, err := parseFEN(p.FEN(), p.chess960)
		if err != nil || read != *p {
			t.Fatalf("%s reads back as %s, %v", p.FEN(), read.FEN(), err)
		}
		if !p.InCheck() {
			if passed := p.Play(NullMove); passed.key != passed.computeKey() || passed.Turn() == p.Turn() || passed.EnPassant() != NoSquare {
				t.Fatalf("%s: a null move gives %s", p.FEN(), passed.FEN())
			}
		}
	})
}

func TestNotationRoundTrips(t *testing.T) {
	eachRandomPosition(16, func(p *Position) {
		for _, m := range p.LegalMoves() {
			for _, text := range []string{p.SAN(m), p.UCI(m)} {
				if read, err := p.ParseMove(text); read != m {
					t.Fatalf("%s: %s reads as %s, %v", p.FEN(), text, read, err)
				}
			}
		}
	})
}

func TestMirrorHasMirroredMoves(t *testing.T) {
	eachRandomPosition(40, func(p *Position) {
		mirror := p.Mirror()
		if mirror.Mirror() != *p || len(mirror.LegalMoves()) != len(p.LegalMoves()) {
			t.Fatalf("%s and %s differ", p.FEN(), mirror.FEN())
		}
		for _, m := range p.LegalMoves() {
			turned := m ^ newMove(A8, A8)
			if !mirror.IsLegal(turned) {
				t.Fatalf("%s: %s has no mirror image", p.FEN(), m)
			}
		}
	})
}

func TestNoisyAndQuietMovesMakeUpAll(t *testing.T) {
	eachRandomPosition(40, func(p *Position) {
		var noisy, quiet MoveList
		p.Generate(&noisy, NoisyMoves)
		p.Generate(&quiet, QuietMoves)
		for _, m := range p.LegalMoves() {
			if slices.Contains(noisy.Moves(), m) != p.IsNoisy(m) || slices.Contains(quiet.Moves(), m) == p.IsNoisy(m) {
				t.Fatalf("%s: %s is in the wrong set", p.FEN(), m)
			}
		}
		if noisy.count+quiet.count != len(p.LegalMoves()) {
			t.Fatalf("%s: the sets hold extra moves", p.FEN())
		}
	})
}

func TestIsLegalAcceptsExactlyTheGeneratedMoves(t *testing.T) {
	check := func(p *Position) {
		var accepted []Move
		for m := range 1 << 16 {
			if p.IsLegal(Move(m)) {
				accepted = append(accepted, Move(m))
			}
		}
		if want := slices.Sorted(slices.Values(p.LegalMoves())); !slices.Equal(accepted, want) {
			t.Fatalf("%s: accepts %v, want %v", p.FEN(), accepted, want)
		}
	}
	check(mustFEN(t, busyFEN))
	visited := 0
	eachRandomPosition(20, func(p *Position) {
		if visited++; visited%20 == 0 || p.InCheck() || p.EnPassant() != NoSquare {
			check(p)
		}
	})
}

func TestAttackedByAgreesWithAttackersOf(t *testing.T) {
	eachRandomPosition(10, func(p *Position) {
		for s := range NoSquare {
			if p.AttackedBy(White).Has(s) != (p.AttackersOf(s, p.Occupied())&p.ByColor(White) != 0) {
				t.Fatalf("%s: they differ on %s", p.FEN(), s)
			}
		}
	})
}
