package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"precept/internal/format/screen"
	"precept/internal/lab/deal"
	"precept/internal/lab/match"
	"precept/internal/lab/uciclient"
)

// gameFlags says how the games of match and spsa are played. It holds the flags that need work before they fit a match.Config.
type gameFlags struct {
	config          match.Config
	games           int
	options         []string
	book            deal.BookFile
	adjudicate      bool
	resign, draw    string
	margin, timeout string
	json            bool
}

func addLimitFlags(cmd *cobra.Command, usual match.TimeControl) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.String("tc", "",
		fmt.Sprintf("time control `[MOVES/]SECONDS[+INCREMENT]`: 3:00+2, or in stages 40/90+30,30+30 (%v if no limit is given)", usual))
	flags.String("movetime", "", "`time` for each move: 0.5 (seconds) or 500ms")
	flags.String("nodes", "", "`number` of nodes for each move")
	flags.String("depth", "", "`plies` to search for each move")
}

func (f *gameFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.options, "option", nil, "UCI option `NAME=VALUE` for every engine; may be repeated")
	flags.StringVar(&f.book.Path, "openings", "",
		"`file` of openings: EPD, a FEN on each line, PGN, or a Polyglot book named .bin (default: the built-in lines)")
	flags.IntVar(&f.book.Plies, "opening-plies", 0, "use only this many plies of each PGN game, or of a Polyglot book (16)")
	flags.Uint64Var(&f.config.Seed, "seed", 0, "shuffle the openings, and choose random moves, by this number")
	flags.IntVar(&f.config.RandomPlies, "random-plies", 0, "add this many balanced random plies to every opening")
	flags.BoolVar(&f.book.Chess960, "chess960", false, "play Chess960")
	flags.BoolVar(&f.adjudicate, "adjudicate", false, fmt.Sprintf("short for --resign %v --draw %v", match.UsualResign, match.UsualDraw))
	flags.StringVar(&f.resign, "resign", "",
		"an engine resigns once both have seen a lead of `CP[,MOVES[,FROM]]`: centipawns, for so many moves, from this move")
	flags.StringVar(&f.draw, "draw", "", "end a game when both engines' scores stay within `CP[,MOVES[,FROM]]`")
	flags.StringVar(&f.margin, "margin", "100ms", "`time` by which an engine may overrun without losing")
	flags.StringVar(&f.timeout, "timeout", "60s", "`time` after which an engine with no clock has hung")
	flags.BoolVar(&f.json, "json", false, "print the result as JSON, and progress on standard error")
}

// read fills in the Config. Its format must be there already, since that decides how many openings are kept.
func (f *gameFlags) read(cmd *cobra.Command, engines []string, usual match.TimeControl) error {
	if err := f.readPlayers(cmd, engines, usual); err != nil {
		return err
	}
	for _, read := range []func(*cobra.Command) error{f.readLength, f.readRules, f.readOpenings} {
		if err := read(cmd); err != nil {
			return err
		}
	}
	return nil
}

func (f *gameFlags) readPlayers(cmd *cobra.Command, engines []string, usual match.TimeControl) error {
	var limits match.Limits
	if err := readLimitFlags(cmd, limits.Set, match.LimitNames...); err != nil {
		return err
	}
	if limits.IsZero() {
		limits.Clock = usual
	}
	options, err := parseOptions(f.options)
	if err != nil {
		return err
	}
	f.config.Players, err = match.ParsePlayers(engines, options, limits)
	return err
}

func (f *gameFlags) readLength(cmd *cobra.Command) error {
	if f.games < 1 || f.games > 100_000_000 {
		return errors.New("--games must be from 1 to 100000000")
	}
	if f.games%2 == 1 {
		fmt.Fprintf(cmd.ErrOrStderr(), "Playing %d games a pairing, so that each opening has both colours.\n", f.games+1)
	}
	f.config.Rounds = (f.games + 1) / 2
	return checkConcurrency(f.config.Concurrency)
}

func (f *gameFlags) readRules(*cobra.Command) (err error) {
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

func (f *gameFlags) readOpenings(cmd *cobra.Command) (err error) {
	if f.book.Plies < 0 || f.config.RandomPlies < 0 || f.config.RandomPlies > 40 {
		return errors.New("--opening-plies cannot be negative, and --random-plies must be from 0 to 40")
	}
	// The built-in lines are sorted by family, so a short match in order would see only one.
	f.config.Shuffle = f.book.Path == "" || cmd.Flag("seed").Changed
	if f.book.Path == "" {
		if f.book.Plies > 0 {
			return errors.New("--opening-plies needs --openings")
		}
		f.config.Book = deal.BuiltInBook(f.book.Chess960)
		return nil
	}
	f.config.Book, err = f.book.Read(cmd.Context(), f.config.Supply, f.config.OpeningsNeeded(), screen.NewProgress(cmd.ErrOrStderr()))
	return err
}
