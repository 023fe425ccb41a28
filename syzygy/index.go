package syzygy

import "precept/board"

// A placement holds the squares of each kind and colour of man.
type placement [16]board.Bitboard

// placementOf returns the position's men, if asked with the colours exchanged and the board upside down.
func placementOf(p *board.Position, exchange bool) (men placement) {
	recolour, flip := board.Piece(8*count(exchange)), board.Square(flipRanks*count(exchange))
	for rest := p.Occupied(); rest != 0; rest = rest.Rest() {
		s := rest.First()
		men[(p.PieceAt(s)^recolour)&15] |= (s ^ flip).Bitboard()
	}
	return men
}

// A symmetry turns the board so that the leading group stands where the table has it.
type symmetry struct {
	flip      board.Square
	transpose bool
}

const (
	flipFiles = 0o07
	flipRanks = 0o70
)

func (y symmetry) of(s board.Square) board.Square {
	if s ^= y.flip; y.transpose {
		return (s>>3 | s<<3) & 63
	}
	return s
}

// index returns the number of a legal position with the layout's men, which is below its size.
func (l *layout) index(men *placement) uint64 {
	var digit uint64
	var turned symmetry
	var taken board.Bitboard
	if leader := l.leaders[0]; leader.Type() == board.Pawn {
		digit, turned, taken = leadWithPawns(men[leader&15])
	} else {
		digit, turned, taken = leadWithPieces(l.leaders, men)
	}
	index := digit * l.leaderFactor

	for _, g := range l.groups {
		var squares board.Bitboard
		for rest := men[g.man&15]; rest != 0; rest = rest.Rest() {
			squares |= turned.of(rest.First()).Bitboard()
		}
		// Each square is counted among those still free, and a pawn's from the second rank.
		skipped := 8 * count(g.man.Type() == board.Pawn)
		digit = 0
		for i, rest := 1, squares; rest != 0; i, rest = i+1, rest.Rest() {
			s := rest.First()
			digit += binomials[i][(int(s)-skipped-(taken&(s.Bitboard()-1)).Count())&63]
		}
		index += digit * g.factor
		taken |= squares
	}
	return index
}

// leadWithPieces turns the first man into the triangle a1-d1-d4, and the first
// that is off the long diagonal below it.
func leadWithPieces(leaders []board.Piece, men *placement) (digit uint64, turned symmetry, taken board.Bitboard) {
	var squares [3]board.Square
	for i, man := range leaders {
		squares[i] = men[man&15].First()
	}
	turned.flip = board.Square(flipFiles*count(squares[0].File() > 3) | flipRanks*count(squares[0].Rank() > 3))
	for i := range leaders {
		if s := squares[i] ^ turned.flip; !onDiagonal(s) {
			turned.transpose = s.Rank() > s.File()
			break
		}
	}
	for i := range leaders {
		squares[i] = turned.of(squares[i])
		taken |= squares[i].Bitboard()
	}
	if len(leaders) == 2 {
		return uint64(kingPairs[triangleNumbers[squares[0]&63]][squares[1]&63]), turned, taken
	}
	return uint64(threeMenDigit(squares[0], squares[1], squares[2])), turned, taken
}

// Where the digits of three unique men begin, by how many of the first are on the diagonal.
const (
	oneOnDiagonal   = 6 * 63 * 62
	twoOnDiagonal   = oneOnDiagonal + 4*28*62
	threeOnDiagonal = twoOnDiagonal + 4*7*28
	threeMenDigits  = threeOnDiagonal + 4*7*6
)

func threeMenDigit(a, b, c board.Square) int {
	beforeB, beforeC := count(b > a), count(c > a)+count(c > b)
	switch {
	case !onDiagonal(a):
		return (int(triangleNumbers[a&63])*63+int(b)-beforeB)*62 + int(c) - beforeC
	case !onDiagonal(b):
		return oneOnDiagonal + (a.Rank()*28+lowerNumber(b))*62 + int(c) - beforeC
	case !onDiagonal(c):
		return twoOnDiagonal + (a.Rank()*7+b.Rank()-beforeB)*28 + lowerNumber(c)
	}
	return threeOnDiagonal + (a.Rank()*7+b.Rank()-beforeB)*6 + c.Rank() - beforeC
}

// leadWithPawns turns the leading pawn onto the queenside.
func leadWithPawns(pawns board.Bitboard) (digit uint64, turned symmetry, taken board.Bitboard) {
	leader := leadingPawn(pawns)
	turned.flip = board.Square(flipFiles * count(leader.File() > 3))
	var others board.Bitboard // a set of pawn numbers, which sorts them
	for rest := pawns; rest != 0; rest = rest.Rest() {
		s := turned.of(rest.First())
		taken |= s.Bitboard()
		if rest.First() != leader {
			others |= 1 << pawnNumber(s)
		}
	}
	digit = pawnDigits[pawns.Count()][edgeDistance(leader)][leader.Rank()]
	for i := 1; others != 0; i, others = i+1, others.Rest() {
		digit += binomials[i][others.First()]
	}
	return digit, turned, taken
}

// leadingPawn returns the pawn nearest to an edge, and of those the least advanced.
func leadingPawn(pawns board.Bitboard) board.Square {
	leader := pawns.First()
	for rest := pawns.Rest(); rest != 0; rest = rest.Rest() {
		if pawnNumber(rest.First()) > pawnNumber(leader) {
			leader = rest.First()
		}
	}
	return leader
}
