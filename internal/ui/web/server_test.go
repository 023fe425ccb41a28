package web

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"precept/internal/player/storage"
	"precept/internal/teach/insights"
)

// A site is a real server on loopback, with a games folder of its own.
type site struct {
	*Server
	t      testing.TB
	root   string // the address, with its token
	origin string
	store  *storage.Store
	stop   func()
}

// longestWait allows a busy machine its time, but is less than an analysis lasts if left alone.
const longestWait = longestAnalysis * 3 / 4

func newStore(t testing.TB) *storage.Store {
	return &storage.Store{Folder: filepath.Join(t.TempDir(), "games")}
}

func newSite(t testing.TB) *site { return startSite(t, "127.0.0.1:0", newStore(t), nil) }

func startSite(t testing.TB, address string, store *storage.Store, adjust func(*Server)) *site {
	t.Helper()
	server, err := Listen(address, store)
	if err != nil {
		t.Fatal(err)
	}
	server.Cache = insights.NewCache(filepath.Join(server.dataFolder(), "cache"))
	if adjust != nil {
		adjust(server)
	}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- server.Serve(ctx) }()
	origin := "http://" + server.listener.Addr().String()
	s := &site{Server: server, t: t, origin: origin, root: origin + "/?token=" + string(server.guard.token), store: store}
	s.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			t.Error(err)
		}
		http.DefaultClient.CloseIdleConnections()
	})
	t.Cleanup(s.stop)
	return s
}

// restart starts a stopped site again, on the same port and with the same folder.
func (s *site) restart() *site {
	return startSite(s.t, s.listener.Addr().String(), s.store, nil)
}

// request sends headers given as name, value, name, value. It has the cookie, unless they replace that.
func (s *site) request(method, route string, body io.Reader, headers ...string) *http.Response {
	s.t.Helper()
	request, err := http.NewRequest(method, s.origin+"/"+route, body)
	if err != nil {
		s.t.Fatal(err)
	}
	request.AddCookie(s.guard.cookie())
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	return response
}

func (s *site) fetch(method, route, body string, headers ...string) (status int, text string) {
	s.t.Helper()
	response := s.request(method, route, strings.NewReader(body), headers...)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		s.t.Fatal(err)
	}
	return response.StatusCode, string(data)
}

func asJSON(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

// call expects success, and decodes the answer's last line.
func call[Answer any](s *site, method, route, body string) Answer {
	s.t.Helper()
	status, text := s.fetch(method, route, body)
	var answer Answer
	lines := bytes.Split(bytes.TrimSpace([]byte(text)), []byte("\n"))
	if err := json.Unmarshal(lines[len(lines)-1], &answer); status != http.StatusOK || err != nil {
		s.t.Fatalf("%s %s: status %d, %v: %.300s", method, route, status, err, text)
	}
	return answer
}

func (s *site) refuses(route, body string, wantStatus int, wantText string) {
	s.t.Helper()
	if status, text := s.fetch("POST", route, body); status != wantStatus || !strings.Contains(text, wantText) {
		s.t.Errorf("%s with %.60q: %d %.200q, want %d and %q", route, body, status, text, wantStatus, wantText)
	}
}

func TestEverythingThePageNamesIsEmbedded(t *testing.T) {
	s := newSite(t)
	_, page := s.fetch("GET", "", "")
	links := regexp.MustCompile(`(?:src|href)="([^#"][^"]*)"`).FindAllStringSubmatch(page, -1)
	if len(links) == 0 {
		t.Fatal("the page names no script or style")
	}
	for _, link := range links {
		if !strings.HasPrefix(link[1], "/page/") {
			t.Errorf("%s is not on this server", link[1])
		} else if status, _ := s.fetch("GET", link[1][1:], ""); status != http.StatusOK {
			t.Errorf("%s: status %d", link[1], status)
		}
	}
}

func TestListenSaysWhatIsWrong(t *testing.T) {
	s := newSite(t)
	for address, want := range map[string]string{
		s.listener.Addr().String(): "is already in use",
		"localhost":                "write a host and a port",
		"127.0.0.1:99999":          "cannot listen on 127.0.0.1:99999",
	} {
		if _, err := Listen(address, s.store); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", address, err, want)
		}
	}
}

func TestNoRequestNamesAFileOutsideTheGamesFolder(t *testing.T) {
	s := newSite(t)
	game := s.start(usualChoices).act("move", "e4")
	saved, err := os.ReadFile(s.store.Path(game.ID))
	if err != nil {
		t.Fatal(err)
	}
	// The file outside is a good game, so only its place can keep it from being served.
	outside := filepath.Join(s.store.Folder, "..", "outside")
	if err := os.WriteFile(outside+".pgn", saved, 0o600); err != nil {
		t.Fatal(err)
	}
	_ = os.Symlink(outside+".pgn", filepath.Join(s.store.Folder, "link.pgn")) // Windows may not allow it
	if status, text := s.fetch("GET", "page/games/"+string(game.ID), ""); status != http.StatusOK || !strings.Contains(text, "1. e4") {
		t.Fatalf("the game inside: %d %s", status, text)
	}
	absolute := strings.ReplaceAll(filepath.ToSlash(outside), "/", "%2F")
	for _, id := range []string{"../outside", "..%2Foutside", "%2E%2E%2Foutside", "..%5Coutside", absolute, "link"} {
		for _, method := range []string{"GET", "POST"} {
			if status, text := s.fetch(method, "page/games/"+id, `{"action":"look"}`); status == http.StatusOK {
				t.Errorf("%s %s was answered: %s", method, id, text)
			}
		}
	}
}
