package data

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"precept/board"
	"precept/eval"
	"precept/internal/lab/uciclient"
	"precept/search"
)

const (
	// blockGames are played with one memory, since forgetting can take an engine as long as a game.
	blockGames = 16

	// A game is decided after decidedPlies at or beyond decidedScore. One in playedOutEvery
	// goes on to hopelessScore, so that large leads are learned too.
	decidedScore, hopelessScore = 550, 1500
	decidedPlies                = 4
	playedOutEvery              = 6

	// A game is drawn when it has been level for drawnPlies in an ending, or has stalled.
	drawnScore, drawnPlies, drawnMen = 8, 12, 12
	stalledPlies, longestGame        = 40, 400

	// A detour begins where a search has got to within detourNodes, and lasts detourPlies.
	detourNodes, detourPlies = 600, 3
)

// A player plays one block at a time, on one core.
type player struct {
	*Settings
	engine  *search.Engine
	teacher *uciclient.Engine // nil if there is none
	random  *rand.Rand
	list    board.MoveList
	detours []Game // of the block being played
}

func newPlayer(ctx context.Context, s *Settings) (p *player, err error) {
	p = &player{Settings: s}
	if p.engine, err = search.New(); err != nil {
		return nil, err
	}
	if err := p.engine.SetHash(1); err != nil {
		return nil, err
	}
	if s.Teacher.Command != "" {
		spec := s.Teacher
		if s.Asides > 0 {
			spec.SetOption(uciclient.Setting{Name: "MultiPV", Value: strconv.Itoa(s.Asides + 1)})
		}
		if p.teacher, err = uciclient.Start(ctx, spec, 0); err != nil {
			return nil, fmt.Errorf("the teacher: %w", err)
		}
	}
	return p, nil
}

func (p *player) close() {
	if p.teacher != nil {
		p.teacher.Close()
	}
}

// playBlock depends only on the settings and the block's number.
func (p *player) playBlock(ctx context.Context, number int) (Block, error) {
	p.random = rand.New(rand.NewPCG(p.Seed, uint64(number)))
	p.engine.Clear()
	starts := p.Starts[p.random.IntN(len(p.Starts))]
	games := make([]Game, blockGames)
	p.detours = nil
	var last *board.Position
	for i := range games {
		start := &starts[p.random.IntN(len(starts))]
		if p.teacher != nil && (last == nil || last.Chess960() != start.Chess960()) {
			if err := p.teacher.NewGame(ctx, start.Chess960()); err != nil {
				return Block{}, fmt.Errorf("the teacher: %w", err)
			}
		}
		var err error
		if games[i], err = p.playGame(ctx, start); err != nil {
			return Block{}, err
		}
		last = start
	}
	return newBlock(append(games, p.detours...)), nil
}

func (p *player) playGame(ctx context.Context, start *board.Position) (Game, error) {
	game, record := board.NewGame(*start), Game{Start: *start}
	referee := referee{decisive: decidedScore}
	if p.random.IntN(playedOutEvery) == 0 {
		referee.decisive = hopelessScore
	}
	// Random moves at the start keep two games from one opening apart.
	opening := 1 + p.random.IntN(3)
	for record.Result = game.Outcome().Result; record.Result == board.NoResult; record.Result = referee.result(game) {
		position := game.Position()
		others := p.safeMoves(position)
		move := others[0]
		if len(game.Moves()) >= opening {
			best, score := p.think(ctx, game, &record)
			referee.hear(position, score)
			if !isQuiet(position, best) || !p.oneIn(p.RandomEvery) {
				move = best
			}
		}
		if p.oneIn(p.DetourEvery) {
			if err := p.playDetour(ctx, game); err != nil {
				return record, err
			}
		}
		if err := p.play(ctx, game, &record, move, others); err != nil {
			return record, err
		}
	}
	return record, nil
}

// playDetour plays a few moves on from a position inside a search of the game. Nobody wins them.
func (p *player) playDetour(ctx context.Context, from *board.Game) error {
	start := p.engine.Sample(ctx, from, 1+p.random.Uint64N(detourNodes))
	game, record := board.NewGame(start), Game{Start: start, Result: board.NoResult}
	for len(game.Moves()) < detourPlies && game.Outcome().Result == board.NoResult {
		best, _ := p.think(ctx, game, &record)
		if err := p.play(ctx, game, &record, best, p.safeMoves(game.Position())); err != nil {
			return err
		}
	}
	p.detours = append(p.detours, record)
	return nil
}

