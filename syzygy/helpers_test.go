package syzygy

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"precept/board"
)

func mustPosition(t testing.TB, fen string) *board.Position {
	t.Helper()
	p, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return &p
}

// listOf reads FEN letters as a piece list.
func listOf(letters string) (list []board.Piece, m material) {
	for _, letter := range letters {
		man := board.Piece(strings.IndexRune(".PNBRQK..pnbrqk", letter))
		list, m = append(list, man), m.with(man)
	}
	return list, m
}

// setUp returns the position with each man on its square, if that is a legal one.
func setUp(list []board.Piece, squares []int, turn board.Color, clock int) (*board.Position, bool) {
	diagram := []byte(strings.Repeat("11111111/", 8))
	for i, s := range squares {
		at := (7-s/8)*9 + s%8
		if diagram[at] != '1' {
			return nil, false
		}
		diagram[at] = list[i].String()[0]
	}
	p, err := board.ParseFEN(fmt.Sprintf("%s %c - - %d 1", diagram[:71], "wb"[turn], clock))
	return &p, err == nil
}

// randomPosition gives the men to either colour.
func randomPosition(random *rand.Rand, m material) *board.Position {
	var list []board.Piece
	recolour := board.Piece(8 * random.IntN(2))
	for man := range board.Piece(16) {
		for range m.count(man) {
			list = append(list, man^recolour)
		}
	}
	for {
		if p, legal := setUp(list, random.Perm(64)[:len(list)], board.Color(random.IntN(2)), 0); legal {
			return p
		}
	}
}

// A shelf is a set of tables with the warnings that it has given.
type shelf struct {
	*Tables
	mu       sync.Mutex
	warnings []string
}

func open(t testing.TB, folders string) *shelf {
	s := new(shelf)
	s.Tables = Open(folders, func(err error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.warnings = append(s.warnings, err.Error())
	})
	t.Cleanup(s.Close)
	return s
}

// warned checks that there has been exactly one warning with each text, in order, and no other.
func (s *shelf) warned(t *testing.T, texts ...string) {
	t.Helper()
	for i := range max(len(texts), len(s.warnings)) {
		if len(texts) != len(s.warnings) || !strings.Contains(s.warnings[i], texts[i]) {
			t.Fatalf("the warnings are %q, want %q", s.warnings, texts)
		}
	}
}

func folderWith(t testing.TB, files map[string][]byte) string {
	t.Helper()
	folder := t.TempDir()
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func realTables(t testing.TB) *shelf {
	t.Helper()
	folders := os.Getenv("PRECEPT_SYZYGY")
	if folders == "" {
		t.Skip("set PRECEPT_SYZYGY to a folder with the tables of three and four men")
	}
	return open(t, folders)
}

// complete lists the materials of up to four men, and any larger for which both files are there.
func (s *shelf) complete() (materials []material) {
	for _, m := range tableMaterials() {
		if table := s.byMaterial[m]; m.men() <= 4 || table.wdl.path != "" && table.dtz.path != "" {
			materials = append(materials, m)
		}
	}
	return materials
}

var rookList, rookMaterial = listOf("RkK")

// A rookPosition has the plies to mate, which with a lone rook are also the distance to zeroing.
type rookPosition struct {
	plies int // -1 for a draw
	moves []*rookPosition
}

// solveRookEnding works out king and rook against king, by side to move and index.
func solveRookEnding() (solved [2][]rookPosition) {
	l, _ := newLayout(rookMaterial, rookList, []int{0}, 0)
	solved = [2][]rookPosition{make([]rookPosition, l.size), make([]rookPosition, l.size)}
	of := func(p *board.Position) *rookPosition { return &solved[p.Turn()][l.index(new(placementOf(p, false)))] }
	draw := &rookPosition{plies: -1}
	for _, rook := range triangle {
		for n := range 2 * 64 * 64 {
			p, legal := setUp(rookList, []int{int(rook), n / 128, n / 2 % 64}, board.Color(n%2), 0)
			if !legal || of(p).moves != nil {
				continue
			}
			of(p).plies = count(checkmated(p)) - 1
			for _, m := range p.LegalMoves() {
				after := draw
				if p.Captured(m) == board.NoPieceType {
					after = of(new(p.Play(m)))
				}
				of(p).moves = append(of(p).moves, after)
			}
		}
	}
	for plies := 1; plies <= 40; plies++ {
		turn := board.Color(1 - plies%2)
		for i := range solved[turn] {
			p, decided := &solved[turn][i], 0
			for _, after := range p.moves {
				decided += count(after.plies >= 0)
			}
			if p.plies < 0 && decided > 0 && (turn == board.White || decided == len(p.moves)) {
				p.plies = plies
			}
		}
	}
	return solved
}

// rookFiles holds KRvK.rtbw, and KRvK.rtbz in each of the forms that the format allows.
var rookFiles = sync.OnceValues(func() (wdl []byte, dtz map[string][]byte) {
	solved := solveRookEnding()
	drafted := func(turn board.Color, flags byte, value func(plies int) int) draft {
		d := draft{list: rookList, order: []int{0}, flags: flags, blockBits: 6, sparseBits: 12}
		for _, p := range solved[turn] {
			d.values = append(d.values, value(p.plies))
		}
		return d
	}
	wdl = encode(wdlFile, rookMaterial,
		drafted(board.White, 0, func(int) int { return 4 }),
		drafted(board.Black, 0, func(plies int) int { return 2 * count(plies < 0) }))

	inMoves := func(plies int) int { return max(plies-1, 0) / 2 }
	backwards := func(plies int) int { return 40 - max(plies-1, 0) }
	narrow := drafted(board.White, mappedFlag|winsInPliesFlag, backwards)
	wide := drafted(board.Black, blackToMoveFlag|mappedFlag|wideMapsFlag|lossesInPliesFlag, backwards)
	for stored := range 41 {
		narrow.maps[0], wide.maps[1] = append(narrow.maps[0], 40-stored), append(wide.maps[1], 40-stored)
	}
	return wdl, map[string][]byte{
		"wins in moves":                 encode(dtzFile, rookMaterial, drafted(board.White, 0, inMoves)),
		"losses in moves":               encode(dtzFile, rookMaterial, drafted(board.Black, blackToMoveFlag, inMoves)),
		"wins in plies, mapped":         encode(dtzFile, rookMaterial, narrow),
		"losses in plies, in wide maps": encode(dtzFile, rookMaterial, wide),
	}
})

func rookTables(t testing.TB, form string) *shelf {
	wdl, dtz := rookFiles()
	return open(t, folderWith(t, map[string][]byte{"KRvK.rtbw": wdl, "KRvK.rtbz": dtz[form]}))
}
