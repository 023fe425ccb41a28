package web

import (
	"net/http"
	"slices"

	"precept/internal/player/play"
	"precept/internal/teach/lessons"
	"precept/internal/teach/puzzles"
)

// A syllabusView lists the lessons. page/script/learn/types.d.ts has the page's side of these.
type syllabusView struct {
	FirstSteps courseView   `json:"firstSteps"`
	Topics     []courseView `json:"topics"`
	FirstLevel play.Level   `json:"firstLevel"` // for a first game
}

type courseView struct {
	Name    string       `json:"name"`
	Lessons []lessonName `json:"lessons"`
}

type lessonName struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Done  bool   `json:"done"` // its exercise has been solved, here or in the terminal
}

type lessonView struct {
	ID        string         `json:"id"`
	Title     string         `json:"title"`
	Text      string         `json:"text"`
	Plain     bool           `json:"plain"`   // the reader cannot read notation yet
	Diagram   *frame         `json:"diagram"` // null for a principle that has only its meaning
	Marks     []string       `json:"marks"`
	Caption   string         `json:"caption"`
	Line      []frame        `json:"line"`
	Exercise  string         `json:"exercise"` // the puzzle's ID, or empty
	Practices []practiceName `json:"practices"`
}

type practiceName struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func (s *Server) addLearnRoutes(mux *http.ServeMux) {
	mux.Handle("GET /page/lessons", handler(s.syllabus))
	mux.Handle("GET /page/lesson", handler(s.lesson))
	mux.Handle("POST /page/attempt", handler(s.attempt))
}

func (s *Server) syllabus(w http.ResponseWriter, _ *http.Request) error {
	// A record that cannot be read must not keep anyone from the lessons. An attempt reports it.
	deck, unreadable := s.training().Deck()
	courseOf := func(name string, list []lessons.Lesson) courseView {
		course := courseView{Name: name}
		for _, lesson := range list {
			entry := lessonName{ID: lesson.ID, Title: lesson.Title}
			if unreadable == nil && lesson.Exercise != nil {
				card, _ := deck.Card(puzzles.ExerciseOf(lesson).ID())
				entry.Done = card.EverSolved()
			}
			course.Lessons = append(course.Lessons, entry)
		}
		return course
	}
	view := syllabusView{FirstSteps: courseOf("First steps", lessons.FirstSteps()), FirstLevel: play.MinLevel}
	for _, topic := range lessons.Topics() {
		view.Topics = append(view.Topics, courseOf(topic.Name, topic.Lessons))
	}
	return send(w, view)
}

func (s *Server) lesson(w http.ResponseWriter, r *http.Request) error {
	lesson, err := lessons.FindOne(r.URL.Query().Get("term"))
	if err != nil {
		return err
	}
	view := lessonView{
		ID: lesson.ID, Title: lesson.Title, Text: lesson.Text, Caption: lesson.Caption, Plain: lessons.BeforeNotation(lesson.ID),
		Marks: squareNames(lesson.Marks.Squares()), Line: []frame{}, Practices: []practiceName{},
	}
	if game := lesson.Diagram; game != nil {
		frames := slices.Insert(lineFrames(game.Start(), game.Moves()), 0, frameOf(game.Start()))
		view.Diagram, view.Line = &frames[len(frames)-1], lineFrames(game.Position(), lesson.Line)
		view.Exercise = puzzles.ExerciseOf(lesson).ID()
	}
	for _, practice := range play.PracticesFor(lesson.ID) {
		view.Practices = append(view.Practices, practiceName{practice.ID, practice.Name})
	}
	return send(w, view)
}
