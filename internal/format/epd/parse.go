package epd

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"precept/board"
	"precept/internal/format/pgn"
)

// Parse reads one line.
func Parse(line string) (*Record, error) {
	fields, rest := cutFEN(line)
	operations, err := parseOperations(rest)
	if err != nil {
		return nil, err
	}
	record := &Record{Operations: operations}
	if len(fields) == 4 {
		fields = append(fields, record.counter("hmvc", "0"), record.counter("fmvn", "1"))
	}
	record.FEN = strings.Join(fields, " ")
	if record.Position, err = board.ParseFEN(record.FEN); err != nil {
		return nil, err
	}
	record.Result = record.label()
	return record, nil
}

// isSeparator allows for files that have been through a spreadsheet or a web page.
func isSeparator(r rune) bool {
	return r <= ' ' || r == ',' || r == '|' || r > unicode.MaxASCII && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r))
}

// cutWord takes the text up to the next separator or semicolon.
func cutWord(text string) (word, rest string) {
	end := strings.IndexFunc(text, func(r rune) bool { return r == ';' || isSeparator(r) })
	if end < 0 {
		return text, ""
	}
	return text[:end], text[end:]
}

// cutFEN takes four fields, and the two counters if they follow after plain spaces.
func cutFEN(line string) (fields []string, rest string) {
	rest = strings.TrimLeftFunc(line, isSeparator)
	if quoted, ok := strings.CutPrefix(rest, `"`); ok {
		rest = strings.Replace(quoted, `"`, ";", 1)
	}
	for len(fields) < 6 {
		word, after := cutWord(strings.TrimLeftFunc(rest, unicode.IsSpace))
		if word == "" || len(fields) >= 4 && word != "-" && !isNumber(word) {
			break
		}
		fields, rest = append(fields, word), after
	}
	return fields, rest
}

func isNumber(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

func (r *Record) counter(name, otherwise string) string {
	if text := r.Text(name); isNumber(text) {
		return text
	}
	return otherwise
}

func parseOperations(text string) (operations []Operation, err error) {
	for open, afterString := false, false; ; {
		if text = strings.TrimLeftFunc(text, isSeparator); text == "" {
			return operations, nil
		}
		if text[0] == ';' {
			open, text = false, text[1:]
			continue
		}
		var word string
		quoted := beginsString(text)
		if !quoted {
			word, text = cutWord(text)
		} else if word, text, err = cutString(text); err != nil {
			return nil, err
		}
		if open && !quoted {
			current := operations[len(operations)-1]
			if len(current.Operands) == 0 && strings.EqualFold(word, current.Name) {
				continue // the name was written twice
			}
			open = !beginsOperation(word, text, current, afterString)
		}
		if afterString = quoted; !open {
			open, operations = true, append(operations, Operation{})
			if !quoted && 'a' <= word[0]|0x20 && word[0]|0x20 <= 'z' {
				operations[len(operations)-1].Name = word
				continue
			}
		}
		last := &operations[len(operations)-1]
		last.Operands = append(last.Operands, word)
	}
}

var (
	// valueOpcode matches the operations whose operands are moves or numbers.
	valueOpcode = regexp.MustCompile(`^(?i:bm|am|pm|sm|pv|dm|ce|ac[dns]|hmvc|fmvn|rc|noop)$|^D\d+$`)
	textOpcode  = regexp.MustCompile(`^(?i:id|eco|nic|[cv]\d)$`)
)

// beginsOperation reports whether a word, with the rest of the line after it, is the name of the next
// operation although no semicolon ended the current one.
func beginsOperation(word, rest string, current Operation, afterString bool) bool {
	if len(current.Operands) == 0 || !afterString && current.Name != "" && !valueOpcode.MatchString(current.Name) {
		return false // in a remark without quotes, any word may be text
	}
	if isSquare := len(word) == 2 && word[0]|0x20 == 'c' && '1' <= word[1] && word[1] <= '8'; isSquare && !afterString {
		return beginsString(strings.TrimLeftFunc(rest, isSeparator))
	}
	return valueOpcode.MatchString(word) || textOpcode.MatchString(word)
}

func beginsString(text string) bool {
	return strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "“")
}

var stringUnescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// cutString takes a string from its opening quote to the first closing one that ends a word.
func cutString(text string) (value, rest string, err error) {
	if curled, ok := strings.CutPrefix(text, "“"); ok {
		if value, rest, ok = strings.Cut(curled, "”"); ok {
			return value, rest, nil
		}
	} else {
		for i := 1; i < len(text); i++ {
			if text[i] == '\\' && !endsInBackslash(text[i+1:]) {
				i++
			} else if text[i] == '"' {
				if word, _ := cutWord(text[i+1:]); word == "" {
					return stringUnescaper.Replace(text[1:i]), text[i+1:], nil
				}
			}
		}
	}
	return "", "", errors.New("a quoted operand has no closing quote")
}

// endsInBackslash reports whether the text after a backslash is the end of a string such as "C:\";
// from a program that escapes nothing: a quote that ends its operation, and that no later one could replace.
func endsInBackslash(text string) bool {
	rest, isQuote := strings.CutPrefix(text, `"`)
	if !isQuote {
		return false
	}
	rest = strings.TrimLeftFunc(rest, isSeparator)
	return rest == "" || rest[0] == ';' && strings.Count(rest, `"`)%2 == 0
}

// label finds the result among the operations that tuning sets keep it in.
func (r *Record) label() board.Result {
	for _, name := range [...]string{"c9", "result", "c2", "c1"} {
		if result := resultNamed(r.Text(name), name == "c9" || name == "result"); result != board.NoResult {
			return result
		}
	}
	bare, _ := r.Get("")
	for i, word := range slices.Backward(bare) {
		// A bare 0 or 1 could be a score, unless it comes last and nothing is in brackets.
		last := i == len(bare)-1 && !strings.HasPrefix(bare[0], "[")
		if result := resultNamed(strings.Trim(word, "[]"), last || strings.HasPrefix(word, "[")); result != board.NoResult {
			return result
		}
	}
	return board.NoResult
}

// resultNamed reads a result as PGN writes it or, if points is set, as White's points.
func resultNamed(text string, points bool) board.Result {
	if whole, fraction, ok := strings.Cut(text, "."); points {
		switch fraction = strings.TrimRight(fraction, "0"); {
		case whole == "1" && fraction == "":
			return board.WhiteWins
		case whole == "0" && fraction == "":
			return board.BlackWins
		case ok && whole == "0" && fraction == "5":
			return board.Draw
		}
	} else if ok && !strings.Contains(text, "-") {
		return board.NoResult
	}
	result, _ := pgn.ParseResult(text)
	return result
}
