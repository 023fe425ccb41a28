package web

import (
	"encoding/json"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"precept/internal/player/storage"
)

// A watcher is a tab that shows a game.
type watcher struct {
	io.Closer
	t      testing.TB
	pulses *json.Decoder
	first  pulse
}

func (s seat) watch(resume bool) *watcher {
	s.site.t.Helper()
	response := s.site.request("POST", "page/games/"+string(s.ID)+"/watch", strings.NewReader(asJSON(watchRequest{resume})))
	w := &watcher{Closer: response.Body, t: s.site.t, pulses: json.NewDecoder(response.Body)}
	s.site.t.Cleanup(func() { w.Close() })
	w.first = w.next()
	return w
}

func (w *watcher) next() (p pulse) {
	w.t.Helper()
	if err := w.pulses.Decode(&p); err != nil {
		w.t.Fatal(err)
	}
	return p
}

// awaitWatchers waits until the server knows that just so many tabs show the game.
func (s seat) awaitWatchers(count int) {
	s.site.t.Helper()
	game, err := s.site.games.get(s.ID)
	if err != nil {
		s.site.t.Fatal(err)
	}
	for timeout := time.After(longestWait); ; {
		game.mutex.Lock()
		watchers, changed := game.watchers, game.changed
		game.mutex.Unlock()
		if watchers == count {
			return
		}
		select {
		case <-changed:
		case <-timeout:
			s.site.t.Fatalf("%d tabs show the game, want %d", watchers, count)
		}
	}
}

// stillStore returns a store whose time passes only when it is told to.
func stillStore(t testing.TB) (store *storage.Store, pass func(time.Duration)) {
	var elapsed atomic.Int64
	store, began := newStore(t), time.Now()
	store.Now = func() time.Time { return began.Add(time.Duration(elapsed.Load())) }
	return store, func(d time.Duration) { elapsed.Add(int64(d)) }
}

var timedChoices = choices{Side: "white", Level: "600", Clock: "1+0", Start: "usual"}

func TestAClockRunsWhileAnyTabShowsTheGame(t *testing.T) {
	store, pass := stillStore(t)
	game := startSite(t, "127.0.0.1:0", store, nil).start(timedChoices).act("move", "e4").act("reply")
	first := game.watch(false)
	if first.first.Running != "" {
		t.Error("the clock of a game that was not asked for is running")
	}
	second := game.watch(true)
	second.Close()
	game.awaitWatchers(1)
	pass(10 * time.Second)
	first.Close()
	game.awaitWatchers(0)
	pass(time.Hour)
	if game = game.act("look"); game.Clocks["white"] != 50_000 || game.Running != "" {
		t.Errorf("the clocks are %+v", game.pulse)
	}
}

func TestStoppingTheServerSavesTheClock(t *testing.T) {
	store, pass := stillStore(t)
	s := startSite(t, "127.0.0.1:0", store, nil)
	game := s.start(timedChoices).act("move", "e4").act("reply")
	game.watch(true)
	pass(25 * time.Second)
	s.stop()
	pass(time.Hour)
	game.site = s.restart()
	tab := game.watch(true)
	if tab.first.Clocks["white"] != 35_000 || tab.first.Running != "white" {
		t.Errorf("after the restart the clocks are %+v", tab.first)
	}
	pass(35 * time.Second)
	for tab.next().Running != "" {
	}
	if game = game.act("look"); !strings.Contains(game.Announcement, "on time") {
		t.Errorf("after the time is up: %q", game.Announcement)
	}
}
