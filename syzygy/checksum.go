package syzygy

// This file follows "The checksum" in docs/syzygy-format.md, and keeps its names.

import (
	"encoding/binary"
	"hash/crc32"
	"math/bits"
)

const (
	chunkSize = 1 << 24

	k0 = 0xC3A5C85C97CB3127
	k1 = 0xB492B66FBE98F273
	k3 = 0xC949D7C7509E6557
)

func word(data []byte, p int) uint64 { return binary.LittleEndian.Uint64(data[p:]) }
func turn(x uint64, n int) uint64    { return bits.RotateLeft64(x, -n) }
func fold(x uint64) uint64           { return x ^ x>>47 }

func blend(u, v uint64) uint64 {
	const m = 0x9DDFEA08EB382D69
	return m * fold(m*(v^fold(m*(u^v))))
}

func appendWords(data []byte, words ...uint64) []byte {
	for _, w := range words {
		data = binary.LittleEndian.AppendUint64(data, w)
	}
	return data
}

const (
	rowSize     = 40
	sixRows     = 6 * rowSize
	rowsAtATime = 256
)

// A ring takes in a chunk. The words due to each CRC register are gathered, since
// the library is quick only on many bytes at a time.
type ring struct {
	r       [6]uint64
	c       [5]uint32
	due     [5][8 * rowsAtATime]byte
	rowsDue int
}

// takeRow takes 0 for a light row, and 1 for a heavy one.
func (g *ring) takeRow(row *[rowSize]byte, heavy int) {
	factor, r := [2]uint64{1, k0}[heavy], &g.r
	r[0], r[1], r[2], r[3], r[4], r[5] = turn(r[1], 40+heavy)*factor+word(row[:], 0),
		turn(r[2], 26+heavy)*factor+word(row[:], 8),
		turn(r[3], 40+heavy)*factor+word(row[:], 16),
		turn(r[4], 32+heavy)*factor+word(row[:], 24),
		turn(r[5], 24+heavy)*factor+word(row[:], 32),
		r[0]
	for i := range g.due {
		binary.LittleEndian.PutUint64(g.due[i][8*g.rowsDue:], r[i])
	}
	if g.rowsDue++; g.rowsDue == rowsAtATime {
		g.updateRegisters()
	}
}

func (g *ring) updateRegisters() {
	for i := range g.c {
		g.c[i] = ^crc32.Update(^g.c[i], crc32.MakeTable(crc32.Castagnoli), g.due[i][:8*g.rowsDue])
	}
	g.rowsDue = 0
}

// appendDigest adds a chunk's four words to a list.
func appendDigest(list, chunk []byte) []byte {
	var seed uint32
	if n := len(chunk); n < sixRows {
		seed, chunk = ^uint32(n), append(chunk[:n:n], make([]byte, sixRows-n)...)
	}
	size := len(chunk)
	p, q := blend(word(chunk, 96)+k0, uint64(size)), word(chunk, 120)*k0+uint64(size)
	state := ring{
		r: [6]uint64{word(chunk, 56) + k0, word(chunk, 96) + k0, p, q, word(chunk, 184) + uint64(seed), p + q},
		c: [5]uint32{seed},
	}
	byTurns := size - size%sixRows
	for at := 0; at < byTurns; at += 2 * rowSize {
		state.takeRow((*[rowSize]byte)(chunk[at:]), 0)
		state.takeRow((*[rowSize]byte)(chunk[at+rowSize:]), 1)
	}
	for at := byTurns; at < size; at += rowSize {
		state.takeRow((*[rowSize]byte)(chunk[min(at, size-rowSize):]), 1)
	}
	state.updateRegisters()

	r, c := state.r, func(i int) uint64 { return uint64(state.c[i]) }
	g, h := c(2)+c(1)<<32, c(4)+c(3)<<32
	a, b := blend(r[0], h), r[1]+g
	j, d := blend(r[2], c(0))+c(3), blend(r[3], r[4]+p)
	e, f := blend(a, d)+h+r[4], blend(h+r[4], c(3)+blend(g, r[5]))+j
	x := k0*fold(k0*(a+f)) + b
	y := k0*fold(k0*x) + j
	z := k0 * fold(k0*(y+e))
	first := a + e + f + g + blend(b, j)
	second := first + q + x
	return appendWords(list, first, second, second+y, second+y+z)
}

// condense turns the list of a body's digests into its checksum.
func condense(list []byte) []byte {
	const digestSize = 32
	s, t, input := word(list, 0)^k3, word(list, 8), list[16:]
	switch chunks := len(list) / digestSize; {
	case chunks <= 4:
		return condenseFew(s, t, input)
	case chunks <= 28:
		return condenseMany(s, t, input)
	}
	return appendDigest(nil, list)[16:]
}

func condenseFew(s, t uint64, input []byte) []byte {
	var a, b, c, d uint64
	if size := len(input); size == 16 {
		a, b = k1*fold(k1*s), t
		c = k1*t + (blend(word(input, 0), turn(word(input, 8)+16, 16)) ^ word(input, 8))
		d = fold(a + word(input, 0))
	} else {
		c = blend(word(input, size-8)+k1, s)
		d = blend(t+uint64(size), c+word(input, size-16))
		a, b = s+d, t
		for p := 0; p < size-16; p += 16 {
			a = k1 * (a ^ (k1 * fold(k1*word(input, p))))
			c = k1 * (c ^ (k1 * fold(k1*word(input, p+8))))
			b, d = b^a, d^c
		}
	}
	u, v := blend(a, c), blend(d, b)
	return appendWords(nil, u^v, blend(v, u))
}

func condenseMany(s, t uint64, input []byte) []byte {
	at := func(p int) uint64 { return word(input, p) }
	stir := func(p int, f, g uint64) (uint64, uint64) {
		e := f + at(p)
		h := e + at(p+8) + at(p+16)
		return h + at(p+24), e + turn(h, 44) + turn(e+g+at(p+24), 21)
	}
	size := len(input)
	x, y, z := s, t, k1*uint64(size)
	v0 := k1*turn(t^k1, 49) + at(0)
	v1 := k1*turn(v0, 42) + at(8)
	w0, w1 := k1*turn(t+z, 35)+s, k1*turn(s+at(88), 53)
	whole := size - size%128
	for p := 0; p < whole; p += 64 {
		x, y, z = k1*turn(z+w0, 33), k1*turn(y+v1+at(p+48), 42)+v0+at(p+40), (k1*turn(x+y+v0+at(p+8), 37))^w1
		v0, v1 = stir(p, k1*v1, z+w0)
		w0, w1 = stir(p+32, x+w1, y+at(p+16))
	}
	x += k0 * turn(v0+z, 49)
	z += k0 * turn(w0, 37)
	for p := size - 32; p+32 > whole; p -= 32 {
		y, z = k0*turn(x+y, 42)+v1, z+w1+at(p)
		w0, w1 = w0+at(p+16), w1+v0
		x = k0*x + w0
		v0, v1 = stir(p, v0+z, v1)
	}
	f, g := blend(x, v0), blend(y+z, w0)
	return appendWords(nil, blend(f+v1, w1)+g, blend(f+w1, g+v1))
}
