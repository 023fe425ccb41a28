package solve

import (
	"cmp"
	"fmt"
	"io"

	"precept/internal/format/screen"
)

// Result is how an engine did on one problem.
type Result struct {
	File      string      `json:"file"`
	Line      int         `json:"line"`
	ID        string      `json:"id,omitempty"`
	FEN       string      `json:"fen"`
	Wanted    string      `json:"wanted"`
	Solved    bool        `json:"solved"`
	Move      string      `json:"move,omitempty"`
	Score     string      `json:"score,omitempty"`
	Depth     int         `json:"depth"`
	Nodes     int64       `json:"nodes"`
	Seconds   float64     `json:"seconds"`
	Points    int         `json:"points"`
	MaxPoints int         `json:"max_points"`
	Mate      MateVerdict `json:"mate,omitempty"`
	Fault     string      `json:"fault,omitempty"`
	Tablebase string      `json:"tablebase,omitempty"` // what the tables say of the move
}

// miss describes a result that is not a solution.
func (r Result) miss() string {
	name := screen.Safe(cmp.Or(r.ID, fmt.Sprintf("%s:%d", r.File, r.Line)))
	if r.Fault != "" {
		return fmt.Sprintf("Missed %s: the engine %s", name, r.Fault)
	}
	text := fmt.Sprintf("Missed %s: played %s", name, r.Move)
	if r.Score != "" {
		text += fmt.Sprintf(" (%s, depth %d)", r.Score, r.Depth)
	}
	text += ", wanted " + r.Wanted
	if r.MaxPoints > 0 {
		text += fmt.Sprintf("; %d of %d points", r.Points, r.MaxPoints)
	}
	if r.Tablebase != "" {
		text += ". " + r.Tablebase
	}
	return text
}

// Mates counts the problems with a known mate by their verdicts.
type Mates struct {
	Exact     int `json:"exact"`
	Longer    int `json:"longer"`
	NotFound  int `json:"not_found"`
	Shorter   int `json:"shorter"`
	WrongSign int `json:"wrong_sign"`
}

// Report is the outcome of a run. Its JSON form is what --json prints.
type Report struct {
	Engine    string   `json:"engine"`
	Limits    string   `json:"limits"`
	Finished  bool     `json:"finished"`
	Total     int      `json:"total"`
	Solved    int      `json:"solved"`
	Skipped   int      `json:"skipped"`
	Faults    int      `json:"faults"`
	Points    int      `json:"points"`
	MaxPoints int      `json:"max_points"`
	Mates     Mates    `json:"mates,omitzero"`
	Themes    []Theme  `json:"themes,omitempty"`
	Nodes     int64    `json:"nodes"`
	Seconds   float64  `json:"seconds"`
	Results   []Result `json:"results"` // in the suite's order
}

func (r *Report) add(result Result) {
	r.Results = append(r.Results, result)
	r.addToTheme(result)
	r.Total++
	r.Points += result.Points
	r.MaxPoints += result.MaxPoints
	r.Nodes += result.Nodes
	if result.Solved {
		r.Solved++
	}
	if result.Fault != "" {
		r.Faults++
	}
	switch result.Mate {
	case MateExact:
		r.Mates.Exact++
	case MateLonger:
		r.Mates.Longer++
	case MateNotFound:
		r.Mates.NotFound++
	case MateShorter:
		r.Mates.Shorter++
	case MateWrongSign:
		r.Mates.WrongSign++
	}
}

// WriteText writes the totals. The misses were shown as they came.
func (r *Report) WriteText(w io.Writer) {
	writeThemes(w, []*Report{r})
	fmt.Fprintf(w, "%s solved %s at %s, in %.1f s.\n", r.Engine, share(r.Solved, r.Total), r.Limits, r.Seconds)
	if r.MaxPoints > 0 {
		fmt.Fprintf(w, "Points: %s.\n", share(r.Points, r.MaxPoints))
	}
	if m := r.Mates; m != (Mates{}) {
		fmt.Fprintf(w, "Mates: %d exact, %d longer, %d not found; %d shorter than the known one, %d with the wrong sign.\n",
			m.Exact, m.Longer, m.NotFound, m.Shorter, m.WrongSign)
	}
	if r.Faults > 0 {
		fmt.Fprintf(w, "Positions on which the engine failed: %d.\n", r.Faults)
	}
	r.writeSkipped(w)
}

func (r *Report) writeSkipped(w io.Writer) {
	if r.Skipped > 0 {
		fmt.Fprintf(w, "Lines skipped: %d.\n", r.Skipped)
	}
}
