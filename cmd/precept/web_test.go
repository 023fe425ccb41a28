package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"testing"
)

// A runningWeb is the command, once it has printed its address.
type runningWeb struct {
	t        *testing.T
	address  *url.URL
	terminal *io.PipeReader
	cancel   func()
	ended    chan error
}

func startWeb(t *testing.T, home string) runningWeb {
	t.Setenv("PRECEPT_HOME", home)
	threads, percent := runtime.GOMAXPROCS(0), debug.SetGCPercent(100)
	t.Cleanup(func() {
		runtime.GOMAXPROCS(threads)
		debug.SetGCPercent(percent)
	})
	ctx, stop := context.WithCancel(t.Context())
	t.Cleanup(stop)
	output, stdout := io.Pipe()
	cmd := newWebCommand()
	cmd.SetArgs([]string{"--addr", "127.0.0.1:0", "--no-open"})
	cmd.SetOut(stdout)
	cmd.SetErr(io.Discard)
	ended := make(chan error, 1)
	go func() {
		ended <- cmd.ExecuteContext(ctx)
		stdout.Close()
	}()

	line, _ := bufio.NewReader(output).ReadString('\n')
	address, err := url.Parse(strings.TrimSpace(line))
	if err != nil || address.Hostname() != "127.0.0.1" {
		t.Fatalf("the first line is %q", line)
	}
	return runningWeb{t, address, output, stop, ended}
}

// stop returns what is printed after the address.
func (w runningWeb) stop() string {
	w.cancel()
	rest, _ := io.ReadAll(w.terminal)
	if err := <-w.ended; err != nil {
		w.t.Error(err)
	}
	return string(rest)
}

func (w runningWeb) post(route, query, body string) (answer struct{ ID, Revision string }) {
	response, err := http.Post("http://"+w.address.Host+"/page/"+route+"?"+w.address.RawQuery+query, "application/json", strings.NewReader(body))
	if err != nil {
		w.t.Fatal(err)
	}
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		w.t.Fatal(err)
	}
	return answer
}

// blockedHome is a data folder that refuses everything, until the file in its place is removed.
func blockedHome(t *testing.T) string {
	home := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(home, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	return home
}

func TestWebPrintsItsAddressFirstAndStopsWhenAsked(t *testing.T) {
	web := startWeb(t, t.TempDir())
	response, err := http.Get(web.address.String())
	if err != nil {
		t.Fatal(err)
	}
	page, _ := io.ReadAll(response.Body)
	response.Body.Close()
	if !strings.Contains(string(page), "<title>Precept</title>") {
		t.Errorf("the page is %.200q", page)
	}
	if _, err := runRoot(t, "", "web", "--no-open", "--addr", web.address.Host); err == nil || !strings.Contains(err.Error(), "already in use") {
		t.Errorf("a second server on the port: %v", err)
	}
	if rest := web.stop(); rest != "" {
		t.Errorf("on stopping it printed %q", rest)
	}
}

func TestWebPrintsAGameThatItCouldNotSave(t *testing.T) {
	web := startWeb(t, blockedHome(t))
	game := web.post("games", "", `{"side":"white","level":"600","start":"usual"}`)
	web.post("games/"+game.ID, "", `{"action":"move","move":"e4","revision":"`+game.Revision+`"}`)
	if printed := web.stop(); !strings.Contains(printed, "1. e4 *") {
		t.Errorf("on stopping it printed %q", printed)
	}
}

func TestAnEditThatTheDiskRefusedOutlivesTheTerminal(t *testing.T) {
	if runtime.GOOS == "windows" || signal.Ignored(syscall.SIGHUP) {
		t.Skip("there is no hangup here")
	}
	home := blockedHome(t)
	web := startWeb(t, home)
	id := web.post("studies", "&kind=analysis", "1. e4 *").ID
	web.post("studies/"+id+"/change", "", `{"action":"write","line":["e4"],"comment":"Mine."}`)
	self, _ := os.FindProcess(os.Getpid())
	if err := self.Signal(syscall.SIGHUP); err != nil {
		t.Fatal(err)
	}
	// The terminal goes once the printing has begun, and only then does the disk come back.
	_, err := web.terminal.Read(make([]byte, 1))
	if err := errors.Join(err, web.terminal.Close(), os.Remove(home), <-web.ended); err != nil {
		t.Fatal(err)
	}
	if saved, err := os.ReadFile(filepath.Join(home, "studies", id, "games.json")); !strings.Contains(string(saved), "Mine.") {
		t.Errorf("the study is %q, %v", saved, err)
	}
}
