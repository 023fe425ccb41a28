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
		Short: "Say who stands better in a position, why, and what each side should do",
		Long: `Say who stands better in a position, what matters for each side, and the plan that follows.

A short search guards the verdict. Below the lesson come the terms that the engine plays by,
which add up to the evaluation that its search starts from.`,
		Example: `  precept explain e4 e5 Nf3 Nc6 Bb5
  precept explain --all "6k1/pp1R1ppp/8/8/8/8/5PPP/r4BK1 w - -"`,
	}
	cmd.Flags().BoolVar(&all, "all", false, "show the rows that are small or cancel too")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, with every row")
	newAdviser := addCoachFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		game, err := gameFromArgs(args)
		if err != nil {
			return err
		}
		adviser, err := newAdviser()
		if err != nil {
			return err
		}
		lesson, err := explain.NewLesson(cmd.Context(), adviser, game)
		if err != nil {
			return err
		}
		if asJSON {
			return json.NewEncoder(cmd.OutOrStdout()).Encode(lesson.Document())
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), game.Position().Diagram()+"\n"+lesson.Text(all))
		return err
	}
	return cmd
}
