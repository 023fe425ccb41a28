package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"precept/board"
	"precept/internal/format/screen"
	"precept/internal/lab/match"
)

const (
	genfensUsage = "genfens N seed S book None|FILE [plies P]"
	mostFENs     = 1_000_000
	mostPlies    = 100
)

var genfensForm = regexp.MustCompile(`^(\d+) seed (\d+) book (.+?)(?: plies (\d+))?(?: quit)?$`)

// splitGenfens rewrites OpenBench's call, which has a whole command in one argument, as an ordinary one.
func splitGenfens(arguments []string) []string {
	if len(arguments) > 0 {
		if rest, found := strings.CutPrefix(arguments[0], "genfens "); found {
			return append([]string{"genfens", strings.TrimSpace(rest)}, arguments[1:]...)
		}
	}
	return arguments
}

func newGenfensCommand() *cobra.Command {
	return &cobra.Command{
		Use:   genfensUsage,
		Short: "Print random starting positions for OpenBench",
		Long: `Print N different starting positions, each as "info string genfens FEN", as OpenBench asks for them.

Each is a line of an EPD or PGN book followed by 2 random plies, or with None the usual start and 8.
The random moves give no material away. A seed always gives the same positions.`,
		Example: `  precept "genfens 100 seed 7 book None" quit`,
		RunE: func(cmd *cobra.Command, words []string) error {
			request := strings.Join(words, " ")
			parts := genfensForm.FindStringSubmatch(request)
			if parts == nil {
				return fmt.Errorf("%q is not like %q", "genfens "+request, genfensUsage)
			}
			count, err := strconv.Atoi(parts[1])
			if err != nil || count > mostFENs {
				return fmt.Errorf("genfens gives at most %d positions, not %s", mostFENs, parts[1])
			}
			seed, err := strconv.ParseUint(parts[2], 10, 64)
			if err != nil {
				return fmt.Errorf("the seed %s does not fit in 64 bits", parts[2])
			}
			book, plies := match.BookFile{Path: parts[3]}, 2
			if book.Path == "None" {
				book.Path, plies = "", 8
			}
			if parts[4] != "" {
				if plies, err = strconv.Atoi(parts[4]); err != nil || plies > mostPlies {
					return fmt.Errorf("genfens adds at most %d plies, not %s", mostPlies, parts[4])
				}
			}
			out := screen.NewProgress(cmd.ErrOrStderr())
			return match.GeneratePositions(cmd.Context(), book, count, plies, seed, out, func(p *board.Position) error {
				_, err := fmt.Fprintln(cmd.OutOrStdout(), "info string genfens", p.FEN())
				return err
			})
		},
	}
}
