package uci

const defaultElo = 1500

// strength is the pair of options by which clients ask for a weaker opponent.
type strength struct {
	limited bool
	elo     int
}

// level returns the value for search.Limits.Elo.
func (s strength) level() int {
	if !s.limited {
		return 0
	}
	return s.elo
}
