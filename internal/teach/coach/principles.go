package coach

import (
	"cmp"
	"slices"
	"strings"

	"precept/board"
	"precept/eval"
)

// This file says what a move changes in the evaluation's terms.

const kingAttack Reason = "king-attack"

// wording puts a change in a principle into words that have a move as their subject. In them {piece} is
// the piece concerned, {side} its owner, and {file} the file that it stands on.
type wording struct {
	topic    string // what can be neglected
	up, down string // better or worse for the owner; "" if that is not worth saying
	graded   bool   // it is a matter of degree; otherwise a piece has the feature or has not
}

// wordings holds the principles that make a reason. The others are bookkeeping, too slight, change with every
// move, or are relations between pieces that no sentence explains.
var wordings = map[Reason]wording{
	"bishop-pair":      {"the bishop pair", "", "costs {side} the bishop pair", false},
	"trade-when-ahead": {"a trade", "trades material, which suits {side}, who is ahead", "", true},
	"drawish":          {"the winning chances", "", "leaves {side} with an ending that is hard to win", false},

	"centre-control": {"the centre", "gives {side} more hold on the centre", "loosens {side}'s hold on the centre", true},
	"centre-pawn":    {"the centre", "puts a pawn in the centre", "leaves {side} with a pawn fewer in the centre", true},
	"space":          {"space", "gives {side} more space", "leaves {side} with less space", true},

	"development":     {"development", "develops {piece}", "takes {piece} back home", false},
	"early-queen":     {"development", "", "brings {piece} out while knights or bishops wait at home", false},
	"mobility":        {"the pieces' activity", "gives {piece} more squares", "leaves {piece} with fewer useful squares", true},
	"knight-on-rim":   {"the knights", "brings {piece} back from the rim", "puts {piece} on the rim", false},
	"outpost":         {"the outposts", "gives {piece} a post from which no pawn can chase it", "costs {piece} its outpost", false},
	"bad-bishop":      {"the bishops", "", "hems in {piece} with pawns on its own colour", true},
	"trapped-piece":   {"the pieces' activity", "frees {piece}", "shuts in {piece}", false},
	"rook-open-file":  {"the open files", "gives {piece} {file}", "leaves {piece} on a closed file", false},
	"rook-on-seventh": {"the seventh rank", "brings {piece} to the seventh rank", "takes {piece} off the seventh rank", false},
	"battery":         {"the pieces' teamwork", "lines up two pieces in a battery", "", false},

	"isolated-pawn":      {"the pawn structure", "", "leaves {piece} isolated", false},
	"doubled-pawn":       {"the pawn structure", "undoubles {side}'s pawns", "doubles {side}'s pawns", false},
	"backward-pawn":      {"the pawn structure", "", "leaves {piece} backward", false},
	"pawn-chain":         {"the pawn structure", "links {side}'s pawns more firmly", "loosens {side}'s pawns", true},
	"passed-pawn":        {"a passed pawn", "makes {piece}, a passed pawn, more dangerous", "holds back {piece}, a passed pawn", true},
	"blockade":           {"a passed pawn", "blockades a passed pawn with {piece}", "lifts the blockade of a passed pawn", false},
	"rook-behind-passer": {"a passed pawn", "puts {piece} behind a passed pawn", "", false},

	"castling":           {"the king's safety", "takes the king out of the centre", "leaves {piece} in the centre", true},
	"king-shelter":       {"the king's safety", "gives {piece} better shelter", "leaves {piece} with less shelter", true},
	"open-lines-at-king": {"the king's safety", "leaves fewer lines open to {piece}", "leaves more lines open to {piece}", true},
	kingAttack:           {"the king's safety", "exposes {piece} to attack", "eases the pressure on {piece}", true},
	"back-rank":          {"the back rank", "gives {piece} a way off the back rank", "", false},

	"active-king": {"the king's activity", "makes {piece} more active", "leaves {piece} further from the action", true},
	"opposition":  {"the opposition", "takes the opposition", "", false},
	"mating-net":  {"the mating net", "tightens the net round {piece}", "", true},
}

// byPawns are the principles that are said to change only when the pawns do.
var byPawns = []Reason{"space", "bad-bishop", "isolated-pawn", "doubled-pawn", "backward-pawn", "pawn-chain"}

