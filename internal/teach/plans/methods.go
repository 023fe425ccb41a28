package plans

import (
	"fmt"

	"precept/board"
	"precept/internal/english"
)

// wrongBishop is a rook's pawn with a bishop that cannot attack the corner, against a bare king.
func wrongBishop(p *board.Position) *scheme {
	pawn, bishop := pawns(p, white).First(), p.Pieces(white, board.Bishop)
	if p.Occupied().Count() != 4 || pawns(p, white)&rookFiles == 0 || bishop&^sameColour(queening(pawn)) == 0 {
		return nil
	}
	corner := queening(pawn)
	return &scheme{
		name:    "an ending with the wrong bishop",
		text:    fmt.Sprintf("White's bishop can never attack %s, where the pawn would promote.", corner),
		squares: corner.Bitboard(),
		black: []plan{{"hold the corner " + corner.String() + " with the king", true, []step{
			{
				phrase: "heads for the corner that the bishop cannot attack", at: corner.Bitboard(),
				hint: fmt.Sprintf("The right corner is %s: the pawn promotes there, and the bishop cannot drive you out.", corner),
				by:   func(m move) bool { return m.nears(corner.Bitboard()) },
			},
			{
				phrase: "stays by the corner", at: corner.Bitboard(), hint: fmt.Sprintf("Stay next to %s, so that you can step back into it.", corner),
				by: func(m move) bool { return m.To().Distance(corner) == 1 },
			},
		}}},
	}
}

// room counts the squares that Black's king could walk to if White stood still.
func room(p *board.Position) int {
	var barred board.Bitboard
	for _, s := range p.ByColor(white).Squares() {
		barred |= board.Attacks(p.PieceAt(s), s, p.ByColor(white))
	}
	area := p.King(black).Bitboard()
	for last := board.Bitboard(0); area != last; {
		last = area
		row := area | area.Beside()
		area |= (row | row.Ahead(white) | row.Ahead(black)) &^ barred
	}
	return (area &^ barred).Count()
}

// bareKing is the mate of a bare king by pieces alone.
func bareKing(p *board.Position) *scheme {
	bishops := p.Pieces(white, board.Bishop)
	heavy, paired := owns(p, white, board.Queen) || owns(p, white, board.Rook), bishops&board.LightSquares != 0 && bishops&^board.LightSquares != 0
	if p.ByColor(black).Several() || owns(p, white, board.Pawn) || !heavy && !paired && (bishops == 0 || !owns(p, white, board.Knight)) {
		return nil
	}
	theirs, corners, where := p.King(black), set(board.A1, board.H1, board.A8, board.H8), "to the edge"
	switch {
	case heavy:
		corners = 0
	case paired:
		where = "into a corner"
	default:
		corners &= sameColour(bishops.First())
		where = "to " + english.Or(names(corners)) + ", a corner of the bishop's colour"
	}
	aim := "Drive the king " + where + ". "
	return &scheme{
		name: "an ending against a bare king", text: "White has enough to force mate.", squares: corners,
		white: []plan{{"drive the king " + where, true, []step{
			{phrase: "mates", hint: "The king has run out of squares. Give mate.", by: func(m move) bool { return m.after.Outcome().Ending == board.Checkmate }},
			{
				phrase: "checks, and drives the king back", at: corners, hint: aim + "Now a check forces it to give ground.",
				by: func(m move) bool { return m.checks() && room(m.after) < room(m.before) },
			},
			{
				phrase: "leaves the king less room", at: corners, hint: aim + "Take squares from it, without a check.",
				by: func(m move) bool { return !m.is(board.King) && room(m.after) < room(m.before) },
			},
			{
				phrase: "takes the opposition", hint: aim + "Face it with your own king, so that it cannot come forward.",
				by: func(m move) bool { return m.is(board.King) && m.opposes() },
			},
			{
				phrase: "brings the king up to help", hint: aim + "Bring your own king closer.",
				by: func(m move) bool { return m.nears(theirs.Bitboard()) },
			},
			{
				phrase: "takes squares from the king", hint: aim + "Use your own king to take squares from it.",
				by: func(m move) bool { return m.is(board.King) && room(m.after) < room(m.before) },
			},
			{
				phrase: "keeps the king shut in, and makes it move", hint: aim + "Keep it shut in, and make a move that hands it the turn.",
				by: func(m move) bool { return !m.checks() && room(m.after) == room(m.before) && room(m.after) <= 16 },
			},
		}}},
	}
}
