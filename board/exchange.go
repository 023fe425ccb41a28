package board

// ExchangeAtLeast reports whether a legal move gains at least threshold hundredths
// of a pawn when both sides go on capturing on its square, cheapest piece first,
// for as long as it pays (static exchange evaluation). It does not see pins or checks.
func (p *Position) ExchangeAtLeast(m Move, threshold int) bool {
	if m.IsCastle() {
		return threshold <= 0
	}
	to, standing := m.To(), p.PieceAt(m.From()).Type()
	// surplus is how far the side that captured last is beyond what it needs.
	surplus := p.Captured(m).Value() - threshold
	if promotion := m.Promotion(); promotion != NoPieceType {
		surplus += promotion.Value() - Pawn.Value()
		standing = promotion
	}
	if surplus < 0 || surplus >= standing.Value() {
		return surplus >= 0
	}

	occupied := p.Occupied() &^ m.From().Bitboard()
	if m.IsEnPassant() {
		occupied &^= to.Ahead(p.turn ^ 1).Bitboard()
	}
	attackers := p.AttackersOf(to, occupied) & occupied
	aimed, winner := p.aimedAt(to), p.turn
	for surplus < standing.Value() {
		replies := attackers & p.ByColor(winner^1)
		if replies == 0 {
			break
		}
		surplus = standing.Value() - surplus - 1
		for standing = Pawn; replies&p.ByType(standing) == 0; {
			standing++
		}
		if standing == King && attackers&p.ByColor(winner) != 0 {
			break
		}
		winner ^= 1
		occupied ^= (replies & p.ByType(standing)).First().Bitboard()
		attackers &= occupied
		// Whatever stood behind that piece joins in.
		if aimed&occupied&^attackers != 0 {
			attackers |= (BishopAttacks(to, occupied) | RookAttacks(to, occupied)) & aimed & occupied
		}
	}
	return winner == p.turn
}
