package main

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"precept/board"
	"precept/internal/format/screen"
	"precept/internal/lab/deal"
)

const (
	genfensUsage = "genfens N seed S book None|FILE [plies P] [...]"
	mostFENs     = 1_000_000
	mostPlies    = 100
)

var (
	genfensForm  = regexp.MustCompile(`^(\d+) +seed +(\d+) +book +(.+?)(?: quit)?$`)
	genfensPlies = regexp.MustCompile(`(?:^| )plies[ =]+(\S+)`)
)

// splitBook divides the book's path, which may hold spaces, from the words after it.
func splitBook(text string) (path, extra string) {
	for end := len(text); end > 0; end = strings.LastIndex(text[:end], " ") {
		path, extra = text[:end], text[end:]
		if _, err := os.Stat(path); err == nil {
			break
		}
	}
	return path, extra
}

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
The random moves give no material away. A seed always gives the same positions.
Other words after the book, which a workload may have for other engines, are passed over.`,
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
			path, extra := splitBook(parts[3])
			book, plies := deal.BookFile{Path: path}, 2
			if path == "None" {
				book.Path, plies = "", 8
			}
			if given := genfensPlies.FindStringSubmatch(extra); given != nil {
				if plies, err = strconv.Atoi(given[1]); err != nil || plies < 0 || plies > mostPlies {
					return fmt.Errorf("genfens adds at most %d plies, not %s", mostPlies, given[1])
				}
			}
			out := screen.NewProgress(cmd.ErrOrStderr())
			if unknown := strings.TrimSpace(genfensPlies.ReplaceAllString(extra, "")); unknown != "" {
				out.Line(fmt.Sprintf("genfens passes over %q", unknown))
			}
			return deal.GeneratePositions(cmd.Context(), book, count, plies, seed, out, func(p *board.Position) error {
				_, err := fmt.Fprintln(cmd.OutOrStdout(), "info string genfens", p.FEN())
				return err
			})
		},
	}
}
