//go:build unix

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"

	"precept/board"
	"precept/search"
)

// TestPlayProcess is the program that the other tests here start on a pseudo-terminal.
func TestPlayProcess(t *testing.T) {
	if json.Unmarshal([]byte(os.Getenv("PRECEPT_TEST_ARGS")), &os.Args) != nil {
		t.Skip("runs only as a child process")
	}
	main()
	os.Exit(0)
}

// player sits at a real pseudo-terminal.
type player struct {
	t        *testing.T
	process  *exec.Cmd
	keyboard *os.File
	terminal *os.File // the program's end
	settings term.State

	wrote chan struct{} // holds a token when raw has grown
	mutex sync.Mutex
	raw   []byte
	read  int // how much of the text expect has passed
}

func startPlay(t *testing.T, home string, env []string, flags ...string) *player {
	t.Helper()
	return startOnTerminal(t, home, env, append([]string{"play", "--instant"}, flags...)...)
}

func startOnTerminal(t *testing.T, home string, env []string, words ...string) *player {
	t.Helper()
	keyboard, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	pty.Setsize(keyboard, &pty.Winsize{Rows: 24, Cols: 80})
	settings, _ := term.GetState(int(terminal.Fd()))
	args, _ := json.Marshal(append([]string{"precept"}, words...))
	p := &player{t: t, keyboard: keyboard, terminal: terminal, settings: *settings, wrote: make(chan struct{}, 1)}
	p.process = exec.Command(os.Args[0], "-test.run=^TestPlayProcess$")
	p.process.Env = append([]string{"PRECEPT_TEST_ARGS=" + string(args), "PRECEPT_HOME=" + home, "TERM=xterm", "LANG=C.UTF-8"}, env...)
	p.process.Stdin, p.process.Stdout, p.process.Stderr = terminal, terminal, terminal
	if err := p.process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		p.kill()
		terminal.Close()
		keyboard.Close()
	})
	go func() {
		for chunk := make([]byte, 4096); ; {
			n, err := keyboard.Read(chunk)
			p.mutex.Lock()
			p.raw = append(p.raw, chunk[:n]...)
			p.mutex.Unlock()
			select {
			case p.wrote <- struct{}{}:
			default:
			}
			if err != nil {
				return
			}
		}
	}()
	return p
}

func (p *player) screen() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return string(p.raw)
}

var escapeSequence = regexp.MustCompile(`\x1b(\[[0-9;]*[A-Za-z]?)?`)

// expect waits for new text that matches, and returns its groups. A space also matches a line break.
func (p *player) expect(pattern string) []string {
	p.t.Helper()
	wanted := regexp.MustCompile(strings.ReplaceAll(pattern, " ", `\s+`))
	for deadline := time.After(time.Minute); ; {
		text := escapeSequence.ReplaceAllString(p.screen(), "")[p.read:]
		if at := wanted.FindStringIndex(text); at != nil {
			p.read += at[1]
			return wanted.FindStringSubmatch(text)
		}
		select {
		case <-p.wrote:
		case <-deadline:
			p.t.Fatalf("no %q in\n%s", pattern, text)
		}
	}
}

func (p *player) press(keys string) { p.keyboard.WriteString(keys) }

func (p *player) kill() {
	p.process.Process.Kill()
	p.process.Wait()
}

// leaves checks that the program ends well, with the terminal as it found it.
func (p *player) leaves() {
	p.t.Helper()
	if err := p.process.Wait(); err != nil {
		p.t.Errorf("%v after\n%s", err, p.screen())
	}
	if now, _ := term.GetState(int(p.terminal.Fd())); *now != p.settings {
		p.t.Error("the terminal was left in raw mode")
	}
}

