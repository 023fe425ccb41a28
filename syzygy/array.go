package syzygy

import (
	"encoding/binary"
	"errors"
	"slices"
)

const (
	sparseEntrySize = 6
	// readAhead is how far past a block's end the decoder may look.
	readAhead = 8
)

var errBadHeader = errors.New("its compression header is damaged")

// An array is a sub-table's values, compressed in blocks that can be decoded one at a time.
type array struct {
	code   *code // nil if every value is the same
	single int   // that value

	blockBits   uint // a block has 1<<blockBits bytes
	blocks      uint64
	extraBlocks uint64 // counted, but not stored
	data        []byte
	counts      []byte // of the values in each block, less one

	sparseBits    uint // the sparse index locates one value in every 1<<sparseBits
	sparseEntries uint64
	sparse        []byte
}

// readHeader reads what follows the flags in a compression header, for an array of the given size.
func (a *array) readHeader(r *reader, kind fileKind, flags byte, size uint64) (err error) {
	if flags&singleValueFlag != 0 {
		if value := r.u8(); kind == wdlFile {
			a.single = int(value)
		}
		return nil
	}
	a.blockBits, a.sparseBits = uint(r.u8()), uint(r.u8())
	a.extraBlocks, a.blocks = uint64(r.u8()), uint64(r.number(4))
	if r.short {
		return errShort
	}
	if a.blockBits > 20 || a.sparseBits < 1 || a.sparseBits > 40 || a.blocks == 0 {
		return errBadHeader
	}
	a.sparseEntries = (size-1)>>a.sparseBits + 1
	a.code, err = readCode(r)
	return err
}

// at returns the value with an index below the array's size. It fails only on damaged data.
func (a *array) at(index uint64) (value int, ok bool) {
	if a.code == nil {
		return a.single, true
	}
	block, offset, ok := a.locate(index)
	if !ok {
		return 0, false
	}
	start := block << a.blockBits
	return a.decode(a.data[start:start+1<<a.blockBits+readAhead], int(offset), int(a.count(block)))
}

func (a *array) count(block uint64) int64 {
	return int64(binary.LittleEndian.Uint16(a.counts[2*block:])) + 1
}

// locate walks from the nearest entry of the sparse index to the block that holds an index.
func (a *array) locate(index uint64) (block uint64, offset int64, ok bool) {
	near := a.sparse[sparseEntrySize*(index>>a.sparseBits):]
	block = uint64(binary.LittleEndian.Uint32(near))
	stride := int64(1) << a.sparseBits
	offset = int64(binary.LittleEndian.Uint16(near[4:])) + int64(index)&(stride-1) - stride/2
	if block >= a.blocks+a.extraBlocks {
		return 0, 0, false
	}
	for ; offset < 0 && block > 0; block-- {
		offset += a.count(block - 1)
	}
	for ; block < a.blocks && offset >= a.count(block); block++ {
		offset -= a.count(block)
	}
	return block, offset, offset >= 0 && block < a.blocks
}

// decode returns one of a block's values. It reads on to the block's end, because that
// is where damage shows: the codes no longer add up to the count, with only zeros to spare.
func (a *array) decode(block []byte, offset, count int) (value int, ok bool) {
	stream := bitStream{data: block}
	found, passed, ok := a.code.skip(&stream, offset)
	if !ok {
		return 0, false
	}
	if left := count - passed; left > 0 {
		if _, _, ok = a.code.skip(&stream, left-1); !ok {
			return 0, false
		}
	}
	return a.code.leaf(found, offset-(passed-a.code.span(found))), stream.finished()
}

// A bitStream is a block, followed by readAhead bytes that are not part of it.
type bitStream struct {
	data     []byte
	position uint // in bits
}

func (s *bitStream) finished() bool {
	rest := s.data[s.position/8 : len(s.data)-readAhead]
	return len(rest) == 0 || rest[0]<<(s.position%8) == 0 && !slices.ContainsFunc(rest[1:], func(b byte) bool { return b != 0 })
}
