package pgn

import (
	"bytes"
	"errors"
	"strings"
)

var errOpenComment = errors.New("the comment that begins here has no closing }")

// scanComment reads {text}. By the standard the first } ends it, but braces inside that pair up are text too.
func (s *scanner) scanComment(t *token) {
	s.take(1)
	var text strings.Builder
	open, nested, closingSeen := 1, false, false
	for {
		i := strings.IndexAny(s.rest, "{}")
		if i < 0 {
			line, rest := s.line, s.rest
			if !s.nextLine() {
				t.err = errOpenComment
				return
			}
			if text.Len() <= maxGameSize {
				text.WriteString(rest + breakBetween(line, s.line))
			}
			// A lost brace must not swallow the games that follow, yet a comment may quote a tag.
			if !closingSeen && strings.HasPrefix(s.rest, "[") && beginsTag(s.rest) {
				if closingSeen = s.closingBraceIsNext(); !closingSeen {
					s.afterBlank, t.err = true, errOpenComment
					return
				}
			}
			continue
		}
		part := s.take(i + 1)
		if part[i] == '{' {
			open, t.irregular = open+1, true
		} else if open--; open == 0 || !nested && !s.bracesClose(open) {
			if text.Len() > 0 {
				part, i = text.String()+part, text.Len()+i
			}
			s.firstOnRow, t.text = false, tidyLines(part[:i], oneLine)
			return
		} else {
			nested = true
		}
		if text.Len() <= maxGameSize {
			text.WriteString(part)
		}
	}
}

func (s *scanner) closingBraceIsNext() bool {
	if i := strings.IndexAny(s.rest, "{}"); i >= 0 {
		return s.rest[i] == '}'
	}
	ahead := s.lines.Ahead()
	i := bytes.IndexAny(ahead, "{}")
	return i >= 0 && ahead[i] == '}'
}

// bracesClose reports whether so many open braces are closed soon, and before the next game.
func (s *scanner) bracesClose(open int) bool {
	const deepest, farthest = 8, 16 << 10
	ahead := s.lines.Ahead()
	at := func(i int) byte { // the rest of this line, and then those after it
		switch after := i - len(s.rest) - 1; {
		case after < -1:
			return s.rest[i]
		case after >= 0 && after < len(ahead):
			return ahead[after]
		}
		return '\n'
	}
	for i := 0; i < min(farthest, len(s.rest)+1+len(ahead)) && open > 0 && open <= deepest; i++ {
		switch at(i) {
		case '{':
			open++
		case '}':
			open--
		case '\n':
			if at(i+1) == '[' && isLetter(at(i+2)) {
				return false
			}
		}
	}
	return open == 0
}
