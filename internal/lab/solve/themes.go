package solve

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"precept/internal/format/screen"
	"precept/internal/lab/standings"
)

// Theme is the results in one of the Strategic Test Suite's sets.
type Theme struct {
	Number    int    `json:"number,omitempty"`
	Name      string `json:"name"`
	Total     int    `json:"total"`
	Solved    int    `json:"solved"`
	Points    int    `json:"points"`
	MaxPoints int    `json:"max_points"`
}

// themedID fits "STS(v1.0) Undermine.001", and "STS: Undermine.001" in other editions.
var themedID = regexp.MustCompile(`^STS\s*(?:\(v(\d+)[.\d]*\))?[\s:]*(\S.*?)[\s.]*\d+$`)

// is goes by the number where there is one, since the suite spells one name in two ways.
func (t Theme) is(other Theme) bool {
	return t.Number == other.Number && (t.Number > 0 || strings.EqualFold(t.Name, other.Name))
}

func (r *Report) addToTheme(result Result) {
	parts := themedID.FindStringSubmatch(result.ID)
	if parts == nil {
		return
	}
	named := Theme{Name: screen.Safe(parts[2])}
	named.Number, _ = strconv.Atoi(parts[1])
	if !slices.ContainsFunc(r.Themes, named.is) {
		r.Themes = append(r.Themes, named)
	}
	theme := &r.Themes[slices.IndexFunc(r.Themes, named.is)]
	theme.Total++
	theme.Points += result.Points
	theme.MaxPoints += result.MaxPoints
	if result.Solved {
		theme.Solved++
	}
}

// writeThemes writes a column for each report, if the suite has themes.
func writeThemes(w io.Writer, reports []*Report) {
	if reports[0].Themes == nil {
		return
	}
	table := standings.NewTable(w)
	writeRow(table, "Theme", reports, func(r *Report) string { return r.Engine })
	for i, theme := range reports[0].Themes {
		title := theme.Name
		if theme.Number > 0 {
			title = fmt.Sprintf("%d. %s", theme.Number, title)
		}
		writeRow(table, title, reports, func(r *Report) string {
			if i >= len(r.Themes) {
				return "not reached"
			}
			return r.Themes[i].text()
		})
	}
	table.Flush()
	fmt.Fprintln(w)
}

func (t Theme) text() string {
	if t.MaxPoints == 0 {
		return fmt.Sprintf("%d of %d solved", t.Solved, t.Total)
	}
	return fmt.Sprintf("%.1f%% of the points, %d of %d solved", 100*float64(t.Points)/float64(t.MaxPoints), t.Solved, t.Total)
}
