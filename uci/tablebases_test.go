package uci

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// rookTable is a KRvK.rtbw in which the rook always wins. With captures tried first, only stalemates are wrong.
var rookTable = "\x71\xe8\x23\x5d\x31\x00\xee\x66\x44\x00\x80\x04\x80\x00" + strings.Repeat("\x00", 50) +
	"\xd7\xa9\x37\x9a\xed\x67\x7e\x8b\xe9\x3e\x3a\xdc\xd0\x4c\xf2\x28" // the checksum

func folderWith(t *testing.T, name, contents string) string {
	folder := filepath.Join(t.TempDir(), "my tables")
	if os.Mkdir(folder, 0o700) != nil || os.WriteFile(filepath.Join(folder, name), []byte(contents), 0o600) != nil {
		t.Fatal("cannot write the table")
	}
	return folder
}

func TestTablebaseOptions(t *testing.T) {
	good, short := folderWith(t, "KRvK.rtbw", rookTable), folderWith(t, "KRvK.rtbw", rookTable[:70])
	missing, and := filepath.Join(good, "nowhere"), string(os.PathListSeparator)
	won := regexp.MustCompile(`score cp 29\d\d\d .* tbhits [1-9]\d* time`)
	for _, c := range []struct {
		name, options string
		used          bool
		complaint     string
	}{
		{"a folder", "SyzygyPath value " + good, true, ""},
		{"quoted folders", `SyzygyPath value "` + good + `"` + and + `"` + short + `"`, true, ""},
		{"a missing folder", "SyzygyPath value " + missing + and + good, true, missing},
		{"a short file", "SyzygyPath value " + short, false, filepath.Join(short, "KRvK.rtbw")},
		{"emptied", "SyzygyPath value " + good + "|SyzygyPath value <empty>", false, ""},
		{"a limit of zero", "SyzygyProbeLimit value 0|SyzygyPath value " + good, false, ""},
		{"too shallow", "SyzygyPath value " + good + "|SyzygyProbeDepth value 100", false, ""},
		{"a level", "SyzygyPath value " + good + "|UCI_LimitStrength value true", false, ""},
		{"lichess-bot's", "Move Overhead value 100|Threads value 4|SyzygyPath value ./syzygy/|UCI_ShowWDL value true", false, "./syzygy/"},
	} {
		t.Run(c.name, func(t *testing.T) {
			client := connect(t)
			for option := range strings.SplitSeq(c.options, "|") {
				client.send("setoption name " + option)
			}
			for range 2 {
				client.send("position fen 8/8/8/3k4/8/8/n6R/6K1 w - -", "go depth 4")
				client.best()
			}
			if last := client.heard[len(client.heard)-2]; won.MatchString(last) != c.used {
				t.Errorf("the last line is %q", last)
			}
			client.complained(c.complaint)
		})
	}
}

func TestTheFiftyMoveRuleCanBeIgnored(t *testing.T) {
	if os.Getenv("PRECEPT_SYZYGY") == "" {
		t.Skip("set PRECEPT_SYZYGY to a folder with the tables of three and four men")
	}
	c := connect(t)
	c.send("setoption name UCI_ShowWDL value true")
	c.send("setoption name SyzygyPath value "+os.Getenv("PRECEPT_SYZYGY"), "position fen 8/8/8/4k3/8/8/8/KBN5 w - - 90 100", "go depth 1")
	c.best()
	c.send("setoption name Syzygy50MoveRule value false", "go depth 1")
	c.best()
	if lines := c.heardWith("score"); len(lines) != 2 || !strings.Contains(lines[0], "cp 1 wdl 0 1000 0") ||
		!strings.Contains(lines[1], "cp 299") {
		t.Errorf("heard %q", lines)
	}
}
