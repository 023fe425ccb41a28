package plans

import (
	"fmt"

	"precept/board"
	"precept/internal/english"
)

var rookFiles = files("ah")

var promote = step{
	phrase: "promotes", hint: "The way is clear: promote the pawn.",
	by: func(m move) bool {
		return m.Promotion() == board.Queen && m.before.ExchangeAtLeast(m.Move, board.Pawn.Value())
	},
}

// keySquares returns the squares from which White's king can see a lone pawn through, whoever has the move.
func keySquares(pawn board.Square) board.Bitboard {
	if rookFiles.Has(pawn) {
		return set(queening(pawn), queening(pawn).Ahead(black)).Beside()
	}
	row := pawn.Bitboard() | pawn.Bitboard().Beside()
	switch ahead := row.Ahead(white); {
	case pawn.Rank() == 6:
		return (row | ahead) &^ pawn.Bitboard()
	case pawn.Rank() >= 4:
		return ahead | ahead.Ahead(white)
	default:
		return ahead.Ahead(white)
	}
}

func kingAndPawn(p *board.Position) *scheme {
	if p.Occupied().Count() != 3 || !owns(p, white, board.Pawn) {
		return nil
	}
	pawn := pawns(p, white).First()
	keys, goal := keySquares(pawn), queening(pawn)
	named, there := english.Or(names(keys)), keys.Has(p.King(white))
	safe := func(m move) bool {
		s := pawns(m.after, white).First()
		return s.Distance(m.after.King(black)) > 1 || s.Distance(m.after.King(white)) == 1
	}
	escort := "lead the pawn on with the king, from one key square to the next"
	if !there {
		escort = "bring the king to a key square before the pawn moves on"
	}
	run := step{
		phrase: "runs, and the king cannot catch it", at: goal.Bitboard(), hint: "Count the moves: the enemy king is outside the pawn's square.",
		by: func(m move) bool {
			return m.advances() && m.after.King(black).Distance(goal) > m.To().Distance(goal)+1 &&
				m.after.King(black).Distance(m.To()) > 1 && !path(white, m.To()).Has(m.after.King(white))
		},
	}
	return &scheme{
		name:    "an ending of king and pawn against king",
		text:    fmt.Sprintf("With king and pawn against king, the fight is for the key squares of the pawn on %s: %s.", pawn, english.And(names(keys))),
		squares: keys,
		white: []plan{{escort, true, []step{
			promote, run,
			{
				phrase: "advances, with the king still on a key square", hint: "Your king is far enough ahead for the pawn to follow.",
				by: func(m move) bool { return m.advances() && safe(m) && keySquares(m.To()).Has(m.after.King(white)) },
			},
			{
				phrase: "takes the key square {to}", at: keys, hint: "Lead with the king. It wins if it reaches a key square: " + named + ".",
				by: func(m move) bool { return m.is(board.King) && !there && keys.Has(m.To()) && safe(m) },
			},
			{
				phrase: "goes on ahead of the pawn", hint: "Your king is on a key square. Take it further forward, so that the pawn can follow.",
				by: func(m move) bool {
					return m.is(board.King) && there && m.To().Rank() > m.From().Rank() && filesApart(m.To(), pawn) <= 1 && safe(m) &&
						!m.To().Bitboard().Has(goal)
				},
			},
			{
				phrase: "takes the opposition", hint: "Take the opposition: face the enemy king with one square between, and it must give way.",
				by: func(m move) bool { return m.is(board.King) && m.opposes() && m.To().Rank() > pawn.Rank() && safe(m) },
			},
			{
				phrase: "hands over the move, and so takes the opposition",
				hint:   "The kings face each other, and whoever moves must give way. Spend a move with the pawn.",
				by: func(m move) bool {
					return m.advances() && m.opposes() && m.To().Rank() < m.after.King(white).Rank() && safe(m)
				},
			},
			{
				phrase: "heads for the key squares", at: keys, hint: "Leave the pawn where it is, and walk the king towards a key square: " + named + ".",
				by: func(m move) bool { return m.nears(keys) && safe(m) },
			},
		}}},
		black: []plan{{"get in front of the pawn, and keep White's king from the key squares", !there, []step{
			{phrase: "takes the pawn", hint: "The pawn has no guard.", by: func(m move) bool { return m.To() == pawn }},
			{
				phrase: "takes the opposition", hint: "Take the opposition: face the enemy king with one square between, so that it cannot come forward.",
				by: func(m move) bool {
					return m.opposes() && m.To().Rank() > m.after.King(white).Rank() && m.To().Rank() > pawn.Rank() && filesApart(m.To(), pawn) <= 1
				},
			},
			{
				phrase: "stays in front of the pawn", at: pawn.Bitboard(),
				hint: "Stand on the pawn's file, in front of it. From there you can face the enemy king on whichever side it comes.",
				by:   func(m move) bool { return path(white, pawn).Has(m.To()) },
			},
			{
				phrase: "keeps close to the pawn's path", at: path(white, pawn), hint: "Keep next to the squares that the pawn must cross.",
				by: func(m move) bool { return m.To().Rank() > pawn.Rank() && filesApart(m.To(), pawn) == 1 },
			},
			{phrase: "heads for the pawn's path", hint: "Hurry in front of the pawn.", by: func(m move) bool { return m.nears(goal.Bitboard()) }},
		}}},
	}
}

