package coach

import (
	"fmt"
	"slices"

	"precept/board"
	"precept/eval"
	"precept/search"
)

// fault is a move that lost ground: the line that begins with it, and the better line.
type fault struct {
	inquiry
	game         *board.Game
	side         board.Color
	best, played line
}

func (q inquiry) newFault(game *board.Game, best, played search.Line) fault {
	return fault{q, game, game.Position().Turn(), q.complete(game, best), q.complete(game, played)}
}

// account is what the coach says of a fault.
type account struct {
	reason  Reason
	kind    Kind
	squares []board.Square

	allows, misses string  // whole sentences; either may be empty
	neglected      string  // what the better move does that this one does not, if that is the reason
	allowed        finding // the tactics behind the sentences, if any
	missed         finding
}

// account finds the first and simplest thing that goes wrong. What the move allows comes before what it misses.
func (f fault) account() account {
	if a := f.stalemate(); a.reason != "" {
		return a
	}
	a := f.greatestTactics()
	if a.reason != "" && (a.reason != material || a.worth() >= seriousWorth) {
		return f.inProportion(a)
	}
	if drawn := f.drawAllowed(); drawn.allows != "" {
		return drawn
	}
	// A principle says most about a small loss, and a move about a great one.
	causes := []func() account{f.otherPrize, f.groundLost, f.keyMove}
	if f.drop() > habitDrop {
		slices.Reverse(causes[1:])
	}
	for _, cause := range causes {
		if found := cause(); found.reason != "" {
			return found
		}
	}
	if a.reason == "" && f.enough() > pawnWorth {
		a = f.tactics(pawnWorth) // with nothing else to say, a pawn is at least where the trouble starts
	}
	return f.inProportion(a)
}

// worth returns the most material that an account tells of.
func (a account) worth() int { return max(a.allowed.worth, a.missed.worth) }

// greatestTactics looks past a pawn that explains less than half of the loss, for a piece that falls later.
func (f fault) greatestTactics() account {
	a := f.tactics(f.enough())
	if a.worth() == pawnWorth && f.drop() > 2*pawnWorth {
		if greater := f.tactics(seriousWorth); max(greater.allowed.prize.net, greater.missed.prize.net) >= seriousWorth {
			return greater
		}
	}
	return a
}

// otherPrize finds a piece that the best move wins by force and the move played does not, though that takes something else.
func (f fault) otherPrize() account {
	c := f.missed(seriousWorth)
	if c.given == 0 {
		return account{}
	}
	c.given, c.firstOnly = 0, true
	won := c.proved()
	if !won.isNamed() || won.isPlain() || won.prize.net < seriousWorth || won.prize.fallsIn(f.played, 0, shortestLine) {
		return account{}
	}
	return account{reason: won.reason, kind: Missed, squares: won.squares, missed: won, misses: f.tellMissed(won, false)}
}

// inProportion says so if the pawns that an account tells of are only a small part of the loss.
func (f fault) inProportion(a account) account {
	const part = " That is only part of the cost."
	switch worth := a.worth(); {
	case max(a.allowed.prize.net, a.missed.prize.net) != pawnWorth || worth > 2*pawnWorth || f.drop() < worth+2*pawnWorth:
	case a.kind == Allowed:
		a.allows += part
	default:
		a.misses += part
	}
	return a
}

// drop returns the hundredths of a pawn between the two lines.
func (f fault) drop() int { return int(capped(f.best.score) - capped(f.played.score)) }

// enough returns the least material that explains the loss: a pawn is not why a whole game was lost.
func (f fault) enough() int {
	if f.drop() >= 4*pawnWorth || loss(f.best.score, f.played.score) == 0 {
		return seriousWorth
	}
	return pawnWorth
}

// tactics finds what the move allows and what it misses, and tells both if both are large.
func (f fault) tactics(least int) (a account) {
	allowed, missed := f.allowed(least).find(), f.missed(least).find()
	if allowed.slow && f.happensAnyway(allowed, f.best) || allowed.prize.net < seriousWorth && allowed.prize.fallsIn(f.best, 1, shortestLine) {
		allowed = finding{}
	}
	if f.isPastSaving(allowed) || f.bestLosesToo(allowed) || allowed.worth == pawnWorth && f.losesPiece() {
		allowed = finding{}
	}
	if missed.slow && f.happensAnyway(missed, f.played) || f.takesToo(missed) || missed.isMate() && f.stillMates() ||
		missed.worth == pawnWorth && f.losesPiece() {
		missed = finding{}
	}
	large := func(x finding) bool { return !x.slow && x.worth >= seriousWorth && x.prize.net != pawnWorth }
	switch {
	case allowed.reason == "" || missed.reason == "":
	case allowed.slow && (!missed.slow || !allowed.isNamed() && missed.isNamed()), large(missed) && !large(allowed),
		allowed.prize.fallsIn(f.best, 1, allowed.prize.ply+2):
		allowed = finding{}
	case !large(missed) || allowed.isMate() && !missed.isMate():
		missed = finding{}
	}
	if missed.reason != "" {
		a = account{reason: missed.reason, kind: Missed, squares: missed.squares, missed: missed}
		if missed.isMate() {
			a.reason = MissesMate
		}
		a.misses = f.tellMissed(missed, allowed.reason != "")
	}
	if allowed.reason != "" {
		a.reason, a.kind, a.squares, a.allowed, a.allows = allowed.reason, Allowed, allowed.squares, allowed, f.tellAllowed(allowed)
	}
	return a
}

