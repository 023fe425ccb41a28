package match

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"precept/internal/lab/standin"
)

// victimConfig is a match for killing. Given a witness's address, its second engine is a stubborn one.
func victimConfig(path, witness string) *Config {
	config := testConfig(path, 20, standin.Spec("greedy"), standin.Spec(), standin.Spec())
	config.Concurrency = 2
	if witness != "" {
		config.Players[1].Engine, config.Rounds, config.Concurrency = standin.Spec("stubborn", witness), 1, 1
	}
	return config
}

// runVictimIfAsked turns this process into one that only plays victimConfig.
func runVictimIfAsked() {
	if len(os.Args) == 4 && os.Args[1] == "victim" {
		if _, err := Run(context.Background(), victimConfig(os.Args[2], os.Args[3]), os.Stdout); err != nil {
			fmt.Println("error:", err)
		}
		os.Exit(0)
	}
}

// killVictim starts a match, and kills it when it has printed some lines and beforeKill returns.
// It returns how many games the match had reported by then.
func killVictim(t *testing.T, path, witness string, lines int, beforeKill func()) (reported int) {
	t.Helper()
	cmd := exec.Command(os.Args[0], "victim", path, witness)
	pipe, err := cmd.StdoutPipe()
	if err = errors.Join(err, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	for output := bufio.NewScanner(pipe); lines > 0 && output.Scan(); lines-- {
		if strings.HasPrefix(output.Text(), "error:") {
			t.Error(output.Text())
		}
		fmt.Sscanf(output.Text(), "Game %d/", &reported)
	}
	beforeKill()
	cmd.Process.Kill()
	cmd.Wait()
	return reported
}

func TestAMatchKilledAtRandomMomentsEndsWhole(t *testing.T) {
	t.Parallel()
	unbroken := victimConfig(tempPGN(t), "")
	want := mustRun(t, unbroken)

	path, random, kept := tempPGN(t), rand.New(rand.NewPCG(1, 2)), ""
	writeFile(t, path, "")
	for range 15 {
		reported := killVictim(t, path, "", random.IntN(8), func() {})
		text := readFile(t, path)
		end, _, err := wholeGames(strings.NewReader(text))
		if err != nil || !strings.HasPrefix(text, kept) || strings.Count(text[:end], "[Event ") < reported {
			t.Fatalf("a finished game was lost: %v", err)
		}
		kept = text[:end]
	}
	got := mustRun(t, victimConfig(path, ""))
	if kept == "" || !slices.Equal(digest(t, path), digest(t, unbroken.PGN)) {
		t.Error("the games differ from those of an unbroken match")
	}
	for i := range want.Pairings {
		if got.Pairings[i].Pairs != want.Pairings[i].Pairs {
			t.Errorf("pairs %v, want %v", got.Pairings[i].Pairs, want.Pairings[i].Pairs)
		}
	}
}

// A stubborn stand-in and the child that it starts at once each hold a connection for as long as they live.
func TestNoEngineOutlivesTheMatch(t *testing.T) {
	t.Parallel()
	witness, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer witness.Close()
	deadline := time.Now().Add(time.Minute) // before a stand-in gives up by itself
	witness.SetDeadline(deadline)
	var living [2]net.Conn
	awaitBoth := func() {
		for i := range living {
			if living[i], err = witness.Accept(); err != nil {
				t.Fatal(err)
			}
		}
	}
	awaitNone := func(after string) {
		for _, connection := range living {
			connection.SetDeadline(deadline)
			if _, err := connection.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
				t.Errorf("a process is left after %s", after)
			}
			connection.Close()
		}
	}

	killVictim(t, tempPGN(t), witness.Addr().String(), 1, awaitBoth)
	awaitNone("a kill")

	mustRun(t, victimConfig(tempPGN(t), witness.Addr().String()))
	awaitBoth()
	awaitNone("the last game")
}

// cancelOnGame cancels a context when the first game is reported.
type cancelOnGame struct{ cancel func() }

func (c cancelOnGame) Write(p []byte) (int, error) {
	if strings.HasPrefix(string(p), "Game ") {
		c.cancel()
	}
	return io.Discard.Write(p)
}

func TestInterruptionCostsNoEngineAGame(t *testing.T) {
	config := victimConfig(tempPGN(t), "")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := Run(ctx, config, cancelOnGame{cancel})
	if !errors.Is(err, context.Canceled) || report.Finished || report.Games != len(readGames(t, config.PGN)) {
		t.Fatalf("%+v, %v", report, err)
	}
	for _, p := range report.Players {
		if p.Forfeits != (Forfeits{}) {
			t.Errorf("%s forfeited: %v", p.Name, p.Forfeits)
		}
	}
}
