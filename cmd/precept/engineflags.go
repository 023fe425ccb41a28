package main

// This file holds what the commands that run other engines, match, solve and spsa, have in common.

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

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

// printReport fails if the report cannot be written.
func printReport(cmd *cobra.Command, report interface{ WriteText(io.Writer) }, asJSON bool) error {
	out := bufio.NewWriter(cmd.OutOrStdout()) // which keeps the first error
	if asJSON {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		if err := encoder.Encode(report); err != nil {
			return err
		}
	} else {
		report.WriteText(out)
	}
	return out.Flush()
}

// plainInterruption words the error that Ctrl-C causes.
func plainInterruption(err error) error {
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted")
	}
	return err
}
