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

// Title names a game by its chapter, its players, its event, its opening or its position.
func Title(game *pgn.Game) string {
	if chapter := chapterName(game); chapter != "" {
		return chapter
	}
	white, black := Tag(game, "White"), Tag(game, "Black")
	if white == "" && black == "" {
		return cmp.Or(Tag(game, "Event"), openings.Name(game.Board()), positionName(&game.Start))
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

// positionName lists the men: "White to move: Ke1 Pe2 against Ke8". Where there are many, only the kings keep their squares.
func positionName(p *board.Position) string {
	const few = 8
	if start := board.Start(); p.Key() == start.Key() {
		return "From the start"
	}
	var men [2][]string
	for _, side := range []board.Color{board.White, board.Black} {
		for _, kind := range []board.PieceType{board.King, board.Queen, board.Rook, board.Bishop, board.Knight, board.Pawn} {
			letter, squares := board.NewPiece(board.White, kind).String(), p.Pieces(side, kind).Squares()
			if kind == board.King || p.Occupied().Count() <= few {
				for _, square := range squares {
					men[side] = append(men[side], letter+square.String())
				}
			} else if len(squares) > 1 {
				men[side] = append(men[side], fmt.Sprint(len(squares), letter))
			} else if len(squares) == 1 {
				men[side] = append(men[side], letter)
			}
		}
	}
	turn := p.Turn().String() + " to move"
	if p.MoveNumber() > 1 {
		turn = fmt.Sprintf("%s's move %d", p.Turn(), p.MoveNumber())
	}
	return fmt.Sprintf("%s: %s against %s", turn, strings.Join(men[board.White], " "), strings.Join(men[board.Black], " "))
}

// chapterName knows Lichess's studies, whose older exports name a chapter only in "Study: Chapter".
func chapterName(game *pgn.Game) string {
	_, chapter, _ := strings.Cut(game.Tags.Get("Event"), ": ")
	if !strings.Contains(game.Tags.Get("Site"), "lichess.org/study/") {
		chapter = ""
	}
	return cmp.Or(Tag(game, "ChapterName"), fmt.Sprintf("%.100s", chapter))
}
