package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"net/url"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
)

func TestWebPrintsItsAddressFirstAndStopsWhenAsked(t *testing.T) {
	t.Setenv("PRECEPT_HOME", t.TempDir())
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	defer debug.SetGCPercent(debug.SetGCPercent(100))

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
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
	stop()
	if err := <-ended; err != nil {
		t.Error(err)
	}
}
