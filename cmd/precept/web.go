package main

import (
	"fmt"
	"io"
	"runtime"
	"runtime/debug"

	"github.com/cli/browser"
	"github.com/spf13/cobra"

	"precept/internal/player/storage"
	"precept/internal/ui/web"
)

func newWebCommand() *cobra.Command {
	var address string
	var noOpen bool
	cmd := &cobra.Command{
		Use:   "web",
		Short: "Play, analyse and review on a board in your browser",
		Long: `Web serves a board for playing, analysing and reviewing, prints its address and opens it in
your browser. It needs no network, and shares its saved games with "precept play".

On an address that other machines can reach, the printed address holds a secret token, and
nobody gets in without it.`,
		Example: `  precept web
  precept web --addr 127.0.0.1:0 --no-open   # on any free port
  precept web --addr :8064                   # for a phone on the same network`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			store, err := storage.DefaultStore()
			if err != nil {
				return err
			}
			server, err := web.Listen(address, store)
			if err != nil {
				return err
			}
			runtime.GOMAXPROCS(web.Threads())
			// The heap is mostly the engines' tables, which cost nothing to scan and need no room to double.
			debug.SetGCPercent(20)
			fmt.Fprintln(cmd.OutOrStdout(), server.URL())
			fmt.Fprintln(cmd.ErrOrStderr(), "Precept's board is at that address. Press Ctrl-C to stop.")
			if !noOpen {
				go openBrowser(server.URL(), cmd.ErrOrStderr())
			}
			return server.Serve(cmd.Context())
		},
	}
	cmd.Flags().StringVar(&address, "addr", "127.0.0.1:8064", "listen on this `host:port`; port 0 picks a free one")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "do not open the browser")
	return cmd
}

// openBrowser may last as long as the browser does.
func openBrowser(url string, messages io.Writer) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if err := browser.OpenURL(url); err != nil {
		fmt.Fprintln(messages, "No browser could be opened, so open the address yourself.")
	}
}
