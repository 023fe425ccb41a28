package textfile

import (
	"unicode/utf8"

	"golang.org/x/text/transform"

	"precept/internal/format/screen"
)

const byteOrderMark = '\ufeff'

// cleaner mends the line endings of UTF-8, drops byte order marks, and blanks what a terminal would act on.
type cleaner struct{ afterReturn bool }

func (c *cleaner) Reset() { c.afterReturn = false }

func (c *cleaner) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		r, size := utf8.DecodeRune(src[read:])
		switch {
		case ' ' <= r && r <= '~', r == '\t':
			dst[written] = byte(r)
			written++
		case r == '\n' && c.afterReturn, r == byteOrderMark:
		case r == '\n', r == '\r':
			dst[written] = '\n'
			written++
		case !utf8.FullRune(src[read:]) && !atEOF:
			return written, read, transform.ErrShortSrc
		case r == utf8.RuneError && size == 1 && utf8.FullRune(src[read:]): // a last character may be cut in half
			return written, read, errMixedEncodings
		case screen.IsCommand(r):
			dst[written] = ' '
			written++
		default:
			written += utf8.EncodeRune(dst[written:], r)
		}
		c.afterReturn = r == '\r'
		read += size
	}
	return written, read, nil
}
