package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"precept/board"
	"precept/book"
	"precept/internal/format/atomicfile"
	"precept/internal/format/openings"
	"precept/internal/format/screen"
	"precept/internal/format/textfile"
	"precept/internal/lab/bookmaker"
)

func newBookCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "book",
		Short: "Make and look into Polyglot opening books",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newBookMakeCommand(), newBookShowCommand())
	return cmd
}

func newBookMakeCommand() *cobra.Command {
	var (
		recipe  bookmaker.Recipe
		output  output
		color   string
		results []string
	)
	cmd := &cobra.Command{
		Use:   "make GAMES.pgn|BOOK.bin... -o BOOK.bin",
		Short: "Build a Polyglot book from games, or merge books",
		Long: `Build a Polyglot book from PGN files (compressed or not, or - for standard input).
Moves are weighted by their results. The filters choose whose moves are taken from each game.
Inputs named .bin are books, and are merged in whole.
Broken games are reported and skipped. The output is replaced only by a whole new book.`,
		Example: `  precept book make games.pgn -o book.bin
  precept book make 2024.pgn 2025.pgn.zst --depth 16 --min-games 5 --min-rating 2400 -o book.bin
  precept book make games.pgn --player Carlsen --color black --result win,draw -o carlsen.bin
  precept book make repertoire.pgn --side-lines -o mine.bin
  precept book make mine.bin general.bin --prefer-first -o both.bin`,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			switch {
			case len(args) == 0 || !output.toFile():
				return errors.New("name the games and the book, as in: precept book make games.pgn -o book.bin")
			case recipe.Plies < 1:
				return fmt.Errorf("--depth must be at least 1, not %d", recipe.Plies)
			case recipe.MinGames < 1:
				return fmt.Errorf("--min-games must be at least 1, not %d", recipe.MinGames)
			case recipe.MinRating < 0 || recipe.MaxRating < 0:
				return errors.New("a rating cannot be negative")
			case recipe.MaxRating > 0 && recipe.MaxRating < recipe.MinRating:
				return fmt.Errorf("--max-rating %d is below --min-rating %d", recipe.MaxRating, recipe.MinRating)
			}
			if err := errors.Join(recipe.SetColor(color), recipe.SetResults(results)); err != nil {
				return err
			}
			inputs, err := textfile.Inputs(args)
			if err != nil {
				return err
			}
			isBook := func(io.Reader) bool {
				_, err := book.Open(output.name)
				return err == nil
			}
			if err := output.check(inputs, isBook); err != nil {
				return err
			}
			return makeBook(cmd, recipe, inputs, output.name)
		},
	}
	flags := cmd.Flags()
	output.addFlags(cmd, "the book `file` to write")
	flags.IntVar(&recipe.Plies, "depth", 24, "how many `plies` of each game to take")
	flags.IntVar(&recipe.MinGames, "min-games", 1, "leave out moves played in fewer than `N` games")
	flags.StringArrayVar(&recipe.Players, "player", nil, "take only the moves of the player with this `name`, or part of one (repeatable)")
	flags.StringVar(&color, "color", "", "take only this `side`'s moves: white or black")
	flags.IntVar(&recipe.MinRating, "min-rating", 0, "take only the moves of players rated at least `N`")
	flags.IntVar(&recipe.MaxRating, "max-rating", 0, "take only the moves of players rated at most `N`")
	flags.StringSliceVar(&results, "result", nil, "take only moves that led to these `results`: win, draw, loss, 1-0, 0-1, 1/2-1/2 or *")
	flags.BoolVar(&recipe.SideLines, "side-lines", false, "follow side lines too, and leave out moves marked ? or ??")
	flags.BoolVar(&recipe.PreferFirst, "prefer-first", false, "take each position from the games or else the first book that has it")
	flags.SetNormalizeFunc(eitherSpelling)
	return cmd
}

func makeBook(cmd *cobra.Command, recipe bookmaker.Recipe, inputs []string, output string) error {
	var summary bookmaker.Summary
	// Reading inside the write finds an unwritable output before the long part, not after it.
	err := atomicfile.Write(output, func(w io.Writer) (err error) {
		summary, err = recipe.Make(cmd.Context(), w, inputs, screen.NewProgress(cmd.ErrOrStderr()))
		switch {
		case err != nil || summary.Moves > 0:
			return err
		case summary.Games == 0:
			return fmt.Errorf("%s was not written, as the input holds no game that can be read", output)
		}
		return fmt.Errorf("%s was not written, as no move qualifies with these filters and --min-games %d. %v",
			output, recipe.MinGames, summary)
	})
	if err == nil {
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Moves: %d. %v\n", screen.Safe(output), summary.Moves, summary)
	}
	return err
}

func newBookShowCommand() *cobra.Command {
	var path string
	cmd := &cobra.Command{
		Use:   "show [FEN or moves]",
		Short: "List a position's book moves",
		Long: `List the book moves in a position, with how often each would be played and the
opening that it leads to. Without --book, this shows the built-in book.`,
		Example: `  precept book show
  precept book show 1. e4 c5 2. Nf3
  precept book show --book book.bin d2d4`,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if path == "" && len(args) > 0 && bookmaker.IsBook(args[0]) {
				path, args = args[0], args[1:]
			}
			shown := book.Default()
			if path != "" {
				if shown, err = book.Open(path); err != nil {
					return err
				}
			}
			game, err := gameFromArgs(args)
			if err == nil {
				_, err = io.WriteString(cmd.OutOrStdout(), bookMoves(shown, game))
			}
			return err
		},
	}
	cmd.Flags().StringVarP(&path, "book", "b", "", "a Polyglot `file` to show instead of the built-in book")
	return cmd
}

// bookMoves lists the book's moves after a game.
func bookMoves(shown *book.Book, game *board.Game) string {
	out := new(strings.Builder)
	name, position := openings.Name(game), game.Position()
	if name != "" {
		fmt.Fprintln(out, name)
	}
	entries, total := shown.Moves(position), 0
	if len(entries) == 0 {
		return out.String() + "The book has no move in this position.\n"
	}
	for _, entry := range entries {
		total += entry.Weight
	}
	fmt.Fprintln(out, "Move      Share  Weight")
	for _, entry := range entries {
		row := fmt.Sprintf("%-8s %5.1f%% %7d", position.SAN(entry.Move), 100*float64(entry.Weight)/float64(max(total, 1)), entry.Weight)
		if next := game.Clone(); next.Play(entry.Move) == nil && openings.Name(next) != name {
			row += "  " + openings.Name(next)
		}
		fmt.Fprintln(out, row)
	}
	return out.String()
}
