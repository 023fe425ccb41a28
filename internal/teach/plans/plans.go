// Package plans knows the pawn structures and textbook endings, what each side plays for in them, and which moves do it.
// All that it says is a fact of the board. Whether a move is sound is for a search to say.
//
// Each structure is written once, for White as its owner. For Black the board is turned round, and so are the words.
package plans

import (
	"regexp"
	"slices"
	"strings"

	"precept/board"
)

// pattern is a structure's id and the function that looks for it, which returns nil if White does not own it.
type pattern struct {
	id   string
	find func(p *board.Position) *scheme
}

// The ids that callers tell from the rest.
const (
	WingMajority = "wing-majority" // the loosest structure, which says nothing of the rest of the board
	BareKing     = "mating-net"
)

// structures are tried in this order. The ids are public, and each is also a lesson's.
var structures = []pattern{
	{"key-squares", kingAndPawn},
	{"lucena", lucena},
	{"philidor", philidor},
	{"outside-passer", outsidePasser},
	{"opposite-castling", oppositeCastling},
	{"isolated-queens-pawn", isolatedQueensPawn},
	{"hanging-pawns", hangingPawns},
	{"carlsbad", carlsbad},
	{"locked-chain", lockedChain},
	{"maroczy-bind", maroczyBind},
	{"central-hole", centralHole},
	{"stonewall", stonewall},
	{WingMajority, wingMajority},
}

// methods are endings that have a method but are no structure. Their ids are principles of the evaluation.
var methods = []pattern{{"drawish", wrongBishop}, {BareKing, bareKing}}

// IDs lists the structures.
func IDs() (ids []string) {
	for _, s := range structures {
		ids = append(ids, s.id)
	}
	return ids
}

// scheme is a structure as found on the board, with White as its owner.
type scheme struct {
	name, text   string
	squares      board.Bitboard
	white, black []plan
}

// plan is something to play for.
type plan struct {
	goal  string // follows "The plan is to"
	when  bool   // the men that it needs are there, and it has not been carried out
	steps []step // the most direct first
}

// Structure is what shapes the play in a position.
type Structure struct {
	ID      string
	Name    string // follows "The game led to"
	Text    string // whole sentences
	Squares board.Bitboard
	Plans   [2][]Plan // by colour, the usual one first; only those of the side to move have steps
}

// Plan is something for one side to play for.
type Plan struct {
	Goal  string // follows "The plan is to"
	Steps []Step // those that can be taken now, the most direct first

	Trades bool // it seeks trades, so no other advice should speak of them
}

// Step is one way to get on with a plan.
type Step struct {
	Hint     string // in an ending, whole sentences that teach the step and do not name its move
	Purposes []Purpose
}

// Purpose is what a move does for a plan.
type Purpose struct {
	Move    board.Move
	ID      string // the structure's
	Phrase  string // follows the move: "prepares b4"
	Squares []board.Square
}

// Find returns the first structure that fits a position.
func Find(p *board.Position) (Structure, bool) { return first(structures, p) }

// Method is [Find], but also knows how to mate a bare king and how to hold against the wrong bishop.
func Method(p *board.Position) (Structure, bool) { return first(slices.Concat(methods, structures), p) }

// Serves says what a legal move does for a plan of the side that makes it.
func Serves(p *board.Position, move board.Move) (Purpose, bool) {
	s, _ := Method(p)
	for _, plan := range s.Plans[p.Turn()] {
		for _, step := range plan.Steps {
			if purpose, ok := step.Of(move); ok {
				return purpose, true
			}
		}
	}
	return Purpose{}, false
}

// Moves lists the moves that take the step.
func (s Step) Moves() (moves []board.Move) {
	for _, purpose := range s.Purposes {
		moves = append(moves, purpose.Move)
	}
	return moves
}

// Of returns the purpose of a move, if it takes the step.
func (s Step) Of(move board.Move) (Purpose, bool) {
	if i := slices.Index(s.Moves(), move); i >= 0 {
		return s.Purposes[i], true
	}
	return Purpose{}, false
}

// first returns the first pattern that fits. If each side owns it, as each may have a majority, both are told.
func first(patterns []pattern, p *board.Position) (Structure, bool) {
	views := [...]view{{p, p, board.White}, {p, new(p.Mirror()), board.Black}}
	for _, pattern := range patterns {
		s := Structure{ID: pattern.id}
		for _, v := range views {
			if found := pattern.find(v.seen); found != nil {
				v.tell(found, &s)
			}
		}
		if s.Name != "" {
			return s, true
		}
	}
	return Structure{}, false
}

// view is a position as it is seen with a structure's owner as White.
type view struct {
	real, seen *board.Position
	owner      board.Color
}

// tell adds a scheme to a structure, in the terms of the real board.
func (v view) tell(found *scheme, s *Structure) {
	if s.Name == "" {
		s.Name = v.words(found.name)
	}
	s.Text = strings.TrimSpace(s.Text + " " + v.words(found.text))
	s.Squares |= found.squares.Relative(v.owner)
	moves := v.moves()
	for seen, plans := range [...][]plan{white: found.white, black: found.black} {
		side := board.Color(seen) ^ v.owner
		for _, plan := range plans {
			if !plan.when {
				continue
			}
			told := Plan{Goal: v.words(plan.goal), Trades: slices.ContainsFunc(plan.steps, func(s step) bool { return s.trades })}
			if side == v.real.Turn() {
				told.Steps = v.steps(s.ID, plan, moves)
			}
			s.Plans[side] = append(s.Plans[side], told)
		}
	}
}

// moves lists the moves that a plan may use: none gives away more than a pawn on the spot, or stalemates.
func (v view) moves() (moves []move) {
	legal := v.real.LegalMoves()
	for _, m := range v.seen.LegalMoves() {
		after := v.seen.Play(m)
		if !v.seen.ExchangeAtLeast(m, -board.Pawn.Value()) || after.Outcome().Ending == board.Stalemate {
			continue
		}
		real := legal[slices.IndexFunc(legal, func(r board.Move) bool {
			return r.From() == m.From().Relative(v.owner) && r.To() == m.To().Relative(v.owner) && r.Promotion() == m.Promotion()
		})]
		moves = append(moves, move{m, real, v.seen, &after, v.seen.Turn(), after.Turn()})
	}
	return moves
}

// steps returns those of a plan's steps that some of the moves take.
func (v view) steps(id string, plan plan, moves []move) (steps []Step) {
	for _, s := range plan.steps {
		var purposes []Purpose
		for _, m := range moves {
			if !m.IsCastle() && s.by(m) {
				phrase := strings.NewReplacer("{to}", m.To().String(), "{file}", fileName(m.To()), "{piece}", m.kind().String()).Replace(s.phrase)
				purposes = append(purposes, Purpose{m.real, id, v.words(phrase), (s.at | m.To().Bitboard()).Relative(v.owner).Squares()})
			}
		}
		if purposes != nil {
			steps = append(steps, Step{v.words(s.hint), purposes})
		}
	}
	return steps
}

var sidesAndSquares = regexp.MustCompile(`\b(White|Black|[a-h][1-8])\b`)

// words turns a text that was written for White as the owner into one for the real owner.
func (v view) words(text string) string {
	return sidesAndSquares.ReplaceAllStringFunc(text, func(word string) string {
		if square, err := board.ParseSquare(word); err == nil {
			return square.Relative(v.owner).String()
		} else if word == "White" {
			return v.owner.String()
		}
		return v.owner.Other().String()
	})
}
