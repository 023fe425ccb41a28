package coach

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"precept/board"
	"precept/eval"
	"precept/internal/english"
	"precept/search"
)

// This file is the one renderer. It turns claims into sentences.

// fill puts a claim's data into its phrase.
func (c *claim) fill() string {
	men := append(slices.Clip(c.men), man{}, man{}, man{})
	actor, target, last := men[0], men[1], men[max(len(c.men)-1, 0)]
	about := ""
	switch {
	case c.about == nil:
	case c.form == asClause:
		about = c.about.refutation()
	case c.id == Sacrifice:
		about = c.about.outcome()
	default:
		about = c.about.aim()
	}
	return strings.NewReplacer(
		"{actor}", actor.String(), "{kind}", actor.piece.Type().String(), "{actor's square}", actor.Square.String(),
		"{file}", actor.Square.String()[:1]+"-file", "{pawn}", "the "+actor.Square.String()[:1]+"-pawn",
		"{target}", target.String(), "{target's kind}", target.piece.Type().String(), "{second}", men[2].String(),
		"{targets}", allOf(men[1:max(len(c.men), 1)]), "{square}", last.Square.String(),
		"{move}", c.move, "{name}", c.name, "{line}", c.shown.words(), "{count}", strconv.Itoa(c.shown.score.MateIn()),
		"{us}", c.side.String(), "{them}", c.side.Other().String(), "{about}", about,
	).Replace(strings.Split(c.phrase, "|")[c.way])
}

// deed returns the verb and the object for the material that a claim wins: "win", "a rook".
func (c *claim) deed() (verb, object string) {
	l := c.shown
	for ply := range l.moves {
		if l.moves[ply].Promotion() != board.NoPieceType && !l.retakes(ply+1) {
			if ply == c.prize.ply {
				return "promote", "a pawn"
			}
			return "win", "material"
		}
	}
	if l.countFrom == 0 && l.evensOut() {
		return "win", "back " + l.spoils(c.side)
	}
	return "win", l.spoils(c.side)
}

// evensOut reports whether a line only makes up for a capture that has just been made, or for one of the
// last few that left its side behind. The second half of a trade is no loss to make up for.
func (l line) evensOut() bool {
	past := l.game.Clone()
	for back := 0; back < 4 && (back == 0 || l.lead(0) < 0); back++ {
		moves := past.Moves()
		if len(moves) == 0 {
			return false
		}
		last := moves[len(moves)-1]
		past.Undo()
		taken := newLine(past, []board.Move{last}, 0)
		if taken.captures(0) && !(taken.captures(-1) && taken.retakes(0)) && past.Position().MaterialLead(l.at(0).Turn()) >= l.lead(len(l.moves)) {
			return true
		}
	}
	return false
}

// told tells a win of material as a sentence, with the verb in the given form: "%ss", "could %s" or "threatens to %s".
// What is on the board already comes first, and what the line brings about comes after it.
func (c *claim) told(form string) string {
	verb, object := c.deed()
	text := fmt.Sprintf("%s %s %s with %s", c.side, fmt.Sprintf(form, verb), object, c.shown.words())
	switch why := c.fill(); {
	case why == "":
		text += "."
	case c.isPlain():
		text = english.Capital(why) + ": " + text + "."
	default:
		text += ": " + why + "."
	}
	if matesWithin(c.shown.score, longestLine) {
		text += fmt.Sprintf(" That leads to mate in %d.", c.shown.score.MateIn())
	}
	return text
}

// predicate tells a claim as what its first move does.
func (c *claim) predicate() string {
	switch {
	case c.form == asDeed:
		return c.fill()
	case c.isMate() && len(c.shown.moves) == 1 && c.shown.ending == board.Checkmate:
		return "is " + cmp.Or(map[string]string{"mate": "checkmate"}[c.name], c.name)
	case c.form == asNoun:
		return "forces " + c.fill()
	}
	verb, object := c.deed()
	text := verb + "s " + object
	if len(c.shown.moves) > 1 {
		text += " after " + c.shown.words()
	}
	if why := c.fill(); why != "" && (len(c.shown.moves) > 1 || !c.prize.promotes) {
		text += ": " + why
	}
	return text
}

// aim tells a threat in short: "to win a rook with Nc7+".
func (c *claim) aim() string {
	if c.isMate() {
		return "of mate with " + c.shown.san(0)
	}
	verb, object := c.deed()
	return fmt.Sprintf("to %s %s with %s", verb, object, c.shown.san(0))
}

