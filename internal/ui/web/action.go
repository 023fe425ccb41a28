package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"precept/board"
	"precept/internal/player/play"
	"precept/internal/teach/coach"
	"precept/search"
)

// An action is something done to a game, by a player who is looking at the given revision.
type action struct {
	Name     string        `json:"action"`
	Revision play.Revision `json:"revision"`
	Move     string        `json:"move"`
	Toss     bool          `json:"toss"` // for "again": the colours are drawn afresh
}

// A hintView is a hint or a threat.
type hintView struct {
	Idea    string       `json:"idea"` // empty for a threat
	Reason  coach.Reason `json:"reason"`
	Squares []string     `json:"squares"`
	Text    string       `json:"text"`
	Move    *frame       `json:"move"`
}

var errDeclined = errors.New("the draw is declined: Precept wants to play on")

// refusals are ordinary events in a game. They are answered with the game as it stands.
var refusals = []error{
	play.ErrChanged, play.ErrOver, play.ErrWrongTurn, play.ErrNothingToUndo, errDeclined,
	board.ErrNotAMove, board.ErrIllegalMove, board.ErrAmbiguousMove,
}

// act takes an action, and answers with the whole game.
func (s *Server) act(w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[action](r)
	if err != nil {
		return err
	}
	game, err := s.games.get(play.ID(r.PathValue("id")))
	if err != nil {
		return err
	}
	var pause time.Duration
	var hint *hintView
	var interruption *judgementView
	switch ctx := r.Context(); request.Name {
	case "look":
	case "coach-on", "coach-off":
		game.SetCoach(request.Name == "coach-on")
	case "instant-on", "instant-off":
		game.SetInstant(request.Name == "instant-on")
	case "move":
		err = move(game, request)
	case "undo":
		_, err = game.Undo(request.Revision)
	case "resign":
		_, err = game.Resign(request.Revision)
	case "retry":
		var retry *play.Game
		if retry, err = game.Retry(); err == nil {
			game = s.games.add(retry)
		}
	case "again":
		settings := game.State().Settings
		if request.Toss {
			settings.Color, _ = play.ParseColor("random")
		}
		if game, err = s.games.start(settings.Again()); err != nil {
			return err
		}
	case "think":
		pause, err = s.think(ctx, game)
	case "reply":
		err = s.reply(ctx, game)
	case "draw":
		err = s.offerDraw(ctx, game, request.Revision)
	case "consult":
		interruption, err = s.consult(ctx, game)
	case "hint", "threat":
		hint, err = s.hint(ctx, game, request)
	default:
		return fmt.Errorf("%.40q is not an action", request.Name)
	}
	game.update(0)
	if err != nil && !slices.ContainsFunc(refusals, func(refusal error) bool { return errors.Is(err, refusal) }) {
		return err
	}
	view := gameOf(game.State())
	view.Hint, view.Interruption, view.Pause = hint, interruption, pause.Milliseconds()
	if err != nil {
		view.Refusal = err.Error()
	}
	return send(w, view)
}

func move(game *openGame, request action) error {
	// The text means something only in the position that the player saw, with the player to move.
	// In any other, the game says what is wrong.
	chosen := board.NoMove
	if state := game.State(); state.Revision == request.Revision && state.PlayersTurn() {
		var err error
		if chosen, err = state.Board.Position().ParseMove(request.Move); err != nil {
			return err
		}
	}
	_, err := game.Move(request.Revision, chosen)
	return err
}

// think has Precept decide on its turn, and returns how long a person would yet take over it. The page waits that out,
// so that the player can take back or resign meanwhile, and then asks for the reply.
func (s *Server) think(ctx context.Context, game *openGame) (pause time.Duration, err error) {
	err = s.opponents.use(ctx, func(engine *search.Engine) error {
		if game.State().EnginesTurn() {
			game.Resume()
			game.update(0) // so that the clock is seen to run
		}
		game.UseTablebases(s.Tablebases)
		decision, err := game.Decide(ctx, engine)
		if err == nil {
			game.decision.Store(&decision)
			pause = decision.Pause
		}
		return err
	})
	if errors.Is(err, play.ErrWrongTurn) || errors.Is(err, play.ErrOver) {
		return 0, nil // another window was first, and the answer shows what it did
	}
	return pause, err
}

// reply carries out the decision, and first makes one if there is none for this position.
func (s *Server) reply(ctx context.Context, game *openGame) error {
	if game.respond() {
		return nil
	}
	_, err := s.think(ctx, game)
	game.respond()
	return err
}

func (s *Server) offerDraw(ctx context.Context, game *openGame, seen play.Revision) error {
	return s.opponents.use(ctx, func(engine *search.Engine) error {
		state, err := game.Draw(ctx, engine, seen)
		if err == nil && !state.Over() {
			return errDeclined
		}
		return err
	})
}

// consult returns the coach's objection to the player's last move, or nil if there is none.
func (s *Server) consult(ctx context.Context, game *openGame) (objection *judgementView, err error) {
	err = s.coaches.use(ctx, func(adviser *coach.Coach) error {
		state := game.State()
		judgement, err := game.Interruption(ctx, adviser)
		if judgement != nil && game.State().Revision == state.Revision {
			state.Board.Undo()
			objection = new(judgementOf(state.Board.Position(), *judgement))
		}
		return err
	})
	return objection, err
}

func (s *Server) hint(ctx context.Context, game *openGame, request action) (view *hintView, err error) {
	err = s.coaches.use(ctx, func(adviser *coach.Coach) error {
		position := game.State().Board.Position()
		if request.Name == "hint" {
			hint, err := game.Hint(ctx, adviser, request.Revision)
			if err == nil {
				view = &hintView{hint.Idea, hint.Reason, squareNames(hint.Squares), hint.Text, frameIfLegal(position, hint.Move)}
			}
			return err
		}
		threat, err := game.Threat(ctx, adviser, request.Revision)
		if err == nil {
			view = &hintView{Reason: threat.Reason, Squares: squareNames(threat.Squares), Text: threat.Text}
			if !position.InCheck() {
				view.Move = frameIfLegal(new(position.Play(board.NullMove)), threat.Move)
			}
		}
		return err
	})
	return view, err
}

func frameIfLegal(p *board.Position, move board.Move) *frame {
	if !p.IsLegal(move) {
		return nil
	}
	return new(frameAfter(p, move))
}
