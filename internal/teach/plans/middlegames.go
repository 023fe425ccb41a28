package plans

import (
	"fmt"

	"precept/board"
	"precept/internal/english"
)

// oppositeCastling belongs to the side whose king is on the queenside.
func oppositeCastling(p *board.Position) *scheme {
	left, right, home := files("abc"), files("fgh"), board.RankSquares(0)|board.RankSquares(1)
	if !(left & home).Has(p.King(white)) || !(right & home.Relative(black)).Has(p.King(black)) ||
		!owns(p, white, board.Queen) || !owns(p, black, board.Queen) || pawns(p, white)&left == 0 || pawns(p, black)&right == 0 {
		return nil
	}
	storm := func(side board.Color, wing board.Bitboard, name string) []plan {
		return []plan{{"storm the king with the " + name + " pawns", pawns(p, side)&wing != 0, []step{
			{phrase: "opens a line on the king's wing", by: func(m move) bool {
				return m.is(board.Pawn) && m.takes() == board.Pawn && wing.Has(m.To()) && fileOf(m.From())&pawns(m.after, side) == 0
			}},
			{phrase: "throws the {file}-pawn at the king", by: func(m move) bool {
				return m.advances() && wing.Has(m.To()) && m.To().Relative(side).Rank() >= 3
			}},
			rookTo(wing, "brings a rook to the king's wing"),
		}}}
	}
	return &scheme{
		name:    "castling on opposite wings",
		text:    "The kings are on opposite wings, with queens on the board, so speed counts for more than material.",
		squares: p.ByType(board.King),
		white:   storm(white, right, "kingside"), black: storm(black, left, "queenside"),
	}
}

func isolatedQueensPawn(p *board.Position) *scheme {
	lone := pawns(p, white) & files("d")
	if lone.Count() != 1 || !lacks(p, white, "ce") || !lacks(p, black, "d") || lone&passers(p, white) != 0 && !canAttack(p, white) {
		return nil
	}
	pawn := lone.First()
	front := pawn.Ahead(white)
	blockaded := p.ByColor(black).Has(front)
	return &scheme{
		name:    "an isolated queen's pawn for White",
		text:    fmt.Sprintf("White has an isolated queen's pawn on %s. It gives the pieces open lines, and grows weak as they are traded.", pawn),
		squares: lone,
		white: []plan{
			{"use the open lines to attack the king", canAttack(p, white), []step{
				post(board.Knight, board.E5, "posts the knight on e5"), aim, rookTo(files("e"), "takes the e-file"),
			}},
			{"push the d-pawn at the right moment", !blockaded, []step{push(front, "pushes the isolated pawn"), prepare(front)}},
		},
		black: []plan{
			{"blockade the pawn on " + front.String(), !blockaded && minors(p, black) != 0, []step{
				post(board.Knight, front, "blockades the isolated pawn"), headFor(front),
				post(board.Bishop, front, "blockades the isolated pawn"), bearOn(front, "takes hold of "+front.String()),
			}},
			{"pile up on the isolated pawn", (blockaded || minors(p, black) == 0) && pieces(p, black) != 0, []step{
				bearOn(pawn, "attacks the isolated pawn"), rookTo(files("d"), "puts a rook on the isolated pawn's file"),
			}},
			trading(p, black, "trade pieces, since the pawn gets weaker as they go"),
		},
	}
}

func hangingPawns(p *board.Position) *scheme {
	pair := pawns(p, white) & files("cd")
	c, d := pair.First(), pair.Rest().First()
	if pair.Count() != 2 || c.Rank() != d.Rank() || !lacks(p, white, "be") || !lacks(p, black, "cd") || pair&^passers(p, white) == 0 {
		return nil
	}
	cFront, dFront := c.Ahead(white), d.Ahead(white)
	return &scheme{
		name: "hanging pawns for White",
		text: fmt.Sprintf("White has hanging pawns on %s and %s: side by side they hold the squares ahead, "+
			"but one can guard the other only after a push.", c, d),
		squares: pair,
		white: []plan{
			{"push one of them at the right moment", true, []step{
				push(dFront, "breaks with the d-pawn"), prepare(dFront), push(cFront, "pushes the c-pawn"),
			}},
			{"keep them guarded until then", pieces(p, white) != 0, []step{
				rookTo(files("cd"), "puts a rook behind the hanging pawns"),
				bearOn(d, "guards the pawn on "+d.String()), bearOn(c, "guards the pawn on "+c.String()),
			}},
		},
		black: []plan{{"attack them until one must advance, and then blockade them", true, []step{
			{phrase: "strikes at the hanging pawns", at: pair, by: func(m move) bool { return m.advances() && m.reach()&pair != 0 }},
			bearOn(c, "attacks the pawn on "+c.String()), bearOn(d, "attacks the pawn on "+d.String()),
			rookTo(files("cd"), "puts a rook on a hanging pawn's file"),
		}}},
	}
}

