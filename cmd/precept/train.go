package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"precept/internal/format/textfile"
	"precept/internal/player/training"
	"precept/internal/teach/puzzles"
	"precept/internal/ui/terminal"
)

func newTrainCommand() *cobra.Command {
	var input ownGames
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
	cmd.Flags().StringVar(&theme, "theme", "", "set only the puzzles on one `theme`, such as fork, fork:missed or mate")
	input.addFlags(cmd)
	return cmd
}

// takeInGames adds the puzzles of the games to the store, even those found before an interruption.
func takeInGames(cmd *cobra.Command, input *ownGames, files []string, store *training.Store) error {
	games, err := input.collect(cmd, files)
	if err != nil {
		return err
	}
	intake, err := store.TakeIn(cmd.Context(), games, input.Options, input.counter("Looking for puzzles"))
	if err := input.finish(err); err != nil {
		return err
	}
	if intake.Added > 0 || len(files) > 0 {
		input.progress.Line(fmt.Sprintf("New puzzles from your games: %d.", intake.Added))
	}
	if intake.Postponed > 0 {
		input.progress.Line(fmt.Sprintf("Older games still to look at: %d. The same command takes %d more each time.", intake.Postponed, training.GamesAtOnce))
	}
	return nil
}
