package uci

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"precept/board"
	"precept/book"
	"precept/internal/engine"
)

const (
	mateInOne = "position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1"
	foolsMate = "position startpos moves f2f3 e7e5 g2g4"
	shuffle   = "g1f3 g8f6 f3g1 f6g8 "
	anyMove   = "[a-h][1-8][a-h][1-8]"
)

func TestOneSearch(t *testing.T) {
	for _, c := range []struct {
		name, commands string
		best           string // a pattern
		complaint      string // in the only info string, if there is one
	}{
		{"stop while idle", "stop|stop|ponderhit|go depth 2", anyMove, ""},
		{"unknown commands", "xboard|protover 2|debug on||" + mateInOne + "|go depth 2 fast", "a1a8", ""},
		{"unknown words before commands", "joho " + mateInOne + "|a b setoption name MultiPV value 0|joho\tGO depth 2",
			"a1a8", "from 1 to 256"},
		{"words that only look like commands", mateInOne + "|register name go|debug quit|accepted exit|ongoing|go depth 2", "a1a8", ""},
		{"CRLF, tabs and a byte order mark", "\ufeffucinewgame\r|\r|" + foolsMate + "\r|go  depth\t4\r", "d8h4", ""},
		{"checkmated", foolsMate + " d8h4|go depth 3", "0000", ""},
		{"stalemated", "position fen 7k/5Q2/6K1/8/8/8/8/8 b - -|go movetime 50", "0000", ""},
		{"mate on the hundredth ply", "position fen 7k/8/6K1/8/8/8/8/R7 w - - 99 120|go depth 5", "a1a8", ""},
		{"a very long game", "position startpos moves " + strings.Repeat(shuffle, 5000) + "f2f3 e7e5 g2g4|go depth 4", "d8h4", ""},
		{"a negative clock", "go wtime -50 btime 5000 winc 100 binc 100", anyMove, ""},
		{"a zero clock", "go wtime 0 btime 5000", anyMove, ""},
		{"only the other clock", "go btime 100", anyMove, ""},
		{"one node", "go nodes 1", anyMove, ""},
		{"limits of zero", "go depth 0 nodes 0 movetime 0", anyMove, ""},
		{"an enormous clock", "go wtime 99999999999999999999999 winc 9e99 depth 2", anyMove, ""},
		{"castling rights with no rook", "position fen 4k3/8/8/8/8/8/4P3/4K3 w KQkq - 0 1|go depth 4 searchmoves e1g1 e2e4", "e2e4", "e1g1"},
		{"a crowded board", "position fen qqqqkqqq/qqqqqqqq/pppppppp/8/8/PPPPPPPP/QQQQQQQQ/QQQQKQQQ w - -|go nodes 20000", anyMove, ""},
		{"searchmoves", mateInOne + "|go searchmoves a1a3 a1b1 depth 4", "a1a3|a1b1", ""},
		{"empty searchmoves", mateInOne + "|go depth 2 searchmoves 0000", "a1a8", ""},
		{"go mate", mateInOne + "|go mate 1", "a1a8", ""},
		{"Chess960 castling", "setoption name UCI_Chess960 value true|position fen 4rkr1/4p1p1/8/8/8/8/8/5K1R w K -|go depth 4", "f1h1", ""},
		{"Chess960 without the option", "position fen k7/8/8/8/8/8/8/5K1R w K - moves O-O a8a7|go depth 1 searchmoves f1f2", "f1f2", ""},
		{"a bad FEN", "position fen garbage|go depth 3", "0000", `FEN "garbage"`},
		{"a good position after a bad one", "position fen garbage|" + mateInOne + "|go depth 3", "a1a8", "garbage"},
		{"no kings", "position fen 8/8/8/3q4/8/8/8/8 w - -|go depth 3", "0000", "no king"},
		{"an illegal move", "position startpos moves e2e4 e7e5 e1e3 g1f3|go depth 3", "0000", `White's move 2: "e1e3" is illegal`},
		{"no word moves", "position startpos e2e4|go depth 3", "0000", "startpos e2e4"},
		{"bytes that are not text", "position fen \xff\xfe|go depth 1", "0000", `\xff`},
		{"a line too long", "position startpos moves " + strings.Repeat(shuffle, 60_000) + "|go depth 1", "0000", "1 MB"},
		{"a bad limit", "go depth abc", anyMove, `depth needs a number, not "abc"`},
		{"a bad option value", "setoption name Hash value abc|setoption name threads value 2|go depth 4",
			anyMove, `Hash is unchanged: "abc"`},
		{"an option out of range", "setoption name MultiPV value 0|go depth 2", anyMove, "from 1 to 256"},
		{"an unknown option", "setoption name Bravado value 3|go depth 2", anyMove, `"Bravado"`},
		{"a Hash beyond the machine", "setoption name Hash value 1048576|go depth 2", anyMove, "1048576 MB"},
		{"a missing book", "setoption name BookFile value no  such.bin|go depth 2", anyMove, "such.bin"},
		{"Arena's defaults", "setoption name BookFile value <empty>|setoption name BookFile value |" +
			"setoption name clear hash|setoption name MOVE OVERHEAD value 20|go depth 2", anyMove, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			client := connect(t)
			client.send(strings.Split(c.commands, "|")...)
			if best := client.best(); !regexp.MustCompile("^(" + c.best + ")$").MatchString(best) {
				t.Errorf("got %s, want %s", best, c.best)
			}
			client.ready()
			client.complained(c.complaint)
		})
	}
}

