package main

import (
	"fmt"
	"os"
	"sync"

	"github.com/spf13/cobra"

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
