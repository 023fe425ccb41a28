package syzygy

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// These are the vectors of docs/syzygy-format.md.
func TestChecksumVectors(t *testing.T) {
	input := make([]byte, chunkSize+64)
	for i := range input {
		input[i] = byte(i % 251)
	}
	check := func(what string, n int, got []byte, want string) {
		if fmt.Sprintf("%x", got) != want {
			t.Errorf("%s of %d: %x, want %s", what, n, got, want)
		}
	}
	for n, want := range map[int]string{
		64:  "d502f217c88f8c50705e649aa6c6cbe459af05561cb09537a2b49b12e0bc36e3",
		192: "c3c0eac7d5ccc881ac81cf352a6be44d000719d3ff99e33f1eaa4e218128ed34",
		256: "2a71539eec8004583bb08fedd84554c424e0cc1353162ae8df98dcb34a1a4dcd",
		448: "5643e92185dd7b2c7f614914dc57062a66574de4338402c253f7ad3fa2f0ba50",
		960: "a44464fd88b5afab8955487dafbd1a781ffd9f3ad8572b74d3a73878a1ecc821",
	} {
		check("a chunk", n, appendDigest(nil, input[:n]), want)
	}
	for n, want := range map[int]string{
		1: "1d560b670c5971fe305a874f465b8f49", 2: "d051d82f50a0d983223fa63e34738071", 4: "905592545b03ef7d3890ca4a5c7634de",
		5: "038fe8369b643a8efe4be0f6d1c4c865", 8: "a5b683624dab754c3b25a721c8c6e816", 11: "1dabd98a1e081ea14e0ea62f81180034",
		28: "da6c2bf8f4cb1021121d4a2c0e31766d", 29: "a8eb160818ad5a2ecd3a709c588238e0",
	} {
		check("a list", n, condense(input[:32*n]), want)
	}
	for n, want := range map[int]string{
		64: "266cbd6ebb02799720648342e2f1710c", 4096: "c846619fd546fc14c7e4c3cf4ec0e062",
		chunkSize: "2aa4aabdc3c8c838e6f23dde2456498e", chunkSize + 64: "bad7e5438420eef520288ed2946edcbc",
	} {
		data := sealed(input[:n])
		check("a body", n, data[n:], want)
		if err := Verify(t.Context(), filepath.Join(folderWith(t, map[string][]byte{"f": data}), "f")); err != nil {
			t.Errorf("a file of %d: %v", n, err)
		}
	}
}

func TestAFlippedBitIsNoticedBeforeAnyProbe(t *testing.T) {
	wdl, _ := rookFiles()
	for random, n := rand.New(rand.NewPCG(1, 2)), 0; n < 50; n++ {
		damaged := slices.Clone(wdl)
		damaged[random.IntN(len(wdl))] ^= 1 << random.IntN(8)
		s := open(t, folderWith(t, map[string][]byte{"KRvK.rtbw": damaged}))
		s.warned(t, "KRvK.rtbw is left out: its checksum is wrong")
		if result, ok := s.WDL(mustPosition(t, rookLoses)); ok {
			t.Fatalf("got %v", result)
		}
	}
}

// A file that Open has left for later is trusted by nobody until it is verified, and only the patient wait for that.
func TestAProbeOnAClockDoesNotWaitForAChecksum(t *testing.T) {
	s, p := rookTables(t, "wins in moves"), mustPosition(t, rookLoses)
	table := s.byMaterial[rookMaterial]
	postpone := func() {
		path := table.wdl.path
		table.wdl.close()
		table = newTable(rookMaterial, table.wdl.warn)
		table.wdl.locate(path)
		s.byMaterial[rookMaterial] = table
	}
	postpone()
	s.verifier.turn.Lock() // as while another file is read
	if result, ok := s.Within(0).WDL(p); ok {
		t.Errorf("an unverified file gave %v", result)
	}
	s.verifier.turn.Unlock()
	if result, ok := s.Within(time.Hour).WDL(p); result != Loss || !ok {
		t.Errorf("once verified, it gave %v, %t", result, ok)
	}
	s.warned(t)

	postpone()
	wdl, _ := rookFiles()
	if err := os.WriteFile(table.wdl.path, append(body(wdl), "not its checksum"...), 0o600); err != nil {
		t.Fatal(err)
	}
	if result, ok := s.WDL(p); ok {
		t.Errorf("a damaged file gave %v", result)
	}
	s.warned(t, "checksum")
}

func TestRealChecksums(t *testing.T) {
	s := realTables(t)
	for _, f := range s.files {
		f.verify(t.Context())
	}
	s.warned(t)

	// With this bit flipped, the block still decodes, to a wrong value.
	data, err := os.ReadFile(s.byMaterial[materialOf(mustPosition(t, pawnEnding))].wdl.path)
	if err != nil {
		t.Fatal(err)
	}
	data[752] ^= 1 << 1
	damaged := open(t, folderWith(t, map[string][]byte{"KPvK.rtbw": data}))
	if result, ok := damaged.WDL(mustPosition(t, pawnEnding)); ok {
		t.Errorf("got %v", result)
	}
	damaged.warned(t, "checksum")
}

const pawnEnding = "8/8/1K1k4/8/8/1P6/8/8 w - -"
