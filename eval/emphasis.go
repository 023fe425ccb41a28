package eval

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"precept/board"
	"precept/internal/engine/term"
	"precept/internal/english"
)

// MaxEmphasis is the most that a principle can be made to count, in percent.
const MaxEmphasis = 400

// Emphasis makes some principles count for more or for less than they should, which gives a player its style.
// It scales all that [Explain] credits to a principle. The zero value is the balanced evaluation,
// and two emphases that mean the same are ==.
type Emphasis struct {
	// Percent beyond 100, by the principle's place in term.Principles, for the player's side and for the other.
	own, their [64]int16
	matched    int16 // the material that each side had to set against the other's: see From
	rough      bool  // see Rough
}

// ParseEmphasis reads principles with their percentages, such as "king-attack=150,material=90". Those not named stay at 100.
// An entry is for both sides, unless it begins with "own:" or "their:". A later entry overrides an earlier one.
func ParseEmphasis(text string) (Emphasis, error) {
	var e Emphasis
	words := strings.FieldsFunc(strings.ReplaceAll(text, "=", " = "), func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
	for item := range slices.Chunk(words, 3) {
		name := strings.ToLower(item[0])
		id, own := strings.CutPrefix(name, "own:")
		id, their := strings.CutPrefix(id, "their:")
		principle := principleIndex(id)
		if principle < 0 || own && their {
			return Emphasis{}, fmt.Errorf("emphasis: %.40q is no principle; the principles are %s", item[0], principleIDs())
		}
		if len(item) < 3 || item[1] != "=" {
			return Emphasis{}, fmt.Errorf("emphasis: %s needs a percentage, as in %[1]s=150", name)
		}
		percent, err := strconv.Atoi(strings.TrimSuffix(item[2], "%"))
		if err != nil || percent < 0 || percent > MaxEmphasis {
			return Emphasis{}, fmt.Errorf("emphasis: %s must be a whole percentage from 0 to %d, not %.40q", name, MaxEmphasis, item[2])
		}
		if !their {
			e.own[principle] = int16(percent - 100)
		}
		if !own {
			e.their[principle] = int16(percent - 100)
		}
	}
	return e, nil
}

// String writes the emphasis as [ParseEmphasis] reads it, in teaching order. The balanced one is "".
func (e Emphasis) String() string {
	var items []string
	for i, p := range term.Principles {
		write := func(side string, extra int16) {
			if extra != 0 {
				items = append(items, fmt.Sprintf("%s%s=%d", side, p.ID, 100+extra))
			}
		}
		if e.own[i] == e.their[i] {
			write("", e.own[i])
		} else {
			write("own:", e.own[i])
			write("their:", e.their[i])
		}
	}
	return strings.Join(items, ",")
}

// Reversed returns the emphasis as the other side sees it.
func (e Emphasis) Reversed() Emphasis {
	e.own, e.their = e.their, e.own
	return e
}

// Rough returns the emphasis for a search that needs speed. It scales each term's own weight, and leaves alone what the term
// takes from the learned tables and the products. An emphasis that names a principle with no such weights stays as it is.
func (e Emphasis) Rough() Emphasis {
	e.rough = e != Emphasis{} && !slices.ContainsFunc(term.Table, func(t term.Term) bool {
		i := principleIndex(t.Principle)
		return (t.Rule.Is(term.Residual|term.Relation|term.Prospect|term.Scale) || t.Principle == pieceWorth.Principle) && e.own[i]|e.their[i] != 0
	})
	return e
}

// From returns the emphasis for a search from a position. To value the sides' material unequally is a wish to trade,
// or not to. So that it is not taken for a lead as well, the material that both sides have there counts as level.
func (e Emphasis) From(root *board.Position) Emphasis {
	if i := principleIndex("material"); e.own[i] != e.their[i] {
		e.matched = int16(min(root.Material(board.White), root.Material(board.Black)))
	}
	return e
}

// MarshalText is [Emphasis.String].
func (e Emphasis) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText is [ParseEmphasis].
func (e *Emphasis) UnmarshalText(text []byte) error {
	parsed, err := ParseEmphasis(string(text))
	if err == nil {
		*e = parsed
	}
	return err
}

func principleIndex(id string) int {
	return slices.IndexFunc(term.Principles, func(p term.Principle) bool { return p.ID == id })
}

func principleIDs() string {
	var ids []string
	for _, p := range term.Principles {
		ids = append(ids, p.ID)
	}
	return english.And(ids)
}
