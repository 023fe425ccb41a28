package coach

import (
	"fmt"
	"slices"

	"precept/board"
	"precept/eval"
)

// This file holds what decides an ending: the trade that leads to it, pawns that run, zugzwang and perpetual check.

const (
	// winningLead is a lead from which a draw is a win thrown away.
	winningLead eval.Score = 100
	// wonEnding is a lead that wins an ending.
	wonEnding eval.Score = 200
	// drawMargin is how far from nothing the score of a drawn position may lie.
	drawMargin eval.Score = 50
)

func isLevel(score eval.Score) bool { return max(score, -score) <= drawMargin }

// pieces counts the knights, bishops, rooks and queens.
func pieces(p *board.Position) int {
	return (p.Occupied() &^ p.ByType(board.Pawn) &^ p.ByType(board.King)).Count()
}

// isEnding reports whether the queens are off, and so are most other pieces.
func isEnding(p *board.Position) bool { return p.ByType(board.Queen) == 0 && pieces(p) <= 4 }

// endingName names an ending by the pieces that are left.
func endingName(p *board.Position) string {
	if pieces(p) == 0 {
		return "pawn ending"
	}
	for kind := board.Knight; kind <= board.Queen; kind++ {
		if p.ByType(kind).Count() == pieces(p) && p.Pieces(board.White, kind) != 0 && p.Pieces(board.Black, kind) != 0 {
			return kind.String() + " ending"
		}
	}
	return "ending"
}

// tradeEnd returns the ply before which a trade of pieces that begins at the given one is over,
// if it leads to a simple ending, and otherwise 0.
func (l line) tradeEnd(start int) int {
	if !l.captures(start) || l.at(start).Captured(l.moves[start]) == board.Pawn || !l.retakes(start+1) {
		return 0
	}
	end := l.settled(start)
	side := l.at(0).Turn()
	swing := l.gain(side, end) - l.gain(side, start)
	if left := pieces(l.at(end)); left > 2 || left > 0 && max(swing, -swing) > pawnWorth {
		return 0
	}
	return end
}

// tradeDown: a trade leads to an ending that the attacker wins, or saves the attacker by a draw.
// Either side may make the first capture.
func (c chance) tradeDown() finding {
	end := max(c.tradeEnd(0), c.tradeEnd(c.first))
	if end == 0 {
		return finding{}
	}
	at, outcome := c.at(end), "won"
	if saved := isLevel(c.standing()) && c.otherwise <= -wonEnding+drawMargin; saved {
		outcome = "drawn"
	} else if c.standing() < wonEnding || c.otherwise > wonEnding+drawMargin {
		return finding{}
	}
	return finding{
		reason: LostEnding, squares: []board.Square{c.moves[end-1].To()}, shown: c.upTo(end),
		verb: "trade", object: fmt.Sprintf("into a %s %s", outcome, endingName(at)),
	}
}

// pawnRun: a pawn queens, and the attacker does little else on the way.
func (c chance) pawnRun() finding {
	otherMoves := 0
	for ply := c.first; ply < min(len(c.moves), c.first+runPlies) && c.standing() >= wonEnding; ply += 2 {
		if c.moves[ply].Promotion() != board.NoPieceType {
			shown := c.upTo(c.settled(ply))
			if !c.isAhead(shown, len(shown.moves), seriousWorth) {
				break
			}
			// What the other side's pawns do a move later decides whether this was a race.
			run := prize{attack: c.upTo(ply + 4), ply: ply}.promotion()
			run.shown, run.worth = shown, seriousWorth
			return run
		}
		if c.at(ply).PieceAt(c.moves[ply].From()).Type() != board.Pawn && !c.at(ply).InCheck() {
			if otherMoves++; otherMoves > 2 || otherMoves > 1 && !isEnding(c.at(ply)) {
				break
			}
		}
	}
	return finding{}
}

// promotion names the way in which a pawn queens.
func (p prize) promotion() finding {
	at, pawn := p.at(p.first), p.takerAt(p.first)
	run := finding{reason: Promotion, squares: []board.Square{pawn, p.move().To()}, verb: "promote", object: the(at, pawn)}
	offered := p.first+1 < p.ply && at.PieceAt(p.moves[p.first].From()).Type() == board.Pawn && p.retakes(p.first+1) &&
		p.at(p.first+1).PieceAt(p.moves[p.first+1].From()).Type() == board.Pawn
	if p.retakes(p.ply+1) && p.last > p.ply {
		run.verb, run.object, run.text = "", "", the(at, pawn)+" can be stopped only at that price"
	} else if rival := p.rivalPawn(); offered && !isPassed(at, pawn) {
		run.reason, run.verb, run.object = Breakthrough, "break", "through"
		run.text = fmt.Sprintf("one pawn is given up to clear the way for %s", the(at, pawn))
	} else if rival != board.NoSquare && pieces(at) <= 2 {
		run.reason, run.verb, run.object = PawnRace, "win", "the pawn race"
		run.text = fmt.Sprintf("%s promotes before %s", the(at, pawn), the(at, rival))
		run.squares = append(run.squares, rival)
	}
	return run
}

