package main

// This file holds what the commands that run other engines, match, solve and spsa, have in common.

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"precept/internal/format/screen"
	"precept/internal/lab/uciclient"
)

// readLimitFlags hands to set each of the named flags that was given.
func readLimitFlags(cmd *cobra.Command, set func(name, value string) error, names ...string) error {
	for _, name := range names {
		if flag := cmd.Flag(name); flag.Changed {
			if err := set(name, flag.Value.String()); err != nil {
				return fmt.Errorf("--%s: %w", name, err)
			}
		}
	}
	return nil
}

func parseOptions(texts []string) (options []uciclient.Setting, err error) {
	for _, text := range texts {
		option, err := uciclient.ParseSetting(text)
		if err != nil {
			return nil, fmt.Errorf("--option: %w", err)
		}
		options = append(options, option)
	}
	return options, nil
}

func checkConcurrency(n int) error {
	const most = 1024
	if n < 1 || n > most {
		return fmt.Errorf("--concurrency must be from 1 to %d", most)
	}
	return nil
}

// progressOutput leaves standard output to the JSON, if there is to be any.
func progressOutput(cmd *cobra.Command, asJSON bool) io.Writer {
	if asJSON {
		return cmd.ErrOrStderr()
	}
	return cmd.OutOrStdout()
}

// printReport makes a report safe for the terminal, and fails if it cannot be written.
func printReport(cmd *cobra.Command, report interface{ WriteText(io.Writer) }, asJSON bool) error {
	var text strings.Builder
	if !asJSON {
		report.WriteText(&text)
	} else if data, err := json.MarshalIndent(report, "", "  "); err != nil {
		return err
	} else {
		for _, r := range string(data) + "\n" {
			if r != '\n' && screen.IsCommand(r) {
				fmt.Fprintf(&text, `\u%04x`, r) // a program needs a file's name as it is
			} else {
				text.WriteRune(r)
			}
		}
	}
	_, err := io.WriteString(cmd.OutOrStdout(), screen.SafeLines(text.String()))
	return err
}
