package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"precept/internal/format/pgn"
	"precept/internal/format/screen"
	"precept/internal/format/textfile"
	"precept/internal/player/training"
	"precept/internal/teach/insights"
	"precept/search"
)

// errNoSavedGames is returned when no file is named and nothing has been played yet.
var errNoSavedGames = errors.New("there are no saved games yet: name a PGN file of your games, or play one with: precept play")

// ownGames is the input that insights, puzzles and train share: one player's games.
type ownGames struct {
	insights.Options
	player   string
	filter   insights.Filter
	last     int
	noCache  bool
	files    []string // those that collect has read
	progress *screen.Progress
}

func (o *ownGames) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&o.player, "player", "", "whose games they are (default: the `name` in most games)")
	flags.StringVar(&o.filter.Colour, "color", "", "take only the games that you played with this `color`: white or black")
	flags.StringVar((*string)(&o.filter.Speed), "time-control", "", "take only one `kind` of game: bullet, blitz, rapid, classical, daily or untimed")
	flags.StringVar(&o.filter.Since, "since", "", "take only the games from this `date` on, such as 2026, 2026-03 or 2026-03-01")
	flags.StringVar(&o.filter.Until, "until", "", "take only the games up to and including this `date`")
	flags.SetNormalizeFunc(eitherSpelling)
	flags.IntVar(&o.last, "last", 0, "take only the latest `N` games")
	flags.Uint64Var(&o.Nodes, "nodes", insights.DefaultNodes, "search `N` positions for each suspect move; more is slower and surer")
	flags.IntVar(&o.Workers, "threads", insights.DefaultWorkers(), "review `N` games at once; the result is the same")
	flags.BoolVar(&o.noCache, "no-cache", false, "neither use nor keep earlier reviews")
	flags.SortFlags = false
}

// collect reads the named files, or with none the saved games.
func (o *ownGames) collect(cmd *cobra.Command, arguments []string) (*insights.Collection, error) {
	switch {
	case o.Nodes < 1000 || o.Nodes > 1e9:
		return nil, fmt.Errorf("--nodes must be from 1000 to 10^9, not %d", o.Nodes)
	case o.Workers < 1 || o.Workers > search.MaxThreads:
		return nil, fmt.Errorf("--threads must be from 1 to %d, not %d", search.MaxThreads, o.Workers)
	case cmd.Flags().Changed("last") && o.last < 1:
		return nil, fmt.Errorf("--last must be at least 1, not %d", o.last)
	}
	if o.progress = screen.NewProgress(cmd.ErrOrStderr()); !o.noCache {
		o.Cache = training.DefaultCache()
	}
	files, err := textfile.Inputs(arguments)
	if len(arguments) == 0 {
		if files, err = training.SavedGames(o.progress.Warn); err == nil && len(files) == 0 {
			err = errNoSavedGames
		}
	}
	if err != nil {
		return nil, err
	}
	o.files = files
	games, err := insights.Collect(pgn.Files(cmd.Context(), files), o.player)
	for _, fault := range games.Broken {
		o.progress.Warn(fault)
	}
	if errors.Is(err, insights.ErrNoGames) && len(files) == 1 {
		return nil, fmt.Errorf("%s: %w", textfile.DisplayName(files[0]), err)
	} else if err != nil {
		return nil, err
	}
	if games.Copies > 0 {
		o.progress.Line(fmt.Sprintf("Games left out as copies of others: %d.", games.Copies))
	}
	if len(games.Rivals) > 0 {
		o.progress.Line(fmt.Sprintf("Taking the side of %s. Use --player for %s.", games.Player, strings.Join(games.Rivals, " or ")))
	}
	if games, err = games.Narrow(o.filter); err == nil && o.last > 0 {
		games.KeepLast(o.last)
	}
	return games, err
}

// counter shows progress on one line of a terminal. Elsewhere it writes a line for every tenth of the games.
func (o *ownGames) counter(doing string) func(insights.Progress) {
	tenths := -1
	return func(p insights.Progress) {
		if p.Done == p.Total {
			return
		}
		text := fmt.Sprintf("%s: %d of %d games", doing, p.Done, p.Total)
		if p.Left > 0 {
			text += fmt.Sprintf(", about %v left", p.Left)
		}
		if o.progress.Live() {
			o.progress.Status(text)
		} else if now := 10 * p.Done / p.Total; now > tenths {
			tenths = now
			o.progress.Line(text)
		}
	}
}

// finish ends the progress line, and says what becomes of work that was stopped.
func (o *ownGames) finish(err error) error {
	o.progress.Clear()
	if failure := o.Cache.Err(); failure != nil {
		o.progress.Line(fmt.Sprintf("The reviews could not be kept for next time: %v", failure))
	} else if o.Cache != nil && errors.Is(err, context.Canceled) {
		return errors.New("interrupted; the same command goes on from here")
	}
	return err
}
