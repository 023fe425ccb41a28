package pgn

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"precept/board"
	"precept/internal/format/textfile"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	tagToken
	commentToken
	numberToken
	wordToken // a move, its marks, or both
	nagToken
	openToken
	closeToken
	strayBraceToken
	resultToken
	badToken
)

type token struct {
	kind       tokenKind
	nag        NAG
	result     board.Result
	firstOnRow bool
	afterBlank bool // an empty line comes before it
	line       int
	text       string
	value      string // of a tag
	err        error  // why a bad token, a tag, a mark or a comment is broken
	irregular  bool   // a tag whose quotes or brackets, or a comment whose braces, did not simply pair up
}

// scanner splits PGN into tokens.
type scanner struct {
	lines      *textfile.Lines
	line       string
	rest       string // of that line
	firstOnRow bool
	afterBlank bool
	consumed   int64 // bytes in the lines so far
	longLine   bool  // a line was refused, and no token has said so yet
	err        error // why there are no more lines
}

// nextLine moves to the next line, and reports whether there is one.
func (s *scanner) nextLine() bool {
	if s.err != nil {
		return false
	}
	line, err := s.lines.Next()
	if err == textfile.ErrLongLine {
		s.longLine = true
	} else {
		s.err = err
	}
	s.line, s.rest, s.firstOnRow = line, line, true
	s.consumed += int64(len(line)) + 1
	return s.err == nil
}

// skipSpace moves to the start of the next token, and reports whether there is one.
func (s *scanner) skipSpace() bool {
	for s.rest = trimSpace(s.rest); s.rest == "" && !s.longLine; {
		if !s.nextLine() {
			return false
		}
		s.rest = trimSpace(s.rest)
		s.afterBlank = s.afterBlank || s.rest == ""
		if strings.HasPrefix(s.rest, "%") {
			s.rest = ""
		}
	}
	return true
}

func (s *scanner) next() token {
	if !s.skipSpace() {
		return token{kind: endToken, line: s.lines.Number()}
	}
	t := token{line: s.lines.Number(), firstOnRow: s.firstOnRow, afterBlank: s.afterBlank}
	s.firstOnRow, s.afterBlank = false, false
	if s.longLine {
		s.longLine = false
		t.kind, t.err = badToken, errTooLarge
		return t
	}
	switch s.rest[0] {
	case '[':
		s.scanTag(&t)
	case '{':
		t.kind = commentToken
		s.scanComment(&t)
	case ';':
		t.kind, t.text = commentToken, oneLine(s.take(len(s.rest))[1:])
	case '(':
		t.kind, t.text = openToken, s.take(1)
	case ')':
		t.kind, t.text = closeToken, s.take(1)
	case '*':
		t.kind, t.text = resultToken, s.take(1)
	case '}':
		t.kind, t.text = strayBraceToken, s.take(1)
	case '$':
		t.kind, t.text = nagToken, s.take(1+countDigits(s.rest[1:]))
		number, err := strconv.ParseUint(t.text[1:], 10, 8)
		if t.nag = NAG(number); err != nil {
			t.err = fmt.Errorf("%q is not a mark from $0 to $255", clip(t.text))
		}
	default:
		s.scanWord(&t)
	}
	return t
}

func (s *scanner) take(size int) (text string) {
	text, s.rest = s.rest[:size], s.rest[size:]
	return text
}

var spacedResult = regexp.MustCompile(`^(1|0|1/2|½) [-–:] (0|1/2|1|½)`)

// scanWord reads a result, a move number or a move.
func (s *scanner) scanWord(t *token) {
	digits := countDigits(s.rest)
	if dots := dotsSize(s.rest[digits:]); dots > 0 && !strings.HasPrefix(s.rest, "0.5") {
		t.kind, t.text = numberToken, s.take(digits+dots)
		return
	}
	size := wordSize(s.rest)
	if digits > 0 || strings.HasPrefix(s.rest, "½") {
		if spaced := spacedResult.FindString(s.rest); spaced != "" {
			size = len(spaced)
		}
		if result, ok := ParseResult(strings.TrimSuffix(s.rest[:size], ".")); ok {
			t.kind, t.text, t.result = resultToken, s.take(size), result
			return
		}
		// The dot may be left out, as in "12 Nf3" or "12Nf3".
		if digits > 0 && s.rest[0] != '0' && (size == digits || isLetter(s.rest[digits])) {
			t.kind, t.text = numberToken, s.take(digits)
			return
		}
	}
	if after := s.rest[size:]; len(after) >= 3 && after[0] == '(' && after[2] == ')' && strings.Contains("QRBN", after[1:2]) {
		size += len("(Q)")
	}
	t.kind, t.text = wordToken, s.take(size)
}

func countDigits(text string) (count int) {
	for count < len(text) && isDigit(text[count]) {
		count++
	}
	return count
}

func dotsSize(text string) int {
	for i, r := range text {
		if r != '.' && r != '…' {
			return i
		}
	}
	return len(text)
}

func isSpace(r rune) bool {
	return r <= ' ' || r == ',' || r >= utf8.RuneSelf && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r))
}

func trimSpace(text string) string { return strings.TrimLeftFunc(text, isSpace) }

// wordSize returns the length of the word that text begins with, which has at least one character.
func wordSize(text string) int {
	for i, r := range text {
		switch r {
		case '{', '}', '(', ')', '[', ';', '$', '*':
		default:
			if !isSpace(r) {
				continue
			}
		}
		if i > 0 {
			return i
		}
	}
	return len(text)
}
