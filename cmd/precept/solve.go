package main

import (
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"precept/internal/lab/solve"
	"precept/internal/lab/uciclient"
)

type solveFlags struct {
	config          solve.Config
	engine, timeout string
	options         []string
	json            bool
}

func newSolveCommand() *cobra.Command {
	var f solveFlags
	cmd := &cobra.Command{
		Use:   "solve SUITE.epd...",
		Short: "Run test suites on Precept or another engine",
		Long: `Run EPD test suites on Precept or another engine, and show the misses and the total.

A position is solved when the engine plays a "bm" move, avoids every "am" move, and
announces exactly the mate given by "dm N" or "bm #N". The points of the Strategic
Test Suite are added up too. A file may be compressed, or - for standard input.`,
		Example: `  precept solve wac.epd
  precept solve sts.epd --movetime 100ms --concurrency 4
  precept solve mates.epd --nodes 1000000 --engine stockfish,Hash=64 --json`,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.String("movetime", "", "`time` for each position: 0.5 (seconds) or 500ms (1 second if no limit is given)")
	flags.String("nodes", "", "`number` of nodes for each position")
	flags.String("depth", "", "`plies` to search each position")
	flags.StringVar(&f.engine, "engine", uciclient.Self, "`engine`: a path or name, then any args=, dir= or UCI options after commas")
	flags.StringArrayVar(&f.options, "option", nil, "UCI option `NAME=VALUE`; may be repeated")
	flags.IntVar(&f.config.Concurrency, "concurrency", max(1, runtime.GOMAXPROCS(0)/2), "positions to search at a time")
	flags.StringVar(&f.timeout, "timeout", "600s", "`time`, beyond --movetime, after which the engine has hung")
	flags.BoolVar(&f.json, "json", false, "print the result as JSON, and progress on standard error")
	return cmd
}

func (f *solveFlags) run(cmd *cobra.Command, files []string) error {
	if len(files) == 0 {
		return errors.New("name an EPD file, as in: precept solve wac.epd")
	}
	if err := f.readEngine(); err != nil {
		return err
	}
	if err := f.readLimits(cmd); err != nil {
		return err
	}
	var suite solve.Suite
	for _, file := range files {
		if err := suite.Add(file, func(err error) { fmt.Fprintln(cmd.ErrOrStderr(), err) }); err != nil {
			return err
		}
	}
	report, err := solve.Run(cmd.Context(), f.config, &suite, progressOutput(cmd, f.json))
	if report != nil {
		err = errors.Join(printReport(cmd, report, f.json), err)
	}
	return plainInterruption(err)
}

func (f *solveFlags) readEngine() error {
	options, err := parseOptions(f.options)
	if err != nil {
		return err
	}
	command, settings, err := uciclient.Split(f.engine)
	f.config.Engine = uciclient.Spec{Command: command, Options: options}
	for _, setting := range settings {
		err = errors.Join(err, f.config.Engine.Apply(setting))
	}
	if err != nil {
		return fmt.Errorf("--engine: %w", err)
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
