package lanes

import (
	"math/rand/v2"
	"testing"

	"precept/board"
)

func TestBlackCountsARowTurnedRound(t *testing.T) {
	table := []Row{{}, {{1, 2}, {10, 20}}}
	var sum Row
	Sum(&sum, &Row{{100}}, &Row{{}, {1000}}, table, []Count{NewCount(1, board.White, 3), NewCount(1, board.Black, -1)})
	if want := (Row{{93, -14}, {1029, 58}}); sum != want {
		t.Errorf("got %v, want %v", sum, want)
	}
}

func TestEveryPathGivesTheSameSums(t *testing.T) {
	random, table := rand.New(rand.NewPCG(1, 1)), make([]Row, 1500)
	for i := range table {
		for lane := range 2 * Width {
			table[i][lane/Width][lane%Width] = int16(random.Uint32())
		}
	}
	var counts []Count
	for range 200 {
		quick, portable := table[0], table[0]
		Sum(&quick, &quick, &table[1], table, counts)
		if sumPortably(&portable, &portable, &table[1], table, counts); quick != portable {
			t.Fatalf("after %d counts:\n%v\n%v", len(counts), quick, portable)
		}
		counts = append(counts, NewCount(random.IntN(len(table)), board.Color(random.IntN(2)), random.IntN(200)-100))
	}
}
