package study

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"precept/internal/format/pgn"
	"precept/internal/teach/review"
)

func parse(t *testing.T, text string) *pgn.Game {
	t.Helper()
	game, err := pgn.NewReader(strings.NewReader(text), "").Next()
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func add(t *testing.T, l *Library, kind Kind, texts ...string) ID {
	t.Helper()
	var games []*pgn.Game
	for _, text := range texts {
		games = append(games, parse(t, text))
	}
	id, err := l.Add(kind, games)
	if err != nil {
		t.Fatal(err)
	}
	return id
}

func at(action Action, line string) Change {
	return Change{Action: action, Place: Place{Line: strings.Fields(line)}}
}

func change(t *testing.T, l *Library, id ID, changes ...Change) {
	t.Helper()
	for _, c := range changes {
		if err := l.Change(id, c); err != nil {
			t.Fatal(err)
		}
	}
}

// movetext returns a study's PGN on one line, without its tags.
func movetext(t *testing.T, l *Library, id ID) string {
	t.Helper()
	var text strings.Builder
	if err := l.WritePGN(&text, id); err != nil {
		t.Fatal(err)
	}
	return join(slices.DeleteFunc(strings.Split(text.String(), "\n"), func(line string) bool { return strings.HasPrefix(line, "[") })...)
}

func TestChanges(t *testing.T) {
	noted := at(Write, "e4")
	noted.Comment, noted.Marks, noted.Drawings = new("Mine."), &[]pgn.NAG{1, 14}, &[]string{"Yg1f3", "Re5"}
	const annotated = "{Start.} 1. e4 $1 $14 {[%clk 0:05:00] [%csl Rd5] [%cal Gg1f3] Good.} ({Or} 1. d4 {too.}) 1... e5"
	for _, test := range []struct {
		name, game string
		changes    []Change
		want       string
	}{
		{"a line grows", "1. e4 *", []Change{at(Write, "e4 e5"), at(Write, "e4 c5"), at(Write, "e4 c5")}, "1. e4 e5 (1... c5) *"},
		{"a finished game does not", "1. e4 1-0", []Change{at(Write, "e4 e5"), at(Write, "e4 c5")}, "1. e4 (1. e4 e5 (1... c5)) 1-0"},
		{"notes stay in place", annotated + " *", []Change{at(Write, "e4 e5 Nf3")}, annotated + " 2. Nf3 *"},
		{"a note spares the clock", "1. e4 {[%clk 0:05:00] Old.} *", []Change{noted}, "1. e4 $1 $14 {[%clk 0:05:00] [%csl Re5] [%cal Yg1f3] Mine.} *"},
		{"a repeated move", "1. e4 (1. e4 c5) e5 *", []Change{at(Write, "d4")}, "1. e4 (1. d4) 1... e5 (1... c5) *"},
		{"removing", "1. e4 (1. d4 d5) e5 1-0", []Change{at(Remove, "d4"), at(Remove, "d4")}, "1. e4 e5 1-0"},
		{"promoting", "1. e4 ({Or} 1. d4 d5) e5 *", []Change{at(Promote, "d4")}, "{Or} 1. d4 (1. e4 e5) 1... d5 *"},
		{"passing", "1. e4 -- *", []Change{at(Write, "e4 -- d4")}, "1. e4 -- 2. d4 *"},
	} {
		l := &Library{Folder: t.TempDir()}
		id := add(t, l, Analysis, test.game)
		change(t, l, id, test.changes...)
		if got := movetext(t, &Library{Folder: l.Folder}, id); got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", test.name, got, test.want)
		}
	}
}

