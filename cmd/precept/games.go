package main

import (
	"github.com/spf13/cobra"

	"precept/internal/player/storage"
	"precept/internal/ui/terminal"
)

func newGamesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "games",
		Short: "List your saved games and your rating",
		Long: `List your games against Precept, oldest first, and the rating that follows from them.

Games with a hint or a move taken back are unrated. Each game is a PGN file in your data folder;
set PRECEPT_HOME to keep them elsewhere.`,
		Example: "  precept games",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			store, err := storage.DefaultStore()
			if err != nil {
				return err
			}
			return terminal.ListGames(cmd.OutOrStdout(), cmd.ErrOrStderr(), store)
		},
	}
}
