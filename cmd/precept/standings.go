package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"precept/internal/format/screen"
	"precept/internal/format/textfile"
	"precept/internal/lab/elo"
	"precept/internal/lab/standings"
)

// largestRating keeps the odds between two ratings within what a number can hold.
const largestRating = 10_000

type standingsFlags struct {
	scale     standings.Scale
	anchors   []string
	advantage string
	json      bool
}

func newStandingsCommand() *cobra.Command {
	var f standingsFlags
	cmd := &cobra.Command{
		Use:   "standings GAMES.pgn...",
		Short: "Rate the players of any games, with a crosstable",
		Long: `Rate all the players of some games together, and show a crosstable and each pairing's statistics.

The games may come from any program, and the players need not all have met. The ratings are
those under which the results are likeliest, on Ordo's scale. A file may be compressed, or -
for standard input.`,
		Example: `  precept standings tournament.pgn
  precept standings *.pgn --anchor "Stockfish 15.1=3500" --white-advantage auto --json`,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&f.anchors, "anchor", nil, "give a player a rating, or else that of --average: `NAME[=RATING]`; may be repeated")
	flags.Float64Var(&f.scale.Average, "average", 0, "the players' average `rating`, if there is no anchor")
	flags.Float64Var(&f.scale.Lead76, "scale", elo.OrdoScale, "the `lead` at which 76% of the points are expected; a match's Elo has 200.24")
	flags.StringVar(&f.advantage, "white-advantage", "0", "allow White a lead of so many `points`, or with auto as many as the games show")
	flags.BoolVar(&f.json, "json", false, "print the result as JSON")
	return cmd
}

func (f *standingsFlags) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("name a PGN file, as in: precept standings tournament.pgn")
	}
	files, err := textfile.Inputs(args)
	if err != nil {
		return err
	}
	if err := f.readScale(); err != nil {
		return err
	}
	results, err := standings.Read(cmd.Context(), files, screen.NewProgress(cmd.ErrOrStderr()))
	if err != nil {
		return err
	}
	report, err := results.Report(cmd.Context(), f.scale)
	if err != nil {
		return err
	}
	return printReport(cmd, report, f.json)
}

func (f *standingsFlags) readScale() error {
	if !(math.Abs(f.scale.Average) <= largestRating && f.scale.Lead76 >= 50 && f.scale.Lead76 <= 1000) {
		return fmt.Errorf("--average must be within ±%d, and --scale from 50 to 1000", largestRating)
	}
	if f.scale.FitAdvantage = strings.EqualFold(f.advantage, "auto"); !f.scale.FitAdvantage {
		var err error
		if f.scale.WhiteAdvantage, err = strconv.ParseFloat(f.advantage, 64); err != nil || !(math.Abs(f.scale.WhiteAdvantage) <= 1000) {
			return fmt.Errorf("--white-advantage: %q should be auto, or a number of points within ±1000", f.advantage)
		}
	}
	f.scale.Anchors = map[string]float64{}
	for _, name := range f.anchors {
		rating := f.scale.Average
		if i := strings.LastIndex(name, "="); i >= 0 {
			var err error
			if rating, err = strconv.ParseFloat(strings.TrimSpace(name[i+1:]), 64); err != nil || !(math.Abs(rating) <= largestRating) {
				return fmt.Errorf("--anchor: %q should end with a rating within ±%d, as in Stockfish=3500", name, largestRating)
			}
			name = name[:i]
		}
		f.scale.Anchors[name] = rating
	}
	return nil
}
