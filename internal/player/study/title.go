package study

import (
	"cmp"
	"fmt"
	"strings"

	"precept/board"
	"precept/internal/format/openings"
	"precept/internal/format/pgn"
)

// Tag returns a tag's value, cut to a length that can be shown, or "" if it only says "unknown".
func Tag(game *pgn.Game, name string) string {
	return fmt.Sprintf("%.100s", strings.Trim(game.Tags.Get(name), "?-. "))
}

// Title names a game by its chapter, its players, its event or its opening.
func Title(game *pgn.Game) string {
	if chapter := chapterName(game); chapter != "" {
		return chapter
	}
	white, black := Tag(game, "White"), Tag(game, "Black")
	if white == "" && black == "" {
		plain := "Position"
		if start := board.Start(); game.Start.Key() == start.Key() {
			plain = "From the start"
		}
		return cmp.Or(Tag(game, "Event"), openings.Name(game.Board()), plain)
	}
	title := cmp.Or(white, "White") + " – " + cmp.Or(black, "Black")
	if game.Result != board.NoResult {
		title += ", " + game.Result.String()
	}
	if date := Tag(game, "Date"); date != "" {
		title += " (" + date + ")"
	}
	return title
}

// chapterName knows Lichess's studies, whose older exports name a chapter only in "Study: Chapter".
func chapterName(game *pgn.Game) string {
	_, chapter, _ := strings.Cut(game.Tags.Get("Event"), ": ")
	if !strings.Contains(game.Tags.Get("Site"), "lichess.org/study/") {
		chapter = ""
	}
	return cmp.Or(Tag(game, "ChapterName"), fmt.Sprintf("%.100s", chapter))
}
