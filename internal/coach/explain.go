package coach

import (
	"fmt"

	"precept/board"
)

// explain says why the move is an error.
func (j *Judgement) explain(_ *board.Game, best, played line) {
	found := finding{plies: shownPlies}
	found.text = fmt.Sprintf("Precept expects %s.", played.words(0, found.plies))
	j.Reason, j.Squares = found.reason, found.squares
	j.Text = fmt.Sprintf("%s %s was better.", found.text, best.san(0))
	j.Refutation = played.moves[1:min(found.plies, len(played.moves))]
}
