package web

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"precept/board"
	"precept/internal/format/pgn"
	"precept/internal/format/textfile"
)

// An upload is the games of a pasted text or a file.
type upload struct {
	games   []*pgn.Game
	warning string // what was left out
}

// readText reads a request's body as text. The limit applies a second time, since the body may be compressed.
func readText(r *http.Request, limit int) (string, error) {
	body, err := readBody(r, limit)
	if err != nil {
		return "", err
	}
	text, err := readAtMost(textfile.NewReader(bytes.NewReader(body)), limit)
	return string(text), err
}

// fenLike finds a first word that is meant as a FEN's board, however wrong, also after a quote or in a UCI command.
var fenLike = regexp.MustCompile(`^(?i)[\s"'“‘]*(?:(?:position|fen:?)\s+)*[\s"'“‘]*([\pL\d]*(?:/[^\s/]*){3,}|[1-8pnbrqk]{2,}/\S*)`)

var errNoChess = errors.New("there is no game or position in that: give a FEN, a PGN or some moves")

// parseUpload returns at least one game, or an error.
func parseUpload(text string, most int) (upload, error) {
	if found := fenLike.FindStringSubmatchIndex(text); found != nil {
		game, err := parsePosition(text[found[2]:], text[found[2]:found[3]])
		return upload{games: []*pgn.Game{game}}, err
	}
	var u upload
	var firstFault, firstWarning error
	games := pgn.NewReader(strings.NewReader(text), "")
	for {
		game, err := games.Next()
		if pgn.IsBroken(err) {
			firstFault = cmp.Or(firstFault, err)
			continue
		} else if err == io.EOF {
			break
		} else if err != nil {
			return u, err
		}
		if len(u.games) == most {
			u.warning = fmt.Sprintf("Only the first %d games are taken. ", most)
			break
		}
		u.games, firstWarning = append(u.games, game), cmp.Or(firstWarning, cmp.Or(game.Warnings...))
	}
	// Tags alone are no chess: the settings of many programs look like them.
	if !slices.ContainsFunc(u.games, func(game *pgn.Game) bool { return len(game.Moves) > 0 || game.Tags.Get("FEN") != "" }) {
		return u, cmp.Or(firstFault, errNoChess)
	}
	if firstFault != nil {
		u.warning += fmt.Sprintf("%d of the games could not be read. The first fault is at %v. ", games.Skipped(), firstFault)
	}
	if firstWarning != nil {
		u.warning += fmt.Sprintf("Not all was read as written, first at %v.", firstWarning)
	}
	u.warning = strings.TrimSpace(u.warning)
	return u, nil
}

// parsePosition reads a FEN, whose first word is given, and any moves after it.
func parsePosition(text, ranks string) (*pgn.Game, error) {
	if strings.Count(ranks, "/") < 3 { // ParseTyped would take so few ranks for a move
		_, err := board.ParseFEN(ranks + " w - -")
		return nil, err
	}
	played, err := pgn.ParseTyped(text)
	if err != nil {
		return nil, err
	}
	return pgn.FromBoard(played), nil
}

func hasMoves(games []*pgn.Game) bool {
	return slices.ContainsFunc(games, func(game *pgn.Game) bool { return len(game.Moves) > 0 })
}
