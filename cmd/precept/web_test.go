package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
)

// startWeb returns the address that the command prints first, and a way to stop it and get the rest.
func startWeb(t *testing.T, home string) (*url.URL, func() string) {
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

	printed := bufio.NewReader(output)
	line, _ := printed.ReadString('\n')
	address, err := url.Parse(strings.TrimSpace(line))
	if err != nil || address.Hostname() != "127.0.0.1" {
		t.Fatalf("the first line is %q", line)
	}
	return address, func() string {
		stop()
		rest, _ := io.ReadAll(printed)
		if err := <-ended; err != nil {
			t.Error(err)
		}
		return string(rest)
	}
}

func TestWebPrintsItsAddressFirstAndStopsWhenAsked(t *testing.T) {
	address, stop := startWeb(t, t.TempDir())
	response, err := http.Get(address.String())
	if err != nil {
		t.Fatal(err)
	}
	page, _ := io.ReadAll(response.Body)
	response.Body.Close()
	if !strings.Contains(string(page), "<title>Precept</title>") {
		t.Errorf("the page is %.200q", page)
	}
	if _, err := runRoot(t, "", "web", "--no-open", "--addr", address.Host); err == nil || !strings.Contains(err.Error(), "already in use") {
		t.Errorf("a second server on the port: %v", err)
	}
	if rest := stop(); rest != "" {
		t.Errorf("on stopping it printed %q", rest)
	}
}

func TestWebPrintsAGameThatItCouldNotSave(t *testing.T) {
	home := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(home, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	address, stop := startWeb(t, home)
	var game struct{ ID, Revision string }
	post := func(route, body string) {
		response, err := http.Post("http://"+address.Host+"/"+route+"?"+address.RawQuery, "application/json", strings.NewReader(body))
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		if err := json.NewDecoder(response.Body).Decode(&game); err != nil {
			t.Fatal(err)
		}
	}
	post("page/games", `{"side":"white","level":"600","start":"usual"}`)
	post("page/games/"+game.ID, `{"action":"move","move":"e4","revision":"`+game.Revision+`"}`)
	if printed := stop(); !strings.Contains(printed, "1. e4 *") {
		t.Errorf("on stopping it printed %q", printed)
	}
}
