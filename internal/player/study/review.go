package study

import (
	"io"
	"slices"

	"precept/board"
	"precept/internal/format/openings"
	"precept/internal/format/pgn"
	"precept/internal/teach/coach"
	"precept/internal/teach/review"
)

// judgements are the coach's verdicts on a main line. They can be made again, so any that do not fit are dropped.
type judgements []coach.Judgement

// KeepReview saves the review of one of a study's games.
func (l *Library) KeepReview(id ID, game int, reviewed *review.Review) error {
	defer l.lock()()
	if _, err := l.summary(id); err != nil {
		return err
	}
	var all judgements
	for _, move := range reviewed.Moves {
		all = append(all, move.Judgement)
	}
	return reviewFile(id, game).write(l, all)
}

// Review returns the review of a study's chosen game, or nil if it has none yet.
func (l *Library) Review(study *Study) *review.Review {
	defer l.lock()()
	all, _ := reviewFile(study.ID, study.Chosen).read(l)
	return all.review(study.Game)
}

func (all judgements) review(game *pgn.Game) *review.Review {
	if len(all) == 0 || len(all) != len(game.Moves) {
		return nil
	}
	reviewed, position := &review.Review{Game: game, Opening: openings.Name(game.Board())}, game.Start
	for i, j := range all {
		after := position.Play(game.Moves[i].Move)
		if j.Move != game.Moves[i].Move || !legal(position, j.BestLine) || !legal(after, j.Refutation) ||
			slices.ContainsFunc(j.Squares, func(s board.Square) bool { return s > board.H8 }) {
			return nil
		}
		reviewed.Moves, position = append(reviewed.Moves, review.Move{Judgement: j, Position: position}), after
	}
	return reviewed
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
