package textfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

const byteOrderMark = '\ufeff'

// wideEncoding recognises UTF-16 and UTF-32 by the byte order mark or, since chess files
// begin in ASCII, UTF-16 by where its zero bytes fall. It returns nil for anything else.
func wideEncoding(head []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(head, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(head, []byte("\xff\xfe")), alternates(head, 1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(head, []byte("\xfe\xff")), alternates(head, 0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// alternates reports whether the first bytes are zero at every second place from zeroAt, and only there.
func alternates(head []byte, zeroAt int) bool {
	for i, b := range head[:min(len(head), 8)] {
		if (b == 0) != (i%2 == zeroAt) {
			return false
		}
	}
	return len(head) >= 2
}

// cleaner mends line endings and reads each byte that is not UTF-8 as Windows-1252, which
// covers Latin-1. Deciding byte by byte suits collections joined from files of both kinds.
type cleaner struct{ afterReturn bool }

func (c *cleaner) Reset() { c.afterReturn = false }

func (c *cleaner) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		b, size := src[read], 1
		switch {
		case b >= utf8.RuneSelf:
			if !atEOF && !utf8.FullRune(src[read:]) {
				return written, read, transform.ErrShortSrc
			}
			var r rune
			if r, size = utf8.DecodeRune(src[read:]); size == 1 {
				r = charmap.Windows1252.DecodeByte(b)
			}
			if r != byteOrderMark {
				written += utf8.EncodeRune(dst[written:], r)
			}
		case b == '\r':
			dst[written] = '\n'
			written++
		case b != '\n' || !c.afterReturn:
			dst[written] = b
			written++
		}
		c.afterReturn = b == '\r'
		read += size
	}
	return written, read, nil
}
