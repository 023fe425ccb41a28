package pgn

import (
	"fmt"
	"regexp"
	"strings"
)

// tagStart matches as far as the opening quote, which a word processor may have curled.
var tagStart = regexp.MustCompile(`^\[\s*\w[^\s"\]]*\s*["“”„]`)

// looseTag matches a tag whose quotes are curled, single or missing.
var looseTag = regexp.MustCompile(`^\[\s*([A-Za-z]\w*)\s+(?:[“”„]([^"\]]*)[“”]|'([^"\]]*)'|([^"“”„\[\]]*?))\s*\]`)

// tornTag matches a line that would be a tag, but for a lost quote or bracket.
var tornTag = regexp.MustCompile(`^\[\s*([A-Za-z]\w*)(?:\s*["“„](.*?)["”]?|\s+(.*?)["”])\s*\]?\s*$`)

// command matches what belongs inside a comment, such as [%clk 0:01:00].
var command = regexp.MustCompile(`^\[%[^\[\]{}]*\]`)

func beginsTag(text string) bool { return tagStart.MatchString(text) }

// scanTag reads [Name "value"]. A tag that is broken takes the rest of its line with it.
func (s *scanner) scanTag(t *token) {
	t.kind = tagToken
	const longestName = 255
	if name, _, ok := strings.Cut(s.rest[1:min(len(s.rest), longestName+3)], `"`); ok && isTagName(strings.TrimSpace(name)) {
		if value, after, ok := cutTagValue(s.rest[len(name)+2:]); ok {
			t.text, t.value, s.rest = strings.TrimSpace(name), value, after
			return
		}
	}
	if loose := looseTag.FindStringSubmatch(s.rest); loose != nil && (t.firstOnRow || loose[4] == "") {
		t.text, t.value = loose[1], loose[2]+loose[3]+loose[4]
		s.take(len(loose[0]))
		return
	}
	if text := command.FindString(s.rest); text != "" {
		t.kind, t.text = commentToken, oneLine(s.take(len(text)))
		return
	}
	if torn := tornTag.FindStringSubmatch(s.rest); torn != nil && t.firstOnRow {
		t.text, t.value, t.irregular, s.rest = torn[1], tagUnescaper.Replace(torn[2]+torn[3]), true, ""
		return
	}
	if named := len(s.rest) == 1 || isLetter(s.rest[1]); !(t.firstOnRow && named) && !beginsTag(s.rest) {
		t.kind, t.text = badToken, s.take(len(s.rest))
		t.err = fmt.Errorf("%q is neither a move nor a tag; remarks go in {braces}", clip(t.text))
		return
	}
	t.err = fmt.Errorf(`the tag %q is not like [Name "value"]`, clip(s.take(len(s.rest))))
}

func isTagName(name string) bool {
	for i := range len(name) {
		if !isTagNameByte(name[i]) {
			return false
		}
	}
	return name != ""
}

func isTagNameByte(b byte) bool {
	return isLetter(b) || isDigit(b) || b >= 0x80 || strings.IndexByte("_+#=:-./", b) >= 0
}

var tagUnescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// cutTagValue reads from after the opening quote. Many programs escape nothing, so a quote
// ends the value only before the bracket, and a value may end in a lone backslash.
func cutTagValue(text string) (value, after string, ok bool) {
	for i := 0; i < len(text); i++ {
		escaped := text[i] == '\\' && i+1 < len(text)
		if escaped {
			i++
		}
		if text[i] != '"' {
			continue
		}
		if rest, closes := strings.CutPrefix(strings.TrimLeft(text[i+1:], " \t"), "]"); closes {
			if value, after, ok = text[:i], rest, true; !escaped {
				break
			}
		}
	}
	if strings.Contains(value, `\`) {
		value = tagUnescaper.Replace(value)
	}
	return value, after, ok
}
