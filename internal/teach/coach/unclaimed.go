package coach

import "precept/board"

// playedOn returns the game from the last point at which a draw could be claimed and was not, with the
// count of moves or repetitions begun afresh. Otherwise every later move would be judged a draw.
func playedOn(game *board.Game) *board.Game {
	whole, rest := board.NewGame(*game.Start()), board.NewGame(*game.Start())
	for ply := 0; ; ply++ {
		switch whole.Outcome().Ending {
		case board.FiftyMoves:
			rest = board.NewGame(whole.Position().WithClock(0))
		case board.Repetition:
			rest = board.NewGame(*whole.Position())
		}
		if ply == len(game.Moves()) {
			return rest
		}
		_, _ = whole.Play(game.Moves()[ply]), rest.Play(game.Moves()[ply]) // the game has accepted it
	}
}
