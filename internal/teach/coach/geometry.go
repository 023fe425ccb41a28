package coach

import (
	"slices"

	"precept/board"
)

// Material is counted in the classical values, as a player counts it.
const (
	pawnWorth = 100
	// seriousWorth is the exchange, or a piece for a pawn.
	seriousWorth = 200
	pieceWorth   = 300
	kingWorth    = 10_000
)

// worth returns the value of the piece on a square.
func worth(p *board.Position, s board.Square) int {
	if kind := p.PieceAt(s).Type(); kind != board.King {
		return kind.Value()
	}
	return kingWorth
}

// attackers returns the enemies that attack the piece on a square.
func attackers(p *board.Position, s board.Square) board.Bitboard {
	return p.AttackersOf(s, p.Occupied()) & p.ByColor(p.PieceAt(s).Color().Other())
}

// guards returns the friends that guard the piece on a square, also from behind the enemy on taker.
func guards(p *board.Position, s, taker board.Square) board.Bitboard {
	return p.AttackersOf(s, p.Occupied()&^taker.Bitboard()) & p.ByColor(p.PieceAt(s).Color())
}

// targets returns the enemies that the piece on a square attacks.
func targets(p *board.Position, s board.Square) board.Bitboard {
	piece := p.PieceAt(s)
	return board.Attacks(piece, s, p.Occupied()) & p.ByColor(piece.Color().Other())
}

func cheapest(p *board.Position, set board.Bitboard) board.Square {
	for kind := board.Pawn; kind < board.King; kind++ {
		if found := set & p.ByType(kind); found != 0 {
			return found.First()
		}
	}
	return set.First()
}

// stake returns what the piece on taker wins by taking on target, whoever's turn it is, when both
// sides then recapture as long as it pays. Like a beginner counting attackers, it overlooks pins.
func stake(p *board.Position, taker, target board.Square) int {
	return stakeAmong(p, taker, target, p.Occupied())
}

// stakeAmong is stake with only the pieces on the given squares taking part.
func stakeAmong(p *board.Position, taker, target board.Square, occupied board.Bitboard) int {
	var swap func(victim, taker board.Square) int
	swap = func(victim, taker board.Square) int {
		occupied &^= taker.Bitboard()
		replies := p.AttackersOf(target, occupied) & occupied & p.ByColor(p.PieceAt(victim).Color())
		if replies == 0 {
			return worth(p, victim)
		}
		return worth(p, victim) - max(0, swap(taker, cheapest(p, replies)))
	}
	return swap(target, taker)
}

// danger returns the most that the enemy wins by taking the piece on a square.
func danger(p *board.Position, s board.Square) (most int) {
	for _, taker := range attackers(p, s).Squares() {
		if !isPinnedOff(p, taker, s) {
			most = max(most, stake(p, taker, s))
		}
	}
	return most
}

// alignment is a bishop, rook or queen with two enemies on one line: a pin or a skewer.
type alignment struct{ slider, front, rear board.Square }

// alignments returns those in which the piece on a square stands in front.
func alignments(p *board.Position, front board.Square) (found []alignment) {
	own := p.ByColor(p.PieceAt(front).Color())
	for _, slider := range attackers(p, front).Squares() {
		seen := board.Attacks(p.PieceAt(slider), slider, p.Occupied())
		if rear := board.Attacks(p.PieceAt(slider), slider, p.Occupied()&^front.Bitboard()) &^ seen & own; rear != 0 {
			found = append(found, alignment{slider, front, rear.First()})
		}
	}
	return found
}

// exposed returns what the slider wins once the front piece has gone.
func (a alignment) exposed(p *board.Position) int {
	return stakeAmong(p, a.slider, a.rear, p.Occupied()&^a.front.Bitboard())
}

// isPin reports whether the front piece shields a dearer one that would be lost.
func (a alignment) isPin(p *board.Position) bool {
	return worth(p, a.rear) > worth(p, a.front) && a.exposed(p) > 0
}

// isSkewer reports whether the front piece has a piece behind it that is worth no more.
func (a alignment) isSkewer(p *board.Position) bool {
	return worth(p, a.front) >= worth(p, a.rear) && worth(p, a.rear) > pawnWorth
}

func (a alignment) holds(s board.Square) bool { return board.Line(a.slider, a.rear).Has(s) }

func (a alignment) squares() []board.Square { return []board.Square{a.slider, a.front, a.rear} }

// homeRank returns the rank on which a side's pieces start.
func homeRank(side board.Color) board.Bitboard { return board.RankSquares(0).Relative(side) }