// oneIn is true one time in so many, and never for 0.
func (p *player) oneIn(times int) bool { return times > 0 && p.random.IntN(times) == 0 }

// think returns Precept's move and score. With no teacher, that score is the one recorded.
func (p *player) think(ctx context.Context, game *board.Game, record *Game) (board.Move, eval.Score) {
	report := p.engine.Search(ctx, game, search.Limits{SoftNodes: p.Nodes, Nodes: 1000 + 20*p.Nodes}, nil)
	best, score := report.Best(), report.Lines[0].Score
	if p.teacher == nil && len(record.Plies) > 0 && isQuiet(game.Position(), best) && !score.IsMate() {
		record.Plies[len(record.Plies)-1].Score = int16(score)
	}
	return best, score
}

// play makes a move and records it, with some of the others as asides.
func (p *player) play(ctx context.Context, game *board.Game, record *Game, move board.Move, others []board.Move) error {
	plies, err := p.taught(ctx, game.Position(), move, others)
	record.Plies = append(record.Plies, plies...)
	return cmp.Or(ctx.Err(), err, game.Play(move))
}

// isQuiet reports whether a static evaluation could be expected to judge a position with this best move, if any.
func isQuiet(p *board.Position, best board.Move) bool {
	return !p.InCheck() && (best == board.NoMove || !p.IsNoisy(best))
}

// taught returns the ply of the move played, after those of a few others that the teacher has scored as asides.
// They cost little, and show what a game never does and a search always does: moves that are no good.
func (p *player) taught(ctx context.Context, position *board.Position, played board.Move, others []board.Move) ([]Ply, error) {
	if p.teacher == nil {
		return []Ply{{Move: played, Score: Unscored}}, nil
	}
	others = slices.DeleteFunc(others, func(m board.Move) bool { return m == played })
	moves := append(others[:min(p.Asides, len(others))], played)
	answers, err := p.teacher.ScoreMoves(ctx, position, moves, p.TeacherDepth)
	if err != nil {
		return nil, fmt.Errorf("the teacher %w", err)
	}
	var plies []Ply
	for i, answer := range answers {
		ply, next, score := Ply{moves[i], Unscored, moves[i] != played}, position.Play(moves[i]), answer.Score
		if score.Known && score.Mate == 0 && isQuiet(&next, answer.Reply) {
			ply.Score = int16(min(max(-score.Centipawns, -math.MaxInt16), math.MaxInt16))
		}
		if ply.Score != Unscored || !ply.Aside {
			plies = append(plies, ply)
		}
	}
	return plies, nil
}

// safeMoves returns a few random moves that lose no material on the spot, or else one that does.
func (p *player) safeMoves(position *board.Position) (safe []board.Move) {
	position.Generate(&p.list, board.AllMoves)
	moves := p.list.Moves()
	for i := 0; i < len(moves) && len(safe) <= p.Asides; i++ {
		pick := i + p.random.IntN(len(moves)-i)
		if moves[i], moves[pick] = moves[pick], moves[i]; position.ExchangeAtLeast(moves[i], 0) {
			safe = append(safe, moves[i])
		}
	}
	if safe == nil {
		return []board.Move{moves[0]}
	}
	return safe
}

// A referee ends a game once it has nothing more to teach.
type referee struct {
	decisive       eval.Score
	leader         board.Color
	decided, level int // plies running
}

func (r *referee) hear(p *board.Position, score eval.Score) {
	leader := p.Turn()
	if score < 0 {
		leader, score = leader.Other(), -score
	}
	if r.decided++; score < r.decisive || leader != r.leader {
		r.decided = 0
	}
	if r.level++; score > drawnScore || p.Occupied().Count() > drawnMen {
		r.level = 0
	}
	r.leader = leader
}

func (r *referee) result(game *board.Game) board.Result {
	switch result := game.Outcome().Result; {
	case result != board.NoResult:
		return result
	case r.decided >= decidedPlies:
		return board.WinFor(r.leader)
	case r.level >= drawnPlies || game.Position().HalfmoveClock() >= stalledPlies || len(game.Moves()) >= longestGame:
		return board.Draw
	}
	return board.NoResult
}
