package lessons

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// Find returns the lesson on a term, however it is spaced or capitalised. Failing that, it returns
// the lessons whose names contain the term, which may be none.
func Find(term string) []Lesson {
	term = fold(term)
	var near []Lesson
	for _, lesson := range All() {
		names := lesson.names()
		if slices.Contains(names, term) {
			return []Lesson{lesson}
		}
		if len(term) > 2 && slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, term) }) {
			near = append(near, lesson)
		}
	}
	return near
}

// FindOne returns the one lesson that a term stands for. Its error names those that come nearest.
func FindOne(term string) (Lesson, error) {
	switch found := Find(term); len(found) {
	case 1:
		return found[0], nil
	case 0:
		return Lesson{}, fmt.Errorf("there is no lesson on %.40q. The nearest: %s", term, IDs(nearest(term)))
	default:
		return Lesson{}, fmt.Errorf("%.40q fits several lessons: %s", term, IDs(found))
	}
}

// FindTopic returns the topic of that name.
func FindTopic(name string) (Topic, bool) {
	for _, topic := range Topics() {
		if strings.EqualFold(strings.TrimSpace(name), topic.Name) {
			return topic, true
		}
	}
	return Topic{}, false
}

// IDs lists lessons by the names that find them.
func IDs(lessons []Lesson) string {
	ids := make([]string, len(lessons))
	for i, lesson := range lessons {
		ids[i] = lesson.ID
	}
	return strings.Join(ids, ", ")
}

// nearest returns the few lessons whose names the fewest changes of a letter turn the term into.
func nearest(term string) []Lesson {
	term = fmt.Sprintf("%.40s", fold(term)) // no name is longer
	distance := func(lesson Lesson) int {
		var distances []int
		for _, name := range lesson.names() {
			distances = append(distances, levenshtein.ComputeDistance(term, name))
		}
		return slices.Min(distances)
	}
	all := All()
	least := distance(slices.MinFunc(all, func(a, b Lesson) int { return distance(a) - distance(b) }))
	all = slices.DeleteFunc(all, func(lesson Lesson) bool { return distance(lesson) > least })
	return all[:min(len(all), 3)]
}

func (l Lesson) names() []string {
	names := append([]string{l.ID, l.Title}, l.aliases...)
	for i, name := range names {
		names[i] = fold(name)
	}
	return names
}

// fold drops what varies between ways of typing a name: case, punctuation, "the" and a plural.
func fold(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	words = slices.DeleteFunc(words, func(word string) bool { return word == "the" || word == "a" })
	return strings.TrimSuffix(strings.ReplaceAll(strings.Join(words, ""), "center", "centre"), "s")
}
