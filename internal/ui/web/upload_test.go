package web

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"precept/internal/teach/coach"
)

const scholarsMate = `[White "Anna"]
[Black "Ben"]
[WhiteElo "1200"]
[Result "1-0"]

1. e4 {[%clk 0:05:00] Best by test.} e5 2. Bc4!? (2. Nf3 Nc6) Nc6 3. Qh5 Nf6 4. Qxf7# 1-0
`

func TestImportKeepsVariationsAndComments(t *testing.T) {
	game := call[importView](newSite(t), "POST", "page/import", scholarsMate)
	var got []string
	for _, node := range game.Nodes[1:7] {
		got = append(got, game.Nodes[node.Parent].Frame.SAN+">"+node.Frame.SAN+node.Mark+node.Comment)
	}
	if want := []string{">e4Best by test.", "e4>e5", "e5>Bc4!?", "e5>Nf3", "Nf3>Nc6", "Bc4>Nc6"}; !slices.Equal(got, want) {
		t.Errorf("the tree is %q, want %q", got, want)
	}
	if game.White != (playerView{"Anna", "1200"}) || game.Result != "1-0" {
		t.Errorf("White is %v, and the result %s", game.White, game.Result)
	}
}

func TestImportReadsPositionsAsPeoplePasteThem(t *testing.T) {
	s := newSite(t)
	const fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
	for _, text := range []string{fen, "\ufeff " + fen + "\r\n", "“" + fen + "”", "position fen " + fen + " moves e2e4", "4k3/8/8/8/8/8/4P3/4K3", `[FEN "` + fen + `"]` + "\n*"} {
		if game := call[importView](s, "POST", "page/import", text); game.Nodes[0].Frame.FEN != fen {
			t.Errorf("%q starts from %s", text, game.Nodes[0].Frame.FEN)
		}
	}
}

func TestImportOffersEachGoodGameOfAFile(t *testing.T) {
	s := newSite(t)
	file := scholarsMate + "\n[White \"Broken\"]\n\n1. e5 *\n\n[White \"Cleo\"]\n\n1. d4 *\n"
	game := call[importView](s, "POST", "page/import?game=1", file)
	if !slices.Equal(game.Titles, []string{"Anna – Ben, 1-0", "Cleo – Black"}) || game.Nodes[1].Frame.SAN != "d4" || !strings.Contains(game.Warning, "e5") {
		t.Errorf("titles %q, warning %q, PGN %s", game.Titles, game.Warning, game.PGN)
	}
	s.refuses("page/import?game=2", file, http.StatusBadRequest, "no game 3")
	if many := call[importView](s, "POST", "page/import", strings.Repeat("1. e4 *\n\n", maxListed+1)); len(many.Titles) != maxListed || many.Warning == "" {
		t.Errorf("%d titles, warning %q", len(many.Titles), many.Warning)
	}
}

func TestBadAndOversizedUploadsAreRefused(t *testing.T) {
	s := newSite(t)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	packer.Write(bytes.Repeat([]byte("\n"), 2*maxUpload))
	packer.Close()
	const shuffle = "Nf3 Nf6 Ng1 Ng8 "

	s.refuses("page/import", "", http.StatusBadRequest, "no game or position")
	s.refuses("page/import", "Dear diary", http.StatusBadRequest, "not PGN")
	s.refuses("page/import", "1. e4 e5 2. Ke3 *", http.StatusBadRequest, "Ke3")
	s.refuses("page/import", "rnbqkbnr/pppppppp/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", http.StatusBadRequest, "rank")
	s.refuses("page/import", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01", http.StatusBadRequest, "text")
	s.refuses("page/import", packed.String(), http.StatusRequestEntityTooLarge, "4 MB")
	s.refuses("page/import", "1. "+strings.Repeat(shuffle, maxPlies/4+1), http.StatusRequestEntityTooLarge, "1500 moves")
	s.refuses("page/review", "1. "+strings.Repeat(shuffle, maxReviewPlies/4+1), http.StatusRequestEntityTooLarge, "300 moves")
	s.refuses("page/review", "4k3/8/8/8/8/8/4P3/4K3", http.StatusBadRequest, "no moves")
	s.refuses("page/position", strings.Repeat(" ", maxRequest+1), http.StatusRequestEntityTooLarge, "64 KB")
	s.refuses("page/position", `{"moves":["e5"]}`, http.StatusBadRequest, "illegal")
	s.refuses("page/analysis", `{"moves":["f3","e5","g4","Qh4"]}`, http.StatusBadRequest, "no move")
	s.refuses("page/judge", `{}`, http.StatusBadRequest, "no move")

	// This body does not say how long it is.
	response := s.request("POST", "page/import", io.MultiReader(strings.NewReader(strings.Repeat("\n", maxUpload+1))))
	response.Body.Close()
	if response.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("an upload of unknown length: status %d", response.StatusCode)
	}
}

func TestReviewGivesTheReasonAndTheAnnotatedGame(t *testing.T) {
	review := call[reviewUpdate](newSite(t), "POST", "page/review", scholarsMate).Review
	if review == nil || len(review.Moves) != 7 {
		t.Fatalf("the review is %+v", review)
	}
	blunder := review.Moves[5]
	if blunder.Verdict != coach.Blunder || blunder.Reason != coach.AllowsMate || blunder.Refutation[0].SAN != "Qxf7#" || len(blunder.Better) == 0 {
		t.Errorf("3... Nf6 is judged %+v", blunder)
	}
	if mate := review.Moves[6]; mate.Score != "1-0" || mate.Chances < 99 {
		t.Errorf("the mate stands at %+v", mate.standing)
	}
	if !strings.Contains(review.Annotated, "Best by test.") || !strings.Contains(review.Annotated, "[%eval") {
		t.Errorf("the annotated game is %s", review.Annotated)
	}
}
