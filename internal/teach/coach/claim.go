package coach

import (
	"cmp"
	"iter"
	"slices"

	"precept/board"
)

// motif is a kind of claim: the id under which it is published, the detector that proposes it, and its phrase.
// A detector returns nil if it sees nothing. It need not ask whether what it sees matters, which is for verify.go.
type motif struct {
	id     Reason
	find   func(scene) *claim
	phrase string // see claim.fill for what may stand in it
	reach  int    // the greatest loss that it can explain, in hundredths of a pawn, unless it wins material
}

// form is the part of a sentence that a motif's phrase makes.
type form int

const (
	asNoun     form = iota // "mate in 2"
	asClause               // says why material is won: "the knight forks..."
	asDeed                 // has the move as its subject: "develops the knight"
	asSentence             // stands by itself
)

// family is motifs that are told alike, the particular before the general.
type family struct {
	form   form
	motifs []motif
}

// claim is something that a line shows, as data.
type claim struct {
	motif
	form form
	side board.Color

	men   []man  // the actor, and then its targets
	ply   int    // the men stand so before this ply
	move  string // the move that the phrase cites
	name  string // what players call it, if that varies: "a smothered mate", "rook ending"
	way   int    // which of its motif's phrases fits, if "|" parts several
	shown line   // the moves that show it, if it takes any
	about *claim // a claim that it rests on, such as the threat that it meets

	plan  bool   // it is a step of a structure's plan
	stops *claim // the threat that it stops
	prize prize  // the exchange that wins material, if one does
	gain  int    // in material; kingWorth for mate
}

// man is a square, with the piece that stands on it, if any.
type man struct {
	board.Square
	piece board.Piece
}

func (c *claim) squares() (all []board.Square) {
	if c.about != nil && len(c.men) == 0 {
		return c.about.squares()
	}
	var seen board.Bitboard
	for _, m := range c.men {
		if !seen.Has(m.Square) {
			all, seen = append(all, m.Square), seen|m.Bitboard()
		}
	}
	return all
}

func (c *claim) isMate() bool { return c.gain == kingWorth }

// isPlain reports whether a man is simply there to be taken.
func (c *claim) isPlain() bool {
	return c.form == asClause && c.ply == 0 && c.prize.ply == 0 && c.about == nil
}

// scene is what a detector looks at: a line, from the side that moves first in it.
type scene struct {
	inquiry
	line
	side board.Color

	rival    line // that side's line after the move that this one is compared with; with no game, a pass
	stake    int  // the loss to explain, in hundredths of a pawn, or 0 for the idea of a good move
	punishes bool // the move before the line is the error
	regains  bool // what the error took is not counted, so that to win it back is a gain

	prize // for a tactic, the exchange that it is to explain
}

func (q inquiry) scene(l line) scene { return scene{inquiry: q, line: l, side: l.at(0).Turn()} }

// with returns the scene with another line for the same side.
func (s scene) with(l line) scene {
	s.line, s.prize = l, prize{}
	return s
}

// see makes a claim of the men that stand on some squares before a ply. It cites the move that brought that about.
func (s scene) see(ply int, squares ...board.Square) *claim {
	c := &claim{ply: ply}
	for _, square := range squares {
		c.men = append(c.men, man{square, s.at(ply).PieceAt(square)})
	}
	if ply > 0 {
		c.move = s.san(ply - 1)
	}
	return c
}

// seeAll is see for an actor and a set of targets.
func (s scene) seeAll(ply int, actor board.Square, targets board.Bitboard) *claim {
	return s.see(ply, append([]board.Square{actor}, dearestFirst(s.at(ply), targets)...)...)
}

// when is see, if a condition holds.
func (s scene) when(holds bool, ply int, squares ...board.Square) *claim {
	if !holds {
		return nil
	}
	return s.see(ply, squares...)
}

// citing makes a claim cite another move.
func (c *claim) citing(san string) *claim {
	c.move = san
	return c
}

// oneOf chooses among a motif's phrases by the first condition that holds, or returns nil if none does.
func (c *claim) oneOf(conditions ...bool) *claim {
	if c.way = slices.Index(conditions, true); c.way < 0 {
		return nil
	}
	return c
}

// propose runs a family's detectors.
func (s scene) propose(f family) iter.Seq[*claim] {
	return func(yield func(*claim) bool) {
		for _, m := range f.motifs {
			if len(s.moves) == 0 {
				return
			}
			if c := m.find(s); c != nil {
				// A detector may know better than its row what to call a thing.
				m.id = cmp.Or(c.id, m.id)
				c.motif, c.form, c.side = m, f.form, s.side
				if !yield(c) {
					return
				}
			}
		}
	}
}

// firstOf returns the first claim, or nil.
func firstOf(claims iter.Seq[*claim]) *claim {
	for c := range claims {
		return c
	}
	return nil
}
