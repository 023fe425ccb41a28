package play

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"precept/board"
	"precept/internal/format/openings"
)

// Revision stands for a game's moves and result. An action names the revision that the player was
// looking at, and is refused with ErrChanged if the game has gone on since.
type Revision string

// State is a game at one moment. It is a copy, which later play does not change.
type State struct {
	ID       ID
	Revision Revision
	Settings Settings
	Board    *board.Game
	Outcome  board.Outcome

	Clocks  [2]time.Duration // what each side has left, by colour
	Running bool             // the clock of the side to move is running

	Hinted, TookBack bool
	Saved            time.Time // when the game last changed
	DrawOffered      bool      // by the engine, with its last move. [Game.Draw] accepts, and a move declines

	// SaveError says why the file is behind the game, or is nil. Each change tries again.
	SaveError error
}

// Over reports whether the game has ended.
func (s State) Over() bool { return s.Outcome.Result != board.NoResult }

// PlayersTurn reports whether the game is waiting for the player.
func (s State) PlayersTurn() bool { return !s.Over() && s.Board.Position().Turn() == s.Settings.Color }

// EnginesTurn reports whether the game is waiting for [Game.Reply].
func (s State) EnginesTurn() bool { return !s.Over() && !s.PlayersTurn() }

// PlayerMoved reports whether the player has a move to take back.
func (s State) PlayerMoved() bool {
	plies := len(s.Board.Moves())
	return plies > 1 || plies == 1 && s.Board.Start().Turn() == s.Settings.Color
}

// Empty reports whether the game is still waiting for the player's first move, whatever the engine has played.
func (s State) Empty() bool { return !s.Over() && !s.PlayerMoved() }

// Opening returns the opening's name, or "" if it has none.
func (s State) Opening() string { return openings.Name(s.Board) }

// Score returns +1 if the player has won, -1 if the player has lost, and otherwise 0.
func (s State) Score() int {
	switch s.Outcome.Result {
	case board.WinFor(s.Settings.Color):
		return 1
	case board.WinFor(s.Settings.Color.Other()):
		return -1
	}
	return 0
}

// Unrated says in a few words why the game does not count for the rating, or returns "" if it does.
func (s State) Unrated() string {
	switch {
	case s.Settings.Practice != "":
		return "practice"
	case s.Settings.Opening != "":
		return "opening practice"
	case s.Settings.Odds != Odds{}:
		return "odds"
	case s.Settings.setUp():
		return "set-up position"
	case s.Settings.Emphasis != "":
		return "own emphasis"
	case s.Settings.Level == FullStrength:
		return "full strength"
	case s.TookBack:
		return "move taken back"
	case s.Hinted:
		return "hint used"
	case s.Over() && !s.PlayerMoved():
		return "no move made"
	}
	return ""
}

// setUp reports whether the game begins from a position of the player's own, or an ending to practise.
func (s Settings) setUp() bool { return s.Odds.Piece == board.NoPieceType && !isOpeningArray(&s.Start) }

func isOpeningArray(p *board.Position) bool {
	if !p.Chess960() {
		usual := board.Start()
		return p.Key() == usual.Key()
	}
	for number := range 960 {
		if array, _ := board.Start960(number); array.Key() == p.Key() {
			return true
		}
	}
	return false
}

// Announcement tells the player how the game ended and by which rule, or returns "" if it has not.
func (s State) Announcement() string {
	if s.Settings.holding() && s.Outcome.Result == board.Draw {
		return s.rule() + " You have held the ending."
	}
	return s.rule()
}

func (s State) rule() string {
	verdict := [3]string{"Precept wins", "Draw", "You win"}[s.Score()+1]
	switch s.Outcome.Ending {
	case board.Checkmate:
		return verdict + " by checkmate."
	case board.Resignation:
		if s.Score() > 0 {
			return "You win: Precept resigns."
		}
		return verdict + " by resignation."
	case board.Agreement:
		return "Draw by agreement."
	case board.Stalemate:
		return fmt.Sprintf("Draw by stalemate: %s has no legal move and is not in check.", s.Board.Position().Turn())
	case board.Repetition:
		return "Draw by threefold repetition: the same position has occurred three times."
	case board.FiftyMoves:
		return "Draw by the fifty-move rule: fifty moves each without a capture or a pawn move."
	case board.InsufficientMaterial:
		return "Draw by insufficient material: neither side can ever give mate."
	case board.TimeForfeit:
		late := s.Board.Position().Turn()
		if s.Outcome.Result == board.Draw {
			return fmt.Sprintf("Draw: %s ran out of time, but %s has too little left to mate with.", late, late.Other())
		}
		return fmt.Sprintf("%s on time: %s's clock ran out.", verdict, late)
	}
	return ""
}

func revisionOf(game *board.Game, outcome board.Outcome) Revision {
	sum := sha256.Sum256(fmt.Append(nil, game.Start().FEN(), game.Moves(), outcome.Result))
	return Revision(hex.EncodeToString(sum[:8]))
}
