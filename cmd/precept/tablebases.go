package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/spf13/cobra"

	"precept/internal/format/screen"
	"precept/syzygy"
)

// addSyzygyFlag declares --syzygy. Once the flags are parsed, the function that it returns gives the
// tables, or nil if there are none. Each fault in them is reported once, on standard error.
func addSyzygyFlag(cmd *cobra.Command) func() *syzygy.Tables {
	folders := cmd.Flags().String("syzygy", "",
		fmt.Sprintf("use the Syzygy tablebases in `DIR`, or in several joined by %c (default $PRECEPT_SYZYGY)", os.PathListSeparator))
	return sync.OnceValue(func() *syzygy.Tables {
		if !cmd.Flags().Changed("syzygy") {
			*folders = os.Getenv("PRECEPT_SYZYGY")
		}
		if *folders == "" {
			return nil
		}
		var writing sync.Mutex
		tables := syzygy.Open(*folders, func(err error) {
			writing.Lock()
			defer writing.Unlock()
			printError(cmd.ErrOrStderr(), err)
		})
		if tables.MaxMen() == 0 {
			return nil
		}
		return tables
	})
}

func newTablebasesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "tablebases [DIR|FILE]...",
		Short: "Check Syzygy tablebases for damage",
		Long: `Read Syzygy tablebases of any size whole, and name each one whose checksum is wrong.
With no argument, the folders are those of $PRECEPT_SYZYGY.

Precept checks files of up to 64 MB by itself before it uses them. Run this once on larger ones.`,
		Example: `  precept tablebases /srv/syzygy
  precept tablebases KRPPvKR.rtbw`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				args = filepath.SplitList(os.Getenv("PRECEPT_SYZYGY"))
			}
			paths, err := tablebaseFiles(args)
			if err != nil {
				return err
			}
			return verifyTablebases(cmd.Context(), paths, cmd.OutOrStdout())
		},
	}
}

func tablebaseFiles(args []string) (paths []string, err error) {
	for _, arg := range args {
		if info, err := os.Stat(arg); err == nil && !info.IsDir() {
			paths = append(paths, arg)
			continue
		}
		tables := syzygy.Open(arg, nil)
		found := tables.Files()
		tables.Close()
		if len(found) == 0 {
			return nil, fmt.Errorf("%s is neither a file nor a folder with tablebases such as KQvK.rtbw", arg)
		}
		paths = append(paths, found...)
	}
	if len(paths) == 0 {
		return nil, errors.New("name a folder or a file, as in: precept tablebases /srv/syzygy")
	}
	return paths, nil
}

func verifyTablebases(ctx context.Context, paths []string, w io.Writer) error {
	out, bad := screen.NewProgress(w), 0
	defer out.Clear()
	for i, path := range paths {
		out.Status(fmt.Sprintf("%d/%d  %s", i+1, len(paths), filepath.Base(path)))
		if err := syzygy.Verify(ctx, path); ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			bad++
			out.Line(fmt.Sprintf("%s: %v", path, err))
		}
	}
	if bad > 0 {
		return fmt.Errorf("files that are not sound: %d of %d", bad, len(paths))
	}
	out.Line(fmt.Sprintf("Files that are sound: %d of %[1]d.", len(paths)))
	return nil
}
