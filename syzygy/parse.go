package syzygy

import (
	"encoding/binary"
	"errors"
	"fmt"

	"precept/board"
)

const (
	alignment    = 64
	checksumSize = 16
)

// The flags that begin a sub-table's compression header.
const (
	blackToMoveFlag   = 0x01
	mappedFlag        = 0x02
	winsInPliesFlag   = 0x04
	lossesInPliesFlag = 0x08
	wideMapsFlag      = 0x10
	singleValueFlag   = 0x80
)

var errShort = errors.New("it ends too soon")

// contents is what a file's headers say. All but the compressed values is copied out of the
// mapping, so that what has been checked cannot change.
type contents struct {
	leader    board.Piece     // the pawns that choose the sub-table
	subTables [4][2]*subTable // by the leading pawn's file, and the side to move
}

// A subTable holds the positions with one side to move, and the leading pawn, if any, on one file.
type subTable struct {
	layout layout
	flags  byte
	values array
	maps   [4][]uint16 // what a DTZ file's values stand for, for each result
}

// mapOrder gives the place of each result's map, from Loss up. Draws have none.
var mapOrder = [...]int{1, 3, -1, 2, 0}

func checkSize(size int64) error {
	if size < alignment || size%alignment != checksumSize {
		return fmt.Errorf("it has %d bytes, which no whole table has", size)
	}
	return nil
}

// parse reads the headers of a file that should be of the given kind and material.
func parse(data []byte, kind fileKind, m material) (*contents, error) {
	if err := checkSize(int64(len(data))); err != nil {
		return nil, err
	}
	r := &reader{data: data[:len(data)-checksumSize]}
	if string(r.take(4)) != magics[kind] {
		return nil, fmt.Errorf("it does not begin as a %s file does", suffixes[kind])
	}
	if r.u8() != headerByte(m) {
		return nil, errOtherMen
	}
	subTables, err := readDescriptors(r, kind, m)
	if err != nil {
		return nil, err
	}
	for _, s := range subTables {
		s.flags = r.u8()
		if err := s.values.readHeader(r, kind, s.flags, s.layout.size); err != nil {
			return nil, err
		}
	}
	for _, s := range subTables {
		if kind == dtzFile && s.flags&mappedFlag != 0 {
			s.readMaps(r)
		}
	}
	r.align(2)
	readBodies(r, subTables)
	if r.short {
		return nil, errShort
	} else if r.offset != len(r.data) {
		return nil, errors.New("it is longer than its header says")
	}
	return arrange(subTables, kind, m), nil
}

func headerByte(m material) byte {
	return byte(m.men()<<4 | count(m.hasPawns())<<1 | count(!m.symmetric()))
}

func pawnFiles(m material) int { return 1 + 3*count(m.hasPawns()) }

func sides(kind fileKind, m material) int { return 1 + count(kind == wdlFile && !m.symmetric()) }

// readDescriptors returns the sub-tables in the file's order, each with its layout.
func readDescriptors(r *reader, kind fileKind, m material) (subTables []*subTable, err error) {
	slots := 1 + count(m.pawns(board.White) > 0 && m.pawns(board.Black) > 0)
	for pawnFile := range pawnFiles(m) {
		descriptor := r.take(uint64(slots + m.men()))
		if r.short {
			return nil, errShort
		}
		for side := range sides(kind, m) {
			var order []int
			var list []board.Piece
			for i, both := range descriptor {
				if nibble := both >> (4 * side) & 15; i < slots {
					order = append(order, int(nibble))
				} else {
					list = append(list, board.Piece(nibble)) // the format and board number the men alike
				}
			}
			s := new(subTable)
			if s.layout, err = newLayout(m, list, order, pawnFile); err != nil {
				return nil, err
			}
			subTables = append(subTables, s)
			if m.hasPawns() && list[0] != subTables[0].layout.leaders[0] {
				return nil, errBadLayout
			}
		}
	}
	r.align(2)
	return subTables, nil
}

func (s *subTable) readMaps(r *reader) {
	next := func() uint16 { return uint16(r.u8()) }
	if s.flags&wideMapsFlag != 0 {
		r.align(2)
		next = r.u16
	}
	for i := range s.maps {
		for n := next(); n > 0 && !r.short; n-- {
			s.maps[i] = append(s.maps[i], next())
		}
	}
}

// readBodies finds the three large parts, each of which comes for all sub-tables before the next.
func readBodies(r *reader, subTables []*subTable) {
	for _, s := range subTables {
		s.values.sparse = r.take(sparseEntrySize * s.values.sparseEntries)
	}
	for _, s := range subTables {
		s.values.counts = r.take(2 * (s.values.blocks + s.values.extraBlocks))
	}
	r.align(alignment)
	for _, s := range subTables {
		if blocks := r.take(s.values.blocks << s.values.blockBits); !r.short {
			s.values.data = blocks[:len(blocks)+readAhead] // at worst, into the checksum
		}
		r.align(alignment)
	}
}

func arrange(subTables []*subTable, kind fileKind, m material) *contents {
	c := &contents{leader: subTables[0].layout.leaders[0]}
	for i, s := range subTables {
		pawnFile, side := i/sides(kind, m), i%sides(kind, m)
		if kind == dtzFile && !m.symmetric() {
			side = int(s.flags & blackToMoveFlag)
		}
		c.subTables[pawnFile][side] = s
	}
	return c
}

// A reader walks through a file's body. Past the end it yields zeros, and notes that it did.
type reader struct {
	data   []byte
	offset int
	short  bool
}

func (r *reader) take(n uint64) []byte {
	if r.short = r.short || n > uint64(len(r.data)-r.offset); r.short {
		return nil
	}
	r.offset += int(n)
	return r.data[r.offset-int(n) : r.offset]
}

func (r *reader) align(to int) { r.take(uint64(-r.offset & (to - 1))) }

func (r *reader) number(size uint64) uint32 {
	var bytes [4]byte
	copy(bytes[:], r.take(size))
	return binary.LittleEndian.Uint32(bytes[:])
}

func (r *reader) u8() byte    { return byte(r.number(1)) }
func (r *reader) u16() uint16 { return uint16(r.number(2)) }

// count turns a condition into 1 or 0, for use in a sum.
func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
