package insights

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"precept/internal/engine"
	"precept/internal/format/atomicfile"
)

// cacheBytes holds the reviews and puzzles of about ten thousand games.
const cacheBytes = 100 << 20

// Cache keeps the work done on each game in a file of its own. Any file may be deleted or damaged
// at any time, which costs only that work. Several processes may share it, and nil keeps nothing.
type Cache struct {
	folder  string
	build   func() string
	limit   int64
	failure atomic.Pointer[error]
}

// NewCache returns the cache in a folder, which is made when it is first needed.
func NewCache(folder string) *Cache {
	return &Cache{folder: folder, build: thisBuild, limit: cacheBytes}
}

// thisBuild names the engine and the coach. Either can change between releases, so beside the
// version stands a digest of the program itself.
var thisBuild = sync.OnceValue(func() string {
	hash := sha256.New()
	name, _ := os.Executable()
	if program, err := os.Open(name); err == nil {
		defer program.Close()
		_, _ = io.Copy(hash, program)
	}
	return fmt.Sprintf("%s %x", engine.Version, hash.Sum(nil))
})

// Err returns the first failure to write, after which that work will have to be done again.
func (c *Cache) Err() error {
	if c == nil || c.failure.Load() == nil {
		return nil
	}
	return *c.failure.Load()
}

const (
	digestLength = 32
	cacheSuffix  = ".cache"
)

func digest(parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return hex.EncodeToString(sum[:])[:digestLength]
}

// path depends on all that the result does, and on no tag: a game exported again is found again.
func (c *Cache) path(task string, g *Game, nodes uint64) string {
	key := digest(c.build(), task, fmt.Sprint(nodes), g.Side.String(), g.Start.FEN(), fmt.Sprint(g.Moves))
	return filepath.Join(c.folder, key+cacheSuffix)
}

// Recall returns what [Remember] was given for the same task, game and options.
func Recall[Result any](options Options, task string, g *Game) (result Result, ok bool) {
	if options.Cache == nil {
		return result, false
	}
	path := options.Cache.path(task, g, options.Effort())
	data, _ := os.ReadFile(path)
	check, body, _ := bytes.Cut(data, []byte("\n"))
	if string(check) != digest(filepath.Base(path), string(body)) || json.Unmarshal(body, &result) != nil {
		return result, false
	}
	_ = os.Chtimes(path, time.Time{}, time.Now()) // trim keeps what was used last
	return result, true
}

// Remember stores the result of a task on a game, as JSON after a line that checks it.
func Remember[Result any](options Options, task string, g *Game, result Result) {
	c := options.Cache
	if c == nil {
		return
	}
	path := c.path(task, g, options.Effort())
	body, err := json.Marshal(result)
	if err == nil {
		err = os.MkdirAll(c.folder, 0o700)
	}
	if err == nil {
		err = atomicfile.WriteFile(path, fmt.Appendf(nil, "%s\n%s", digest(filepath.Base(path), string(body)), body))
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) { // someone may be clearing the cache
		c.failure.CompareAndSwap(nil, &err)
	}
}

// trim deletes the entries that have gone unused longest, until the rest fit the limit.
func (c *Cache) trim() {
	if c == nil {
		return
	}
	listing, _ := os.ReadDir(c.folder)
	var entries []fs.FileInfo
	for _, file := range listing {
		// A kill in the middle of a write leaves a .tmp file.
		if info, err := file.Info(); err == nil && slices.Contains([]string{cacheSuffix, ".tmp"}, filepath.Ext(file.Name())) {
			entries = append(entries, info)
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	const block = 4096 // the least that a file takes up on most disks
	var size int64
	for _, entry := range entries {
		if size += (entry.Size()/block + 1) * block; size > c.limit {
			_ = os.Remove(filepath.Join(c.folder, entry.Name()))
		}
	}
}
