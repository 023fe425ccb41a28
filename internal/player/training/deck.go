package training

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"precept/internal/teach/coach"
	"precept/internal/teach/insights"
	"precept/internal/teach/puzzles"
)

// Card is a puzzle and the player's history with it.
type Card struct {
	ID     string         `json:"id"`
	Puzzle puzzles.Puzzle `json:"puzzle"`
	Schedule
}

// Deck is the training record at one moment. A theme is a text for [puzzles.ParseTheme], and an unknown
// one has no cards. Where the player's games have given no puzzle, the lessons' exercises stand in.
type Deck struct {
	own, exercises []Card
	now            time.Time
}

// Deck reads the record as it now stands.
func (s *Store) Deck() (*Deck, error) {
	r, err := s.read()
	if err != nil {
		return nil, err
	}
	cards := func(all []puzzles.Puzzle) (cards []Card) {
		for _, p := range all {
			id := p.ID()
			cards = append(cards, Card{id, p, r.Progress[id]})
		}
		return cards
	}
	return &Deck{own: cards(r.Puzzles), exercises: cards(puzzles.Exercises()), now: s.Time()}, nil
}

func (d *Deck) cards(theme string) []Card {
	wanted, err := puzzles.ParseTheme(theme)
	if err != nil {
		return nil
	}
	other := func(c Card) bool { return !wanted.Has(c.Puzzle) }
	if own := slices.DeleteFunc(slices.Clone(d.own), other); len(own) > 0 {
		return own
	}
	return slices.DeleteFunc(slices.Clone(d.exercises), other)
}

// Card finds a card by its ID.
func (d *Deck) Card(id string) (Card, bool) {
	for _, card := range slices.Concat(d.own, d.exercises) {
		if card.ID == id {
			return card, true
		}
	}
	return Card{}, false
}

// Next returns the card to set now, leaving out those with the given IDs: one that is due, or else a new one.
//
// The worst weakness comes first. Each puzzle seen in the last hours then lowers its weakness's claim, so that
// a sitting is shared out by cost, and the player cannot tell from the last puzzle what to look for.
func (d *Deck) Next(theme string, skip ...string) (next Card, ok bool) {
	type weakness struct {
		reason coach.Reason
		kind   coach.Kind
	}
	cards, seen := d.cards(theme), map[weakness]int{}
	for _, c := range cards {
		if !c.IsNew() && d.now.Sub(c.Last) < earlyBy {
			seen[weakness{c.Puzzle.Reason, c.Puzzle.Kind}]++
		}
	}
	claim := func(c Card) float64 {
		return c.Puzzle.Priority / float64(1+seen[weakness{c.Puzzle.Reason, c.Puzzle.Kind}])
	}
	for _, wanted := range []func(Card) bool{func(c Card) bool { return c.isDue(d.now) }, Card.IsNew} {
		for _, c := range cards {
			if wanted(c) && !slices.Contains(skip, c.ID) && (!ok || claim(c) > claim(next)) {
				next, ok = c, true
			}
		}
		if ok {
			break
		}
	}
	return next, ok
}

// Standing counts the cards on a theme.
type Standing struct {
	Total     int       `json:"total"`
	New       int       `json:"new"`
	Due       int       `json:"due"`
	Learned   int       `json:"learned"`          // they have earned a wait of a week or more
	Missed    int       `json:"missed"`           // they were failed minutes ago, and are not due yet
	NextDue   time.Time `json:"nextDue,omitzero"` // the earliest of those not yet due
	Exercises bool      `json:"exercises"`        // they are the lessons', not the player's own
}

// Standing counts the cards on a theme.
func (d *Deck) Standing(theme string) (s Standing) {
	for _, c := range d.cards(theme) {
		s.Total, s.Exercises = s.Total+1, c.Puzzle.Exercise
		switch {
		case c.IsNew():
			s.New++
		case c.isDue(d.now):
			s.Due++
		case s.NextDue.IsZero() || c.Due.Before(s.NextDue):
			s.NextDue = c.Due
		}
		if c.Days >= learnedDays {
			s.Learned++
		} else if c.Days == 0 && c.Due.After(d.now) {
			s.Missed++
		}
	}
	return s
}

// Theme is a weakness that the deck has puzzles on.
type Theme struct {
	ID    string `json:"id"` // for [puzzles.ParseTheme]
	Title string `json:"title"`
	Count int    `json:"count"`
}

// Themes lists the deck's themes, the commonest first.
func (d *Deck) Themes() []Theme {
	themes := []Theme{}
	for _, c := range d.cards("") {
		reason, kind := c.Puzzle.Reason, c.Puzzle.Kind
		id := strings.TrimSuffix(string(reason)+":"+string(kind), ":")
		if i := slices.IndexFunc(themes, func(t Theme) bool { return t.ID == id }); i >= 0 {
			themes[i].Count++
		} else if reason != "" {
			themes = append(themes, Theme{id, insights.Weakness{Reason: reason, Kind: kind, Title: insights.Title(reason)}.Name(), 1})
		}
	}
	slices.SortStableFunc(themes, func(a, b Theme) int { return cmp.Compare(b.Count, a.Count) })
	return themes
}
