package match

import (
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/internal/format/pgn"
	"precept/internal/lab/standin"
)

// simulate plays a tournament on paper. outcome gives White's half points.
func simulate(t *testing.T, config *Config, players int, outcome func(f fixture) int) (stages []string, report *Report) {
	t.Helper()
	for i := range players {
		config.Players = append(config.Players, Player{Name: string(rune('A' + i))})
	}
	s := newScoreboard(config, nil)
	for s.missing > 0 {
		var names []string
		for _, p := range s.batch.pairings {
			names = append(names, config.Players[p.first].Name+config.Players[p.second].Name)
		}
		stages = append(stages, strings.Join(names, " "))
		for f := range s.batch.fixtures() {
			if config.openingNumber(f) >= config.OpeningsNeeded() || s.has(f) {
				t.Fatalf("%+v is not to be played", f)
			}
			s.add(result{fixture: f, winner: []board.Result{board.BlackWins, board.Draw, board.WhiteWins}[outcome(f)]})
		}
	}
	return stages, s.report("", make([]string, players))
}

func betterSeedWins(f fixture) int { return 2 - 2*f.leg }

func TestSwissPairsLikeScores(t *testing.T) {
	stages, report := simulate(t, &Config{Format: Swiss, Stages: 3, Rounds: 1}, 8, betterSeedWins)
	if !slices.Equal(stages[:2], []string{"AE BF CG DH", "AC BD EG FH"}) || !strings.HasPrefix(stages[2], "AB ") {
		t.Errorf("pairings %q", stages)
	}
	if report.Winner != "A" || report.Ranking[0] != (Rank{"A", 6, 10, 0}) || report.Ranking[7].Name != "H" ||
		!report.Finished || report.Games != 24 {
		t.Errorf("%+v", report)
	}
}

func TestSwissAvoidsSecondMeetingsAndSharesOutByes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for players := 2; players <= 17; players++ {
		for _, stages := range []int{players / 2, players - 1 + players%2} {
			_, report := simulate(t, &Config{Format: Swiss, Stages: stages, Rounds: 1}, players, func(fixture) int { return random.IntN(3) })
			// For half as many stages as players, a pairing with no second meeting always exists.
			if meetings := stages * (players / 2); report.Games != 2*meetings || stages == players/2 && len(report.Pairings) != meetings {
				t.Errorf("%d players, %d stages: %d games in %d pairings", players, stages, report.Games, len(report.Pairings))
			}
			points := 0.0
			for _, rank := range report.Ranking {
				if points += rank.Points; rank.Byes > players%2 {
					t.Errorf("%d players, %d stages: %+v", players, stages, rank)
				}
			}
			if want := float64(2 * stages * ((players + 1) / 2)); points != want {
				t.Errorf("%d players, %d stages: %g points, want %g", players, stages, points, want)
			}
		}
	}
}

// fewestRematches tries every way to pair some players.
func fewestRematches(s *scoreboard, places []int) int {
	fewest := len(places)
	for i := 1; i < len(places) && fewest > 0; i++ {
		met := min(s.tally(pairingOf(places[0], places[i])).Games(), 1)
		fewest = min(fewest, met+fewestRematches(s, without(places, places[0], places[i])))
	}
	return fewest
}

func TestSwissHasNoNeedlessRematch(t *testing.T) {
	random, needed := rand.New(rand.NewPCG(3, 4)), 0
	for trial := range 140 {
		players := 6 + trial%7
		s := newScoreboard(&Config{Format: Swiss, Stages: players - 1, Rounds: 1, Players: make([]Player, players)}, nil)
		for s.missing > 0 {
			var places []int
			rematches := 0
			for _, p := range s.batch.pairings {
				places, rematches = append(places, p.first, p.second), rematches+min(s.tally(p).Games(), 1)
			}
			if fewest := fewestRematches(s, places); rematches != fewest {
				t.Fatalf("%d players, stage %d: %d rematches where %d would do", players, s.batch.stage, rematches, fewest)
			}
			needed += rematches
			for f := range s.batch.fixtures() {
				s.add(result{fixture: f, winner: []board.Result{board.BlackWins, board.Draw, board.WhiteWins}[random.IntN(3)]})
			}
		}
	}
	if needed == 0 {
		t.Error("no tournament was long enough to need a rematch")
	}
}

// The last player has met all but the first, which a search from the top learns only at its very end.
func TestSwissSavesTheOnlyOpponentOfTheLastPlayer(t *testing.T) {
	const players = 40
	s := newScoreboard(&Config{Format: Swiss, Stages: 2, Rounds: 1, Players: make([]Player, players)}, nil)
	for place := 1; place < players-1; place++ {
		s.players[place].against[players-1].Wins = 2
	}
	if got := s.planner.next(s).pairings; got[0] != (pairing{0, players - 1}) {
		t.Errorf("pairings %v", got)
	}
}

