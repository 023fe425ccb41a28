package data

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"precept/board"
	"precept/eval"
	"precept/internal/lab/uciclient"
	"precept/uci"
)

// With this variable set, the test program is Precept, and so can be the teacher.
const beEngine = "PRECEPT_TEST_ENGINE"

func TestMain(m *testing.M) {
	if os.Getenv(beEngine) != "" {
		uci.Run(context.Background(), os.Stdin, os.Stdout)
		return
	}
	os.Exit(m.Run())
}

func settings(seed uint64) *Settings {
	return &Settings{Seed: seed, Starts: BuiltInStarts(), Nodes: 20, RandomEvery: 25}
}

// run returns the file after a run that begins with the given contents.
func run(t *testing.T, s *Settings, contents []byte, positions, cores int) ([]byte, error) {
	t.Helper()
	name := filepath.Join(t.TempDir(), "games.data")
	if err := os.WriteFile(name, contents, 0o600); err != nil {
		t.Fatal(err)
	}
	err := Run(t.Context(), s, name, positions, cores, io.Discard)
	file, _ := os.ReadFile(name)
	return file, err
}

func gamesOf(t *testing.T, file []byte) (all []Game) {
	t.Helper()
	reader, err := NewReader(bytes.NewReader(file))
	for err == nil {
		var block Block
		if block, err = reader.Next(); err == nil {
			var games []Game
			games, err = block.Games()
			all = append(all, games...)
		}
	}
	if err != io.EOF {
		t.Fatal(err)
	}
	return all
}

func TestASeedGivesOneFileHoweverItIsRun(t *testing.T) {
	const positions = 2000
	whole, err := run(t, settings(1), nil, positions, 1)
	if err != nil {
		t.Fatal(err)
	}
	for name, contents := range map[string][]byte{"afresh": nil, "after a kill": whole[:len(whole)/2], "when done": whole} {
		if again, err := run(t, settings(1), contents, positions, 3); err != nil || !bytes.Equal(again, whole) {
			t.Errorf("%s, three cores wrote another file: %v", name, err)
		}
	}
	seen, scored := map[string]bool{}, 0
	for _, game := range gamesOf(t, whole) {
		if scored += game.Scored(); seen[string(game.appendTo(nil))] {
			t.Errorf("a game from %s is there twice", game.Start.FEN())
		}
		seen[string(game.appendTo(nil))] = true
	}
	if scored < positions || len(whole) > 12*scored {
		t.Errorf("%d positions take %d bytes", scored, len(whole))
	}
}

func TestAFileThatIsNotOursIsLeftAlone(t *testing.T) {
	ours, _ := run(t, settings(1), nil, 1, 1)
	damaged := bytes.Clone(ours)
	damaged[len(damaged)-5]++
	for complaint, contents := range map[string][]byte{
		"not a file that": []byte("1. e4 e5 *\n"),
		"later Precept":   []byte(Magic + "2 seed=1\n"),
		"made with":       bytes.Replace(ours, []byte("seed=1"), []byte("seed=2"), 1),
		"is damaged":      damaged,
	} {
		after, err := run(t, settings(1), contents, 5000, 1)
		if err == nil || !strings.Contains(err.Error(), complaint) || !bytes.Equal(after, contents) {
			t.Errorf("wanted %q and the file as it was, and got %v", complaint, err)
		}
	}
}

func TestOnlyATornEndIsCut(t *testing.T) {
	whole, _ := run(t, settings(1), nil, 2000, 1)
	reader, _ := NewReader(bytes.NewReader(whole))
	var starts []int
	for int(reader.offset) < len(whole) {
		starts = append(starts, int(reader.offset))
		if _, err := reader.Next(); err != nil {
			t.Fatal(err)
		}
	}
	last := starts[len(starts)-1]
	for _, start := range []int{starts[0], last} {
		for _, damage := range []string{"\xff\xff\x0f\x00", "\xff\xff\x0f\x00checksum"} {
			if start == last && len(damage) > 4 {
				continue // nothing is left to tell it from a torn end by
			}
			damaged := bytes.Clone(whole)
			copy(damaged[start:], damage)
			if after, err := run(t, settings(1), damaged, 2000, 1); err == nil || !bytes.Equal(after, damaged) {
				t.Errorf("with %q at byte %d: %v, and %d of %d bytes are left", damage, start, err, len(after), len(whole))
			}
		}
	}
	for end := last + 1; end < len(whole); end += 1 + (end-last)/20 {
		reader, _ := NewReader(bytes.NewReader(append(bytes.Clone(whole[:starts[0]]), whole[last:end]...)))
		if _, err := reader.Next(); err != ErrCutShort {
			t.Fatalf("torn after %d bytes: %v", end-last, err)
		}
	}
}

func TestATeacherScoresTheMovesPlayedAndSomeAside(t *testing.T) {
	t.Setenv(beEngine, "1")
	s := settings(2)
	s.Teacher, s.TeacherDepth, s.Asides = uciclient.Spec{Command: uciclient.Self}, 1, 2
	file, err := run(t, s, nil, 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	asides, agreed, scored := 0, 0, 0
	for _, game := range gamesOf(t, file) {
		for _, ply := range game.Plies {
			if ply.Aside {
				asides++
			}
		}
		// This teacher's scores are Precept's own, so a wrong sign or position shows.
		game.EachScored(func(p *board.Position, score int) {
			if scored++; max(score-int(eval.Evaluate(p)), int(eval.Evaluate(p))-score) < 100 {
				agreed++
			}
		})
	}
	if asides < scored/2 || agreed < scored*8/10 || scored < 500 {
		t.Errorf("of %d scores, %d are asides and %d are near the evaluation", scored, asides, agreed)
	}
}

func TestEveryKindOfMoveIsStored(t *testing.T) {
	start, _ := board.ParseFEN("r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6 0 1")
	game := Game{Start: start, Result: board.WhiteWins}
	for i, m := range start.LegalMoves() {
		game.Plies = append(game.Plies, Ply{m, int16(-i), true})
	}
	games, err := newBlock([]Game{game}).Games()
	if err != nil || games[0].Start != start || games[0].Result != game.Result {
		t.Fatal(games, err)
	}
	for i, ply := range games[0].Plies {
		if ply != game.Plies[i] {
			t.Errorf("%v came back as %v", game.Plies[i], ply)
		}
	}
	packed := game.appendTo(nil)
	for length := 1; length < len(packed); length++ {
		if _, err := (Block{bytes: packed[:length]}).Games(); err == nil {
			t.Fatalf("the first %d bytes pass for a game", length)
		}
	}
}

func TestDetoursBeginInsideASearchAndHaveNoResult(t *testing.T) {
	s := settings(1)
	s.DetourEvery = 5
	file, err := run(t, s, nil, 100, 1)
	if err != nil {
		t.Fatal(err)
	}
	games := gamesOf(t, file)
	played := map[board.Key]bool{}
	for _, game := range games[:blockGames] {
		p := game.Start
		for _, ply := range game.Plies {
			p = p.Play(ply.Move)
			played[p.Key()] = true
		}
	}
	detours, unplayed := 0, 0
	for _, game := range games[blockGames:] {
		if game.Result != board.NoResult {
			break
		}
		if detours++; !played[game.Start.Key()] {
			unplayed++
		}
		if len(game.Plies) > detourPlies {
			t.Fatalf("a detour has %d plies", len(game.Plies))
		}
	}
	if detours < blockGames || unplayed < detours/2 {
		t.Errorf("%d detours, of which %d begin outside the games", detours, unplayed)
	}
}
