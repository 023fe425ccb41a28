package search

import (
	"math/bits"
	"runtime"
	"sync/atomic"
	"unsafe"

	"precept/board"
	"precept/eval"
	"precept/internal/engine/hugemem"
	"precept/internal/engine/prefetch"
)

// Bound says how a score relates to the true one.
type Bound uint8

// The bounds. Exact is both of the others.
const (
	noBound Bound = iota
	AtLeast
	AtMost
	Exact
)

// proves reports whether a score with this bound settles which side of limit the truth lies on.
func (b Bound) proves(score, limit eval.Score) bool {
	if score >= limit {
		return b&AtLeast != 0
	}
	return b&AtMost != 0
}

// An entry is what an earlier search learned about a position.
type entry struct {
	move   board.Move
	score  eval.Score
	static eval.Score
	depth  int
	bound  Bound
	wasPV  bool
}

// A bucket fills half a cache line. Threads share it without locks: each entry is
// one word, and its tag vouches for both the key and that word.
type bucket struct {
	tags    uint64
	entries [bucketSize]uint64
}

const (
	bucketSize  = 3
	tagBits     = 21
	tagMask     = 1<<tagBits - 1
	generations = 32

	// The fields of an entry's word, after the move in the low 16 bits.
	scoreShift      = 16
	staticShift     = 32
	depthShift      = 48 // 7 bits
	boundShift      = 55 // 2 bits
	wasPVShift      = 57
	generationShift = 58 // 5 bits
	usedBit         = 1 << 63
)

// table is the transposition table.
type table struct {
	buckets    []bucket
	generation uint64 // counts searches, so that old entries give way
	shared     bool   // by several threads, which need the slower atomic stores
	used       bool
	block      hugemem.Block
	cleanup    runtime.Cleanup
}

// resize replaces the table with an empty one, or leaves it alone if that fails.
func (t *table) resize(bytes int) error {
	block, err := hugemem.New(bytes, len(t.block.Bytes))
	if err != nil {
		return err
	}
	t.cleanup.Stop()
	t.block.Free()
	t.block, t.cleanup = block, runtime.AddCleanup(t, hugemem.Block.Free, block)
	t.buckets = unsafe.Slice((*bucket)(unsafe.Pointer(&block.Bytes[0])), bytes/int(unsafe.Sizeof(bucket{})))
	t.used = true // touching every page now saves doing so on the clock
	t.clear()
	return nil
}

func (t *table) clear() {
	if t.used {
		clear(t.block.Bytes)
	}
	t.used, t.generation = false, 0
}

func (t *table) beginSearch() { t.used, t.generation = true, (t.generation+1)%generations }

// bucket is chosen by the key's high bits, which leaves the low ones for the tag.
func (t *table) bucket(key board.Key) *bucket {
	index, _ := bits.Mul64(uint64(key), uint64(len(t.buckets)))
	return &t.buckets[index]
}

// expect starts loading the bucket of the position after a move.
func (t *table) expect(p *board.Position, m board.Move) { prefetch.One(t.bucket(p.GuessKey(m))) }

// tag ties a key to one entry's word, so that a half-finished write matches nothing.
func tag(key board.Key, word uint64) uint64 { return (uint64(key) ^ word ^ word>>32) & tagMask }

// probe fills in e and reports whether the position was there.
func (t *table) probe(key board.Key, ply int, e *entry) bool {
	word := t.bucket(key).find(key)
	if word == 0 {
		return false
	}
	e.move = board.Move(word)
	e.score = shiftMate(eval.Score(int16(word>>scoreShift)), -ply)
	e.static = eval.Score(int16(word >> staticShift))
	e.depth = wordDepth(word)
	e.bound = Bound(word>>boundShift) & Exact
	e.wasPV = word>>wasPVShift&1 != 0
	return true
}

// find returns the word that holds a key's entry, or 0. The loop is written out, for speed.
func (b *bucket) find(key board.Key) uint64 {
	tags := atomic.LoadUint64(&b.tags)
	if word := atomic.LoadUint64(&b.entries[0]); tag(key, word) == tags&tagMask {
		return word
	}
	if word := atomic.LoadUint64(&b.entries[1]); tag(key, word) == tags>>tagBits&tagMask {
		return word
	}
	if word := atomic.LoadUint64(&b.entries[2]); tag(key, word) == tags>>(2*tagBits) {
		return word
	}
	return 0
}

// store keeps e in place of the same position's entry, or else the least useful one.
func (t *table) store(key board.Key, ply int, e entry) {
	b := t.bucket(key)
	tags := atomic.LoadUint64(&b.tags)
	victim, least := 0, 1<<16
	for i := range bucketSize {
		word := atomic.LoadUint64(&b.entries[i])
		if word == 0 {
			victim = i
			break
		}
		if tags>>(i*tagBits)&tagMask == tag(key, word) {
			if e.bound != Exact && t.age(word) == 0 && e.depth+4 <= wordDepth(word) {
				return
			}
			if e.move == board.NoMove {
				e.move = board.Move(word)
			}
			victim = i
			break
		}
		if worth := wordDepth(word) - 4*t.age(word); worth < least {
			victim, least = i, worth
		}
	}
	word := uint64(e.move) | uint64(uint16(shiftMate(e.score, ply)))<<scoreShift | uint64(uint16(e.static))<<staticShift |
		uint64(e.depth)<<depthShift | uint64(e.bound)<<boundShift | uint64(count(e.wasPV))<<wasPVShift |
		t.generation<<generationShift | usedBit
	shift := uint(victim*tagBits) % 64
	tags = tags&^(tagMask<<shift) | tag(key, word)<<shift
	if t.shared {
		atomic.StoreUint64(&b.entries[victim], word)
		atomic.StoreUint64(&b.tags, tags)
	} else {
		b.entries[victim], b.tags = word, tags
	}
}

func wordDepth(word uint64) int { return int(word >> depthShift & 127) }

func (t *table) age(word uint64) int {
	return int((t.generation - word>>generationShift) % generations)
}

// shiftMate converts between a decisive score counted from the root, as the search counts it,
// and from the position itself, as the table must, since it can be met at any ply.
func shiftMate(score eval.Score, plies int) eval.Score {
	switch {
	case won(score):
		return score + eval.Score(plies)
	case lost(score):
		return score - eval.Score(plies)
	}
	return score
}

// fullness samples how many thousandths of the table this search has written.
func (t *table) fullness() (filled int) {
	for i := range 1000 {
		if word := atomic.LoadUint64(&t.buckets[i/bucketSize].entries[i%bucketSize]); word != 0 && t.age(word) == 0 {
			filled++
		}
	}
	return filled
}
