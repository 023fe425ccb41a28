package web

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	s := newSite(t)
	own := s.origin
	for _, test := range []struct {
		route   string
		headers []string
		want    int
	}{
		{"page/games", nil, http.StatusOK},
		{"page/games", []string{"Origin", own, "Sec-Fetch-Site", "same-origin"}, http.StatusOK},
		{"page/games", []string{"Host", "LOCALHOST:9000", "Origin", "http://localhost:9000"}, http.StatusOK},
		{"page/games", []string{"Host", "[::1]:9000"}, http.StatusOK},
		{"", []string{"Sec-Fetch-Site", "cross-site"}, http.StatusOK},

		{"", []string{"Host", "other.example"}, http.StatusForbidden},
		{"page/games", []string{"Host", "other.example", "Origin", "http://other.example"}, http.StatusForbidden},
		{"page/games", []string{"Host", "localhost.other.example"}, http.StatusForbidden},
		{"page/games", []string{"Host", "192.0.2.7"}, http.StatusForbidden},
		{"", []string{"Origin", "http://other.example"}, http.StatusForbidden},
		{"page/games", []string{"Origin", "null"}, http.StatusForbidden},
		{"page/games", []string{"Origin", "http://127.0.0.1:1"}, http.StatusForbidden},
		{"page/games", []string{"Sec-Fetch-Site", "cross-site"}, http.StatusForbidden},
		{"page/games", []string{"Sec-Fetch-Site", "same-site"}, http.StatusForbidden},
	} {
		if status, _ := s.fetch("GET", test.route, "", test.headers...); status != test.want {
			t.Errorf("/%s with %q: status %d, want %d", test.route, test.headers, status, test.want)
		}
	}
	if status, _ := s.fetch("POST", "page/games", asJSON(usualChoices), "Origin", "http://other.example"); status != http.StatusForbidden {
		t.Errorf("another site started a game: status %d", status)
	}
}

func TestEveryAnswerCarriesTheContentPolicy(t *testing.T) {
	s := newSite(t)
	for _, route := range []string{"", "page/icon.svg", "page/games", "missing"} {
		response := s.request("GET", route, nil)
		response.Body.Close()
		policy := response.Header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("/%s has the policy %q", route, policy)
		}
	}
}

// guardedSite listens on loopback only, behind the guard that it would have on every interface.
func guardedSite(t *testing.T) (s *site, token string) {
	s = startSite(t, "127.0.0.1:0", newStore(t), func(server *Server) {
		server.guard = newGuard("", &net.TCPAddr{IP: net.IPv6unspecified, Port: server.listener.Addr().(*net.TCPAddr).Port})
	})
	printed, err := url.Parse(s.URL())
	if err != nil {
		t.Fatal(err)
	}
	return s, printed.Query().Get("token")
}

func TestNothingIsServedWithoutTheToken(t *testing.T) {
	s := newSite(t)
	token := string(s.guard.token)
	response := s.request("GET", "?token="+token, nil, "Cookie", "")
	response.Body.Close()
	cookies := response.Cookies()
	if response.StatusCode != http.StatusOK || len(cookies) != 1 || !cookies[0].HttpOnly || cookies[0].SameSite != http.SameSiteStrictMode {
		t.Fatalf("with the token: status %d, cookies %v", response.StatusCode, cookies)
	}
	cookie := cookies[0].Name + "=" + cookies[0].Value
	if status, _ := s.fetch("GET", "page/games", "", "Cookie", cookie); status != http.StatusOK || strings.Contains(cookie, token) {
		t.Errorf("with the cookie %s: status %d", cookie, status)
	}
	for _, refused := range [][2]string{
		{""}, {"page/games"}, {"page/script/main.js"}, {"?token="}, {"?token=" + token[1:]}, {"page/games", cookie + "A"},
	} {
		if status, text := s.fetch("GET", refused[0], "", "Cookie", refused[1]); status != http.StatusForbidden || !strings.Contains(text, "Open the whole address") {
			t.Errorf("%q: status %d, %s", refused, status, text)
		}
	}
}

func TestOnlyTheLoopbackTokenLasts(t *testing.T) {
	s := newSite(t)
	s.stop()
	if again := s.restart(); again.URL() != s.URL() || newSite(t).guard.token == s.guard.token {
		t.Errorf("%s has become %s, or is another user's too", s.URL(), again.URL())
	}
	file := filepath.Join(s.dataFolder(), "web-token")
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the token's file is %v, %v", info, err)
	}
	if err := os.WriteFile(file, []byte("A\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if token, err := lastingToken(s.dataFolder()); len(token) < 26 || token == s.guard.token || err != nil {
		t.Errorf("a damaged file gives the token %q, %v", token, err)
	}
	everywhere := &net.TCPAddr{IP: net.IPv6unspecified}
	if first, second := newGuard("", everywhere).token, newGuard("", everywhere).token; len(first) < 26 || first == second {
		t.Errorf("beyond loopback, two starts have the tokens %q and %q", first, second)
	}
}

func TestTheAddressForACommandLineWorksOnce(t *testing.T) {
	s := newSite(t)
	late := startSite(t, "127.0.0.1:0", newStore(t), func(server *Server) { server.guard.ticket.expires = time.Time{} })
	if strings.Contains(s.TicketURL(), string(s.guard.token)) {
		t.Errorf("%s holds the token", s.TicketURL())
	}
	for i, visit := range []struct {
		site     *site
		admitted bool
	}{{s, true}, {s, false}, {late, false}} {
		response, err := http.Get(visit.site.TicketURL())
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if end := response.Request.URL.String(); (response.StatusCode == http.StatusOK) != visit.admitted || (end == visit.site.URL()) != visit.admitted {
			t.Errorf("visit %d ends at %s with status %d", i+1, end, response.StatusCode)
		}
	}
}

func TestARequestThatStallsIsTimedOut(t *testing.T) {
	s := startSite(t, "127.0.0.1:0", newStore(t), func(server *Server) { server.longestRequest = 50 * time.Millisecond })
	own := s.listener.Addr().String()
	for _, test := range [][2]string{{"other.example", "/page/games"}, {own, "/nowhere"}, {own, "/page/games"}} {
		connection, err := net.Dial("tcp", own)
		if err != nil {
			t.Fatal(err)
		}
		defer connection.Close()
		fmt.Fprintf(connection, "POST %s HTTP/1.1\r\nHost: %s\r\nContent-Length: 100\r\n\r\n{", test[1], test[0])
		connection.SetReadDeadline(time.Now().Add(longestWait))
		if _, err := io.ReadAll(connection); err != nil {
			t.Errorf("%q: the server did not hang up: %v", test, err)
		}
	}
}
