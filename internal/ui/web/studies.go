package web

import (
	"bytes"
	"cmp"
	"errors"
	"net/http"
	"strings"
	"time"

	"precept/board"
	"precept/internal/format/pgn"
	"precept/internal/player/play"
	"precept/internal/player/study"
)

// A studyView is an analysis or a review, open at one of its games.
type studyView struct {
	ID     study.ID    `json:"id"`
	Titles []string    `json:"titles"`
	Chosen int         `json:"chosen"`
	Place  study.Place `json:"place"`
	Blank  bool        `json:"blank"` // there is nothing in it that anyone would miss

	White  playerView   `json:"white"`
	Black  playerView   `json:"black"`
	Result string       `json:"result"`
	Nodes  []listedNode `json:"nodes"`
	Review *reviewView  `json:"review"`

	Warning string `json:"warning"` // what was left out of an upload, or cannot be read
	savedView
}

type savedView struct {
	SaveError string `json:"saveError"`
}

type playerView struct {
	Name   string `json:"name"`
	Rating string `json:"rating"`
}

// A listedNode is a position in a tree of moves. It comes after its parent and its elder siblings.
type listedNode struct {
	Frame    frame    `json:"frame"`
	Parent   int      `json:"parent"` // -1 for the start
	Before   string   `json:"before,omitempty"`
	Comment  string   `json:"comment,omitempty"`
	Marks    []int    `json:"marks,omitempty"`
	Drawings []string `json:"drawings,omitempty"`
	Final    bool     `json:"final,omitempty"`
}

func (s *Server) addStudyRoutes(mux *http.ServeMux) {
	mux.Handle("GET /page/studies", handler(s.listStudies))
	mux.Handle("POST /page/studies", handler(s.uploadStudy))
	mux.Handle("POST /page/studies/open", handler(s.openStudy))
	mux.Handle("GET /page/studies/{id}", handler(s.studyFile))
	mux.Handle("POST /page/studies/{id}/change", handler(s.changeStudy))
	mux.Handle("POST /page/studies/{id}/copy", handler(s.copyGame))
	mux.Handle("POST /page/studies/{id}/review", handler(s.review))
	mux.Handle("POST /page/studies/{id}/delete", handler(s.deleteStudy))
}

func studyID(r *http.Request) study.ID { return study.ID(r.PathValue("id")) }

func studyKind(r *http.Request) study.Kind { return study.Kind(r.URL.Query().Get("kind")) }

type studyEntry struct {
	ID    study.ID  `json:"id"`
	Title string    `json:"title"`
	Games int       `json:"games"`
	Used  time.Time `json:"used"`
}

type shelfView struct {
	Studies  []studyEntry `json:"studies"`
	Problems []string     `json:"problems"` // one for each study that cannot be read
}

func (s *Server) listStudies(w http.ResponseWriter, r *http.Request) error {
	view := shelfView{[]studyEntry{}, []string{}}
	known, unreadable := s.studies.List(studyKind(r))
	for _, summary := range known {
		view.Studies = append(view.Studies, studyEntry{summary.ID, summary.Title, summary.Games, summary.Used})
	}
	for _, err := range unreadable {
		view.Problems = append(view.Problems, err.Error())
	}
	return send(w, view)
}

// uploadStudy makes a study of a pasted text or a file.
func (s *Server) uploadStudy(w http.ResponseWriter, r *http.Request) error {
	return s.uploads.use(r.Context(), func(struct{}) error {
		text, err := readText(r, maxUpload)
		if err != nil {
			return err
		}
		read, err := parseUpload(text, maxListed)
		if err != nil {
			return err
		}
		id, err := s.addStudy(studyKind(r), read.games...)
		if err != nil {
			return err
		}
		return s.sendStudy(w, id, study.Chosen, read.warning)
	})
}

func (s *Server) addStudy(kind study.Kind, games ...*pgn.Game) (study.ID, error) {
	if kind == study.Review && !hasMoves(games) {
		return "", errNoMoves
	}
	return s.studies.Add(kind, games)
}

// addStudyAt makes a study of one game, and puts the user at a place in it.
func (s *Server) addStudyAt(kind study.Kind, game *pgn.Game, place study.Place) (study.ID, error) {
	id, err := s.addStudy(kind, game)
	if err != nil {
		return "", err
	}
	return id, s.studies.Change(id, study.Change{Action: study.Visit, Place: place})
}

type openRequest struct {
	ID   string `json:"id"` // of a study or a saved game; "new" for an empty board; empty for the study used last
	Game *int   `json:"game"`
}

