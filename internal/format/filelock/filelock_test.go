package filelock

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
)

func TestSecondClaimFailsAndNothingIsLeft(t *testing.T) {
	folder := t.TempDir()
	for _, path := range []string{folder, filepath.Join(folder, "match.pgn")} {
		release, err := Try(path)
		if err != nil {
			t.Fatal(err)
		}
		ended, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := Wait(ended, path); err != ErrInUse {
			t.Errorf("a second claim on %s gave %v", path, err)
		}
		release()
		if left, _ := os.ReadDir(folder); len(left) > 0 {
			t.Errorf("the folder holds %v", left)
		}
	}
}

func TestOneHolderAtATime(t *testing.T) {
	folder := t.TempDir()
	var holders atomic.Int32
	var claimants sync.WaitGroup
	for range 4 {
		claimants.Go(func() {
			for range 50 {
				release, err := Wait(t.Context(), folder)
				if err != nil || holders.Add(1) != 1 {
					t.Errorf("%d holders, error %v", holders.Load(), err)
				}
				os.ReadDir(folder)
				holders.Add(-1)
				release()
			}
		})
	}
	claimants.Wait()
}
