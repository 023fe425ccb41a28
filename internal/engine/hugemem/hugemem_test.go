package hugemem

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"testing"
)

func TestBlockIsZeroedAndGivenBack(t *testing.T) {
	const size = 64 << 20
	before, measurable := resident()
	for range 4 {
		block, err := New(size, 0)
		if err != nil || len(block.Bytes) != size || bytes.Count(block.Bytes, []byte{0}) != size {
			t.Fatalf("got %d bytes, %v", len(block.Bytes), err)
		}
		for i := 0; i < size; i += 4096 {
			block.Bytes[i] = 1
		}
		block.Free()
	}
	if after, _ := resident(); measurable && after > before+size/2 {
		t.Errorf("the process grew by %d MB", (after-before)>>20)
	}
}

func resident() (size int, known bool) {
	text, err := os.ReadFile("/proc/self/statm")
	var pages int
	if _, scanErr := fmt.Sscan(string(text), new(int), &pages); err != nil || scanErr != nil || runtime.GOOS != "linux" {
		return 0, false
	}
	return pages * os.Getpagesize(), true
}

func TestFreeMemoryIsKnown(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows itself refuses what it cannot back")
	}
	if free, known := available(); !known || free < 16<<20 || free > 1<<46 {
		t.Errorf("got %d bytes, known: %v", free, known)
	}
}

func TestTooMuchIsRefused(t *testing.T) {
	if block, err := New(1<<46, 0); err == nil {
		block.Free()
		t.Error("64 TB were granted")
	}
}