// outcome tells a gain as a noun.
func (c *claim) outcome() string {
	if c.form == asNoun {
		return c.fill()
	}
	verb, object := c.deed()
	text := fmt.Sprintf("%s, which %ss %s", c.shown.reply().words(), verb, object)
	if why := c.fill(); why != "" {
		text += ": " + why
	}
	return text
}

// refutation tells what follows the reply to a claim's first move.
func (c *claim) refutation() string {
	moves := c.shown.reply().words()
	switch {
	case !c.isMate():
		return moves + " (" + c.fill() + ")"
	case c.shown.ending != board.Checkmate:
		return moves + " and mate"
	}
	return moves
}

// threatened tells a claim as a threat.
func (c *claim) threatened() string {
	if c.form == asNoun {
		return fmt.Sprintf("%s threatens %s.", c.side, c.fill())
	}
	return c.told("threatens to %s")
}

func noThreat(p *board.Position) string {
	if !p.InCheck() {
		return fmt.Sprintf("%s threatens nothing at once.", p.Turn().Other())
	}
	var checkers []man
	for _, s := range dearestFirst(p, p.Checkers()) {
		checkers = append(checkers, man{s, p.PieceAt(s)})
	}
	return fmt.Sprintf("You are in check from %s, and must answer that first.", allOf(checkers))
}

// tell writes an account into its judgement.
func (a account) tell(j *Judgement, r ruling) {
	if c, kind := a.lead(); c != nil {
		j.Reason, j.Kind, j.Squares = c.id, kind, c.squares()
		if kind == Missed && c.isMate() {
			j.Reason = MissesMate
		} else if c.id == Sacrifice && c.about.sharpness() == sharp && c.about.form == asClause {
			j.Reason = c.about.id // what to learn is the tactic that makes it work
		}
	}
	j.BestLine, j.Line = a.best.upTo(shownPlies).moves, a.played.upTo(shownPlies).moves
	allows := a.allows()
	switch {
	case a.allowed != nil && a.allowed.form != asDeed:
		j.Line = append([]board.Move{j.Move}, a.allowed.shown.moves...)
	case allows == "" && a.missed == nil && r.change() == "":
		shown := a.played.upTo(min(a.played.quietFrom(shownPlies), followable+1))
		j.Line, allows = shown.moves, fmt.Sprintf("Precept expects %s.", shown.words())
	}
	if j.Refutation = j.Line[1:]; j.Kind == Missed {
		j.Refutation = a.played.upTo(2).moves[1:]
	}
	better := ""
	switch best := a.best.san(0); {
	case a.missed != nil && a.missed.form == asDeed:
	case a.missed != nil && a.missed.shown.moves[0] == j.Best:
		j.BestLine = a.missed.shown.moves
	case a.missed != nil:
		better = best + " was stronger still."
	case r.change() != "" && len(r.keepers) <= 3:
	case a.better != nil:
		better = fmt.Sprintf("Better was %s, which %s.", best, a.better.predicate())
	default:
		better = fmt.Sprintf("Better was %s.", best)
	}
	j.Text, j.Allows = sentences(r.thrownAway(), allows, a.misses(allows != ""), better), allows
	if r.change() != "" {
		j.Allows = sentences(r.change()+".", allows)
	}
}

// allows says what an error does and allows, and gives no better move away.
func (a account) allows() (text string) {
	if a.harm != nil {
		text = a.harm.fill()
	}
	switch c := a.allowed; {
	case c == nil:
		return text
	case c.form == asNoun:
		text = fmt.Sprintf("This allows %s.", c.fill())
	case c.form == asDeed:
		text = fmt.Sprintf("This allows %s, which %s.", a.played.reply().upTo(1).words(), c.fill())
	case c.isPlain() && c.id != Sacrifice && c.shown.countFrom < 0 && c.shown.retakes(0):
		_, object := c.deed()
		text = fmt.Sprintf("The %s was guarded: %s wins %s with %s.", c.shown.captured(-1), c.side, object, c.shown.words())
	default:
		text = sentences(oversight(c), c.told("%ss"))
	}
	if a.invited != nil {
		text = sentences(text, a.invited.fill())
	}
	return text
}

// oversight opens the story of a man that is lost where it stood before the error, by saying what the player overlooked.
func oversight(c *claim) string {
	l := c.shown
	m, victim := l.move(-1), l.moves[0].To()
	switch {
	case !c.isPlain() || !l.captures(0) || l.at(-1).InCheck() || l.at(-1).PieceAt(victim) != l.at(0).PieceAt(victim) || l.moves[0].IsEnPassant():
	case danger(l.at(-1), victim) >= min(c.prize.net, seriousWorth):
		return "This does not meet the threat."
	case !m.IsCastle() && guards(l.at(-1), victim, victim).Has(m.From()) && !guards(l.at(0), victim, victim).Has(m.To()):
		return fmt.Sprintf("The %s was needed as a guard.", l.mover(-1))
	}
	return ""
}

