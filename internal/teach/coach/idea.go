package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"precept/board"
	"precept/eval"
	"precept/search"
)

// Idea is why a move is good: its tactic, the threat that it makes or meets, or the principles that it serves.
type Idea struct {
	ID      Reason
	Text    string // a sentence that begins with the move
	Squares []board.Square
}

// Idea gives the idea of the first move of a line that a search has found, with its score for the side to move.
// It is nil if none can be verified.
func (c *Coach) Idea(ctx context.Context, game *board.Game, moves []board.Move, score eval.Score) (*Idea, error) {
	if len(moves) == 0 || !game.Position().IsLegal(moves[0]) {
		return nil, fmt.Errorf("the line's first move %w", board.ErrIllegalMove)
	}
	q, game := c.inquire(ctx), playedOn(game)
	return q.publicIdea(game, search.Line{Moves: moves, Score: score}), ctx.Err()
}

func (q inquiry) publicIdea(game *board.Game, found search.Line) *Idea {
	l := q.complete(game, found)
	if i := q.ideaOf(game, l); !i.slight {
		return &Idea{i.reason, i.sentence(l), i.squares}
	}
	return nil
}

// Playable reports whether a legal move loses less than an inaccuracy does.
// To ask about the side that is not to move, play board.NullMove first.
func (c *Coach) Playable(ctx context.Context, game *board.Game, move board.Move) (bool, error) {
	if !game.Position().IsLegal(move) {
		return false, fmt.Errorf("%s %w", move, board.ErrIllegalMove)
	}
	best, played := c.inquire(ctx).compare(playedOn(game), move, c.nodes)
	return Expected(best.Score)-Expected(played.Score) < inaccuracyLoss, ctx.Err()
}

// idea is an Idea in the making.
type idea struct {
	reason  Reason
	squares []board.Square
	phrases []string // what the move does, the weightiest first
	hint    string   // points to it without giving the move away
	slight  bool     // it is true, but hardly why the move is good

	tactic finding // what the move wins by force, if anything
	met    finding // the threat that it meets, if any
}

// add adds something that the move does, if there is room. The first thing added is the reason.
func (i *idea) add(reason Reason, squares []board.Square, phrase, hint string) {
	if len(i.phrases) == 0 {
		i.reason, i.squares, i.hint = reason, squares, hint
	}
	if len(i.phrases) < 2 && !slices.Contains(i.phrases, phrase) {
		i.phrases = append(i.phrases, phrase)
	}
}

func (i idea) predicate() string {
	if len(i.phrases) == 2 && strings.Contains(i.phrases[0], ",") {
		return i.phrases[0] + ", and " + i.phrases[1]
	}
	return list(i.phrases)
}

func (i idea) sentence(l line) string { return l.san(0) + " " + i.predicate() + "." }

// ideaOf finds the idea of a line's first move. There always is one, if only that the move waits.
func (q inquiry) ideaOf(game *board.Game, l line) idea {
	i := q.purpose(game, l)
	// In an ending that the tablebases hold, the result matters more than the means.
	if kept := q.rule(game, l.moves[0]).kept(); kept != "" && !i.tactic.isMate() {
		means := i.phrases[:1]
		if i.slight {
			means = nil
		}
		i.phrases, i.slight = append([]string{kept}, means...), false
	}
	return i
}

func (q inquiry) purpose(game *board.Game, l line) (i idea) {
	p, m := l.at(0), l.moves[0]
	c := q.newChance(game, l, 0)
	c.firstOnly = true
	tactic := c.find()
	if tactic.isNamed() || tactic.reason != "" && !tactic.slow && (tactic.worth >= seriousWorth || tactic.prize.ply == 0) {
		i = tacticalIdea(game, tactic)
		// The pawn that a move takes may be the least of what it does.
		if tactic.worth == pawnWorth && tactic.isPlain() && len(tactic.moves()) == 1 {
			if made := q.threatMade(game, l); made.worth >= seriousWorth {
				i.add(made.reason, made.squares, threatens(l, made), "")
			}
		}
		return i
	}
	if l.ending != board.NotOver && len(l.moves) == 1 {
		i.add("drawish", nil, "draws by "+l.ending.String(), "You can end the game in a draw.")
		return i
	}
	look := fmt.Sprintf("Look at your %s on %s. ", p.PieceAt(m.From()).Type(), m.From())
	from := []board.Square{m.From(), m.To()}
	if p.InCheck() {
		const ways = "You are in check. You can move the king, block, or take the attacker."
		i.add(kingAttack, p.Checkers().Squares(), checkAnswered(p, m), ways)
	} else if i.met = q.threatMet(game, l); i.met.reason != "" {
		i.add(goodReason(i.met), i.met.squares, meets(l, i.met), "Meet the threat. "+threatText(i.met))
	}
	if phrase := l.trade(game); phrase != "" && !p.Checkers().Has(m.To()) {
		reason, hint := material, "Consider a trade, and what is left after it."
		if lead(p, p.Turn()) >= pawnWorth && p.Captured(m) != board.Pawn {
			reason, hint = "trade-when-ahead", meaning("trade-when-ahead")
		}
		i.add(reason, from, phrase, hint)
	} else if made := q.threatMade(game, l); made.reason != "" {
		reason := Reason("threat")
		if made.isMate() {
			reason = MateThreat
		}
		i.add(reason, made.squares, threatens(l, made), look+"It can make a threat.")
	}
	if a, ok := l.newPin(0); ok {
		phrase, front := a.words(l.at(1)), the(l.at(1), a.front)
		if slices.Contains(i.phrases, "attacks "+front) {
			phrase = strings.Replace(phrase, front, "it", 1)
		}
		i.add(Pin, a.squares(), phrase, tacticHints[Pin])
	}
	for _, change := range l.served() {
		if change.size >= leastChange || len(i.phrases) == 0 {
			i.slight = change.size < leastChange
			i.add(change.id, change.squares, change.phrase, look+meaning(change.id))
		}
	}
	bareKing := !p.ByColor(p.Turn().Other()).Several() && p.Pieces(p.Turn(), board.Pawn) == 0
	if len(i.phrases) == 0 && bareKing && l.score >= decisiveLead {
		i.add("mating-net", from, "gets ready to drive the king to the edge", look+meaning("mating-net"))
	}
	if len(i.phrases) == 0 {
		i.slight = true
		if l.checks(0) {
			i.add(kingAttack, from, "gives check", look+"It can trouble the enemy king.")
		} else {
			const wait = "There is nothing to force here, so look for a move that spoils nothing."
			i.add("tempo", from, "is a quiet move that spoils nothing", look+wait)
		}
	}
	return i
}

