package pgn

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"precept/board"
	"precept/internal/format/screen"
)

// lineWidth is exceeded only by a tag, or by a word that cannot be broken.
const lineWidth = 79

// Write writes a game, and the empty line after it, in one call of w.Write.
//
// The seven standard tags come first, with "?" for what is missing. Result, SetUp, FEN and Variant
// follow from the game's own fields. PGN cannot escape braces, so those in comments become round
// brackets. If a move is illegal, nothing is written.
func Write(w io.Writer, game *Game) error {
	if game.Start.Occupied() == 0 {
		return errors.New("the game has no starting position")
	}
	var out writer
	for _, tag := range tagsToWrite(game) {
		fmt.Fprintf(&out.text, "[%s \"%s\"]\n", tag.Name, tagEscaper.Replace(screen.Safe(tag.Value)))
	}
	out.text.WriteByte('\n')
	if err := out.line(game.Comment, game.Moves, game.Start); err != nil {
		return err
	}
	out.word(game.Result.String())
	out.flush()
	out.text.WriteString("\n\n")
	_, err := w.Write(out.text.Bytes())
	return err
}

var tagEscaper = strings.NewReplacer(`"`, `\"`, `\`, `\\`)

func tagsToWrite(game *Game) Tags {
	tags := Tags{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}, {"Result", "*"}}
	for _, tag := range game.Tags {
		name := []byte(tag.Name)
		for i, b := range name {
			if !isLetter(b) && !isDigit(b) {
				name[i] = '_'
			}
		}
		tags.Set(cmp.Or(string(name), "_"), tag.Value)
	}
	tags.Set("Result", game.Result.String())

	if named := variantNamed(tags.Get("Variant")); game.Start.Chess960() && named != chess960 {
		tags.Set("Variant", "Chess960")
	} else if !game.Start.Chess960() && named != standardChess {
		tags.Delete("Variant")
	}
	if fen := game.Start.FEN(); fen != board.StartFEN {
		tags.Set("SetUp", "1")
		tags.Set("FEN", fen)
	} else {
		tags.Delete("SetUp")
		tags.Delete("FEN")
	}
	return tags
}

// writer wraps movetext. It holds back the latest word, so that a bracket can still join it.
type writer struct {
	text    bytes.Buffer
	column  int
	pending string
	opened  bool // pending is a ( that the next word joins
}

func (w *writer) word(word string) {
	// Some readers take a line that begins with [ for a tag, and with % for an escape, even in a comment.
	if word[0] == '[' || word[0] == '%' {
		word = " " + word
	} else if !w.opened {
		w.flush()
	}
	w.pending, w.opened = w.pending+word, false
}

func (w *writer) flush() {
	if w.pending == "" {
		return
	}
	if w.column > 0 {
		if w.column+1+len(w.pending) > lineWidth {
			w.text.WriteByte('\n')
			w.column = 0
		} else {
			w.text.WriteByte(' ')
			w.column++
		}
	}
	w.text.WriteString(w.pending)
	w.column += len(w.pending)
	w.pending = ""
}

// comment reports whether there was anything to write.
func (w *writer) comment(text string) bool {
	if text = AsComment(text); text == "" {
		return false
	}
	text = "{" + text + "}"
	// Scores and clock times stay on one line, where scripts can find them.
	if len(text) <= lineWidth/2 && !strings.Contains(text, "\n") {
		w.word(text)
		return true
	}
	for i, line := range strings.Split(text, "\n") {
		words := screen.Words(line)
		if i > 0 {
			w.flush()
			w.text.WriteByte('\n')
			if w.column = 0; len(words) > 0 {
				w.pending, words = ownLine+words[0], words[1:]
			}
		}
		for _, word := range words {
			w.word(word)
		}
	}
	return true
}

func (w *writer) line(opening string, moves []Move, position board.Position) error {
	w.comment(opening)
	interrupted := true // Black's move needs its number again
	for _, move := range moves {
		if !position.IsLegal(move.Move) && (move.Move != board.NullMove || position.InCheck()) {
			return fmt.Errorf("%s %w in %s", move.Move, board.ErrIllegalMove, position.FEN())
		}
		number := ""
		if position.Turn() == board.White {
			number = strconv.Itoa(position.MoveNumber()) + ". "
		} else if interrupted {
			number = strconv.Itoa(position.MoveNumber()) + "... "
		}
		w.word(number + position.SAN(move.Move))
		for _, nag := range move.NAGs {
			w.word("$" + strconv.Itoa(int(nag)))
		}
		interrupted = w.comment(move.Comment)
		for _, variation := range move.Variations {
			if len(variation.Moves) == 0 {
				continue
			}
			w.word("(")
			w.opened = true
			if err := w.line(variation.Comment, variation.Moves, position); err != nil {
				return err
			}
			w.pending += ")"
			interrupted = true
		}
		position = position.Play(move.Move)
	}
	return nil
}
