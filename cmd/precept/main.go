// Precept is a UCI chess engine that plays by named principles and can explain them.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

// subcommands is filled by each subcommand's own file.
var subcommands []func() *cobra.Command

func main() {
	root := &cobra.Command{Use: "precept", SilenceUsage: true, SilenceErrors: true}
	for _, build := range subcommands {
		root.AddCommand(build())
	}
	if err := root.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "precept:", err)
		os.Exit(1)
	}
}
