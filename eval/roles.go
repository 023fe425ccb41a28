package eval

import (
	"slices"
	"sync"

	"precept/board"
	"precept/internal/engine/term"
)

// A role is a feature that says what a man is doing where it stands. All that the man gains or loses there,
// beyond what its kind usually has, is then the worth of that feature.
type role struct {
	terms   []term.Slot
	gathers []string                          // the man's other principles that follow from it
	line    func(board.Square) board.Bitboard // where the man's pressure follows from it too
}

var scope = []string{"mobility", "restriction"}

// roles are in order: a man with several has the first.
var roles = []role{
	{terms: []term.Slot{term.TrappedPiece, term.TrappedRook}, gathers: scope},
	{terms: []term.Slot{term.RookOnSeventh}, gathers: scope, line: func(s board.Square) board.Bitboard { return board.RankSquares(s.Rank()) }},
	{terms: []term.Slot{term.Passed(2)}},
	{terms: []term.Slot{term.Outpost(board.Knight), term.LooseOutpost}, gathers: scope, line: func(board.Square) board.Bitboard { return ^board.Bitboard(0) }},
	{terms: []term.Slot{term.RookOpenFile, term.RookHalfOpenFile}, gathers: scope, line: func(s board.Square) board.Bitboard { return board.FileSquares(s.File()) }},
	{terms: []term.Slot{term.LongDiagonal}, gathers: scope, line: func(board.Square) board.Bitboard { return longDiagonals | centre }},
	{terms: []term.Slot{term.Undeveloped(board.Knight), term.KnightOnRim}, gathers: scope},
	{terms: []term.Slot{term.CentrePawn}},
	{terms: []term.Slot{term.StuckInCentre, term.CentralKing}},
}

// A claim is a feature that describes a part of the learned tables: how its men stand to some others, or on their squares.
type claim struct {
	terms    []term.Slot
	partners func(*board.Position, *credit) board.Bitboard // whose relations with the credit's pieces it describes
	stances  func(*board.Position, *credit) board.Bitboard // whose squares it describes
	yields   bool                                          // it takes nothing from a man that has a role
}

// claims are in order: what two describe goes to the first that can take it.
var claims = []claim{
	{terms: []term.Slot{term.PawnThreat(board.Knight), term.MinorThreat(board.Knight, board.Rook), term.RookThreat}, partners: itsOthers},
	{terms: []term.Slot{term.PinToKing(false, board.Pawn), term.PinToPiece(board.Rook), term.Skewer}, partners: itsOthers},
	{terms: []term.Slot{term.Pressure(false, board.Knight, board.Pawn), term.MinorOnMinor(board.Knight)}, partners: itsOthers},
	{terms: []term.Slot{term.Blockade(2), term.RookBehindOwn, term.RookBehindEnemy}, partners: itsOthers},
	{terms: []term.Slot{term.KingEscorts(2), term.KingChases(2), term.KingLeadsPawn, term.Opposition}, partners: itsOthers},
	{terms: []term.Slot{term.DoubledRooks, term.QueenAndRook, term.QueenAndBishop, term.Doubled(false)}, partners: itsPieces},
	{terms: []term.Slot{term.AttackBase}, partners: itsOthers},
	{terms: []term.Slot{term.ShelterPawn(0, 0, 0)}, partners: itsOthers, stances: itsOthers},
	{terms: []term.Slot{term.PawnStorm(0, 0, 2), term.BlockedStorm(2)}, partners: itsOthers, stances: itsOthers},
	{terms: []term.Slot{term.Castled}, stances: itsPieces},
	{terms: []term.Slot{term.Space(0)}, stances: itsPieces},
	{terms: []term.Slot{term.MinorFarFromKing(board.Knight)}, yields: true, partners: func(p *board.Position, c *credit) board.Bitboard {
		return p.Pieces(c.side, board.King)
	}},
	{terms: []term.Slot{term.BehindPawn(board.Knight)}, partners: func(_ *board.Position, c *credit) board.Bitboard {
		return c.pieces.Ahead(c.side)
	}},
	{terms: []term.Slot{term.BadBishop}, yields: true, partners: func(p *board.Position, c *credit) board.Bitboard {
		return p.Pieces(c.side, board.Pawn) & colourOf(c.pieces.First())
	}},
	{terms: []term.Slot{term.GuardedPawn(3)}, partners: func(p *board.Position, c *credit) board.Bitboard {
		return p.Pieces(c.side, board.Pawn) & c.pieces.Ahead(c.side.Other()).Beside()
	}},
	{terms: []term.Slot{term.PawnsAbreast(2)}, partners: func(p *board.Position, c *credit) board.Bitboard {
		return p.Pieces(c.side, board.Pawn) & c.pieces.Beside() &^ (c.pieces - 1) // one of the two speaks for both
	}},
}

