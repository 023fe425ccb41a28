// Package style holds the characters that Precept can play in. docs/levels.md says how to add one.
package style

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"precept/board"
	"precept/eval"
	"precept/internal/format/openings"
)

// A Style is a way of playing, at any level.
type Style struct {
	Name   string
	Advice string // what to expect, and how to meet it

	emphasis     string                     // as eval.ParseEmphasis reads it
	white, black func() openings.Repertoire // nil for a style with no openings of its own
}

// Balanced is the name of the default style, which weighs each principle at its true worth.
const Balanced = "balanced"

// All returns the styles, the balanced one first.
func All() []Style { return slices.Clone(styles) }

// A level's judgement is loose, so only a large emphasis is felt. Some extra weight on material keeps
// that from costing too many pawns. Material that counts for more on one side is a wish to trade, or not to.
var styles = []Style{
	{
		Name:   Balanced,
		Advice: "It weighs every principle at its true worth, so there is no habit to play on.",
	},
	{
		Name:     "attacker",
		Advice:   "It keeps its pieces and aims them at your king, even at a price, so keep defenders near, take what you safely can, and trade queens.",
		emphasis: "own:king-attack=400,their:king-shelter=130,own:mobility=170,own:pressure=150,own:king-guard=30,own:material=118,their:material=112",
		white:    steerFor("Evans Gambit", "Scotch Gambit", "King's Gambit", "Knight Attack", "Smith-Morra Gambit", "Yugoslav Attack", "Fischer-Sozin Attack", "Winawer", "Panov Attack", "Austrian Attack"),
		black:    steerFor("Najdorf", "Dragon", "Marshall Attack", "King's Indian Defence", "Dutch Defence", "Albin Countergambit"),
	},
	{
		Name:     "positional",
		Advice:   "It plays for sound pawns, space and strong squares, so mind each pawn move, and open the game with tactics before it squeezes you.",
		emphasis: "isolated-pawn=400,doubled-pawn=400,backward-pawn=200,pawn-chain=150,space=150,outpost=150,material=115",
		white:    steerFor("Catalan Opening", "Queen's Gambit Declined: Exchange", "English Opening", "Reti Opening"),
		black:    steerFor("Nimzo-Indian Defence", "Queen's Indian Defence", "Caro-Kann Defence", "Taimanov"),
	},
	{
		Name:     "materialist",
		Advice:   "It takes whatever is offered and clings to it, so give it a pawn for open lines, and attack while its pieces are far from home.",
		emphasis: "material=200",
		white:    steerFor("Ruy Lopez: Exchange", "Knight Attack", "Queen's Gambit"),
		black:    steerFor("Queen's Gambit Accepted", "King's Gambit Accepted", "Ruy Lopez: Open", "Scandinavian Defence", "Winawer"),
	},
	{
		Name:     "defender",
		Advice:   "It shelters its king and waits for you to overreach, so take space, improve every piece, and sacrifice only when you see the end.",
		emphasis: "own:king-shelter=300,own:castling=200,own:open-lines-at-king=200,own:king-guard=150,their:king-attack=170,material=150",
		white:    steerFor("London System", "Colle System", "King's Indian Attack"),
		black:    steerFor("Caro-Kann Defence", "French Defence", "Hanham", "Slav Defence", "Orthodox Defence"),
	},
	{
		Name:     "simplifier",
		Advice:   "It trades pieces at every chance and heads for an ending, so make each trade cost it something, and keep your pawns sound.",
		emphasis: "own:material=94,their:material=106,trade-when-ahead=200",
		white:    steerFor("Ruy Lopez: Exchange", "Berlin Endgame", "Four Knights Game: Scotch", "French Defence: Exchange", "Caro-Kann Defence: Exchange", "Moscow Variation Sicilian"),
		black:    steerFor("Petroff Defence", "Berlin Endgame", "French Defence: Rubinstein", "Lasker Defence"),
	},
}

// Names returns the styles' names.
func Names() (names []string) {
	for _, s := range styles {
		names = append(names, s.Name)
	}
	return names
}

// Find returns the style with a name, in any letter case. No name means the balanced one.
func Find(name string) (Style, error) {
	for _, s := range styles {
		if strings.EqualFold(s.Name, cmp.Or(strings.TrimSpace(name), Balanced)) {
			return s, nil
		}
	}
	return Style{}, fmt.Errorf("%.40q is not a style: choose from %s", name, strings.Join(Names(), ", "))
}

// Emphasis returns what the style makes of each principle, with the user's changes, such as "material=90", on top.
func (s Style) Emphasis(changes string) (eval.Emphasis, error) {
	return eval.ParseEmphasis(s.emphasis + "," + changes)
}

// Repertoire returns the openings that the style steers for with one colour.
func (s Style) Repertoire(side board.Color) openings.Repertoire {
	if s.white == nil {
		return nil
	} else if side == board.White {
		return s.white()
	}
	return s.black()
}

// steerFor looks the openings up when they are first needed.
func steerFor(names ...string) func() openings.Repertoire {
	return sync.OnceValue(func() openings.Repertoire {
		var lines []openings.Line
		for _, name := range names {
			line, err := openings.Find(name)
			if err != nil {
				panic(err) // the table of styles is wrong
			}
			lines = append(lines, line)
		}
		return openings.NewRepertoire(lines...)
	})
}
