package puzzles

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"

	"precept/internal/format/pgn"
	"precept/internal/format/textfile"
	"precept/internal/teach/insights"
)

// WriteJSON writes one line for each puzzle.
func WriteJSON(w io.Writer, all []Puzzle) error {
	encoder := json.NewEncoder(w)
	for _, p := range all {
		if err := encoder.Encode(p); err != nil {
			return err
		}
	}
	return nil
}

// WritePGN writes each puzzle as a game from its position, which a Lichess study takes as a chapter.
// The solution is the main line, and the move played is a variation.
func WritePGN(w io.Writer, all []Puzzle) error {
	for i, p := range all {
		start, solution, err := p.read()
		if err != nil {
			return err
		}
		name := fmt.Sprintf("Puzzle %d", i+1)
		game := &pgn.Game{Start: start, Comment: p.Prompt + " " + p.Source + ".", Moves: pgn.Plain(solution), Tags: pgn.Tags{
			{Name: "Event", Value: name},
			{Name: "ChapterName", Value: name},
			{Name: "Orientation", Value: strings.ToLower(start.Turn().String())},
			{Name: "Annotator", Value: "Precept"},
		}}
		if p.Reason != "" {
			game.Tags.Set("Theme", insights.Title(p.Reason))
		}
		first, last := &game.Moves[0], &game.Moves[len(solution)-1]
		first.NAGs, last.Comment = []pgn.NAG{pgn.Good}, p.Text
		if played, err := start.ParseMove(p.Played); err == nil {
			first.Variations = []pgn.Variation{{Moves: []pgn.Move{{Move: played, NAGs: []pgn.NAG{pgn.Mistake}, Comment: "As in the game."}}}}
		}
		if err := pgn.Write(w, game); err != nil {
			return err
		}
	}
	return nil
}

// epdText keeps to what every reader takes inside quotes, since they disagree about escapes.
var epdText = strings.NewReplacer(`"`, "'", `\`, "/", ";", ",")

// WriteEPD writes a test suite: bm is the best move, pv the solution, c0 the reason and c1 the game.
func WriteEPD(w io.Writer, all []Puzzle) error {
	for _, p := range all {
		start, _, err := p.read()
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(w, "%s bm %s; pv %s; id \"%s\"; c0 \"%s\"; c1 \"%s\"; hmvc %d; fmvn %d;\n",
			strings.Join(strings.Fields(start.FEN())[:4], " "), p.Solution[0], strings.Join(p.Solution, " "),
			p.ID(), p.Reason, epdText.Replace(p.Source), start.HalfmoveClock(), start.MoveNumber())
		if err != nil {
			return err
		}
	}
	return nil
}

var ownLine = regexp.MustCompile(`^(\{"fen":".*","solution":\[.*"prompt":".*\}|.* bm \S+; pv [^;]+; id "[0-9a-f]{16}"; c0 ".*"; c1 ".*"; hmvc \d+; fmvn \d+;)$`)

// Wrote reports whether r holds nothing but puzzles, in one of the three formats above.
func Wrote(r io.Reader) bool {
	text := bufio.NewReader(r)
	if first, _ := text.Peek(1); string(first) != "[" {
		return textfile.EveryLine(text, ownLine.MatchString)
	}
	return pgn.EveryGame(text, func(game *pgn.Game) bool {
		return game.Tags.Get("Annotator") == "Precept" && strings.HasPrefix(game.Tags.Get("ChapterName"), "Puzzle ")
	})
}
