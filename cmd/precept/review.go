package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"precept/internal/format/atomicfile"
	"precept/internal/format/pgn"
	"precept/internal/format/textfile"
	"precept/internal/player/storage"
	"precept/internal/teach/coach"
	"precept/internal/teach/review"
	"precept/search"
)

type reviewFlags struct {
	review.Options
	json, pgn bool
	output    string
	game      int
}

func newReviewCommand() *cobra.Command {
	var f reviewFlags
	cmd := &cobra.Command{
		Use:   "review [GAMES.pgn...]",
		Short: "Judge every move of a game, and say why the bad ones were bad",
		Long: `Judge every move by the winning chances that it lost, and give the reason for each error.

The games come from PGN files (.pgn, .pgn.gz, or - for standard input). With no file,
this reviews the last game that you played against Precept. Broken games are reported
and skipped. The input is never changed.`,
		Example: `  precept review
  precept review lichess.pgn --game 3
  precept review game.pgn -o annotated.pgn
  precept review games.pgn --json`,
		RunE: func(cmd *cobra.Command, files []string) error { return plainInterruption(f.run(cmd, files)) },
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.json, "json", false, "print a line of JSON for each game instead of the report")
	flags.BoolVar(&f.pgn, "pgn", false, "print annotated PGN instead of the report")
	flags.StringVarP(&f.output, "output", "o", "", "save the annotated PGN (or with --json, the JSON) in this `file`, and print the report")
	flags.IntVar(&f.game, "game", 0, "review only game `N`, counted from 1")
	flags.Uint64Var(&f.Nodes, "nodes", coach.DefaultNodes, "search `N` positions for each move; more is slower and surer")
	flags.IntVar(&f.Workers, "threads", min(runtime.NumCPU(), search.MaxThreads), "judge `N` moves at once; the result is the same")
	return cmd
}

func (f *reviewFlags) run(cmd *cobra.Command, files []string) (err error) {
	switch {
	case f.json && f.pgn:
		return errors.New("choose either --json or --pgn")
	case f.Nodes < 1000 || f.Nodes > 1e12:
		return fmt.Errorf("--nodes must be from 1000 to 10^12, not %d", f.Nodes)
	case f.Workers < 1 || f.Workers > search.MaxThreads:
		return fmt.Errorf("--threads must be from 1 to %d, not %d", search.MaxThreads, f.Workers)
	case cmd.Flags().Changed("game") && f.game < 1:
		return fmt.Errorf("--game counts from 1, so it cannot be %d", f.game)
	}
	if len(files) == 0 {
		if files, err = lastGamePlayed(cmd); err != nil {
			return err
		}
	}
	if f.output == "" || f.output == "-" {
		return f.reviewFiles(cmd, files, nil)
	}
	if err := checkReviewOutput(f.output, files); err != nil {
		return err
	}
	// Reviewing inside the write finds an unwritable output before the long part, not after it.
	err = atomicfile.Write(f.output, func(saved io.Writer) error { return f.reviewFiles(cmd, files, saved) })
	if err == nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s.\n", f.output)
	}
	return err
}

func lastGamePlayed(cmd *cobra.Command) ([]string, error) {
	store, err := storage.DefaultStore()
	if err != nil {
		return nil, err
	}
	history, err := store.History()
	if err != nil {
		return nil, err
	}
	for _, damage := range history.Damaged {
		fmt.Fprintln(cmd.ErrOrStderr(), damage)
	}
	last, ok := history.Last()
	if !ok {
		return nil, errors.New("there is no saved game to review: name a PGN file, or play one with: precept play")
	}
	return []string{store.Path(last.ID)}, nil
}

func checkReviewOutput(output string, inputs []string) error {
	existing, err := os.Stat(output)
	if err != nil {
		return nil // there is nothing to lose
	}
	for _, input := range inputs {
		info, err := os.Stat(input)
		if input == textfile.Stdin {
			info, err = os.Stdin.Stat()
		}
		if err == nil && os.SameFile(info, existing) {
			return fmt.Errorf("%s is the input, which is never overwritten: choose another name for --output", output)
		}
	}
	return nil
}

// reviewFiles prints the review of each game as soon as it is done, and also writes it to saved, unless that is nil.
func (f *reviewFlags) reviewFiles(cmd *cobra.Command, files []string, saved io.Writer) error {
	number, reviewed := 0, 0
	for game, err := range review.Games(files) {
		_, broken := errors.AsType[*pgn.Error](err)
		if err != nil && !broken {
			return err
		}
		if number++; f.game > 0 && number < f.game {
			continue
		}
		if broken {
			fmt.Fprintln(cmd.ErrOrStderr(), err)
		} else if err := f.reviewGame(cmd, game, number, reviewed == 0, saved); err != nil {
			return err
		} else {
			reviewed++
		}
		if number == f.game {
			break
		}
	}
	switch {
	case number == 0:
		return fmt.Errorf("there is no game in %s", textfile.DisplayName(files[0]))
	case number < f.game:
		return fmt.Errorf("there is no game %d: the last is game %d", f.game, number)
	case reviewed == 0:
		return errors.New("no game could be read")
	}
	return nil
}

func (f *reviewFlags) reviewGame(cmd *cobra.Command, game *pgn.Game, number int, first bool, saved io.Writer) error {
	options := f.Options
	var finish func()
	options.Progress, finish = reviewProgress(cmd.ErrOrStderr(), number)
	r, err := review.Game(cmd.Context(), game, options)
	if finish(); err != nil {
		return err
	}
	data, out := r.WritePGN, cmd.OutOrStdout()
	if f.json {
		data = r.WriteJSON
	}
	if saved != nil {
		if err := data(saved); err != nil {
			return err
		}
	} else if f.json || f.pgn || f.output == "-" {
		return data(out)
	}
	if !first {
		fmt.Fprint(out, "\n\n")
	}
	return r.WriteText(out)
}

// reviewProgress counts on one line of a terminal, which finish wipes. Elsewhere it writes a line for each game.
func reviewProgress(w io.Writer, number int) (progress func(done, total int), finish func()) {
	if file, ok := w.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		fmt.Fprintf(w, "Reviewing game %d...\n", number)
		return nil, func() {}
	}
	progress = func(done, total int) { fmt.Fprintf(w, "\rReviewing game %d: %d%%", number, 100*done/total) }
	return progress, func() { fmt.Fprintf(w, "\r%40s\r", "") }
}
