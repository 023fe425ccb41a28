package insights

import (
	"fmt"
	"strings"

	"precept/internal/english"
	"precept/internal/teach/coach"
)

// TimeUse is what the clock does to the player. Moves count while the game is still open.
type TimeUse struct {
	Games         int     `json:"games"`        // with clock times
	TroubleGames  int     `json:"troubleGames"` // in which the player got into time trouble
	TroubleLosses int     `json:"troubleLosses"`
	TroubleMoves  int     `json:"troubleMoves"`
	TroubleErrors int     `json:"troubleErrors"` // mistakes and blunders
	OtherMoves    int     `json:"otherMoves"`
	OtherErrors   int     `json:"otherErrors"`
	LostOnTime    int     `json:"lostOnTime"`
	LostWinning   int     `json:"lostWinning"` // of those, in a won position
	Cost          float64 `json:"cost"`        // the expected score that was on the board when the flags fell
	Text          string  `json:"text"`
}

// troubleShare defines time trouble: less than a sixth of the clock is left.
const troubleShare = 6

// inTrouble reports whether the player began a ply in time trouble. The first time noted stands for the whole clock.
func (g *Game) inTrouble(ply int) bool {
	if ply < 2 || g.clocks[ply-2] == noClock {
		return false
	}
	first := ply % 2
	for g.clocks[first] == noClock {
		first += 2
	}
	return g.clocks[ply-2] < g.clocks[first]/troubleShare
}

func timeUseOf(games []reviewedGame) *TimeUse {
	var use TimeUse
	var trouble, other tally
	for _, g := range games {
		if g.speed == Daily {
			continue // with days for each move, the clock says nothing of haste
		}
		if g.lostOnTime() {
			use.LostOnTime++
			use.Cost += coach.Expected(g.Final)
			if g.Final >= wonScore {
				use.LostWinning++
			}
		}
		if g.clocks == nil {
			continue
		}
		troubled := g.lostOnTime()
		for _, turn := range g.Turns {
			moves := &other
			if g.inTrouble(turn.Ply) {
				moves, troubled = &trouble, true
			}
			if turn.contested() {
				moves.add(turn)
			}
		}
		if use.Games++; troubled {
			if use.TroubleGames++; g.lost() {
				use.TroubleLosses++
			}
		}
	}
	if use.Games == 0 && use.LostOnTime == 0 {
		return nil
	}
	use.TroubleMoves, use.TroubleErrors, use.OtherMoves, use.OtherErrors = trouble.Moves, trouble.Errors, other.Moves, other.Errors
	use.Cost, use.Text = tenths(use.Cost), use.describe(trouble, other)
	return &use
}

func (use TimeUse) describe(trouble, other tally) string {
	var text strings.Builder
	if use.Games > 0 {
		fmt.Fprintf(&text, "You fell below a sixth of your time in %d of %s", use.TroubleGames, english.Count(use.Games, "timed game"))
		if use.TroubleGames > 0 {
			fmt.Fprintf(&text, ", and lost %d of those", use.TroubleLosses)
		}
		text.WriteString(". ")
	}
	if trouble.Moves >= fewestMoves && other.Moves >= fewestMoves {
		fmt.Fprintf(&text, "Then %.0f%% of your moves were mistakes or blunders, against %.0f%% with more time",
			percent(trouble.Errors, trouble.Moves), percent(other.Errors, other.Moves))
		if z := surprise(trouble, other); -beyondChance < z && z < beyondChance {
			text.WriteString(": no clear difference")
		}
		text.WriteString(". ")
	}
	if use.LostOnTime > 0 {
		text.WriteString(use.flagFalls())
	}
	return strings.TrimSpace(text.String())
}

func (use TimeUse) flagFalls() string {
	text := fmt.Sprintf("You lost %s on time", english.Count(use.LostOnTime, "game"))
	if use.LostWinning > 0 {
		text += fmt.Sprintf(", %d in a won position", use.LostWinning)
	}
	return text + "."
}
