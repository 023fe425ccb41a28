package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"precept/internal/format/atomicfile"
	"precept/internal/teach/puzzles"
)

// studyChapters is the most that one Lichess study holds.
const studyChapters = 64

type puzzlesFlags struct {
	ownGames
	pgn, epd, json bool
	output         output
	theme          string
	most           int
}

func newPuzzlesCommand() *cobra.Command {
	var f puzzlesFlags
	cmd := &cobra.Command{
		Use:   "puzzles [GAMES.pgn...]",
		Short: "Make puzzles from the positions in which you went wrong",
		Long: `Find the positions in which you went wrong and one move was clearly best, and write them
with their solutions, those of your worst weakness first.

The games are read as by precept insights. precept train sets the same puzzles on a board here.
To import the PGN into a Lichess study, set the new chapter's analysis mode to "Interactive lesson":
an ordinary chapter shows the puzzles from the wrong side.`,
		Example: `  precept puzzles games.pgn --most 64 -o study.pgn
  precept puzzles games.pgn --theme fork --epd
  precept puzzles --json`,
		RunE: f.run,
	}
	f.addFlags(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.theme, "theme", "", "keep only the puzzles on one `theme`, such as fork or mate")
	flags.IntVar(&f.most, "most", 0, "keep only the first `N` puzzles")
	flags.BoolVar(&f.pgn, "pgn", false, "write PGN (the default, unless the output is named .epd or .json)")
	flags.BoolVar(&f.epd, "epd", false, "write EPD")
	flags.BoolVar(&f.json, "json", false, "write a line of JSON for each puzzle")
	f.output.addFlags(cmd, "save the puzzles in this `file`")
	cmd.MarkFlagsMutuallyExclusive("pgn", "epd", "json")
	return cmd
}

func (f *puzzlesFlags) run(cmd *cobra.Command, arguments []string) error {
	theme, err := puzzles.ParseTheme(f.theme)
	if err != nil {
		return err
	} else if cmd.Flags().Changed("most") && f.most < 1 {
		return fmt.Errorf("--most must be at least 1, not %d", f.most)
	}
	games, err := f.collect(cmd, arguments)
	if err != nil {
		return err
	}
	toFile := f.output.toFile()
	write := func(w io.Writer) error {
		found, err := puzzles.Find(cmd.Context(), games, f.Options, f.counter("Looking for puzzles"))
		if err = f.finish(err); err != nil {
			return err
		}
		if found = slices.DeleteFunc(found, func(p puzzles.Puzzle) bool { return !theme.Has(p) }); f.most > 0 {
			found = found[:min(len(found), f.most)]
		}
		if f.progress.Line(fmt.Sprintf("Puzzles: %d. Games: %d.", len(found), len(games.Games))); len(found) == 0 && toFile {
			return errors.New("there is no puzzle to write")
		}
		return f.write(w, found)
	}
	if !toFile {
		return write(cmd.OutOrStdout())
	}
	if err := f.output.check(f.files, puzzles.Wrote); err != nil {
		return err
	}
	// Searching inside the write finds an unwritable output before the long part, not after it.
	if err = atomicfile.Write(f.output.name, write); err == nil {
		f.progress.Line(fmt.Sprintf("Wrote %s.", f.output.name))
	}
	return err
}

func (f *puzzlesFlags) write(w io.Writer, found []puzzles.Puzzle) error {
	extension := strings.ToLower(filepath.Ext(f.output.name))
	if f.pgn || f.epd || f.json {
		extension = ""
	}
	switch {
	case f.epd || extension == ".epd":
		return puzzles.WriteEPD(w, found)
	case f.json || extension == ".json" || extension == ".jsonl":
		return puzzles.WriteJSON(w, found)
	case len(found) > studyChapters:
		f.progress.Line(fmt.Sprintf("A Lichess study holds the first %d.", studyChapters))
	}
	if len(found) > 0 {
		f.progress.Line(`In a Lichess study, import them as an "Interactive lesson", or they are shown from the wrong side.`)
	}
	return puzzles.WritePGN(w, found)
}
