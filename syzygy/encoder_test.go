package syzygy

// This file writes tables as docs/syzygy-format.md describes them, so that the reader can be tested without real ones.

import (
	"cmp"
	"encoding/binary"
	"maps"
	"slices"

	"precept/board"
)

// A draft is a sub-table to be written.
type draft struct {
	list                  []board.Piece
	order                 []int
	flags                 byte
	values                []int
	maps                  [4][]int
	blockBits, sparseBits int
}

// The four parts of a compressed array, which lie apart in a file.
type packed struct{ header, sparse, counts, blocks []byte }

var little = binary.LittleEndian

func pad(data []byte, to int) []byte { return append(data, make([]byte, -len(data)&(to-1))...) }

// encode takes the sub-tables in the file's order.
func encode(kind fileKind, m material, drafts ...draft) []byte {
	data := append([]byte(magics[kind]), headerByte(m))
	for together := range slices.Chunk(drafts, sides(kind, m)) {
		descriptor := make([]byte, len(drafts[0].order)+m.men())
		for side, d := range together {
			for i, slot := range d.order {
				descriptor[i] |= byte(slot) << (4 * side)
			}
			for i, man := range d.list {
				descriptor[len(d.order)+i] |= byte(man) << (4 * side)
			}
		}
		data = append(data, descriptor...)
	}
	data = pad(data, 2)
	var parts []packed
	for _, d := range drafts {
		parts = append(parts, d.pack())
		data = append(data, parts[len(parts)-1].header...)
	}
	for _, d := range drafts {
		data = d.appendMaps(data)
	}
	data = pad(data, 2)
	for _, p := range parts {
		data = append(data, p.sparse...)
	}
	for _, p := range parts {
		data = append(data, p.counts...)
	}
	for _, p := range parts {
		data = append(pad(data, alignment), p.blocks...)
	}
	return sealed(pad(data, alignment))
}

// sealed adds the checksum to a body.
func sealed(body []byte) []byte {
	var digests []byte
	for chunk := range slices.Chunk(body, chunkSize) {
		digests = appendDigest(digests, chunk)
	}
	return slices.Concat(body, condense(digests))
}

// body returns a copy of a file without its checksum.
func body(file []byte) []byte { return slices.Clone(file[:len(file)-checksumSize]) }

func (d draft) appendMaps(data []byte) []byte {
	if d.flags&mappedFlag == 0 {
		return data
	}
	for _, meanings := range d.maps {
		for _, n := range append([]int{len(meanings)}, meanings...) {
			if d.flags&wideMapsFlag != 0 {
				data = little.AppendUint16(pad(data, 2), uint16(n))
			} else {
				data = append(data, byte(n))
			}
		}
	}
	return data
}

// A token is a symbol, named by the values that it stands for: a run whose length is a power of two, or two different values.
type token struct{ first, last, span int }

func tokenise(values []int) (tokens []token) {
	for len(values) > 0 {
		t := token{values[0], values[0], 1}
		for t.span < widestSpan && 2*t.span <= len(values) && slices.Equal(values[:t.span], values[t.span:2*t.span]) {
			t.span *= 2
		}
		if t.span == 1 && len(values) > 1 && values[0]%2 == 0 {
			t.last, t.span = values[1], 2
		}
		tokens, values = append(tokens, t), values[t.span:]
	}
	return tokens
}

func (t token) halves() (token, token) {
	return token{t.first, t.first, t.span / 2}, token{t.last, t.last, t.span / 2}
}

func compareTokens(a, b token) int {
	return cmp.Or(a.first-b.first, a.last-b.last, a.span-b.span)
}

