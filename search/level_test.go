package search

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"precept/board"
	"precept/eval"
)

// quietItalian is a quiet opening with many reasonable moves.
const quietItalian = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6"

var someLevels = []int{MinElo, 1000, 1500, 2000, MaxElo}

// A levelPlayer is an engine with the helpers that these tests share.
type levelPlayer struct {
	*Engine
	t *testing.T
}

func newLevelPlayer(t *testing.T) levelPlayer {
	e, err := New()
	if err != nil {
		t.Fatal(err)
	}
	return levelPlayer{e, t}
}

func (p levelPlayer) game(fen, moves string) *board.Game {
	p.t.Helper()
	start, err := board.ParseFEN(fen)
	if err != nil {
		p.t.Fatal(err)
	}
	game := board.NewGame(start)
	for _, text := range strings.Fields(moves) {
		m, err := game.Position().ParseMove(text)
		if err != nil {
			p.t.Fatal(err)
		}
		p.play(game, m)
	}
	return game
}

func (p levelPlayer) play(game *board.Game, m board.Move) {
	p.t.Helper()
	if err := game.Play(m); err != nil {
		p.t.Fatal(err)
	}
}

func (p levelPlayer) think(game *board.Game, limits Limits) Report {
	return p.Search(p.t.Context(), game, limits, nil)
}

// tally counts a level's choices, in SAN, over the first so many seeds.
func (p levelPlayer) tally(game *board.Game, elo, seeds int) map[string]int {
	chosen := map[string]int{}
	for seed := range uint64(seeds) {
		chosen[game.Position().SAN(p.think(game, Limits{Elo: elo, Seed: seed + 1}).Best())]++
	}
	return chosen
}

// finish plays the game out, with each side's limits, and shows every report to watch.
func (p levelPlayer) finish(game *board.Game, sides [2]Limits, watch func(Report)) board.Outcome {
	for game.Outcome().Ending == board.NotOver {
		report := p.think(game, sides[game.Position().Turn()])
		if watch != nil {
			watch(report)
		}
		p.play(game, report.Best())
	}
	return game.Outcome()
}

