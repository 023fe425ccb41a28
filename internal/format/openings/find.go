package openings

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Names returns every opening's name, family by family.
func Names() []string { return namesOf(load().lines) }

// Find returns the opening that a name means, as far as the moves that earn the name.
// Part of a name will do if it is not ambiguous: "Sicilian", "najdorf", "french advance".
func Find(name string) (Line, error) {
	wanted := wordsOf(name)
	if len(wanted) == 0 {
		return Line{}, fmt.Errorf("%.60q is not the name of an opening", name)
	}
	// The closest kind of match decides, so that "Dragon" is not the Accelerated Dragon.
	for _, matches := range []func(name string) bool{
		func(name string) bool { return slices.Equal(wordsOf(name), wanted) },
		func(name string) bool { return slices.Equal(gist(wordsOf(name)), gist(wanted)) },
		func(name string) bool {
			_, variation, found := strings.Cut(name, ":")
			return found && slices.Equal(gist(wordsOf(variation)), gist(wanted))
		},
		func(name string) bool {
			words := wordsOf(name)
			return !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(words, word) })
		},
	} {
		found := slices.DeleteFunc(slices.Clone(load().lines), func(l Line) bool { return !matches(l.Name) })
		if len(found) == 0 {
			continue
		}
		first := Line{Name: found[0].Name, Moves: found[0].Moves[:found[0].defining:found[0].defining]}
		if slices.ContainsFunc(found, first.excludes()) {
			const listed = 8
			return Line{}, fmt.Errorf("%.60q fits several openings, such as: %s", name, strings.Join(namesOf(found[:min(len(found), listed)]), "; "))
		}
		return first, nil
	}
	return Line{}, fmt.Errorf("no opening is called %.60q; the nearest is %q", name, nearest(wanted))
}

// otherNames gives the spellings and short forms in use, as lines.txt has them.
var otherNames = map[string]string{
	"defense": "defence", "center": "centre", "petrov": "petroff", "petrovs": "petroff", "alekhines": "alekhine",
	"gruenfeld": "grunfeld", "saemisch": "samisch", "spanish": "ruy lopez",
	"qgd": "queens gambit declined", "qga": "queens gambit accepted", "kid": "kings indian defence", "the": "",
}

// wordsOf makes a name plain: no capitals, accents or punctuation.
func wordsOf(name string) (words []string) {
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		case unicode.IsMark(r) || r == '\'' || r == '’':
			return -1
		}
		return ' '
	}, norm.NFD.String(name))
	for word := range strings.FieldsSeq(plain) {
		if usual, found := otherNames[word]; found {
			word = usual
		}
		words = append(words, strings.Fields(word)...)
	}
	return words
}

// gist drops the words that people leave out of a name.
func gist(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return slices.Contains([]string{"defence", "opening", "game", "variation", "system"}, word)
	})
}

func nearest(wanted []string) string {
	text := []rune(strings.Join(gist(wanted), " "))
	text = text[:min(len(text), 100)]
	distance := func(name string) int {
		between := func(name string) int {
			return levenshtein.ComputeDistance(string(text), strings.Join(gist(wordsOf(name)), " "))
		}
		return min(between(name), between(name[strings.Index(name, ":")+1:]))
	}
	return slices.MinFunc(Names(), func(a, b string) int { return distance(a) - distance(b) })
}

func namesOf(lines []Line) (names []string) {
	for _, line := range lines {
		names = append(names, line.Name)
	}
	return names
}
