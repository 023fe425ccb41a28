package screen

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Safe keeps text from a file, an engine or the keyboard from acting as commands to a terminal.
// Each character that [IsCommand] becomes a space, and bytes that are not UTF-8 become U+FFFD.
func Safe(text string) string {
	return strings.Map(func(r rune) rune {
		if IsCommand(r) {
			return ' '
		}
		return r
	}, text)
}

// IsCommand reports whether a terminal would act on a character: it is a control character, such as
// a line break or an escape, or it changes the direction of the text after it.
func IsCommand(r rune) bool {
	return unicode.IsControl(r) || '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}

// SafeLines is [Safe] for a text whose line breaks are to stay.
func SafeLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Safe(line)
	}
	return strings.Join(lines, "\n")
}

// Wrap makes a paragraph [Safe] and breaks it at spaces into lines of at most width characters.
// There is always one line, and a word too long for any gets its own.
func Wrap(text string, width int) []string {
	lines := []string{""}
	for _, word := range Words(Safe(text)) {
		switch last := &lines[len(lines)-1]; {
		case *last == "":
			*last = word
		case utf8.RuneCountInString(*last)+1+utf8.RuneCountInString(word) <= width:
			*last += " " + word
		default:
			lines = append(lines, word)
		}
	}
	return lines
}

// Words splits text wherever a line may break. A move stays with its number, as in "12... Qxb2",
// and a PGN command such as "[%clk 0:01:00]" stays whole.
func Words(text string) []string {
	var words []string
	for fields := strings.FieldsFunc(text, isBreak); len(fields) > 0; {
		n := boundTogether(fields)
		words, fields = append(words, strings.Join(fields[:n], " ")), fields[n:]
	}
	return words
}

// isBreak leaves out the no-break space and its like.
func isBreak(r rune) bool { return r <= ' ' }

// boundTogether returns how many of the first fields belong on one line.
func boundTogether(fields []string) int {
	const longestCommand = 64 // fields; beyond it, a "[%" is just text
	if isMoveNumber(fields[0]) {
		return min(2, len(fields))
	}
	inCommand := false
	for i, field := range fields[:min(len(fields), longestCommand)] {
		if opens, closes := strings.LastIndex(field, "[%"), strings.LastIndex(field, "]"); opens != closes {
			inCommand = opens > closes
		}
		if !inCommand {
			return i + 1
		}
	}
	return 1
}

func isMoveNumber(word string) bool {
	word = strings.TrimPrefix(word, "(")
	digits := strings.TrimRight(word, ".")
	return digits != word && strings.Trim(digits, "0123456789") == ""
}
