package spsa

import (
	"fmt"
	"io"
	"math"
	"strings"

	"precept/internal/format/screen"
	"precept/internal/lab/standings"
)

// Report is the values so far. Its JSON form is what --json prints.
type Report struct {
	Record   string  `json:"record"`
	Games    int     `json:"games"`
	Forfeits int     `json:"forfeits"`
	Options  []Tuned `json:"options"`
}

// Tuned is a parameter with the value that it has reached.
type Tuned struct {
	Parameter
	Value   float64 `json:"value"`
	Rounded int     `json:"rounded"`
}

func (h *history) report(path string) *Report {
	r := &Report{Record: path, Games: 2 * h.pairs, Forfeits: h.forfeits}
	for i, p := range h.header.Parameters {
		r.Options = append(r.Options, Tuned{p, h.values[i], int(math.Round(h.values[i]))})
	}
	return r
}

// settings writes the values as they follow an engine's name in a match.
func (r *Report) settings() string {
	var all []string
	for _, o := range r.Options {
		all = append(all, fmt.Sprintf("%s=%d", strings.ReplaceAll(screen.Safe(o.Name), ",", ",,"), o.Rounded))
	}
	return strings.Join(all, ",")
}

// WriteText writes the report for people.
func (r *Report) WriteText(w io.Writer) {
	table := standings.NewTable(w)
	fmt.Fprintln(table, "\nOption\tStart\tNow\tMoved (steps)\tStep\tRange")
	for _, o := range r.Options {
		fmt.Fprintf(table, "%s\t%g\t%.2f\t%+.2f\t%g\t%g to %g\n",
			screen.Safe(o.Name), o.Start, o.Value, (o.Value-o.Start)/o.Step, o.Step, o.Min, o.Max)
	}
	table.Flush()
	fmt.Fprintf(w, "\n%d games are in %s.\n", r.Games, r.Record)
	if r.Forfeits > 0 {
		fmt.Fprintf(w, "%d of them were lost on time or by a fault.\n", r.Forfeits)
	}
	fmt.Fprintf(w, "Values also move by luck, so test these settings in a match:\n%s\n", r.settings())
}
