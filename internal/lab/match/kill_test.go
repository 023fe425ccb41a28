package match

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"precept/internal/lab/standin"
)

// victimConfig is a match for killing. Its stand-ins have the record's path among their arguments.
func victimConfig(path, mode string) *Config {
	config := testConfig(path, 20, standin.Spec("greedy", path), standin.Spec(mode, path), standin.Spec("", path))
	config.Concurrency = 2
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

// killVictim starts a match, and kills it a little after it has printed some lines.
// It returns how many games the match had reported by then.
func killVictim(t *testing.T, path, mode string, lines int, delay time.Duration, beforeKill func()) (reported int) {
	t.Helper()
	cmd := exec.Command(os.Args[0], "victim", path, mode)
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
	time.Sleep(delay)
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
		reported := killVictim(t, path, "", random.IntN(8), time.Duration(random.IntN(5000))*time.Microsecond, func() {})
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

// standInsUsing counts the running stand-ins that have path among their arguments.
func standInsUsing(path string) (n int) {
	files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, file := range files {
		if args, _ := os.ReadFile(file); strings.Contains(string(args), "\x00standin\x00") && strings.Contains(string(args), path) {
			n++
		}
	}
	return n
}

func TestNoEngineOutlivesTheMatch(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("finds processes through /proc")
	}
	t.Parallel()
	awaitNone := func(path, after string) {
		for deadline := time.Now().Add(20 * time.Second); standInsUsing(path) > 0; time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("%d processes are left after %s", standInsUsing(path), after)
			}
		}
	}

	path := tempPGN(t)
	killVictim(t, path, "stubborn", 1, 0, func() {
		if n := standInsUsing(path); n < 2 {
			t.Errorf("only %d processes were running", n)
		}
	})
	awaitNone(path, "a kill")

	config := victimConfig(tempPGN(t), "stubborn")
	config.Rounds = 1
	mustRun(t, config)
	awaitNone(config.PGN, "the last game")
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