// openStudy answers null if it is asked for the last review, and there has been none.
func (s *Server) openStudy(w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[openRequest](r)
	if err != nil {
		return err
	}
	id, kind, warning := study.ID(request.ID), studyKind(r), ""
	if id == "" {
		known, unreadable := s.studies.List(kind)
		if len(unreadable) > 0 { // it may be the one that was used last
			warning = unreadable[0].Error()
		}
		if len(known) > 0 {
			id = known[0].ID
		} else if kind == study.Review {
			return send[*studyView](w, nil)
		}
	}
	if id == "" || id == "new" {
		id, err = s.addStudyAt(kind, &pgn.Game{Start: board.Start()}, study.Place{})
	} else if saved, missing := s.games.get(play.ID(id)); missing == nil {
		id, err = s.studySavedGame(kind, saved.Game)
	}
	if err != nil {
		return err
	}
	return s.sendStudy(w, id, *cmp.Or(request.Game, new(study.Chosen)), warning)
}

// studySavedGame makes a study of a game against Precept, seen from the player's side.
func (s *Server) studySavedGame(kind study.Kind, saved *play.Game) (study.ID, error) {
	data, err := saved.PGN()
	if err != nil {
		return "", err
	}
	game, err := pgn.NewReader(bytes.NewReader(data), "").Next()
	if err != nil {
		return "", err
	}
	return s.addStudyAt(kind, game, study.Place{Bottom: sideName(saved.State().Settings.Color)})
}

type gameRequest struct {
	Game int `json:"game"`
}

func (s *Server) readStudy(r *http.Request) (*study.Study, error) {
	request, err := readJSON[gameRequest](r)
	if err != nil {
		return nil, err
	}
	return s.studies.Open(studyID(r), request.Game)
}

// copyGame takes one game from a review to an analysis, or the other way, and answers with the new study's ID.
func (s *Server) copyGame(w http.ResponseWriter, r *http.Request) error {
	source, err := s.readStudy(r)
	if err != nil {
		return err
	}
	place := source.Places[source.Chosen]
	place.Retrying = 0
	id, err := s.addStudyAt(studyKind(r), source.Game, place)
	if err != nil {
		return err
	}
	return send(w, id)
}

func (s *Server) changeStudy(w http.ResponseWriter, r *http.Request) error {
	change, err := readJSON[study.Change](r)
	if err != nil {
		return err
	}
	if err := s.studies.Change(studyID(r), change); err != nil {
		return err
	}
	return send(w, s.saved())
}

func (s *Server) deleteStudy(w http.ResponseWriter, r *http.Request) error {
	if err := s.studies.Delete(studyID(r)); err != nil {
		return err
	}
	return send(w, s.saved())
}

func (s *Server) studyFile(w http.ResponseWriter, r *http.Request) error {
	w.Header().Set("Content-Type", pgnType)
	return s.studies.WritePGN(w, studyID(r))
}

func (s *Server) saved() savedView {
	if err := s.studies.SaveError(); err != nil {
		return savedView{err.Error()}
	}
	return savedView{}
}

var errNoMoves = errors.New("that game has no moves to review")

func (s *Server) sendStudy(w http.ResponseWriter, id study.ID, chosen int, warning string) error {
	open, err := s.studies.Open(id, chosen)
	if err != nil {
		return err
	}
	game := open.Game
	reviewed, err := s.studies.Review(open)
	if err != nil {
		warning = strings.TrimSpace(warning + " " + err.Error())
	}
	view := studyView{
		ID: id, Titles: open.Titles, Chosen: open.Chosen, Place: open.Places[open.Chosen],
		Blank: open.Games == 1 && !open.Edited && len(game.Moves) == 0 && game.Start.FEN() == board.StartFEN,
		White: playerOf(game, board.White), Black: playerOf(game, board.Black), Result: game.Result.String(),
		Nodes: listNodes(nil, open.Tree(), game.Start, -1), Review: reviewOf(reviewed),
		Warning: warning, savedView: s.saved(),
	}
	return send(w, view)
}

func playerOf(game *pgn.Game, side board.Color) playerView {
	name, rating := cmp.Or(study.Tag(game, side.String()), side.String()), study.Tag(game, side.String()+"Elo")
	return playerView{Name: strings.TrimSuffix(name, " "+rating), Rating: rating}
}

// listNodes adds a node and all that follows it to a list. The position is the one before the node's move.
func listNodes(list []listedNode, node *study.Node, p board.Position, parent int) []listedNode {
	listed := listedNode{Parent: parent, Before: node.Before, Comment: node.Comment, Drawings: node.Drawings, Final: node.Final}
	if parent < 0 {
		listed.Frame = frameOf(&p)
	} else {
		listed.Frame, p = frameAfter(&p, node.Move), p.Play(node.Move)
	}
	for _, mark := range node.Marks {
		listed.Marks = append(listed.Marks, int(mark))
	}
	index := len(list)
	list = append(list, listed)
	for _, child := range node.Children {
		list = listNodes(list, child, p, index)
	}
	return list
}
