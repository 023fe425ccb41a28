package main

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/spf13/cobra"
)

// wantCommandOutput runs a command, and looks for each text in what it prints and the error it returns.
func wantCommandOutput(t *testing.T, cmd *cobra.Command, args string, succeeds bool, texts ...string) {
	t.Helper()
	var out strings.Builder
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	cmd.SetArgs(append([]string{}, strings.Fields(args)...))
	cmd.SilenceUsage = true
	if err := cmd.ExecuteContext(t.Context()); (err == nil) != succeeds {
		t.Errorf("%s: got the error %v", args, err)
	}
	for _, text := range texts {
		if !strings.Contains(out.String(), text) {
			t.Errorf("%s: no %q in\n%s", args, text, out.String())
		}
	}
}

func TestBookMakeAndShow(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("games.txt", []byte("1. e4 e5 1-0\n1. e4 e4 *\n1. e4 c5 1/2-1/2\n1. d4 d5 1/2-1/2\n"), 0o666)
	wantCommandOutput(t, newBookCommand(), "make games.txt -o a.bin", true, "games.txt:2:", "Moves: 5. Games read: 3, skipped: 1.")

	wantCommandOutput(t, newBookCommand(), "make games.txt -o a.bin --min-games 9", false, "no move qualifies")
	os.WriteFile("empty.pgn", nil, 0o666)
	wantCommandOutput(t, newBookCommand(), "make empty.pgn -o a.bin", false, "holds no game")
	wantCommandOutput(t, newBookCommand(), "make games.txt missing.pgn -o a.bin --depth 1", false, "cannot open missing.pgn")

	wantCommandOutput(t, newBookCommand(), "show --book a.bin", true, "e4        75.0%", "d4        25.0%")
	wantCommandOutput(t, newBookCommand(), "show a.bin 1. e4", true, "c5        66.7%       2  Sicilian Defence")
	wantCommandOutput(t, newBookCommand(), "show a.bin 1. h4", true, "no move")
	wantCommandOutput(t, newBookCommand(), "show e4 e6", true, "French Defence\n", "d4")

	wantCommandOutput(t, newBookCommand(), "make *.txt --colour black --result draw -o b.bin", true, "Moves: 2.", "filtered out: 1.")
	wantCommandOutput(t, newBookCommand(), "make games.txt --result won -o b.bin", false, `not "won"`)
	wantCommandOutput(t, newBookCommand(), "make b.bin a.bin --prefer-first -o c.bin", true, "Moves: 4. Books merged: 2.")
}

func TestBookShowFailsIfItCannotPrint(t *testing.T) {
	cmd := newBookShowCommand()
	_, closed := io.Pipe()
	closed.Close()
	cmd.SetOut(closed)
	cmd.SetErr(io.Discard)
	cmd.SetArgs([]string{})
	if err := cmd.Execute(); err == nil {
		t.Error("got no error")
	}
}

func TestAPackedBookIsRefusedAsSuch(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "games.pgn", "1. e4 e5 *")
	wantCommandOutput(t, newBookCommand(), "make games.pgn -o a.bin", true)
	writeFile(t, "a.bin.zst", string(zstd.EncodeTo(nil, []byte(readFile(t, "a.bin")))))
	for _, args := range []string{"show a.bin.zst", "show --book a.bin.zst", "make a.bin.zst -o b.bin"} {
		wantCommandOutput(t, newBookCommand(), args, false, "a Zstandard file; unpack it first")
	}
}
