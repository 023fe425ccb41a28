package review

import (
	"context"
	"errors"
	"fmt"

	"precept/internal/format/pgn"
	"precept/internal/format/screen"
	"precept/internal/format/textfile"
)

// Batch reviews the games of some files, one after another.
type Batch struct {
	Options
	Only int              // unless 0, the one game to review, counted from 1
	Log  *screen.Progress // for the progress, and for the games that cannot be read
}

// Run hands each review to deliver as soon as it is done. It fails if there was none to hand over.
func (b Batch) Run(ctx context.Context, files []string, deliver func(*Review) error) error {
	number, reviewed := 0, false
	for game, err := range pgn.Files(ctx, files) {
		if err != nil && !pgn.IsBroken(err) {
			return err
		}
		if number++; number < b.Only {
			continue
		}
		if err != nil {
			b.Log.Warn(err)
		} else if err := b.review(ctx, game, number, deliver); err != nil {
			return err
		}
		if reviewed = reviewed || err == nil; number == b.Only {
			break
		}
	}
	switch {
	case number == 0:
		return fmt.Errorf("there is no game in %s", textfile.DisplayName(files[0]))
	case number < b.Only:
		return fmt.Errorf("there is no game %d: the last is game %d", b.Only, number)
	case !reviewed:
		return errors.New("no game could be read")
	}
	return nil
}

func (b Batch) review(ctx context.Context, game *pgn.Game, number int, deliver func(*Review) error) error {
	for _, warning := range game.Warnings {
		b.Log.Warn(warning)
	}
	if !b.Log.Live() {
		b.Log.Line(fmt.Sprintf("Reviewing game %d...", number))
	}
	b.Progress = func(done, total int) { b.Log.Status(fmt.Sprintf("Reviewing game %d: %d%%", number, 100*done/total)) }
	r, err := Game(ctx, game, b.Options)
	if b.Log.Clear(); err != nil {
		return err
	}
	return deliver(r)
}