func TestSwissKeepsThePairingsThatItsRecordHasBegun(t *testing.T) {
	config := fiveStandIns(tempPGN(t), Swiss)
	recorded := func(white, black int) string {
		g := &game{result: result{fixture: fixture{pairing{white, black}, 1, 0, 0}, winner: board.Draw}, board: board.NewGame(board.Start())}
		var text strings.Builder
		pgn.Write(&text, g.toPGN(config))
		return text.String()
	}
	writeFile(t, config.PGN, recorded(0, 4)) // left to itself, the first stage gives E its bye
	mustRun(t, config)
	var got []string
	for _, g := range readGames(t, config.PGN) {
		if g.Tags.Get("Round") == "1.1.2" {
			got = append(got, g.Tags.Get("Black")+g.Tags.Get("White"))
		}
	}
	if slices.Sort(got); !slices.Equal(got, []string{"AE", "BC"}) {
		t.Errorf("the first stage had %q", got)
	}
	writeFile(t, config.PGN, recorded(0, 4)+recorded(0, 3))
	if _, err := Run(t.Context(), config, io.Discard); err == nil || !strings.Contains(err.Error(), "not in the schedule") {
		t.Errorf("two opponents in one stage gave %v", err)
	}
}

func TestKnockoutSeedsByesAndTieBreaks(t *testing.T) {
	stages, report := simulate(t, &Config{Format: Knockout, Rounds: 2}, 6, betterSeedWins)
	if !slices.Equal(stages, []string{"DE CF", "AD BC", "AB"}) || report.Winner != "A" || report.Games != 20 {
		t.Errorf("%q: %+v", stages, report)
	}

	// C beats B in the second tie-break, and then draws with A for ever.
	stages, report = simulate(t, &Config{Format: Knockout, Rounds: 1}, 3, func(f fixture) int {
		if f.stage == 1 && f.round == 2 && f.leg == 0 {
			return 0
		}
		return 1
	})
	var text strings.Builder
	report.WriteText(&text)
	const want = "Stage 1: C beats B, 3.5-2.5.\nStage 2: A goes through as the better seed against C, 11-11.\nA wins the tournament.\n"
	if len(stages) != 3+1+mostTieBreaks || !strings.HasSuffix(text.String(), want) {
		t.Errorf("%q: %s", stages, text.String())
	}
}

func fiveStandIns(path string, format Format) *Config {
	plain, greedy := standin.Spec(), standin.Spec("greedy")
	config := testConfig(path, 1, plain, greedy, plain, plain, standin.Spec("tunable"))
	config.Format, config.Stages, config.Concurrency = format, 2, 2
	return config
}

func TestATournamentInStagesGoesOnFromAnyGame(t *testing.T) {
	for _, format := range []Format{Swiss, Knockout} {
		whole := fiveStandIns(tempPGN(t), format)
		want, text := mustRun(t, whole), readFile(t, whole.PGN)
		for _, cut := range []int{len(text) / 5, len(text) * 4 / 5, len(text)} {
			config := fiveStandIns(tempPGN(t), format)
			writeFile(t, config.PGN, text[:cut])
			got := mustRun(t, config)
			if got.Winner == "" || got.Winner != want.Winner || !slices.Equal(got.Ranking, want.Ranking) ||
				!slices.Equal(got.Contests, want.Contests) || !slices.Equal(digest(t, config.PGN), digest(t, whole.PGN)) {
				t.Errorf("%s cut at %d: %+v, want %+v", config.format(), cut, got, want)
			}
		}

		refused := func(text, want string, change func(*Config)) {
			config := fiveStandIns(tempPGN(t), format)
			change(config)
			writeFile(t, config.PGN, text)
			if _, err := Run(t.Context(), config, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", config.format(), err, want)
			}
		}
		refused(text[strings.Index(text, "\n[Event "):], "not in the schedule", func(*Config) {})
		refused(text, "of 2 games a pairing", func(c *Config) { c.Rounds = 2 })
		refused(text, "its players are", func(c *Config) {
			c.Players = append(c.Players, Player{Name: "F", Engine: standin.Spec(), Limits: depthOne})
		})
	}
}

func TestAnAddedEnginePlaysOnlyTheMissingGames(t *testing.T) {
	for _, test := range []struct {
		format       Format
		first        []int // the places of those that play before the others are added
		before, want int
	}{
		{RoundRobin, []int{0, 1, 2}, 6, 12},
		{RoundRobin, []int{1, 3}, 2, 12},
		{Gauntlet, []int{0, 2}, 2, 6},
	} {
		all := func(path string) *Config {
			config := testConfig(path, 1, standin.Spec("greedy"), standin.Spec(), standin.Spec(), standin.Spec("greedy"))
			config.Format = test.format
			return config
		}
		atOnce, few := all(tempPGN(t)), all(tempPGN(t))
		few.Players = nil
		for _, place := range test.first {
			few.Players = append(few.Players, atOnce.Players[place])
		}
		before, text := mustRun(t, few), readFile(t, few.PGN)
		mustRun(t, all(few.PGN))
		again := mustRun(t, all(few.PGN)) // from a record that holds both lists of players
		mustRun(t, atOnce)
		if before.Games != test.before || again.Games != test.want || !strings.HasPrefix(readFile(t, few.PGN), text) ||
			!slices.Equal(digest(t, few.PGN), digest(t, atOnce.PGN)) {
			t.Errorf("%+v: %d games, then %d", test, before.Games, again.Games)
		}
		if _, err := Run(t.Context(), few, io.Discard); err == nil || !strings.Contains(err.Error(), "not removed or reordered") {
			t.Errorf("%+v: going back to the few gave %v", test, err)
		}
	}
}
