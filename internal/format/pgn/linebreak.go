package pgn

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"precept/internal/format/screen"
)

// ownLine is written after a comment's own line break. It tells that from one that only wraps
// the text, and keeps a [ or a % from the start of the line.
const ownLine = " "

// breakBetween returns what the break between two lines of a comment stands for: a space if a program
// wrapped the text there, and otherwise a line break of the author's.
func breakBetween(line, next string) string {
	const narrowest, widest = 60, 100 // of the widths at which programs wrap
	word, _, _ := strings.Cut(trimSpace(next), " ")
	if strings.Contains(next, " [%") { // a command stays with the word before it
		word = next[:strings.LastIndex(next, "]")+1]
	}
	marked := next == ownLine+strings.TrimLeft(next, " \t")
	unwrapped := utf8.RuneCountInString(line) > widest && len(strings.Fields(line)) > 8
	if marked || unwrapped || trimSpace(line) == "" || trimSpace(next) == "" || len(line)+len(word) < narrowest {
		return "\n"
	}
	return " "
}

var (
	commentEscaper = strings.NewReplacer("{", "(", "}", ")")
	emptyLines     = regexp.MustCompile(`\n{3,}`)
)

// AsComment returns a text as it is once it has been written as a comment and read again.
func AsComment(text string) string {
	return tidyLines(text, func(line string) string { return oneLine(commentEscaper.Replace(screen.Safe(line))) })
}

// tidyLines tidies each line, and leaves an empty one only between two paragraphs.
func tidyLines(text string, tidy func(string) string) string {
	if !strings.Contains(text, "\n") {
		return tidy(text)
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = tidy(line)
	}
	return emptyLines.ReplaceAllString(strings.Trim(strings.Join(lines, "\n"), "\n"), "\n\n")
}
