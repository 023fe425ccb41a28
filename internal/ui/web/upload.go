package web

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"precept/board"
	"precept/internal/format/pgn"
	"precept/internal/format/textfile"
)

// maxListed is how many of a file's games the page offers.
const maxListed = 2000

type importView struct {
	Titles  []string `json:"titles"`  // of the file's games
	Warning string   `json:"warning"` // what was left out
	Chosen  int      `json:"chosen"`

	White  playerView   `json:"white"`
	Black  playerView   `json:"black"`
	Result string       `json:"result"`
	Nodes  []listedNode `json:"nodes"`
	PGN    string       `json:"pgn"`
}

type playerView struct {
	Name   string `json:"name"`
	Rating string `json:"rating"`
}

// A listedNode is a position in a tree of moves. It comes after its parent and its elder siblings.
type listedNode struct {
	Frame   frame  `json:"frame"`
	Parent  int    `json:"parent"` // -1 for the start
	Comment string `json:"comment,omitempty"`
	Mark    string `json:"mark,omitempty"`
}

// importGames reads a pasted text or a file, and returns the game that the query's "game" counts to.
func (s *Server) importGames(w http.ResponseWriter, r *http.Request) error {
	view, _, err := s.readUpload(w, r)
	if err != nil {
		return err
	}
	return send(w, view)
}

func (s *Server) readUpload(w http.ResponseWriter, r *http.Request) (view importView, game *pgn.Game, err error) {
	if view.Chosen, err = strconv.Atoi(cmp.Or(r.URL.Query().Get("game"), "0")); err != nil {
		return view, nil, errors.New("the game to read must be given by its number")
	}
	err = s.uploads.use(r.Context(), func(struct{}) error {
		body, err := readBody(w, r, maxUpload)
		if err != nil {
			return err
		}
		// The reader unpacks gzip, so the limit applies a second time.
		text, err := readAtMost(textfile.NewReader(bytes.NewReader(body)), maxUpload)
		if err != nil {
			return err
		}
		if game, err = view.list(string(text)); err != nil {
			return err
		}
		return view.show(game)
	})
	return view, game, err
}

// startsWithFEN also matches a FEN after a quote or the words of a UCI command.
var startsWithFEN = regexp.MustCompile(`^(?i)[\s"'“‘]*((position|fen:?)\s+)*[\s"'“‘]*([1-8pnbrqk]+/){3}`)

// list notes the titles of the games in a text, and returns the chosen one.
func (v *importView) list(text string) (*pgn.Game, error) {
	if startsWithFEN.MatchString(text) {
		played, err := pgn.ParseTyped(text)
		if err != nil {
			return nil, err
		}
		v.Titles, v.Chosen = []string{"Position"}, 0
		return pgn.FromBoard(played), nil
	}
	var chosen *pgn.Game
	var firstFault error
	games := pgn.NewReader(strings.NewReader(text), "PGN")
	for {
		game, err := games.Next()
		if _, damaged := errors.AsType[*pgn.Error](err); damaged {
			firstFault = cmp.Or(firstFault, err)
			continue
		} else if err == io.EOF {
			break
		} else if err != nil {
			return nil, err
		}
		if len(v.Titles) == maxListed {
			v.Warning = fmt.Sprintf("Only the first %d games are listed. ", maxListed)
			break
		}
		if len(v.Titles) == v.Chosen {
			chosen = game
		}
		v.Titles = append(v.Titles, titleOf(game))
	}
	switch {
	case len(v.Titles) == 0:
		return nil, cmp.Or(firstFault, errors.New("there is no game or position in that: give a FEN, a PGN or some moves"))
	case chosen == nil:
		return nil, fmt.Errorf("there is no game %d among those %d", v.Chosen+1, len(v.Titles))
	case firstFault != nil:
		v.Warning += fmt.Sprintf("%d of the games could not be read. The first fault: %v", games.Skipped(), firstFault)
	}
	return chosen, nil
}

func titleOf(game *pgn.Game) string {
	title := playerOf(game, board.White).Name + " – " + playerOf(game, board.Black).Name
	if game.Result != board.NoResult {
		title += ", " + game.Result.String()
	}
	return title
}

func playerOf(game *pgn.Game, side board.Color) playerView {
	known := func(tag string) string { return fmt.Sprintf("%.80s", strings.Trim(game.Tags.Get(tag), "?- ")) }
	name, rating := cmp.Or(known(side.String()), side.String()), known(side.String()+"Elo")
	return playerView{Name: strings.TrimSuffix(name, " "+rating), Rating: rating}
}

func (v *importView) show(game *pgn.Game) error {
	v.White, v.Black, v.Result = playerOf(game, board.White), playerOf(game, board.Black), game.Result.String()
	v.Nodes = []listedNode{{Frame: frameOf(&game.Start), Parent: -1, Comment: prose(game.Comment)}}
	if err := v.addLine(game.Start, 0, pgn.Variation{Moves: game.Moves}); err != nil {
		return err
	}
	var text strings.Builder
	err := pgn.Write(&text, game)
	v.PGN = text.String()
	return err
}

var marks = map[pgn.NAG]string{pgn.Good: "!", pgn.Mistake: "?", pgn.Brilliant: "!!", pgn.Blunder: "??", pgn.Interesting: "!?", pgn.Dubious: "?!"}

func (v *importView) addLine(p board.Position, parent int, line pgn.Variation) error {
	for _, move := range line.Moves {
		if len(v.Nodes) > maxPlies {
			return tooManyPlies(maxPlies)
		}
		node := listedNode{Frame: frameAfter(&p, move.Move), Parent: parent, Comment: prose(line.Comment + " " + move.Comment)}
		for _, nag := range move.NAGs {
			node.Mark = cmp.Or(node.Mark, marks[nag])
		}
		index := len(v.Nodes)
		v.Nodes = append(v.Nodes, node)
		for _, variation := range move.Variations {
			if err := v.addLine(p, parent, variation); err != nil {
				return err
			}
		}
		p, parent, line.Comment = p.Play(move.Move), index, ""
	}
	return nil
}

var command = regexp.MustCompile(`\[%[^\]]*\]`)

// prose is a comment without what programs put there, such as [%clk 0:05:00].
func prose(comment string) string { return strings.TrimSpace(command.ReplaceAllString(comment, "")) }