func TestLevelsFindTheObviousMove(t *testing.T) {
	p := newLevelPlayer(t)
	for _, c := range []struct{ name, fen, moves, want string }{
		{"recapture a queen", board.StartFEN, "e4 e5 d4 d6 dxe5 dxe5 Qxd8+", "Kxd8"},
		{"recapture a piece", board.StartFEN, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6 bxc6"},
		{"recapture from afar", board.StartFEN, "Nf3 b6 g3 Bb7 Bg2 e6 Nh4 Bxg2", "Nxg2"},
		{"recapture with no history", "r1bqkbnr/1ppp1ppp/p1B5/4p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 0 4", "", "dxc6 bxc6"},
		{"take a queen", board.StartFEN, "e4 e5 d3 Qg5", "Bxg5"},
		{"mate in one", board.StartFEN, "e4 e5 Bc4 Nc6 Qh5 Nf6", "Qxf7#"},
		{"take a rook when lost", "8/8/8/3k4/3R4/8/8/K6Q b - - 0 1", "", "Kxd4"},
		{"draw by repetition when lost", "6k1/8/8/8/8/1q6/r7/5NK1 b - - 0 1", "Kh8 Nh2 Kg8 Nf1 Kh8 Nh2 Kg8", "Nf1"},
	} {
		for _, elo := range someLevels {
			for move, times := range p.tally(p.game(c.fen, c.moves), elo, 15) {
				if !slices.Contains(strings.Fields(c.want), move) {
					t.Errorf("%s: level %d played %s %d times, want %s", c.name, elo, move, times, c.want)
				}
			}
		}
	}
}

func TestLevelsOverlookLessAsTheyRise(t *testing.T) {
	p := newLevelPlayer(t)
	const seeds = 60
	// The bishop takes the rook from the far corner, unless Black puts something in the way.
	game := p.game(board.StartFEN, "g3 b6 Bg2")
	lapses := map[int]int{}
	for _, elo := range []int{MinElo, 1400, 2000} {
		for move, times := range p.tally(game, elo, seeds) {
			if !slices.Contains([]string{"Nc6", "c6", "d5"}, move) {
				lapses[elo] += times
			}
		}
	}
	if lapses[MinElo] < seeds/4 || lapses[1400] >= lapses[MinElo]/2 || lapses[2000] > 0 {
		t.Errorf("rooks lost in %d tries, by level: %v", seeds, lapses)
	}
}

func TestLevelsVaryTheirGames(t *testing.T) {
	p := newLevelPlayer(t)
	for _, elo := range someLevels {
		openings := map[board.Key]bool{}
		for seed := range uint64(8) {
			game := p.game(board.StartFEN, "")
			for len(game.Moves()) < 10 && game.Position().HasLegalMove() {
				p.play(game, p.think(game, Limits{Elo: elo, Seed: seed + 1}).Best())
			}
			openings[game.Position().Key()] = true
		}
		if len(openings) < 4 {
			t.Errorf("level %d reached only %d positions in 8 openings", elo, len(openings))
		}
	}
}

func TestLevelsMateWithAnOverwhelmingLead(t *testing.T) {
	p := newLevelPlayer(t)
	for _, fen := range []string{
		"8/8/8/4k3/8/8/8/KQ6 w - - 0 1",
		"8/8/8/4k3/8/8/8/KR6 w - - 0 1",
		"8/8/8/4k3/8/8/8/KRR5 w - - 0 1",
		"8/8/3nk3/8/8/8/8/KQR5 w - - 0 1",
	} {
		for _, elo := range []int{MinElo, 1500} {
			game := p.game(fen, "")
			outcome := p.finish(game, [2]Limits{{Elo: elo, Seed: 1}, {Nodes: 3000}}, nil)
			if outcome.Ending != board.Checkmate || len(game.Moves()) > fiftyMoves {
				t.Errorf("level %d from %s: %v after %d plies", elo, fen, outcome.Ending, len(game.Moves()))
			}
		}
	}
}

func TestLevelsDoNotStalemate(t *testing.T) {
	p := newLevelPlayer(t)
	game := p.game("k7/8/8/2Q5/8/8/8/7K w - - 0 1", "")
	for _, elo := range someLevels {
		if chosen := p.tally(game, elo, 10); chosen["Qc7"]+chosen["Qb6"] > 0 {
			t.Errorf("level %d chose %v", elo, chosen)
		}
	}
}

func TestLowestLevelBeatsARandomMover(t *testing.T) {
	p := newLevelPlayer(t)
	const games = 20
	wins := 0
	for seed := range uint64(games) {
		game, side, random := p.game(board.StartFEN, ""), board.Color(seed%2), rand.New(rand.NewPCG(seed, 0))
		for game.Outcome().Ending == board.NotOver {
			if moves := game.Position().LegalMoves(); game.Position().Turn() != side {
				p.play(game, moves[random.IntN(len(moves))])
			} else {
				p.play(game, p.think(game, Limits{Elo: MinElo, Seed: seed + 1}).Best())
			}
		}
		wins += count(game.Outcome().Ending == board.Checkmate && game.Position().Turn() != side)
	}
	if wins < games-1 {
		t.Errorf("%d wins in %d games", wins, games)
	}
}

// Whole games show that the levels rank in order, keep their queens and report sound lines.
func TestLevelsInWholeGames(t *testing.T) {
	p := newLevelPlayer(t)
	const games = 12
	upsets := 0
	for seed := range uint64(games) {
		game, stronger := p.game(board.StartFEN, ""), board.Color(seed%2)
		var sides [2]Limits
		sides[stronger] = Limits{Elo: 1400, Seed: seed + 1, Lines: 4}
		sides[stronger.Other()] = Limits{Elo: MinElo, Seed: seed + 1, Lines: 4}
		outcome := p.finish(game, sides, func(r Report) {
			for _, line := range r.Lines {
				p.checkLine(game, line)
			}
			if position := game.Position(); position.Turn() != stronger && throwsQueenAway(position, r.Lines[0]) {
				t.Errorf("%s in %s gives up the queen", position.SAN(r.Best()), position.FEN())
			}
		})
		upsets += count(outcome.Ending != board.Checkmate || game.Position().Turn() == stronger)
	}
	if upsets > 2 {
		t.Errorf("level 1400 failed to beat level %d in %d games of %d", MinElo, upsets, games)
	}
}

func (p levelPlayer) checkLine(game *board.Game, line Line) {
	p.t.Helper()
	fen := game.Position().FEN()
	game = game.Clone()
	for _, m := range line.Moves {
		if game.Outcome().Ending != board.NotOver {
			p.t.Fatalf("%v from %s runs past the end of the game", line.Moves, fen)
		}
		p.play(game, m)
	}
	if line.Depth == 0 || len(line.Moves) == 0 {
		p.t.Fatalf("an empty line from %s: %+v", fen, line)
	}
}

// throwsQueenAway reports whether a line starts by putting a safe queen where it is simply taken,
// with a score that shows no mate to give or to put off.
func throwsQueenAway(p *board.Position, line Line) bool {
	m := line.Moves[0]
	return p.PieceAt(m.From()).Type() == board.Queen && !p.InCheck() && !line.Score.IsMate() &&
		!p.AttackedBy(p.Turn().Other()).Has(m.From()) && !p.ExchangeAtLeast(m, -500) &&
		slices.ContainsFunc(new(p.Play(m)).LegalMoves(), func(reply board.Move) bool { return reply.To() == m.To() })
}

func TestLevelDependsOnlyOnTheGameAndTheSeed(t *testing.T) {
	plain, powerful := newLevelPlayer(t), newLevelPlayer(t)
	game := plain.game(board.StartFEN, quietItalian)
	if err := powerful.SetThreads(2); err != nil {
		t.Fatal(err)
	}
	powerful.think(game, Limits{Nodes: 50_000})
	powerful.now = func() time.Time { return time.Time{} } // infinitely fast
	for _, elo := range someLevels {
		want := plain.think(game, Limits{Elo: elo, Seed: 7})
		got := powerful.think(game, Limits{Elo: elo, Seed: 7, Clock: &Clock{Remaining: time.Hour}})
		if !reflect.DeepEqual(got.Lines, want.Lines) || got.Nodes != want.Nodes {
			t.Errorf("level %d: got %+v, want %+v", elo, got, want)
		}
	}
}

func TestLevelLeavesFullStrengthAlone(t *testing.T) {
	fresh, used := newLevelPlayer(t), newLevelPlayer(t)
	game := fresh.game(board.StartFEN, quietItalian)
	used.think(game, Limits{Elo: MaxElo})
	if got, want := used.think(game, Limits{Depth: 7}), fresh.think(game, Limits{Depth: 7}); got.Nodes != want.Nodes {
		t.Errorf("%d nodes after a level's move, %d without", got.Nodes, want.Nodes)
	}
}

func TestLevelObeysLimits(t *testing.T) {
	p := newLevelPlayer(t)
	game := p.game(board.StartFEN, quietItalian)
	p.now = func() time.Time { return time.Time{} }
	free := p.think(game, Limits{Elo: MaxElo, Seed: 1})

	// Every look at the clock costs ten milliseconds.
	var now time.Time
	p.now = func() time.Time {
		now = now.Add(10 * time.Millisecond)
		return now
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for name, c := range map[string]struct {
		ctx    context.Context
		limits Limits
	}{
		"nodes":     {t.Context(), Limits{Nodes: 1000}},
		"one node":  {t.Context(), Limits{Nodes: 1}},
		"depth":     {t.Context(), Limits{Depth: 1}},
		"move time": {t.Context(), Limits{MoveTime: time.Millisecond}},
		"clock":     {t.Context(), Limits{Clock: &Clock{Remaining: 5 * time.Millisecond}}},
		"stop":      {stopped, Limits{}},
	} {
		c.limits.Elo, c.limits.Seed = MaxElo, 1
		got := p.Search(c.ctx, game, c.limits, nil)
		if !game.Position().IsLegal(got.Best()) || got.Nodes > free.Nodes/2 {
			t.Errorf("%s: %v after %d nodes, and %d with no limit", name, got.Best(), got.Nodes, free.Nodes)
		}
	}
}

func TestLevelKeepsToTheMovesGiven(t *testing.T) {
	p := newLevelPlayer(t)
	game := p.game(board.StartFEN, "g3 b6 Bg2 e6")
	obscure, err := game.Position().ParseMove("Bxa8")
	if err != nil {
		t.Fatal(err)
	}
	for _, elo := range someLevels {
		for seed := range uint64(10) {
			got := p.think(game, Limits{Elo: elo, Seed: seed + 1, Moves: []board.Move{obscure}, Lines: 3})
			if got.Best() != obscure || len(got.Lines) != 1 {
				t.Fatalf("level %d: %+v", elo, got.Lines)
			}
		}
	}
}

func TestLevelReportsTheChosenMoveFirst(t *testing.T) {
	p := newLevelPlayer(t)
	game := p.game(board.StartFEN, quietItalian)
	for _, elo := range someLevels {
		var heard Report
		got := p.Search(t.Context(), game, Limits{Elo: elo, Seed: 3, Lines: 8}, func(r Report) { heard = r })
		distinct := map[board.Move]bool{}
		for _, line := range got.Lines {
			distinct[line.Moves[0]] = true
		}
		alone := p.think(game, Limits{Elo: elo, Seed: 3})
		if len(distinct) != 8 || heard.Best() != got.Best() || alone.Best() != got.Best() {
			t.Errorf("level %d: heard %v, chose %v alone, and reported %+v", elo, heard.Best(), alone.Best(), got.Lines)
		}
	}
}

func TestLevelIsQuickAmongManyQueens(t *testing.T) {
	p := newLevelPlayer(t)
	game := p.game("1qqqqqqk/q5qq/8/8/8/8/QQ5Q/KQQQQQQ1 w - - 0 1", "")
	if got := p.think(game, Limits{Elo: MinElo, Seed: 1}); got.Nodes > 5*glanceNodes {
		t.Errorf("%d nodes", got.Nodes)
	}
}

func TestLikingNeverOutweighsAMate(t *testing.T) {
	for _, c := range [][2]eval.Score{{eval.Mate - 3, eval.Mate - 5}, {6 - eval.Mate, 2 - eval.Mate}} {
		better, worse := choice{Line{Score: c[0]}, -100}, choice{Line{Score: c[1]}, 100}
		if favouriteFirst(better, worse) >= 0 {
			t.Errorf("%v is preferred to %v", worse.Score, better.Score)
		}
	}
}

func TestSkillNeverFallsAsTheRatingRises(t *testing.T) {
	for elo := MinElo; elo < MaxElo; elo++ {
		low, high := skillAt(elo), skillAt(elo+1)
		if high.blindness > low.blindness || high.looseness > low.looseness ||
			high.care < low.care || high.candidates < low.candidates || high.daring < low.daring || high.nodes < low.nodes {
			t.Fatalf("%+v is followed by %+v", low, high)
		}
	}
	if skillAt(-1) != skills[0] || skillAt(9000) != skills[len(skills)-1] {
		t.Error("a rating out of range does not count as the nearer end")
	}
}
