package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"precept/internal/teach/explain"
)

func newExplainCommand() *cobra.Command {
	var all, asJSON bool
	cmd := &cobra.Command{
		Use:   "explain [FEN or moves]",
		Short: "Say who stands better in a position, and why",
		Long: `Say who stands better in a position, and why, in the terms that the engine plays by.

The rows add up to the evaluation that its search starts from. It does not look ahead.`,
		Example: `  precept explain e4 e5 Nf3 Nc6 Bb5
  precept explain --all "6k1/pp1R1ppp/8/8/8/8/5PPP/r4BK1 w - -"`,
		RunE: func(cmd *cobra.Command, args []string) error {
			game, err := gameFromArgs(args)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(explain.NewDocument(game.Position()))
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), explain.Text(game.Position(), all))
			return err
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "show the small rows too")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, with every row")
	return cmd
}
