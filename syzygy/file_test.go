package syzygy

import (
	"math/bits"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"precept/board"
)

const rookLoses = "8/8/8/8/2k5/8/6R1/6K1 b - -"

// pawnDrafts fills the eight sub-tables of KPvK with different kinds of values, blocks and indexes.
func pawnDrafts(random *rand.Rand, every int) (m material, drafts []draft) {
	for i, next := range []func(at int) int{
		func(int) int { return 3 },
		func(int) int { return random.IntN(5) },
		func(int) int { return bits.TrailingZeros32(random.Uint32()) }, // codes of many lengths
		func(at int) int { return at / 9000 },                          // long runs
		func(at int) int { return at % 2 },                             // a lone symbol
		func(int) int { return 2*random.IntN(300) + 1 },
		func(at int) int { return count(at%700 == 0) },
		func(at int) int { return at * at >> 20 % 3 },
	} {
		d := draft{order: []int{i % 3}, values: make([]int, 6*63*62), blockBits: 5 + i%6, sparseBits: []int{6, 15, 9, 20}[i%4]}
		d.list, m = listOf([]string{"PKk", "PkK"}[i%2])
		for at := 0; at < len(d.values); at += every {
			d.values[at] = next(at)
		}
		drafts = append(drafts, d)
	}
	return m, drafts
}

func TestDecodesWhatWasEncoded(t *testing.T) {
	m, drafts := pawnDrafts(rand.New(rand.NewPCG(3, 4)), 1)
	c, err := parse(encode(wdlFile, m, drafts...), wdlFile, m)
	if err != nil {
		t.Fatal(err)
	}
	for i, d := range drafts {
		for index, want := range d.values {
			if got, ok := c.subTables[i/2][i%2].values.at(uint64(index)); got != want || !ok {
				t.Fatalf("sub-table %d, index %d: got %d, %t, want %d", i, index, got, ok, want)
			}
		}
	}
}

func TestFolders(t *testing.T) {
	wdl, _ := rookFiles()
	good, empty := folderWith(t, map[string][]byte{"KRvK.rtbw": wdl, "notes.txt": nil}), t.TempDir()
	later, missing := folderWith(t, map[string][]byte{"KRvK.rtbw": nil}), filepath.Join(empty, "nowhere")
	s := open(t, strings.Join([]string{missing, empty, "", good, later}, string(os.PathListSeparator)))
	p := mustPosition(t, rookLoses)
	if result, ok := s.WDL(p); result != Loss || !ok || s.MaxMen() != 3 {
		t.Errorf("got %v, %t with %d men", result, ok, s.MaxMen())
	}
	s.warned(t, missing, empty)

	s.Close()
	for _, none := range []*Tables{s.Tables, nil} {
		_, hasWDL := none.WDL(p)
		_, hasDTZ := none.DTZ(p)
		_, hasResult := none.Result(p)
		_, hasRanks := none.Rank(board.NewGame(*p))
		if hasWDL || hasDTZ || hasResult || hasRanks || none.MaxMen() != 0 {
			t.Error("an empty set answered")
		}
	}
}

func TestFoldersAsPeopleTypeAndDownloadThem(t *testing.T) {
	wdl, dtz := rookFiles()
	results, distances := t.TempDir(), t.TempDir()
	if err := os.CopyFS(results, fstest.MapFS{
		".trash/KRvK.rtbw": {}, "3-4-5/old/KRvK.rtbw": {}, "wdl/KRvK.rtbw": {Data: wdl}, "a/b/c/d/KQvK.rtbw": {},
	}); err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(distances, fstest.MapFS{"standard/7/4v3/KRvK.rtbz": {Data: dtz["wins in moves"]}}); err != nil {
		t.Fatal(err)
	}
	os.Symlink(results, filepath.Join(results, "loop")) // where the system allows it
	s := open(t, " "+results+" "+string(os.PathListSeparator)+" "+distances+" ")
	want := []string{filepath.Join(results, "wdl"), filepath.Join(distances, "standard", "7", "4v3")}
	if _, ok := s.DTZ(mustPosition(t, rookLoses)); !ok || !slices.Equal(s.Folders(), want) {
		t.Errorf("probed %t in %q", ok, s.Folders())
	}
	s.warned(t)
}

func TestMissingTablesAreNamedOnce(t *testing.T) {
	s := rookTables(t, "wins in moves")
	queen := mustPosition(t, "8/8/8/8/2k5/8/6Q1/6K1 b - -")
	if _, ok := s.WDL(queen); ok {
		t.Error("a missing table answered")
	}
	s.warned(t)
	for range 2 {
		if _, ok := s.Result(queen); ok {
			t.Error("a missing table answered")
		}
	}
	s.warned(t, "KQvK.rtbw is missing")
}

