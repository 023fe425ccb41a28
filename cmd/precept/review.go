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
	"precept/internal/format/pgn"
	"precept/internal/format/screen"
	"precept/internal/format/textfile"
	"precept/internal/player/storage"
	"precept/internal/teach/coach"
	"precept/internal/teach/review"
	"precept/search"
	"precept/syzygy"
)

type reviewFlags struct {
	review.Options
	json, pgn bool
	output    output
	game      int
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
		RunE: func(cmd *cobra.Command, files []string) error { return plainInterruption(f.run(cmd, files)) },
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.json, "json", false, "print a line of JSON for each game instead of the report")
	flags.BoolVar(&f.pgn, "pgn", false, "print annotated PGN instead of the report")
	f.output.addFlags(cmd, "save the annotated PGN (or with --json, the JSON) in this `file`, and print the report")
	flags.IntVar(&f.game, "game", 0, "review only game `N`, counted from 1")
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
	case cmd.Flags().Changed("game") && f.game < 1:
		return fmt.Errorf("--game counts from 1, so it cannot be %d", f.game)
	}
	if err := checkCoachNodes(f.Nodes); err != nil {
		return err
	}
	if len(files) == 0 {
		files, err = lastGamePlayed(cmd)
	} else {
		files, err = textfile.Inputs(files)
	}
	if err != nil {
		return err
	}
	f.Tablebases = f.tables()
	job := reviewJob{reviewFlags: f, out: cmd.OutOrStdout(), progress: screen.NewProgress(cmd.ErrOrStderr())}
	if !f.output.toFile() {
		return job.reviewFiles(cmd.Context(), files)
	}
	if err := f.output.check(files, review.Wrote); err != nil {
		return err
	}
	// Reviewing inside the write finds an unwritable output before the long part, not after it.
	err = atomicfile.Write(f.output.name, func(saved io.Writer) error {
		job.saved = saved
		return job.reviewFiles(cmd.Context(), files)
	})
	if err != nil {
		return err
	}
	job.progress.Line(fmt.Sprintf("Wrote %s.", f.output.name))
	if errors.Is(job.reportErr, syscall.EPIPE) {
		return nil // the reader had seen enough
	}
	return job.reportErr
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
		fmt.Fprintln(cmd.ErrOrStderr(), screen.Safe(damage.Error()))
	}
	last, ok := history.Last()
	if !ok {
		return nil, errors.New("there is no saved game to review: name a PGN file, or play one with: precept play")
	}
	return []string{store.Path(last.ID)}, nil
}

// reviewJob is one run of the command.
type reviewJob struct {
	*reviewFlags
	out      io.Writer
	saved    io.Writer // the file of --output, or nil
	progress *screen.Progress

	reviewed  int
	reportErr error // why the report is no longer printed, while the file is still being written
}

// reviewFiles prints the review of each game as soon as it is done.
func (job *reviewJob) reviewFiles(ctx context.Context, files []string) error {
	number := 0
	for game, err := range pgn.Files(ctx, files) {
		if err != nil && !pgn.IsBroken(err) {
			return err
		}
		if number++; number < job.game {
			continue
		}
		if err != nil {
			job.progress.Warn(err)
		} else if err := job.reviewGame(ctx, game, number); err != nil {
			return err
		}
		if number == job.game {
			break
		}
	}
	switch {
	case number == 0:
		return fmt.Errorf("there is no game in %s", textfile.DisplayName(files[0]))
	case number < job.game:
		return fmt.Errorf("there is no game %d: the last is game %d", job.game, number)
	case job.reviewed == 0:
		return errors.New("no game could be read")
	}
	return nil
}

func (job *reviewJob) reviewGame(ctx context.Context, game *pgn.Game, number int) error {
	for _, warning := range game.Warnings {
		job.progress.Warn(warning)
	}
	if !job.progress.Live() {
		job.progress.Line(fmt.Sprintf("Reviewing game %d...", number))
	}
	options := job.Options
	options.Progress = func(done, total int) {
		job.progress.Status(fmt.Sprintf("Reviewing game %d: %d%%", number, 100*done/total))
	}
	r, err := review.Game(ctx, game, options)
	if job.progress.Clear(); err != nil {
		return err
	}
	job.reviewed++
	data := r.WritePGN
	if job.json {
		data = r.WriteJSON
	}
	switch {
	case job.saved != nil:
		if job.reportErr == nil {
			job.reportErr = job.report(r)
		}
		return data(job.saved)
	case job.json || job.pgn || job.output.name == "-":
		return data(job.out)
	}
	return job.report(r)
}

func (job *reviewJob) report(r *review.Review) error {
	if job.reviewed > 1 {
		if _, err := fmt.Fprint(job.out, "\n\n"); err != nil {
			return err
		}
	}
	return r.WriteText(job.out)
}
