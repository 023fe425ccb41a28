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
	Score   Score
	Depth   int
	Elapsed time.Duration

	Nodes     int64
	NodesTime time.Duration // when Nodes was reported, which may be well before the move

	searching int // the last depth mentioned, which counts once a score follows
}

// Search asks for a move in the game's current position.
func (e *Engine) Search(ctx context.Context, game *board.Game, limits Limits) (Answer, error) {
	var answer Answer
	var best string
	e.process.stderr.take() // what came before cannot explain a crash in this search
	request := positionCommand(game) + "\n" + limits.command()
	began := time.Now()
	err := e.ask(ctx, request, cmp.Or(limits.Allowed, limits.MoveTime+e.timeout), func(words []string) bool {
		answer.Elapsed = time.Since(began)
		if words[0] == "info" {
			answer.readInfo(words[1:])
		} else if words[0] == "bestmove" && len(words) > 1 {
			best = words[1]
		}
		return words[0] == "bestmove"
	})
	if fault, ok := errors.AsType[*Fault](err); ok && fault.Kind == Hang && limits.Allowed > 0 {
		return answer, &Fault{Overrun, "loses on time"}
	} else if err != nil {
		return answer, err
	}
	if answer.Move = findMove(game.Position(), best); answer.Move == board.NoMove {
		return answer, e.fail(IllegalMove, "makes an illegal move: "+cmp.Or(excerpt(best), "none given"))
	}
	return answer, nil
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
	mainLine := true
	for i, word := range words {
		if word == "string" {
			break
		}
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
	if score.Known && mainLine {
		a.Score, a.Depth = score, a.searching
	}
}