func tacticalIdea(game *board.Game, tactic finding) (i idea) {
	i.tactic = tactic
	phrase, hint := tactic.predicate(), tacticHints[tactic.reason]
	switch p := tactic.shown.at(0); {
	case tactic.isMate():
		hint = fmt.Sprintf("You have %s.", tactic.noun)
	case tactic.verb == "win" && takesBack(game, tactic.firstMove()) && tactic.prize.ply == 0:
		phrase, hint = "takes back the "+p.Captured(tactic.firstMove()).String(), "Your opponent has just captured. Can you take back?"
	case tactic.isPlain() && len(tactic.moves()) == 1:
		phrase = "wins " + the(p, tactic.prize.victimAt(0))
		if tactic.reason == LoosePiece {
			phrase = strings.Replace(phrase, "the ", "the unguarded ", 1)
		}
	}
	i.add(goodReason(tactic), tactic.squares, phrase, hint)
	return i
}

// goodReason returns the id under which a move makes or meets a tactic. No good move allows mate.
func goodReason(f finding) Reason {
	if f.reason == AllowsMate {
		return MateThreat
	}
	return f.reason
}

func checkAnswered(p *board.Position, m board.Move) string {
	switch {
	case len(p.LegalMoves()) == 1:
		return "is the only way out of check"
	case p.Checkers().Has(m.To()):
		return "takes the piece that gives check"
	case m.From() == p.King(p.Turn()):
		return "steps out of check"
	}
	return "blocks the check"
}

// threatens words a threat that a line's first move makes.
func threatens(l line, threat finding) string {
	at, mover := l.at(1), l.moves[0].To()
	if !threat.isPlain() || threat.prize.ply != 0 {
		return "threatens " + threat.aim()
	}
	victim := threat.prize.victimAt(0)
	if kind := at.PieceAt(victim).Type(); kind != board.Pawn && kind == at.PieceAt(mover).Type() && targets(at, mover).Has(victim) {
		return "offers a trade of " + kind.String() + "s"
	}
	return "attacks " + the(at, victim)
}

func meets(l line, threat finding) string {
	if threat.isPlain() && threat.prize.ply == 0 && !l.captures(0) && l.captures(1) && l.moves[1] == threat.firstMove() &&
		danger(l.at(1), l.moves[1].To()) > 0 {
		return "answers the threat to " + the(l.at(0), threat.prize.victimAt(0)) + " with a counterattack"
	}
	if threat.isPlain() && threat.prize.ply == 0 {
		if victim := threat.prize.victimAt(0); victim != l.moves[0].From() {
			return "meets the threat to " + the(l.at(0), victim)
		}
		return "takes the " + l.at(0).PieceAt(l.moves[0].From()).Type().String() + " out of danger"
	}
	return fmt.Sprintf("meets %s's threat %s", threat.shown.side, strings.Replace(threat.aim(), "mate with", "of mate with", 1))
}

// trade words the even exchange that a line begins with, or returns "".
func (l line) trade(game *board.Game) string {
	p, m := l.at(0), l.moves[0]
	gives, takes := p.PieceAt(m.From()).Type(), p.Captured(m)
	switch {
	case takes == board.NoPieceType:
		return ""
	case takesBack(game, m):
		return "takes back the " + takes.String()
	case !l.retakes(1) || gives.Value() != takes.Value():
		return "takes " + counted(1, takes)
	case gives == takes:
		return "trades " + takes.String() + "s"
	}
	return fmt.Sprintf("trades %s for %s", counted(1, gives), counted(1, takes))
}

// served lists the principles that a line's first move serves. Those that a player
// thinks of first are put first, since nearly every move also changes some piece's mobility.
func (l line) served() []change {
	served := slices.DeleteFunc(l.ownChanges(), func(c change) bool {
		return c.size <= 0 || !l.bearsOut(c) || (l.checks(0) || l.at(0).InCheck()) && slices.Contains(fluidPrinciples, c.id)
	})
	if slices.ContainsFunc(served, func(c change) bool { return c.id == "development" }) {
		served = slices.DeleteFunc(served, func(c change) bool { return c.id == "mobility" }) // that goes without saying
	}
	for i := range served {
		switch served[i].id {
		case "castling":
			served[i].size += pawnWorth
		case "development", "centre-pawn", "rook-open-file":
			served[i].size += 3 * leastChange
		case "mobility", "pawn-chain", kingAttack:
			served[i].size = (served[i].size + 1) / 2
		}
	}
	slices.SortStableFunc(served, func(a, b change) int { return b.size - a.size })
	return served
}
