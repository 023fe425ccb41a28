package insights

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"precept/board"
	"precept/internal/teach/coach"
)

// run reviews a collection, and returns its report and how many games were already done.
func run(t *testing.T, c *Collection, options Options) (*Report, int) {
	t.Helper()
	var steps []Progress
	if err := c.Review(t.Context(), options, func(p Progress) { steps = append(steps, p) }); err != nil {
		t.Fatal(err)
	}
	if last := steps[len(steps)-1]; last.Done != last.Total || last.Total+last.Postponed != len(c.Games) {
		t.Errorf("the progress ends at %+v", last)
	}
	return c.Report(), steps[0].Done
}

func TestAPlantedWeaknessComesFirst(t *testing.T) {
	for player, planted := range map[string]coach.Reason{"Ada": coach.Fork, "Bo": coach.AllowsMate} {
		r, _ := run(t, collect(t, club, player), quick)
		if len(r.Weaknesses) < 2 {
			t.Fatalf("%s has only %+v", player, r.Weaknesses)
		}
		worst := r.Weaknesses[0]
		if worst.Reason != planted || worst.Kind != coach.Allowed || worst.Lesson != string(planted) || r.Advice[0].Theme != planted {
			t.Errorf("%s's worst weakness is %+v, and the advice %+v", player, worst, r.Advice)
		}
		for _, e := range worst.Examples {
			g := collect(t, club, player).Game(e.Game)
			if p := g.Before(e.Ply).Position(); p.FEN() != e.FEN || p.SAN(g.Moves[e.Ply]) != e.Move || p.Turn() != g.Side {
				t.Errorf("%+v is not a move of %s's", e, player)
			}
		}
	}
}

func TestTheOpponentsErrorsAreNotThePlayers(t *testing.T) {
	if r, _ := run(t, collect(t, club, "X6"), quick); len(r.Weaknesses) > 0 || r.Record.Wins != 3 {
		t.Errorf("got %+v", r)
	}
}

func TestAMissedChanceIsKeptApart(t *testing.T) {
	r, _ := run(t, collect(t, strings.Repeat(written("X", "Ada", "1. e4 e5 2. Qh5 Nf6 3. a3 a6 4. Qxe5+ Be7 1-0"), 3), "Ada"), quick)
	for _, w := range r.Weaknesses {
		if w.Kind == coach.Missed && w.Count == 3 && w.Examples[0].Best == "Nxh5" {
			return
		}
	}
	t.Errorf("the queen left on h5 is not in %+v", r.Weaknesses)
}

func TestAnOversightRepeatedCountsOnce(t *testing.T) {
	start := board.Start()
	moves := start.LegalMoves()
	missed := func(ply int, best board.Move, loss float64) Error {
		return Error{Ply: ply, Judgement: coach.Judgement{Reason: coach.Fork, Kind: coach.Missed, Best: best, Loss: loss}}
	}
	r := Review{Errors: []Error{
		missed(2, moves[0], 10), missed(4, moves[0], 30), missed(6, moves[0], 20), missed(8, moves[1], 11), missed(12, moves[1], 12),
	}}
	if cases := r.Cases(); len(cases) != 3 || cases[0].Loss != 30 {
		t.Errorf("got %+v", cases)
	}
}

