package uci

import (
	"fmt"
	"strings"
	"time"

	"precept/board"
	"precept/eval"
	"precept/search"
)

// A printer writes one search's reports as info lines.
type printer struct {
	say      func(string)
	root     *board.Position
	chess960 bool
	showWDL  bool
	showHits bool
	solved   bool // the root is in the tablebases, so a draw is certain
	sparing  bool // time is short, and some clients are slow to read

	printedNodes uint64
	printedAt    time.Duration
	printed      bool
}

// progress reports whether it has printed the lines.
func (p *printer) progress(r search.Report) bool {
	if r.Lines == nil {
		p.say(fmt.Sprintf("info depth %d currmove %s currmovenumber %d", r.TryingDepth, p.move(r.Trying), r.TryingRank))
		return false
	}
	// A solved position runs through a hundred depths in an instant, which can hang a client.
	burst := r.Lines[0].Depth > 20 && r.Elapsed-p.printedAt < 10*time.Millisecond
	if p.sparing || burst {
		return false
	}
	p.print(r)
	return true
}

// conclude makes sure that the last line printed is the one that the move comes from.
func (p *printer) conclude(r search.Report) {
	if !p.printed || r.Nodes != p.printedNodes {
		p.print(r)
	}
}

func (p *printer) print(r search.Report) {
	p.printed, p.printedNodes, p.printedAt = true, r.Nodes, r.Elapsed
	lines := make([]string, len(r.Lines))
	for i, line := range r.Lines {
		var text strings.Builder
		fmt.Fprintf(&text, "info depth %d seldepth %d multipv %d score %s nodes %d nps %.0f hashfull %d",
			line.Depth, line.SelDepth, i+1, p.score(line), r.Nodes,
			float64(r.Nodes)/max(r.Elapsed, time.Microsecond).Seconds(), r.HashFull)
		if p.showHits {
			fmt.Fprintf(&text, " tbhits %d", r.TablebaseHits)
		}
		fmt.Fprintf(&text, " time %d", r.Elapsed.Milliseconds())
		if len(line.Moves) > 0 {
			text.WriteString(" pv")
		}
		for _, m := range line.Moves {
			text.WriteString(" " + p.move(m))
		}
		lines[i] = text.String()
	}
	p.say(strings.Join(lines, "\n"))
}

func (p *printer) score(line search.Line) string {
	text := fmt.Sprintf("cp %d", int(line.Score))
	if line.Score.IsMate() {
		text = fmt.Sprintf("mate %d", line.Score.MateIn())
	}
	switch line.Bound {
	case search.AtLeast:
		text += " lowerbound"
	case search.AtMost:
		text += " upperbound"
	}
	if p.showWDL {
		win, draw, loss := eval.Chances(line.Score, p.root)
		if p.solved && line.Score.IsOrdinary() {
			win, draw, loss = 0, 1000, 0
		}
		text += fmt.Sprintf(" wdl %d %d %d", win, draw, loss)
	}
	return text
}

func (p *printer) bestMove(r search.Report) string {
	text := "bestmove " + p.move(r.Best())
	if moves := r.Lines[0].Moves; len(moves) > 1 {
		text += " ponder " + p.move(moves[1])
	}
	return text
}

// move can use the root for any move of a line, since notation depends only on the kind of game.
func (p *printer) move(m board.Move) string {
	if p.chess960 {
		return m.String()
	}
	return p.root.UCI(m)
}