// playOn types good moves for one side and reads the replies off the screen, until the game is
// over, or has the given length and it is that side's turn.
func (p *player) playOn(game *board.Game, side board.Color, plies int) {
	p.t.Helper()
	engine, _ := search.New()
	for game.Outcome().Ending == board.NotOver {
		position := game.Position()
		if position.Turn() != side {
			reply, err := position.ParseMove(p.expect(`Precept plays \d+\.+ (\S+) \(`)[1])
			if err != nil {
				p.t.Fatal(err)
			}
			game.Play(reply)
		} else if len(game.Moves()) >= plies {
			return
		} else {
			move := engine.Search(p.t.Context(), game, search.Limits{Nodes: 15_000}, nil).Best()
			p.expect(`\. > `)
			p.press(position.SAN(move) + "\r")
			game.Play(move)
		}
	}
}

const wholeGame = 10_000

func savedGames(t *testing.T, home string) (texts []string) {
	paths, _ := filepath.Glob(filepath.Join(home, "games", "*.pgn"))
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	return texts
}

func TestPlayAWholeGameThroughAKill(t *testing.T) {
	home, game := t.TempDir(), board.NewGame(board.Start())
	flags := []string{"--level", "600", "--clock", "10+30", "--colour", "black"}
	p := startPlay(t, home, nil, flags...)
	p.expect(`You are Black against Precept 600, with a 10\+30 clock. Your rating is 1000.`)
	p.playOn(game, board.Black, 6)
	clock := p.expect(`\((1[12]:\d\d)\) 4\.\.\. > `)[1]
	p.kill()

	p = startPlay(t, home, nil, flags...)
	offered := p.expect(`unfinished game .* Black against Precept 600, at move 4, ` +
		`with (1[12]:\d\d) on your clock and 1[12]:\d\d on Precept's. Continue it\? \[Y/n\] `)[1]
	p.press("\r")
	p.expect(`You ` + offered)
	p.expect(`Precept played 4\.`)
	if offered < clock { // a kill forgives the time since the last move
		t.Errorf("the clock showed %s before the kill and %s after", clock, offered)
	}
	p.playOn(game, board.Black, wholeGame)
	p.expect(`You win by checkmate. 0-1 Your rating is 1001 \(\+1\)`)
	p.press("quit\r")
	p.leaves()

	saved := savedGames(t, home)
	if len(saved) != 1 || strings.Count(saved[0], "%clk") != len(game.Moves()) || !strings.Contains(saved[0], `[Result "0-1"]`) {
		t.Errorf("after %d plies the folder holds %q", len(game.Moves()), saved)
	}
	t.Setenv("PRECEPT_HOME", home)
	wantCommandOutput(t, newGamesCommand(), "", true, "Black  600", "won, mate  1001 (+1)", "1 won, 0 drawn, 0 lost")
}

func TestPlayAWholeGameOfChess960(t *testing.T) {
	start, _ := board.Start960(73)
	home := t.TempDir()
	p := startPlay(t, home, nil, "--chess960", "--fen", start.FEN(), "--level", "700")
	p.playOn(board.NewGame(start), board.White, wholeGame)
	p.expect(`You win by checkmate. 1-0 Your rating is 1004 \(\+4\)`)
	if saved := savedGames(t, home); !strings.Contains(saved[0], `[Variant "Chess960"]`) {
		t.Errorf("saved as %s", saved)
	}
}

func TestPlayTwoGamesAtOnce(t *testing.T) {
	home := t.TempDir()
	first, second := startPlay(t, home, nil, "--new"), startPlay(t, home, nil, "--new")
	first.press("a3\r")
	second.press("h3\r")
	first.expect("Precept plays")
	second.expect("Precept plays")
	saved := savedGames(t, home)
	if all := strings.Join(saved, ""); len(saved) != 2 || !strings.Contains(all, "1. a3 ") || !strings.Contains(all, "1. h3 ") {
		t.Errorf("the folder holds %q", saved)
	}
}

func TestPlayOneGameInTwoTerminals(t *testing.T) {
	home := t.TempDir()
	first := startPlay(t, home, nil)
	first.press("a3\r")
	first.expect(`2\. > `)
	second := startPlay(t, home, nil)
	second.press("y\rh3\r")
	second.expect(`3\. > `)
	first.press("b3\r")
	first.expect(`The game has changed in another window`)
	first.expect(`2\. h3`)
	if saved := savedGames(t, home); len(saved) != 1 || strings.Contains(saved[0], "b3") {
		t.Errorf("the folder holds %q", saved)
	}
}

