package review

import (
	"slices"
	"strings"
	"testing"

	"precept/eval"
	"precept/internal/format/openings"
	"precept/internal/teach/coach"
)

// scripted reviews a game without a search: every move is good, and has the score last given for a ply.
func scripted(t *testing.T, text string, scores map[int]eval.Score) *Review {
	t.Helper()
	game := read(t, text)
	r, p, score := &Review{Game: game, Opening: openings.Name(game.Board())}, game.Start, eval.Score(0)
	for ply, m := range game.Moves {
		j := coach.Judgement{Move: m.Move, Verdict: coach.Good, Best: p.LegalMoves()[0], Before: score}
		if next, ok := scores[ply]; ok {
			score = next
		}
		j.After = score
		r.Moves, p = append(r.Moves, Move{j, p}), p.Play(m.Move)
	}
	return r
}

func (m *Move) blame(reason coach.Reason) {
	before, after := m.chances()
	m.Verdict, m.Loss, m.Reason, m.Kind = coach.Blunder, before-after, reason, coach.Allowed
}

const elephant = `1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Nbd7 5. cxd5 exd5 6. Nxd5 Nxd5 7. Bxd8 Bb4+ 8. Qd2 Bxd2+ 9. Kxd2 Kxd8 10. e4 N5f6 11. f3 c6 `

func TestTheStoryTellsOpeningAdvantageTurnAndEnd(t *testing.T) {
	r := scripted(t, elephant+"0-1", map[int]eval.Score{10: -320})
	r.Moves[10].blame(coach.DiscoveredAttack)
	story := r.Story()
	wantAll(t, strings.Join(story, "|"), "The opening (Queen's Gambit Declined", "left the game about level after 5... exd5.|Black stood better from move 6 on",
		"|The game turned on 6. Nxd5??, which allowed a discovered attack: White's chances fell from 50% to 24%",
		"|Black won on move 11, with a winning position: more material")
	if len(story) != 4 || strings.Contains(story[1], "material") {
		t.Errorf("Black has yet to collect the material in %q", story)
	}

	carlsbad := scripted(t, "1. d4 d5 2. c4 e6 3. cxd5 exd5 4. Nc3 c6 5. e3 Nf6 6. Bd3 Bd6 7. Nf3 O-O 8. O-O Re8 1/2-1/2", nil)
	wantAll(t, strings.Join(carlsbad.Story(), "|"), "led to the Carlsbad structure by move 5.|Neither side held an advantage for long.|"+
		"Precept finds no error by either side.|A draw came on move 8, with the game about level.")
}

func TestALeadThatRestsOnATacticIsNotPutDownToPawns(t *testing.T) {
	// Black's pawns are doubled throughout, but that is not worth six pawns.
	r := scripted(t, "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O f6 6. d3 Bd6 7. Be3 Ne7 8. Nbd2 O-O 1-0", map[int]eval.Score{8: 600})
	wantAll(t, strings.Join(r.Story(), "|"), "|White stood better from move 5 on.|", "|White won on move 8, with a winning position.")
}

func TestTheOpeningEndsWhereALeadBegins(t *testing.T) {
	r := scripted(t, elephant+"1-0", map[int]eval.Score{7: 150, 14: 0, 16: 400})
	wantAll(t, strings.Join(r.Story(), "|"), "left the game about level after 3... Nf6.|White stood better from move 4 to move 7", ", and again from move 9 on.|")
}

func TestTheGameTurnsOnTheErrorThatWasNotMadeGood(t *testing.T) {
	r := scripted(t, elephant+"1-0", map[int]eval.Score{3: 900, 10: 0, 16: -300})
	for _, ply := range []int{3, 10, 16} {
		r.Moves[ply].blame("")
	}
	wantAll(t, strings.Join(r.Story(), " "), "White stood better from move 2 to move 5", "; Black stood better from move 9 on",
		"The game turned on 9. Kxd2??: White's", "The result was 1-0, though play stopped on move 11 with Black winning.")
}

func TestReadersGetTheIdeasThatAreNotObvious(t *testing.T) {
	r := scripted(t, elephant+"*", nil)
	for ply, id := range map[int]coach.Reason{0: "space", 7: "development", 9: "material", 11: "sacrifice", 18: "space", 20: "space"} {
		r.Moves[ply].Idea = &coach.Idea{ID: id, Text: r.Moves[ply].SAN() + " has an idea."}
	}
	r.Moves[0].Verdict, r.Moves[11].Brilliant = coach.Book, true
	var told []int
	for ply := range r.Moves {
		if r.remark(ply) != "" {
			told = append(told, ply)
		}
	}
	if !slices.Equal(told, []int{11, 18}) {
		t.Errorf("ideas are told at plies %v", told)
	}
	wantAll(t, written(t, r.WriteText), "6... Nxd5!! Nxd5 has an idea.", "Black found a sound sacrifice on move 6: Nxd5 has")
	wantAll(t, written(t, r.WritePGN), "Nxd5 $3 {[%eval 0.00] Nxd5 has an idea.}")
	wantAll(t, written(t, r.WriteJSON), `"idea":{"id":"development","text":"Nbd7 has an idea.","squares":[]},"brilliant":false`)
}
