package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// A charset is an encoding that is read, under the name that chardet gives it.
type charset struct {
	name     string
	encoding encoding.Encoding
}

// charsets are in the order that settles a tie. Other code pages are left out, since chardet
// takes a few Western accents for them too readily.
var charsets = []charset{
	{"windows-1252", charmap.Windows1252},
	{"ISO-8859-1", charmap.Windows1252},
	{"windows-1251", charmap.Windows1251},
	{"UTF-8", encoding.Nop},
	{"UTF-16LE", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)},
	{"UTF-16BE", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)},
	{"UTF-32LE", utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)},
	{"UTF-32BE", utf32.UTF32(utf32.BigEndian, utf32.UseBOM)},
}

// likeliest returns the charset in which chardet has most confidence.
func likeliest(sample []byte) charset {
	results, _ := chardet.NewTextDetector().DetectAll(sample) // it fails only to say that there are none
	confidence := map[string]int{}
	for _, result := range results {
		confidence[result.Charset] = result.Confidence
	}
	return slices.MaxFunc(charsets, func(a, b charset) int { return confidence[a.name] - confidence[b.name] })
}

// sampleSize is how far past the first accent the encoding is judged.
const sampleSize = 64 << 10

func beyondASCII(r rune) bool { return r >= utf8.RuneSelf }

// endsPhrase finds the ends of a line, a tag's value or a comment.
func endsPhrase(r rune) bool { return strings.ContainsRune("\r\n\"{}", r) }

// sampleOf keeps the phrases that say something of the encoding, since the moves would drown them.
// It repeats them, since chardet is not sure of UTF-8 before the fourth accent.
func sampleOf(text []byte) (sample []byte) {
	if mark := text[:min(len(text), 4)]; slices.Contains(mark, 0) {
		return mark // UTF-16 or UTF-32, known by its byte order mark
	} else if len(text) == sampleSize {
		text = bytes.TrimRight(text, string(utf8.RuneError)) // half a character
	}
	for phrase := range bytes.FieldsFuncSeq(text, endsPhrase) {
		if bytes.ContainsFunc(phrase, beyondASCII) {
			sample = append(append(sample, phrase...), ' ')
		}
	}
	return bytes.Repeat(sample, 4)
}

// decoder turns bytes into UTF-8. ASCII is the same in every charset, so it chooses one only at the
// first phrase with another byte, however deep in the file that lies.
type decoder struct {
	source *bufio.Reader // of sampleSize
	rest   io.Reader     // from that phrase on
}

func (d *decoder) Read(p []byte) (int, error) {
	if d.rest != nil {
		return d.rest.Read(p)
	} else if _, err := d.source.Peek(1); err != nil {
		return 0, err
	}
	ahead, _ := d.source.Peek(min(len(p), d.source.Buffered()))
	if accent := bytes.IndexFunc(ahead, beyondASCII); accent < 0 {
		return d.source.Read(p[:len(ahead)])
	} else if phrase := bytes.LastIndexFunc(ahead[:accent], endsPhrase) + 1; phrase > 0 {
		return d.source.Read(p[:phrase])
	}
	var raw io.Reader = d.source
	ahead, err := d.source.Peek(sampleSize)
	if err != nil { // it is kept for its place in the text, since Peek forgets it
		raw = io.MultiReader(bytes.NewReader(ahead), &reader{err: err})
	}
	found := likeliest(sampleOf(ahead))
	if _, isCodePage := found.encoding.(*charmap.Charmap); isCodePage {
		raw = codePageOnly{raw}
	}
	d.rest = found.encoding.NewDecoder().Reader(raw)
	return d.rest.Read(p)
}

// errMixedEncodings is returned where a text turns from UTF-8 to another encoding, or back.
var errMixedEncodings = errors.New("the text is partly UTF-8 and partly in another encoding, as when files are joined: " +
	"give the parts as files of their own, or save it all as UTF-8")

// codePageOnly stops at a line of UTF-8, which a code page would garble without a word.
type codePageOnly struct{ io.Reader }

func (c codePageOnly) Read(p []byte) (n int, err error) {
	read, err := c.Reader.Read(p)
	for line := range bytes.Lines(p[:read]) {
		if bytes.HasSuffix(line, []byte("\n")) && utf8.Valid(line) && utf8.RuneCount(line) < len(line) {
			return n, errMixedEncodings
		}
		n += len(line)
	}
	return n, err
}
