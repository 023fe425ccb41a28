package uci

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"precept/board"
	"precept/search"
)

// A request is a "go" command, read.
type request struct {
	limits   search.Limits
	infinite bool
	ponder   bool
	analysis bool // the user wants the engine's own opinion, not a book's
}

var (
	goNumbers = []string{"wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime"}
	goWords   = append([]string{"infinite", "ponder", "searchmoves"}, goNumbers...)
)

// parseGo reads what it can. Even with an error, the request is one that can be carried out.
func parseGo(words []string, position *board.Position) (r request, err error) {
	numbers := map[string]int64{}
	listingMoves := false
	for i := 0; i < len(words); i++ {
		word := strings.ToLower(words[i])
		if slices.Contains(goWords, word) {
			listingMoves = word == "searchmoves"
		}
		switch {
		case word == "infinite":
			r.infinite = true
		case word == "ponder":
			r.ponder = true
		case word == "searchmoves":
			r.analysis = true
		case slices.Contains(goNumbers, word):
			value := ""
			if i+1 < len(words) && !slices.Contains(goWords, strings.ToLower(words[i+1])) {
				i++
				value = words[i]
			}
			if n, ok := parseNumber(value); ok {
				numbers[word] = n
			} else if err == nil {
				err = fmt.Errorf("go %s needs a number, not %q", word, value)
			}
		case listingMoves && word != "0000":
			if move, moveErr := position.ParseMove(words[i]); moveErr == nil {
				r.limits.Moves = append(r.limits.Moves, move)
			} else if err == nil {
				err = fmt.Errorf("in searchmoves, %w", moveErr)
			}
		}
	}

	r.setLimits(numbers, position.Turn())
	unlimited := len(numbers) == 0
	r.analysis = r.analysis || r.infinite || r.limits.Mate > 0 || unlimited
	if unlimited && err != nil && !r.infinite && !errors.Is(err, board.ErrIllegalMove) {
		r.limits.Depth = 1 // a limit was meant, so the client is waiting for an answer
	}
	return r, err
}

// parseNumber also takes fractions and numbers too large to mean anything, which it caps.
func parseNumber(text string) (int64, bool) {
	const largest = 1e12
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || strings.ContainsAny(text, "nN") { // NaN and Inf
		return 0, false
	}
	return int64(min(max(n, -largest), largest)), true
}

func (r *request) setLimits(numbers map[string]int64, turn board.Color) {
	// A limit of zero or less asks for as little as possible, not for no limit.
	limit := func(name string) int64 {
		if n, given := numbers[name]; given {
			return max(n, 1)
		}
		return 0
	}
	const deepest = 1000
	r.limits.Depth = int(min(limit("depth"), deepest))
	r.limits.Mate = int(min(limit("mate"), deepest))
	r.limits.Nodes = uint64(limit("nodes"))
	r.limits.MoveTime = time.Duration(limit("movetime")) * time.Millisecond
	if r.infinite {
		r.limits.MoveTime = 0
		return
	}

	ours, theirs := "w", "b"
	if turn == board.Black {
		ours, theirs = theirs, ours
	}
	remaining, timed := numbers[ours+"time"]
	if !timed {
		remaining, timed = numbers[theirs+"time"] // the best guess there is
	}
	l := &r.limits
	if timed || len(numbers) > 0 && l.Depth+l.Mate == 0 && l.Nodes == 0 && l.MoveTime == 0 {
		l.Clock = &search.Clock{
			Remaining: time.Duration(remaining) * time.Millisecond,
			Increment: time.Duration(numbers[ours+"inc"]) * time.Millisecond,
			MovesToGo: int(min(numbers["movestogo"], deepest)),
		}
	}
}
