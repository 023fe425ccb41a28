package web

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"precept/internal/teach/coach"
)

// carelessGames are Ben's, who allows the same mate in each.
func carelessGames(count int) string {
	var games strings.Builder
	for i := range count {
		a, b := "abh"[i%3], "abh"[i/3%3]
		const game = "[White \"Rival %d\"]\n[Black \"Ben\"]\n\n1. e4 e5 2. %c3 %c6 3. Bc4 Nc6 4. Qh5 Nf6 5. Qxf7# 1-0\n\n"
		fmt.Fprintf(&games, game, i, a, b)
	}
	return games.String()
}

func TestInsightsReadTheSavedGamesOrAnExport(t *testing.T) {
	s := newSite(t)
	report := func(set gameSet, review bool) insightsUpdate {
		return call[insightsUpdate](s, "POST", "page/insights", asJSON(insightsRequest{set, review}))
	}
	if update := report(gameSet{}, true); update.Report != nil || update.Obstacle != "" {
		t.Errorf("with no games: %+v", update)
	}
	s.start(choices{Side: "black", Level: "600", Start: "usual"}).act("reply").act("move", "a6").act("resign")
	if own := report(gameSet{}, true).Report; own.Player != "Player" || own.Games != 1 || own.Record.Losses != 1 {
		t.Errorf("the saved games give %+v", own)
	}

	call[savedView](s, "POST", "page/insights/export", carelessGames(4))
	s.refuses("page/insights/export", "4k3/8/8/8/8/8/4P3/4K3", http.StatusBadRequest, "no game with a move")
	export := gameSet{Export: true}
	report(export, true)
	s.stop()
	s = s.restart()
	found := report(export, false).Report
	if found.Player != "Ben" || found.Games != 4 || found.Weaknesses[0].Reason != coach.AllowsMate {
		t.Fatalf("after a restart the export gives %+v", found)
	}
	if failure := report(gameSet{Export: true, Player: "Zoe"}, true).Obstacle; !strings.Contains(failure, "Ben") {
		t.Errorf("a name that is in no game: %q", failure)
	}
	example := found.Weaknesses[0].Examples[0]
	example.Ply--
	s.refuses("page/insights/game", asJSON(exampleRequest{export, example}), http.StatusBadRequest, "have changed")
}
