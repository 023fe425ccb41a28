package eval

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"precept/board"
	"precept/internal/engine/term"
)

// MaxEmphasis is the most that a principle can be made to count, in percent.
const MaxEmphasis = 400

// Emphasis makes some principles count for more or for less than they should, which gives a player its style.
// It scales all that [Explain] credits to a principle, for both sides. The zero value is the balanced evaluation,
// and two emphases that mean the same are ==.
type Emphasis struct {
	extra [64]int16 // percent beyond 100, by the principle's place in term.Principles
}

// ParseEmphasis reads principles with their percentages, such as "king-attack=150,material=90".
// Those not named stay at 100.
func ParseEmphasis(text string) (Emphasis, error) {
	var e Emphasis
	var named []string
	words := strings.FieldsFunc(strings.ReplaceAll(text, "=", " = "), func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
	for item := range slices.Chunk(words, 3) {
		id := strings.ToLower(item[0])
		principle := principleIndex(id)
		switch {
		case principle < 0:
			return Emphasis{}, fmt.Errorf("emphasis: %.40q is no principle; the principles are %s", item[0], principleIDs())
		case len(item) < 3 || item[1] != "=":
			return Emphasis{}, fmt.Errorf("emphasis: %s needs a percentage, as in %[1]s=150", id)
		case slices.Contains(named, id):
			return Emphasis{}, fmt.Errorf("emphasis: %s is given twice", id)
		}
		percent, err := strconv.Atoi(strings.TrimSuffix(item[2], "%"))
		if err != nil || percent < 0 || percent > MaxEmphasis {
			return Emphasis{}, fmt.Errorf("emphasis: %s must be a whole percentage from 0 to %d, not %.40q", id, MaxEmphasis, item[2])
		}
		e.extra[principle], named = int16(percent-100), append(named, id)
	}
	return e, nil
}

// String writes the emphasis as [ParseEmphasis] reads it, in teaching order. The balanced one is "".
func (e Emphasis) String() string {
	var items []string
	for i, p := range term.Principles {
		if e.extra[i] != 0 {
			items = append(items, fmt.Sprintf("%s=%d", p.ID, 100+e.extra[i]))
		}
	}
	return strings.Join(items, ",")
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

// With returns e with the percentages that other sets in place of its own.
func (e Emphasis) With(other Emphasis) Emphasis {
	for i, extra := range other.extra {
		if extra != 0 {
			e.extra[i] = extra
		}
	}
	return e
}

func principleIndex(id string) int {
	return slices.IndexFunc(term.Principles, func(p term.Principle) bool { return p.ID == id })
}

func principleIDs() string {
	var ids []string
	for _, p := range term.Principles {
		ids = append(ids, p.ID)
	}
	return joined(ids)
}

// SetEmphasis changes how the evaluator weighs the principles. With any but the zero Emphasis it is several times slower.
func (e *Evaluator) SetEmphasis(emphasis Emphasis) {
	e.stylist = nil
	if emphasis != (Emphasis{}) {
		e.stylist = new(stylist)
		for slot := range term.Slot(term.Slots) {
			e.stylist.percent[slot] = 100 + emphasis.extra[principleIndex(slot.Term().Principle)]
		}
	}
}

// A stylist evaluates with an emphasis, from the same books as an explanation.
type stylist struct {
	books
	percent [term.Slots]int16
}

func (s *stylist) evaluate(p *board.Position, tally Tally) Score {
	s.keep(p, tally)
	lead := 0
	for i := range s.credits {
		if c := &s.credits[i]; !c.scalesLead {
			lead += c.exact * int(s.percent[c.Slot])
		}
	}
	leader, trailer := &s.scorer.armies[p.Turn()], &s.scorer.armies[p.Turn().Other()]
	sign := Score(1)
	if lead < 0 {
		leader, trailer, lead, sign = trailer, leader, -lead, -1
	}

	// How much of a lead can be used is judged anew, so that a drawn ending is drawn in every style.
	s.scorer.notes = s.scorer.notes[:0]
	score := s.scorer.usable(Score(lead/(100*term.FullPhase)), leader, trailer)
	for _, n := range s.scorer.notes {
		score += Score(n.worth.Middle() * (int(s.percent[n.slot]) - 100) / 100)
	}
	return sign * max(score, 0).Ordinary()
}
