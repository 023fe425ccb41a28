package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"precept/board"
	"precept/internal/teach/coach"
	"precept/internal/teach/review"
)

func newAnalyseCommand() *cobra.Command {
	var (
		lines  int
		typed  []string
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:     "analyse [FEN or moves]",
		Aliases: []string{"analyze"},
		Short:   "Give the best few moves of a position, and the idea of each",
		Long: `Give the best few moves of a position, each with its score, its line and its idea:
the tactic, the threat that it makes or meets, or the principles that it serves.

--move asks "why not this?" of a move of your own.`,
		Example: `  precept analyse e4 e5 Nf3 Nc6
  precept analyse e4 e5 Nf3 Nc6 --move Nxe5
  precept analyse --lines 1 --json "r3k3/p4ppp/8/1N6/8/8/P4PPP/6K1 w - -"`,
	}
	cmd.Flags().IntVar(&lines, "lines", 3, "show the best `N` moves")
	cmd.Flags().StringArrayVar(&typed, "move", nil, "also judge this `move`, and say why it is worse; may be repeated")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	newAdviser := addCoachFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if lines < 1 {
			return fmt.Errorf("--lines must be at least 1, not %d", lines)
		}
		game, err := gameFromArgs(args)
		if err != nil {
			return err
		}
		asked := make([]board.Move, len(typed))
		for i, text := range typed {
			if asked[i], err = game.Position().ParseMove(text); err != nil {
				return fmt.Errorf("--move: %w", err)
			}
		}
		adviser, err := newAdviser()
		if err != nil {
			return err
		}
		analysis, err := review.Analyse(cmd.Context(), adviser, game, lines, asked...)
		if err != nil {
			return err
		}
		if asJSON {
			return analysis.WriteJSON(cmd.OutOrStdout())
		}
		return analysis.WriteText(cmd.OutOrStdout())
	}
	return cmd
}

// addCoachFlags declares --nodes and --syzygy, and returns what makes a coach by them once they are parsed.
func addCoachFlags(cmd *cobra.Command) func() (*coach.Coach, error) {
	nodes := cmd.Flags().Uint64("nodes", coach.DefaultNodes, "give each search `N` positions; more is slower and surer")
	tables := addSyzygyFlag(cmd)
	return func() (*coach.Coach, error) {
		if err := checkCoachNodes(*nodes); err != nil {
			return nil, err
		}
		adviser, err := coach.New(*nodes)
		if err == nil {
			adviser.UseTablebases(tables())
		}
		return adviser, err
	}
}

func checkCoachNodes(nodes uint64) error {
	if nodes < 1000 || nodes > 1e12 {
		return fmt.Errorf("--nodes must be from 1000 to 10^12, not %d", nodes)
	}
	return nil
}
