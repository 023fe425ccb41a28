package board

// Result says who won.
type Result uint8

// The results.
const (
	NoResult Result = iota
	WhiteWins
	BlackWins
	Draw
)

// WinFor returns the result in which side c has won.
func WinFor(c Color) Result { return WhiteWins + Result(c) }

// String returns the result as PGN writes it.
func (r Result) String() string { return [4]string{"*", "1-0", "0-1", "1/2-1/2"}[r&3] }

// Ending says by which rule a game ended.
type Ending uint8

// The endings. The board shows those up to InsufficientMaterial; the players or
// the clock decide the rest.
const (
	NotOver Ending = iota
	Checkmate
	Stalemate
	FiftyMoves
	Repetition
	InsufficientMaterial
	Resignation
	Agreement
	TimeForfeit
)

var endingNames = map[Ending]string{
	NotOver:              "not over",
	Checkmate:            "checkmate",
	Stalemate:            "stalemate",
	FiftyMoves:           "the fifty-move rule",
	Repetition:           "threefold repetition",
	InsufficientMaterial: "insufficient material",
	Resignation:          "resignation",
	Agreement:            "agreement",
	TimeForfeit:          "time forfeit",
}

// String names the rule in words that can follow "by".
func (e Ending) String() string { return endingNames[e] }

// Outcome is a result with its reason. The zero value is a game still going on.
type Outcome struct {
	Result Result
	Ending Ending
}

// Outcome returns how the position stands by every rule but repetition, which needs a [Game].
func (p *Position) Outcome() Outcome {
	switch stuck := !p.HasLegalMove(); {
	case stuck && p.InCheck():
		return Outcome{WinFor(p.turn.Other()), Checkmate}
	case stuck:
		return Outcome{Draw, Stalemate}
	case p.InsufficientMaterial():
		return Outcome{Draw, InsufficientMaterial}
	case p.halfmoves >= 100:
		return Outcome{Draw, FiftyMoves}
	}
	return Outcome{}
}

// HasLegalMove reports whether the side to move can move at all.
func (p *Position) HasLegalMove() bool {
	var list MoveList
	p.Generate(&list, AllMoves)
	return list.count > 0
}

// InsufficientMaterial reports whether no mate is possible: bare kings, one minor
// piece, or only bishops on one colour.
func (p *Position) InsufficientMaterial() bool {
	if p.byType[Pawn]|p.straightSliders() != 0 {
		return false
	}
	knights, bishops := p.byType[Knight], p.byType[Bishop]
	return !(knights | bishops).Several() || knights == 0 && (bishops&LightSquares == 0 || bishops&^LightSquares == 0)
}

// FlagFall returns the outcome when side c runs out of time: a loss, unless the
// opponent has too little to mate with by any series of moves.
func (p *Position) FlagFall(c Color) Outcome {
	army := p.ByColor(c.Other()) &^ p.byType[King]
	// A lone minor piece mates only when the loser's own men block the king's escape.
	helpers := p.ByColor(c) &^ p.byType[King]
	loneKnight := army&^p.byType[Knight] == 0 && !army.Several() && helpers&^p.byType[Queen] == 0
	oneColour := p.byType[Bishop]&LightSquares == 0 || p.byType[Bishop]&^LightSquares == 0
	onlyBishops := army&^p.byType[Bishop] == 0 && oneColour && helpers&(p.byType[Pawn]|p.byType[Knight]) == 0
	if army == 0 || loneKnight || onlyBishops {
		return Outcome{Draw, TimeForfeit}
	}
	return Outcome{WinFor(c.Other()), TimeForfeit}
}