func (a account) misses(also bool) string {
	opening := "This"
	if also {
		opening = "It also"
	}
	switch c := a.missed; {
	case c == nil:
		return ""
	case c.form == asDeed:
		return fmt.Sprintf("%s misses %s, which %s.", opening, a.best.san(0), c.fill())
	case c.form == asNoun:
		return fmt.Sprintf("%s misses %s.", opening, c.fill())
	default:
		return opening + " misses a chance. " + c.told("could %s")
	}
}

// shortfall says why a move that is no error is still not the best.
func (q inquiry) shortfall(game *board.Game, best, played search.Line) string {
	const slight = 20
	drop := int(capped(best.Score) - capped(played.Score))
	switch bestMove := game.Position().SAN(best.Moves[0]); {
	case best.Score.IsMate() && best.Score > 0 && played.Score < best.Score:
		return fmt.Sprintf("It wins too, but %s mates in %d.", bestMove, best.Score.MateIn())
	case drop < slight:
		return fmt.Sprintf("It is about as good as %s.", bestMove)
	}
	j := Judgement{Move: played.Moves[0], Best: best.Moves[0]}
	q.account(game, best, played).tell(&j, ruling{})
	if drop >= pawnWorth {
		return sentences("It is clearly worse than the best, though the result should be the same.", j.Text)
	}
	return sentences("It is a little worse than the best.", j.Text)
}

// remark is what a review says of a move that is no error, apart from its idea.
func remark(only bool, best eval.Score, r ruling) string {
	switch {
	case only && len(r.keepers) == 1 && r.kept() != "":
		return fmt.Sprintf("This %s.", r.kept())
	case only:
		return "The only good move."
	case matesWithin(-best, namedMateMoves):
		return "Every move is mated."
	}
	return ""
}

// predicate says all that a good move does, or returns "".
// In an ending that the tablebases hold, the result matters more than the means.
func (p purpose) predicate() string {
	var deeds []string
	if kept := p.ruling.kept(); kept != "" && !matesWithin(p.score, namedMateMoves) {
		deeds = append(deeds, kept)
	}
	for _, c := range p.claims {
		deeds = append(deeds, c.predicate())
	}
	if len(deeds) > 1 && strings.Contains(deeds[0], ",") {
		return deeds[0] + ", and " + deeds[1]
	}
	return english.And(deeds[:min(len(deeds), 2)])
}

// idea returns a purpose as it is published, or nil.
func (p purpose) idea() *Idea {
	if len(p.claims) == 0 {
		return nil
	}
	return &Idea{goodReason(p.claims[0]), p.sentence(), p.claims[0].squares()}
}

// sentence gives a good move's idea, or else what Precept expects after it.
func (p purpose) sentence() string {
	if deeds := p.predicate(); deeds != "" {
		return p.san(0) + " " + deeds + "."
	}
	return fmt.Sprintf("%s leads to %s.", p.san(0), cmp.Or(p.reply().upTo(shownPlies-1).words(), "the end of the game"))
}

func (p purpose) advice() string {
	if deeds := p.predicate(); deeds != "" {
		return fmt.Sprintf("Play %s, which %s.", p.san(0), deeds)
	}
	return fmt.Sprintf("Play %s.", p.san(0))
}

// nudge points to a move without giving it away. The move wins something by force, or meets a threat, or neither.
func (p purpose) nudge(wins bool, met *claim) string {
	look := fmt.Sprintf("Look at your %s on %s.", p.mover(0), p.moves[0].From())
	switch {
	case wins && p.claims[0].isMate():
		return fmt.Sprintf("You have %s in %d.", cmp.Or(p.claims[0].name, "mate"), p.score.MateIn())
	case wins:
		return hints[p.claims[0].id]
	case p.captures(-1) && p.retakes(0):
		return "Your opponent has just captured. Can you take back?"
	case p.at(0).InCheck():
		return "You are in check. You can move the king, block, or take the attacker."
	case met != nil:
		return "Meet the threat. " + met.threatened()
	case len(p.claims) == 0:
		return look
	case p.claims[0].id == "threat" || p.claims[0].id == MateThreat:
		return look + " It can make a threat."
	case p.claims[0].id == material:
		return look + " Consider a trade, and what is left after it."
	}
	for _, principle := range eval.Principles() {
		if Reason(principle.ID) == p.claims[0].id {
			return look + " " + principle.Meaning
		}
	}
	return look
}