// undeveloped returns a side's knights and bishops that stand on their home rank.
func undeveloped(p *board.Position, side board.Color) board.Bitboard {
	return (p.Pieces(side, board.Knight) | p.Pieces(side, board.Bishop)) & homeRank(side)
}

// pieces returns the knights, bishops, rooks and queens.
func pieces(p *board.Position) board.Bitboard {
	return p.Occupied() &^ p.ByType(board.Pawn) &^ p.ByType(board.King)
}

func surplus(p *board.Position, side board.Color, kind board.PieceType) int {
	return p.Pieces(side, kind).Count() - p.Pieces(side.Other(), kind).Count()
}

func dearestFirst(p *board.Position, set board.Bitboard) []board.Square {
	squares := set.Squares()
	slices.SortStableFunc(squares, func(a, b board.Square) int { return worth(p, b) - worth(p, a) })
	return squares
}

// movesWhere returns the legal moves that pass a test.
func movesWhere(p *board.Position, test func(board.Move) bool) []board.Move {
	return slices.DeleteFunc(p.LegalMoves(), func(m board.Move) bool { return !test(m) })
}

// isPinnedOff reports whether a pin to its king keeps the man on one square from going to another.
func isPinnedOff(p *board.Position, from, to board.Square) bool {
	return slices.ContainsFunc(alignments(p, from), func(a alignment) bool { return worth(p, a.rear) == kingWorth && !a.holds(to) })
}

// canFlee reports whether a man of the side to move has a move that does not lose it.
// One that is held by a pin to its king counts as free, since it is not short of squares.
func canFlee(p *board.Position, s board.Square) bool {
	return isPinnedOff(p, s, board.NoSquare) || slices.ContainsFunc(p.LegalMoves(), func(m board.Move) bool {
		return m.From() == s && danger(new(p.Play(m)), m.To()) <= p.Captured(m).Value()
	})
}

// ahead returns the squares in front of a set, as a side's pawns move.
func ahead(set board.Bitboard, side board.Color) (all board.Bitboard) {
	for set = set.Ahead(side); set != 0; set = set.Ahead(side) {
		all |= set
	}
	return all
}

// filesOf returns the whole files on which a set stands.
func filesOf(set board.Bitboard) board.Bitboard {
	return set | ahead(set, board.White) | ahead(set, board.Black)
}

func pawns(p *board.Position, side board.Color) board.Bitboard { return p.Pieces(side, board.Pawn) }

// pawnCover returns the squares that a side's pawns attack.
func pawnCover(p *board.Position, side board.Color) board.Bitboard {
	return pawns(p, side).Ahead(side).Beside()
}

// passers returns a side's pawns that no enemy pawn can stop or take.
func passers(p *board.Position, side board.Color) board.Bitboard {
	barred := ahead(pawns(p, side.Other()), side.Other())
	return pawns(p, side) &^ barred &^ barred.Beside()
}

// weakIsolated returns a side's pawns that have no neighbour, but for passed and rook's pawns, in which that matters little.
func weakIsolated(p *board.Position, side board.Color) board.Bitboard {
	return pawns(p, side) &^ filesOf(pawns(p, side)).Beside() &^ passers(p, side) &^ rim
}

// doubled returns the pawns that stand in front of a friend.
func doubled(p *board.Position, side board.Color) board.Bitboard {
	return pawns(p, side) & ahead(pawns(p, side), side)
}

// outposts returns the squares on a side's fourth to sixth ranks that its pawns guard, and no enemy pawn can ever attack.
func outposts(p *board.Position, side board.Color) board.Bitboard {
	ranks := (board.RankSquares(3) | board.RankSquares(4) | board.RankSquares(5)).Relative(side)
	return ranks &^ rim & pawnCover(p, side) &^ ahead(pawns(p, side.Other()), side.Other()).Beside() &^ p.ByType(board.Pawn)
}

var (
	centre = board.D4.Bitboard() | board.E4.Bitboard() | board.D5.Bitboard() | board.E5.Bitboard()
	rim    = board.FileSquares(0) | board.FileSquares(7)
)

// fromCentre returns how many files and ranks a square lies from the four in the middle.
func fromCentre(s board.Square) int {
	return max(3-s.File(), s.File()-4) + max(3-s.Rank(), s.Rank()-4)
}

// canCastle reports whether a side has kept the right.
func canCastle(p *board.Position, side board.Color) bool {
	return p.CastlingRooks()&p.ByColor(side) != 0
}

// hasQueen reports whether a side has what an attack on the king needs.
func hasQueen(p *board.Position, side board.Color) bool { return p.Pieces(side, board.Queen) != 0 }
