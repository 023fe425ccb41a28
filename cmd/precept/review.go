package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"

	"precept/internal/format/atomicfile"
	"precept/internal/format/screen"
	"precept/internal/format/textfile"
	"precept/internal/player/storage"
	"precept/internal/teach/coach"
	"precept/internal/teach/review"
	"precept/search"
	"precept/syzygy"
)

type reviewFlags struct {
	review.Batch
	json, pgn bool
	output    output
	tables    func() *syzygy.Tables
}

func newReviewCommand() *cobra.Command {
	var f reviewFlags
	cmd := &cobra.Command{
		Use:   "review [GAMES.pgn...]",
		Short: "Judge every move of a game, and say why the bad ones were bad",
		Long: `Judge every move by the winning chances that it lost, and give the reason for each error.

The games come from PGN files (plain or compressed, or - for standard input). With no file,
this reviews the last game that you played against Precept. Broken games are reported
and skipped. The input is never changed.`,
		Example: `  precept review
  precept review lichess.pgn --game 3
  precept review game.pgn -o annotated.pgn
  precept review games.pgn --json`,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.json, "json", false, "print a line of JSON for each game instead of the report")
	flags.BoolVar(&f.pgn, "pgn", false, "print annotated PGN instead of the report")
	f.output.addFlags(cmd, "save the annotated PGN (or with --json, the JSON) in this `file`, and print the report")
	flags.IntVar(&f.Only, "game", 0, "review only game `N`, counted from 1")
	flags.Uint64Var(&f.Nodes, "nodes", coach.DefaultNodes, "search `N` positions for each move; more is slower and surer")
	flags.IntVar(&f.Workers, "threads", min(runtime.NumCPU(), search.MaxThreads), "judge `N` moves at once; the result is the same")
	f.tables = addSyzygyFlag(cmd)
	return cmd
}

func (f *reviewFlags) run(cmd *cobra.Command, files []string) (err error) {
	switch {
	case f.json && f.pgn:
		return errors.New("choose either --json or --pgn")
	case f.Workers < 1 || f.Workers > search.MaxThreads:
		return fmt.Errorf("--threads must be from 1 to %d, not %d", search.MaxThreads, f.Workers)
	case cmd.Flags().Changed("game") && f.Only < 1:
		return fmt.Errorf("--game counts from 1, so it cannot be %d", f.Only)
	}
	if err := checkCoachNodes(f.Nodes); err != nil {
		return err
	}
	if f.Log = screen.NewProgress(cmd.ErrOrStderr()); len(files) == 0 {
		files, err = lastGamePlayed(f.Log.Warn)
	} else {
		files, err = textfile.Inputs(files)
	}
	if err != nil {
		return err
	}
	f.Tablebases = f.tables()
	data, report := (*review.Review).WritePGN, reportsTo(cmd.OutOrStdout())
	if f.json {
		data = (*review.Review).WriteJSON
	}
	switch {
	case f.output.toFile():
		return f.save(cmd.Context(), files, data, report)
	case f.json || f.pgn || f.output.name == "-":
		return f.Run(cmd.Context(), files, func(r *review.Review) error { return data(r, cmd.OutOrStdout()) })
	}
	return f.Run(cmd.Context(), files, report)
}

// save writes the output file, and goes on with it even if the reports can no longer be printed.
func (f *reviewFlags) save(ctx context.Context, files []string, data func(*review.Review, io.Writer) error, report func(*review.Review) error) error {
	if err := f.output.check(files, review.Wrote); err != nil {
		return err
	}
	var unprinted error
	// Reviewing inside the write finds an unwritable output before the long part, not after it.
	err := atomicfile.Write(f.output.name, func(saved io.Writer) error {
		return f.Run(ctx, files, func(r *review.Review) error {
			if unprinted == nil {
				unprinted = report(r)
			}
			return data(r, saved)
		})
	})
	if err != nil {
		return err
	}
	f.Log.Line(fmt.Sprintf("Wrote %s.", f.output.name))
	if errors.Is(unprinted, syscall.EPIPE) {
		return nil // the reader had seen enough
	}
	return unprinted
}

// reportsTo returns a function that prints reports, with a gap between them.
func reportsTo(out io.Writer) func(*review.Review) error {
	gap := ""
	return func(r *review.Review) error {
		if _, err := io.WriteString(out, gap); err != nil {
			return err
		}
		gap = "\n\n"
		return r.WriteText(out)
	}
}

func lastGamePlayed(warn func(error)) ([]string, error) {
	store, err := storage.DefaultStore()
	if err != nil {
		return nil, err
	}
	history, err := store.History()
	if err != nil {
		return nil, err
	}
	for _, damage := range history.Damaged {
		warn(damage)
	}
	last, ok := history.Last()
	if !ok {
		return nil, errors.New("there is no saved game to review: name a PGN file, or play one with: precept play")
	}
	return []string{store.Path(last.ID)}, nil
}
