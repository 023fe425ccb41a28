package search

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"
	"unsafe"

	"precept/board"
	"precept/eval"
	"precept/internal/engine/hugemem"
)

const (
	maxDepth = 120 // fits the table's seven bits
	maxPly   = 128
	// lookBack is how many frames before the root exist, so that any node can read that far back.
	lookBack = 6
	// fiftyMoves, in plies, is also as far back as a repetition can matter.
	fiftyMoves = 100

	infinity = eval.Mate + 1
	noScore  = -infinity
)

// A worker is one thread's search.
type worker struct {
	number  int // among the threads; the lead has 0
	engine  *Engine
	table   *table
	control *control        // only the lead worker has one
	ctx     context.Context // every worker watches it, so none waits for another to pass on a stop

	nodes       uint64
	nextPoll    uint64
	sharedNodes atomic.Uint64 // nodes, as of the last poll
	stopped     bool
	polledAt    *frame

	root       root
	selDepth   int
	contempt   eval.Score
	exhaustive bool // nothing is pruned or reduced, so that no short mate is missed
	noNullTill int  // the first ply at which a null move is allowed again

	prober prober
	list   board.MoveList
	keys   [fiftyMoves + maxPly + 1]board.Key // the game's positions, then those of the current line
	frames [lookBack + maxPly + 2]frame
	*experience
	free      func()          // gives the experience back to the system, without waiting for the collector
	evaluator *eval.Evaluator // allocated alone, so that its cache is aligned
	emphasis  eval.Emphasis   // the evaluator's
}

// experience is what a worker has learned from earlier nodes. It is read at random all
// over, so it lives in huge pages where the system has them.
type experience struct {
	correction correction
	history    history
}

// A frame is one ply of the line being searched.
type frame struct {
	position   board.Position
	tally      eval.Tally // read it through counted
	tallied    bool
	ply        int
	reversible int // plies back that could hold a repetition
	// parent and child link the frames, which saves indexing them.
	parent, child *frame

	corrections corrections

	static  eval.Score        // the corrected evaluation or a guess at it, or noScore in check
	guessed bool              // static is only a guess
	styled  bool              // the evaluation has an emphasis, which a guess knows nothing of
	reduced int               // the plies taken from the move that led here
	threats board.Bitboard    // the squares that the opponent attacks
	byPawn  board.Bitboard    // those that the opponent's pawns attack
	checks  [8]board.Bitboard // for each kind of piece, the squares from which it would give check
	screens board.Bitboard    // our men that alone stand between one of our pieces and the enemy king
	earlier [4]*arrivalTable  // the replies tables of the moves one, two, four and six plies ago
	byPawns *arrivalTable     // the history of moves in this pawn structure
	killer  board.Move        // the last quiet move to cut off at this ply
	cutoffs int               // how many nodes at this ply cut off since the grandparent began

	// The move being searched from here.
	move    board.Move
	quiet   bool
	replies *arrivalTable // history of the moves that follow it
	arrival arrival
	doubled int // double extensions on the way here

	line principalVariation
	// A search that excludes a move runs while the node's own picker is still in use.
	pickers [2]picker
}

type principalVariation struct {
	length int
	moves  [maxPly + 1]board.Move
}

// extend makes the variation a move followed by another variation.
func (v *principalVariation) extend(first board.Move, rest *principalVariation) {
	v.moves[0] = first
	v.length = 1 + copy(v.moves[1:], rest.moves[:rest.length])
}

func newWorker(e *Engine, number int) (*worker, error) {
	block, err := hugemem.New(int(unsafe.Sizeof(experience{})), 0)
	if err != nil {
		return nil, fmt.Errorf("no room for a search thread: %w", err)
	}
	w := &worker{number: number, engine: e, table: e.table, evaluator: new(eval.Evaluator), experience: (*experience)(unsafe.Pointer(&block.Bytes[0]))}
	cleanup := runtime.AddCleanup(w, hugemem.Block.Free, block)
	w.free = func() {
		cleanup.Stop()
		block.Free()
	}
	for i := range w.frames {
		f := &w.frames[i]
		f.ply, f.static = i-lookBack, noScore
		f.parent, f.child = &w.frames[max(i-1, 0)], &w.frames[min(i+1, len(w.frames)-1)]
		w.noteMove(f, board.NullMove, board.NoPiece)
		for i := range f.pickers {
			f.pickers[i] = picker{history: &w.history, table: w.table, list: &w.list, frame: f}
		}
	}
	return w, nil
}

// prepare sets the worker at the game's current position.
func (w *worker) prepare(ctx context.Context, game *board.Game, limits Limits) {
	w.ctx, w.contempt = ctx, limits.Contempt
	w.nodes, w.nextPoll, w.stopped, w.noNullTill = 0, 0, false, 0
	w.sharedNodes.Store(0)
	f := &w.frames[lookBack]
	f.position = playedOn(game.Position())
	f.tally, f.tallied = eval.NewTally(&f.position), true
	f.killer, f.child.cutoffs = board.NoMove, 0
	w.correction.locate(f)

	past := game.History()
	f.reversible = min(len(past), f.position.HalfmoveClock(), fiftyMoves)
	copy(w.keys[fiftyMoves-f.reversible:], past[len(past)-f.reversible:])
	w.keys[fiftyMoves] = f.position.Key()
	w.root.prepare(f, limits, w.evaluator.Evaluate(&f.position, f.tally))
}

// play makes a move from f, which sets up f.child.
func (w *worker) play(f *frame, m board.Move) {
	w.nodes++
	next := f.child
	f.position.PlayInto(&next.position, m)
	next.tallied = false
	next.reversible = min(f.reversible+1, next.position.HalfmoveClock())
	next.doubled, next.reduced = f.doubled, 0
	w.keys[fiftyMoves+next.ply] = next.position.Key()
	if m == board.NullMove {
		next.reversible = 0
		w.noteMove(f, m, board.NoPiece)
	} else {
		w.noteMove(f, m, f.position.PieceAt(m.From()))
	}
	w.correction.locate(next)
}

// counted returns the frame's tally. It is brought up to date only now, since the table often makes that needless.
func (f *frame) counted() eval.Tally {
	if !f.tallied {
		f.recount()
	}
	return f.tally
}

func (f *frame) recount() {
	last := f.parent
	f.tally, f.tallied = last.counted().After(&last.position, last.move, &f.position), true
}

func (w *worker) noteMove(f *frame, m board.Move, moved board.Piece) {
	f.move, f.arrival = m, arrivalOf(moved, m.To())
	f.quiet = moved != board.NoPiece && !f.position.IsNoisy(m)
	f.replies = &w.history.replies[f.arrival]
}

// interrupted reports whether the search must unwind. It looks outside only now and then.
func (w *worker) interrupted(f *frame) bool {
	if w.nodes >= w.nextPoll {
		w.poll(f)
	}
	return w.stopped
}

// count turns a condition into 1 or 0, for use in a sum.
func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
