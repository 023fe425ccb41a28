package web

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"sync/atomic"
	"time"

	"precept/internal/format/filelock"
	"precept/internal/player/storage"
)

// A secret admits whoever shows it.
type secret string

func newSecret() secret { return secret(rand.Text()) }

func (s secret) is(shown string) bool {
	return subtle.ConstantTimeCompare([]byte(s), []byte(shown)) == 1
}

var wholeSecret = regexp.MustCompile(`[A-Z2-7]{26,}`)

// lastingToken returns the token that is kept in the data folder, and makes one if there is none.
// If it cannot be kept, the error comes with a token that serves for now.
func lastingToken(folder string) (secret, error) {
	fresh, path := newSecret(), filepath.Join(folder, "web-token")
	if err := os.MkdirAll(folder, storage.Private); err != nil {
		return fresh, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	release, lockError := filelock.Wait(ctx, path) // so that two servers that start together agree
	defer release()
	text, _ := os.ReadFile(path)
	if kept := wholeSecret.Find(text); kept != nil {
		return secret(kept), nil
	}
	return fresh, errors.Join(lockError, os.WriteFile(path, []byte(fresh+"\n"), 0o600))
}

// ticketLife allows a browser its time to start.
const ticketLife = 2 * time.Minute

// A ticket stands in for the token on a browser's command line, where every user of the machine can read it.
type ticket struct {
	secret
	expires time.Time
	used    atomic.Bool
}

// redeem accepts the ticket once.
func (t *ticket) redeem(shown string) bool {
	return t.is(shown) && time.Now().Before(t.expires) && !t.used.Swap(true)
}
