package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"precept/internal/format/textfile"
	"precept/internal/player/training"
	"precept/internal/teach/insights"
	"precept/internal/teach/puzzles"
	"precept/internal/ui/terminal"
)

// gamesPerSitting keeps the wait before the first puzzle short, however large the export.
const gamesPerSitting = 40

func newTrainCommand() *cobra.Command {
	input := ownGames{Options: insights.Options{Limit: gamesPerSitting}}
	var theme string
	cmd := &cobra.Command{
		Use:   "train [GAMES.pgn...]",
		Short: "Solve puzzles from your own games, the worst weakness first",
		Long: `Solve the positions in which you went wrong. A wrong try is answered with why it fails.
A puzzle that you miss comes back soon, and one that you solve after longer and longer.

Puzzles from the files that you name, or with none from your games against Precept, join
those that you have already. With no games yet, the lessons' exercises are set instead.
Your progress is saved after every puzzle.`,
		Example: `  precept train
  precept train lichess.pgn
  precept train --theme fork`,
		RunE: func(cmd *cobra.Command, files []string) error {
			if slices.Contains(files, textfile.Stdin) {
				return errors.New("train reads your moves from standard input, so the games must be in a file")
			} else if _, err := puzzles.ParseTheme(theme); err != nil {
				return err
			}
			store, err := training.DefaultStore()
			if err != nil {
				return err
			} else if _, err := store.Deck(); err != nil {
				return err // before the long part
			}
			if err := takeInGames(cmd, &input, files, store); err != nil && !errors.Is(err, errNoSavedGames) {
				return err
			}
			return terminal.Train(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), store, theme)
		},
	}
	cmd.Flags().StringVar(&theme, "theme", "", "set only the puzzles on one `theme`, such as fork or mate")
	input.addFlags(cmd)
	return cmd
}

// takeInGames adds the puzzles of the games to the store, even those found before an interruption.
func takeInGames(cmd *cobra.Command, input *ownGames, files []string, store *training.Store) error {
	games, err := input.collect(cmd, files)
	if err != nil {
		return err
	}
	postponed, count := 0, input.counter("Looking for puzzles")
	found, stopped := puzzles.Find(cmd.Context(), games, input.Options, func(p insights.Progress) {
		postponed = p.Postponed
		count(p)
	})
	added, err := store.Add(found)
	if err := input.finish(cmp.Or(err, stopped)); err != nil {
		return err
	}
	if added > 0 || len(files) > 0 {
		input.progress.Line(fmt.Sprintf("New puzzles from your games: %d.", added))
	}
	if postponed > 0 {
		input.progress.Line(fmt.Sprintf("Older games still to look at: %d. The same command takes %d more each time.", postponed, input.Limit))
	}
	return nil
}
