package coach

import (
	"slices"

	"precept/board"
)

// This file holds the detectors for quiet moves. Each says what is so after the move and was not before it.

const pawn, knight, bishop, rook, queen, king = board.Pawn, board.Knight, board.Bishop, board.Rook, board.Queen, board.King

func (s scene) from() board.Square { return s.moves[0].From() }

// rank counts a square's rank from the side's own, which is 0.
func (s scene) rank(square board.Square) int { return square.Relative(s.side).Rank() }

// enters reports whether a quiet move takes a man into a set of squares from outside it.
func (s scene) enters(set board.Bitboard, kinds ...board.PieceType) bool {
	return s.places(kinds...) && set.Has(s.landing()) && !set.Has(s.from())
}

// newReach returns the squares that the man that moves attacks, and did not before.
func (s scene) newReach() board.Bitboard {
	piece := s.at(0).PieceAt(s.from())
	return board.Attacks(piece, s.landing(), s.at(1).Occupied()) &^ board.Attacks(piece, s.from(), s.at(0).Occupied())
}

// onto makes a claim of the man that has moved and the first square of a set, if there is one.
func (s scene) onto(holds bool, set board.Bitboard) *claim {
	if set == 0 {
		return nil
	}
	return s.when(holds, 1, s.landing(), set.First())
}

func (s scene) castles() *claim { return s.when(s.moves[0].IsCastle(), 1, s.landing()) }

func (s scene) develops() *claim {
	unmoved := !slices.ContainsFunc(s.game.Moves(), func(m board.Move) bool { return m.To() == s.from() })
	home := undeveloped(s.at(0), s.side).Has(s.from()) && s.at(0).MoveNumber() <= 25 && s.at(0).Occupied().Count() >= 20
	return s.when(home && unmoved && s.places(knight, bishop), 1, s.landing())
}

// freesBishop: a pawn move gives a bishop at home its first way out.
func (s scene) freesBishop() *claim {
	for _, b := range (undeveloped(s.at(1), s.side) & s.at(1).ByType(bishop)).Squares() {
		room := func(p *board.Position) int {
			return (board.BishopAttacks(b, p.Occupied()) &^ p.ByColor(s.side)).Count()
		}
		if s.places(pawn, knight) && board.KingAttacks(b).Has(s.from()) && room(s.at(1)) > room(s.at(0)) && room(s.at(0)) <= 2 {
			return s.see(1, s.landing(), b)
		}
	}
	return nil
}

func (s scene) takesCentre() *claim {
	return s.when(s.enters(centre, pawn) && !isEnding(s.at(0)), 1, s.landing())
}

func (s scene) centralises() *claim {
	return s.when(s.enters(centre, knight, bishop, queen), 1, s.landing())
}

func (s scene) takesOutpost() *claim {
	return s.when(s.enters(outposts(s.at(1), s.side), knight, bishop) && !isEnding(s.at(0)) && (s.mover(0) == knight || s.rank(s.landing()) > 3), 1, s.landing())
}

func (s scene) headsForOutpost() *claim {
	p := s.at(1)
	return s.onto(s.places(knight) && !outposts(p, s.side).Has(s.from()), s.newReach()&outposts(p, s.side)&^p.Occupied())
}

// journey returns where the man that moves first stands after its next quiet moves in the line, and how many it makes.
func (s scene) journey(plies, most int) (square board.Square, steps int) {
	square = s.landing()
	for ply := 2; ply < min(len(s.moves), plies) && steps < most && s.moves[ply-1].To() != square; ply += 2 {
		if s.moves[ply].From() == square {
			if s.captures(ply) || s.retakes(ply+1) || s.moves[ply].IsCastle() {
				break
			}
			square, steps = s.moves[ply].To(), steps+1
		}
	}
	return square, steps
}

// reroutes: a minor piece goes on to a forward square that it could not reach at once.
func (s scene) reroutes() *claim {
	goal, steps := s.journey(5, 1)
	return s.onto(s.places(knight, bishop) && steps == 1 && s.rank(goal) >= max(3, s.rank(s.from())) && !rim.Has(goal),
		s.newReach()&goal.Bitboard()&^s.from().Bitboard()&^s.at(1).Occupied())
}

// marches: in an ending, the king walks some way forward.
func (s scene) marches() *claim {
	goal, steps := s.journey(runPlies, 3)
	advance := s.rank(goal) - s.rank(s.from())
	far := advance > 0 && s.from().Distance(goal) >= max(steps, 3) || advance >= 2 && s.rank(goal) >= 4
	if !s.places(king) || !isEnding(s.at(0)) || steps < 2 || !far || s.landing().Distance(goal) > s.from().Distance(goal) {
		return nil
	}
	if s.captured(1) == pawn && s.lead(s.settled(1)) < s.lead(0) {
		return s.see(1, s.landing(), s.capturedOn(1), goal).oneOf(false, true)
	}
	return s.see(1, s.landing(), goal)
}

