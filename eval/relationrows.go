package eval

import (
	"cmp"
	"slices"

	"precept/board"
	"precept/internal/engine/term"
)

// namedPartners is how many of a man's partners its sentence names.
const namedPartners = 2

// settleMen gives what is left of each man's square and relations to its role. If it has none that
// can take them, they make one nameless credit, under the id of their largest part.
func (b *books) settleMen() {
	p := b.position
	for men := p.Occupied(); men != 0; men = men.Rest() {
		man := men.First() & 63
		c := credit{slot: term.Placement(board.Pawn, 0), side: p.PieceAt(man).Color(), pieces: man.Bitboard(), exact: b.stances[man]}
		groups := relationGroups(p, man)
		var parts [len(groups)]int
		for i, group := range groups {
			parts[i] = b.share(man, group.partners)
			c.exact += parts[i]
		}
		if c.exact == 0 || b.described.Has(man) && b.credits[b.roles[man]].take(c.exact) {
			continue
		}
		direction := cmp.Compare(c.exact, 0)
		largest := direction * b.stances[man]
		for i, group := range groups {
			if direction*parts[i] > largest {
				largest, c.slot, c.others = direction*parts[i], group.slot, group.partners
			}
		}
		b.credits = append(b.credits, c)
	}
}

// share returns a man's part of its relations with some others. Two men have half each, unless only one has a role, which takes all.
func (b *books) share(man board.Square, partners board.Bitboard) (halves int) {
	row, own := &b.pairs[man&63], 1+int(b.described>>(man&63)&1)
	for ; partners != 0; partners = partners.Rest() {
		partner := partners.First() & 63
		halves += int(row[partner]) * (own - int(b.described>>partner&1))
	}
	return halves / 2
}

// A relationGroup is the partners with which a man's relations have one id.
type relationGroup struct {
	slot     term.Slot
	partners board.Bitboard
}

func relationGroups(p *board.Position, man board.Square) [3]relationGroup {
	others := p.Occupied() &^ man.Bitboard()
	pawns, kings := others&p.ByType(board.Pawn), others&p.ByType(board.King)
	pieces := others &^ (pawns | kings)
	switch p.PieceAt(man).Type() {
	case board.King:
		return [...]relationGroup{{term.AroundTheKing, others}, {}, {}}
	case board.Pawn:
		return [...]relationGroup{{term.PawnFormation, pawns}, {term.PieceAndPawns, pieces}, {term.AroundTheKing, kings}}
	}
	return [...]relationGroup{{term.PieceAndPawns, pawns}, {term.Coordination, pieces}, {term.AroundTheKing, kings}}
}

// chiefPartners picks from a nameless credit's partners the few that do most for it.
func (b *books) chiefPartners(c *credit) (chief board.Bitboard) {
	mover := b.position.Turn()
	pull := func(partner board.Square) int {
		return cmp.Compare(c.exact, 0) * b.share(c.pieces.First(), partner.Bitboard())
	}
	partners := slices.DeleteFunc(c.others.Squares(), func(s board.Square) bool { return pull(s) <= 0 })
	slices.SortFunc(partners, func(s, t board.Square) int {
		return cmp.Or(cmp.Compare(pull(t), pull(s)), cmp.Compare(s.Relative(mover), t.Relative(mover)))
	})
	for _, partner := range partners[:min(len(partners), namedPartners)] {
		chief |= partner.Bitboard()
	}
	return chief
}