func TestReviewsAreCached(t *testing.T) {
	options := quick
	options.Cache = NewCache(filepath.Join(t.TempDir(), "new"))
	text := written("Bo", "X", "1. f3 e5 2. g4 Qh4# 0-1") + written("Bo", "Y", "1. e4 e5 2. Ba6 bxa6 0-1")
	cached := func(text, player string, options Options) int {
		_, done := run(t, collect(t, text, player), options)
		return done
	}
	first, _ := run(t, collect(t, text, ""), options)
	if second, done := run(t, collect(t, text, ""), options); done != 2 || !reflect.DeepEqual(first, second) {
		t.Errorf("the second run found %d games done, and gave\n%+v, not\n%+v", done, second, first)
	}
	grown := strings.ReplaceAll(text, "1. ", "{exported again} 1. ") + written("Bo", "Z", "1. a3 *")
	if done := cached(grown, "", options); done != 2 {
		t.Errorf("%d games of a grown export were done", done)
	}

	deeper, rebuilt := options, options
	deeper.Nodes++
	rebuilt.Cache = NewCache(options.Cache.folder)
	rebuilt.Cache.build = func() string { return "another version" }
	if cached(text, "", deeper)+cached(text, "", rebuilt)+cached(text, "X", options) != 0 {
		t.Error("a review served for other settings, another version or the other side")
	}

	files, _ := filepath.Glob(filepath.Join(options.Cache.folder, "*"))
	for _, name := range files {
		data, _ := os.ReadFile(name)
		os.WriteFile(name, []byte(strings.Replace(string(data), `"Ply":0`, `"Ply":9`, 1)), 0o600)
	}
	if again, done := run(t, collect(t, text, ""), options); done != 0 || !reflect.DeepEqual(first, again) {
		t.Errorf("%d damaged reviews were used", done)
	}
}

func TestAStoppedRunGoesOn(t *testing.T) {
	whole, _ := run(t, collect(t, club, "Bo"), quick)
	options := Options{Nodes: quick.Nodes, Workers: 1, Cache: NewCache(t.TempDir())}
	ctx, stop := context.WithCancel(t.Context())
	c := collect(t, club, "Bo")
	err := c.Review(ctx, options, func(p Progress) {
		if p.Done == 2 {
			stop()
		}
	})
	partial := c.Report()
	if !errors.Is(err, context.Canceled) || partial.Games < 2 || partial.Games >= partial.Total {
		t.Fatalf("stopping gave %v after %d games", err, partial.Games)
	}
	if resumed, done := run(t, collect(t, club, "Bo"), options); done != partial.Games || !reflect.DeepEqual(resumed, whole) {
		t.Errorf("went on from %d games, and gave\n%+v, not\n%+v", done, resumed, whole)
	}
}

func TestALimitTakesTheNewestGames(t *testing.T) {
	c, options := collect(t, club, "Bo"), quick
	options.Limit = 1
	if r, _ := run(t, c, options); r.Games != 1 || !c.Games[len(c.Games)-1].Recall(options) {
		t.Errorf("reviewed %d games", r.Games)
	}
}

func TestTheCacheDropsWhatWentUnusedLongest(t *testing.T) {
	options, games := Options{Cache: NewCache(t.TempDir())}, collect(t, club, "Bo").Games[:3]
	options.Cache.limit = 2 * 4096
	stranger := filepath.Join(options.Cache.folder, "notes.txt")
	os.WriteFile(stranger, make([]byte, 10_000), 0o600)
	for i, g := range games {
		Remember(options, "test", g, i)
		os.Chtimes(options.Cache.path("test", g, options.Effort()), time.Time{}, time.Unix(int64(1e9+i), 0))
	}
	Recall[int](options, "test", games[0])
	options.Cache.trim()
	for i, want := range []bool{true, false, true} {
		if got, ok := Recall[int](options, "test", games[i]); ok != want || ok && got != i {
			t.Errorf("entry %d: got %d, %v", i, got, ok)
		}
	}
	if _, err := os.Stat(stranger); err != nil {
		t.Error(err)
	}
}

func TestAnUnwritableCacheOnlyWarns(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	os.WriteFile(file, nil, 0o600)
	options := quick
	options.Cache = NewCache(file)
	if r, _ := run(t, collect(t, club, "X7"), options); r.Games != 1 || options.Cache.Err() == nil {
		t.Errorf("got %d games and %v", r.Games, options.Cache.Err())
	}
}

func TestOddGamesAreReviewed(t *testing.T) {
	text := written("Ada", "X", "1. e4 -- 2. -- e5 *") +
		written("Ada", "X", "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 Nf6 6. e4 Nxe4 *") +
		written("Ada", "X", "1. O-O O-O *", `[Variant "Chess960"]`, `[FEN "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1"]`) +
		written("X", "Ada", "1. e4 1-0")
	if r, _ := run(t, collect(t, text, "Ada"), quick); r.Games != 4 || r.Moves != 8 {
		t.Errorf("got %d games and %d moves", r.Games, r.Moves)
	}
}
