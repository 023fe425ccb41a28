package filelock

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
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

// NFS grants an exclusive lock only on a file that is open for writing.
func TestTheLockIsOpenForWriting(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux shows how a file is open")
	}
	folder, _ := filepath.EvalSymlinks(t.TempDir())
	release, _ := Try(folder)
	defer release()
	descriptors, _ := filepath.Glob("/proc/self/fd/*")
	for _, descriptor := range descriptors {
		if target, _ := os.Readlink(descriptor); target == lockName(folder) {
			if link, err := os.Lstat(descriptor); err == nil && link.Mode()&0o200 != 0 {
				return
			}
		}
	}
	t.Error("no descriptor can write to the lock's file")
}