func (s scene) centralisesKing() *claim {
	return s.when(s.places(king) && s.at(0).ByType(queen) == 0 && pieces(s.at(0)).Count() <= 6 &&
		fromCentre(s.landing()) < fromCentre(s.from()), 1, s.landing())
}

func (s scene) takesOpposition() *claim {
	ours, theirs := s.landing(), s.at(0).King(s.side.Other())
	return s.when(s.places(king) && pieces(s.at(0)) == 0 && ours.Distance(theirs) == 2 && s.mover(1) == king &&
		(ours.File() == theirs.File() || ours.Rank() == theirs.Rank()), 1, ours, theirs)
}

func (s scene) takesSeventh() *claim {
	seventh, them := board.RankSquares(6).Relative(s.side), s.side.Other()
	return s.when(s.enters(seventh, rook) && (pawns(s.at(1), them)&seventh != 0 || homeRank(them).Has(s.at(1).King(them))), 1, s.landing())
}

// takesFile: a rook comes to a file that none of its own pawns blocks, while there are pawns enough for that to be rare.
func (s scene) takesFile() *claim {
	p, file := s.at(1), board.FileSquares(s.landing().File())
	if !s.enters(file, rook) || pawns(p, s.side)&file != 0 || pawns(p, s.side).Count() < 4 || s.rank(s.landing()) > 2 || s.doublesRooks() != nil {
		return nil
	}
	c := s.see(1, s.landing())
	if c.name = "open"; p.ByType(pawn)&file != 0 {
		c.name = "half-open"
	}
	return c
}

func (s scene) doublesRooks() *claim {
	p, file := s.at(1), board.FileSquares(s.landing().File())
	return s.onto(s.enters(file, rook) && pawns(p, s.side)&file == 0, board.RookAttacks(s.landing(), p.Occupied())&file&p.Pieces(s.side, rook))
}

func (s scene) connectsRooks() *claim {
	rooks := s.at(1).Pieces(s.side, rook) & homeRank(s.side)
	between := board.Between(rooks.First()&63, rooks.Rest().First()&63)
	return s.when(rooks.Count() == 2 && s.places(queen, king) && between&s.at(0).Occupied() != 0 && between&s.at(1).Occupied() == 0 &&
		s.at(0).MoveNumber() <= 25, 1, rooks.Squares()...)
}

func (s scene) getsBehindPasser() *claim {
	p, square := s.at(1), s.landing().Bitboard()
	behind := passers(p, board.White)&ahead(square, board.White) | passers(p, board.Black)&ahead(square, board.Black)
	return s.onto(s.places(rook), behind&s.newReach())
}

func (s scene) blockades() *claim {
	them := s.side.Other()
	return s.onto(s.places(knight, bishop, rook, king), passers(s.at(1), them)&s.landing().Bitboard().Ahead(s.side))
}

func (s scene) makesPasser() *claim { return s.when(s.becomesPasser() && s.lasts(), 1, s.landing()) }

func (s scene) becomesPasser() bool {
	return s.mover(0) == pawn && !passers(s.at(0), s.side).Has(s.from()) && passers(s.at(1), s.side).Has(s.landing())
}

// lasts reports whether the man that moves first is not there to be taken, and outlives the next three replies.
// The line alone does not settle that, as the engine may put off a capture that any player would make.
func (s scene) lasts() bool {
	for ply := 1; ply < shownPlies; ply += 2 {
		if s.captures(ply) && s.traceBack(s.capturedOn(ply), ply, 1) == s.landing() {
			return false
		}
	}
	return danger(s.at(1), s.landing()) <= 0
}

func (s scene) pushesPasser() *claim {
	return s.when(s.places(pawn) && passers(s.at(0), s.side).Has(s.from()) && (s.rank(s.landing()) >= 4 || isEnding(s.at(0))), 1, s.landing())
}

// lever returns the enemy pawns that a pawn's advance attacks.
func lever(p *board.Position, m board.Move) board.Bitboard {
	if p.PieceAt(m.From()).Type() != pawn || p.IsNoisy(m) {
		return 0
	}
	return board.PawnAttacks(p.Turn(), m.To()) & pawns(p, p.Turn().Other())
}

func (s scene) breaks() *claim { return s.onto(true, lever(s.at(0), s.moves[0])) }

// preparesBreak: the line soon makes a pawn break, on a square that the move guards or from a file that it backs up.
func (s scene) preparesBreak() *claim {
	for ply := 2; ply <= 4 && ply < len(s.moves) && s.places(pawn, knight, bishop, rook, queen); ply += 2 {
		m := s.moves[ply]
		if lever(s.at(ply), m)&pawns(s.at(1), s.side.Other()) == 0 || s.at(1).PieceAt(m.From()).Type() != pawn || m.From() == s.landing() {
			continue
		}
		backs := s.mover(0) == rook && s.landing().File() == m.From().File() && s.newReach().Has(m.From())
		if unblocks := s.from() == m.From().Ahead(s.side); s.newReach().Has(m.To()) || backs || unblocks {
			return s.see(1, s.landing(), m.To()).citing(m.To().String())
		}
	}
	return nil
}

