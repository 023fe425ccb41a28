package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"precept/book"
	"precept/internal/format/atomicfile"
	"precept/internal/format/openings"
	"precept/internal/format/pgn"
	"precept/internal/format/textfile"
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
		builder book.Builder
		output  string
	)
	cmd := &cobra.Command{
		Use:   "make GAMES.pgn... -o BOOK.bin",
		Short: "Build a Polyglot book from games",
		Long: `Build a Polyglot book, for both colours, from the main lines of PGN files
(.pgn, .pgn.gz, or - for standard input). Moves are weighted by their results.
Broken games are reported and skipped. The output is replaced only by a whole new book.`,
		Example: `  precept book make games.pgn -o book.bin
  precept book make 2024.pgn 2025.pgn.gz --depth 16 --min-games 5 -o book.bin`,
		RunE: func(cmd *cobra.Command, inputs []string) error {
			switch {
			case len(inputs) == 0 || output == "":
				return errors.New("name the games and the book, as in: precept book make games.pgn -o book.bin")
			case builder.Plies < 1:
				return fmt.Errorf("--depth must be at least 1, not %d", builder.Plies)
			case builder.MinGames < 1:
				return fmt.Errorf("--min-games must be at least 1, not %d", builder.MinGames)
			}
			if err := checkBookOutput(output, inputs); err != nil {
				return err
			}
			return makeBook(cmd, &builder, inputs, output)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "the book `file` to write")
	cmd.Flags().IntVar(&builder.Plies, "depth", 24, "how many `plies` of each game to take")
	cmd.Flags().IntVar(&builder.MinGames, "min-games", 1, "leave out moves played in fewer than `N` games")
	return cmd
}

// checkBookOutput guards against a slip, such as "-o *.pgn", that would write over games.
func checkBookOutput(output string, inputs []string) error {
	existing, err := os.Stat(output)
	isInput := err == nil && slices.ContainsFunc(inputs, func(input string) bool {
		info, err := os.Stat(input)
		return err == nil && os.SameFile(info, existing)
	})
	if isInput || output == "-" || strings.HasSuffix(strings.TrimSuffix(strings.ToLower(output), ".gz"), ".pgn") {
		return fmt.Errorf("the book needs a file of its own, such as book.bin, not %s", output)
	}
	return nil
}

func makeBook(cmd *cobra.Command, builder *book.Builder, inputs []string, output string) error {
	var games, skipped, moves int
	// Reading inside the write finds an unwritable output before the long part, not after it.
	err := atomicfile.Write(output, func(w io.Writer) error {
		for _, input := range inputs {
			added, broken, err := addToBook(cmd, builder, input)
			if err != nil {
				return err
			}
			games, skipped = games+added, skipped+broken
		}
		if moves = builder.Len(); moves == 0 {
			return fmt.Errorf("%s was not written, as no move qualifies (games read: %d, skipped: %d, --min-games: %d)",
				output, games, skipped, builder.MinGames)
		}
		return builder.Write(w)
	})
	if err == nil {
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Moves: %d. Games read: %d, skipped: %d.\n", output, moves, games, skipped)
	}
	return err
}

func addToBook(cmd *cobra.Command, builder *book.Builder, name string) (added, skipped int, err error) {
	file, err := textfile.OpenContext(cmd.Context(), name)
	if err != nil {
		return 0, 0, err
	}
	defer file.Close()
	games := pgn.NewReader(file, name)
	for cmd.Context().Err() == nil {
		game, err := games.Next()
		if _, broken := errors.AsType[*pgn.Error](err); broken {
			fmt.Fprintln(cmd.ErrOrStderr(), err)
		} else if err == io.EOF {
			break
		} else if err != nil {
			return 0, 0, err
		} else {
			game.Moves = game.Moves[:min(len(game.Moves), builder.Plies)]
			builder.Add(game.Board(), game.Result)
			added++
		}
	}
	return added, games.Skipped(), cmd.Context().Err()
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
			if path == "" && len(args) > 0 && strings.HasSuffix(strings.ToLower(args[0]), ".bin") {
				path, args = args[0], args[1:]
			}
			shown := book.Default()
			if path != "" {
				if shown, err = book.Open(path); err != nil {
					return err
				}
			}
			return showBook(cmd.OutOrStdout(), shown, args)
		},
	}
	cmd.Flags().StringVarP(&path, "book", "b", "", "a Polyglot `file` to show instead of the built-in book")
	return cmd
}

func showBook(out io.Writer, shown *book.Book, args []string) error {
	game, err := gameFromArgs(args)
	if err != nil {
		return err
	}
	name, position := openings.Name(game), game.Position()
	if name != "" {
		fmt.Fprintln(out, name)
	}
	entries, total := shown.Moves(position), 0
	if len(entries) == 0 {
		_, err := fmt.Fprintln(out, "The book has no move in this position.")
		return err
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
	return nil
}
