package pgn

import (
	"math/rand/v2"
	"strings"
	"testing"

	"precept/board"
)

func firstComment(t *testing.T, text string) string {
	t.Helper()
	game, err := NewReader(strings.NewReader(text), "").Next()
	if err != nil {
		t.Fatal(err)
	}
	return game.Comment
}

func TestAnAuthorsLineBreaksAreToldFromWrapping(t *testing.T) {
	full := strings.Repeat("word ", 14) + "end"
	for written, want := range map[string]string{
		"Plans:\r\n- b4\r\n\r\n\r\n- f3": "Plans:\n- b4\n\n- f3",
		"\n" + full + "\nwrapped\n":      full + " wrapped",
		full + "  \n    indented":        full + " indented",
		full + "\n\nparagraph":           full + "\n\nparagraph",
		full + full + "\nnever wrapped":  full + full + "\nnever wrapped",
	} {
		if got := firstComment(t, "{"+written+"} 1. e4 *"); got != want {
			t.Errorf("%q is read as %q", written, got)
		}
	}
}

func TestACommentIsReadAsItWasWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	words := []string{"a", "knight", "12. Nf3", "[%cal Ge2e4,Rd2d4,Bg1f3]", "[Event", "%", "позиция", "{x}", "the", "and", "\n", "\n\n"}
	for range 500 {
		comment, text := "", new(strings.Builder)
		for range random.IntN(60) {
			comment += " " + words[random.IntN(len(words))]
		}
		if err := Write(text, &Game{Start: board.Start(), Comment: comment}); err != nil {
			t.Fatal(err)
		} else if got := firstComment(t, text.String()); got != AsComment(comment) {
			t.Fatalf("%q has become %q by way of\n%s", AsComment(comment), got, text)
		}
	}
}
