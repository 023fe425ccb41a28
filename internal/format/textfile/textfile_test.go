package textfile

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const sample = "[White \"Müller\"]\n{“für” 5 €}\n"

func encoded(e encoding.Encoding, text string) string {
	data, _ := e.NewEncoder().String(text)
	return data
}

func gzipped(text string) string {
	var data bytes.Buffer
	w := gzip.NewWriter(&data)
	io.WriteString(w, text)
	w.Close()
	return data.String()
}

func zstandard(text string) string {
	w, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1))
	return string(w.EncodeAll([]byte(text), nil))
}

const skippable = "\x50\x2a\x4d\x18\x04\x00\x00\x00size"

func TestControlCharactersBecomeSpaces(t *testing.T) {
	got, _ := io.ReadAll(NewReader(strings.NewReader("a\x1b[2J\u009b1m\x7f\a\tb\u202e")))
	if string(got) != "a [2J 1m  \tb " {
		t.Errorf("got %q", got)
	}
}

func TestEverySavedFormReadsAlike(t *testing.T) {
	windows := strings.ReplaceAll(sample, "\n", "\r\n")
	first, second, _ := strings.Cut(sample, "\n")
	for name, data := range map[string]string{
		"plain":                                  sample,
		"byte order mark":                        "\ufeff" + sample,
		"CRLF":                                   windows,
		"CR":                                     strings.ReplaceAll(sample, "\n", "\r"),
		"Windows-1252":                           encoded(charmap.Windows1252, sample),
		"joined files":                           first + "\n\ufeff" + second,
		"UTF-16LE":                               encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), windows),
		"UTF-16BE":                               encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), sample),
		"UTF-32LE":                               encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), sample),
		"UTF-32BE":                               encoded(utf32.UTF32(utf32.BigEndian, utf32.UseBOM), sample),
		"Zstandard":                              zstandard(windows),
		"Zstandard in parts, as pzstd writes it": skippable + zstandard(first) + skippable + zstandard("\n"+second),
		"gzip":                                   gzipped(encoded(charmap.Windows1252, windows)),
	} {
		for _, source := range []io.Reader{strings.NewReader(data), iotest.OneByteReader(strings.NewReader(data))} {
			if got, err := io.ReadAll(NewReader(source)); err != nil || string(got) != sample {
				t.Errorf("%s: got %q, %v", name, got, err)
			}
		}
	}
}

// game has a game's worth of ASCII, which says nothing of the encoding.
func game(event, white, comment string) string {
	return fmt.Sprintf("[Event %q]\n[Site \"?\"]\n[White %q]\n\n1. e4 {%s} %s*\n\n", event, white, comment, strings.Repeat("Nf6 Nf3 Ng8 Ng1 ", 20))
}

func TestCodePagesAreToldApart(t *testing.T) {
	western := []encoding.Encoding{unicode.UTF8, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM)}
	russian := []encoding.Encoding{unicode.UTF8, charmap.Windows1251}
	texts := map[string][]encoding.Encoding{
		game("Кубок города", "Иванов, Пётр", ""):                                russian,
		game("Open", "Petrov", "Её ответ на это не был лучшим в этой позиции."): russian,
		game("Open", "Rossi", "Il cavallo è debole"):                            western,
		game("Open", "Smith", "the café in the end of the street and the inn"):  western,
	}
	for name := range strings.FieldsSeq("Müller Muñoz Lékó Grünfeld Réti Ståhlberg João Sämisch Þórsson Øster François Weiß à é ½ – O’Kelly") {
		texts[game("Open", name, "")] = western
	}
	for text, encodings := range texts {
		for _, text := range []string{text, strings.Repeat(game("Open", "Smith", ""), 200) + text} {
			for _, e := range encodings {
				if got, err := io.ReadAll(NewReader(strings.NewReader(encoded(e, text)))); err != nil || string(got) != text {
					t.Errorf("%v: got %q, %v", e, got[max(len(got)-420, 0):], err)
				}
			}
		}
	}
}

func TestTheSampleMayEndInsideACharacter(t *testing.T) {
	text := "é" + strings.Repeat(" ", sampleSize-3) + "é\n"
	if got, err := io.ReadAll(NewReader(strings.NewReader(text))); err != nil || string(got) != text {
		t.Errorf("got %.10q, %v", got, err)
	}
}

func TestMixedEncodingsAreReported(t *testing.T) {
	latin, gap := encoded(charmap.Windows1252, sample), strings.Repeat("\n", 2*sampleSize)
	for _, data := range []string{latin + sample, sample + latin, latin + gap + sample, sample + gap + latin} {
		lines := NewLines(strings.NewReader(data), 100)
		_, err := lines.Next()
		for err == nil {
			_, err = lines.Next()
		}
		if !errors.Is(err, errMixedEncodings) || !strings.HasPrefix(err.Error(), "line ") {
			t.Errorf("%.20q: got %v", data, err)
		}
	}
}

func TestWhatIsNotTextIsNamed(t *testing.T) {
	packed := gzipped(strings.Repeat(sample, 100))
	for want, data := range map[string]string{
		"zip archive":       "PK\x03\x04\x14\x00",
		"zstd -d --long=31": "\x28\xb5\x2f\xfd\x00\x90\x09\x00\x00x", // a window of 256 MB
		"is cut short":      zstandard(sample)[:30],
		"byte order mark":   encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), sample),
		"not a text file":   "\x7fELF\x02\x01\x01\x00\x00",
		"cut short":         packed[:len(packed)-12],
	} {
		if _, err := io.ReadAll(NewReader(strings.NewReader(data))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOpen(t *testing.T) {
	folder := t.TempDir()
	name := filepath.Join(folder, "games.pgn.gz")
	if _, err := Open(name); !errors.Is(err, os.ErrNotExist) || !strings.Contains(err.Error(), name) {
		t.Errorf("a missing file gave %v", err)
	}
	if _, err := Open(folder); err == nil || !strings.Contains(err.Error(), "folder") {
		t.Errorf("a folder gave %v", err)
	}
	os.WriteFile(name, []byte(gzipped(sample)), 0o666)
	file, err := OpenContext(t.Context(), name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if got, err := io.ReadAll(file); err != nil || string(got) != sample {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestCancellingEndsAWaitForInput(t *testing.T) {
	silent, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	defer func(stdin *os.File) { os.Stdin = stdin }(os.Stdin)
	os.Stdin = silent

	ctx, cancel := context.WithCancel(t.Context())
	file, _ := OpenContext(ctx, Stdin)
	cancel()
	if _, err := io.ReadAll(file); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestLinesGoOnAfterALongOne(t *testing.T) {
	const limit = 100_000
	fits := strings.Repeat("x", limit)
	lines := NewLines(strings.NewReader("a\n"+fits+"\n"+fits+"y\n"+fits+fits+fits+"\n\nb"), limit)
	for i, want := range []struct {
		text string
		err  error
	}{{"a", nil}, {fits, nil}, {"", ErrLongLine}, {"", ErrLongLine}, {"", nil}, {"b", nil}} {
		if text, err := lines.Next(); text != want.text || err != want.err || lines.Number() != i+1 {
			t.Errorf("line %d: got %.10q, %v, numbered %d", i+1, text, err, lines.Number())
		}
	}
	if _, err := lines.Next(); err != io.EOF {
		t.Errorf("got %v at the end", err)
	}
}