func TestHandshake(t *testing.T) {
	c := connect(t)
	c.send("uci")
	c.await("uciok")
	if c.heard[0] != "id name Precept "+engine.Version {
		t.Errorf("the first line is %q", c.heard[0])
	}
	for _, option := range []string{
		"Hash type spin default 16", "Clear Hash type button", "Threads type spin", "Ponder type check", "MultiPV type spin",
		"Move Overhead type spin default 20", "UCI_Chess960 type check", "UCI_ShowWDL type check",
		"OwnBook type check default false", "BookFile type string",
		"UCI_AnalyseMode type check default false", "SyzygyPath type string default <empty>",
		"SyzygyProbeDepth type spin default 1 min 1 max 100",
		"SyzygyProbeLimit type spin default 7 min 0 max 7", "Syzygy50MoveRule type check default true",
	} {
		if len(c.heardWith("option name "+option)) != 1 {
			t.Errorf("no option %s", option)
		}
	}
}

func TestInfoLines(t *testing.T) {
	c := connect(t)
	c.send("setoption name MultiPV value 3", "setoption name UCI_ShowWDL value true", mateInOne, "go depth 3")
	c.best()
	form := regexp.MustCompile(`^info depth \d+ seldepth \d+ multipv [123] score (cp|mate) -?\d+ wdl \d+ \d+ \d+ ` +
		`nodes \d+ nps \d+ hashfull \d+ time \d+ pv( ` + anyMove + `)+$`)
	for _, line := range c.heardWith("info") {
		if !form.MatchString(line) {
			t.Errorf("malformed: %q", line)
		}
	}
	if len(c.heardWith("info depth 3")) != 3 || len(c.heardWith("multipv 1 score mate 1 wdl 1000 0 0")) != 3 {
		t.Errorf("heard %q", c.heard)
	}
}

func TestOpenEndedSearchesWait(t *testing.T) { synctest.Test(t, testOpenEndedSearchesWait) }

func testOpenEndedSearchesWait(t *testing.T) {
	for _, c := range []struct{ position, search, release, want string }{
		{mateInOne, "go infinite", "stop", "a1a8"},
		{mateInOne, "go ponder wtime 1000 btime 1000", "ponderhit", "a1a8"},
		{mateInOne, "go wtime 1 btime 1 movestogo 39 ponder", "stop", "a1a8"},
		{foolsMate + " d8h4", "go ponder wtime 1000 btime 1000", "stop", "0000"},
		{"position fen bad", "go infinite", "stop", "0000"},
	} {
		client := connect(t)
		client.send(c.position, c.search)
		client.silent()
		client.send(c.release)
		if best := client.best(); best != c.want {
			t.Errorf("%s, %s: got %s", c.position, c.search, best)
		}
		if lines := len(client.heard); lines > 60 {
			t.Errorf("a burst of %d lines", lines)
		}
	}
}

func TestEveryGoGetsOneAnswerInOrder(t *testing.T) { synctest.Test(t, testEveryGoGetsOneAnswerInOrder) }

func testEveryGoGetsOneAnswerInOrder(t *testing.T) {
	c := connect(t)
	c.send(mateInOne, "go infinite searchmoves a1a2", "stop", "go infinite searchmoves a1a3", "go depth 3 searchmoves a1a4",
		"go ponder depth 3 searchmoves a1a5", "stop", "stop", foolsMate, "go depth 3")
	for _, want := range []string{"a1a2", "a1a3", "a1a4", "a1a5", "d8h4"} {
		if best := c.best(); best != want {
			t.Errorf("got %s, want %s", best, want)
		}
	}
	c.silent()
}