// ledger is a position's evaluation, row by row, from one side's point of view.
type ledger []eval.Row

func newLedger(p *board.Position, side board.Color) ledger {
	rows := eval.Features(p)
	for i := range rows {
		rows[i].Score = forWhite(rows[i].Score, side)
	}
	return rows
}

func (l ledger) total(id Reason) (sum int) {
	for _, row := range l {
		if Reason(row.ID) == id {
			sum += int(row.Score)
		}
	}
	return sum
}

// weakness returns the squares that a principle counts against a side.
func weakness(p *board.Position, side board.Color, id Reason) (squares board.Bitboard) {
	for _, row := range newLedger(p, side) {
		if Reason(row.ID) == id && row.Score < 0 {
			for _, s := range row.Squares {
				squares |= s.Bitboard()
			}
		}
	}
	return squares
}

// change is what a move does to one principle on one side of the board.
type change struct {
	id            Reason
	owner         board.Color
	size          int // for the side that moves
	topic, phrase string
	squares       []board.Square
}

// leastChange is the smallest change in a principle that is worth a player's thought.
const leastChange = 10

// feature is a principle as it applies to one piece, known by where that stood before the move.
// The square is board.NoSquare for a principle that belongs to the whole side.
type feature struct {
	id    Reason
	owner board.Color
	piece board.Square
}

// features sums a position's rows by feature, for a side. The line's pieces are traced back to an earlier ply.
func (l line) features(ply, earlier int, side board.Color) map[feature]int {
	sums := map[feature]int{}
	for _, row := range newLedger(l.at(ply), side) {
		f := feature{Reason(row.ID), row.Side, board.NoSquare}
		switch f.id {
		case "bishop-pair", "trade-when-ahead", "drawish", "centre-pawn", "centre-control", "space", "doubled-pawn", "battery":
		case kingAttack, "mating-net":
			f.piece = l.at(earlier).King(row.Side.Other())
		default:
			if len(row.Squares) > 0 {
				f.piece = l.traceBack(row.Squares[0], ply, earlier)
			}
		}
		sums[f] += int(row.Score)
	}
	return sums
}