// allowed returns the opponent's chance after the move.
func (f fault) allowed(least int) chance {
	c := f.newChance(f.game, f.played, 1)
	taken := f.played.gain(f.side, 1)
	c.given, c.least, c.otherwise = taken-min(f.due(), taken), least, -f.best.score
	c.floor = capped(c.otherwise) + eval.Score(min(f.drop()/2, 5*pawnWorth))
	return c
}

// due returns the material that the best move gains, or loses. The engine may give
// some up of its own free will, so a loss counts only as far as it is forced.
func (f fault) due() int {
	due := f.best.gain(f.side, f.best.horizon())
	for ; due < 0; due += pawnWorth {
		if newProver(f.side.Other(), lead(f.best.at(0), f.side.Other())-due).opensAny(f.best.at(1), 1) {
			break
		}
	}
	return due
}

// missed returns the player's chance before the move.
func (f fault) missed(least int) chance {
	c := f.newChance(f.game, f.best, 0)
	c.given = max(min(f.played.gain(f.side, f.played.quietFrom(2)), f.played.gain(f.side, f.played.horizon())), 0)
	c.least, c.otherwise = least, f.played.score
	c.floor = capped(c.otherwise) + eval.Score(min(f.drop()*3/4, 5*pawnWorth))
	return c
}

// happensAnyway reports whether the other line has the same trade, or a promotion by the same side, in it.
func (f fault) happensAnyway(x finding, other line) bool {
	switch x.reason {
	case LostEnding:
		return pieces(other.at(other.quietFrom(2))) <= pieces(x.shown.end())
	case Promotion:
		return slices.ContainsFunc(other.head(len(x.shown.moves)+2), func(m board.Move) bool {
			return m.Promotion() != board.NoPieceType && m.To() == x.squares[1]
		})
	}
	return false
}

// isPastSaving reports whether a piece that is simply taken would hang on the same square after any move, as one forked by a check may.
func (f fault) isPastSaving(allowed finding) bool {
	if !allowed.isPlain() || allowed.prize.ply != 1 {
		return false
	}
	p, victim := f.played.at(0), allowed.prize.victimAt(0)
	return !slices.ContainsFunc(p.LegalMoves(), func(m board.Move) bool {
		next := p.Play(m)
		return m.From() == victim || next.InCheck() || p.IsNoisy(m) || danger(&next, victim) < min(allowed.prize.net, seriousWorth)
	})
}

// bestLosesToo reports whether the best line gives up the same piece to the same reply.
// A piece that hangs is still the reason if the best move is a counterattack that gets one back.
func (f fault) bestLosesToo(allowed finding) bool {
	if !allowed.prize.fallsIn(f.best, 1, allowed.prize.ply) || f.best.moves[1] != allowed.firstMove() {
		return false
	}
	return !allowed.isPlain() || f.best.gain(f.side, f.best.horizon()) < f.played.gain(f.side, f.played.horizon())+seriousWorth
}

// losesPiece reports whether the line played loses a piece in the end that the best line keeps, however long that takes.
func (f fault) losesPiece() bool {
	lost := func(l line) int { return -min(l.gain(f.side, l.horizon()), 0) }
	return lost(f.played)-lost(f.best) >= seriousWorth
}

// stillMates reports whether the move played mates as well, if more slowly, or wins so surely that a long mate is no loss.
func (f fault) stillMates() bool {
	return f.played.score.IsMate() && f.played.score > 0 || f.played.score >= decisiveLead && !matesWithin(f.best.score, shortMate)
}

// takesToo reports whether the line played takes the very piece that a missed tactic simply takes.
func (f fault) takesToo(missed finding) bool {
	return missed.isPlain() && (f.played.captures(0) && missed.prize.victimAt(0) == f.played.moves[0].To() ||
		(missed.worth < seriousWorth || missed.prize.ply > 0) && missed.prize.fallsIn(f.played, 2, 4))
}

// fallsIn reports whether the victim is also lost in another line from the same
// position, to a capture between two plies that is no mere recapture.
func (p prize) fallsIn(other line, from, to int) bool {
	if p.net == 0 || !p.captures(p.ply) {
		return false
	}
	for ply := from; ply <= to; ply += 2 {
		if other.captures(ply) && other.traceBack(other.moves[ply].To(), ply, 0) == p.victimAt(0) &&
			other.gain(p.side, other.settled(ply))-other.gain(p.side, ply-1) > 0 {
			return true
		}
	}
	return false
}

