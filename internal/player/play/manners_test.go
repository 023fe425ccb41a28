package play

import (
	"errors"
	"testing"
	"time"

	"precept/board"
	"precept/search"
)

func decideAfter(t *testing.T, settings Settings, moves string) (*Game, Decision) {
	store, _ := newStore(t)
	game := must(store.New(settings))
	playMoves(game, moves)
	return game, must(game.Decide(t.Context(), must(search.New())))
}

func TestWhoResigns(t *testing.T) {
	lost, shuffle := fen("6k1/5ppp/5n2/8/8/8/1Q3PPP/RR4K1 w - - 0 1"), "h3 h6 g3 g6 Kg2"
	for _, test := range []struct {
		name     string
		settings Settings
		moves    string
		want     bool
	}{
		{"level 1200", Settings{Level: 1200, Start: lost}, shuffle, true},
		{"full strength", Settings{Start: lost, Style: "attacker"}, shuffle, true},
		{"level 1150", Settings{Level: 1150, Start: lost}, shuffle, false},
		{"the player's flag may fall", Settings{Level: 1200, Start: lost, Clock: TimeControl{Base: 15 * time.Second}}, shuffle, false},
		{"just after a blunder", Settings{Level: 2000}, "e4 e5 Nf3 Qh4 Nxh4", false},
		{"two moves after it", Settings{Level: 2000}, "e4 e5 Nf3 Qh4 Nxh4 Ba3 Nxa3 d6 d4", true},
		{"practising an opening", Settings{Level: 2000, Opening: "Italian"}, "e4 e5 Nf3 Qh4 Nxh4 Ba3 Nxa3 d6 d4", false},
		{"giving a queen", Settings{Level: 2000, Odds: Odds{Piece: board.Queen}}, "e4 e5 Nf3 Nc6 Bc4 Nf6 d3", false},
		{"winning", Settings{Level: 2000, Start: lost, Color: board.Black}, "h3 h6 g3 g6 Kg2 Kg7", false},
	} {
		game, decision := decideAfter(t, test.settings, test.moves)
		state := must(game.Respond(decision))
		if resigned := state.Announcement() == "You win: Precept resigns."; resigned != test.want {
			t.Errorf("%s: %q", test.name, state.Announcement())
		}
	}
}

func TestPracticeEndingsAreNeverResigned(t *testing.T) {
	store, _ := newStore(t)
	game, engine := must(store.New(Settings{Practice: "two-rooks", Clock: TimeControl{Base: 5 * time.Second}})), must(search.New())
	for state := game.State(); len(state.Board.Moves()) < 8; {
		must(game.Move(state.Revision, engine.Search(t.Context(), state.Board, search.Limits{Depth: 3}, nil).Best()))
		if state = must(game.Respond(must(game.Decide(t.Context(), engine)))); state.Over() {
			t.Fatal(state.Announcement())
		}
	}
}

func TestADeadDrawIsOfferedAndStandsForOneMove(t *testing.T) {
	const shuffle = "Ke2 Ke7 Kd2 Kd7 Kc2"
	dead := Settings{Level: 1600, Start: fen("8/8/4k3/p1p1p1p1/P1P1P1P1/4K3/8/8 w - - 4 60")}
	game, decision := decideAfter(t, dead, shuffle)
	offered := must(game.Respond(decision))
	if !offered.DrawOffered || !must(Peek(game.keeper, offered.ID)).DrawOffered {
		t.Fatal("no draw is offered")
	}
	if playMoves(game, "Kb2").DrawOffered || must(game.Decide(t.Context(), must(search.New()))).offersDraw {
		t.Error("the offer is made again at once")
	}
	game, decision = decideAfter(t, dead, shuffle)
	if state := must(game.Draw(t.Context(), nil, must(game.Respond(decision)).Revision)); state.Outcome.Ending != board.Agreement {
		t.Errorf("accepting gave %q", state.Announcement())
	}
	dead.Start = fen("8/8/4k3/p1p1p1p1/P1P1P1P1/4K3/8/7R w - - 4 60")
	if _, decision := decideAfter(t, dead, shuffle); decision.offersDraw {
		t.Error("a draw is offered a rook down")
	}
}

func TestALevelTakesItsTimeAsAPersonWould(t *testing.T) {
	const middlegame, capture = "a3 e5 h3 d5 b3 Nf6 Bb2", "a3 e5 h3 d5 b3 Nf6 Bb2 Nc6 Bxe5"
	pause := func(settings Settings, moves string) time.Duration {
		settings.Level = 2400
		_, decision := decideAfter(t, settings, moves)
		return decision.Pause
	}
	untimed, timed := pause(Settings{}, middlegame), pause(Settings{Clock: blitz}, middlegame)
	if untimed < time.Second || untimed > 4*time.Second || timed < 5*time.Second || timed > longestPause {
		t.Errorf("it thinks for %v with no clock, and %v with five minutes", untimed, timed)
	}
	for name, got := range map[string]time.Duration{
		"in the book":      pause(Settings{}, "e4"),
		"recapturing":      pause(Settings{}, capture),
		"short of time":    pause(Settings{Clock: TimeControl{6 * time.Second, 10 * time.Second}}, "a3"),
		"giving time":      pause(Settings{Clock: blitz, Odds: Odds{Clock: TimeControl{Base: 8 * time.Second}}}, middlegame),
		"not waiting":      pause(Settings{Instant: true}, middlegame) * 1000,
		"on its last legs": pause(Settings{Clock: TimeControl{Base: 2 * time.Second}}, middlegame) * 1000,
	} {
		if got > 400*time.Millisecond {
			t.Errorf("%s, it thinks for %v", name, got)
		}
	}
}

func TestADecisionIsDroppedIfTheGameChangesDuringThePause(t *testing.T) {
	game, decision := decideAfter(t, Settings{Level: 800}, "e4")
	must(game.Undo(game.State().Revision))
	if _, err := game.Respond(decision); !errors.Is(err, ErrChanged) {
		t.Errorf("got %v", err)
	}
}
