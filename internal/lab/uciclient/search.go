package uciclient

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"precept/board"
)

// Score is an engine's opinion, for the side to move. The zero value is no opinion.
type Score struct {
	Known      bool
	Centipawns int
	Mate       int // moves to mate, negative when being mated; 0 if Centipawns applies
}

// Answer is a best move and the last that the engine said about it.
type Answer struct {
	Move    board.Move
	Reply   board.Move // the one that it expects, or NoMove
	Score   Score      // the last exact one: a lowerbound or upperbound is passed over
	Depth   int
	Elapsed time.Duration

	Nodes     int64
	NodesTime time.Duration // when Nodes was reported, which may be well before the move

	searching int // the last depth mentioned, which counts once a score follows
}

// thought is what an engine says during one search.
type thought struct {
	Answer
	began       time.Time
	best, reply string
}

// hear takes in a line, and reports whether it ends the search.
func (t *thought) hear(words []string) bool {
	t.Elapsed = time.Since(t.began)
	switch words[0] {
	case "info":
		t.readInfo(words[1:])
	case "bestmove":
		if len(words) > 1 {
			t.best = words[1]
		}
		if len(words) > 3 && words[2] == "ponder" {
			t.reply = words[3]
		}
	}
	return words[0] == "bestmove"
}

// Search asks for a move in the game's current position.
func (e *Engine) Search(ctx context.Context, game *board.Game, limits Limits) (Answer, error) {
	t, err := e.think(ctx, positionCommand(game), limits)
	if fault, ok := errors.AsType[*Fault](err); ok && fault.Kind == Hang && limits.Allowed > 0 {
		return t.Answer, &Fault{Overrun, "loses on time"}
	} else if err != nil {
		return t.Answer, err
	}
	if t.Move = findMove(game.Position(), t.best); t.Move == board.NoMove {
		return t.Answer, e.fail(IllegalMove, "makes an illegal move: "+cmp.Or(excerpt(t.best), "none given"))
	}
	if t.reply != "" {
		next := game.Position().Play(t.Move)
		t.Reply = findMove(&next, t.reply)
	}
	return t.Answer, nil
}

// think runs a search, or goes on with one that was pondered. The time spent in stopping
// a wrong guess is the engine's own, and that spent before a right one is not.
func (e *Engine) think(ctx context.Context, position string, limits Limits) (t *thought, err error) {
	began, timeout := time.Now(), cmp.Or(limits.Allowed, limits.MoveTime+e.timeout)
	var stopping time.Duration
	if e.pondering != nil && e.pondering.position == position {
		t, err = e.endPondering(ctx, "ponderhit", timeout)
		t.Elapsed = time.Since(began)
		return t, err
	} else if e.pondering != nil {
		if t, err = e.endPondering(ctx, "stop", timeout); err != nil {
			return t, err
		}
		stopping = time.Since(began)
	}
	e.process.stderr.take() // what came before cannot explain a crash in this search
	t = &thought{began: began}
	return t, e.ask(ctx, position+"\n"+limits.command(), timeout-stopping, t.hear)
}

func positionCommand(game *board.Game) string {
	var command strings.Builder
	start := game.Start()
	if usual := board.Start(); *start == usual {
		command.WriteString("position startpos")
	} else {
		command.WriteString("position fen " + start.FEN())
	}
	if len(game.Moves()) > 0 {
		command.WriteString(" moves")
	}
	for _, m := range game.Moves() {
		command.WriteByte(' ')
		command.WriteString(start.UCI(m)) // depends only on the kind of chess, not on the position
	}
	return command.String()
}

// findMove returns the legal move written in coordinates, or NoMove. Unlike
// ParseMove it guesses nothing: an engine must say exactly what it plays.
func findMove(p *board.Position, text string) board.Move {
	m, err := p.ParseMove(text)
	if err != nil || !p.IsLegal(m) || !strings.EqualFold(text, p.UCI(m)) && !strings.EqualFold(text, m.String()) {
		return board.NoMove
	}
	return m
}

// readInfo takes in the words of an info line.
func (a *Answer) readInfo(words []string) {
	var score Score
	mainLine, exact := true, true
	for i, word := range words {
		if word == "string" {
			break
		}
		exact = exact && word != "lowerbound" && word != "upperbound"
		if word != "depth" && word != "nodes" && word != "multipv" && word != "cp" && word != "mate" || i+1 == len(words) {
			continue
		}
		n, err := strconv.ParseInt(words[i+1], 10, 64)
		if err != nil {
			continue
		}
		switch word {
		case "depth":
			a.searching = int(n)
		case "nodes":
			a.Nodes, a.NodesTime = max(0, n), a.Elapsed
		case "multipv":
			mainLine = n <= 1
		case "cp":
			score.Known, score.Centipawns = true, int(n)
		case "mate":
			score.Known, score.Mate = n != 0, int(n)
		}
	}
	if score.Known && mainLine && exact {
		a.Score, a.Depth = score, a.searching
	}
}