// preventsBreak: the opponent's best move after a pass is a pawn break, which would now lose the pawn.
func (s scene) preventsBreak() *claim {
	if s.at(0).InCheck() || !s.places(pawn, knight, bishop, rook, queen) {
		return nil
	}
	passed := after(s.game, board.NullMove)
	wish := s.search(passed, s.hurried(12).nodes).Moves
	if len(wish) == 0 || lever(passed.Position(), wish[0]) == 0 || !passed.Position().ExchangeAtLeast(wish[0], 0) ||
		s.move(1) == wish[0] || s.at(1).IsLegal(wish[0]) && s.at(1).ExchangeAtLeast(wish[0], 0) {
		return nil
	}
	return s.see(1, s.landing(), wish[0].To()).citing(wish[0].To().String())
}

// chases: a pawn attacks a piece.
func (s scene) chases() *claim {
	return s.onto(s.places(pawn), s.newReach()&pieces(s.at(1))&s.at(1).ByColor(s.side.Other()))
}

// presses: a piece takes aim at a pawn that is already attacked, and that no pawn guards.
func (s scene) presses() *claim {
	p, them := s.at(1), s.side.Other()
	weak := pawns(p, them) &^ pawnCover(p, them) & s.at(0).AttackedBy(s.side)
	return s.onto(s.places(knight, bishop, rook, queen), s.newReach()&weak)
}

// supports: a pawn that is attacked gets one more guard, where it had none to spare.
func (s scene) supports() *claim {
	p := s.at(0)
	for _, friend := range (s.newReach() & pawns(s.at(1), s.side)).Squares() {
		if s.places(pawn, knight, bishop, rook, queen, king) && attackers(p, friend) != 0 && danger(s.at(1), friend) == 0 && s.move(1).To() != friend &&
			guards(p, friend, friend).Count() <= attackers(p, friend).Count() && !pawnCover(p, s.side).Has(friend) {
			return s.see(1, s.landing(), friend)
		}
	}
	return nil
}

// keepsOut: a pawn takes away a square in its own half, to which a minor piece could safely have come.
func (s scene) keepsOut() *claim {
	if !s.places(pawn) || s.at(0).InCheck() || s.rank(s.landing()) != 2 {
		return nil
	}
	passed := s.at(0).Play(board.NullMove)
	for _, m := range passed.LegalMoves() {
		if kind := passed.PieceAt(m.From()).Type(); (kind == knight || kind == bishop) && s.newReach().Has(m.To()) && !rim.Has(m.To()) &&
			!passed.IsNoisy(m) && passed.ExchangeAtLeast(m, 0) && s.move(1) != m {
			return s.see(1, s.landing(), m.From(), m.To())
		}
	}
	return nil
}

func (s scene) makesLuft() *claim {
	p := s.at(0)
	ours := p.King(s.side)
	exits := func(p *board.Position) board.Bitboard {
		return board.KingAttacks(ours) &^ homeRank(s.side) &^ p.ByColor(s.side) &^ p.AttackedBy(s.side.Other())
	}
	openFile := filesOf(p.ByType(pawn)) != ^board.Bitboard(0)
	return s.onto(s.places(pawn) && homeRank(s.side).Has(ours) && onWing(ours) && exits(p) == 0 && openFile && p.Pieces(s.side.Other(), rook) != 0, exits(s.at(1)))
}

func onWing(square board.Square) bool { return square.File() <= 2 || square.File() >= 6 }

func (s scene) gainsSpace() *claim {
	if !s.places(pawn) || s.rank(s.landing()) < 3 || rim.Has(s.landing()) && s.rank(s.landing()) < 4 || s.at(0).ByType(pawn).Count() < 10 || s.landing().File() == 3 || s.landing().File() == 4 {
		return nil
	}
	c := s.see(1, s.landing())
	if c.name = "queenside"; s.landing().File() > 4 {
		c.name = "kingside"
	}
	return c
}

// twins returns the enemies of its own kind that the piece on a square faces.
func twins(p *board.Position, square board.Square) board.Bitboard {
	return targets(p, square) & p.ByType(p.PieceAt(square).Type()) & pieces(p)
}

func (s scene) offersTrade() *claim {
	return s.onto(!s.captures(0) && !s.moves[0].IsCastle() && twins(s.at(0), s.from()) == 0 && danger(s.at(1), s.landing()) == 0, twins(s.at(1), s.landing()))
}

func (s scene) avoidsTrade() *claim {
	return s.onto(s.places(knight, bishop, rook, queen) && twins(s.at(1), s.landing()) == 0 && danger(s.at(0), s.from()) == 0, twins(s.at(0), s.from()))
}
