package study

import (
	"errors"
	"fmt"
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

// typing is what a window sends as each letter is added to its comment on 1. e4.
func typing(shown, added string) (changes []Change) {
	for _, letter := range added {
		c := at(Write, "e4")
		c.Was.Comment, c.Comment = shown, new(shown+string(letter))
		changes, shown = append(changes, c), *c.Comment
	}
	return changes
}

func firstMove(t *testing.T, folder string, id ID) *Node {
	t.Helper()
	study, err := (&Library{Folder: folder}).Open(id, 0)
	if err != nil {
		t.Fatal(err)
	}
	return study.Tree().Children[0]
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
	lines := slices.DeleteFunc(strings.Split(text.String(), "\n"), func(line string) bool { return line == "" || line[0] == '[' })
	return strings.Join(lines, " ")
}

func TestChanges(t *testing.T) {
	noted := at(Write, "e4")
	noted.Comment, noted.Marks, noted.Drawings = new("Mine."), &[]pgn.NAG{1, 14}, &[]string{"Yg1f3", "Re5"}
	noted.Was.Comment = "Old."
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
		{"one score for a repeated move", "1. e4 {[%eval 0.3]} (1. e4 {[%eval 0.2]} c5) e5 *", []Change{at(Write, "e4")}, "1. e4 {[%eval 0.3]} 1... e5 (1... c5) *"},
		{"one score for a typed one", "1. e4 {[%eval 0.3]} *", typing("", "[%eval 0.5] Even."), "1. e4 {[%eval 0.5] Even.} *"},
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

func TestTwoWindowsKeepEachOthersNotes(t *testing.T) {
	l := &Library{Folder: t.TempDir()}
	id := add(t, l, Analysis, "1. e4 {Old.} *")
	first, second := typing("Old.", " {A}"), typing("Old.", "\nB  b")
	first[0].Marks, first[0].Drawings = &[]pgn.NAG{1, 14}, &[]string{"Ge2e4"}
	second[0].Marks, second[0].Drawings = &[]pgn.NAG{2}, &[]string{"Rd5"}
	change(t, l, id, slices.Concat(first, second, second[len(second)-1:])...)
	node := firstMove(t, l.Folder, id)
	if node.Comment != "Old. (A)\n\nOld.\nB b" || !slices.Equal(node.Marks, []pgn.NAG{14, 2}) || len(node.Drawings) != 2 {
		t.Errorf("the notes are %q, %v and %v", node.Comment, node.Marks, node.Drawings)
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
	err := l.Delete(analysis)
	if left, _ := l.List(Analysis); err != nil || len(left) != 1 {
		t.Errorf("after deleting one of two: %v, %v", left, err)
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
	if err := l.KeepReview(study, reviewed); err != nil {
		t.Fatal(err)
	}
	change(t, l, id, at(Write, "f3 e5 a3"))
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

func TestAnEditThatWasHeldBackAddsToAnotherServers(t *testing.T) {
	other := &Library{Folder: t.TempDir()}
	id := add(t, other, Analysis, "1. e4 *")
	held := &Library{Folder: other.Folder, writeFile: func(string, []byte) error { return errors.New("the disk is full") }}
	change(t, held, id, append(typing("", "Mine."), at(Write, "e4 e5"))...)
	change(t, other, id, append(typing("", "Theirs."), at(Write, "e4 c5"))...)
	if held.SaveError() == nil || !strings.Contains(movetext(t, held, id), "c5") {
		t.Errorf("meanwhile: %v, %s", held.SaveError(), movetext(t, held, id))
	}
	held.writeFile = nil
	if unsaved, got := held.Unsaved(), movetext(t, other, id); unsaved != nil || got != "1. e4 {Theirs.  Mine.} 1... c5 (1... e5) *" {
		t.Errorf("%v is unsaved, and the file holds %s", unsaved, got)
	}
}

// storedBy020 returns a copy of a review that release 0.2.0 stored.
func storedBy020(t *testing.T) (*Library, *Study) {
	l := &Library{Folder: t.TempDir()}
	if err := os.CopyFS(l.Folder, os.DirFS("testdata/0.2.0")); err != nil {
		t.Fatal(err)
	}
	study, err := l.Open(l.ids()[0], Chosen)
	if err != nil {
		t.Fatal(err)
	}
	return l, study
}

func TestAReviewOf020OpensWhole(t *testing.T) {
	l, study := storedBy020(t)
	path := reviewFile(study.ID, 0).path(l)
	before, _ := os.ReadFile(path)
	reviewed, err := l.Review(study)
	if err != nil || reviewed == nil || reviewed.Moves[5].Mark() != "??" || study.Places[0].Bottom != "black" {
		t.Fatalf("it opens as %+v with %+v, %v", study, reviewed, err)
	}
	if comment := study.Game.Moves[0].Comment; !strings.Contains(comment, "wrap it onto") {
		t.Errorf("the comment is %q", comment)
	}
	err = l.KeepReview(study, reviewed)
	if after, _ := os.ReadFile(path); err != nil || !slices.Equal(before, after) {
		t.Errorf("saved again, it is %s, %v", after, err)
	}
}

func TestFilesThatCannotBeReadAreReportedAndLeftAlone(t *testing.T) {
	for _, harm := range [][4]string{
		{"games.json", `"}]}`, ``, "damaged"}, {"games.json", `"version":1`, `"version":2`, "later Precept"},
		{"study.json", `"places"`, `"plaices"`, "plaices"}, {"study.json", `"review"`, `"reviex"`, "damaged"},
		{"study.json", `"version":1`, `"version":2`, "later Precept"},
		{"review-1.json", `"version":1`, `"version":2`, "later Precept"}, {"review-1.json", `"Text"`, `"Test"`, "damaged"},
		{"review-1.json", `"Move":796`, `"Move":797`, "do not fit"},
	} {
		l, study := storedBy020(t)
		reviewed, _ := l.Review(study)
		path := filepath.Join(l.Folder, string(study.ID), harm[0])
		sound, _ := os.ReadFile(path)
		harmed := strings.Replace(string(sound), harm[1], harm[2], 1)
		if err := os.WriteFile(path, []byte(harmed), 0o600); err != nil {
			t.Fatal(err)
		}
		_, unreadable := l.List(Review)
		_, badReview := l.Review(study)
		_, badStudy := l.Open(study.ID, 0)
		if harm[0] == "study.json" {
			badStudy = errors.Join(unreadable...)
		}
		refused := errors.Join(l.Change(study.ID, at(Write, "d4")), l.KeepReview(study, reviewed))
		reported := fmt.Sprint(badReview, badStudy)
		if now, _ := os.ReadFile(path); refused == nil || !strings.Contains(reported, path) || !strings.Contains(reported, harm[3]) || string(now) != harmed {
			t.Errorf("%q: %s, and the file holds %s", harm, reported, now)
		}
	}
}

func TestAnIDIsNoPath(t *testing.T) {
	l := &Library{Folder: t.TempDir()}
	id := add(t, l, Analysis, "1. e4 *")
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
		`[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] *`:         "White to move: Ke1 Pe2 against Ke8",
		`[FEN "r5k1/5ppp/8/8/8/8/5PP1/RR4K1 b - - 0 23"] *`: "Black's move 23: Kg1 2R 2P against Kg8 R 3P",
	} {
		if got := Title(parse(t, text)); got != want {
			t.Errorf("%s is titled %q, want %q", text, got, want)
		}
	}
}
