//go:build spsa

package uci

import "precept/internal/engine/tunable"

// tuningOptions offers each of the search's margins as an option.
func (s *session) tuningOptions() (options []option) {
	for _, p := range tunable.All {
		options = append(options, spin(p.Name, *p.Value, p.Min, p.Max, func(value int) {
			s.queue.add(func() { *p.Value = value })
		}))
	}
	return options
}