func TestPlayEditsLinesAndRecallsThem(t *testing.T) {
	p := startPlay(t, t.TempDir(), nil)
	p.expect(`1\. > `)
	const up, left, backspace = "\x1b[A", "\x1b[D", "\x7f"
	p.press("Bf3\r")
	p.expect(`"Bf3" is illegal`)
	p.press(up + left + left + backspace + "N\r")
	p.expect(`1\. Nf3 `)
	if screen := p.screen(); !strings.Contains(screen, "48;5;") || !strings.Contains(screen, "♞") {
		t.Errorf("the board is not in colour:\n%q", screen)
	}
}

func TestPlayIsPlainUnderNoColor(t *testing.T) {
	for _, setting := range []string{"NO_COLOR=1", "TERM=dumb"} {
		p := startPlay(t, t.TempDir(), []string{setting}, "--clock", "5+3")
		p.expect(`1\. > `)
		p.press("e4\r")
		p.expect(`R N B Q K B N R`)
		p.expect(`2\. > `)
		if screen := p.screen(); strings.Contains(screen, "\x1b") {
			t.Errorf("%s gives\n%q", setting, screen)
		}
	}
}

func TestPlayAnnouncesAFallenFlagUnasked(t *testing.T) {
	p := startPlay(t, t.TempDir(), nil, "--clock", "0.005+0")
	p.expect(`Precept wins on time: White's clock ran out. 0-1`)
	p.expect(`with you. > `)
	p.press("e4\r")
	p.expect(`The game is over`)
}

func TestPlayRestoresTheTerminalHoweverItIsLeft(t *testing.T) {
	for name, leave := range map[string]func(*player){
		"Ctrl-C":  func(p *player) { p.press("Nf\x03") },
		"Ctrl-D":  func(p *player) { p.press("\x04") },
		"SIGTERM": func(p *player) { p.process.Process.Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			p := startPlay(t, t.TempDir(), nil)
			p.press("e4\r")
			p.expect(`2\. > `)
			leave(p)
			p.expect(`\nThe game is saved. To go on with it: precept play`)
			p.leaves()
		})
	}
}

func TestPlayShowsAPersonManners(t *testing.T) {
	// With a day on the clock, Precept would think for many seconds a move if typing did not hurry it.
	p := startOnTerminal(t, t.TempDir(), nil, "play", "--level", "1600", "--clock", "1440", "--fen", "6k1/5ppp/5n2/8/8/8/1Q3PPP/RR4K1 w - - 0 1")
	for _, move := range []string{"h3", "Kh1", "Kg1"} {
		p.expect(`\d\. > `)
		p.press(move + "\r\r")
	}
	p.expect(`You win: Precept resigns`)
	p.press("new standard\ra3\r")
	p.expect(`1\. > a3[^>]*Precept is thinking`)
	p.press("\x03")
	p.expect(`The game is saved`)
	p.leaves()
}

func TestPlayRefusesBadFlags(t *testing.T) {
	t.Setenv("PRECEPT_HOME", t.TempDir())
	for flags, want := range map[string]string{
		"--level 100":                 `"100" is not a level: choose 600 to`,
		"--color red":                 `"red" is not a colour`,
		"--clock 5:3":                 `"5:3" is not a clock`,
		"--practice knight":           "choose from two-rooks, queen",
		"--fen 8/8/8/8/8/8/8/8":       "king",
		"--fen k7/8/8/8/8/8/8/K7":     "already over by insufficient material",
		"--resume ../elsewhere":       "there is no saved game",
		"--style timid":               "choose from balanced, attacker",
		"--emphasis luck=200":         `"luck" is no principle`,
		"--opening Sicillian":         `the nearest is "Sicilian Defence"`,
		"--odds bishop":               "are not odds",
		"--odds rook --chess960":      "only from the usual start",
		"--practice rook --level 900": "none of the others can be",
	} {
		wantCommandOutput(t, newPlayCommand(), flags, false, want)
	}
}
