// Precept is a UCI chess engine that plays by named principles and can explain them.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"precept/internal/engine"
	"precept/internal/format/screen"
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
	if err != nil {
		printError(os.Stderr, err)
		os.Exit(1)
	}
}

// printError makes the message safe, since it may quote a file or its name.
func printError(out io.Writer, err error) {
	if errors.Is(err, context.Canceled) && !strings.HasPrefix(err.Error(), "interrupted") {
		err = errors.New("interrupted")
	}
	fmt.Fprintln(out, "precept:", screen.SafeLines(err.Error()))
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
	cobra.EnableCommandSorting = false
	addGroup(root, "For players:",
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
	)
	addGroup(root, "For match runners:",
		newMatchCommand(),
		newStandingsCommand(),
		newSolveCommand(),
		newBookCommand(),
		newTablebasesCommand(),
	)
	addGroup(root, "For engine builders:",
		newDataCommand(),
		newTuneCommand(),
		newSPSACommand(),
		newBenchCommand(),
		newPerftCommand(),
		newGenfensCommand(),
	)
	return root
}

// addGroup adds commands that the help lists together, under a title.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
	}
	root.AddCommand(commands...)
}

// eitherSpelling lets --colour stand for --color.
func eitherSpelling(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	return pflag.NormalizedName(strings.Replace(name, "colour", "color", 1))
}
