// Precept is a UCI chess engine that plays by named principles and can explain them.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"precept/internal/engine"
	"precept/uci"
)

func main() {
	// An empty text lets a double click on Windows start the engine.
	cobra.MousetrapHelpText = ""

	// The first Ctrl-C asks the command to wind up; a second one kills it.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)

	root := newRootCommand()
	root.SetArgs(splitGenfens(os.Args[1:]))
	stopProfile := addProfileFlag(root)
	err := root.ExecuteContext(ctx)
	stopProfile()
	if err == context.Canceled {
		err = errors.New("interrupted")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "precept:", err)
		os.Exit(1)
	}
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "precept",
		Short: "A chess engine that plays by named principles and can explain them",
		Long: `Precept is a chess engine that plays by named principles and can explain them.

With no arguments it speaks UCI, which is how Cute Chess, Arena and other chess programs use it.`,
		Version:       engine.Version,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			// The search makes no garbage, so collecting early costs nothing and keeps the process small.
			debug.SetGCPercent(25)
			return uci.Run(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	root.SetVersionTemplate("Precept {{.Version}}\n")
	root.CompletionOptions.HiddenDefaultCmd = true
	root.SetHelpCommand(newHelpCommand())
	root.AddCommand(
		newPlayCommand(),
		newWebCommand(),
		newGamesCommand(),
		newLearnCommand(),

		newReviewCommand(),
		newInsightsCommand(),
		newPuzzlesCommand(),
		newTrainCommand(),
		newAnalyseCommand(),
		newExplainCommand(),

		newMatchCommand(),
		newStandingsCommand(),
		newSolveCommand(),
		newBookCommand(),

		newDataCommand(),
		newTuneCommand(),
		newSPSACommand(),
		newBenchCommand(),
		newPerftCommand(),
		newGenfensCommand(),
	)
	return root
}
