package study

import (
	"errors"
	"io"
	"slices"

	"precept/board"
	"precept/internal/format/openings"
	"precept/internal/format/pgn"
	"precept/internal/player/storage"
	"precept/internal/teach/coach"
	"precept/internal/teach/review"
)

// judgements are the coach's verdicts on a main line.
type judgements []coach.Judgement

// KeepReview saves the review of a study's chosen game, unless that would replace one that cannot be read.
func (l *Library) KeepReview(study *Study, reviewed *review.Review) error {
	defer l.lock()()
	if _, err := l.summary(study.ID); err != nil {
		return err
	} else if _, err := l.review(study.ID, study.Chosen, study.Game); err != nil {
		return err
	}
	var all judgements
	for _, move := range reviewed.Moves {
		all = append(all, move.Judgement)
	}
	return reviewFile(study.ID, study.Chosen).write(l, all)
}

// Review returns the review of a study's chosen game, or nil if it has none yet.
func (l *Library) Review(study *Study) (*review.Review, error) {
	defer l.lock()()
	return l.review(study.ID, study.Chosen, study.Game)
}

func (l *Library) review(id ID, number int, game *pgn.Game) (*review.Review, error) {
	all, err := reviewFile(id, number).read(l)
	if err == ErrNoStudy {
		return nil, nil
	} else if err != nil {
		return nil, err
	} else if reviewed := all.review(game); reviewed != nil {
		return reviewed, nil
	}
	return nil, storage.Damaged(reviewFile(id, number).path(l), errors.New("its verdicts do not fit the game"))
}

// review returns nil if the verdicts do not fit the game.
func (all judgements) review(game *pgn.Game) *review.Review {
	if len(all) == 0 || len(all) != len(game.Moves) {
		return nil
	}
	reviewed, position := &review.Review{Game: game, Opening: openings.Name(game.Board())}, game.Start
	for i, j := range all {
		after := position.Play(game.Moves[i].Move)
		if j.Move != game.Moves[i].Move || !legal(position, j.BestLine) || !legal(after, j.Refutation) ||
			!onBoard(j.Squares) || j.Idea != nil && !onBoard(j.Idea.Squares) {
			return nil
		}
		reviewed.Moves, position = append(reviewed.Moves, review.Move{Judgement: j, Position: position}), after
	}
	return reviewed
}

func onBoard(squares []board.Square) bool {
	return !slices.ContainsFunc(squares, func(s board.Square) bool { return s > board.H8 })
}

func legal(p board.Position, line []board.Move) bool {
	for _, move := range line {
		if !slices.Contains(p.LegalMoves(), move) {
			return false
		}
		p = p.Play(move)
	}
	return true
}

// WritePGN writes all of a study's games, those that are reviewed with the coach's notes added.
func (l *Library) WritePGN(w io.Writer, id ID) error {
	entries, reviews, err := l.everything(id)
	for i, entry := range entries {
		if reviewed := reviews[i]; reviewed != nil {
			err = reviewed.WritePGN(w)
		} else {
			_, err = io.WriteString(w, entry.PGN)
		}
		if err != nil {
			break
		}
	}
	return err
}

func (l *Library) everything(id ID) ([]entry, map[int]*review.Review, error) {
	defer l.lock()()
	entries, err := gamesFile(id).read(l)
	reviews := map[int]*review.Review{}
	for i, entry := range entries {
		if all, err := reviewFile(id, i).read(l); err == nil {
			game, err := entry.game()
			if err != nil {
				return nil, nil, err
			}
			reviews[i] = all.review(game)
		}
	}
	return entries, reviews, err
}
