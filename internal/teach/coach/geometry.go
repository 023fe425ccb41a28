package coach

import "precept/board"

// Material is counted in the classical values, as a player counts it.
const (
	pawnWorth = 100
	// seriousWorth is the exchange, or a piece for a pawn.
	seriousWorth = 200
	kingWorth    = 10_000
)

// worth returns the value of the piece on a square.
func worth(p *board.Position, s board.Square) int {
	if kind := p.PieceAt(s).Type(); kind != board.King {
		return kind.Value()
	}
	return kingWorth
}

// lead returns how much more material a side has than the other.
func lead(p *board.Position, side board.Color) (total int) {
	for kind := board.Pawn; kind < board.King; kind++ {
		total += kind.Value() * (p.Pieces(side, kind).Count() - p.Pieces(side.Other(), kind).Count())
	}
	return total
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
		most = max(most, stake(p, taker, s))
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
