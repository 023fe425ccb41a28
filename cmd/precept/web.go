package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/cli/browser"
	"github.com/spf13/cobra"

	"precept/internal/player/storage"
	"precept/internal/player/training"
	"precept/internal/ui/web"
	"precept/syzygy"
)

func newWebCommand() *cobra.Command {
	var address string
	var noOpen bool
	var tables func() *syzygy.Tables
	cmd := &cobra.Command{
		Use:   "web",
		Short: "Play, analyse, review and learn on a board in your browser",
		Long: `Web serves a board for playing, analysing, reviewing and learning, prints its address and opens it
in your browser. It needs no network, and shares your games and your training with the terminal.

The printed address holds a secret token, and nobody gets in without it. On this machine alone
it stays the same, so you can bookmark it. Where other machines can reach it, it is new at each start.`,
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
			server.Tablebases, server.Cache = tables(), training.DefaultCache()
			runtime.GOMAXPROCS(web.Threads())
			// The heap is mostly the engines' tables, which cost nothing to scan and need no room to double.
			debug.SetGCPercent(20)
			fmt.Fprintln(cmd.OutOrStdout(), server.URL())
			fmt.Fprintln(cmd.ErrOrStderr(), "Precept's board is at that address. Press Ctrl-C to stop.")
			if server.TokenError != nil {
				fmt.Fprintln(cmd.ErrOrStderr(), "The address will be another next time, since its token cannot be kept:", server.TokenError)
			}
			if !noOpen {
				go openBrowser(server.TicketURL(), cmd.ErrOrStderr())
			}
			ctx, stop := untilHangup(cmd.Context())
			defer stop()
			return errors.Join(server.Serve(ctx), rescue(cmd, server))
		},
	}
	cmd.Flags().StringVar(&address, "addr", "127.0.0.1:8064", "listen on this `host:port`; port 0 picks a free one")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "do not open the browser")
	tables = addSyzygyFlag(cmd)
	return cmd
}

// untilHangup also ends when the terminal is closed, unless nohup has asked otherwise.
func untilHangup(ctx context.Context) (context.Context, context.CancelFunc) {
	if signal.Ignored(syscall.SIGHUP) {
		return context.WithCancel(ctx)
	}
	return signal.NotifyContext(ctx, syscall.SIGHUP)
}

// rescue saves or prints what the disk has refused. If the terminal has gone too, it waits for the disk.
func rescue(cmd *cobra.Command, server *web.Server) error {
	_, stop := signal.NotifyContext(context.Background(), syscall.SIGPIPE) // a closed pipe is then only an error
	defer stop()
	for {
		err := printUnsaved(cmd, server)
		if err == nil {
			return nil
		}
		select {
		case <-cmd.Context().Done():
			return err
		case <-time.After(time.Second):
		}
	}
}

func printUnsaved(cmd *cobra.Command, server *web.Server) error {
	var unsaved strings.Builder
	err := server.WriteUnsaved(&unsaved)
	if unsaved.Len() > 0 {
		fmt.Fprintln(cmd.ErrOrStderr(), "This could not be saved, so here it is as PGN:")
		_, err = fmt.Fprint(cmd.OutOrStdout(), unsaved.String())
	}
	return err
}

// openBrowser may last as long as the browser does.
func openBrowser(url string, messages io.Writer) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if err := browser.OpenURL(url); err != nil {
		fmt.Fprintln(messages, "No browser could be opened, so open the address yourself.")
	}
}
