package tune

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"precept/board"
	"precept/internal/engine/term"
	"precept/internal/format/screen"
	"precept/internal/format/textfile"
	"precept/internal/lab/data"
)

// heldOutEvery batch goes whole to validation, since positions of one game give each other away.
const heldOutEvery = 20

// A label is what is known of a position, from White's side. One of the two may be missing.
type label struct {
	score, result   float32 // centipawns; 0, ½ or 1
	scored, decided bool
}

var resultValues = map[board.Result]float32{board.WhiteWins: 1, board.Draw: 0.5, board.BlackWins: 0}

func labelOf(result board.Result) (l label) {
	l.result, l.decided = resultValues[result]
	return l
}

// with adds a score for the side to move.
func (l label) with(score float32, p *board.Position) label {
	l.score, l.scored = score*float32(1-2*int(p.Turn())), true
	return l
}

type labelled struct {
	position board.Position
	label
}

// A batch is a few whole games. Those of a data file stay packed, and are unpacked on each pass.
type batch struct {
	file    int
	heldOut bool
	packed  data.Block
	loose   []labelled
}

func (b *batch) size() int { return b.packed.Scored + len(b.loose) }

// each visits the positions that the weights can learn from.
func (b *batch) each(visit func(*board.Position, label)) error {
	captures := new(board.MoveList)
	offer := func(p *board.Position, l label) {
		bareKing := !p.ByColor(board.White).Several() || !p.ByColor(board.Black).Several()
		if !bareKing && !p.InCheck() && p.HalfmoveClock() < term.ClockMatters && !canWinMaterial(p, captures) {
			visit(p, l)
		}
	}
	for i := range b.loose {
		offer(&b.loose[i].position, b.loose[i].label)
	}
	games, err := b.packed.Games()
	for _, game := range games {
		ending := labelOf(game.Result)
		game.EachScored(func(p *board.Position, score int) { offer(p, ending.with(float32(score), p)) })
	}
	return err
}

// canWinMaterial is asked even where an engine's line was quiet: a score from its table can rest on a capture that the line leaves out.
func canWinMaterial(p *board.Position, captures *board.MoveList) bool {
	p.Generate(captures, board.NoisyMoves)
	return slices.ContainsFunc(captures.Moves(), func(m board.Move) bool { return p.ExchangeAtLeast(m, 1) })
}

// A Corpus is the labelled positions of some files.
type Corpus struct {
	files   []string
	batches []batch
	size    int
}

// Load adds a file of "precept data", PGN or EPD.
func (c *Corpus) Load(ctx context.Context, name string, log *screen.Progress) error {
	file := os.Stdin
	if name != textfile.Stdin {
		var err error
		if file, err = os.Open(name); err != nil {
			return err
		}
		defer file.Close()
	}
	input, before := bufio.NewReader(file), c.size
	name = textfile.DisplayName(name)
	read := readText
	if head, _ := input.Peek(len(data.Magic)); string(head) == data.Magic {
		read = readData
	}
	err := read(ctx, input, name, log.Warn, func(b batch) {
		if b.size() > 0 {
			b.file, b.heldOut = len(c.files), len(c.batches)%heldOutEvery == 0
			c.batches, c.size = append(c.batches, b), c.size+b.size()
		}
	})
	if err != nil {
		return err
	}
	if c.size == before {
		return fmt.Errorf("%s has no position to learn from: "+
			"games need a result and comments such as {+0.31/12}, and EPD lines a result or a score", name)
	}
	c.files = append(c.files, name)
	log.Line(fmt.Sprintf("%s: %d positions", name, c.size-before))
	return nil
}

func readData(ctx context.Context, input io.Reader, name string, warn func(error), add func(batch)) error {
	reader, err := data.NewReader(input)
	for err == nil {
		var block data.Block
		if block, err = reader.Next(); err == nil {
			add(batch{packed: block})
			err = ctx.Err()
		}
	}
	if errors.Is(err, data.ErrCutShort) {
		warn(fmt.Errorf("%s: %w, and is left out", name, err))
	} else if err != io.EOF {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