func TestCommandsDuringASearch(t *testing.T) {
	c := connect(t)
	c.send("setoption name Threads value 2", "go ponder wtime 1500 btime 1500")
	c.await("info depth 5")
	c.send("setoption name Hash value 2", "setoption name Threads value 3", "ucinewgame", mateInOne, "d")
	c.await("Fen: 7k/8/6K1")
	c.ready()
	c.send("ponderhit")
	c.best()
	c.send("go depth 3")
	if best := c.best(); best != "a1a8" {
		t.Errorf("got %s", best)
	}
}

func TestEnding(t *testing.T) {
	for _, work := range []string{"go infinite", "go depth 100", "go ponder", "go perft 20"} {
		for _, quit := range []bool{true, false} {
			t.Run(work, func(t *testing.T) {
				t.Parallel()
				c := connect(t)
				if c.send(work); quit {
					c.send("quit")
				} else {
					c.input.Close()
				}
				c.awaitEnd()
			})
		}
	}
}

func TestPerftHelpAndEval(t *testing.T) {
	c := connect(t)
	c.send("go perft 3")
	if line := c.await("Nodes searched"); line != "Nodes searched: 8902" || len(c.heardWith("e2e4: 600")) != 1 {
		t.Errorf("heard %q", c.heard)
	}
	c.send("go perft x")
	c.await("info string go perft needs a depth")
	c.send("help")
	c.await("Precept is a chess engine")
	c.send("position fen 6k1/pp1R1ppp/8/8/8/8/5PPP/6K1 w - -", "eval")
	c.await("White is winning")
}

func TestBooks(t *testing.T) {
	// In a Polyglot book both of these are e1h1.
	const castles, slides = "4k3/8/8/8/8/8/8/4K2R w K -", "k7/8/8/8/8/8/1K6/4R3 w - -"
	var builder book.Builder
	for fen, text := range map[string]string{castles: "O-O", slides: "Rh1", board.StartFEN: "h4"} {
		p, _ := board.ParseFEN(fen)
		m, err := p.ParseMove(text)
		game := board.NewGame(p)
		if err != nil || game.Play(m) != nil {
			t.Fatal(err)
		}
		builder.Add(game, board.Draw)
	}
	var data bytes.Buffer
	good, torn := filepath.Join(t.TempDir(), "my  book.bin"), filepath.Join(t.TempDir(), "torn.bin")
	if builder.Write(&data) != nil || os.WriteFile(good, data.Bytes(), 0o600) != nil || os.WriteFile(torn, data.Bytes()[:21], 0o600) != nil {
		t.Fatal("cannot write the books")
	}

	c := connect(t)
	play := func(fen, search string) string {
		c.send("position fen "+fen, search)
		return c.best()
	}
	c.send("setoption name BookFile value " + good)
	if play(board.StartFEN, "go depth 6") == "h2h4" {
		t.Error("the book was used with OwnBook off")
	}
	c.send("setoption name OwnBook value true", "setoption name BookFile value "+torn)
	c.await("info string BookFile is unchanged")
	for fen, want := range map[string]string{castles: "e1g1", slides: "e1h1", board.StartFEN: "h2h4"} {
		if best := play(fen, "go wtime 100000 btime 100000"); best != want {
			t.Errorf("%s: got %s, want %s", fen, best, want)
		}
	}
	for _, analysis := range []string{"go depth 6 searchmoves e2e4 h2h4", "go mate 1 depth 6"} {
		if play(board.StartFEN, analysis) == "h2h4" {
			t.Errorf("%s used the book", analysis)
		}
	}
	c.send("setoption name UCI_AnalyseMode value true")
	if play(board.StartFEN, "go depth 6") == "h2h4" {
		t.Error("the book was used with UCI_AnalyseMode on")
	}
	c.send("setoption name UCI_AnalyseMode value false", "setoption name BookFile value <empty>")
	start := board.Start()
	best := play(board.StartFEN, "go wtime 100000000 btime 100000000")
	if !slices.ContainsFunc(book.Default().Moves(&start), func(e book.Entry) bool { return e.Move.String() == best }) {
		t.Errorf("%s is not from the embedded book", best)
	}
}
