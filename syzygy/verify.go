package syzygy

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"time"
)

const (
	// largestVerified is the largest file whose checksum must hold before it is probed.
	largestVerified = 64<<20 + checksumSize

	// So many bytes of the smallest tables are verified before Open returns, and so many soon after.
	// The first has room for all of four men, and the second for all of five. Reading the gigabytes
	// of larger ones at every start would keep the disk from the search, so they wait until needed.
	verifiedAtOnce = 16 << 20
	verifiedAhead  = 1 << 30
)

var errChecksum = errors.New("its checksum is wrong, so it is damaged: download it again")

// Verify reads a whole tablebase file, of any size, and fails unless it has the checksum that it ends with.
// The error does not name the file.
func Verify(ctx context.Context, path string) error { return withoutPath(verify(ctx, path)) }

func verify(ctx context.Context, path string) error {
	info, err := os.Stat(path)
	if err == nil {
		err = checkSize(info.Size())
	}
	if err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var digests []byte
	buffer := make([]byte, min(info.Size(), chunkSize))
	for left := info.Size() - checksumSize; left > 0; left -= chunkSize {
		chunk := buffer[:min(left, chunkSize)]
		if _, err := io.ReadFull(file, chunk); err != nil || ctx.Err() != nil {
			return cmp.Or(err, ctx.Err())
		}
		digests = appendDigest(digests, chunk)
	}
	stored := buffer[:checksumSize]
	if _, err := io.ReadFull(file, stored); err != nil {
		return err
	}
	if !bytes.Equal(stored, condense(digests)) {
		return errChecksum
	}
	return nil
}

// verify checks the file's checksum, unless that is done or not due.
func (f *file) verify(ctx context.Context) {
	if f.verified == nil {
		return
	}
	f.verifying.Do(func() {
		defer close(f.verified)
		if err := Verify(ctx, f.path); err != nil && ctx.Err() == nil {
			f.fail(err)
		}
	})
}

// verifiedBy waits until a deadline at most, and reports whether the file has no verifying still to come.
func (f *file) verifiedBy(deadline time.Time) bool {
	if f.verified == nil {
		return true
	}
	select {
	case <-f.verified:
		return true
	default:
	}
	left := time.Until(deadline)
	if left <= 0 {
		return false
	}
	select {
	case <-f.verified:
		return true
	case <-time.After(left):
		return false
	}
}

// A verifier works in the background, on one file at a time so as to take one core at most.
type verifier struct {
	ctx     context.Context // ends when the tables are closed
	stop    func()
	turn    sync.Mutex
	running sync.WaitGroup
}

func (v *verifier) start(files ...*file) {
	v.running.Go(func() {
		for _, f := range files {
			v.turn.Lock()
			if v.ctx.Err() == nil {
				f.verify(v.ctx)
			}
			v.turn.Unlock()
		}
	})
}

func (t *Tables) verifySmallest() {
	t.verifier = new(verifier)
	t.verifier.ctx, t.verifier.stop = context.WithCancel(context.Background())
	due := slices.DeleteFunc(slices.Clone(t.files), func(f *file) bool { return f.verified == nil })
	slices.SortStableFunc(due, func(a, b *file) int { return cmp.Or(a.material.men()-b.material.men(), cmp.Compare(a.size, b.size)) })
	var ahead []*file
	var total int64
	for _, f := range due {
		if total += f.size; total <= verifiedAtOnce {
			f.verify(t.verifier.ctx)
		} else if total <= verifiedAhead {
			ahead = append(ahead, f)
		}
	}
	t.verifier.start(ahead...)
}

// Within returns the same tables for use on a clock. Their probes wait for checksums only until so long
// from now, and otherwise fail while the file is verified in the background. Close only the original.
func (t *Tables) Within(patience time.Duration) *Tables {
	if t == nil {
		return nil
	}
	hurried := *t
	hurried.deadline = time.Now().Add(patience)
	return &hurried
}

// usable loads one of a table's files if need be, and reports whether it can be read.
func (t *Tables) usable(table *table, f *file) bool {
	if !t.deadline.IsZero() {
		// The distances are needed only later, at the root, and will be ready by then.
		table.requesting.Do(func() { t.verifier.start(&table.wdl, &table.dtz) })
		if !f.verifiedBy(t.deadline) {
			return false
		}
	}
	f.loading.Do(f.load)
	return !f.failed.Load()
}
