package explain

import (
	"fmt"
	"slices"
	"strings"

	"precept/internal/engine/term"
)

const manualIntroduction = `# The principles

<!-- Generated from internal/engine/term by "make docs". Do not edit. -->

These are the terms that Precept plays by, and that ` + "`precept explain`" + ` reports under the ids below.
Worth is in centipawns, with all pieces on the board and with none; a position in between gets a blend.
A range covers a term's cases. [evaluation.md](evaluation.md) says how the numbers are found.
`

// Manual returns docs/principles.md.
func Manual() string {
	var text strings.Builder
	text.WriteString(manualIntroduction)
	heading := ""
	for _, p := range term.Principles {
		if p.Heading != heading {
			heading = p.Heading
			fmt.Fprintf(&text, "\n## %s\n", heading)
		}
		fmt.Fprintf(&text, "\n### `%s`\n\n%s\n\n", p.ID, p.Meaning)
		first := true
		for _, t := range term.Table {
			if t.Principle != p.ID {
				continue
			}
			if t.Rule.Is(term.Relation) {
				text.WriteString("It has a weight for each two squares: see [relations](evaluation.md#relations).\n")
				continue
			}
			if first {
				text.WriteString(tableHead(t.Rule))
				first = false
			}
			if t.Rule.Is(term.Concert) {
				fmt.Fprintf(&text, "| %s | %s; counts only [in concert](evaluation.md#principles-in-concert) | | |\n", t.Name, t.Cases())
				continue
			}
			fmt.Fprintf(&text, "| %s | %s | %s |", t.Name, t.Cases(), span(t, term.Pair.Middle))
			if !t.Rule.Is(term.Scale) {
				fmt.Fprintf(&text, " %s |", span(t, term.Pair.End))
			}
			text.WriteString("\n")
		}
	}
	return text.String()
}

func tableHead(rule term.Rule) string {
	const plain = "| Term | Cases | Middlegame | Endgame |\n|---|---|---:|---:|\n"
	switch {
	case rule.Is(term.Scale):
		return fmt.Sprintf("| Term | Cases | What remains of a lead of %d |\n|---|---|---:|\n", term.FullScale)
	case rule.Is(term.Prospect):
		return fmt.Sprintf("These are added to a lead of %d, and to any other in proportion.\n\n%s", term.FullScale, plain)
	case rule.Is(term.Danger):
		return fmt.Sprintf("These add up to a danger d, which is worth d²/%d in the middlegame and d/%d in the endgame.\n\n%s",
			term.DangerSquared, term.DangerLinear, plain)
	}
	return plain
}

// span lists a short term's weights, and gives the range of a long one's.
func span(t term.Term, half func(term.Pair) int) string {
	values := make([]int, t.Size)
	for i := range values {
		values[i] = half(term.Weights[t.Slot+term.Slot(i)])
	}
	least, most := slices.Min(values), slices.Max(values)
	switch {
	case least == most:
		return fmt.Sprint(least)
	case t.Size > 6:
		return fmt.Sprintf("%d to %d", least, most)
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", ", ")
}
