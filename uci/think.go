package uci

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"

	"precept/board"
	"precept/book"
	"precept/perft"
	"precept/search"
)

// bookDepth is enough to give a book move the score and reply that clients look for.
const bookDepth = 6

// A thought is one "go", from when it is read until it is answered.
type thought struct {
	stop      context.CancelFunc
	ponderHit chan struct{} // nil unless it is still waiting for that
	open      bool          // only another command can end it
	infinite  bool
	perft     bool
	answered  atomic.Bool
}

// think starts the one answer that every "go" gets.
func (s *session) think(words []string) {
	// A client that sends "go" again has stopped waiting for an open-ended search.
	s.stop(func(t *thought) bool { return t.open })
	ctx, stop := context.WithCancel(context.Background())
	t := &thought{stop: stop, perft: len(words) > 0 && strings.EqualFold(words[0], "perft")}
	s.thinking = append(s.thinking, t)
	var work func() string
	if t.perft {
		work = s.planPerft(ctx, words[1:])
	} else {
		work = s.planSearch(ctx, t, words)
	}
	s.queue.add(func() {
		defer stop()
		answer := work()
		t.answered.Store(true) // first, since the client may reply the moment it sees the answer
		s.say(answer)
	})
}

// planSearch takes what it needs from the session now, since later commands may change it.
func (s *session) planSearch(ctx context.Context, t *thought, words []string) func() string {
	game, position := s.game, new(board.Start())
	if game != nil {
		position = game.Position()
	}
	r, err := parseGo(words, position)
	if err != nil && game != nil {
		s.complain(err)
	}
	limits := r.limits
	limits.Lines, limits.Overhead, limits.Emphasis = s.lines, s.overhead, s.opponent.emphasis
	// Whoever analyses wants full strength, whichever level they last played.
	if !r.infinite && !s.analysing {
		limits.Elo, limits.Contempt = s.opponent.level(), s.opponent.contempt
	}
	if r.ponder {
		t.ponderHit = make(chan struct{})
		limits.PonderHit = t.ponderHit
	}
	t.infinite = r.infinite || limits.Clock == nil && limits.MoveTime == 0 && limits.Nodes == 0 && limits.Depth+limits.Mate == 0
	t.open = t.infinite || r.ponder
	analysis := r.analysis || s.analysing
	if game != nil && !analysis {
		if move, found := s.bookMove(position); found {
			limits.Moves, limits.Depth = []board.Move{move}, bookDepth
		}
	}
	printer := &printer{say: s.say, root: position, chess960: s.chess960, showWDL: s.showWDL, sparing: shortOfTime(limits)}

	return func() string {
		answer := "bestmove 0000"
		if game != nil {
			printer.showHits, printer.solved = s.tablebases.Tables != nil, limits.Elo == 0 && s.inTablebases(position)
			commentary := s.commentator.begin(game, &limits, printer)
			report := s.engine.Search(ctx, game, limits, func(r search.Report) {
				if printer.progress(r) && analysis {
					commentary.follow(ctx, r)
				}
			})
			printer.conclude(report)
			answer = strings.Join(append(commentary.conclude(ctx, report), printer.bestMove(report)), "\n")
		}
		// These may not answer early, even with nothing left to find.
		if r.infinite {
			<-ctx.Done()
		} else if r.ponder {
			select {
			case <-ctx.Done():
			case <-limits.PonderHit:
			}
		}
		return answer
	}
}

func (s *session) bookMove(position *board.Position) (board.Move, bool) {
	if !s.ownBook {
		return board.NoMove, false
	}
	chosen := s.book
	if chosen == nil {
		if move, found := s.opponent.style.Repertoire(position.Turn()).Pick(position); found {
			return move, true
		}
		chosen = book.Default()
	}
	return chosen.Pick(position, nil)
}

func shortOfTime(limits search.Limits) bool {
	return limits.Clock != nil && limits.Clock.Remaining.Seconds() < 1
}

func (s *session) planPerft(ctx context.Context, words []string) func() string {
	game, printer := s.game, &printer{chess960: s.chess960}
	return func() string {
		if game == nil {
			return complaint(errNoPosition)
		}
		text := strings.Join(words, " ")
		depth, err := strconv.Atoi(text)
		if err != nil {
			return complaint(fmt.Errorf("go perft needs a depth, not %q", text))
		}
		if depth == 0 {
			return "Nodes searched: 1"
		}
		printer.root = game.Position()
		branches, err := perft.Divide(ctx, printer.root, depth)
		if ctx.Err() != nil && err != nil {
			return "info string perft was stopped before it finished"
		} else if err != nil {
			return complaint(err)
		}
		var answer strings.Builder
		var total uint64
		for _, b := range branches {
			fmt.Fprintf(&answer, "%s: %d\n", printer.move(b.Move), b.Nodes)
			total += b.Nodes
		}
		return fmt.Sprintf("%s\nNodes searched: %d", &answer, total)
	}
}

func (s *session) forgetAnswered() {
	for len(s.thinking) > 0 && s.thinking[0].answered.Load() {
		s.thinking = s.thinking[1:]
	}
}

func (s *session) stop(chosen func(*thought) bool) {
	s.forgetAnswered()
	for _, t := range s.thinking {
		if chosen(t) {
			t.stop()
		}
	}
}

func (s *session) ponderHit() {
	for _, t := range s.thinking {
		if t.ponderHit != nil {
			close(t.ponderHit)
			t.ponderHit, t.open = nil, t.infinite
		}
	}
}
