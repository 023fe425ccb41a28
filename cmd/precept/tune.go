package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"precept/internal/format/atomicfile"
	"precept/internal/format/screen"
	"precept/internal/format/textfile"
	"precept/internal/lab/tune"
)

type tuneFlags struct {
	tune.Settings
	output  string
	chances bool
}

func newTuneCommand() *cobra.Command {
	var flags tuneFlags
	cmd := &cobra.Command{
		Use:   "tune FILE...",
		Short: "Fit the evaluation's weights to scored games",
		Long: `Fit the evaluation's weights to files from "precept data", PGN games whose comments
carry scores, or EPD with results or scores.

It goes on from the weights in this binary, and writes the files that the next build will use:
the named weights as Go, and beside them the relations, with the ending .bin.`,
		Example: "  precept tune games/*.data --result-share 0\n  precept tune --chances self-play.pgn",
		Args:    cobra.MinimumNArgs(1),
		RunE:    flags.run,
	}
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "the file to write (default internal/engine/term/weights.go, or chances.go there)")
	cmd.Flags().IntVar(&flags.Epochs, "epochs", tune.Defaults.Epochs, "passes of the named weights over their positions")
	cmd.Flags().IntVar(&flags.RelationEpochs, "relation-epochs", tune.Defaults.RelationEpochs, "passes of the relations over all positions")
	cmd.Flags().Float64Var(&flags.RelationPull, "relation-pull", tune.Defaults.RelationPull, "how hard the relations are held as they are")
	cmd.Flags().Float64Var(&flags.Rate, "rate", tune.Defaults.Rate, "the first step, in centipawns")
	cmd.Flags().Float64Var(&flags.Regularisation, "regularisation", tune.Defaults.Regularisation, "how hard the placement tables are pulled to zero")
	cmd.Flags().Float64Var(&flags.ResultShare, "result-share", tune.Defaults.ResultShare, "how much the game's result counts against the score, from 0 to 1")
	cmd.Flags().BoolVar(&flags.chances, "chances", false, "fit the win, draw and loss curve instead, to Precept's own games")
	return cmd
}

func (f *tuneFlags) run(cmd *cobra.Command, args []string) error {
	if min(f.Epochs, f.RelationEpochs) < 0 || !(f.Rate > 0) || !(min(f.Regularisation, f.RelationPull, f.ResultShare) >= 0) || f.ResultShare > 1 {
		return errors.New("--rate must be above 0, --result-share from 0 to 1, and the other numbers at least 0")
	}
	fit, name := f.fitWeights, "weights.go"
	if f.chances {
		fit, name = f.fitChances, "chances.go"
	}
	f.output = cmp.Or(f.output, filepath.Join("internal", "engine", "term", name))
	files, err := textfile.Inputs(args)
	if err := cmp.Or(err, checkTuneOutput(f.output, files), checkTuneOutput(f.relationsOutput(), files)); err != nil {
		return err
	}
	// Nearly all the heap is samples that stay, so the default would waste as much again.
	defer debug.SetGCPercent(debug.SetGCPercent(20))
	corpus, log := new(tune.Corpus), screen.NewProgress(cmd.OutOrStdout())
	for _, name := range files {
		if err := corpus.Load(cmd.Context(), name, log); err != nil {
			return err
		}
	}
	source, err := fit(cmd.Context(), corpus, log)
	if err != nil {
		return err
	}
	if err := atomicfile.WriteFile(f.output, source); err != nil {
		return err
	}
	log.Line("wrote " + f.output + "; rebuild to play with it")
	return nil
}

func (f *tuneFlags) relationsOutput() string { return strings.TrimSuffix(f.output, ".go") + ".bin" }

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

func (f *tuneFlags) fitChances(ctx context.Context, corpus *tune.Corpus, log *screen.Progress) ([]byte, error) {
	return corpus.FitChances(ctx, log)
}

// fitWeights writes the relations, and returns the source of the named weights.
func (f *tuneFlags) fitWeights(ctx context.Context, corpus *tune.Corpus, log *screen.Progress) ([]byte, error) {
	fit, err := corpus.Fit(ctx, f.Settings, log)
	if err != nil {
		return nil, err
	}
	log.Line("at their floor: " + cmp.Or(strings.Join(fit.Weights.AtFloor(), ", "), "none"))
	if err := atomicfile.WriteFile(f.relationsOutput(), fit.Relations.File()); err != nil {
		return nil, err
	}
	log.Line("wrote " + f.relationsOutput())
	return fit.Weights.Source()
}