func (f fault) tellAllowed(x finding) string {
	switch {
	case x.noun != "":
		return fmt.Sprintf("This allows %s.%s", x.named(), f.invitation(x))
	case x.reason == LostEnding:
		outcome := "lost"
		if isLevel(f.played.score) {
			outcome = "only a draw"
		}
		return fmt.Sprintf("This trades into the wrong ending: after %s, the %s is %s.",
			x.shown.words(0, len(x.shown.moves)), endingName(x.shown.end()), outcome)
	case x.isPlain() && x.prize.ply == 1 && f.played.captures(0) && x.shown.retakes(1):
		bait := f.played.at(0).Captured(f.played.moves[0])
		return fmt.Sprintf("The %s was guarded: %s wins %s with %s.", bait, x.shown.side, x.object, x.words())
	}
	return f.oversight(x) + x.told("%ss") + f.invitation(x)
}

// oversight opens the story of a piece that is lost where it stood before the move, by saying what the player overlooked.
func (f fault) oversight(x finding) string {
	before, m := f.played.at(0), f.played.moves[0]
	if !x.isPlain() || x.prize.ply != 1 || x.prize.victimAt(0) != x.prize.victimAt(1) {
		return ""
	}
	switch victim := x.prize.victimAt(0); {
	case x.prize.hangsAt(0):
		return "This does not meet the threat. "
	case !m.IsCastle() && guards(before, victim, victim).Has(m.From()) && !guards(f.played.at(1), victim, victim).Has(m.To()):
		return fmt.Sprintf("The %s was needed as a guard. ", before.PieceAt(m.From()).Type())
	}
	return ""
}

func (f fault) tellMissed(x finding, also bool) string {
	opening := "This"
	if also {
		opening = "It also"
	}
	switch {
	case x.reason == PerpetualCheck:
		return fmt.Sprintf("%s gives up %s.", opening, x.named())
	case x.noun != "":
		return fmt.Sprintf("%s misses %s.", opening, x.named())
	case x.verb == "win" && takesBack(f.game, x.firstMove()):
		return opening + " misses a chance. " + x.told("could %s back")
	}
	return opening + " misses a chance. " + x.told("could %s")
}

func (f fault) stalemate() account {
	stuck, plies := f.played.end().Turn(), len(f.played.moves)
	if f.played.ending != board.Stalemate || f.best.score < winningLead || plies > followable+1 || stuck == f.side {
		return account{}
	}
	text := fmt.Sprintf("Stalemate throws the win away: %s is not in check and has no legal move.", stuck)
	if plies > 1 {
		text = fmt.Sprintf("This throws the win away: %s is stalemated after %s.", stuck, f.played.words(1, plies))
	}
	squares := []board.Square{f.played.at(1).King(stuck)}
	return account{reason: Stalemate, kind: Allowed, squares: squares, allows: text, allowed: finding{shown: f.played.attackFrom(1)}}
}

func (f fault) drawAllowed() account {
	switch ending, plies := f.played.ending, len(f.played.moves); {
	case ending == board.NotOver || ending == board.Checkmate || !isLevel(f.played.score) || plies > followable+1:
		return account{}
	case plies == 1:
		return account{allows: fmt.Sprintf("This draws by %s.", ending)}
	default:
		text := fmt.Sprintf("This allows a draw by %s: %s.", ending, f.played.words(1, plies))
		return account{allows: text, allowed: finding{shown: f.played.attackFrom(1)}}
	}
}

// invitation names a standing weakness that a tactic made use of, as a sentence to follow it.
func (f fault) invitation(tactic finding) string {
	p, king := f.played.at(1), f.played.at(1).King(f.side)
	if tactic.reason == BackRank || tactic.reason == material {
		return ""
	}
	if victim := tactic.squares[0]; tactic.reason == Underguarded && weakness(p, f.side, "backward-pawn").Has(victim) {
		return " A backward pawn is a standing target."
	}
	if !slices.Contains(tactic.squares, king) || p.Pieces(f.side.Other(), board.Queen) == 0 || p.Occupied().Count() < 20 {
		return ""
	}
	switch centre := king.File() == 3 || king.File() == 4; {
	case undeveloped(p, f.side).Count() >= undeveloped(p, f.side.Other()).Count()+2:
		return fmt.Sprintf(" %s is far behind in development, which invites such blows.", f.side)
	case king.Relative(f.side).Rank() > 1 || centre && !homeRank(f.side).Has(king):
		return " An exposed king invites such blows."
	case centre && p.MoveNumber() > 8:
		return " A king left in the centre invites such blows."
	case !centre && weakness(p, f.side, "open-lines-at-king") != 0:
		return " Open lines at the king invite such blows."
	}
	return ""
}