// rookAndPawn returns White's pawn, if the ending is rook and pawn against rook.
func rookAndPawn(p *board.Position) (pawn board.Square, ok bool) {
	return pawns(p, white).First(), p.Occupied().Count() == 5 && owns(p, white, board.Pawn) && owns(p, white, board.Rook) && owns(p, black, board.Rook)
}

// lucena lasts from when the king is shut in before its pawn until the bridge is built.
func lucena(p *board.Position) *scheme {
	pawn, ok := rookAndPawn(p)
	if !ok || pawn.Rank() != 6 || rookFiles.Has(pawn) || filesApart(p.King(black), pawn) < 2 {
		return nil
	}
	king, theirs, rook := p.King(white), p.King(black), p.Pieces(white, board.Rook).First()
	shutIn, ready := king == queening(pawn), rook.Rank() == 3 || rook.Rank() == 4
	if !shutIn && (!ready || filesApart(king, pawn) > 1 || king.Rank() <= rook.Rank()) {
		return nil
	}
	cutsOff := func(s board.Square) bool { return (s.File()-pawn.File())*(theirs.File()-s.File()) > 0 }
	bridge := func(rank int, name string) step {
		span := board.NewSquare(pawn.File(), rank)
		return step{
			phrase: "prepares a bridge on " + span.String(), at: span.Bitboard(),
			hint: "Keep the enemy king cut off, and put your rook on its " + name + " rank, where it will later block the checks.",
			by: func(m move) bool {
				return m.is(board.Rook) && shutIn && !ready && m.To().Rank() == rank && cutsOff(m.To())
			},
		}
	}
	return &scheme{
		name:    "the Lucena position",
		text:    fmt.Sprintf("This is the Lucena position: White's pawn is on %s, and White's king needs shelter from the rook's checks.", pawn),
		squares: set(pawn, king),
		white: []plan{{"keep Black's king away, and build a bridge with the rook", true, []step{
			promote,
			{
				phrase: "completes the bridge", hint: "Now the bridge: block the check with your rook.",
				by: func(m move) bool { return m.is(board.Rook) && m.before.InCheck() && m.takes() == board.NoPieceType },
			},
			{
				phrase: "drives the king off, to make room for a bridge", at: theirs.Bitboard(),
				hint: "First drive the enemy king a file further from the pawn, with a check.",
				by: func(m move) bool {
					return m.is(board.Rook) && shutIn && filesApart(theirs, pawn) == 2 && m.checks() && m.To().File() == theirs.File()
				},
			},
			bridge(3, "fourth"), bridge(4, "fifth"),
			{
				phrase: "walks towards the bridge", at: rook.Bitboard(), hint: "Walk your king out towards your rook's rank, and keep it near the pawn's file.",
				by: func(m move) bool {
					return m.is(board.King) && ready && m.To().Rank() < king.Rank() && m.To().Rank() > rook.Rank() && filesApart(m.To(), pawn) <= 1 &&
						(m.To().Distance(pawn) == 1 || m.To().File() == pawn.File())
				},
			},
			{
				phrase: "builds the bridge on the pawn's file", hint: "Bring your rook to the pawn's file, so that it shields the pawn from behind.",
				by: func(m move) bool {
					return m.is(board.Rook) && !shutIn && rook.File() != pawn.File() && path(black, pawn).Has(m.To())
				},
			},
			{
				phrase: "steps out of check, and stays by the pawn", hint: "Step out of the check, but keep the pawn guarded.",
				by: func(m move) bool {
					return m.is(board.King) && m.before.InCheck() && m.To().Rank() == king.Rank() && m.To().Distance(pawn) == 1
				},
			},
		}}},
		black: []plan{{"keep White's king shut in, and check it when it comes out", true, []step{
			{phrase: "checks the king", by: func(m move) bool { return m.is(board.Rook) && m.checks() }},
			{phrase: "keeps the king from the {file}-file", by: func(m move) bool {
				return m.is(board.Rook) && shutIn && filesApart(m.To(), pawn) == 1 && !cutsOff(m.To()) && m.reach()&board.KingAttacks(king) != 0
			}},
		}}},
	}
}

