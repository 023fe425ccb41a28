package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"precept/internal/format/screen"
	"precept/internal/format/textfile"
	"precept/internal/lab/solve"
	"precept/internal/lab/uciclient"
	"precept/syzygy"
)

type solveFlags struct {
	config           solve.Config
	engines, options []string
	timeout          string
	tablebases       func() *syzygy.Tables
	json             bool
}

func newSolveCommand() *cobra.Command {
	var f solveFlags
	cmd := &cobra.Command{
		Use:   "solve SUITE.epd...",
		Short: "Run test suites on Precept or another engine",
		Long: `Run EPD test suites on Precept or another engine, and show the misses and the total.

A position is solved when the engine plays a "bm" move, avoids every "am" move, and
announces exactly the mate given by "dm N" or "bm #N". The points of the Strategic
Test Suite are added up by theme. A file may be compressed, or - for standard input.

Several engines solve in turn, and are then set side by side. With --syzygy the engines get
the tablebases, and a miss says whether it throws the result away.`,
		Example: `  precept solve wac.epd
  precept solve sts.epd --movetime 100ms --concurrency 4
  precept solve mates.epd --nodes 1000000 --engine stockfish,Hash=64 --json
  precept solve sts.epd --engine self --engine "stockfish,name=Classic,Use NNUE=false"`,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.String("movetime", "", "`time` for each position: 0.5 (seconds) or 500ms (1 second if no limit is given)")
	flags.String("nodes", "", "`number` of nodes for each position")
	flags.String("depth", "", "`plies` to search each position")
	flags.StringArrayVar(&f.engines, "engine", []string{uciclient.Self},
		"`engine`: a path or name, then any name=, args=, dir= or UCI options after commas; may be repeated")
	flags.StringArrayVar(&f.options, "option", nil, "UCI option `NAME=VALUE`; may be repeated")
	flags.IntVar(&f.config.Concurrency, "concurrency", max(1, runtime.GOMAXPROCS(0)/2), "positions to search at a time")
	flags.StringVar(&f.timeout, "timeout", "600s", "`time`, beyond --movetime, after which the engine has hung")
	flags.BoolVar(&f.json, "json", false, "print the result as JSON, and progress on standard error")
	f.tablebases = addSyzygyFlag(cmd)
	return cmd
}

func (f *solveFlags) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("name an EPD file, as in: precept solve wac.epd")
	}
	if err := cmp.Or(f.readEngines(), f.readLimits(cmd)); err != nil {
		return err
	}
	suite, err := readSuite(cmd, args)
	if err != nil {
		return err
	}
	if f.config.Tablebases = f.tablebases(); f.config.Tablebases != nil {
		f.config.SyzygyPath = absolutePaths(f.config.Tablebases.Folders())
	}
	reports, err := solve.Run(cmd.Context(), f.config, suite, progressOutput(cmd, f.json))
	if reports != nil && len(f.engines) > 1 {
		err = errors.Join(printReport(cmd, &solve.Comparison{Engines: reports}, f.json), err)
	} else if reports != nil {
		err = errors.Join(printReport(cmd, reports[0], f.json), err)
	}
	return err
}

func readSuite(cmd *cobra.Command, args []string) (*solve.Suite, error) {
	files, err := textfile.Inputs(args)
	if err != nil {
		return nil, err
	}
	suite, warn := &solve.Suite{}, screen.NewProgress(cmd.ErrOrStderr()).Warn
	for _, file := range files {
		if err := suite.Add(cmd.Context(), file, warn); err != nil {
			return nil, err
		}
	}
	return suite, nil
}

// absolutePaths lets an engine with a dir= of its own find a list of folders.
func absolutePaths(folders []string) string {
	for i, folder := range folders {
		if absolute, err := filepath.Abs(folder); err == nil {
			folders[i] = absolute
		}
	}
	return strings.Join(folders, string(filepath.ListSeparator))
}

func (f *solveFlags) readEngines() error {
	options, err := parseOptions(f.options)
	if err != nil {
		return err
	}
	for _, text := range f.engines {
		command, settings, err := uciclient.Split(text)
		engine := solve.Engine{Spec: uciclient.Spec{Command: command, Options: options}}
		for _, setting := range settings {
			if setting.Name == "name" {
				engine.Name = setting.Value
			} else {
				err = errors.Join(err, engine.Apply(setting))
			}
		}
		if err != nil {
			return fmt.Errorf("--engine: %w", err)
		}
		f.config.Engines = append(f.config.Engines, engine)
	}
	return nil
}

func (f *solveFlags) readLimits(cmd *cobra.Command) (err error) {
	if err := readLimitFlags(cmd, f.config.Limits.Set, "movetime", "nodes", "depth"); err != nil {
		return err
	}
	if f.config.Limits == (uciclient.Limits{}) {
		f.config.Limits.MoveTime = time.Second
	}
	if f.config.Timeout, err = uciclient.ParseSeconds(f.timeout); err != nil {
		return fmt.Errorf("--timeout: %w", err)
	}
	return checkConcurrency(f.config.Concurrency)
}
