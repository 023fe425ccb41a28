// Package insights finds what one player keeps getting wrong, over many games.
//
// [Collect] picks out the player's games, [Collection.Review] has the coach go through them, and
// [Collection.Report] sums up those reviewed so far.
package insights

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"precept/internal/format/pgn"
)

// MaxGames is the most games that one collection is read from.
const MaxGames = 50_000

// mostBroken bounds the faults kept from a file that is full of them.
const mostBroken = 100

// ErrNoGames is returned for input without a single move.
var ErrNoGames = errors.New("there is no game with a move in it")

// Collection is one player's games.
type Collection struct {
	Player string
	Rivals []string // if the player was not named: other names that are in as many games
	Copies int      // games that were in the input a second time
	Games  []*Game  // oldest first
	Broken []error  // the first games that could not be read, and warnings about others

	only string // the filter that narrowed it, in words
}

// Collect reads the games of a player, or with no name those of whoever played the most.
// A game that two exports both hold counts once. Even with an error, Broken is filled in.
func Collect(games iter.Seq2[*pgn.Game, error], player string) (*Collection, error) {
	c := new(Collection)
	all, err := c.read(games)
	if err != nil {
		return c, err
	} else if len(all) == 0 {
		return c, ErrNoGames
	}
	if err := c.choosePlayer(all, player); err != nil {
		return c, err
	}
	for _, g := range all {
		if side, ok := g.sideOf(c.Player); ok {
			g.Side = side
			c.Games = append(c.Games, g)
		}
	}
	sortByDate(c.Games)
	return c, nil
}

func (c *Collection) read(games iter.Seq2[*pgn.Game, error]) (all []*Game, err error) {
	number, seen := 0, map[string][]*Game{}
	for notation, err := range games {
		if number++; number > MaxGames {
			return nil, fmt.Errorf("there are more than %d games: export fewer, such as the last year's", MaxGames)
		}
		if pgn.IsBroken(err) {
			c.note(err)
			continue
		} else if err != nil {
			return nil, err
		}
		c.note(notation.Warnings...)
		if len(notation.Moves) == 0 {
			continue
		}
		g := newGame(notation, number)
		id := g.identity(notation.Tags)
		if i := slices.IndexFunc(seen[id], g.isNear); i < 0 {
			all = append(all, g)
			if id != "" {
				seen[id] = append(seen[id], g)
			}
		} else if c.Copies++; seen[id][i].clocks == nil {
			seen[id][i].clocks = g.clocks // only one of the exports may have them
		}
	}
	return all, nil
}

func (c *Collection) note(faults ...error) {
	c.Broken = append(c.Broken, faults[:min(len(faults), mostBroken-len(c.Broken))]...)
}

// identity is the same for two copies of a game. It is empty without a time of day, since
// people do play the same short game twice.
func (g *Game) identity(tags pgn.Tags) string {
	when := tags.Get("UTCTime") + tags.Get("EndTime") + tags.Get("PreceptSaved")
	switch {
	case tags.Get("EndTime") != "" && !g.moment.IsZero():
		// Chess.com's web export gives the end in a local zone, and its API in UTC. Zones differ by quarters of an hour.
		when = fmt.Sprint(g.moment.Unix() % (15 * 60))
	case strings.Trim(when, "?:. ") == "":
		return ""
	default:
		when += g.date + tags.Get("Round")
	}
	return digest(fold(g.names[0]), fold(g.names[1]), when, fmt.Sprint(g.Moves))
}

// isNear reports whether two games with the same identity are close enough in time to be one.
// A daily game is dated by its start in one export, so its end may be months off.
func (g *Game) isNear(other *Game) bool {
	return g.speed == Daily || g.moment.Sub(other.moment).Abs() <= 48*time.Hour
}

// regular is a name, and how many games it is in.
type regular struct {
	name         string
	games, order int
}

// regulars lists the names in the games, the commonest first.
func regulars(games []*Game) []regular {
	byName := map[string]regular{}
	for _, g := range games {
		for side, name := range g.names {
			if name == "" && g.names != [2]string{} || g.isPrecept[side] {
				continue
			}
			r := cmp.Or(byName[fold(name)], regular{name: name, order: len(byName)})
			r.games++
			byName[fold(name)] = r
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b regular) int { return cmp.Or(b.games-a.games, a.order-b.order) })
}

// fold drops what varies between ways of writing a name.
func fold(name string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(name), ",", " ")), " ")
}

func (c *Collection) choosePlayer(games []*Game, wanted string) error {
	names := regulars(games)
	if fold(wanted) == "" {
		if len(names) > 0 {
			c.Player = names[0].name
			c.Rivals = namesWhere(names[1:], func(r regular) bool { return r.games == names[0].games })
		}
		return nil
	}
	for _, g := range games {
		if side, ok := g.sideOf(wanted); ok {
			c.Player = g.names[side]
			return nil
		}
	}
	// A surname will do, if only one player has it.
	near := namesWhere(names, func(r regular) bool { return strings.Contains(" "+fold(r.name)+" ", " "+fold(wanted)+" ") })
	if len(near) == 1 {
		c.Player = near[0]
		return nil
	} else if len(near) > 1 {
		return fmt.Errorf("%.60q could be any of: %s", wanted, strings.Join(near, "; "))
	}
	if common := namesWhere(names, func(r regular) bool { return r.name != "" }); len(common) > 0 {
		return fmt.Errorf("%.60q played none of these games. The commonest names are: %s", wanted, strings.Join(common, "; "))
	}
	return fmt.Errorf("%.60q played none of these games, which name no players", wanted)
}

// namesWhere returns as many of the names that pass a test as a message has room for.
func namesWhere(all []regular, test func(regular) bool) (names []string) {
	for _, r := range all {
		if test(r) && len(names) < 5 {
			names = append(names, r.name)
		}
	}
	return names
}

// sortByDate puts the oldest game first. Some sites export the newest first, and then the games
// of one day are in that order too. A game without a date stays beside its neighbour.
func sortByDate(games []*Game) {
	dated := slices.DeleteFunc(slices.Clone(games), func(g *Game) bool { return g.played == "" })
	if len(dated) > 0 && dated[0].played > dated[len(dated)-1].played {
		slices.Reverse(games)
	}
	for i := 1; i < len(games); i++ {
		games[i].played = cmp.Or(games[i].played, games[i-1].played)
	}
	slices.SortStableFunc(games, func(a, b *Game) int { return cmp.Compare(a.played, b.played) })
}

// KeepLast forgets all but the most recent games.
func (c *Collection) KeepLast(games int) { c.Games = c.Games[max(len(c.Games)-games, 0):] }

// Game returns the player's game with the given number, or nil.
func (c *Collection) Game(number int) *Game {
	if i := slices.IndexFunc(c.Games, func(g *Game) bool { return g.Number == number }); i >= 0 {
		return c.Games[i]
	}
	return nil
}
