package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"precept/internal/format/atomicfile"
	"precept/internal/lab/tune"
)

type tuneFlags struct {
	tune.Settings
	resultShare float64
	output      string
	chances     bool
}

func newTuneCommand() *cobra.Command {
	var flags tuneFlags
	cmd := &cobra.Command{
		Use:   "tune FILE...",
		Short: "Fit the evaluation's weights to scored games",
		Long: `Fit the evaluation's weights to PGN games whose comments carry scores, or to EPD with results.

It starts from the weights in this binary and writes the Go file that the next build will use.`,
		Example: "  precept tune games/*.pgn.gz\n  precept tune --chances self-play.pgn",
		Args:    cobra.MinimumNArgs(1),
		RunE:    flags.run,
	}
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "the file to write (default internal/engine/term/weights.go, or chances.go there)")
	cmd.Flags().IntVar(&flags.Epochs, "epochs", tune.Defaults.Epochs, "passes over the positions")
	cmd.Flags().Float64Var(&flags.Rate, "rate", tune.Defaults.Rate, "the first step, in centipawns")
	cmd.Flags().Float64Var(&flags.Regularisation, "regularisation", tune.Defaults.Regularisation, "how hard the placement tables are pulled to zero")
	cmd.Flags().Float64Var(&flags.resultShare, "result-share", 0.3, "how much the game's result counts against the score, from 0 to 1")
	cmd.Flags().BoolVar(&flags.chances, "chances", false, "fit the win, draw and loss curve instead, to Precept's own games")
	return cmd
}

func (f *tuneFlags) run(cmd *cobra.Command, files []string) error {
	if f.Epochs < 0 || !(f.Rate > 0) || !(f.Regularisation >= 0) || !(f.resultShare >= 0 && f.resultShare <= 1) {
		return errors.New("--rate must be above 0, --epochs and --regularisation at least 0, and --result-share from 0 to 1")
	}
	fit, name := f.fitWeights, "weights.go"
	if f.chances {
		name = "chances.go"
		fit = func(cmd *cobra.Command, files []string) ([]byte, error) {
			return tune.FitChances(cmd.Context(), files, cmd.OutOrStdout())
		}
	}
	output := cmp.Or(f.output, filepath.Join("internal", "engine", "term", name))
	if err := checkTuneOutput(output, files); err != nil {
		return err
	}
	source, err := fit(cmd, files)
	if err != nil {
		return err
	}
	if err := atomicfile.WriteFile(output, source); err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "wrote %s; rebuild to play with it\n", output)
	return nil
}

// checkTuneOutput fails before the minutes of work rather than after them.
func checkTuneOutput(output string, inputs []string) error {
	if _, err := os.Stat(filepath.Dir(output)); err != nil {
		return fmt.Errorf("cannot write %s; run in Precept's source folder or give --output: %w", output, err)
	}
	target, err := os.Stat(output)
	for _, name := range inputs {
		if input, inputErr := os.Stat(name); err == nil && inputErr == nil && os.SameFile(target, input) {
			return fmt.Errorf("--output would overwrite %s, which is to be read", name)
		}
	}
	return nil
}

func (f *tuneFlags) fitWeights(cmd *cobra.Command, files []string) ([]byte, error) {
	// Nearly all the heap is samples that stay, so the default would waste as much again.
	defer debug.SetGCPercent(debug.SetGCPercent(20))
	var data tune.Dataset
	for _, name := range files {
		if err := data.Load(cmd.Context(), name, f.resultShare, cmd.OutOrStdout()); err != nil {
			return nil, err
		}
	}
	weights, err := data.Fit(cmd.Context(), f.Settings, cmd.OutOrStdout())
	if err != nil {
		return nil, err
	}
	fmt.Fprintln(cmd.OutOrStdout(), "at their floor:", cmp.Or(strings.Join(weights.AtFloor(), ", "), "none"))
	return weights.Source()
}