func TestBadFilesAreNamedOnce(t *testing.T) {
	wdl, dtz := rookFiles()
	// The checksums are true, so as to reach the checks on which a file too large to verify relies.
	changed := func(at int, to ...byte) []byte { return sealed(slices.Replace(body(wdl), at, at+len(to), to...)) }
	tree := 24 + 2*int(wdl[20]-wdl[21]+1)
	scrambled := body(wdl)
	for i := len(wdl) - checksumSize - alignment*int(wdl[16]); i < len(wdl)-checksumSize; i += 16 {
		scrambled[i] ^= 0x55
	}
	for name, c := range map[string]struct {
		data  []byte
		cause string
	}{
		"empty":                {nil, "0 bytes"},
		"cut anywhere":         {wdl[:len(wdl)-1], "no whole table"},
		"cut at a block":       {sealed(wdl[:len(wdl)-checksumSize-alignment]), "ends too soon"},
		"too long":             {sealed(append(body(wdl), make([]byte, alignment)...)), "longer"},
		"a DTZ file":           {dtz["wins in moves"], "does not begin as a .rtbw"},
		"another table":        {changed(6, 0x55), "other men"},
		"a slot out of range":  {changed(5, 0x11), "list of men"},
		"billions of blocks":   {changed(16, 0xff, 0xff, 0xff, 0xff), "ends too soon"},
		"codes too long":       {changed(20, 40), "header"},
		"a symbol in itself":   {changed(tree, 0, 0, 0), "header"},
		"damage in the blocks": {sealed(scrambled), "data is damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			folder := folderWith(t, map[string][]byte{"KRvK.rtbw": c.data})
			s := open(t, folder)
			var probes sync.WaitGroup
			for range 4 {
				probes.Go(func() {
					if result, ok := s.WDL(mustPosition(t, rookLoses)); ok {
						t.Errorf("got %v", result)
					}
				})
			}
			probes.Wait()
			s.warned(t, filepath.Join(folder, "KRvK.rtbw"))
			s.warned(t, c.cause)
		})
	}
}

func TestAFileCutShortWhileMapped(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let a mapped file be cut")
	}
	s, p := rookTables(t, "wins in moves"), mustPosition(t, rookLoses)
	if _, ok := s.DTZ(p); !ok {
		t.Fatal(s.warnings)
	}
	if err := os.Truncate(s.byMaterial[rookMaterial].dtz.path, 0); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if plies, ok := s.DTZ(p); ok {
			t.Errorf("got %d", plies)
		}
	}
	if result, ok := s.WDL(p); result != Loss || !ok {
		t.Errorf("the other file gave %v, %t", result, ok)
	}
	s.warned(t, "KRvK.rtbz is left out: it was cut short")
}

// fuzzMaterials are one of each kind of layout.
var fuzzMaterials = []string{"KRk", "KPk", "KRRk", "KPkp", "KRkr", "KPPk"}

// FuzzFile probes a file of any bytes. The tables that it leads to are missing, but for KRvK.
func FuzzFile(f *testing.F) {
	wdl, dtz := rookFiles()
	f.Add(wdl, uint8(0), uint64(0))
	for _, data := range dtz {
		f.Add(data, uint8(0), uint64(1))
	}
	m, drafts := pawnDrafts(rand.New(rand.NewPCG(3, 4)), 999)
	f.Add(encode(wdlFile, m, drafts...), uint8(1), uint64(2))
	for i, letters := range fuzzMaterials {
		_, m := listOf(letters)
		for _, suffix := range suffixes {
			if data, err := os.ReadFile(filepath.Join(os.Getenv("PRECEPT_SYZYGY"), m.String()+suffix)); err == nil && len(data) < 60_000 {
				f.Add(data, uint8(i), uint64(3))
			}
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, which uint8, seed uint64) {
		_, m := listOf(fuzzMaterials[int(which)%len(fuzzMaterials)])
		tables := &Tables{byMaterial: map[material]*table{}, maxMen: 4}
		for _, m := range fuzzSubTables() {
			table := newTable(m, func(error) {})
			tables.byMaterial[m], tables.byMaterial[m.exchanged()] = table, table
		}
		tables.byMaterial[rookMaterial].wdl.fill(wdl)
		if strings.HasPrefix(string(data), magics[dtzFile]) {
			tables.byMaterial[m].dtz.fill(data)
		} else {
			tables.byMaterial[m].wdl.fill(data)
		}
		random := rand.New(rand.NewPCG(seed, 0))
		for range 10 {
			p := randomPosition(random, m)
			if result, ok := tables.WDL(p); ok && (result < Loss || result > Win) {
				t.Fatalf("%s: %d", p.FEN(), result)
			}
			tables.distance(p, value{result: WDL(random.IntN(5)) + Loss})
			tables.Rank(board.NewGame(*p))
		}
	})
}

var fuzzSubTables = sync.OnceValue(func() []material {
	return slices.DeleteFunc(tableMaterials(), func(m material) bool { return m.men() > 4 })
})

// fill loads a file from memory, which lets the fuzzer run far faster than the disk would.
func (f *file) fill(data []byte) {
	f.loading.Do(func() {})
	contents, err := parse(slices.Clip(data), f.kind, f.material)
	f.path, f.contents = f.name(), contents
	f.failed.Store(err != nil)
}
