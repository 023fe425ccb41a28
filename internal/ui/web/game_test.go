package web

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"precept/board"
	"precept/internal/player/play"
	"precept/internal/player/storage"
)

var usualChoices = choices{Side: "white", Level: "600", Start: "usual", Instant: true}

func from(fen string) choices {
	return choices{Side: "white", Level: "600", Start: "position", FEN: fen, Instant: true}
}

// A seat is a game as one tab last saw it.
type seat struct {
	gameView
	site *site
}

func (s *site) start(chosen choices) seat {
	s.t.Helper()
	return seat{call[gameView](s, "POST", "page/games", asJSON(chosen)), s}
}

func (s seat) act(name string, move ...string) seat {
	s.site.t.Helper()
	request := action{Name: name, Revision: s.Revision, Move: strings.Join(move, "")}
	return seat{call[gameView](s.site, "POST", "page/games/"+string(s.ID), asJSON(request)), s.site}
}

func TestAStaleTabChangesNothing(t *testing.T) {
	stale := newSite(t).start(usualChoices)
	current := stale.act("move", "e4").act("reply")
	for _, name := range []string{"move", "undo", "resign", "draw", "hint"} {
		if got := stale.act(name, "d4"); got.Refusal != play.ErrChanged.Error() || got.Revision != current.Revision {
			t.Errorf("%s from a stale tab: refusal %q, %d moves", name, got.Refusal, len(got.Moves))
		}
	}
	if got := stale.act("reply"); got.Revision != current.Revision {
		t.Errorf("a second reply was played: %d moves", len(got.Moves))
	}
}

func TestOfTabsMovingAtOnceOnlyOneMoves(t *testing.T) {
	game := newSite(t).start(usualChoices)
	var accepted atomic.Int32
	var tabs sync.WaitGroup
	for _, move := range game.Legal {
		tabs.Go(func() {
			if game.act("move", move.SAN).Refusal == "" {
				accepted.Add(1)
			}
		})
	}
	tabs.Wait()
	if moves := game.act("look").Moves; accepted.Load() != 1 || len(moves) != 1 {
		t.Errorf("%d moves were accepted, and the game has %d", accepted.Load(), len(moves))
	}
}

func TestAGameGoesOnInTheTerminalAndBack(t *testing.T) {
	s := newSite(t)
	page := s.start(usualChoices).act("move", "e4").act("reply")
	terminal, err := (&storage.Store{Folder: s.store.Folder}).Open(page.ID)
	if err != nil {
		t.Fatal(err)
	}
	move, _ := terminal.State().Board.Position().ParseMove("a3")
	if _, err := terminal.Move(page.Revision, move); err != nil {
		t.Fatal(err)
	}
	if page = page.act("look").act("reply"); len(page.Moves) != 4 || page.Moves[2].SAN != "a3" {
		t.Errorf("the page has the moves %v", page.Moves)
	}
}

func TestPlayingAgainKeepsTheSettings(t *testing.T) {
	s := newSite(t)
	first := s.start(choices{Side: "black", Level: "1450", Clock: "5+3", Start: "chess960", Coach: true}).act("resign")
	again := first.act("again")
	if again.ID == first.ID || again.Over || again.Side != "black" || again.Level != "1450" || again.Clock != "5+3" ||
		again.Title != "Chess960" || !again.Coach {
		t.Errorf("the next game is %+v", again.gameSummary)
	}
}

func TestOnlyTheNewestGameWithoutAMoveIsKept(t *testing.T) {
	s := newSite(t)
	s.start(usualChoices)
	practice := s.start(choices{Side: "white", Level: "600", Start: "rook"})
	files, _ := filepath.Glob(filepath.Join(s.store.Folder, "*.pgn"))
	if history := call[historyView](s, "GET", "page/games", ""); len(files) != 1 || history.Current != practice.ID || len(history.Games) != 0 {
		t.Errorf("the files are %q, and the history %+v", files, history)
	}
}

func TestAWrongMoveIsExplained(t *testing.T) {
	game := newSite(t).start(from("4k3/4r3/8/8/8/8/4N3/1N2KN2 w - - 0 1"))
	for move, want := range map[string]string{"e2c3": "pinned", "Nd2": "Nbd2 or Nfd2", "hello": "is not a move", "--": "is not a move"} {
		if got := game.act("move", move); !strings.Contains(got.Refusal, want) || len(got.Moves) != 0 {
			t.Errorf("%s: refusal %q, want %q", move, got.Refusal, want)
		}
	}
}

