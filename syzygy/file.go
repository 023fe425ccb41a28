package syzygy

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"precept/board"
)

type fileKind int

const (
	wdlFile fileKind = iota // results
	dtzFile                 // distances
)

var (
	suffixes = [...]string{wdlFile: ".rtbw", dtzFile: ".rtbz"}
	magics   = [...]string{wdlFile: "\x71\xe8\x23\x5d", dtzFile: "\xd7\x66\x0c\xa5"}
)

var (
	errVanished = errors.New("it was cut short, or could not be read, while in use")
	errDamaged  = errors.New("its data is damaged")
)

// A file is verified, then mapped and parsed when first needed, and given up at its first fault.
type file struct {
	kind     fileKind
	material material // White is the first side in its name
	path     string   // empty if no folder has it
	size     int64
	warn     func(error)

	verifying sync.Once
	verified  chan struct{} // closed once the checksum has been checked; nil if it is not to be

	loading  sync.Once
	mapping  []byte
	contents *contents
	failed   atomic.Bool
}

func (f *file) name() string { return f.material.String() + suffixes[f.kind] }

// locate records where the file is. An unfinished download shows in its size, so it is reported at once.
func (f *file) locate(path string) {
	f.path = path
	info, err := os.Stat(path)
	if err == nil {
		f.size, err = info.Size(), checkSize(info.Size())
	}
	if err != nil {
		f.fail(err)
	} else if f.size <= largestVerified {
		f.verified = make(chan struct{})
	}
}

func (f *file) load() {
	if f.verify(context.Background()); f.failed.Load() {
		return
	}
	if f.path == "" {
		f.failed.Store(true)
		f.warn(fmt.Errorf("the tablebase %s is missing", f.name()))
		return
	}
	defer f.survive(debug.SetPanicOnFault(true))
	var err error
	if f.mapping, err = mapPath(f.path); err == nil {
		f.contents, err = parse(f.mapping, f.kind, f.material)
	}
	if err != nil {
		f.fail(err)
	}
}

func mapPath(path string) ([]byte, error) {
	opened, err := os.OpenFile(path, openFlags, 0)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	info, err := opened.Stat()
	if err != nil {
		return nil, err
	}
	if err := checkSize(info.Size()); err != nil {
		return nil, err
	}
	if info.Size() > math.MaxInt {
		return nil, errors.New("it is too large for a 32-bit program")
	}
	return mapFile(opened, int(info.Size()))
}

// survive, when deferred, turns a fault on the mapped memory into a failure of the file.
// It restores the goroutine's former way with faults.
func (f *file) survive(panickedOnFault bool) {
	debug.SetPanicOnFault(panickedOnFault)
	switch cause := recover().(type) {
	case nil:
	case interface{ Addr() uintptr }:
		f.fail(errVanished)
	default:
		panic(cause)
	}
}

// fail gives the file up. It stays mapped, since other goroutines may be reading it.
func (f *file) fail(err error) {
	if !f.failed.Swap(true) {
		f.warn(fmt.Errorf("the tablebase %s is left out: %w", f.path, withoutPath(err)))
	}
}

func (f *file) close() {
	if f.mapping != nil {
		unmapFile(f.mapping)
		f.mapping = nil
	}
}

// An entry is the place in a file that holds a position.
type entry struct {
	*subTable // nil if the file stores only the other side to move
	index     uint64
}

// find returns the position's entry in a usable file.
func (f *file) find(p *board.Position, m material) entry {
	exchange := m != f.material || m.symmetric() && p.Turn() == board.Black
	men, turn := placementOf(p, exchange), p.Turn()
	if exchange {
		turn = turn.Other()
	}
	sides := &f.contents.subTables[0]
	if m.hasPawns() {
		sides = &f.contents.subTables[edgeDistance(leadingPawn(men[f.contents.leader&15]))]
	}
	sub := sides[turn&1]
	if sub == nil {
		return entry{}
	}
	return entry{sub, sub.layout.index(&men)}
}

// read returns the number stored in an entry.
func (f *file) read(e entry) (value int, ok bool) {
	defer f.survive(debug.SetPanicOnFault(true))
	if value, ok = e.values.at(e.index); !ok {
		f.fail(errDamaged)
	}
	return value, ok
}
