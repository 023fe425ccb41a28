package main

import (
	"github.com/spf13/cobra"

	"precept/internal/player/storage"
	"precept/internal/ui/terminal"
)

func newGamesCommand() *cobra.Command {
	var unwanted string
	cmd := &cobra.Command{
		Use:   "games",
		Short: "List your saved games and your rating",
		Long: `List your games against Precept, oldest first, and the rating that follows from them.

Games with a hint or a move taken back are unrated. Each game is a PGN file in your data folder;
set PRECEPT_HOME to keep them elsewhere.`,
		Example: "  precept games\n  precept games --delete 20260131-183000-k3xq7a",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			store, err := storage.DefaultStore()
			if err != nil {
				return err
			}
			if cmd.Flags().Changed("delete") {
				if err := store.Delete(gameNamed(unwanted, store)); err != nil {
					return err
				}
			}
			return terminal.ListGames(cmd.OutOrStdout(), cmd.ErrOrStderr(), store)
		},
	}
	cmd.Flags().StringVar(&unwanted, "delete", "", "first delete this `game`, and with it its effect on your rating")
	return cmd
}