func itsPieces(_ *board.Position, c *credit) board.Bitboard { return c.pieces }
func itsOthers(_ *board.Position, c *credit) board.Bitboard { return c.others }

// A rule says how the books treat one slot.
type rule struct {
	role, claim                      int8   // its place among the roles and the claims, or -1
	gatheredBy                       uint16 // a bit for each role that tells it, if it is about the same man
	isWorth, isPlacement, isPressure bool
}

type ruleBook [term.Slots]rule

var rulesBySlot = sync.OnceValue(func() *ruleBook {
	rules := new(ruleBook)
	for i := range term.Table {
		t := &term.Table[i]
		lists := func(terms []term.Slot) bool {
			return slices.ContainsFunc(terms, func(s term.Slot) bool { return s.Term() == t })
		}
		r := rule{
			role:        int8(slices.IndexFunc(roles, func(r role) bool { return lists(r.terms) })),
			claim:       int8(slices.IndexFunc(claims, func(c claim) bool { return lists(c.terms) })),
			isWorth:     t.Principle == pieceWorth.Principle,
			isPlacement: t.Rule.Is(term.Residual),
			isPressure:  t.Principle == "pressure" && t.Slot != term.Overprotected,
		}
		for j, role := range roles {
			if slices.Contains(role.gathers, t.Principle) || r.isPressure && role.line != nil || t.Principle == role.terms[0].Term().Principle && len(role.terms) == 1 {
				r.gatheredBy |= 1 << j
			}
		}
		for slot := range term.Slot(t.Size) {
			rules[t.Slot+slot] = r
		}
	}
	return rules
})

// assignRoles finds the credit that describes each man.
func (b *books) assignRoles(rules *ruleBook) {
	b.described = 0
	for i := range b.credits {
		c := &b.credits[i]
		man, role := c.pieces.First()&63, rules[c.slot].role
		if role >= 0 && c.exact != 0 && (!b.described.Has(man) || b.outranks(c.slot, b.credits[b.roles[man]].slot, rules)) {
			b.roles[man], b.described = i, b.described|c.pieces
		}
	}
}

func (b *books) outranks(slot, other term.Slot, rules *ruleBook) bool {
	return rules[slot].role < rules[other].role || rules[slot].role == rules[other].role && slot < other
}

// gatherUnderRoles gives each role the named credits that follow from it, if they pull the same way.
func (b *books) gatherUnderRoles(rules *ruleBook) {
	for i := range b.credits {
		c := &b.credits[i]
		rule, man := &rules[c.slot], c.pieces
		if rule.isPressure {
			man = c.others
		}
		if rule.gatheredBy == 0 || man&b.described == 0 || man.Several() {
			continue
		}
		chief := b.roles[man.First()]
		head := &b.credits[chief]
		role := rules[head.slot].role
		if chief != i && rule.gatheredBy>>role&1 != 0 && head.side == c.side && sameSign(head.exact, c.exact) &&
			(!rule.isPressure || roles[role].line(man.First())&c.pieces != 0) {
			head.exact, c.exact, c.toldIn = head.exact+c.exact, 0, chief
		}
	}
}

// settleClaims lets each feature take the part of the learned tables that it describes, whichever way that pulls.
func (b *books) settleClaims(rules *ruleBook) {
	b.claimants = b.claimants[:0]
	for i := range b.credits {
		if claim := rules[b.credits[i].slot].claim; claim >= 0 && b.credits[i].exact != 0 {
			b.claimants = append(b.claimants, int(claim)<<16|i)
		}
	}
	slices.Sort(b.claimants)
	for _, claimant := range b.claimants {
		claim, c := &claims[claimant>>16], &b.credits[claimant&0xffff]
		if claim.yields && c.pieces&b.described != 0 {
			continue
		}
		var partners, stances board.Bitboard
		if claim.partners != nil {
			partners = claim.partners(b.position, c)
		}
		if claim.stances != nil {
			stances = claim.stances(b.position, c) &^ b.described
		}
		if c.take(b.unclaimed(c.pieces, partners, stances, false)) {
			b.unclaimed(c.pieces, partners, stances, true)
		}
	}
}

// unclaimed sums what is left of the relations between two sets of men, and of some men's squares. It can strike them off.
func (b *books) unclaimed(men, partners, stances board.Bitboard, strike bool) (sum int) {
	for ; men != 0; men = men.Rest() {
		s := men.First() & 63
		partners &^= s.Bitboard()
		for rest := partners; rest != 0; rest = rest.Rest() {
			t := rest.First() & 63
			if sum += int(b.pairs[s][t]); strike {
				b.pairs[s][t], b.pairs[t][s] = 0, 0
			}
		}
	}
	for ; stances != 0; stances = stances.Rest() {
		if sum += b.stances[stances.First()&63]; strike {
			b.stances[stances.First()&63] = 0
		}
	}
	return sum
}
