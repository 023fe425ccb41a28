package web

import (
	"errors"
	"net/http"
	"strings"

	"precept/internal/format/pgn"
	"precept/internal/player/play"
)

type gameView struct {
	gameSummary
	pulse
	Start   frame   `json:"start"`
	Moves   []frame `json:"moves"`
	Legal   []frame `json:"legal"` // null unless it is the player's turn
	CanUndo bool    `json:"canUndo"`
	Coach   bool    `json:"coach"`
	Instant bool    `json:"instant"`
	Method  string  `json:"method"` // how to play a practice ending
	Lesson  string  `json:"lesson"` // on that ending

	Briefing    string `json:"briefing"`    // on the style, the odds and the opening to practise
	OpeningNote string `json:"openingNote"` // the player has just left that opening, or come to its end
	DrawOffered bool   `json:"drawOffered"`
	SaveError   string `json:"saveError"`

	// The rest answers the action just taken.
	Pause        int64          `json:"pause,omitempty"` // milliseconds before the reply is to be asked for
	Refusal      string         `json:"refusal,omitempty"`
	Hint         *hintView      `json:"hint,omitempty"`
	Interruption *judgementView `json:"interruption,omitempty"`
}

// A gameSummary is what the list of past games tells too.
type gameSummary struct {
	ID           play.ID `json:"id"`
	Side         string  `json:"side"`
	Level        string  `json:"level"`
	Style        string  `json:"style"` // empty for the balanced one
	Clock        string  `json:"clock"`
	Title        string  `json:"title"` // the practice ending, the variant or the opening
	Unrated      string  `json:"unrated"`
	Over         bool    `json:"over"`
	Score        int     `json:"score"` // the player's: +1, 0 or -1
	Announcement string  `json:"announcement"`
}

func summaryOf(state play.State) gameSummary {
	summary := gameSummary{
		ID: state.ID, Side: sideName(state.Settings.Color), Level: state.Settings.Level.String(), Title: state.Opening(),
		Unrated: state.Unrated(), Over: state.Over(), Score: state.Score(), Announcement: state.Announcement(), Style: state.Settings.Style,
	}
	if state.Settings.Clock.Timed() {
		summary.Clock = state.Settings.Clock.String()
	}
	if theirs := state.Settings.Odds.Clock; theirs.Timed() {
		summary.Clock += " against " + theirs.String()
	}
	if practice, err := play.FindPractice(state.Settings.Practice); err == nil {
		summary.Title = practice.Name
	} else if state.Board.Start().Chess960() {
		summary.Title = "Chess960"
	}
	return summary
}

func gameOf(state play.State) gameView {
	start := state.Board.Start()
	view := gameView{
		gameSummary: summaryOf(state), pulse: pulseOf(state), Start: frameOf(start), Moves: lineFrames(start, state.Board.Moves()),
		CanUndo: state.PlayerMoved(), Coach: state.Settings.Coach, Instant: state.Settings.Instant,
		Briefing: strings.Join(state.Settings.Briefing(), " "), OpeningNote: state.OpeningNote(), DrawOffered: state.DrawOffered,
	}
	if state.PlayersTurn() {
		view.Legal = legalFrames(state.Board.Position())
	}
	if practice, err := play.FindPractice(state.Settings.Practice); err == nil {
		view.Method, view.Lesson = practice.Advice, practice.Lesson
	}
	if state.SaveError != nil {
		view.SaveError = state.SaveError.Error()
	}
	return view
}

// choices are the fields of the form for a new game.
type choices struct {
	Side       string `json:"side"`
	Level      string `json:"level"`
	Style      string `json:"style"`
	Clock      string `json:"clock"`
	TheirClock string `json:"theirClock"` // Precept's; empty for the same
	Start      string `json:"start"`      // "usual", "opening", "chess960", "position", "odds:" and a piece, or a practice ending
	Opening    string `json:"opening"`
	FEN        string `json:"fen"` // for "position"
	Coach      bool   `json:"coach"`
	Instant    bool   `json:"instant"`
}

func (c choices) settings() (play.Settings, error) {
	color, badColor := play.ParseColor(c.Side)
	level, badLevel := play.ParseLevel(c.Level)
	clock, badClock := play.ParseTimeControl(c.Clock)
	settings := play.Settings{Color: color, Level: level, Style: c.Style, Clock: clock, Coach: c.Coach, Instant: c.Instant}
	var badStart, badTheirs error
	switch kind, piece, _ := strings.Cut(c.Start, ":"); kind {
	case "usual":
	case "opening":
		settings.Opening = c.Opening
	case "odds":
		settings.Odds, badStart = play.ParseOdds(piece)
	case "chess960":
		settings.Start = play.Random960()
	case "position":
		game, err := pgn.ParseTyped(c.FEN)
		if err != nil {
			return settings, err
		}
		settings.Start = *game.Position()
	default:
		settings.Practice = c.Start
	}
	settings.Odds.Clock, badTheirs = play.ParseTimeControl(c.TheirClock)
	return settings, errors.Join(badColor, badLevel, badClock, badTheirs, badStart)
}

func (s *Server) newGame(w http.ResponseWriter, r *http.Request) error {
	chosen, err := readJSON[choices](r)
	if err != nil {
		return err
	}
	settings, err := chosen.settings()
	if err != nil {
		return err
	}
	game, err := s.games.start(settings)
	if err != nil {
		return err
	}
	return send(w, gameOf(game.State()))
}

// gameFile sends a game as PGN.
func (s *Server) gameFile(w http.ResponseWriter, r *http.Request) error {
	game, err := s.games.get(play.ID(r.PathValue("id")))
	if err != nil {
		return err
	}
	data, err := game.PGN()
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", pgnType)
	_, err = w.Write(data)
	return err
}
