package web

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"
)

func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	s := newSite(t)
	own := strings.TrimSuffix(s.root, "/")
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

func TestBeyondLoopbackNeedsTheToken(t *testing.T) {
	if address := newSite(t).URL(); strings.Contains(address, "token") {
		t.Errorf("on loopback the address is %s", address)
	}
	s, token := guardedSite(t)
	if _, other := guardedSite(t); len(token) < 26 || token == other {
		t.Fatalf("two servers have the tokens %q and %q", token, other)
	}
	response := s.request("GET", "?token="+token, nil)
	response.Body.Close()
	cookies := response.Cookies()
	if response.StatusCode != http.StatusOK || len(cookies) != 1 || !cookies[0].HttpOnly || cookies[0].SameSite != http.SameSiteStrictMode {
		t.Fatalf("with the token: status %d, cookies %v", response.StatusCode, cookies)
	}
	cookie := cookies[0].Name + "=" + cookies[0].Value
	if status, _ := s.fetch("GET", "page/games", "", "Cookie", cookie); status != http.StatusOK {
		t.Errorf("with the cookie: status %d", status)
	}
	for _, refused := range [][]string{
		{""}, {"page/games"}, {"page/script/main.js"}, {"?token="}, {"?token=" + token[1:]},
		{"page/games", "Cookie", cookie + "A"},
		{"page/games", "Cookie", cookie, "Host", "other.example"},
		{"page/games", "Cookie", cookie, "Origin", "http://other.example"},
	} {
		if status, _ := s.fetch("GET", refused[0], "", refused[1:]...); status != http.StatusForbidden {
			t.Errorf("%q: status %d", refused, status)
		}
	}
}

// The second loopback address stands in for another machine. Only Linux has it without being set up.
func TestTheTokenAdmitsAnotherAddress(t *testing.T) {
	s, token := guardedSite(t)
	dialer := &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}
	probe, err := dialer.Dial("tcp", s.listener.Addr().String())
	if err != nil {
		t.Skipf("SKIPPED: this system has only one loopback address: %v", err)
	}
	probe.Close()
	client := &http.Client{Transport: &http.Transport{DialContext: dialer.DialContext, DisableKeepAlives: true}}
	printed, _ := url.Parse(s.URL())
	for query, want := range map[string]int{"": http.StatusForbidden, "?token=old": http.StatusForbidden, "?token=" + token: http.StatusOK} {
		request, _ := http.NewRequest("GET", s.root+query, nil)
		request.Host = printed.Host
		response, err := client.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		if response.Body.Close(); response.StatusCode != want {
			t.Errorf("/%s: status %d, want %d", query, response.StatusCode, want)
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
