package match

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"precept/board"
	"precept/internal/format/openings"
	"precept/internal/format/pgn"
	"precept/internal/lab/deal"
	"precept/internal/lab/uciclient"
)

// These words, the tags below and the texts of Config.setup and Player.Setup are how a
// record is recognised. Changing them would keep users' matches from going on.
const (
	eventName   = "Precept match"
	bookComment = "book"
)

// setup describes what all games of the match have in common. The number of games, the test,
// the concurrency, the tablebases and the allowances for lateness may change between runs.
func (c *Config) setup() string {
	format := c.format()
	if c.Format.inStages() { // here the number of games decides who meets whom
		format += fmt.Sprintf(" of %d games a pairing", 2*c.Rounds)
	}
	return format + ", " + c.Conditions()
}

// Conditions describes how the games begin and end.
func (c *Config) Conditions() string {
	parts := []string{c.Description()}
	if c.Resign.Moves > 0 {
		parts = append(parts, "resign "+c.Resign.String())
	}
	if c.Draw.Moves > 0 {
		parts = append(parts, "draw "+c.Draw.String())
	}
	if c.Ponder {
		parts = append(parts, "pondering")
	}
	return strings.Join(parts, ", ")
}

func (c *Config) format() string {
	switch {
	case c.Format == Gauntlet && len(c.Players) > 2:
		return "gauntlet"
	case c.Format == Swiss:
		return "Swiss"
	case c.Format == Knockout:
		return "knockout"
	}
	return "round robin"
}

func (c *Config) playerNames() string {
	var names []string
	for _, p := range c.Players {
		names = append(names, p.Name)
	}
	return strings.Join(names, ", ")
}

// asItWas returns the match as it was when it had only the named players, if the others can have been added since.
func (c *Config) asItWas(names string) *Config {
	earlier := *c
	earlier.Players = nil
	rest := names + ", "
	for _, p := range c.Players {
		if after, named := strings.CutPrefix(rest, p.Name+", "); named {
			earlier.Players, rest = append(earlier.Players, p), after
		}
	}
	if rest != "" || c.Format.inStages() {
		return c
	}
	return &earlier
}

// toPGN returns a finished game as the record holds it.
func (g *game) toPGN(config *Config) *pgn.Game {
	out := &pgn.Game{Start: *g.board.Start(), Moves: pgn.Plain(g.board.Moves()), Result: g.winner}
	for i := range out.Moves {
		out.Moves[i].Comment = bookComment
		if played := i - len(g.opening.Moves); played >= 0 {
			out.Moves[i].Comment = moveComment(g.answers[played])
		}
	}
	if len(out.Moves) == 0 {
		out.Comment = g.reason
	} else {
		out.Moves[len(out.Moves)-1].Comment += ", " + g.reason
	}

	places := g.fixture.players()
	players := [2]Player{config.Players[places[0]], config.Players[places[1]]}
	set := out.Tags.Set
	set("Event", eventName)
	set("Date", g.began.Format("2006.01.02"))
	set("Round", g.fixture.tag())
	if name := cmp.Or(g.opening.Name, openings.Name(g.board)); name != "" {
		set("Opening", name)
	}
	set("PlyCount", strconv.Itoa(len(out.Moves)))
	set("Termination", string(g.termination))
	if white, black := players[0].Limits.tag(), players[1].Limits.tag(); white == black {
		set("TimeControl", white)
	} else {
		set("TimeControl", "?")
		set("WhiteTimeControl", white)
		set("BlackTimeControl", black)
	}
	set("MatchPlayers", config.playerNames())
	set("MatchSetup", config.setup())
	for side, player := range players {
		color := board.Color(side).String()
		set(color, player.Name)
		set(color+"Setup", player.Setup())
		if digest := player.build.digest; digest != "" {
			set(color+"Digest", digest)
		}
		set(color+"Nodes", strconv.FormatInt(g.effort[side].nodes, 10))
		set(color+"Seconds", seconds(g.effort[side].time.Round(time.Microsecond)))
	}
	return out
}

// moveComment writes "+0.31/12 0.29s" as Cute Chess does. Mates are counted in plies.
func moveComment(a uciclient.Answer) string {
	spent := a.Elapsed.Truncate(time.Millisecond)
	decimals := 0
	for limit := 10 * time.Second; spent > 0 && spent < limit && decimals < 3; limit /= 10 {
		decimals++
	}
	took := fmt.Sprintf("%.*fs", decimals, spent.Seconds())
	switch score := a.Score; {
	case !score.Known:
		return took
	case score.Mate > 0:
		return fmt.Sprintf("+M%d/%d %s", 2*score.Mate-1, a.Depth, took)
	case score.Mate < 0:
		return fmt.Sprintf("-M%d/%d %s", -2*score.Mate, a.Depth, took)
	case score.Centipawns == 0:
		return fmt.Sprintf("0.00/%d %s", a.Depth, took)
	default:
		return fmt.Sprintf("%+.2f/%d %s", float64(score.Centipawns)/100, a.Depth, took)
	}
}

// fromPGN reads back a recorded game, or says why it is not one of this match.
func fromPGN(in *pgn.Game, config *Config) (result, deal.Opening, error) {
	places, err := recognise(in.Tags, config)
	if err != nil {
		return result{}, deal.Opening{}, err
	}
	f, ok := parseFixture(in.Tags.Get("Round"), places)
	if !ok {
		return result{}, deal.Opening{}, errUnscheduled(in.Tags.Get("Round"))
	}
	if in.Result == board.NoResult {
		return result{}, deal.Opening{}, errors.New("the game has no result")
	}
	r := result{fixture: f, winner: in.Result, termination: termination(in.Tags.Get("Termination"))}
	for side := range r.effort {
		color := board.Color(side).String()
		r.effort[side].nodes, _ = strconv.ParseInt(in.Tags.Get(color+"Nodes"), 10, 64)
		r.effort[side].time, _ = uciclient.ParseSeconds(in.Tags.Get(color + "Seconds"))
	}
	var moves []board.Move
	for _, m := range in.Moves {
		if !strings.HasPrefix(m.Comment, bookComment) {
			break
		}
		moves = append(moves, m.Move)
	}
	return r, deal.NewOpening(&in.Start, moves, in.Tags.Get("Opening")), nil
}

func errUnscheduled(round string) error {
	return fmt.Errorf("round %q is not in the schedule with these players", round)
}

// recognise checks that a game was played under the same conditions, and returns White's and Black's places.
func recognise(tags pgn.Tags, config *Config) (places [2]int, err error) {
	differs := func(what, tag, now string) error {
		if tags.Get(tag) == now {
			return nil
		}
		return fmt.Errorf("it holds a different match: %s %q, not %q", what, tags.Get(tag), now)
	}
	if tags.Get("MatchSetup") == "" {
		return places, errNotARecord
	}
	earlier := config.asItWas(tags.Get("MatchPlayers"))
	if err := differs("its players are", "MatchPlayers", earlier.playerNames()); err != nil {
		return places, fmt.Errorf("%w; engines can be added to a round robin or a gauntlet, but not removed or reordered", err)
	}
	err = differs("it is a", "MatchSetup", earlier.setup())
	for side := 0; side < 2 && err == nil; side++ {
		color := board.Color(side).String()
		name := tags.Get(color)
		if places[side] = indexOf(config.Players, name); places[side] < 0 {
			return places, fmt.Errorf("%q is not one of the players", name)
		}
		player := config.Players[places[side]]
		err = cmp.Or(differs(name+" plays as", color+"Setup", player.Setup()), player.checkBuild(tags.Get(color+"Digest"), player.build.digest))
	}
	return places, err
}
