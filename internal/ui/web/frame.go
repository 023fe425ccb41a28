package web

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"precept/board"
	"precept/eval"
	"precept/internal/player/study"
	"precept/internal/teach/coach"
)

// A frame is a position as the page draws it, with the move that led to it.
// page/script/types.d.ts describes this and the other JSON from the page's side.
type frame struct {
	FEN      string `json:"fen"`
	Board    string `json:"board"` // 64 FEN letters or dots, from a8 to h1
	Turn     string `json:"turn"`
	Number   int    `json:"number"`
	Check    string `json:"check"`    // the square of a king in check
	Material int    `json:"material"` // White's lead in pawns

	SAN   string   `json:"san"`
	From  string   `json:"from"`
	To    string   `json:"to"`
	Drops []string `json:"drops,omitempty"` // in a list of legal moves: where the piece may be put down
}

func frameOf(p *board.Position) frame {
	f := frame{FEN: p.FEN(), Turn: sideName(p.Turn()), Number: p.MoveNumber()}
	var letters strings.Builder
	for i := range 64 {
		piece := p.PieceAt(board.NewSquare(i%8, 7-i/8))
		letters.WriteString(piece.String())
		if piece.Color() == board.White {
			f.Material += piece.Type().Value() / board.Pawn.Value()
		} else {
			f.Material -= piece.Type().Value() / board.Pawn.Value()
		}
	}
	f.Board = letters.String()
	if p.InCheck() {
		f.Check = p.King(p.Turn()).String()
	}
	return f
}

func frameAfter(p *board.Position, move board.Move) frame {
	next := p.Play(move)
	f := frameOf(&next)
	f.SAN = p.SAN(move)
	if move != board.NullMove {
		to := move.To()
		if move.IsCastle() {
			to, _ = move.CastleSquares()
		}
		f.From, f.To = move.From().String(), to.String()
	}
	return f
}

func lineFrames(start *board.Position, moves []board.Move) []frame {
	frames, p := make([]frame, len(moves)), *start
	for i, move := range moves {
		frames[i], p = frameAfter(&p, move), p.Play(move)
	}
	return frames
}

// legalFrames lets the page show any move at once, without asking.
func legalFrames(p *board.Position) []frame {
	frames := []frame{}
	for _, move := range p.LegalMoves() {
		f := frameAfter(p, move)
		f.Drops = []string{move.To().String()}
		// A king castles onto its rook, or onto its own new square unless that means another move.
		if move.IsCastle() && !slices.Contains(f.Drops, f.To) {
			if meant, _ := p.ParseMove(f.From + f.To); meant == move {
				f.Drops = append(f.Drops, f.To)
			}
		}
		frames = append(frames, f)
	}
	return frames
}

func sideName(c board.Color) string { return strings.ToLower(c.String()) }

func squareNames(squares []board.Square) []string {
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = square.String()
	}
	return names
}

// A standing is a score from White's side.
type standing struct {
	Score   string  `json:"score"`
	Chances float64 `json:"chances"` // White's expected score, from 0 to 100
}

func standingOf(score eval.Score) standing {
	s := standing{Score: score.String(), Chances: coach.Expected(score)}
	switch {
	case score == 0:
		s.Score = "0.00"
	// A game that is over, or one that the tablebases have decided.
	case score == eval.Mate, score > 0 && score.IsDecisive() && !score.IsMate():
		s.Score = board.WhiteWins.String()
	case score == -eval.Mate, score.IsDecisive() && !score.IsMate():
		s.Score = board.BlackWins.String()
	}
	return s
}

// A place is how the page names a position: with the moves that led to it, which repetition needs.
type place struct {
	FEN   string   `json:"fen"` // empty for the usual start
	Moves []string `json:"moves"`
}

func readPlace(r *http.Request) (*board.Game, error) {
	request, err := readJSON[place](r)
	if err != nil {
		return nil, err
	}
	return request.game()
}

func (p place) game() (*board.Game, error) {
	if len(p.Moves) > maxPlies {
		return nil, tooManyPlies(maxPlies)
	}
	start := board.Start()
	if p.FEN != "" {
		var err error
		if start, err = board.ParseFEN(p.FEN); err != nil {
			return nil, err
		}
	}
	game := board.NewGame(start)
	for _, text := range p.Moves {
		move, err := study.ParseMove(game.Position(), text)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return nil, err
		}
	}
	return game, nil
}

func tooManyPlies(limit int) error {
	return fmt.Errorf("that game is %w: the limit is %d moves a side", errTooLarge, limit/2)
}