func TestARefusedChangeChangesNothing(t *testing.T) {
	l := &Library{Folder: t.TempDir()}
	const game = "1. e4 (1. d4) 1... e5 *"
	id := add(t, l, Review, game)
	scribble, elsewhere := at(Write, "c4"), at(Visit, "")
	scribble.Drawings, elsewhere.Game = &[]string{"Ge2e4]"}, 1
	endless := at(Write, strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", MaxPlies/4))
	for _, c := range []Change{
		at(Write, "c4 c4"), at(Remove, "e4 e5"), at(Remove, ""), at(Promote, "d4"), at("burn", "c4"),
		scribble, elsewhere, endless,
	} {
		if err := l.Change(id, c); err == nil || movetext(t, l, id) != game {
			t.Errorf("%s %.20s: %v, and the game is %s", c.Action, c.Line, err, movetext(t, l, id))
		}
	}
}

func TestAStudyOpensWhereItWasLeft(t *testing.T) {
	l := &Library{Folder: t.TempDir()}
	id := add(t, l, Review, `[Event "Preface"] {Words.} *`, "1. e4 e5 *", "1. d4 *")
	if first, err := l.Open(id, Chosen); err != nil || first.Chosen != 1 {
		t.Fatalf("a review opens at %+v, %v", first, err)
	}
	change(t, l, id, Change{Action: Visit, Game: 2, Place: Place{Line: []string{"d4"}, Bottom: "black"}})
	again, err := (&Library{Folder: l.Folder}).Open(id, Chosen)
	if err != nil || again.Chosen != 2 || again.Places[2].Bottom != "black" || len(again.Titles) != 3 {
		t.Errorf("it opens as %+v, %v", again, err)
	}
}

func TestTheSameGamesAgain(t *testing.T) {
	l := &Library{Folder: t.TempDir()}
	analysis, reviewed := add(t, l, Analysis, "1. e4 *"), add(t, l, Review, "1. e4 *")
	if add(t, l, Analysis, "1. e4 *") != analysis || analysis == reviewed {
		t.Error("an untouched analysis was not used again, or was taken for a review")
	}
	change(t, l, analysis, at(Write, "d4"))
	change(t, l, reviewed, at(Write, "d4"))
	if add(t, l, Analysis, "1. e4 *") == analysis || add(t, l, Review, "1. e4 *") != reviewed {
		t.Error("an edited analysis should start afresh, and a review go on")
	}
	if err := l.Delete(analysis); err != nil || len(l.List(Analysis)) != 1 {
		t.Errorf("after deleting one of two: %v, %v", l.List(Analysis), err)
	}
}

func TestAReviewIsKeptAndDownloadedWithTheTries(t *testing.T) {
	l := &Library{Folder: t.TempDir()}
	id := add(t, l, Review, "1. f3 e5 2. g4 Qh4# 0-1", "1. d4 d5 2. c4 e6 *")
	study, _ := l.Open(id, 0)
	reviewed, err := review.Game(t.Context(), study.Game, review.Options{Nodes: 2000})
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(l.KeepReview(id, 0, reviewed), l.KeepReview(id, 1, reviewed)); err != nil {
		t.Fatal(err)
	}
	change(t, l, id, at(Write, "f3 e5 a3"))
	// The second game's verdicts are another game's, and must be dropped.
	text := movetext(t, &Library{Folder: l.Folder}, id)
	if !strings.Contains(text, "2. g4 $4") || !strings.Contains(text, "(2. a3)") || !strings.HasSuffix(text, "1. d4 d5 2. c4 e6 *") {
		t.Errorf("the download is %s", text)
	}
}

func TestWorkGoesOnWhenTheDiskRefusesIt(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocked, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	l := &Library{Folder: filepath.Join(blocked, "studies")}
	id := add(t, l, Analysis, "1. e4 *")
	change(t, l, id, at(Write, "e4 e5"))
	if l.SaveError() == nil || !slices.Equal(l.Unsaved(), []ID{id}) || movetext(t, l, id) != "1. e4 e5 *" {
		t.Fatalf("error %v, unsaved %v", l.SaveError(), l.Unsaved())
	}
	if err := os.Remove(blocked); err != nil {
		t.Fatal(err)
	}
	if len(l.Unsaved()) > 0 || movetext(t, &Library{Folder: l.Folder}, id) != "1. e4 e5 *" {
		t.Error("the study was not saved once the disk took it")
	}
}

func TestFilesThatCannotBeReadAreLeftAlone(t *testing.T) {
	l := &Library{Folder: t.TempDir()}
	id := add(t, l, Analysis, "1. e4 *")
	for content, want := range map[string]string{`{"version":1,"content":[{"ti`: "damaged", `{"version":2,"content":7}`: "later release"} {
		if err := os.WriteFile(gamesFile(id).path(l), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		err := l.Change(id, at(Write, "d4"))
		if now, _ := os.ReadFile(gamesFile(id).path(l)); err == nil || !strings.Contains(err.Error(), want) || string(now) != content {
			t.Errorf("%s: %v, and the file holds %s", content, err, now)
		}
	}
	if _, err := l.Open("../"+ID(filepath.Base(l.Folder))+"/"+id, 0); !errors.Is(err, ErrNoStudy) {
		t.Errorf("a path as an ID: %v", err)
	}
}

func TestTitles(t *testing.T) {
	for text, want := range map[string]string{
		`[Event "Rooks: Lucena"] [Site "https://lichess.org/study/a/b"] *`:        "Lucena",
		`[ChapterName "Traps"] [White "A"] [Black "B"] *`:                         "Traps",
		`[Event "Open: A"] [White "Anna"] [Date "2020.??.??"] [Result "1-0"] 1-0`: "Anna – Black, 1-0 (2020)",
		`1. e4 c5 *`: "Sicilian Defence",
		`[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] *`: "Position",
	} {
		if got := Title(parse(t, text)); got != want {
			t.Errorf("%s is titled %q, want %q", text, got, want)
		}
	}
}
