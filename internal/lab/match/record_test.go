package match

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"precept/internal/lab/standin"
	"precept/internal/lab/uciclient"
)

func twoStandIns(path string, rounds int) *Config {
	return testConfig(path, rounds, standin.Spec("greedy"), standin.Spec())
}

func TestARecordCutAtAnyByteKeepsItsWholeGames(t *testing.T) {
	config := twoStandIns(tempPGN(t), 1)
	mustRun(t, config)
	text := readFile(t, config.PGN)
	ends := []int{0, strings.LastIndex(text, "\n\n[Event "), len(text) - len("\n\n")}
	for cut := range len(text) + 1 {
		want := 0
		for _, end := range ends {
			if end <= cut {
				want = end
			}
		}
		for _, padding := range []string{"", "\x00\x00\x00"} {
			end, torn, err := wholeGames(strings.NewReader(text[:cut] + padding))
			if err != nil || int(end) != want || torn != (cut > want+2 || want == 0 && cut > 0) {
				t.Fatalf("cut at %d: end %d, torn %v, %v; want end %d", cut, end, torn, err, want)
			}
		}
	}
}

func TestGoingOnGivesTheSameGamesAsOneRun(t *testing.T) {
	whole := twoStandIns(tempPGN(t), 3)
	mustRun(t, whole)
	text := readFile(t, whole.PGN)
	games := strings.SplitAfter(text, "\n\n[Event ")
	for name, kept := range map[string]string{
		"torn in the first tag": text[:5],
		"torn in the middle":    text[:len(text)/2],
		"torn in the result":    text[:len(text)-3],
		"no final newline":      strings.TrimSpace(text),
		"a game is missing":     games[0] + strings.Join(games[2:], ""),
		"saved on Windows":      "\uFEFF" + strings.ReplaceAll(text[:len(text)/2], "\n", "\r\n"),
	} {
		config := twoStandIns(tempPGN(t), 3)
		writeFile(t, config.PGN, kept)
		if report := mustRun(t, config); report.Games != 6 || !slices.Equal(digest(t, config.PGN), digest(t, whole.PGN)) {
			t.Errorf("%s: the games differ", name)
		}
	}

	extended := twoStandIns(tempPGN(t), 1)
	mustRun(t, extended)
	before := readFile(t, extended.PGN)
	extended.Rounds = 3
	mustRun(t, extended)
	if !strings.HasPrefix(readFile(t, extended.PGN), before) || !slices.Equal(digest(t, extended.PGN), digest(t, whole.PGN)) {
		t.Error("an extended match differs")
	}
}

// A script stands for an engine's program, since it can be changed.
func TestTwoBuildsOfAnEngineAreNeverMixed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it needs a shell script")
	}
	self, _ := os.Executable()
	config, path := twoStandIns(tempPGN(t), 1), filepath.Join(t.TempDir(), "engine")
	compile := func(version string) {
		if err := os.WriteFile(path, fmt.Appendf(nil, "#!/bin/sh\nexec %q \"$@\" # %s\n", self, version), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	refused := func(err error) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), "B is not the build that began this match") {
			t.Errorf("got %v", err)
		}
	}
	config.Players[1].Engine.Command = path
	compile("old")
	mustRun(t, config)
	before := readFile(t, config.PGN)
	config.Rounds++

	compile("newer")
	_, err := NewTables(config)[0].Engine(t.Context(), 1) // as for a restart during the run
	refused(err)
	_, err = Run(t.Context(), config, io.Discard)
	if refused(err); readFile(t, config.PGN) != before {
		t.Error("the record was changed")
	}
	compile("old")
	if report := mustRun(t, config); report.Games != 4 {
		t.Errorf("the first build went on to %d games", report.Games)
	}
}

// The tags are those of the first release, which every later one must recognise. The opening
// is none that this build would deal, and the pair's second game must still have it.
func TestAStoredRecordIsRecognised(t *testing.T) {
	config := twoStandIns(tempPGN(t), 1)
	config.Players[1].Engine.SetOption(uciclient.Setting{Name: "Hash", Value: "8"})
	config.Players[1].Limits.Clock = TimeControl{{Moves: 40, Base: 60e9, Increment: 5e8}}
	config.RandomPlies, config.Draw, config.Seed = 2, UsualDraw, 7
	writeFile(t, config.PGN, `[Event "Precept match"]
[Round "1.1"]
[White "A"]
[Black "B"]
[Result "0-1"]
[Termination "time forfeit"]
[MatchPlayers "A, B"]
[MatchSetup "round robin, built-in openings, shuffled, seed 7, 2 random plies, resign 200,1,0, draw 10,8,40"]
[WhiteSetup "self standin greedy, depth 1"]
[BlackSetup "self standin, 40/60+0.5 and depth 1, hash=8"]

1. a4 {book} h5 {book, White loses on time} 0-1
`)
	report := mustRun(t, config)
	if second := readGames(t, config.PGN)[1].Board().Moves(); report.Players[0].Forfeits.Time != 1 || second[0].String() != "a2a4" {
		t.Errorf("forfeits %v, second game %v", report.Players[0].Forfeits, second)
	}
}

func TestOtherFilesAreRefusedAndLeftUntouched(t *testing.T) {
	original := twoStandIns(tempPGN(t), 1)
	mustRun(t, original)
	record := readFile(t, original.PGN)
	torn := record[:len(record)-20]
	same := func(*Config) {}
	for _, test := range []struct {
		want, text string
		change     func(*Config)
	}{
		{`its players are "A, B", not "A, Z"`, torn, func(c *Config) { c.Players[1].Name = "Z" }},
		{`B plays as "self standin, depth 1", not "self standin, depth 2"`, torn, func(c *Config) { c.Players[1].Limits.Search.Depth = 2 }},
		{"hash=8", torn, func(c *Config) { c.Players[0].Engine.SetOption(uciclient.Setting{Name: "Hash", Value: "8"}) }},
		{"seed 1", torn, func(c *Config) { c.Seed = 1 }},
		{"checksum", torn, func(c *Config) { c.Book = readBook(t, "1. e4") }},
		{"draw 10,8,40", torn, func(c *Config) { c.Draw = UsualDraw }},
		{"round 1.1 twice", record + record, same},
		{"not in the schedule", strings.Replace(record, `"1.1"`, `"1.2"`, 1), same},
		{"does not begin as", strings.Replace(record, "{book}", "{?}", 1), same},
		{"other than a Precept match", "[Event \"Club night\"]\n\n1. e4 e5 1-0\n", same},
		{"other than a Precept match", "[Event \"Club night\"]\n\n1. e4", same},
		{"other than a Precept match", "shopping list", same},
		{"other than a Precept match", record + "my notes on these games\n", same},
	} {
		config := twoStandIns(tempPGN(t), 2)
		test.change(config)
		writeFile(t, config.PGN, test.text)
		if _, err := Run(t.Context(), config, io.Discard); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
		if readFile(t, config.PGN) != test.text {
			t.Errorf("%s: the file was changed", test.want)
		}
	}
}

func TestAFileInUseIsRefused(t *testing.T) {
	config := twoStandIns(tempPGN(t), 1)
	const beingWritten = `[Event "Precept`
	writeFile(t, config.PGN, beingWritten)
	running, err := OpenJournal(config.PGN, "")
	if err != nil {
		t.Fatal(err)
	}
	defer running.Close()
	if _, err := Run(t.Context(), config, io.Discard); err == nil || !strings.Contains(err.Error(), "another program is using it") {
		t.Errorf("got %v", err)
	}
	if readFile(t, config.PGN) != beingWritten {
		t.Error("the file was changed")
	}
}