// huffmanLengths also lists, with no length, the symbols that occur only inside others.
func huffmanLengths(tokens []token) map[token]int {
	type tree struct {
		weight int
		leaves []token
	}
	weights, lengths := map[token]int{}, map[token]int{}
	for _, t := range tokens {
		weights[t]++
	}
	var forest []tree
	for _, t := range slices.SortedFunc(maps.Keys(weights), compareTokens) {
		forest = append(forest, tree{weights[t], []token{t}})
		lengths[t] = count(len(weights) == 1)
		for t.span > 1 {
			left, right := t.halves()
			lengths[left], lengths[right], t = 0, 0, left
		}
	}
	for len(forest) > 1 {
		slices.SortStableFunc(forest, func(a, b tree) int { return a.weight - b.weight })
		forest[1] = tree{forest[0].weight + forest[1].weight, append(forest[0].leaves, forest[1].leaves...)}
		forest = forest[1:]
		for _, t := range forest[0].leaves {
			lengths[t]++
		}
	}
	return lengths
}

func (d draft) pack() (p packed) {
	if slices.Min(d.values) == slices.Max(d.values) {
		return packed{header: []byte{d.flags | singleValueFlag, byte(d.values[0])}}
	}
	tokens := tokenise(d.values)
	lengths := huffmanLengths(tokens)
	symbols := slices.SortedFunc(maps.Keys(lengths), func(a, b token) int { return cmp.Or(lengths[b]-lengths[a], compareTokens(a, b)) })
	maxLength := lengths[symbols[0]]
	codes, next, minLength := map[token]uint64{}, uint64(0), maxLength
	for _, t := range symbols {
		if lengths[t] > 0 {
			next >>= minLength - lengths[t]
			codes[t], minLength = next, lengths[t]
			next++
		}
	}

	var counts []int
	room := 0 // bits in the block
	for _, t := range tokens {
		if lengths[t] > room || counts[len(counts)-1]+t.span > 1<<16 {
			p.blocks, counts, room = append(p.blocks, make([]byte, 1<<d.blockBits)...), append(counts, 0), 8<<d.blockBits
		}
		counts[len(counts)-1] += t.span
		for bit := lengths[t] - 1; bit >= 0; bit, room = bit-1, room-1 {
			at := 8*len(p.blocks) - room
			p.blocks[at/8] |= byte(codes[t]>>bit&1) << (7 - at%8)
		}
	}
	blocks := len(counts)
	p.sparse, counts = sparseIndex(counts, len(d.values), d.sparseBits)
	for _, n := range counts {
		p.counts = little.AppendUint16(p.counts, uint16(n-1))
	}

	p.header = little.AppendUint32([]byte{d.flags, byte(d.blockBits), byte(d.sparseBits), byte(len(counts) - blocks)}, uint32(blocks))
	p.header = append(p.header, byte(maxLength), byte(minLength))
	for length := minLength; length <= maxLength; length++ {
		p.header = little.AppendUint16(p.header, uint16(slices.IndexFunc(symbols, func(t token) bool { return lengths[t] <= length })))
	}
	p.header = pad(appendTree(p.header, symbols), 2)
	return p
}

// sparseIndex also adds the imaginary blocks that its last entry may need.
func sparseIndex(counts []int, size, sparseBits int) (sparse []byte, allCounts []int) {
	block, start := 0, 0
	for low := 0; low < size; low += 1 << sparseBits {
		middle := low + 1<<sparseBits/2
		for middle >= start+counts[block] {
			if start, block = start+counts[block], block+1; block == len(counts) {
				counts = append(counts, 1<<16)
			}
		}
		sparse = little.AppendUint16(little.AppendUint32(sparse, uint32(block)), uint16(middle-start))
	}
	return sparse, counts
}

func appendTree(header []byte, symbols []token) []byte {
	header = little.AppendUint16(header, uint16(len(symbols)))
	for _, t := range symbols {
		both := t.first | leafMark<<12
		if left, right := t.halves(); t.span > 1 {
			both = slices.Index(symbols, left) | slices.Index(symbols, right)<<12
		}
		header = append(header, byte(both), byte(both>>8), byte(both>>16))
	}
	return header
}