func carlsbad(p *board.Position) *scheme {
	if !has(p, white, board.D4, board.E3) || !lacks(p, white, "c") || !has(p, black, board.D5, board.C6) || !lacks(p, black, "e") {
		return nil
	}
	return &scheme{
		name:    "the Carlsbad structure",
		text:    "This is the Carlsbad structure: White has d4 and e3 and no c-pawn, and Black has d5 and c6 and no e-pawn.",
		squares: set(board.D4, board.E3, board.D5, board.C6),
		white: []plan{
			{"weaken c6 by a minority attack, with b4 and b5", canReach(p, white, board.B5) || has(p, white, board.B5), []step{
				exchange(board.C6, "completes the minority attack"), push(board.B5, "strikes at c6 in a minority attack"),
				push(board.B4, "starts the minority attack"), prepare(board.B5), prepare(board.B4),
			}},
			{"take the centre with f3 and e4", (canReach(p, white, board.F3) || has(p, white, board.F3)) && !has(p, black, board.E4), []step{
				{phrase: "takes the centre", by: func(m move) bool { return m.advances() && m.To() == board.E4 && has(m.after, white, board.F3) }},
				push(board.F3, "prepares e4"),
			}},
		},
		black: []plan{
			knightTo(p, black, board.E4),
			{"play on the kingside", canAttack(p, black) && files("fgh").Has(p.King(white)), []step{
				aim, push(board.F5, "gains ground on the kingside"), rookTo(files("e"), "takes the half-open e-file"),
			}},
		},
	}
}

// knightTo is the plan of bringing a knight to a square that no enemy pawn attacks.
func knightTo(p *board.Position, side board.Color, s board.Square) plan {
	knights := p.Pieces(side, board.Knight)
	free := !knights.Has(s) && !p.ByType(board.Pawn).Has(s) && board.PawnAttacks(side, s)&pawns(p, side.Other()) == 0
	return plan{"put a knight on " + s.String(), knights != 0 && free, []step{
		post(board.Knight, s, "posts the knight on "+s.String()), headFor(s), bearOn(s, "adds to the hold on "+s.String()),
	}}
}

// strike is the plan of a pawn's advance to a square from which it attacks a pawn of a chain.
func strike(p *board.Position, side board.Color, from board.Square, what string) plan {
	return plan{fmt.Sprintf("strike at %s, with %s", what, from), canReach(p, side, from), []step{
		push(from, "strikes at "+what), prepare(from), unblock(from),
		{phrase: "heads for " + from.String(), at: from.Bitboard(), by: func(m move) bool {
			return m.advances() && m.To().Ahead(side) == from && pushable(m.before, side, from) == 0
		}},
	}}
}

