//go:build spsa

package uci

import "precept/search"

// tuningOptions offers each of the search's margins as an option.
func (s *session) tuningOptions() (options []option) {
	for _, p := range search.Margins {
		options = append(options, spin(p.Name, *p.Value, p.Min, p.Max, func(value int) {
			s.queue.add(func() { *p.Value = value })
		}))
	}
	return options
}
