package data

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strings"
)

const (
	// Magic begins every data file, and the format's version follows it.
	Magic   = "precept-data "
	version = "1"

	blockHead    = 12 // its length, its checksum and its scored positions
	longestBlock = 1 << 20
)

// ErrCutShort is the end of a file whose writer was killed. All before it is whole.
var ErrCutShort = errors.New("the last block is cut short")

// A Block is a few games, still packed, so that many cores can share the unpacking.
type Block struct {
	Scored int // positions
	bytes  []byte
}

func newBlock(games []Game) (b Block) {
	for i := range games {
		b.bytes, b.Scored = games[i].appendTo(b.bytes), b.Scored+games[i].Scored()
	}
	return b
}

// Games unpacks the block.
func (b Block) Games() (games []Game, err error) {
	for rest := b.bytes; len(rest) > 0; {
		var game Game
		if game, rest, err = cutGame(rest); err != nil {
			return nil, err
		}
		games = append(games, game)
	}
	return games, nil
}

// framed returns the block as it stands in a file.
func (b Block) framed() []byte {
	body := append(binary.LittleEndian.AppendUint32(nil, uint32(b.Scored)), b.bytes...)
	head := binary.LittleEndian.AppendUint32(nil, uint32(len(b.bytes)))
	return append(binary.LittleEndian.AppendUint32(head, crc32.ChecksumIEEE(body)), body...)
}

func heading(recipe string) string { return Magic + version + " " + recipe + "\n" }

// A Reader reads a data file block by block.
type Reader struct {
	Recipe string // the settings that made the games

	input  *bufio.Reader
	offset int64 // of the end of what has been read whole
}

// NewReader reads the file's first line.
func NewReader(file io.Reader) (*Reader, error) {
	r := &Reader{input: bufio.NewReaderSize(file, 1<<16)}
	line, err := r.input.ReadSlice('\n')
	rest, isData := strings.CutPrefix(string(line), Magic)
	if !isData || err != nil {
		return nil, errors.New(`it is not a file that "precept data" wrote`)
	}
	found, recipe, _ := strings.Cut(strings.TrimSuffix(rest, "\n"), " ")
	if found != version {
		return nil, fmt.Errorf("its format is version %.10q, which needs a later Precept", found)
	}
	r.Recipe, r.offset = recipe, int64(len(line))
	return r, nil
}

// Next returns the next block, or else io.EOF, ErrCutShort or the place of the damage.
func (r *Reader) Next() (Block, error) {
	head, err := r.input.Peek(blockHead)
	if err == io.EOF && len(head) > 0 {
		return Block{}, ErrCutShort
	} else if err != nil {
		return Block{}, err
	}
	length := binary.LittleEndian.Uint32(head)
	whole := make([]byte, blockHead+min(length, longestBlock))
	read, err := io.ReadFull(r.input, whole)
	switch {
	case err != nil && err != io.ErrUnexpectedEOF:
		return Block{}, err
	case err != nil && length <= longestBlock && isTorn(whole[:read]):
		return Block{}, ErrCutShort
	case err != nil || !checksOut(whole):
		return Block{}, fmt.Errorf("the block at byte %d is damaged", r.offset)
	}
	r.offset += int64(len(whole))
	return Block{int(binary.LittleEndian.Uint32(whole[8:])), whole[blockHead:]}, nil
}

func checksOut(framed []byte) bool {
	return binary.LittleEndian.Uint32(framed[4:]) == crc32.ChecksumIEEE(framed[8:])
}

// isTorn tells the start of a block whose writer was killed from a block whose length is damaged,
// which no checksum covers. The first is sound games up to its last byte, and is nowhere complete.
func isTorn(framed []byte) bool {
	for rest := framed[blockHead:]; !checksOut(framed[:len(framed)-len(rest)]); {
		var err error
		if _, rest, err = cutGame(rest); err != nil {
			return err == errUnfinished
		}
	}
	return false
}
