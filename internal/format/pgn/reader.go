package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"precept/board"
	"precept/internal/format/textfile"
)

// The limits on one game. The longest that the rules allow has under 18,000 plies.
const (
	maxGameSize = 8 << 20
	maxMoves    = 200_000 // variations included
	maxTokens   = 1_000_000
	maxNesting  = 255
	maxTags     = 500
	maxNAGs     = 32 // on one move
)

var errTooLarge = fmt.Errorf("the game has more than %d MB of text", maxGameSize>>20)

// Error reports a game that cannot be read. The games after it still can.
type Error struct {
	File string
	Line int // of the fault
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("%s: %v", place(e.File, e.Line), e.Err) }
func (e *Error) Unwrap() error { return e.Err }

func place(file string, line int) string {
	if file == "" {
		return fmt.Sprint("line ", line)
	}
	return fmt.Sprintf("%s:%d", file, line)
}

// warning reports a fault that left a game's main line plain, and what the reader did about it.
type warning struct {
	fault  *Error
	remedy string
}

func (w warning) Error() string {
	return fmt.Sprintf("%s: warning: %v (%s)", place(w.fault.File, w.fault.Line), w.fault.Err, w.remedy)
}

func addWarning(warnings []error, fault *Error, remedy string) []error {
	const most = 20
	if len(warnings) >= most {
		return warnings
	}
	return append(warnings, warning{fault, remedy})
}

// Reader reads games one at a time, holding only the current one in memory.
//
// It first finds where a game's text ends, which needs no chess, so one game's fault never harms the next.
// Then it plays through that text: see [reading].
type Reader struct {
	name      string
	scanner   scanner
	token     token
	unread    bool // token belongs to the next game, or to the caller
	gameStart int64
	tokens    []token // the current game's movetext
	stack     []Move  // lent to each reading
	sawGame   bool
	proseLine int // of the first text that was passed over
	skipped   int
}

// NewReader reads r in any encoding that [textfile.NewReader] accepts. The name appears in errors.
func NewReader(r io.Reader, name string) *Reader {
	return &Reader{name: textfile.DisplayName(name), scanner: scanner{lines: textfile.NewLines(r, maxGameSize)}}
}

// Skipped returns how many times [Reader.Next] has returned an [*Error].
func (r *Reader) Skipped() int { return r.skipped }

// Next returns the next game, or [io.EOF] after the last. A broken game gives an [*Error], and
// the next call goes on after it. Any other error means that the input can be read no further.
func (r *Reader) Next() (*Game, error) {
	comment := r.skipToGame()
	if r.token.kind == endToken {
		return nil, r.endError()
	}
	r.sawGame = true
	game := &Game{Line: r.token.line}
	if r.token.kind != tagToken {
		game.Comment = comment
	}
	fault := r.readTags(game)
	if tooMuch := r.collect(game); fault == nil {
		fault = tooMuch
	}
	if fault == nil {
		game.CutShort = r.token.kind != resultToken && !r.cutOddResult(game)
		fault = r.readMoves(game)
	}
	if r.token.kind == endToken && r.scanner.err != io.EOF {
		return nil, r.endError()
	}
	if fault != nil {
		r.skipped++
		return nil, fault
	}
	r.readResult(game)
	return game, nil
}

func (r *Reader) advance() *token {
	if !r.unread {
		r.token = r.scanner.next()
	}
	r.unread = false
	return &r.token
}

func (r *Reader) fault(line int, err error) *Error { return &Error{File: r.name, Line: line, Err: err} }

func (r *Reader) endError() error {
	if err := r.scanner.err; err != io.EOF {
		if r.name == "" {
			return err
		}
		return fmt.Errorf("%s: %w", r.name, err)
	}
	if !r.sawGame && r.proseLine > 0 {
		r.sawGame = true
		r.skipped++
		return r.fault(r.proseLine, errors.New(`this is not PGN: expected tags like [Event "..."] or moves like 1. e4 e5`))
	}
	return io.EOF
}

// skipToGame leaves a game's first token unread, and returns the comment just before it.
func (r *Reader) skipToGame() (comment string) {
	for {
		for s := &r.scanner; !r.unread && s.skipSpace() && s.atProse(); s.rest = "" {
			if r.proseLine == 0 {
				r.proseLine = s.lines.Number()
			}
		}
		t := r.advance()
		if t.kind != commentToken || t.err != nil {
			r.unread, r.gameStart = true, r.scanner.consumed-int64(len(r.scanner.rest))
			return comment
		}
		comment = t.text
	}
}

// readTags reads all the tags, even past a broken one, and sets up the starting position.
func (r *Reader) readTags(game *Game) (fault *Error) {
	variantLine, fenLine := game.Line, game.Line
	for t := r.advance(); ; t = r.advance() {
		if t.kind == commentToken && t.err == nil && r.scanner.skipSpace() && strings.HasPrefix(r.scanner.rest, "[") {
			continue // a remark among the tags
		}
		// A game with neither moves nor a result ends where a tag comes round again.
		if t.kind != tagToken || game.Tags.index(t.text) >= 0 && (t.afterBlank || t.text == "Event") {
			break
		}
		err := t.err
		if len(game.Tags) >= maxTags {
			err = fmt.Errorf("the game has more than %d tags", maxTags)
		} else if r.tooLarge() {
			err = errTooLarge
		}
		if err != nil {
			if fault == nil {
				fault = r.fault(t.line, err)
			}
			continue
		}
		if t.irregular {
			torn := fmt.Errorf("the tag %s lacks a quote or a bracket", clip(t.text))
			game.Warnings = addWarning(game.Warnings, r.fault(t.line, torn), fmt.Sprintf("read as %q", clip(t.value)))
		}
		game.Tags.Set(t.text, t.value)
		if strings.EqualFold(t.text, "Variant") {
			variantLine = t.line
		} else if strings.EqualFold(t.text, "FEN") {
			fenLine = t.line
		}
	}
	r.unread = true
	if fault != nil {
		return fault
	}

	parse, fen := board.ParseFEN, strings.Trim(game.Tags.Get("FEN"), "? \t")
	switch name := game.Tags.Get("Variant"); variantNamed(name) {
	case otherVariant:
		return r.fault(variantLine, fmt.Errorf("the variant %q is not supported, only standard chess and Chess960", clip(name)))
	case chess960:
		// A game from the usual start may leave out both tags.
		if parse = board.ParseFEN960; fen == "" && (game.Tags.index("FEN") >= 0 || game.Tags.Get("SetUp") == "1") {
			return r.fault(fenLine, errors.New("the game is Chess960, and no FEN tag gives its starting position"))
		}
	}
	var err error
	if game.Start, err = parse(cmp.Or(fen, board.StartFEN)); err != nil {
		return r.fault(fenLine, err)
	}
	return nil
}

func (r *Reader) tooLarge() bool {
	return r.scanner.consumed-int64(len(r.scanner.rest))-r.gameStart > maxGameSize
}

// readResult takes the result from its tag, or failing that from the end of the moves.
func (r *Reader) readResult(game *Game) {
	if game.Result, _ = ParseResult(game.Tags.Get("Result")); game.Result == board.NoResult {
		game.Result = r.token.result
	}
	// Some programs say why the game ended after the result.
	if rest := trimSpace(r.scanner.rest); r.token.kind == resultToken && strings.HasPrefix(rest, "{") && strings.Contains(rest, "}") {
		comment := &game.Comment
		if len(game.Moves) > 0 {
			comment = &game.Moves[len(game.Moves)-1].Comment
		}
		*comment = strings.TrimSpace(*comment + " " + r.advance().text)
	}
}