// rivalPawn returns where a passed pawn of the defender's that also runs for promotion stands at first, or board.NoSquare.
func (p prize) rivalPawn() board.Square {
	for ply := len(p.moves) - 1; ply > p.first; ply-- {
		at, m := p.at(ply), p.moves[ply]
		if at.Turn() == p.side || at.PieceAt(m.From()).Type() != board.Pawn || !isPassed(at, m.From()) {
			continue
		}
		start := p.traceBack(m.From(), ply, p.first)
		if promotesFirst := ply < p.ply && m.Promotion() != board.NoPieceType; promotesFirst {
			return board.NoSquare
		}
		if m.To().Relative(at.Turn()).Rank() >= 5 && p.traceBack(m.From(), ply, 0) != m.From() {
			return start
		}
	}
	// A side that sees the race is lost does not run, but between pawns alone it was a race all the same.
	at := p.at(p.first)
	ours := p.takerAt(p.first).Relative(p.side).Rank()
	for _, pawn := range at.Pieces(p.side.Other(), board.Pawn).Squares() {
		if pieces(at) == 0 && isPassed(at, pawn) && pawn.Relative(p.side.Other()).Rank() >= max(ours-1, 3) {
			return pawn
		}
	}
	return board.NoSquare
}

// isPassed reports whether no enemy pawn can stop or take the pawn on a square.
func isPassed(p *board.Position, pawn board.Square) bool {
	side, path := p.PieceAt(pawn).Color(), pawn.Bitboard()
	for range 6 {
		path |= path.Ahead(side)
	}
	path &^= pawn.Bitboard()
	return (path|path.Beside())&p.Pieces(side.Other(), board.Pawn) == 0
}

// zugzwang: before anything is lost, the defender comes to a position that would hold if passing were allowed.
func (c chance) zugzwang() finding {
	const furthest = 10
	for ply := c.first + 1; ply < min(len(c.moves), c.first+furthest) && c.standing() >= wonEnding-drawMargin; ply += 2 {
		at := c.at(ply)
		if pieces(at) > 3 || at.InCheck() || c.changesMaterial(ply) {
			continue
		}
		if c.isAhead(c.attack, ply, pawnWorth) {
			break
		}
		game := after(c.game, c.moves[c.first:ply]...)
		// The pass starts a game of its own, so that no repetition of the line is mistaken for a defence.
		passed := board.NewGame(at.Play(board.NullMove))
		if !passed.Position().HasLegalMove() {
			continue
		}
		moving, passing := c.search(game, c.nodes/2).Score, -c.search(passed, c.nodes/2).Score
		if Expected(passing)-Expected(moving) < blunderLoss {
			continue
		}
		stuck := c.side.Other()
		text := fmt.Sprintf("%s has to move, and every move gives ground", stuck)
		if haveOpposition(at) {
			text = fmt.Sprintf("%s has the opposition, and %s has no good move left to wait with", c.side, stuck)
		}
		return finding{
			reason: Zugzwang, squares: []board.Square{c.at(c.first).King(stuck)}, text: text, shown: c.upTo(ply),
			verb: "put", object: stuck.String() + " in zugzwang",
		}
	}
	return finding{}
}

// haveOpposition reports whether the kings face each other in a pawn ending, with one square between them.
func haveOpposition(p *board.Position) bool {
	white, black := p.King(board.White), p.King(board.Black)
	return pieces(p) == 0 && white.Distance(black) == 2 && (white.File() == black.File() || white.Rank() == black.Rank())
}

// perpetual: the attacker, who has nothing better than a draw, gets it by checks from which the king cannot escape.
func (c chance) perpetual() finding {
	const mostChecks = 8
	if !isLevel(c.standing()) || !c.checks(c.first) || c.otherwise > -winningLead {
		return finding{}
	}
	game := after(c.game, c.moves[c.first])
	for checks := 1; checks < mostChecks && !repeats(game); checks++ {
		if !game.Position().HasLegalMove() {
			return finding{}
		}
		// As far as the engine's line goes on checking, its score vouches for it.
		moves := game.Moves()[len(c.game.Moves()):]
		if ply := c.first + len(moves); c.checks(ply+1) && slices.Equal(moves, c.moves[c.first:ply]) {
			game = after(game, c.moves[ply], c.moves[ply+1])
			continue
		}
		game = after(game, c.search(game, c.nodes/8).Moves[0])
		p := game.Position()
		more := slices.DeleteFunc(p.LegalMoves(), func(m board.Move) bool { next := p.Play(m); return !next.InCheck() })
		if len(more) == 0 {
			return finding{}
		}
		if i := slices.IndexFunc(more, func(m board.Move) bool { return repeats(after(game, m)) }); i >= 0 {
			game = after(game, more[i])
			break
		}
		check := c.search(game, c.nodes, more...)
		if !isLevel(check.Score) {
			return finding{}
		}
		game = after(game, check.Moves[0])
	}
	moves := game.Moves()[len(c.game.Moves()):]
	return finding{
		reason: PerpetualCheck, squares: []board.Square{moves[0].To(), c.at(c.first).King(c.side.Other())},
		shown: c.with(moves[:min(len(moves), 5)]...), noun: "a draw by perpetual check", worth: seriousWorth,
	}
}

// repeats reports whether a game's position has stood on the board before.
func repeats(game *board.Game) bool { return slices.Contains(game.History(), game.Position().Key()) }
