// Package uci speaks the engine's side of the Universal Chess Interface.
package uci

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"precept/board"
	"precept/book"
	"precept/internal/engine"
	"precept/internal/format/screen"
	"precept/search"
)

// grace is how long work that will end by itself may go on once the input has ended,
// so that a short script piped to the engine gets its answers.
const grace = 600 * time.Millisecond

// A session reads commands on one goroutine that never waits for the engine.
// Whatever needs the engine goes through the queue, in order.
type session struct {
	writing sync.Mutex
	out     io.Writer
	log     *os.File // nil unless Debug Log File is set

	queue       queue
	engine      *search.Engine
	tablebases  search.Tablebases // like the engine, only for jobs in the queue
	commentator commentator       // likewise
	thinking    []*thought        // every go that may still be unanswered

	game      *board.Game // nil after a refused position
	options   []option
	lines     int
	overhead  time.Duration
	opponent  opponent
	chess960  bool
	showWDL   bool
	ownBook   bool
	analysing bool
	book      *book.Book // nil means the embedded one
}

// Run plays the engine's part, reading commands from in and answering on out, until
// quit, the end of the input or the end of ctx. Bad commands are answered, not returned:
// the only errors are a failure to read, and too little memory to start.
func Run(ctx context.Context, in io.Reader, out io.Writer) error {
	engine, err := search.New()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := &session{out: out, engine: engine, game: board.NewGame(board.Start()), lines: 1, overhead: defaultOverhead}
	s.options = s.declareOptions()
	defer func() { s.tablebases.Tables.Close() }() // the queue has drained by then
	defer s.logTo(nil)
	reserveThreads(1)

	input := readLines(ctx, in)
	for {
		select {
		case <-ctx.Done():
			s.finish(func(*thought) bool { return false })
			return nil
		case line := <-input:
			switch {
			case line.err == io.EOF:
				s.finish(func(t *thought) bool { return !t.open })
				return nil
			case line.err == errLineTooLong:
				s.refuseLongLine(line.text)
			case line.err != nil:
				s.finish(func(*thought) bool { return false })
				return fmt.Errorf("reading commands: %w", line.err)
			case !s.obey(line.text):
				s.finish(func(t *thought) bool { return t.perft })
				return nil
			}
		}
	}
}

// obey carries out one line, and reports whether the session goes on.
func (s *session) obey(line string) bool {
	s.logHeard(line)
	line = fromCommand(line)
	words := strings.Fields(line)
	if len(words) == 0 {
		return true
	}
	switch strings.ToLower(words[0]) {
	case "uci":
		s.introduce()
	case "isready":
		s.inTurn("readyok")
	case "setoption":
		s.setOption(line)
	case "ucinewgame":
		s.queue.add(s.engine.Clear)
	case "position":
		s.setPosition(words[1:])
	case "go":
		s.think(words[1:])
	case "stop":
		s.stop(func(*thought) bool { return true })
	case "ponderhit":
		s.ponderHit()
	case "d":
		s.show(func(p *board.Position) string {
			return fmt.Sprintf("%s\nFen: %s\nKey: %016X", p.Diagram(), p.FEN(), uint64(p.Key()))
		})
	case "eval":
		s.show(evalText)
	case "help", "?":
		s.say(help)
	case "quit", "exit":
		return false
	}
	return true
}

const help = `Precept is a chess engine. It is waiting for a chess program such as Cute Chess or Arena
to speak the UCI protocol to it, but you can type the commands too:

  position startpos moves e2e4 e7e5    set up a game (or: position fen FEN moves ...)
  d                                    show the board and its FEN
  eval                                 say what counts in the position, and why
  go movetime 2000                     think for two seconds (or: depth N, nodes N, mate N, infinite)
  stop                                 move now
  go perft 5                           count the move sequences five plies long
  uci                                  list the options
  setoption name Hash value 256        set one
  quit                                 leave

Run "precept play" in a terminal for a game against it, or "precept web" for a board in your browser.
"precept help" lists the rest: explaining positions, reviewing games, engine matches and books.`

func (s *session) introduce() {
	lines := []string{"id name Precept " + engine.Version, "id author The Precept authors"}
	for _, o := range s.options {
		lines = append(lines, "option name "+o.name+" type "+o.declaration)
	}
	s.say(strings.Join(append(lines, "uciok"), "\n"))
}

// inTurn says something once slow work such as a new table is done, but never waits for a search.
func (s *session) inTurn(text string) {
	if s.forgetAnswered(); len(s.thinking) > 0 {
		s.say(text)
		return
	}
	s.queue.add(func() { s.say(text) })
}

func (s *session) show(describe func(*board.Position) string) {
	if s.game == nil {
		s.complain(errNoPosition)
		return
	}
	s.inTurn(describe(s.game.Position()))
}

// finish stops the searches, allowing those that it spares a moment to end by themselves.
func (s *session) finish(spared func(*thought) bool) {
	s.stop(func(t *thought) bool { return !spared(t) })
	select {
	case <-s.queue.drained():
	case <-time.After(grace):
		s.stop(func(*thought) bool { return true })
		<-s.queue.drained()
	}
}

// say writes whole lines in one piece. If nobody is listening, the input will end too.
func (s *session) say(text string) {
	s.writing.Lock()
	defer s.writing.Unlock()
	_, _ = io.WriteString(s.out, text+"\n")
	s.writeLog(said, text)
}

func (s *session) complain(err error) { s.say(complaint(err)) }

// complaint names a fault on one line that every client can decode.
func complaint(err error) string {
	const longest = 600
	text := strings.Join(strings.Fields(screen.Safe(err.Error())), " ")
	if len(text) > longest {
		text = text[:longest/2] + "..." + text[len(text)-longest/2:]
	}
	return "info string " + strings.ToValidUTF8(text, "?")
}
