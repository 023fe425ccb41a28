package storage

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"precept/board"
	"precept/internal/player/play"
)

// firstRelease returns a store holding games as the first release saved them. Never edit those
// files: users have such games, and every later release must read them.
func firstRelease(t *testing.T) *Store { return storeOf(t, "testdata") }

func storeOf(t *testing.T, folder string) *Store {
	store, _ := newStore(t)
	if err := os.CopyFS(store.Folder, os.DirFS(folder)); err != nil {
		t.Fatal(err)
	}
	return store
}

func TestGamesOfTheFirstReleaseStillOpen(t *testing.T) {
	store := firstRelease(t)
	history := must(store.History())
	if len(history.Games) != 3 || history.Damaged != nil || history.Rating != 980 {
		t.Fatalf("got %d games, %v and rating %d", len(history.Games), history.Damaged, history.Rating)
	}
	resigned, unfinished, practice := history.Games[0], history.Games[1], history.Games[2]
	if resigned.Outcome != (board.Outcome{Result: board.BlackWins, Ending: board.Resignation}) ||
		!resigned.Settings.Start.Chess960() || resigned.Change != -20 {
		t.Errorf("resigned: %+v", resigned)
	}
	want := play.Settings{Color: board.Black, Level: 1200, Clock: must(play.ParseTimeControl("5+3")), Start: board.Start(), Coach: true, Blindfold: true}
	if unfinished.Settings != want || !unfinished.Hinted || !unfinished.TookBack || !unfinished.PlayersTurn() ||
		unfinished.Clocks != [2]time.Duration{304500 * time.Millisecond, 281200 * time.Millisecond} {
		t.Errorf("unfinished: %+v", unfinished)
	}
	if practice.Outcome != (board.Outcome{Result: board.Draw, Ending: board.TimeForfeit}) || practice.Settings.Practice != "rook" ||
		practice.Settings.Level != play.FullStrength || practice.Rated {
		t.Errorf("practice: %+v", practice)
	}
	if last, _ := history.Last(); last.ID != "practice" {
		t.Errorf("the last game is %s", last.ID)
	}
	for _, entry := range history.Games {
		written, stored := must(must(store.Open(entry.ID)).PGN()), must(os.ReadFile(store.Path(entry.ID)))
		if !slices.Equal(sortedLines(written), sortedLines(stored)) {
			t.Errorf("%s is now written as\n%s", entry.ID, written)
		}
	}
}

func sortedLines(text []byte) []string {
	return slices.Sorted(strings.Lines(strings.ReplaceAll(string(text), "\r", "")))
}

func rewrite(store *Store, id play.ID, oldNew ...string) {
	text := strings.NewReplacer(oldNew...).Replace(string(must(os.ReadFile(store.Path(id)))))
	os.WriteFile(store.Path(id), []byte(text), 0o666)
}

func TestWhatOthersAddedToAFileIsKept(t *testing.T) {
	store := firstRelease(t)
	rewrite(store, "unfinished", `[Site "?"]`, `[Annotator "me"]`, "hint", "hint later", "2. h3", "(1... d5 {also good}) 2. h3")
	playMove(must(store.Open("unfinished")), "d5")
	text := strings.Join(strings.Fields(string(must(os.ReadFile(store.Path("unfinished"))))), " ")
	for _, want := range []string{`[Annotator "me"]`, "hint later", "(1... d5 {also good})", "2... d5"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s in %s", want, text)
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	for _, test := range [][3]string{
		{"h3", "h5", "illegal"},
		{"2. h3", "(1... Ke5) 2. h3", "Ke5"},
		{"]} *", "]}", "cut short"},
		{"]} *", "]} * 1. e4 *", "something follows"},
		{`"black"`, `"green"`, "PreceptPlayer"},
		{"PreceptPlayer", "Other", "not a game that Precept saved"},
		{`Level "1200"`, `Level "12"`, "PreceptLevel"},
		{"300+3", "soon", "TimeControl"},
		{"0:05:04.5 0:04", "", "PreceptClocks"},
		{"T15:09", "", "PreceptSaved"},
	} {
		store := firstRelease(t)
		rewrite(store, "unfinished", test[0], test[1])
		history := must(store.History())
		if err := errors.Join(history.Damaged...); len(history.Games) != 2 || err == nil ||
			!strings.Contains(err.Error(), test[2]) || !strings.Contains(err.Error(), "unfinished.pgn") {
			t.Errorf("%q for %q: got %v", test[1], test[0], err)
		}
	}
}

func TestAnIDCannotNameAFileOutsideTheFolder(t *testing.T) {
	store := firstRelease(t)
	outside := filepath.Join(filepath.Dir(store.Folder), "outside")
	os.Rename(store.Path("resigned"), outside+".pgn")
	for _, id := range []play.ID{"../outside", `..\outside`, play.ID(outside), "x/../practice", "C:practice", "", ".", "..", "a\x00b"} {
		if _, err := store.Open(id); !errors.Is(err, play.ErrNoGame) || store.Path(id) != "" {
			t.Errorf("%q: got %v and the path %q", id, err, store.Path(id))
		}
	}
	if os.Symlink(outside+".pgn", store.Path("link")) == nil {
		if _, err := store.Open("link"); err == nil {
			t.Error("a link was followed")
		}
	}
}

func TestDataFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for _, test := range [][3]string{
		{"", "", ".local/share/precept"},
		{"", "relative", ".local/share/precept"},
		{"", filepath.Join(home, "data"), "data/precept"},
		{filepath.Join(home, "chess"), filepath.Join(home, "data"), "chess"},
	} {
		t.Setenv("PRECEPT_HOME", test[0])
		t.Setenv("XDG_DATA_HOME", test[1])
		if got := must(dataFolder("linux")); got != filepath.Join(home, test[2]) {
			t.Errorf("%q: got %s", test, got)
		}
	}
}

func TestTheDataFolderIsPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows keeps a user's folders private by other means")
	}
	const everyones = 0o777 | fs.ModeSticky
	for before, want := range map[fs.FileMode]fs.FileMode{0: 0o700, 0o755: 0o700, everyones: everyones} {
		home := filepath.Join(t.TempDir(), "precept")
		t.Setenv("PRECEPT_HOME", home)
		if before != 0 {
			if err := errors.Join(os.Mkdir(home, 0o700), os.Chmod(home, before)); err != nil {
				t.Fatal(err)
			}
		}
		store := must(DefaultStore())
		if err := store.Write("game", nil); err != nil {
			t.Fatal(err)
		}
		if got, games := must(os.Stat(home)).Mode()&^fs.ModeDir, must(os.Stat(store.Folder)).Mode().Perm(); got != want || games != 0o700 {
			t.Errorf("a folder of mode %v has become %v, and its games %v", before, got, games)
		}
	}
}

func TestRatingChange(t *testing.T) {
	for _, test := range [][4]int{
		{1000, 700, 1, 4}, {1000, 1200, 0, 8}, {900, 1200, 1, 28}, {1000, 1000, -1, -16}, {1013, 1000, 1, 15},
		{600, 2400, 1, 32}, {2400, 600, -1, -32}, {2000, 600, 1, 1}, {600, 2000, -1, 0}, {2000, 600, 0, -32},
	} {
		if got := ratingChange(test[0], test[1], test[2]); got != test[3] {
			t.Errorf("%d against %d, scoring %d: got %+d, want %+d", test[0], test[1], test[2], got, test[3])
		}
	}
}
