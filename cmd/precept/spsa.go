package main

import (
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"precept/internal/format/screen"
	"precept/internal/lab/match"
	"precept/internal/lab/spsa"
)

var spsaTimeControl = match.TimeControl{{Base: time.Second, Increment: 10 * time.Millisecond}}

type spsaFlags struct {
	gameFlags
	tuning spsa.Config
	tune   []string
}

func newSPSACommand() *cobra.Command {
	var f spsaFlags
	cmd := &cobra.Command{
		Use:   "spsa [ENGINE]",
		Short: "Tune an engine's options by playing very short games",
		Long: `Tune a UCI engine's spin options by SPSA. The engine plays itself in pairs of games, with
every option moved a step one way on one side and the other way on the other. After each
pair, all the values move a little towards the winner's.

The ENGINE is written as for "precept match". Without --tune, every spin option is tuned but
Hash, Threads and their like, and those that you set. Each starts from the engine's default,
stays in the engine's range, and has a tenth of that range as its step.

However the run was stopped, the same command with the same --record goes on from it.
With --record and no engine, the values so far are printed.`,
		Example: `  precept spsa ./engine --games 20000 --adjudicate --record margins.jsonl
  precept spsa ./engine --nodes 5000 --tune "*Margin" --tune NullDepth,min=2,max=5,step=0.5
  precept spsa --record margins.jsonl`,
		Args: cobra.MaximumNArgs(1),
		RunE: f.run,
	}
	addLimitFlags(cmd, spsaTimeControl)
	flags := cmd.Flags()
	flags.IntVar(&f.games, "games", 20_000, "games to play; the steps and the rate shrink towards the last")
	flags.IntVar(&f.config.Concurrency, "concurrency", runtime.GOMAXPROCS(0), "games to play at a time")
	flags.StringArrayVar(&f.tune, "tune", nil, "tune `NAME[,start=N][,min=N][,max=N][,step=N]`, with * for any letters; may be repeated")
	flags.StringArrayVar(&f.tuning.Skip, "skip", nil, "leave out the option `NAME`, with * for any letters; may be repeated")
	flags.Float64Var(&f.tuning.Rate, "rate", spsa.UsualRate, "`part` of a step by which a won game moves a value at the end")
	flags.StringVar(&f.tuning.Record, "record", "", "`file` to keep the run in, or to go on from (default: a new dated file)")
	f.add(cmd)
	return cmd
}

func (f *spsaFlags) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return f.show(cmd)
	}
	if !(f.tuning.Rate > 0 && f.tuning.Rate <= 1) {
		return errors.New("--rate must be above 0 and at most 1")
	}
	for _, text := range f.tune {
		choice, err := spsa.ParseChoice(text)
		if err != nil {
			return fmt.Errorf("--tune: %w", err)
		}
		f.tuning.Tune = append(f.tuning.Tune, choice)
	}
	if err := f.read(cmd, args, spsaTimeControl); err != nil {
		return err
	}
	f.tuning.Games = f.config
	report, err := spsa.Run(cmd.Context(), &f.tuning, progressOutput(cmd, f.json))
	if report != nil {
		err = errors.Join(printReport(cmd, report, f.json), err)
		if report.Games < f.games {
			fmt.Fprintf(cmd.ErrOrStderr(), "The run is not finished. To go on, run the same command with --record %s\n", screen.Safe(report.Record))
		}
	}
	return err
}

func (f *spsaFlags) show(cmd *cobra.Command) error {
	if f.tuning.Record == "" {
		return errors.New("name an engine to tune, as in: precept spsa ./engine")
	}
	report, err := spsa.Read(f.tuning.Record)
	if err != nil {
		return err
	}
	return printReport(cmd, report, f.json)
}
