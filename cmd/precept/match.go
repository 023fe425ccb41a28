package main

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"precept/internal/format/screen"
	"precept/internal/lab/elo"
	"precept/internal/lab/match"
	"precept/syzygy"
)

type matchFlags struct {
	gameFlags
	gauntlet, knockout bool
	sprt, sprtModel    string
	tablebases         func() *syzygy.Tables
	log                string
}

func newMatchCommand() *cobra.Command {
	var f matchFlags
	cmd := &cobra.Command{
		Use:   "match ENGINE ENGINE...",
		Short: "Play engines against each other and say which is stronger",
		Long: `Play UCI engines against each other, each opening with both colours, and say which
is stronger, by how much and how surely.

An ENGINE is a path, a name on PATH or in /usr/games, or "self" for Precept.
Settings may follow it after commas (write ,, for a comma in a value):

  name=NAME                      its name in the results
  tc= movetime= nodes= depth=    its own limits instead of the match's (time odds)
  args=WORDS  dir=DIRECTORY      how to start it
  any other NAME=VALUE           a UCI option

The PGN file is the match's record. However the match was stopped, the same
command with the same --pgn goes on from it, and a larger --games extends it. Name one
more engine, and a round robin or a gauntlet plays only the games that are missing.
An engine that has been rebuilt since needs a new file.

With --syzygy, a game ends as soon as the tablebases know its result. They are not given
to the engines: --option SyzygyPath=DIR does that.`,
		Example: `  precept match self stockfish
  precept match self "stockfish,name=Weak,Skill Level=3,tc=1+0.01" --games 200
  precept match ./new ./old --sprt 0,10 --adjudicate --pgn test.pgn
  precept match self glaurung toga2 --gauntlet --option Hash=16 --tc 10+0.1
  precept match a b c d e f g h --swiss 3 --games 4 --openings book.bin`,
		RunE: f.run,
	}
	addLimitFlags(cmd, match.UsualTimeControl)
	flags := cmd.Flags()
	flags.IntVar(&f.games, "games", 100, "games for each pairing, rounded up to whole pairs; with --sprt, 100000")
	flags.IntVar(&f.config.Concurrency, "concurrency", max(1, runtime.GOMAXPROCS(0)/2), "games to play at a time")
	flags.BoolVar(&f.gauntlet, "gauntlet", false, "play the first engine against each other one, not all against all")
	flags.IntVar(&f.config.Stages, "swiss", 0, "play a Swiss tournament of this many `stages`, in which engines with like scores meet")
	flags.BoolVar(&f.knockout, "knockout", false, "play a knockout, with the engines seeded as they are named")
	flags.StringVar(&f.sprt, "sprt", "", "stop when the first engine's lead is shown to be ELO0 or ELO1: `ELO0,ELO1[,ALPHA,BETA]`")
	flags.StringVar(&f.sprtModel, "sprt-model", string(elo.Normalized),
		"`scale` of the --sprt bounds: normalized, as in fastchess, or logistic")
	flags.BoolVar(&f.config.Ponder, "ponder", false, "let the engines think on each other's time, which takes two cores a game")
	flags.StringVar(&f.config.PGN, "pgn", "", "`file` to keep the games in, or to go on from (default: a new dated file)")
	flags.StringVar(&f.log, "log", "", "`file` to which every line to and from the engines is added")
	f.add(cmd)
	f.tablebases = addSyzygyFlag(cmd)
	return cmd
}

func (f *matchFlags) run(cmd *cobra.Command, args []string) (err error) {
	if len(args) < 2 {
		return errors.New("a match needs two or more engines, as in: precept match self stockfish")
	}
	if err := cmp.Or(f.readFormat(cmd, len(args)), f.readTest(cmd)); err != nil {
		return err
	}
	if err := f.read(cmd, args, match.UsualTimeControl); err != nil {
		return err
	}
	f.config.Tablebases = f.tablebases()
	if f.log != "" {
		log, failed := openLog(f.log, f.config.PGN, f.book.Path)
		if failed != nil {
			return failed
		}
		defer func() { err = errors.Join(err, log.close()) }()
		f.config.Log = log
	}
	report, err := match.Run(cmd.Context(), &f.config, progressOutput(cmd, f.json))
	if report != nil {
		err = errors.Join(printReport(cmd, report, f.json), err)
		if !report.Finished {
			fmt.Fprintf(cmd.ErrOrStderr(), "The match is not finished. To go on, run the same command with --pgn %s\n", screen.Safe(report.PGN))
		}
	}
	return err
}

func (f *matchFlags) readFormat(cmd *cobra.Command, engines int) error {
	swiss := cmd.Flag("swiss").Changed
	for format, chosen := range map[match.Format]bool{match.Gauntlet: f.gauntlet, match.Swiss: swiss, match.Knockout: f.knockout} {
		if chosen && f.config.Format != match.RoundRobin {
			return errors.New("choose only one of --gauntlet, --swiss and --knockout")
		} else if chosen {
			f.config.Format = format
		}
	}
	if most := engines - 1 + engines%2; swiss && (f.config.Stages < 1 || f.config.Stages > most) {
		return fmt.Errorf("--swiss must be from 1 to %d, by when all %d engines could have met", most, engines)
	}
	return nil
}

func (f *matchFlags) readTest(cmd *cobra.Command) error {
	if !cmd.Flag("sprt").Changed {
		return nil
	}
	test, err := elo.ParseSPRT(f.sprt, elo.Model(f.sprtModel))
	if err != nil {
		return fmt.Errorf("--sprt: %w", err)
	}
	f.config.SPRT = &test
	if !cmd.Flag("games").Changed {
		f.games = 100_000
	}
	return nil
}
