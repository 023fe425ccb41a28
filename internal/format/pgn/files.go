package pgn

import (
	"bufio"
	"context"
	"errors"
	"io"
	"iter"

	"precept/internal/format/textfile"
)

// Files yields the games of the named files in turn. A broken game comes as an [*Error], and more
// may follow. Any other error, such as the end of ctx, is the last thing yielded.
func Files(ctx context.Context, names []string) iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		for _, name := range names {
			if !yieldFile(ctx, name, yield) {
				return
			}
		}
	}
}

func yieldFile(ctx context.Context, name string, yield func(*Game, error) bool) (more bool) {
	file, err := textfile.OpenContext(ctx, name)
	if err != nil {
		yield(nil, err)
		return false
	}
	defer file.Close()
	for reader := NewReader(file, name); ; {
		game, err := reader.Next()
		if ctx.Err() != nil {
			game, err = nil, ctx.Err()
		}
		if err == io.EOF {
			return true
		}
		if !yield(game, err) || err != nil && !IsBroken(err) {
			return false
		}
	}
}

// IsBroken reports whether err concerns one game only, so that reading can go on.
func IsBroken(err error) bool {
	_, broken := errors.AsType[*Error](err)
	return broken
}

// Games is [Files] for a caller that wants every game that can be read. Broken games, and the
// warnings of the others, go to warn. An error is the last thing yielded.
func Games(ctx context.Context, names []string, warn func(error)) iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		for game, err := range Files(ctx, names) {
			if IsBroken(err) {
				warn(err)
				continue
			}
			if err == nil {
				for _, warning := range game.Warnings {
					warn(warning)
				}
			}
			if !yield(game, err) {
				return
			}
		}
	}
}

// EveryGame reports whether r is PGN as [Write] writes it, with no fault, and ok holds for each game.
func EveryGame(r io.Reader, ok func(*Game) bool) bool {
	const first = `[Event "`
	text := bufio.NewReader(r)
	if head, _ := text.Peek(len(first)); string(head) != first {
		return false
	}
	for reader := NewReader(text, ""); ; {
		game, err := reader.Next()
		if err != nil {
			return err == io.EOF && reader.proseLine == 0
		} else if len(game.Warnings) > 0 || !ok(game) {
			return false
		}
	}
}
