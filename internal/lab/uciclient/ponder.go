package uciclient

import (
	"context"
	"strings"
	"time"

	"precept/board"
)

// pondering is a search on the opponent's time.
type pondering struct {
	position string // the command that set it up
	thought  thought
	asked    chan struct{} // closed once go has been sent
	ended    chan ending
}

// Ponder has the engine think about the position after the reply that it expects, until the next
// Search or Rest. It does nothing if that reply is NoMove or would end the game.
func (e *Engine) Ponder(game *board.Game, reply board.Move, limits Limits) {
	expected := game.Clone()
	if reply == board.NoMove || expected.Play(reply) != nil || expected.Outcome().Result != board.NoResult {
		return
	}
	p := &pondering{position: positionCommand(expected), asked: make(chan struct{}), ended: make(chan ending, 1)}
	p.thought.began = time.Now()
	e.pondering = p
	e.process.stderr.take()
	// Someone must keep reading, or a full pipe would stall the engine.
	go func() {
		e.send(p.position + "\n" + strings.Replace(limits.command(), "go", "go ponder", 1))
		close(p.asked)
		p.ended <- e.listen(p.thought.hear)
	}()
}

// Rest stops the engine's pondering, if there is any.
func (e *Engine) Rest(ctx context.Context) error {
	if e.pondering == nil {
		return nil
	}
	_, err := e.endPondering(ctx, "stop", e.timeout)
	return err
}

// endPondering sends stop or ponderhit, and waits for the best move.
func (e *Engine) endPondering(ctx context.Context, command string, timeout time.Duration) (*thought, error) {
	p := e.pondering
	e.pondering = nil
	return &p.thought, e.await(ctx, command, timeout, func() ending {
		<-p.asked
		e.send(command)
		return <-p.ended
	})
}
