package syzygy

import "encoding/binary"

const (
	longestCode = 32
	mostSymbols = 1 << 12
	widestSpan  = 256
	leafMark    = mostSymbols - 1
)

// A symbol stands for one value, or for the values of two other symbols.
type symbol uint16

// A pair is what a symbol stands for. In a leaf, right is leafMark and left is the value.
type pair struct{ left, right symbol }

// A code is the canonical Huffman code of a sub-table's symbols, with what they expand to.
type code struct {
	// For each length, the lowest code at the top of a word, and the symbol that has it.
	base  [64]uint64
	first [64]symbol
	// shortest holds the length of the shortest code that begins with each byte. Nearly
	// always all such codes are equally long, which saves searching for the length.
	shortest [256]uint8

	pairs []pair
	// extra holds how many values each symbol stands for beyond the first. A byte is
	// enough, and the decoder's speed depends on keeping these in the cache.
	extra [mostSymbols]uint8
}

func (c *code) span(s symbol) int { return 1 + int(c.extra[s%mostSymbols]) }

func readCode(r *reader) (*code, error) {
	c := new(code)
	maxLength, minLength := int(r.u8()), int(r.u8())
	for length := minLength; length <= min(maxLength, longestCode); length++ {
		c.first[length] = symbol(r.u16())
	}
	symbols := r.u16()
	if r.short {
		return nil, errShort
	}
	if minLength < 1 || minLength > maxLength || maxLength > longestCode || symbols < 1 || symbols > mostSymbols {
		return nil, errBadHeader
	}
	c.pairs = make([]pair, symbols)
	for s := range c.pairs {
		both := r.number(3)
		c.pairs[s] = pair{symbol(both % mostSymbols), symbol(both / mostSymbols)}
	}
	if r.align(2); r.short {
		return nil, errShort
	}
	for s := range symbol(symbols) {
		if !c.measure(s, 0) {
			return nil, errBadHeader
		}
	}
	if !c.assignCodes(minLength, maxLength) {
		return nil, errBadHeader
	}
	return c, nil
}

// measure finds a symbol's span, and reports whether it is sound. A cycle shows as too great a depth.
func (c *code) measure(s symbol, depth int) bool {
	if int(s) >= len(c.pairs) || depth > widestSpan {
		return false
	}
	p := c.pairs[s]
	if p.right == leafMark || c.extra[s] != 0 {
		return true
	}
	if !c.measure(p.left, depth+1) || !c.measure(p.right, depth+1) {
		return false
	}
	span := c.span(p.left) + c.span(p.right)
	c.extra[s] = uint8(span - 1)
	return span <= widestSpan
}

// assignCodes fills in base and shortest, and reports whether the lengths make a code.
func (c *code) assignCodes(minLength, maxLength int) bool {
	var lowest uint64
	for length := maxLength - 1; length >= minLength; length-- {
		if c.first[length] < c.first[length+1] || int(c.first[length]) > len(c.pairs) {
			return false
		}
		if lowest = (lowest + uint64(c.first[length]-c.first[length+1])) / 2; lowest>>length != 0 {
			return false
		}
		c.base[length] = lowest << (64 - length)
	}
	for top := range c.shortest {
		length := minLength
		for uint64(top)<<56|(1<<56-1) < c.base[length] {
			length++
		}
		c.shortest[top] = uint8(length)
	}
	return true
}

// skip reads symbols until they stand for more than n values. It returns the last one,
// and how many values they all stand for. Most of a probe's time is spent here.
func (c *code) skip(stream *bitStream, n int) (last symbol, passed int, ok bool) {
	data, position := stream.data, stream.position
	end := 8 * uint(len(data)-readAhead)
	top := data[position/8]<<(position%8) | data[position/8+1]>>(8-position%8)
	for passed <= n {
		window := binary.BigEndian.Uint64(data[position/8:position/8+8]) << (position % 8)
		length := uint(c.shortest[top])
		for window < c.base[length&63] {
			length++
		}
		s := uint64(c.first[length&63]) + (window-c.base[length&63])>>(-length&63)
		if position += length; position > end || s >= uint64(len(c.pairs)) {
			return 0, 0, false
		}
		// Taking the next code's top from this window lets its length be looked up while the next window loads.
		top = byte(window << (length & 63) >> 56)
		last, passed = symbol(s), passed+c.span(symbol(s))
	}
	stream.position = position
	return last, passed, true
}

// leaf returns the value at an offset among those that a symbol stands for.
func (c *code) leaf(s symbol, offset int) int {
	for c.span(s) > 1 {
		p := c.pairs[s]
		if onLeft := c.span(p.left); offset < onLeft {
			s = p.left
		} else {
			s, offset = p.right, offset-onLeft
		}
	}
	return int(c.pairs[s].left)
}
