package review

import (
	"bufio"
	"io"
	"regexp"

	"precept/board"
	"precept/internal/format/pgn"
	"precept/internal/format/textfile"
)

// reviewerTag marks a review of a game whose Annotator tag is someone else's.
const reviewerTag = "Reviewer"

var jsonLine = regexp.MustCompile(`^\{"moves":\[.*"turningPoints":\[.*\}$`)

// Wrote reports whether r holds nothing but reviews, as [Review.WritePGN] or [Review.WriteJSON] write them.
func Wrote(r io.Reader) bool {
	text := bufio.NewReader(r)
	if first, _ := text.Peek(1); string(first) == "{" {
		return textfile.EveryLine(text, jsonLine.MatchString)
	}
	anyScore := false // Precept annotates its puzzles too, and a mate in one has no other move to tell by
	return pgn.EveryGame(text, func(game *pgn.Game) bool {
		for i, move := range game.Moves {
			if evalCommand.MatchString(move.Comment) {
				anyScore = true
			} else if i < len(game.Moves)-1 || game.Board().Outcome().Ending != board.Checkmate {
				return false
			}
		}
		return game.Tags.Get("Annotator") == "Precept" || game.Tags.Get(reviewerTag) == "Precept"
	}) && anyScore
}