func TestWhereAKingIsPutDownToCastle(t *testing.T) {
	for fen, want := range map[string][]string{
		"4k3/8/8/8/8/8/8/4K2R w K - 0 1":  {"h1", "g1"},
		"4k3/8/8/8/8/8/8/5K1R w H - 0 1":  {"h1"}, // g1 is the king's own step
		"4k3/8/8/8/8/8/8/6KR w H - 0 1":   {"h1"},
		"4k3/8/8/8/8/8/8/1K4R1 w G - 0 1": {"g1"},
	} {
		position, err := board.ParseFEN(fen)
		if err != nil {
			t.Fatal(err)
		}
		legal := legalFrames(&position)
		i := slices.IndexFunc(legal, func(f frame) bool { return strings.HasPrefix(f.SAN, "O-O") })
		if i < 0 || !slices.Equal(legal[i].Drops, want) {
			t.Errorf("%s: move %d of %v, want the drops %v", fen, i, legal, want)
		}
	}
}

func TestBadChoicesAreNamed(t *testing.T) {
	s := newSite(t)
	for want, chosen := range map[string]choices{
		"not a colour":          {Side: "red", Level: "600", Start: "usual"},
		"not a level":           {Side: "white", Level: "9", Start: "usual"},
		"soon":                  {Side: "white", Level: "600", Clock: "soon", Start: "usual"},
		"not a practice ending": {Side: "white", Level: "600", Start: "darts"},
		"already over":          from("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"),
		"king":                  from("8/8/8/8/8/8/8/8 w - - 0 1"),
	} {
		s.refuses("page/games", asJSON(chosen), http.StatusBadRequest, want)
	}
	s.refuses("page/games", "{", http.StatusBadRequest, "not the JSON")
	s.refuses("page/games/none", "{}", http.StatusNotFound, "no saved game")
	s.refuses("page/games/"+string(s.start(usualChoices).ID), `{"action":"win"}`, http.StatusBadRequest, "not an action")
}

func TestOldGamesAreClosedAndOpenAgain(t *testing.T) {
	s := newSite(t)
	first := s.start(usualChoices).act("move", "e4")
	for range maxOpenGames {
		s.start(usualChoices)
	}
	s.games.mutex.Lock()
	open := len(s.games.recent)
	s.games.mutex.Unlock()
	if got := first.act("reply"); open != maxOpenGames || len(got.Moves) != 2 {
		t.Errorf("%d games are open, and the first has %d moves", open, len(got.Moves))
	}
}

func TestAGameGoesOnWhenItCannotBeSaved(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocked, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s := startSite(t, "127.0.0.1:0", &storage.Store{Folder: filepath.Join(blocked, "games")}, nil)
	if history := call[historyView](s, "GET", "page/games", ""); history.Rating != storage.FirstRating {
		t.Errorf("the history is %+v", history)
	}
	if game := s.start(usualChoices).act("move", "e4").act("reply"); game.SaveError == "" || len(game.Moves) != 2 {
		t.Errorf("%d moves, with the warning %q", len(game.Moves), game.SaveError)
	}
	for range maxOpenGames {
		s.start(usualChoices)
	}
	analysis := call[studyView](s, "POST", "page/studies?kind=analysis", "1. d4 *")
	saved := call[savedView](s, "POST", "page/studies/"+string(analysis.ID)+"/change", `{"action":"write","line":["d4","f5"]}`)
	if saved.SaveError == "" {
		t.Error("an analysis that is not saved has no warning")
	}
	s.stop()
	var unsaved strings.Builder
	if err := s.WriteUnsaved(&unsaved); err != nil || strings.Count(unsaved.String(), "[Event ") != 2 ||
		!strings.Contains(unsaved.String(), "1. e4") || !strings.Contains(unsaved.String(), "1. d4 f5") {
		t.Errorf("%v, with this left unsaved:\n%s", err, &unsaved)
	}
}

func TestHistoryHasTheRatingAndTheDamage(t *testing.T) {
	s := newSite(t)
	s.start(usualChoices).act("move", "e4").act("resign")
	if err := os.WriteFile(filepath.Join(s.store.Folder, "broken.pgn"), []byte("1. e9"), 0o600); err != nil {
		t.Fatal(err)
	}
	history := call[historyView](s, "GET", "page/games", "")
	if len(history.Games) != 1 || history.Games[0].Change != -32 || history.Rating != 968 {
		t.Errorf("rating %d after %+v", history.Rating, history.Games)
	}
	if len(history.Problems) != 1 || !strings.Contains(history.Problems[0], "broken.pgn") {
		t.Errorf("the problems are %q", history.Problems)
	}
}
