package terminal

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"precept/board"
	"precept/internal/format/screen"
	"precept/internal/player/play"
	"precept/internal/player/storage"
)

// ListGames writes the saved games, oldest first, and the player's rating. Damaged files are
// reported to warnings.
func ListGames(out, warnings io.Writer, store *storage.Store) error {
	history, err := store.History()
	if err != nil {
		return err
	}
	for _, damage := range history.Damaged {
		fmt.Fprintln(warnings, screen.Safe(damageNotice(damage)))
	}
	if len(history.Games) == 0 {
		_, err := fmt.Fprintf(out, "No games yet. `precept play` starts one.\nYour rating is %d.\n", history.Rating)
		return err
	}

	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Game\tYou\tLevel\tMoves\tResult\tRating")
	var unfinished play.ID
	var tally [3]int // rated losses, draws and wins
	for _, game := range history.Games {
		rating := "unrated (" + game.Unrated() + ")"
		if game.Rated {
			rating = fmt.Sprintf("%d (%+d)", game.Rating, game.Change)
			tally[game.Score()+1]++
		} else if !game.Over() {
			rating, unfinished = "-", game.ID
		}
		level := strings.TrimSpace(game.Settings.Level.String() + " " + screen.Safe(game.Settings.Style))
		fmt.Fprintf(table, "%s\t%s\t%s\t%d\t%s\t%s\n", screen.Safe(string(game.ID)), game.Settings.Color, level,
			len(scoresheet(game.Board)), resultInBrief(game.State), rating)
	}
	fmt.Fprintf(table, "\nYour rating is %d. Rated games: %d won, %d drawn, %d lost.\n", history.Rating, tally[2], tally[1], tally[0])
	fmt.Fprintf(table, "The games are PGN files in %s\n", screen.Safe(store.Folder))
	if name := screen.Safe(string(unfinished)); strings.Contains(name, " ") {
		fmt.Fprintf(table, "To go on with one: precept play --resume %q\n", name)
	} else if name != "" {
		fmt.Fprintf(table, "To go on with one: precept play --resume %s\n", name)
	}
	return table.Flush()
}

var endingsInBrief = map[board.Ending]string{
	board.Checkmate: "mate", board.Stalemate: "stalemate", board.FiftyMoves: "50 moves", board.Repetition: "repetition",
	board.InsufficientMaterial: "material", board.Resignation: "resigned", board.Agreement: "agreed", board.TimeForfeit: "time",
}

func resultInBrief(game play.State) string {
	if !game.Over() {
		return "unfinished"
	}
	return [3]string{"lost", "drawn", "won"}[game.Score()+1] + ", " + endingsInBrief[game.Outcome.Ending]
}
