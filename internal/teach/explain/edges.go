package explain

import (
	"cmp"
	"maps"
	"slices"

	"precept/board"
	"precept/eval"
)

// Searched is a position with the score that a search gave it, from White's side.
type Searched struct {
	Position board.Position
	Score    eval.Score
}

const (
	mostEdges = 2
	// greatestLead stands for any larger one, a mate included, since features have no worth of that size.
	greatestLead eval.Score = 1500
)

// Edges names up to two things that account for a side's lead in every one of some positions, the weightiest first: "more space".
// It names none if the lead lies elsewhere, as in a tactic that has yet to be played out, or if one of the positions has no lead.
func Edges(side board.Color, positions []Searched) []string {
	var lead eval.Score
	var lasting map[string]eval.Score // each edge's worth, summed over the positions as the lead is
	for i, at := range positions {
		if at.Score.For(side) <= 0 {
			return nil
		}
		lead += min(at.Score.For(side), greatestLead)
		here := edgesIn(&at.Position, side)
		if i > 0 {
			maps.DeleteFunc(here, func(edge string, _ eval.Score) bool { return lasting[edge] == 0 })
		}
		for edge := range here {
			here[edge] += lasting[edge]
		}
		lasting = here
	}

	// Each edge told must be a tenth of the lead, and together they must be two fifths.
	maps.DeleteFunc(lasting, func(_ string, worth eval.Score) bool { return worth < lead/10 })
	edges := slices.SortedFunc(maps.Keys(lasting), func(a, b string) int {
		return cmp.Or(cmp.Compare(lasting[b], lasting[a]), cmp.Compare(a, b))
	})
	edges = edges[:min(len(edges), mostEdges)]
	var told eval.Score
	for _, edge := range edges {
		told += lasting[edge]
	}
	if told < lead*2/5 {
		return nil
	}
	return edges
}

// edgesIn returns what a side has and the other lacks, each with its worth, which is above zero.
func edgesIn(p *board.Position, side board.Color) map[string]eval.Score {
	has := [2]map[string]eval.Score{{}, {}} // by colour
	if ahead(p, side) {
		has[side]["more material"] = eval.Score(p.MaterialLead(side))
	}
	for _, found := range points(p, eval.Explain(p).Rows) {
		favoured := found.side
		if !found.Good {
			favoured = found.side.Other()
		}
		if edge := found.topic.edge; edge != "" {
			has[favoured][edge] = max(has[favoured][edge], found.worth)
		}
	}
	maps.DeleteFunc(has[side], func(edge string, worth eval.Score) bool {
		_, shared := has[side.Other()][edge]
		return shared || worth <= 0
	})
	return has[side]
}