// lockedChain belongs to the side whose chain has crossed the middle.
func lockedChain(p *board.Position) *scheme {
	const text = "The pawn chains are locked, and each side plays where its own points: White on the %s, and Black on the %s."
	pressure := func(side board.Color, lever, target board.Square) plan {
		return plan{"pile up on the pawn on " + target.String(), has(p, side, lever), []step{
			bearOn(target, "adds to the pressure on "+target.String()), exchange(target, "opens the "+fileName(lever)+"-file"),
		}}
	}
	switch {
	case has(p, white, board.D5, board.E4) && has(p, black, board.D6, board.E5):
		flank := strike(p, white, board.B4, "the pawn on c5")
		flank.when = flank.when && has(p, black, board.C5)
		storm := plan{"storm the kingside with g5 and g4", has(p, black, board.F4) && canReach(p, black, board.G4), []step{
			push(board.G4, "carries on the kingside storm"), push(board.G5, "starts the kingside storm"), prepare(board.G4), prepare(board.G5),
			push(board.H5, "brings up the h-pawn for the storm"),
		}}
		return &scheme{
			name: "locked pawn chains", text: fmt.Sprintf(text, "queenside", "kingside"),
			squares: set(board.D5, board.E4, board.D6, board.E5),
			white: []plan{
				strike(p, white, board.C5, "the chain's base on d6"), pressure(white, board.C5, board.D6), flank,
				strike(p, white, board.F4, "the chain's head on e5"),
			},
			black: []plan{
				strike(p, black, board.F5, "the chain's base on e4"), storm,
				{"attack e4, or push on with f4", has(p, black, board.F5), []step{
					push(board.F4, "gains ground on the kingside"), bearOn(board.E4, "adds to the pressure on e4"),
				}},
				strike(p, black, board.C6, "the chain's head on d5"),
			},
		}
	case has(p, white, board.E5, board.D4) && has(p, black, board.E6, board.D5):
		return &scheme{
			name: "locked pawn chains", text: fmt.Sprintf(text, "kingside", "queenside"),
			squares: set(board.E5, board.D4, board.E6, board.D5),
			white: []plan{
				{"keep the base on d4 guarded", attackers(p, black, board.D4).Count() >= attackers(p, white, board.D4).Count(), []step{
					push(board.C3, "props up d4"), bearOn(board.D4, "guards d4"),
				}},
				strike(p, white, board.F5, "the chain's base on e6"),
				{"attack the king with the pieces", canAttack(p, white) && files("fgh").Has(p.King(black)), []step{aim}},
			},
			black: []plan{
				strike(p, black, board.C5, "the chain's base on d4"), pressure(black, board.C5, board.D4),
				strike(p, black, board.F6, "the chain's head on e5"),
			},
		}
	}
	return nil
}

func maroczyBind(p *board.Position) *scheme {
	if !has(p, white, board.C4, board.E4) || !lacks(p, white, "d") || !has(p, black, board.D6) || !lacks(p, black, "c") {
		return nil
	}
	var breaks []string
	var pushes, preparations []step
	for _, s := range []board.Square{board.B5, board.D5, board.F5} {
		if canReach(p, black, s) {
			breaks = append(breaks, s.String())
			pushes, preparations = append(pushes, push(s, "strikes at the bind")), append(preparations, prepare(s))
		}
	}
	return &scheme{
		name:    "a Maroczy bind for White",
		text:    "White has the Maroczy bind: the pawns on c4 and e4 hold d5, and leave Black short of room.",
		squares: set(board.C4, board.E4, board.D6),
		white: []plan{{"keep the bind", true, []step{
			post(board.Knight, board.D5, "posts the knight on d5"), bearOn(board.D5, "tightens the hold on d5"),
			push(board.F3, "props up e4"), push(board.B3, "props up c4"), bearOn(board.B5, "holds back b5"),
		}}},
		black: []plan{
			{"break the bind with " + english.Or(breaks), breaks != nil, append(pushes, preparations...)},
			trading(p, black, "trade pieces to ease the cramp"),
		},
	}
}

func centralHole(p *board.Position) *scheme {
	if !has(p, white, board.E4) || !lacks(p, white, "d") || !has(p, black, board.D6, board.E5) || !lacks(p, black, "c") {
		return nil
	}
	guards := attackers(p, black, board.D5) & minors(p, black)
	return &scheme{
		name:    "a hole on d5 in Black's centre",
		text:    "Black's pawns on d6 and e5 leave a hole on d5, which only pieces can guard.",
		squares: set(board.D5, board.D6, board.E5, board.E4),
		white: []plan{
			{"trade off the pieces that guard d5", guards != 0 && minors(p, white) != 0, []step{
				trade(guards, "trades off a guard of d5"),
				{phrase: "goes after a guard of d5", at: guards, by: func(m move) bool {
					return m.is(board.Bishop) && m.quiet() && m.reach()&guards != 0 && m.reached()&guards == 0
				}},
			}},
			{"occupy d5 with a piece", pieces(p, white) != 0 && !p.ByColor(white).Has(board.D5), []step{
				post(board.Knight, board.D5, "occupies the hole on d5"), headFor(board.D5),
				post(board.Bishop, board.D5, "occupies the hole on d5"), bearOn(board.D5, "tightens the hold on d5"),
			}},
		},
		black: []plan{
			{"get in d5", !p.ByColor(white).Has(board.D5), []step{push(board.D5, "makes the pawn break in the centre"), prepare(board.D5)}},
			{"trade off the piece on d5", pieces(p, white).Has(board.D5) && pieces(p, black) != 0, []step{
				trade(set(board.D5), "trades off the piece on d5"), bearOn(board.D5, "challenges the piece on d5"),
			}},
		},
	}
}

