package main

import (
	"encoding/json"

	"github.com/spf13/cobra"
)

func newInsightsCommand() *cobra.Command {
	var input ownGames
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "insights [GAMES.pgn...]",
		Short: "Find what you keep getting wrong, over all your games",
		Long: `Find the weaknesses that cost you most, and whether they are getting rarer. Then see your
accuracy by phase, your openings, your use of the clock and the wins that you let go.

The games come from PGN files, such as an export from Lichess or Chess.com, or with no file
from those that you played against Precept. Each review is kept, so a stopped run goes on
where it was, and a later export costs only its new games.`,
		Example: `  precept insights
  precept insights lichess.pgn --last 100
  precept insights lichess.pgn --color black --time-control blitz --since 2026-03
  precept insights club.pgn --player "Ada Lovelace" --json`,
		RunE: func(cmd *cobra.Command, files []string) error {
			games, err := input.collect(cmd, files)
			if err != nil {
				return err
			}
			if err := input.finish(games.Review(cmd.Context(), input.Options, input.counter("Reviewing"))); err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(games.Report())
			}
			return games.Report().WriteText(cmd.OutOrStdout())
		},
	}
	input.addFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one line of JSON instead of the report")
	return cmd
}
