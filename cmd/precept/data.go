package main

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"precept/internal/format/screen"
	"precept/internal/format/textfile"
	"precept/internal/lab/data"
	"precept/internal/lab/deal"
	"precept/internal/lab/uciclient"
)

type dataFlags struct {
	data.Settings
	openings               []string
	teacher                string
	positions, concurrency int
}

func newDataCommand() *cobra.Command {
	var flags dataFlags
	cmd := &cobra.Command{
		Use:   "data FILE",
		Short: "Play fast games and store their scored positions for tuning",
		Long: `Play fast games and store their scored positions for "precept tune".

The same command gives the same file, and goes on with it after a stop or with more --positions.`,
		Example: "  precept data games/1.data --nodes 5000\n  precept data games/2.data --seed 2 --teacher stockfish --nodes 100 --openings endings.epd",
		Args:    cobra.ExactArgs(1),
		RunE:    flags.run,
	}
	set := cmd.Flags()
	set.IntVar(&flags.positions, "positions", 1_000_000, "how many scored positions the file is to hold")
	set.Uint64Var(&flags.Seed, "seed", 1, "decides the games; give each file its own")
	set.Uint64Var(&flags.Nodes, "nodes", 1000, "Precept begins no new depth after so many nodes")
	set.StringArrayVar(&flags.openings, "openings", nil, "an EPD or PGN file of starts; each one given is drawn on equally (default built in)")
	set.StringVar(&flags.teacher, "teacher", "", "a UCI engine that scores the positions, such as stockfish,Hash=1")
	set.IntVar(&flags.TeacherDepth, "teacher-depth", 1, "how deep the teacher searches")
	set.IntVar(&flags.Asides, "asides", 3, "how many random moves the teacher scores beside each one played")
	set.IntVar(&flags.RandomEvery, "random-every", 25, "make one move in so many at random; 0 for none")
	set.IntVar(&flags.DetourEvery, "detour-every", 0, "at one move in so many, also play a few from a position inside its search; 0 for none")
	set.IntVar(&flags.concurrency, "concurrency", runtime.NumCPU(), "games at a time")
	return cmd
}

func (f *dataFlags) run(cmd *cobra.Command, args []string) error {
	switch {
	case f.positions < 1 || f.TeacherDepth < 1 || min(f.RandomEvery, f.DetourEvery) < 0:
		return errors.New("--positions and --teacher-depth must be at least 1, and --random-every and --detour-every at least 0")
	case f.Nodes < 1 || f.Nodes > 1e9 || f.Asides < 0 || f.Asides > 100:
		return errors.New("--nodes must be from 1 to a billion, and --asides from 0 to 100")
	}
	if err := errors.Join(checkConcurrency(f.concurrency), f.readTeacher(), f.readStarts(cmd)); err != nil {
		return err
	}
	return data.Run(cmd.Context(), &f.Settings, args[0], f.positions, f.concurrency, cmd.OutOrStdout())
}

func (f *dataFlags) readTeacher() error {
	if f.teacher == "" {
		return nil
	}
	command, settings, err := uciclient.Split(f.teacher)
	f.Teacher.Command = command
	for _, setting := range settings {
		err = errors.Join(err, f.Teacher.Apply(setting))
	}
	if err != nil {
		return fmt.Errorf("--teacher: %w", err)
	}
	return nil
}

func (f *dataFlags) readStarts(cmd *cobra.Command) error {
	names, err := textfile.Inputs(f.openings)
	if err != nil {
		return err
	}
	for _, name := range names {
		starts, err := deal.BookFile{Path: name}.Starts(cmd.Context(), screen.NewProgress(cmd.ErrOrStderr()))
		if err != nil {
			return err
		}
		f.Starts = append(f.Starts, starts)
	}
	if len(f.Starts) == 0 {
		f.Starts = data.BuiltInStarts()
	}
	return nil
}
