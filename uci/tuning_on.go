//go:build spsa

package uci

import (
	"fmt"
	"slices"
	"strings"

	"precept/internal/engine/term"
	"precept/search"
)

// tuningOptions offers each of the search's margins as an option, and a way to measure what a principle is worth.
func (s *session) tuningOptions() (options []option) {
	for _, p := range search.Margins {
		options = append(options, spin(p.Name, *p.Value, p.Min, p.Max, func(value int) {
			s.queue.add(func() { *p.Value = value })
		}))
	}
	return append(options, option{"Without", "string default <empty>", s.playWithout})
}

// playWithout zeroes the weights of the principles named, for as long as the process lasts.
// It must come before the first search, which fills the evaluation's caches.
func (s *session) playWithout(value string) error {
	ids := strings.Fields(strings.ReplaceAll(strings.TrimPrefix(value, "<empty>"), "+", " "))
	for _, id := range ids {
		// The others are built into tables when the program starts, or are no sum of weights.
		i := slices.IndexFunc(term.Table, func(t term.Term) bool { return t.Principle == id })
		if i < 0 || id == "piece-worth" || term.Table[i].Rule.Is(term.Fixed|term.Residual|term.Scale) && !term.Table[i].InConcert() {
			return fmt.Errorf("%q is not a principle that can be switched off", id)
		}
	}
	s.queue.add(func() {
		for slot := range term.Slots {
			if slices.Contains(ids, slot.Term().Principle) {
				slot.SwitchOff()
			}
		}
	})
	return nil
}
