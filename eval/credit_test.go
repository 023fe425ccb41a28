package eval

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"precept/board"
)

var namelessIDs = []string{"placement", "pawn-formation", "piece-and-pawns", "coordination", "around-the-king"}

// features lists the named terms of a position, each at its own weight.
func features(p *board.Position) []Row {
	b := new(books)
	b.enter(p, NewTally(p))
	return b.rows()
}

func rowsOf(id string, rows []Row) []Row {
	return slices.DeleteFunc(rows, func(row Row) bool { return row.ID != id })
}

func TestARookOnTheSeventhIsToldInOneRow(t *testing.T) {
	p := mustFEN(t, "1r4k1/p1p1Rppp/8/8/8/6P1/P1P2P1P/6K1")
	told, alone := rowsOf("rook-on-seventh", Explain(p).Rows), rowsOf("rook-on-seventh", features(p))
	if len(told) != 1 || told[0].Score <= alone[0].Score {
		t.Fatalf("the rank alone is %v, and with what follows from it %v", alone, told)
	}
	for _, want := range []string{"White's rook on e7 stands on the seventh rank", "shuts in the king", "attacks the pawns on c7 and f7"} {
		if !strings.Contains(told[0].Text, want) {
			t.Errorf("%q lacks %q", told[0].Text, want)
		}
	}
}

func TestMaterialIsToldAsOneExchange(t *testing.T) {
	for fen, want := range map[string]string{
		"2b1k3/pp6/8/8/8/8/PP6/1N2K3":   "Black has a bishop against a knight",
		"r3k3/pp6/8/8/8/8/PPP5/1NB1K3":  "White has a bishop, a knight and a pawn against a rook",
		"4k3/pp6/8/8/8/8/PPPP4/R3K3 b":  "White has an extra rook and two extra pawns",
		"r3k3/pp6/8/8/8/8/PPP5/1N2K3 b": "Black has a rook against a knight and a pawn",
	} {
		if rows := rowsOf("material", Explain(mustFEN(t, fen)).Rows); len(rows) != 1 || rows[0].Text != want {
			t.Errorf("%s: got %v, want %q", fen, rows, want)
		}
	}
}

// A principle may take from the learned tables only where its own feature stands, and may say only what is on the board.
func TestCreditNeedsItsFeature(t *testing.T) {
	attacks := regexp.MustCompile(`attacks the \w+ on ([a-h][1-8])`)
	b, visited, clauses := new(books), 0, 0
	eachRandomMove(30, func(_ *board.Position, _ board.Move, p *board.Position) {
		if visited++; visited%5 != 0 {
			return
		}
		b.enter(p, NewTally(p))
		for _, row := range Explain(p).Rows {
			if slices.Contains(namelessIDs, row.ID) || row.ID == "piece-worth" || row.ID == "material" {
				continue
			}
			if !slices.ContainsFunc(b.credits, func(c credit) bool {
				return c.slot.Term().Principle == row.ID && c.side == row.Side && (c.pieces == 0 || c.pieces.Has(row.Squares[0]))
			}) {
				t.Fatalf("%s has no feature for %+v", p.FEN(), row)
			}
			if words := attacks.FindStringSubmatch(row.Text); words != nil {
				man := row.Squares[0]
				targets := board.Attacks(p.PieceAt(man), man, p.Occupied()) & p.ByColor(row.Side.Other())
				if clauses++; !slices.ContainsFunc(targets.Squares(), func(s board.Square) bool { return s.String() == words[1] }) {
					t.Fatalf("%s: %s", p.FEN(), row.Text)
				}
			}
		}
	})
	if clauses == 0 {
		t.Error("no row told of an attack")
	}
}

func TestWhatIsLeftIsToldOnceForEachMan(t *testing.T) {
	told := map[board.Square]bool{}
	for _, row := range Explain(mustFEN(t, "r2q1rk1/pp2bppp/3p4/3Np3/4P3/8/PPP2PPP/R2Q1RK1")).Rows {
		if !slices.Contains(namelessIDs, row.ID) {
			continue
		}
		praised := strings.Contains(row.Text, "stands well with the") || strings.Contains(row.Text, "tends to suit")
		if told[row.Squares[0]] || len(row.Squares) > 1+namedPartners || praised != (row.Score > 0 == (row.Side == board.White)) {
			t.Errorf("%s: %s", row.Score, row.Text)
		}
		told[row.Squares[0]] = true
	}
	if len(told) == 0 {
		t.Error("nothing is left")
	}
}

func TestARowsSignAgreesWithItsSentence(t *testing.T) {
	b, visited, causes := new(books), 0, 0
	eachRandomMove(10, func(_ *board.Position, _ board.Move, p *board.Position) {
		if visited++; visited%5 != 0 {
			return
		}
		b.enter(p, NewTally(p))
		alone := slices.Clone(b.credits)
		b.keep(p, NewTally(p))
		for i, c := range alone[1:] {
			if told := b.credits[i+1]; sameSign(c.exact, -told.exact) {
				t.Fatalf("%s: %s is worth %d alone, and is told as %d", p.FEN(), c.slot.Term().Name, c.exact, told.exact)
			}
		}
		for _, row := range b.rows() {
			causes += one(strings.Contains(row.Text, "; that counts for"))
		}
	})
	if causes == 0 {
		t.Error("no product is told with its cause")
	}
}