func stonewall(p *board.Position) *scheme {
	if !has(p, white, board.D4, board.E3, board.F4) || !has(p, black, board.D5) {
		return nil
	}
	good := p.Pieces(white, board.Bishop) & sameColour(board.E4)
	return &scheme{
		name:    "a Stonewall for White",
		text:    "White has a Stonewall: the pawns on d4, e3 and f4 hold e5, and leave a hole on e4.",
		squares: set(board.D4, board.E3, board.F4),
		white: []plan{
			knightTo(p, white, board.E5),
			{"attack on the kingside", canAttack(p, white) && files("fgh").Has(p.King(black)), []step{
				aim, post(board.Rook, board.F3, "lifts the rook towards the king"), push(board.G4, "throws the g-pawn at the king"),
			}},
		},
		black: []plan{
			knightTo(p, black, board.E4),
			{"trade off White's good bishop, the one that can guard e4", good != 0 && minors(p, black) != 0, []step{
				trade(good, "trades off the good bishop"), offer(good, "offers to trade off the good bishop"),
				{phrase: "prepares to offer the trade from a6", at: set(board.A6), by: func(m move) bool {
					return m.advances() && m.From() == board.B7 && m.To() == board.B6 && m.after.Pieces(black, board.Bishop).Has(board.C8) &&
						board.BishopAttacks(board.A6, m.after.Occupied())&good != 0 && !m.after.Occupied().Has(board.A6)
				}},
			}},
		},
	}
}

// candidates returns the unopposed pawns of a side's majority on a wing, if it has yet to make a passed pawn there.
// The majority is counted by files, since doubled pawns cannot force a way through.
func candidates(p *board.Position, side board.Color, wing board.Bitboard) (unopposed board.Bitboard) {
	theirs := pawns(p, side.Other()) & wing
	var held board.Bitboard
	for _, pawn := range (pawns(p, side) & wing).Squares() {
		if held |= fileOf(pawn); fileOf(pawn)&theirs == 0 {
			unopposed |= pawn.Bitboard()
		}
	}
	if theirs == 0 || held.Count()/8 <= theirs.Count() || passers(p, side)&wing != 0 {
		return 0
	}
	return unopposed
}

func wingMajority(p *board.Position) *scheme {
	for i, wing := range []board.Bitboard{queenside, kingside} {
		ours, theirs, unopposed := pawns(p, white)&wing, pawns(p, black)&wing, candidates(p, white, wing)
		if unopposed == 0 {
			continue
		}
		lead := unopposed.First()
		gate := board.NewSquare(lead.File(), max(lead.Rank()+1, 4))
		name := [...]string{"queenside", "kingside"}[i]
		// Pawns wait while they shelter the king, or while there are pieces to bring out.
		early := canAttack(p, black) && (wing.Has(p.King(white)) || (minors(p, white) & board.RankSquares(0)).Several())
		later := trading(p, white, "head for an ending, where the majority can make a passed pawn")
		later.when = later.when && early
		return &scheme{
			name:    "a " + name + " majority for White",
			text:    fmt.Sprintf("White has a majority on the %s, %d pawns against %d.", name, ours.Count(), theirs.Count()),
			squares: ours,
			white: []plan{later, {"make a passed pawn on the " + name + ", the unopposed pawn first", !early, []step{
				{phrase: "makes a passed pawn", by: func(m move) bool {
					return ours.Has(m.From()) && passers(m.after, white).Has(m.To()) && board.PawnAttacks(white, m.To())&pawns(m.after, black) == 0
				}},
				{phrase: "advances the majority's unopposed pawn", at: ours, by: func(m move) bool {
					isBreak := canAttack(p, black) && m.reach()&pawns(p, black) != 0 // it is then played for the lines that it opens
					return m.advances() && unopposed.Has(m.From()) && !isBreak
				}},
				{phrase: "brings up a pawn of the majority", at: ours, by: func(m move) bool {
					return m.advances() && ours.Has(m.From()) && (m.reach()|m.To().Bitboard().Beside())&unopposed != 0
				}},
			}}},
			black: []plan{{"hold back the " + fileName(lead) + "-pawn", !early && candidates(p, black, ^wing)|passers(p, black) == 0, []step{
				{phrase: "brings the king to meet the majority", at: ours, by: func(m move) bool {
					return isEnding(p) && !m.before.InCheck() && m.nears(gate.Bitboard())
				}},
				bearOn(gate, "guards "+gate.String()+", in the majority's way"),
			}}},
		}
	}
	return nil
}
