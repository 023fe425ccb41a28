// Package english holds the bits of grammar that Precept's sentences share.
package english

import (
	"fmt"
	"strings"
)

// And writes "a, b and c".
func And(items []string) string { return list(items, "and") }

// Or writes "a, b or c".
func Or(items []string) string { return list(items, "or") }

func list(items []string, conjunction string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
	}
	return strings.Join(items, "")
}

// Plural returns a regular noun as it goes with a number.
func Plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

// Count writes a number with its noun: "2 games".
func Count(n int, noun string) string { return fmt.Sprintf("%d %s", n, Plural(n, noun)) }

// Capital raises the first letter of a sentence, which must not begin with a move: b4 would become a bishop's.
func Capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