// changes lists what the move at a ply changes, once the exchange or the check that it starts is over, best first for the mover.
func (l line) changes(ply int) (all []change) {
	end, side := l.settled(ply), l.at(ply).Turn()
	before, now := l.features(ply, ply, side), l.features(end, ply, side)
	// A passed pawn counts for more with the move, but that the turn has passed is not what a move changes.
	if at := l.at(end); at.Turn() != side && !at.InCheck() {
		for f, score := range newLine(l.at(0), append(l.moves[:end:end], board.NullMove), 0).features(end+1, ply, side) {
			if f.id == "passed-pawn" {
				now[f] = score
			}
		}
	}
	stands := map[board.Square]board.Square{board.NoSquare: board.NoSquare} // where each piece that is left has got to
	for _, s := range l.at(end).Occupied().Squares() {
		stands[l.traceBack(s, end, ply)] = s
	}
	for _, principle := range eval.Principles() {
		id := Reason(principle.ID)
		words, teachable := wordings[id]
		for _, owner := range []board.Color{side, side.Other()} {
			// The piece that changes most stands for all. One that is captured has not changed, but gone.
			sum, shifts := 0, map[board.Square]int{}
			for piece := board.A1; piece <= board.NoSquare && teachable; piece++ {
				f := feature{id, owner, piece}
				if _, left := stands[piece]; left && (words.graded || (before[f] == 0) != (now[f] == 0)) {
					shifts[piece] = now[f] - before[f]
					sum += shifts[piece]
				}
			}
			if sum == 0 {
				continue
			}
			subject := board.NoSquare
			for piece := board.A1; piece < board.NoSquare; piece++ {
				if shifts[piece]*sum > shifts[subject]*sum {
					subject = piece
				}
			}
			if phrase := l.phrase(ply, feature{id, owner, subject}, stands[subject], (sum > 0) == (owner == side)); phrase != "" {
				c := change{id: id, owner: owner, size: sum, topic: words.topic, phrase: phrase, squares: []board.Square{l.moves[ply].To()}}
				if subject != board.NoSquare && subject != l.moves[ply].From() {
					c.squares = append(c.squares, subject)
				}
				all = append(all, c)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b change) int { return cmp.Compare(b.size, a.size) })
	return all
}

// ownChanges lists what a line's first move changes whatever the reply. A capture can count on being
// answered, but the opponent need not take a piece that is offered, nor meet a check in one way.
func (l line) ownChanges() []change {
	if !l.captures(0) {
		l = newLine(l.at(0), l.head(1), l.score)
	}
	return l.changes(0)
}

// phrase words the change that the move at a ply makes to a feature, whose piece ends on the given square.
// It returns "" if the board does not bear the words out.
func (l line) phrase(ply int, f feature, square board.Square, up bool) string {
	m, before, end := l.moves[ply], l.at(ply), l.at(l.settled(ply))
	text := wordings[f.id].down
	if up {
		text = wordings[f.id].up
	}
	rights := func(p *board.Position) bool { return p.CastlingRooks()&p.ByColor(f.owner) != 0 }
	moved := square != f.piece
	// A friend that only takes back later is not placed by this move.
	placed := moved && (f.piece == m.From() || m.IsCastle() || f.owner != before.Turn())
	switch {
	case f.id == "castling" && up && m.IsCastle():
		return text
	case f.id == "castling" && !up && rights(before) && !rights(end) && (moved || l.settled(ply) == ply+1):
		text = "costs {side} the right to castle"
	case f.id == "centre-pawn" && !up && f.owner != before.Turn() && !l.captures(ply):
		text = "challenges {side}'s centre"
	case square == board.NoSquare && strings.Contains(text, "{piece}"):
		return ""
	case f.id == "mobility" && !moved && l.settled(ply) > ply+1:
		return "" // after an exchange, every piece has a square more or fewer
	case f.id == "passed-pawn" && end.PieceAt(square).Type() != board.Pawn:
		return ""
	case f.id == "passed-pawn" && !isPassed(before, f.piece):
		text = "makes {piece} a passed pawn"
	case f.id == "passed-pawn" && !isPassed(end, square):
		return ""
	case f.id == "passed-pawn" && up && moved:
		text = "advances a passed pawn"
	case f.id == "castling" && (!moved || up || square.File() != 3 && square.File() != 4),
		slices.Contains(byPawns, f.id) && end.ByType(board.Pawn) == before.ByType(board.Pawn),
		f.id == "drawish" && end.Occupied().Count() == before.Occupied().Count(),
		f.id == "active-king" && end.ByType(board.Queen) != 0,
		f.id == "early-queen" && f.owner != before.Turn(), // a queen that takes back is not out by choice
		f.id == "opposition" && !haveOpposition(end),
		f.id == "trade-when-ahead" && (end.Occupied().Count() == before.Occupied().Count() || lead(end, f.owner) != lead(before, f.owner)),
		f.id == "centre-pawn" && (end.Pieces(f.owner, board.Pawn)&centre).Count() == (before.Pieces(f.owner, board.Pawn)&centre).Count(),
		f.id == "rook-open-file" && !up && end.Pieces(f.owner, board.Pawn)&board.FileSquares(square.File()) == 0,
		!placed && slices.Contains([]Reason{"development", "early-queen", "rook-on-seventh", "active-king"}, f.id),
		f.id == "back-rank" && end.ByType(board.Queen)|end.ByType(board.Rook) != before.ByType(board.Queen)|before.ByType(board.Rook):
		return ""
	}
	piece, file := "", "a half-open file"
	if square != board.NoSquare {
		switch owner := end.PieceAt(square).Color(); {
		case f.piece == m.From() && !m.IsCastle():
			piece = "the " + end.PieceAt(square).Type().String()
		case owner == before.Turn():
			piece = the(end, square)
		default:
			piece = owner.String() + "'s " + strings.TrimPrefix(the(end, square), "the ")
		}
		if end.ByType(board.Pawn)&board.FileSquares(square.File()) == 0 {
			file = "an open file"
		}
	}
	return strings.NewReplacer("{piece}", piece, "{side}", f.owner.String(), "{file}", file).Replace(text)
}

var centre = board.D4.Bitboard() | board.E4.Bitboard() | board.D5.Bitboard() | board.E5.Bitboard()

// meaning returns the advice of one of the evaluation's principles, or "".
func meaning(id Reason) string {
	for _, principle := range eval.Principles() {
		if Reason(principle.ID) == id {
			return principle.Meaning
		}
	}
	return ""
}
