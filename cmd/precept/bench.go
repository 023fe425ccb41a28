package main

import (
	"github.com/spf13/cobra"

	"precept/internal/lab/bench"
)

func newBenchCommand() *cobra.Command {
	var depth int
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Search a fixed set of positions and print the nodes and speed",
		Long: `Search a fixed set of positions on one thread, and end with "N nodes M nps".

N is the same on every machine, and changes whenever the engine's play does.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return bench.Run(cmd.Context(), cmd.OutOrStdout(), depth)
		},
	}
	cmd.Flags().IntVar(&depth, "depth", bench.Depth, "plies to search each position")
	return cmd
}
