package standings

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"precept/internal/format/screen"
)

// roster works out who the players are. Names that differ only in letter case are one
// player's, unless they played each other.
type roster struct {
	spellings []string
	entered   map[string]int  // the index of each spelling
	apart     map[string]bool // in one case, the names whose spellings met

	names   []string       // by the player's number, as first spelt
	numbers map[string]int // by key
}

func newRoster() *roster {
	return &roster{entered: map[string]int{}, apart: map[string]bool{}, numbers: map[string]int{}}
}

// tidy makes a name fit for a table, and the same however it was spaced and its accents were encoded.
func tidy(name string) string {
	return norm.NFC.String(strings.Join(strings.Fields(screen.Safe(name)), " "))
}

// oneCase goes by way of capitals, which some letters share.
func oneCase(name string) string { return strings.ToLower(strings.ToUpper(name)) }

// enter notes two names that met, and returns the indexes of their spellings.
func (r *roster) enter(white, black string) (int, int) {
	for _, name := range []string{white, black} {
		if _, known := r.entered[name]; !known {
			name = strings.Clone(name) // so as not to hold on to the game's text
			r.entered[name], r.spellings = len(r.spellings), append(r.spellings, name)
		}
	}
	if name := oneCase(white); name == oneCase(black) {
		r.apart[name] = true
	}
	return r.entered[white], r.entered[black]
}

func (r *roster) key(name string) string {
	if r.apart[oneCase(name)] {
		return name
	}
	return oneCase(name)
}

// settle returns the number of each spelling's player, once all have been entered.
func (r *roster) settle(out *screen.Progress) (players []int) {
	for _, name := range r.spellings {
		key := r.key(name)
		if number, known := r.numbers[key]; known {
			out.Warn(fmt.Errorf("%q is counted as %q", name, r.names[number]))
		} else {
			r.numbers[key], r.names = len(r.names), append(r.names, name)
		}
		players = append(players, r.numbers[key])
	}
	return players
}

// find returns the number of the player that an anchor names.
func (r *roster) find(name string) (int, error) {
	const mostListed = 20
	if number, ok := r.numbers[r.key(tidy(name))]; ok {
		return number, nil
	}
	listed := strings.Join(r.names[:min(len(r.names), mostListed)], "; ")
	if len(r.names) > mostListed {
		listed += fmt.Sprintf(" and %d more", len(r.names)-mostListed)
	}
	return 0, fmt.Errorf("the anchor %q has no game; the players are %s", name, listed)
}
