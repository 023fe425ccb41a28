package match

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"precept/board"
	"precept/internal/format/pgn"
	"precept/internal/format/screen"
	"precept/internal/lab/deal"
	"precept/internal/lab/elo"
	"precept/internal/lab/standin"
	"precept/internal/lab/uciclient"
)

func TestMain(m *testing.M) {
	standin.RunIfAsked()
	runVictimIfAsked()
	os.Exit(m.Run())
}

var depthOne = Limits{Search: uciclient.Limits{Depth: 1}}

// testConfig sets stand-ins named A, B and so on against each other, in short games.
func testConfig(path string, rounds int, engines ...uciclient.Spec) *Config {
	config := &Config{
		Rounds: rounds, Supply: deal.Supply{Book: deal.BuiltInBook(false), Shuffle: true}, Concurrency: 1, PGN: path,
		Resign: Rule{Centipawns: 200, Moves: 1},
	}
	for i, engine := range engines {
		config.Players = append(config.Players, Player{Name: string(rune('A' + i)), Engine: engine, Limits: depthOne})
	}
	return config
}

func tempPGN(t *testing.T) string { return filepath.Join(t.TempDir(), "match.pgn") }

func mustRun(t *testing.T, config *Config) *Report {
	t.Helper()
	report, err := Run(t.Context(), config, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func readBook(t *testing.T, text string) deal.Book {
	t.Helper()
	file := deal.BookFile{Path: filepath.Join(t.TempDir(), "openings")}
	writeFile(t, file.Path, text)
	book, err := file.Read(t.Context(), deal.Supply{}, 0, screen.NewProgress(t.Output()))
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func readGames(t *testing.T, path string) (games []*pgn.Game) {
	t.Helper()
	for reader := pgn.NewReader(strings.NewReader(readFile(t, path)), path); ; {
		game, err := reader.Next()
		if err == io.EOF {
			return games
		} else if err != nil || game.CutShort {
			t.Fatalf("game %d is broken: %v", len(games)+1, err)
		}
		games = append(games, game)
	}
}

// digest lists who played which moves in each game, without the times or the order of finishing.
func digest(t *testing.T, path string) (lines []string) {
	t.Helper()
	for _, g := range readGames(t, path) {
		lines = append(lines, fmt.Sprint(g.Tags.Get("Round"), g.Tags.Get("White"), g.Tags.Get("Black"), g.Result, g.Board().Moves()))
	}
	slices.Sort(lines)
	return lines
}

func TestEachFaultLosesOneGameAndTheEngineIsRestarted(t *testing.T) {
	for _, test := range []struct {
		mode, termination, comment string
		forfeits                   Forfeits
	}{
		{"crash", "abandoned", "White crashes (exit status 2: panic: (out of range))", Forfeits{Crash: 1}},
		{"hang", "stalled connection", "White hangs (no answer to go in 3s)", Forfeits{Hang: 1}},
		{"deaf", "stalled connection", "White hangs (no answer to isready in 3s)", Forfeits{Hang: 1}},
		{"flood", "rules infraction", "White floods its output", Forfeits{Flood: 1}},
		{"long-line", "rules infraction", "White floods its output", Forfeits{Flood: 1}},
		{"illegal", "illegal move", "White makes an illegal move: a1a1", Forfeits{IllegalMove: 1}},
		{"slow", "time forfeit", "White loses on time", Forfeits{Time: 1}},
	} {
		t.Run(test.mode, func(t *testing.T) {
			t.Parallel()
			config := testConfig(tempPGN(t), 1, standin.Spec(test.mode, filepath.Join(t.TempDir(), "done")), standin.Spec())
			if test.forfeits.Hang > 0 {
				config.Timeout = 3 * time.Second
			} else if test.mode == "slow" {
				config.Players[0].Limits = Limits{Clock: TimeControl{{Base: time.Second, Increment: time.Second}}}
				config.Margin = time.Second
			}
			report, games := mustRun(t, config), readGames(t, config.PGN)
			lost := games[0]
			if comment := lost.Moves[len(lost.Moves)-1].Comment; lost.Result != board.BlackWins ||
				lost.Tags.Get("Termination") != test.termination || !strings.HasSuffix(comment, ", "+test.comment) {
				t.Errorf("%v by %s: %s", lost.Result, lost.Tags.Get("Termination"), comment)
			}
			// A second run has only the record to go by.
			for _, r := range []*Report{report, mustRun(t, config)} {
				if r.Games != 2 || r.Players[0].Forfeits != test.forfeits || r.Players[1].Forfeits != (Forfeits{}) {
					t.Errorf("%d games with forfeits %v and %v", r.Games, r.Players[0].Forfeits, r.Players[1].Forfeits)
				}
			}
		})
	}
}

func TestAFallenFlagDrawsAgainstABareKing(t *testing.T) {
	start, _ := board.ParseFEN("4k3/8/8/8/8/8/8/R3K3 w - - 0 1")
	for side, want := range []board.Result{board.Draw, board.WhiteWins} {
		g := &game{board: board.NewGame(start)}
		if err := g.forfeit(board.Color(side), &uciclient.Fault{Kind: uciclient.Overrun}); err != nil || g.winner != want {
			t.Errorf("%v's flag gave %v, %v", board.Color(side), g.winner, err)
		}
	}
}

func TestAnEngineThatCannotPlayStopsTheMatchBeforeItBegins(t *testing.T) {
	undeclared := standin.Spec()
	undeclared.SetOption(uciclient.Setting{Name: "Threads", Value: "2"})
	for want, engine := range map[string]uciclient.Spec{
		"engine C: it never started":                         standin.Spec("exit"),
		`engine C: it does not declare the option "Threads"`: undeclared,
		"engine C: it cannot play Chess960":                  standin.Spec("greedy"),
	} {
		config := testConfig(tempPGN(t), 1, standin.Spec(), standin.Spec(), engine)
		config.Book = deal.BuiltInBook(true)
		if _, err := Run(t.Context(), config, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if _, err := os.Stat(config.PGN); !errors.Is(err, os.ErrNotExist) {
			t.Errorf("%s: a record was begun", want)
		}
	}
}

func TestRoundRobinAndGauntlet(t *testing.T) {
	for format, pairings := range map[Format]int{RoundRobin: 3, Gauntlet: 2} {
		config := testConfig(tempPGN(t), 3, standin.Spec("greedy"), standin.Spec(), standin.Spec())
		config.Format, config.Concurrency, config.RandomPlies = format, 3, 1
		report := mustRun(t, config)

		wins, openings, colours := map[string]int{}, map[string]string{}, map[string]int{}
		for _, g := range readGames(t, config.PGN) {
			_, opening, _ := fromPGN(g, config)
			round, _, _ := strings.Cut(g.Tags.Get("Round"), ".")
			openings[fmt.Sprint(opening.Moves)] += round
			colours[g.Tags.Get("White")+g.Tags.Get("Black")]++
			wins[map[board.Result]string{board.WhiteWins: g.Tags.Get("White"), board.BlackWins: g.Tags.Get("Black")}[g.Result]]++
		}
		for _, rounds := range openings {
			if len(openings) != 3 || rounds != strings.Repeat(rounds[:1], 2*pairings) {
				t.Errorf("openings were used in rounds %v", openings)
			}
		}
		if len(report.Pairings) != pairings || len(colours) != 2*pairings || colours["AC"] != 3 || colours["CA"] != 3 || !report.Finished {
			t.Errorf("%s: colours %v", config.format(), colours)
		}
		for _, p := range report.Players {
			halfPoints := p.Pairs[1] + 2*p.Pairs[2] + 3*p.Pairs[3] + 4*p.Pairs[4]
			if p.Wins != wins[p.Name] || 2*p.Pairs.Count() != p.Games || float64(halfPoints) != 2*p.Points || p.NodesPerSecond == 0 {
				t.Errorf("%+v; the record has %d wins", p, wins[p.Name])
			}
		}
	}
}

func TestChess960(t *testing.T) {
	config := testConfig(tempPGN(t), 2, standin.Spec(), standin.Spec())
	config.Book = deal.BuiltInBook(true)
	mustRun(t, config)
	config.Rounds++
	mustRun(t, config)
	starts := map[string]int{}
	for _, g := range readGames(t, config.PGN) {
		if starts[g.Start.FEN()]++; !g.Start.Chess960() || g.Tags.Get("Termination") == string(byCrash) {
			t.Errorf("round %s: %v", g.Tags.Get("Round"), g.Tags)
		}
	}
	if len(starts) != 3 {
		t.Errorf("starts: %v", starts)
	}
}

func TestSPRTStopsAtItsVerdictAndStaysThere(t *testing.T) {
	for verdict, engines := range map[elo.Verdict][]uciclient.Spec{
		elo.Passed: {standin.Spec("greedy"), standin.Spec()},
		elo.Failed: {standin.Spec(), standin.Spec("greedy")},
	} {
		config := testConfig(tempPGN(t), 1000, engines...)
		config.SPRT, config.Concurrency = &elo.SPRT{Elo1: 150, Alpha: 0.05, Beta: 0.05, Model: elo.Logistic}, 2
		first, again := mustRun(t, config), mustRun(t, config)
		if first.SPRT.Verdict != verdict || !first.Finished || first.Games > 100 || *again.SPRT != *first.SPRT || again.Games != first.Games {
			t.Errorf("%+v after %d games, then %+v after %d", first.SPRT, first.Games, again.SPRT, again.Games)
		}
	}
}

func TestWithoutAPathEachMatchGetsANewFile(t *testing.T) {
	t.Chdir(t.TempDir())
	now := time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)
	for _, want := range []string{"match-2030-01-02-030405.pgn", "match-2030-01-02-030405-2.pgn"} {
		file, err := createDated("match-*.pgn", now)
		if err != nil || file.Name() != want {
			t.Fatalf("%v, want %s", err, want)
		}
		file.Close()
	}
}
