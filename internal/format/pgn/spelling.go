package pgn

import (
	"strings"

	"precept/board"
)

// ParseResult reads a result as PGN writes it, or as people do: ½-½, 1:0, 1–0.
func ParseResult(text string) (result board.Result, ok bool) {
	if len(text) > len("0.5 – 0.5") {
		return board.NoResult, false
	}
	switch resultSpelling.Replace(text) {
	case "1-0":
		return board.WhiteWins, true
	case "0-1":
		return board.BlackWins, true
	case "1/2-1/2", "1/2":
		return board.Draw, true
	}
	return board.NoResult, text == "*"
}

var resultSpelling = strings.NewReplacer(" ", "", "–", "-", "—", "-", "−", "-", "‑", "-", ":", "-", "½", "1/2", "0.5", "1/2")

// glyphs are the symbols that annotators write in place of NAGs.
var glyphs = map[string]NAG{
	"!": Good, "?": Mistake, "!!": Brilliant, "??": Blunder, "!?": Interesting, "?!": Dubious,
	"□": 7, "=": 10, "∞": 13, "~": 13,
	"+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15,
	"+/-": 16, "±": 16, "-/+": 17, "∓": 17, "+-": 18, "+−": 18, "-+": 19, "−+": 19,
	"⨀": 22, "⟳": 32, "↑": 36, "→": 40, "=/∞": 44, "=∞": 44, "⇆": 132, "∆": 140, "⌓": 142, "N": 146, "D": 201,
}

// splitMarks parts a word such as "Nf3+!?±" into the move and its glyphs. Either may be missing.
func splitMarks(word string) (move string, nags []NAG) {
	if word == "" || isDigit(word[len(word)-1]) || isNullMove(word) {
		return word, nil
	}
	if word = strings.TrimRight(word, ".…"); word == "" {
		return "", nil
	}
	switch word {
	case "N", "D":
		return "", []NAG{glyphs[word]}
	case "e.p", "ep":
		return "", nil
	}
	move = strings.TrimRight(word, "!?+#=/-−~□∞⩲⩱±∓⨀⟳↑→⇆∆⌓")
	if strings.HasPrefix(word, "--") {
		move = "--"
	}
	for marks := word[len(move):]; marks != ""; {
		size := min(len(marks), len("=/∞"))
		for size > 1 && glyphs[marks[:size]] == 0 {
			size--
		}
		if nag := glyphs[marks[:size]]; nag != 0 {
			nags = append(nags, nag)
		}
		marks = marks[size:]
	}
	return move, nags
}

// IsMark reports whether a word only says something about the move before it, as +, !? and e.p. do.
func IsMark(word string) bool {
	move, _ := splitMarks(word)
	return move == ""
}

func isNullMove(word string) bool {
	return word == "--" || word == "Z0" || word == "0000" || word == "@@@@" || word == "null"
}

type variant uint8

const (
	otherVariant variant = iota
	standardChess
	chess960
)

var variantSpelling = strings.NewReplacer(" ", "", "-", "", "_", "")

// variantNamed reads the value of a Variant tag.
func variantNamed(name string) variant {
	switch variantSpelling.Replace(strings.ToLower(name)) {
	case "", "?", "standard", "standardchess", "chess", "normal", "classic", "classical", "fromposition", "odds", "oddschess":
		return standardChess
	case "chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc", "dfrc", "freestyle", "wild/fr":
		return chess960
	}
	return otherVariant
}

func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// oneLine turns each run of spaces, line breaks and control characters into one space.
func oneLine(text string) string {
	for i := range len(text) {
		if text[i] < ' ' || text[i] == ' ' && (i == 0 || i == len(text)-1 || text[i+1] == ' ') {
			return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' }), " ")
		}
	}
	return text
}

// clip shortens a user's text for an error message.
func clip(text string) string {
	const longest = 60
	if len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "..."
	}
	return text
}
