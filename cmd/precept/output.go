package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"precept/internal/format/textfile"
)

// output is the file of --output, and the one guard on what a command may replace.
type output struct {
	name  string
	force bool
}

func (o *output) addFlags(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVarP(&o.name, "output", "o", "", usage)
	cmd.Flags().BoolVar(&o.force, "force", false, "let the output replace a file that this command did not make")
}

// toFile reports whether the output is a file, and not standard output.
func (o output) toFile() bool { return o.name != "" && o.name != "-" }

// check guards against a slip such as "-o *.pgn". An input is never replaced. Without --force,
// nor is any other file, unless it is empty or isOwn knows it for the command's own work.
func (o output) check(inputs []string, isOwn func(io.Reader) bool) error {
	existing, err := os.Stat(o.name)
	if err != nil {
		return nil // there is nothing to lose, and the write reports any other fault
	}
	for _, input := range inputs {
		if info, err := textfile.Stat(input); err == nil && os.SameFile(info, existing) {
			return fmt.Errorf("%s is an input, which is never overwritten: choose another name for --output", o.name)
		}
	}
	if !existing.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is not an ordinary file", o.name)
	} else if o.force || existing.Size() == 0 {
		return nil
	}
	if file, err := os.Open(o.name); err == nil {
		defer file.Close()
		if isOwn(file) {
			return nil
		}
	}
	return fmt.Errorf("%s holds something that this command did not write: choose another name for --output, or add --force to replace it", o.name)
}

// beginsWith knows a file by its first bytes.
func beginsWith(mark string) func(io.Reader) bool {
	return func(file io.Reader) bool {
		head := make([]byte, len(mark))
		_, err := io.ReadFull(file, head)
		return err == nil && string(head) == mark
	}
}