// philidor belongs to the side with the pawn, though the method is the defender's.
func philidor(p *board.Position) *scheme {
	pawn, ok := rookAndPawn(p)
	if !ok || pawn.Rank() > 5 {
		return nil
	}
	const third = 5 // Black's
	front, rook := path(white, pawn), p.Pieces(black, board.Rook).First()
	stepped, behind := pawn.Rank() == third, rook.Rank() <= 2
	if king := p.King(black); !(front | front.Beside()).Has(king) || king.Rank() <= third || p.King(white).Rank() >= third && !(stepped && behind) {
		return nil
	}
	stay := step{
		phrase: "stays in front of the pawn", at: pawn.Bitboard(), hint: "Keep your king in front of the pawn.",
		by: func(m move) bool {
			return m.is(board.King) && m.To().Rank() > third && (front | front.Beside()).Has(m.To())
		},
	}
	return &scheme{
		name:    "the Philidor position",
		text:    fmt.Sprintf("This is the Philidor position: Black's king stands in the way of the pawn on %s.", pawn),
		squares: set(pawn, p.King(black)),
		white: []plan{{"bring the king to its sixth rank, with the pawn as its shelter", !stepped, []step{
			{phrase: "brings the king forward", by: func(m move) bool { return m.nears(front & board.RankSquares(third)) }},
		}}},
		black: []plan{
			{"hold the third rank with the rook until the pawn steps onto it, and then check from behind", !stepped, []step{
				{
					phrase: "takes its third rank, and bars the king's way", hint: "Put your rook on your third rank, so that the enemy king cannot come forward.",
					by: func(m move) bool { return m.is(board.Rook) && rook.Rank() != third && m.To().Rank() == third },
				},
				{
					phrase: "waits on its third rank", hint: "Wait, and keep your rook on your third rank until the pawn steps onto it.",
					by: func(m move) bool { return m.is(board.Rook) && m.To().Rank() == third },
				},
				stay,
			}},
			{"check from far behind, now that the pawn gives no shelter", stepped, []step{
				{
					phrase: "checks from behind", hint: "Check from behind. The king has nowhere to hide.",
					by: func(m move) bool {
						return m.is(board.Rook) && behind && m.checks() && m.To().Rank() < m.after.King(white).Rank()
					},
				},
				{
					phrase: "goes far back, to check from behind",
					hint:   "The pawn is on your third rank, so its king cannot hide in front of it. Take your rook to the far end, to check from behind.",
					by:     func(m move) bool { return m.is(board.Rook) && !behind && m.To().Rank() <= 1 },
				},
				stay,
			}},
		},
	}
}

// remotest returns a side's passed pawn on a wing that lies furthest outside all the pawns that are not passed, and by how many files.
func remotest(p *board.Position, side board.Color) (best board.Square, gap int) {
	rest := p.ByType(board.Pawn) &^ passers(p, white) &^ passers(p, black)
	for _, pawn := range (passers(p, side) &^ files("de")).Squares() {
		inwards, least := 1, 8
		if kingside.Has(pawn) {
			inwards = -1
		}
		for _, other := range rest.Squares() {
			least = min(least, (other.File()-pawn.File())*inwards)
		}
		if rest != 0 && least > gap {
			best, gap = pawn, least
		}
	}
	return best, gap
}

func outsidePasser(p *board.Position) *scheme {
	pawn, gap := remotest(p, white)
	if _, theirs := remotest(p, black); !isEnding(p) || gap < 3 || theirs >= gap {
		return nil
	}
	prey, way := pawns(p, black)&^passers(p, black), path(white, pawn)
	lured := nearest(p.King(black), prey) > nearest(p.King(white), prey)
	raid := step{phrase: "heads for the pawns on the other wing", at: prey, by: func(m move) bool { return m.nears(prey) }}
	behind := step{phrase: "puts the rook behind the passed pawn", at: pawn.Bitboard(), by: func(m move) bool {
		return m.is(board.Rook) && m.quiet() && path(black, pawn).Has(m.To()) && m.reach().Has(pawn) && m.From().File() != pawn.File()
	}}
	return &scheme{
		name:    "an ending with an outside passed pawn for White",
		text:    fmt.Sprintf("White has an outside passed pawn on %s, far from the pawns that still face each other.", pawn),
		squares: pawn.Bitboard(),
		white: []plan{
			{"draw the defence away by advancing the passed pawn", true, []step{
				promote, behind,
				{phrase: "advances the outside passed pawn", by: func(m move) bool { return m.advances() && m.From() == pawn }},
			}},
			{"take the king to the pawns on the other wing", lured, []step{raid}},
		},
		black: []plan{{"stop the passed pawn", p.ByColor(black)&way == 0, []step{
			{phrase: "takes the passed pawn", by: func(m move) bool { return m.To() == pawn }}, behind,
			{phrase: "gets in the passed pawn's way", at: pawn.Bitboard(), by: func(m move) bool { return way.Has(m.To()) }},
			{phrase: "heads for the passed pawn", at: pawn.Bitboard(), by: func(m move) bool { return m.nears(way) }},
		}}},
	}
}
