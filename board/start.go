package board

import (
	"bytes"
	"fmt"
)

// Start returns the usual starting position.
func Start() Position {
	p, _ := ParseFEN(StartFEN) // a constant that the tests read
	return p
}

// Start960 returns the Chess960 starting position with the given standard number,
// from 0 to 959. Number 518 is the usual array.
func Start960(number int) (Position, error) {
	if number < 0 || number > 959 {
		return Position{}, fmt.Errorf("a Chess960 start has a number from 0 to 959, not %d", number)
	}
	row := make([]byte, 8)
	place := func(piece byte, skip int) {
		for file := range row {
			if row[file] == 0 {
				if skip--; skip < 0 {
					row[file] = piece
					return
				}
			}
		}
	}
	row[number%4*2+1], row[number/4%4*2] = 'B', 'B'
	place('Q', number/16%6)
	knights := [10][2]int{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}[number/96]
	place('N', knights[1])
	place('N', knights[0])
	for _, piece := range []byte("RKR") {
		place(piece, 0)
	}
	return ParseFEN960(fmt.Sprintf("%s/pppppppp/8/8/8/8/PPPPPPPP/%s w KQkq - 0 1", bytes.ToLower(row), row))
}
