package web

import (
	"bytes"
	"compress/gzip"
	"fmt"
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

const toAnalysis, toReview = "page/studies?kind=analysis", "page/studies?kind=review"

func TestImportKeepsVariationsAndComments(t *testing.T) {
	game := call[studyView](newSite(t), "POST", toAnalysis, scholarsMate)
	var got []string
	for _, node := range game.Nodes[1:] {
		got = append(got, fmt.Sprint(game.Nodes[node.Parent].Frame.SAN, ">", node.Frame.SAN, node.Marks, node.Comment))
	}
	want := []string{">e4[]Best by test.", "e4>e5[]", "e5>Bc4[5]", "Bc4>Nc6[]", "Nc6>Qh5[]", "Qh5>Nf6[]", "Nf6>Qxf7#[]", "e5>Nf3[]", "Nf3>Nc6[]"}
	if !slices.Equal(got, want) {
		t.Errorf("the tree is %q, want %q", got, want)
	}
	if game.White != (playerView{"Anna", "1200"}) || game.Result != "1-0" {
		t.Errorf("White is %v, and the result %s", game.White, game.Result)
	}
}

func TestImportReadsPositionsAsPeoplePasteThem(t *testing.T) {
	s := newSite(t)
	const fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
	for _, text := range []string{
		fen, "\ufeff " + fen + "\r\n", "“" + fen + "”", "position fen " + fen + " moves e2e4",
		"4k3/8/8/8/8/8/4P3/4K3", `[FEN "` + fen + `"]` + "\n*",
	} {
		if game := call[studyView](s, "POST", toAnalysis, text); game.Nodes[0].Frame.FEN != fen {
			t.Errorf("%q starts from %s", text, game.Nodes[0].Frame.FEN)
		}
	}
}

func TestImportOffersEachGoodGameOfAFile(t *testing.T) {
	s := newSite(t)
	file := scholarsMate + "\n[White \"Broken\"]\n\n1. e5 *\n\n[White \"Cleo\"]\n\n1. d4 *\n"
	game := call[studyView](s, "POST", toAnalysis, file)
	if !slices.Equal(game.Titles, []string{"Anna – Ben, 1-0", "Cleo – Black"}) || !strings.Contains(game.Warning, "e5") {
		t.Errorf("titles %q, warning %q", game.Titles, game.Warning)
	}
	if second := call[studyView](s, "POST", "page/studies/open", asJSON(openRequest{string(game.ID), new(1)})); second.Nodes[1].Frame.SAN != "d4" {
		t.Errorf("the second game is %+v", second.Nodes)
	}
	s.refuses("page/studies/open", asJSON(openRequest{string(game.ID), new(2)}), http.StatusBadRequest, "no game 3")
	if many := call[studyView](s, "POST", toAnalysis, strings.Repeat("1. e4 *\n\n", maxListed+1)); len(many.Titles) != maxListed || many.Warning == "" {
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

	s.refuses(toAnalysis, "", http.StatusBadRequest, "no game or position")
	s.refuses(toAnalysis, "Dear diary", http.StatusBadRequest, "not PGN")
	s.refuses(toAnalysis, "a4 paper is on the shelf", http.StatusBadRequest, "is not a move")
	s.refuses(toAnalysis, "1. e4 e5 2. Ke3 *", http.StatusBadRequest, "Ke3")
	s.refuses(toAnalysis, "rnbqkbnr/pppppppp/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", http.StatusBadRequest, "rank")
	s.refuses(toAnalysis, "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01", http.StatusBadRequest, "text")
	s.refuses(toAnalysis, packed.String(), http.StatusRequestEntityTooLarge, "4 MB")
	s.refuses(toAnalysis, "1. "+strings.Repeat(shuffle, maxPlies/4+1), http.StatusRequestEntityTooLarge, "1500 moves")
	long := call[studyView](s, "POST", toReview, "1. "+strings.Repeat(shuffle, maxReviewPlies/4+1))
	s.refuses("page/studies/"+string(long.ID)+"/review", "{}", http.StatusRequestEntityTooLarge, "300 moves")
	s.refuses(toAnalysis, "[Name \"x\"]\n\n[Other \"y\"]\n", http.StatusBadRequest, "no game or position")
	s.refuses(toAnalysis, "rnbqkbnr/pppppppp/8 w KQkq - 0 1", http.StatusBadRequest, "8 ranks")
	s.refuses(toAnalysis, "rnbqkbnr/pppppppp/9/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", http.StatusBadRequest, "rank 6")
	s.refuses("page/studies?kind=poem", "1. e4", http.StatusBadRequest, "not a kind")
	s.refuses("page/studies/open", `{"id":"../games"}`, http.StatusNotFound, "no such")
	s.refuses("page/idea", `{"line":[]}`, http.StatusBadRequest, "not a line")
	s.refuses(toReview, "4k3/8/8/8/8/8/4P3/4K3", http.StatusBadRequest, "no moves")
	s.refuses("page/position", strings.Repeat(" ", maxRequest+1), http.StatusRequestEntityTooLarge, "64 KB")
	s.refuses("page/position", `{"moves":["e5"]}`, http.StatusBadRequest, "illegal")
	s.refuses("page/analysis", `{"moves":["f3","e5","g4","Qh4"]}`, http.StatusBadRequest, "no move")
	s.refuses("page/judge", `{}`, http.StatusBadRequest, "no move")

	// This body does not say how long it is.
	response := s.request("POST", toAnalysis, io.MultiReader(strings.NewReader(strings.Repeat("\n", maxUpload+1))))
	response.Body.Close()
	if response.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("an upload of unknown length: status %d", response.StatusCode)
	}
}

func TestReviewGivesTheReasonAndTheAnnotatedGame(t *testing.T) {
	s := newSite(t)
	route := "page/studies/" + string(call[studyView](s, "POST", toReview, scholarsMate).ID)
	review := call[reviewUpdate](s, "POST", route+"/review", "{}").Review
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
	if _, text := s.fetch("GET", route, ""); !strings.Contains(text, "Best by test.") || !strings.Contains(text, "[%eval") {
		t.Errorf("the annotated game is %s", text)
	}
}
