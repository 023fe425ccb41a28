package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"precept/board"
	"precept/internal/format/screen"
	"precept/internal/format/textfile"
	"precept/internal/lab/bench"
	"precept/perft"
)

func newPerftCommand() *cobra.Command {
	var (
		divide bool
		suite  string
		limits bench.PerftLimits
	)
	cmd := &cobra.Command{
		Use:   "perft DEPTH [FEN]",
		Short: "Count move sequences, to check the move generator",
		Long: `Count the legal move sequences of DEPTH plies from a position: the usual start,
a FEN, or the position after some moves.

With --suite, check each count in an EPD file whose lines read "FEN ;D1 20 ;D2 400".
DEPTH is then optional, and skips deeper counts. A wrong count or a bad line fails the run.`,
		Example: `  precept perft 6
  precept perft 4 "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1" --divide
  precept perft --suite perft.epd --max-nodes 200000000`,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			limits.Depth = perft.MaxDepth
			if len(args) > 0 {
				if limits.Depth, err = strconv.Atoi(args[0]); err != nil || limits.Depth < 0 || limits.Depth > perft.MaxDepth {
					return fmt.Errorf("the depth comes first, as a number from 0 to %d, not %q", perft.MaxDepth, args[0])
				}
			}
			switch {
			case suite != "" && (len(args) > 1 || divide):
				return errors.New("--suite takes its positions from the file, and cannot be used with a FEN or --divide")
			case suite != "":
				return runPerftSuite(cmd, suite, limits)
			case cmd.Flags().Changed("max-nodes"):
				return errors.New("--max-nodes needs --suite")
			case len(args) == 0:
				return errors.New("give a depth, as in: precept perft 5")
			}
			game, err := gameFromArgs(args[1:])
			if err != nil {
				return err
			}
			return runPerft(cmd.Context(), cmd.OutOrStdout(), game.Position(), limits.Depth, divide)
		},
	}
	cmd.Flags().BoolVar(&divide, "divide", false, "show the count after each first move")
	cmd.Flags().StringVar(&suite, "suite", "", "check the counts in this EPD `file` (- for standard input)")
	cmd.Flags().Uint64Var(&limits.Nodes, "max-nodes", 0, "with --suite, skip counts larger than `N`")
	return cmd
}

func runPerft(ctx context.Context, out io.Writer, position *board.Position, depth int, divide bool) (err error) {
	var nodes uint64
	if divide {
		branches, err := perft.Divide(ctx, position, depth)
		if err != nil {
			return err
		}
		slices.SortFunc(branches, func(a, b perft.Branch) int { return cmp.Compare(position.UCI(a.Move), position.UCI(b.Move)) })
		for _, branch := range branches {
			fmt.Fprintf(out, "%s: %d\n", position.UCI(branch.Move), branch.Nodes)
			nodes += branch.Nodes
		}
		fmt.Fprintln(out)
	} else if nodes, err = perft.Count(ctx, position, depth); err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, "Nodes searched:", nodes)
	return err
}

func runPerftSuite(cmd *cobra.Command, name string, limits bench.PerftLimits) error {
	file, err := textfile.OpenContext(cmd.Context(), name)
	if err != nil {
		return err
	}
	defer file.Close()
	return bench.PerftSuite(cmd.Context(), cmd.OutOrStdout(), file, screen.Safe(textfile.DisplayName(name)), limits)
}
