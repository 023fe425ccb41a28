package review

import (
	"errors"
	"io"
	"iter"

	"precept/internal/format/pgn"
	"precept/internal/format/textfile"
)

// Games reads the games of several files in turn. A broken game gives a [*pgn.Error], and
// the games after it follow. Any other error is the last thing that it gives.
func Games(files []string) iter.Seq2[*pgn.Game, error] {
	return func(yield func(*pgn.Game, error) bool) {
		for _, name := range files {
			if !yieldFile(name, yield) {
				return
			}
		}
	}
}

func yieldFile(name string, yield func(*pgn.Game, error) bool) (goOn bool) {
	file, err := textfile.Open(name)
	if err != nil {
		yield(nil, err)
		return false
	}
	defer file.Close()
	for games := pgn.NewReader(file, name); ; {
		game, err := games.Next()
		if err == io.EOF {
			return true
		}
		if _, broken := errors.AsType[*pgn.Error](err); !yield(game, err) || err != nil && !broken {
			return false
		}
	}
}
