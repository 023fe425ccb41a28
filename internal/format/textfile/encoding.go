package textfile

import (
	"bytes"
	"errors"
	"io"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

const byteOrderMark = '\ufeff'

func decode(source io.Reader) (io.Reader, error) {
	source, err := unpack(source)
	if err != nil {
		return nil, err
	}
	source, head, err := peek(source)
	if err != nil {
		return nil, err
	}
	decoder := xunicode.BOMOverride(transform.Nop)
	if bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")) || bytes.HasPrefix(head, []byte("\x00\x00\xfe\xff")) {
		decoder = utf32.UTF32(utf32.BigEndian, utf32.ExpectBOM).NewDecoder() // BOMOverride stops at UTF-16
	}
	if source, head, err = peek(transform.NewReader(source, decoder)); err != nil {
		return nil, err
	}
	if bytes.IndexByte(head, 0) >= 0 {
		return nil, errors.New("this is not a text file, or it is UTF-16 without a byte order mark")
	}
	return transform.NewReader(source, &cleaner{}), nil
}

// cleaner mends line endings, blanks control characters, and reads each byte that is not UTF-8 as
// Windows-1252. No decoder of x/text goes byte by byte, which suits collections joined from files of both kinds.
type cleaner struct{ afterReturn bool }

func (c *cleaner) Reset() { c.afterReturn = false }

func (c *cleaner) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		b, size := src[read], 1
		switch {
		case ' ' <= b && b <= '~', b == '\t', b == '\n' && !c.afterReturn:
			dst[written] = b
			written++
		case b >= utf8.RuneSelf:
			if !atEOF && !utf8.FullRune(src[read:]) {
				return written, read, transform.ErrShortSrc
			}
			var r rune
			if r, size = utf8.DecodeRune(src[read:]); size == 1 {
				r = charmap.Windows1252.DecodeByte(b)
			}
			if unicode.IsControl(r) {
				r = ' '
			}
			if r != byteOrderMark {
				written += utf8.EncodeRune(dst[written:], r)
			}
		case b == '\r':
			dst[written] = '\n'
			written++
		case b != '\n':
			dst[written] = ' '
			written++
		}
		c.afterReturn = b == '\r'
		read += size
	}
	return written, read, nil
}
