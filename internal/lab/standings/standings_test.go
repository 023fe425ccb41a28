package standings

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"precept/board"
	"precept/internal/format/screen"
	"precept/internal/lab/elo"
)

func game(white, black, moves, result string) string {
	return fmt.Sprintf("[White %q]\n[Black %q]\n[Result %q]\n\n%s %[3]s\n\n", white, black, result, moves)
}

func read(t *testing.T, games ...string) (results *Results, warnings string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "games.pgn")
	if err := os.WriteFile(path, []byte(strings.Join(games, "")), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	results, err := Read(t.Context(), []string{path}, screen.NewProgress(&out))
	if err != nil {
		t.Fatal(err)
	}
	return results, out.String()
}

func TestPairsAreFoundByTheirOpenings(t *testing.T) {
	const ruyLopez, fen = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6", "[FEN \"4k3/p7/8/8/8/8/P7/4K3 w - - 0 1\"]\n"
	results, _ := read(t,
		game("A", "B", "1. e4 {book} e5", "1-0"),
		game("A", "B", "1. d4 {book} d5", "1/2-1/2"),
		game("A", "B", "1. d4 {book} d6", "1/2-1/2"), // has no twin
		game("C", "A", "1. e4 {book} c5", "0-1"),     // nor has this
		game("B", "A", "1. d4 {book} f5", "1-0"),
		game("B", "A", "1. e4 {book} c5", "0-1"),
		fen+game("B", "A", "1. a3", "1-0"), fen+game("A", "B", "1. a4", "1-0"),
		game("B", "A", ruyLopez+" 5. O-O", "1/2-1/2"), game("A", "B", ruyLopez+" 5. d3", "1-0"),
		game("B", "A", "", "0-1"), game("A", "B", "", "1-0"), // no moves to go by
	)
	tally := elo.Tally{Wins: 6, Draws: 3, Losses: 2, Pairs: elo.Pairs{0, 1, 1, 1, 1}}
	want := elo.Meeting{Opponent: 1, Tally: tally, Unpaired: [2][3]int{{0, 1, 1}, {0, 0, 1}}, WhiteHalfPoints: 15}
	if got := results.meetings[0]; got != want || results.meetings[1].Unpaired != [2][3]int{board.Black: {0, 0, 1}} {
		t.Errorf("%#v", results.meetings)
	}
}

func TestTheReport(t *testing.T) {
	var games []string
	for i, result := range []string{"1-0", "0-1", "1-0", "1/2-1/2", "1/2-1/2", "1-0"} {
		players := [2]string{"Tal,  M", "Old\u009b"}
		games = append(games, game(players[i%2], players[1-i%2], []string{"e4", "d4", "c4"}[i/2]+" {book}", result))
	}
	results, warnings := read(t, strings.ReplaceAll(strings.Join(games, ""), `\u009b`, "\u009b"),
		game("New", "Tal, M", "", "1-0"), game("Tal, M", "New", "", "0-1"), game("X", "Y", "", "1/2-1/2"),
		game("New", "Old", "e4", "*"), game("?", "Old", "e4", "1-0"), game("Old", "Old", "e4", "1-0"),
		game("New", "Old", "1. e5 e4 2. d4", "1-0"))
	report, err := results.Report(t.Context(), Scale{Anchors: map[string]float64{"old": 2000}, Lead76: elo.OrdoScale})
	if err != nil || !strings.Contains(warnings, "e5") {
		t.Fatal(err, warnings)
	}
	var text strings.Builder
	report.WriteText(&text)
	const want = `Place  Player  Rating (95%)     Points  Games  Score   Won  Drawn  Lost
1      New     at least 2314.0  2       2      100.0%  2    0      0
2      Tal, M  2121.5 ± 327.0   4       8      50.0%   3    2      3
3      Old     2000.0, anchor   2       6      33.3%   1    2      3
4      X       unrated          0.5     1      50.0%   0    1      0
5      Y       unrated          0.5     1      50.0%   0    1      0
Ratings and margins are relative to the anchor.
"At least" and "at most" are only bounds: those players won, or lost, every game that links them to the rest.
No chain of results links the unrated players to the rest.

Against  New       Tal, M    Old       X         Y
New      .         +2 =0 -0  .         .         .
Tal, M   +0 =0 -2  .         +3 =2 -1  .         .
Old      .         +1 =2 -3  .         .         .
X        .         .         .         .         +0 =1 -0
Y        .         .         .         +0 =1 -0  .

Player  Opponent  Score   Elo (95%)         Superiority  Pairs scoring 0, ½, 1, 1½, 2
New     Tal, M    100.0%  above -216        87.5%        none
Tal, M  Old       66.7%   +120, above -136  82.3%        [0 1 0 1 1]
X       Y         50.0%   +0.0 ± 636.4      50.0%        none
An Elo "above" or "below" a figure is only a bound: the games are too few or too one-sided for a margin.

9 games: White won 4, 3 were drawn and Black won 2.
Left out, as unreadable, unplayed, or without a result or two different names: 4.
`
	if text.String() != want {
		t.Error(text.String())
	}
	_, err = results.Report(t.Context(), Scale{Anchors: map[string]float64{"Z": 0}})
	if err == nil || !strings.Contains(err.Error(), "Tal, M; Old; New") {
		t.Errorf("an unknown anchor gave %v", err)
	}
}

func TestACleanSweepClaimsNoMargin(t *testing.T) {
	results, _ := read(t, game("A", "B", "", "1-0"), game("B", "A", "", "0-1"))
	report, err := results.Report(t.Context(), Scale{Lead76: elo.OrdoScale})
	if err != nil || report.Players[0].ratingText() != "0.0, anchor" || report.Players[1].ratingText() != "at most -192.5" {
		t.Errorf("%+v, %v", report, err)
	}
}

func TestWhoPlayedWhat(t *testing.T) {
	ended := func(how string) string { return fmt.Sprintf("[Termination %q]\n", how) }
	for _, test := range []struct {
		game, players string
		games         int
	}{
		{game("Åsa", "BYE", "", "1-0"), "Åsa Bo", 1},
		{game("bye", "Bo", "", "0-1"), "Åsa Bo", 1},
		{game("Åsa", "Bye", "e4", "1-0"), "Åsa Bo Bye", 2},
		{ended("Unplayed") + game("Åsa", "Cy", "", "0-1"), "Åsa Bo", 1},
		{ended("forfeit") + game("Åsa", "Bo", "", "0-1"), "Åsa Bo", 1},
		{ended("time forfeit") + game("Åsa", "Bo", "", "0-1"), "Åsa Bo", 2},
		{game("BO", "a\u030asa", "", "0-1"), "Åsa Bo", 2},
		{game("BO", "Åsa", "", "0-1") + game("Bo", "BO", "", "0-1"), "Åsa Bo BO", 3},
	} {
		r, _ := read(t, game("Åsa", "Bo", "e4", "1-0"), test.game)
		if strings.Join(r.names, " ") != test.players || r.whites.Games() != test.games || r.leftOut != max(2-test.games, 0) {
			t.Errorf("%s gave %q, %d games and %d left out", test.game, r.names, r.whites.Games(), r.leftOut)
		}
	}
}

func TestAFileNamedTwiceCountsOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.pgn", "copy.pgn"} {
		if err := os.WriteFile(name, []byte(game("A", "B", "", "1-0")), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var out strings.Builder
	r, err := Read(t.Context(), []string{"a.pgn", "copy.pgn", "./a.pgn"}, screen.NewProgress(&out))
	if err != nil || r.whites.Games() != 2 || out.String() != "./a.pgn is the same file as a.pgn, and is counted once\n" {
		t.Errorf("%+v, %v, %s", r, err, &out)
	}
}

// White scores 76% between equals, which is a lead of 202. A had White four times as often as B.
func TestWhitesAdvantage(t *testing.T) {
	some := func(white, black string) string {
		return strings.Repeat(game(white, black, "", "1-0"), 19) + strings.Repeat(game(white, black, "", "0-1"), 6)
	}
	results, _ := read(t, strings.Repeat(some("A", "B"), 4), some("B", "A"))
	for want, scale := range map[string]Scale{
		"113.1, 0.0 ":             {},
		"0.0, 202.0 ":             {WhiteAdvantage: 202},
		"0.0, 202.0 and a margin": {FitAdvantage: true},
	} {
		scale.Lead76, scale.Anchors = elo.OrdoScale, map[string]float64{"B": 0}
		r, err := results.Report(t.Context(), scale)
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprintf("%.1f, %.1f ", math.Abs(*r.Players[0].Rating-*r.Players[1].Rating), r.WhiteAdvantage)
		if r.WhiteAdvantageMargin != nil {
			got += "and a margin"
		}
		if got != want {
			t.Errorf("%+v gave %s", scale, got)
		}
	}
	for _, games := range []string{some("A", "B"), game("A", "B", "", "1-0") + game("B", "A", "", "1-0")} {
		results, _ = read(t, games)
		if _, err := results.Report(t.Context(), Scale{Lead76: elo.OrdoScale, FitAdvantage: true}); err == nil {
			t.Errorf("an advantage was found in\n%s", games)
		}
	}
}
