package plans

import "precept/board"

// step is a kind of move that serves a plan.
type step struct {
	phrase string // follows the move; {to}, {file} and {piece} are the move's
	by     func(m move) bool
	at     board.Bitboard // where to look, besides the move's own square
	hint   string         // see [Step]
	trades bool
}

// move is a legal move in a view, with the questions that steps ask of it.
type move struct {
	board.Move
	real          board.Move
	before, after *board.Position
	us, them      board.Color
}

func (m move) kind() board.PieceType        { return m.before.PieceAt(m.From()).Type() }
func (m move) is(kind board.PieceType) bool { return m.kind() == kind }
func (m move) takes() board.PieceType       { return m.before.Captured(m.Move) }
func (m move) checks() bool                 { return m.after.InCheck() }

// advances reports whether a pawn goes straight ahead, and does not promote.
func (m move) advances() bool {
	return m.is(board.Pawn) && m.takes() == board.NoPieceType && m.Promotion() == board.NoPieceType
}

// quiet reports whether the move is free to serve a slow plan: it is no capture, check, flight or walk of the king.
func (m move) quiet() bool {
	chased := !m.is(board.Pawn) && board.PawnAttacks(m.us, m.From())&pawns(m.before, m.them) != 0
	return m.takes() == board.NoPieceType && !m.checks() && !m.before.InCheck() && !m.is(board.King) && !chased
}

// reach returns what the man attacks after the move, and reached what it attacked before.
func (m move) reach() board.Bitboard {
	return board.Attacks(m.after.PieceAt(m.To()), m.To(), m.after.Occupied())
}

func (m move) reached() board.Bitboard {
	return board.Attacks(m.before.PieceAt(m.From()), m.From(), m.before.Occupied())
}

// addsTo reports whether the move is a quiet one after which more of the mover's men bear on a square.
func (m move) addsTo(s board.Square) bool {
	return m.quiet() && attackers(m.after, m.us, s).Count() > attackers(m.before, m.us, s).Count()
}

// nears reports whether the king steps closer to the nearest of some squares.
func (m move) nears(targets board.Bitboard) bool {
	return m.is(board.King) && nearest(m.To(), targets) < nearest(m.From(), targets)
}

// opposes reports whether the kings face each other on a file or rank after the move, with one square between.
func (m move) opposes() bool {
	ours, theirs := m.after.King(m.us), m.after.King(m.them)
	return ours.Distance(theirs) == 2 && (ours.File() == theirs.File() || ours.Rank() == theirs.Rank())
}

// push is a pawn's advance to a square.
func push(to board.Square, phrase string) step {
	return step{phrase: phrase, by: func(m move) bool { return m.advances() && m.To() == to }}
}

// exchange is one pawn's capture of another on a square.
func exchange(on board.Square, phrase string) step {
	return step{phrase: phrase, by: func(m move) bool { return m.is(board.Pawn) && m.takes() == board.Pawn && m.To() == on }}
}

// pushable returns the pawn that has a clear way to a square in one move, if there is one.
func pushable(p *board.Position, side board.Color, to board.Square) board.Bitboard {
	from := (to.Bitboard() &^ p.Occupied()).Ahead(side.Other())
	if to.Relative(side).Rank() == 3 {
		from |= (from &^ p.Occupied()).Ahead(side.Other())
	}
	return from & pawns(p, side)
}

// prepare adds to the support of a pawn's advance that has too little. A rook behind the pawn counts.
func prepare(to board.Square) step {
	support := func(p *board.Position, side board.Color) int {
		return (p.AttackersOf(to, p.Occupied()&^pushable(p, side, to)) & p.ByColor(side)).Count()
	}
	return step{phrase: "prepares " + to.String(), at: to.Bitboard(), by: func(m move) bool {
		pawn, had := pushable(m.after, m.us, to), support(m.before, m.us)
		return m.quiet() && pawn != 0 && pawn == pushable(m.before, m.us, to) &&
			max(had, 1) <= attackers(m.before, m.them, to).Count() && support(m.after, m.us) > had
	}}
}

// unblock takes a piece out of the way of a pawn's advance.
func unblock(to board.Square) step {
	return step{phrase: "clears the way for " + to.String(), at: to.Bitboard(), by: func(m move) bool {
		return m.quiet() && !m.is(board.Pawn) && pushable(m.before, m.us, to) == 0 && pushable(m.after, m.us, to) != 0
	}}
}

// post puts a piece of some kind on a square.
func post(kind board.PieceType, on board.Square, phrase string) step {
	return step{phrase: phrase, by: func(m move) bool { return m.is(kind) && m.To() == on && m.takes() == board.NoPieceType }}
}

// headFor brings a knight within a move of an empty square that no enemy pawn attacks, when none is there yet.
func headFor(s board.Square) step {
	return step{phrase: "heads for " + s.String(), at: s.Bitboard(), by: func(m move) bool {
		return m.is(board.Knight) && m.addsTo(s) && !m.after.Occupied().Has(s) &&
			board.PawnAttacks(m.us, s)&pawns(m.after, m.them) == 0 && board.KnightAttacks(s)&m.before.Pieces(m.us, board.Knight) == 0
	}}
}

// bearOn brings one more man to bear on a square.
func bearOn(s board.Square, phrase string) step {
	return step{phrase: phrase, at: s.Bitboard(), by: func(m move) bool { return m.addsTo(s) && m.reach().Has(s) }}
}

// rookTo brings a rook from elsewhere along its first rank to one of some files.
func rookTo(wanted board.Bitboard, phrase string) step {
	return step{phrase: phrase, by: func(m move) bool {
		return m.is(board.Rook) && m.quiet() && wanted.Has(m.To()) && !wanted.Has(m.From()) && m.To().Relative(m.us).Rank() == 0
	}}
}

// aim turns a piece on the squares beside an enemy king that has left the centre.
var aim = step{phrase: "aims the {piece} at the king's position", by: func(m move) bool {
	king := m.after.King(m.them)
	zone := board.KingAttacks(king)
	return m.quiet() && !m.is(board.Pawn) && !files("de").Has(king) && m.reach()&zone != 0 && m.reached()&zone == 0
}}

// trade takes a piece that is worth the same and can be avenged.
func trade(victims board.Bitboard, phrase string) step {
	return step{phrase: phrase, trades: true, by: func(m move) bool {
		return victims.Has(m.To()) && m.takes().Value() == m.kind().Value() && attackers(m.after, m.them, m.To()) != 0 &&
			!m.before.ExchangeAtLeast(m.Move, 1)
	}}
}

// offer puts a piece face to face with one of its own kind.
func offer(victims board.Bitboard, phrase string) step {
	return step{phrase: phrase, by: func(m move) bool {
		like := victims & m.after.ByType(m.kind())
		return m.quiet() && m.reach()&like != 0 && m.reached()&like == 0
	}}
}

// trading is the plan of a side that gains as the pieces go.
func trading(p *board.Position, side board.Color, goal string) plan {
	theirs := pieces(p, side.Other())
	return plan{goal, wantsTrades(p, side), []step{trade(theirs, "trades a pair of pieces"), offer(theirs, "offers to trade {piece}s")}}
}
