package uci

import (
	"bufio"
	"io"
	"strings"
	"testing"
	"testing/synctest"

	"precept/search"
)

// levelChat sends each command once the engine is at rest, and returns what it said to each.
func levelChat(t *testing.T, commands ...string) (answers []string) {
	synctest.Test(t, func(t *testing.T) {
		in, send := io.Pipe()
		receive, out := io.Pipe()
		go func() { out.CloseWithError(Run(t.Context(), in, out)) }()
		lines := make(chan string, 1000)
		go func() {
			for scanner := bufio.NewScanner(receive); scanner.Scan(); {
				lines <- scanner.Text()
			}
		}()
		defer send.Close()
		for _, command := range commands {
			if _, err := io.WriteString(send, command+"\n"); err != nil {
				t.Fatal(err)
			}
			synctest.Wait()
			var answer []string
			for len(lines) > 0 {
				answer = append(answer, <-lines)
			}
			answers = append(answers, strings.Join(answer, "\n"))
		}
	})
	return answers
}

func TestLevelOptionsAreDeclared(t *testing.T) {
	answers := levelChat(t, "uci", "setoption name UCI_Elo value 599")
	for _, want := range []string{
		"option name UCI_LimitStrength type check default false\n",
		"option name UCI_Elo type spin default 1500 min 600 max 2400\n",
	} {
		if !strings.Contains(answers[0], want) {
			t.Errorf("%q is missing from\n%s", want, answers[0])
		}
	}
	if !strings.Contains(answers[1], "UCI_Elo is unchanged") {
		t.Errorf("a rating below %d was answered with %q", search.MinElo, answers[1])
	}
}

func TestEloCountsOnlyWhileStrengthIsLimited(t *testing.T) {
	answers := levelChat(t,
		"setoption name UCI_Elo value 600", "go depth 5",
		"setoption name UCI_LimitStrength value true", "go depth 5",
		"setoption name UCI_LimitStrength value false", "go depth 5")
	for i, deep := range map[int]bool{1: true, 3: false, 5: true} {
		if strings.Contains(answers[i], "info depth 5 ") != deep {
			t.Errorf("answer %d:\n%s", i, answers[i])
		}
	}
}

func TestLevelWaitsWhenToldTo(t *testing.T) {
	for start, end := range map[string]string{"go ponder wtime 1000 btime 1000": "ponderhit", "go infinite": "stop"} {
		answers := levelChat(t, "setoption name UCI_LimitStrength value true", start, end)
		_, line, found := strings.Cut(answers[1], " pv ")
		if !found || strings.Contains(answers[1], "bestmove") || !strings.HasPrefix(answers[2], "bestmove "+line[:4]) {
			t.Errorf("%q was answered with %q, and %q with %q", start, answers[1], end, answers[2])
		}
	}
}
