package play

import (
	"fmt"
	"slices"
	"strings"

	"precept/board"
	"precept/internal/format/openings"
	"precept/internal/format/pgn"
	"precept/internal/teach/coach"
)

// ParseOpening reads an opening to practise, by name or as moves, and returns it as Settings.Opening holds it.
// An empty text or "none" gives "".
func ParseOpening(text string) (string, error) {
	if text = strings.TrimSpace(text); text == "" || strings.EqualFold(text, "none") {
		return "", nil
	}
	line, err := readOpening(text)
	if err != nil || line.Name != "" {
		return line.Name, err
	}
	return coach.Numbered(new(board.Start()), line.Moves), nil
}

// readOpening takes a text for moves if it begins with one, or with its number.
func readOpening(text string) (openings.Line, error) {
	start := board.Start()
	first, _, _ := strings.Cut(text, " ")
	if !strings.ContainsAny(first, "12345678") {
		line, err := openings.Find(text)
		if err != nil {
			err = fmt.Errorf("%w. You can also give moves, such as \"1. e4 c5\"", err)
		}
		return line, err
	}
	game, err := pgn.ParseTyped(text)
	switch {
	case err != nil:
		return openings.Line{}, fmt.Errorf("in the opening, %w", err)
	case game.Start().Key() != start.Key() || len(game.Moves()) == 0 || slices.Contains(game.Moves(), board.NullMove):
		return openings.Line{}, fmt.Errorf("an opening is a name, or moves from the usual start, and %.60q is neither", text)
	}
	return openings.Line{Moves: game.Moves()}, nil
}

func (s Settings) openingSentence() string {
	name := s.Opening
	if line, err := readOpening(name); err == nil && line.Name != "" {
		name += " (" + coach.Numbered(new(board.Start()), line.Moves) + ")"
	}
	return "The opening to practise is " + name + "."
}

// repertoire returns the lines of the opening being practised. Without one it is empty.
func (s Settings) repertoire() openings.Repertoire {
	if s.Opening == "" {
		return nil
	}
	line, err := readOpening(s.Opening)
	if err != nil {
		return nil // a saved game may name an opening that this release lacks, and can still be played
	}
	return openings.NewRepertoire(line)
}

// OpeningNote tells a player who is practising an opening that their last move left it, and what the book
// move was, or that its line has just run out. Otherwise it is "".
func (s State) OpeningNote() string {
	lines, game := s.Settings.repertoire(), s.Board.Clone()
	// Only the player's last move and the reply to it are news.
	for after := *game.Position(); game.Undo(); after = *game.Position() {
		before := game.Position()
		expected, players := lines.Moves(before), before.Turn() == s.Settings.Color
		switch played := s.Board.Moves()[len(game.Moves())]; {
		case len(expected) > 0 && !lines.Has(&after):
			return fmt.Sprintf("%s leaves the opening (%s). The book move was %s.",
				coach.Numbered(before, []board.Move{played}), s.Settings.Opening, anyOf(before, expected))
		case len(expected) > 0 && len(lines.Moves(&after)) == 0:
			return fmt.Sprintf("The book line ends with %s. From here you are on your own.", coach.Numbered(before, []board.Move{played}))
		case players:
			return ""
		}
	}
	return ""
}

// anyOf lists the first few moves as alternatives.
func anyOf(p *board.Position, moves []board.Move) string {
	var names []string
	for _, move := range moves[:min(len(moves), 4)] {
		names = append(names, coach.Numbered(p, []board.Move{move}))
	}
	return strings.Join(names, " or ")
}
