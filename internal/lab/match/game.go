package match

import (
	"context"
	"errors"
	"fmt"
	"time"

	"precept/board"
	"precept/internal/lab/deal"
	"precept/internal/lab/uciclient"
)

// termination is why a game ended, as its Termination tag puts it.
type termination string

const (
	byRules        termination = "normal"
	byAdjudication termination = "adjudication"
	byTime         termination = "time forfeit"
	byCrash        termination = "abandoned"
	byHang         termination = "stalled connection"
	byFlood        termination = "rules infraction"
	byIllegalMove  termination = "illegal move"
)

var terminationByFault = map[uciclient.FaultKind]termination{
	uciclient.Overrun:     byTime,
	uciclient.Crash:       byCrash,
	uciclient.Hang:        byHang,
	uciclient.Flood:       byFlood,
	uciclient.IllegalMove: byIllegalMove,
}

// effort is how much an engine searched.
type effort struct {
	nodes int64
	time  time.Duration
}

// result is what the scoreboard needs of a finished game. Its arrays go by colour.
type result struct {
	fixture     fixture
	winner      board.Result
	termination termination
	effort      [2]effort
}

// game is one game of the match, being played or finished.
type game struct {
	result
	opening deal.Opening
	options [2][]uciclient.Setting // to set first
	began   time.Time
	board   *board.Game
	answers []uciclient.Answer // for the moves after the opening
	reason  string             // "White mates"
	broken  [2]bool            // whose engine must be restarted
}

// play plays the game to its end. An engine's fault ends it too; any other error leaves it unfinished.
func (g *game) play(ctx context.Context, engines [2]*uciclient.Engine, config *Config) error {
	g.began, g.board = time.Now(), g.opening.Game()
	for side, engine := range engines {
		if err := g.prepare(ctx, engine, g.options[side]); err != nil {
			return g.forfeit(board.Color(side), err)
		}
	}
	if err := g.playMoves(ctx, engines, config); err != nil {
		return err
	}
	for side, engine := range engines {
		// The game is over, so a fault now costs only a restart.
		g.broken[side] = g.broken[side] || engine.Rest(ctx) != nil
	}
	return nil
}

func (g *game) prepare(ctx context.Context, engine *uciclient.Engine, options []uciclient.Setting) error {
	if len(options) > 0 {
		if err := engine.Set(ctx, options...); err != nil {
			return err
		}
	}
	return engine.NewGame(ctx, g.board.Start().Chess960())
}

func (g *game) playMoves(ctx context.Context, engines [2]*uciclient.Engine, config *Config) error {
	players := g.fixture.players()
	clock := newClock(config.Players[players[0]].Limits, config.Players[players[1]].Limits, config.Margin)
	referee := referee{resign: config.Resign, draw: config.Draw}
	for g.winner == board.NoResult {
		side := g.board.Position().Turn()
		answer, err := engines[side].Search(ctx, g.board, clock.next(side))
		if err != nil {
			return g.forfeit(side, err)
		}
		if err := g.board.Play(answer.Move); err != nil {
			return err
		}
		clock.press(side, answer.Elapsed)
		g.answers = append(g.answers, answer)
		g.effort[side].nodes += answer.Nodes
		g.effort[side].time += answer.NodesTime

		if outcome := g.board.Outcome(); outcome.Result != board.NoResult {
			g.winner, g.termination, g.reason = outcome.Result, byRules, reasonFor(outcome.Ending, side)
		} else if verdict := tablebaseResult(config.Tablebases, g.board.Position()); verdict != board.NoResult {
			g.winner, g.termination, g.reason = verdict, byAdjudication, adjudicated[verdict]+": SyzygyTB"
		} else if verdict := referee.hear(g.board.Position(), answer.Score); verdict != board.NoResult {
			g.winner, g.termination, g.reason = verdict, byAdjudication, adjudicated[verdict]
		} else if config.Ponder && engines[side].IsOn(ponderOption) {
			engines[side].Ponder(g.board, answer.Reply, clock.next(side))
		}
	}
	return nil
}

// forfeited reports whether an engine's fault ended the game.
func (r result) forfeited() bool { return r.termination != byRules && r.termination != byAdjudication }

// forfeit ends the game against a side if err is its engine's fault, and otherwise returns err.
func (g *game) forfeit(side board.Color, err error) error {
	fault, ok := errors.AsType[*uciclient.Fault](err)
	if !ok {
		return err
	}
	g.broken[side] = true
	g.winner, g.termination = board.WinFor(side.Other()), terminationByFault[fault.Kind]
	g.reason = side.String() + " " + fault.What
	if fault.Kind == uciclient.Overrun && g.board.Position().FlagFall(side).Result == board.Draw {
		g.winner, g.reason = board.Draw, fmt.Sprintf("Draw: %v runs out of time, but %v cannot mate", side, side.Other())
	}
	return nil
}

var adjudicated = map[board.Result]string{
	board.WhiteWins: "White wins by adjudication",
	board.BlackWins: "Black wins by adjudication",
	board.Draw:      "Draw by adjudication",
}

// reasonFor uses Cute Chess's words, which other tools look for.
func reasonFor(ending board.Ending, lastMover board.Color) string {
	switch ending {
	case board.Checkmate:
		return lastMover.String() + " mates"
	case board.Repetition:
		return "Draw by 3-fold repetition"
	case board.FiftyMoves:
		return "Draw by fifty moves rule"
	case board.InsufficientMaterial:
		return "Draw by insufficient mating material"
	}
	return "Draw by " + ending.String()
}
