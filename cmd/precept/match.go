package main

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"precept/internal/lab/elo"
	"precept/internal/lab/match"
	"precept/internal/lab/uciclient"
)

// matchFlags holds the flags that need work before they fit a match.Config.
type matchFlags struct {
	config          match.Config
	games           int
	options         []string
	book            match.BookFile
	sprt, sprtModel string
	adjudicate      bool
	resign, draw    string
	margin, timeout string
	json            bool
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
command with the same --pgn goes on from it, and a larger --games extends it.`,
		Example: `  precept match self stockfish
  precept match self "stockfish,name=Weak,Skill Level=3,tc=1+0.01" --games 200
  precept match ./new ./old --sprt 0,10 --adjudicate --pgn test.pgn
  precept match self glaurung toga2 --gauntlet --option Hash=16 --tc 10+0.1`,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.String("tc", "", "time control `[MOVES/]SECONDS[+INCREMENT]`: 40/60, 3:00+2 (2+0.02 if no limit is given)")
	flags.String("movetime", "", "`time` for each move: 0.5 (seconds) or 500ms")
	flags.String("nodes", "", "`number` of nodes for each move")
	flags.String("depth", "", "`plies` to search for each move")
	flags.IntVar(&f.games, "games", 100, "games for each pairing, rounded up to whole pairs; with --sprt, 100000")
	flags.IntVar(&f.config.Concurrency, "concurrency", max(1, runtime.GOMAXPROCS(0)/2), "games to play at a time")
	flags.BoolVar(&f.config.Gauntlet, "gauntlet", false, "play the first engine against each other one, not all against all")
	flags.StringArrayVar(&f.options, "option", nil, "UCI option `NAME=VALUE` for every engine; may be repeated")
	flags.StringVar(&f.book.Path, "openings", "", "`file` of openings: EPD, a FEN on each line, or PGN (default: the built-in lines)")
	flags.IntVar(&f.book.Plies, "opening-plies", 0, "use only this many plies of each game in a PGN file of openings")
	flags.Uint64Var(&f.config.Seed, "seed", 0, "shuffle the openings, and choose random moves, by this number")
	flags.IntVar(&f.config.RandomPlies, "random-plies", 0, "add this many balanced random plies to every opening")
	flags.BoolVar(&f.book.Chess960, "chess960", false, "play Chess960")
	flags.StringVar(&f.sprt, "sprt", "", "stop when the first engine's lead is shown to be ELO0 or ELO1: `ELO0,ELO1[,ALPHA,BETA]`")
	flags.StringVar(&f.sprtModel, "sprt-model", string(elo.Normalized), "`scale` of the --sprt bounds: normalized, as in fastchess, or logistic")
	flags.BoolVar(&f.adjudicate, "adjudicate", false, fmt.Sprintf("short for --resign %v --draw %v", match.UsualResign, match.UsualDraw))
	flags.StringVar(&f.resign, "resign", "", "end a game when both engines see a lead of `CP[,MOVES[,FROM]]`: centipawns, for so many moves, from this move")
	flags.StringVar(&f.draw, "draw", "", "end a game when both engines' scores stay within `CP[,MOVES[,FROM]]`")
	flags.StringVar(&f.margin, "margin", "100ms", "`time` by which an engine may overrun without losing")
	flags.StringVar(&f.timeout, "timeout", "60s", "`time` after which an engine with no clock has hung")
	flags.StringVar(&f.config.PGN, "pgn", "", "`file` to keep the games in, or to go on from (default: a new dated file)")
	flags.BoolVar(&f.json, "json", false, "print the result as JSON, and progress on standard error")
	return cmd
}

func (f *matchFlags) run(cmd *cobra.Command, args []string) error {
	if len(args) < 2 {
		return errors.New("a match needs two or more engines, as in: precept match self stockfish")
	}
	if err := f.readPlayers(cmd, args); err != nil {
		return err
	}
	for _, read := range []func(*cobra.Command) error{f.readLength, f.readRules, f.readOpenings} {
		if err := read(cmd); err != nil {
			return err
		}
	}
	report, err := match.Run(cmd.Context(), &f.config, progressOutput(cmd, f.json))
	if report != nil {
		err = errors.Join(printReport(cmd, report, f.json), err)
		if !report.Finished {
			fmt.Fprintf(cmd.ErrOrStderr(), "The match is not finished. To go on, run the same command with --pgn %s\n", report.PGN)
		}
	}
	return plainInterruption(err)
}

func (f *matchFlags) readPlayers(cmd *cobra.Command, args []string) error {
	var limits match.Limits
	if err := readLimitFlags(cmd, limits.Set, match.LimitNames...); err != nil {
		return err
	}
	if limits == (match.Limits{}) {
		limits.Clock = match.UsualTimeControl
	}
	options, err := parseOptions(f.options)
	if err != nil {
		return err
	}
	f.config.Players, err = match.ParsePlayers(args, options, limits)
	return err
}

func (f *matchFlags) readLength(cmd *cobra.Command) error {
	if cmd.Flag("sprt").Changed {
		test, err := elo.ParseSPRT(f.sprt, elo.Model(f.sprtModel))
		if err != nil {
			return fmt.Errorf("--sprt: %w", err)
		}
		f.config.SPRT = &test
		if !cmd.Flag("games").Changed {
			f.games = 100_000
		}
	}
	if f.games < 1 || f.games > 100_000_000 {
		return errors.New("--games must be from 1 to 100000000")
	}
	if f.games%2 == 1 {
		fmt.Fprintf(cmd.ErrOrStderr(), "Playing %d games a pairing, so that each opening has both colours.\n", f.games+1)
	}
	f.config.Rounds = (f.games + 1) / 2
	return checkConcurrency(f.config.Concurrency)
}

func (f *matchFlags) readRules(*cobra.Command) (err error) {
	if f.adjudicate {
		f.config.Resign, f.config.Draw = match.UsualResign, match.UsualDraw
	}
	if f.resign != "" {
		if f.config.Resign, err = match.ParseRule(f.resign, match.UsualResign); err != nil {
			return fmt.Errorf("--resign: %w", err)
		}
	}
	if f.draw != "" {
		if f.config.Draw, err = match.ParseRule(f.draw, match.UsualDraw); err != nil {
			return fmt.Errorf("--draw: %w", err)
		}
	}
	if f.config.Margin, err = uciclient.ParseSeconds(f.margin); err != nil {
		return fmt.Errorf("--margin: %w", err)
	}
	if f.config.Timeout, err = uciclient.ParseSeconds(f.timeout); err != nil {
		return fmt.Errorf("--timeout: %w", err)
	}
	return nil
}

func (f *matchFlags) readOpenings(cmd *cobra.Command) (err error) {
	if f.book.Plies < 0 || f.config.RandomPlies < 0 || f.config.RandomPlies > 40 {
		return errors.New("--opening-plies cannot be negative, and --random-plies must be from 0 to 40")
	}
	// The built-in lines are sorted by family, so a short match in order would see only one.
	f.config.Shuffle = f.book.Path == "" || cmd.Flag("seed").Changed
	if f.book.Path == "" {
		if f.book.Plies > 0 {
			return errors.New("--opening-plies needs --openings")
		}
		f.config.Book = match.BuiltInBook(f.book.Chess960)
		return nil
	}
	f.config.Book, err = f.book.Read(func(warning string) { fmt.Fprintln(cmd.ErrOrStderr(), warning) })
	return err
}
