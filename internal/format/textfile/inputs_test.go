package textfile

import (
	"os"
	"strings"
	"testing"
)

func TestInputs(t *testing.T) {
	t.Chdir(t.TempDir())
	os.Mkdir("folder.pgn", 0o777)
	for _, name := range []string{"a.pgn", "B.PGN", "[1].pgn", ".hidden.pgn", "c.epd"} {
		os.WriteFile(name, nil, 0o666)
	}
	for arguments, want := range map[string]string{
		"*.pgn":          "B.PGN [1].pgn a.pgn",
		"c.epd - ?.epd":  "c.epd - c.epd",
		"[1]* [1].pgn":   "[1].pgn [1].pgn",
		"a.pgn *.txt":    "cannot open *.txt: no file matches",
		"a.pgn gone.pgn": "cannot open gone.pgn",
		"folder.pgn":     "cannot open folder.pgn: it is a folder",
	} {
		names, err := Inputs(strings.Fields(arguments))
		if got := strings.Join(names, " "); err == nil && got != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gave %q, %v; want %s", arguments, got, err, want)
		}
	}
}
