package data

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"precept/board"
	"precept/internal/format/filelock"
	"precept/internal/format/screen"
	"precept/internal/lab/deal"
	"precept/internal/lab/uciclient"
)

// Settings say which games are played. The same settings give the same file on any number of cores.
type Settings struct {
	Seed         uint64
	Starts       [][]board.Position // each list is drawn on equally often
	Nodes        uint64             // Precept's soft limit
	Teacher      uciclient.Spec     // scores the positions, unless its Command is empty
	TeacherDepth int
	Asides       int // other moves that the teacher scores beside each one played
	RandomEvery  int // one move in so many is a random one; 0 for none
	DetourEvery  int // at one move in so many, a few are played from a position inside its search; 0 for none
}

// BuiltInStarts returns the ends of Precept's named lines three times over, and the Chess960 arrays once.
func BuiltInStarts() [][]board.Position {
	named := deal.BuiltInBook(false).Starts()
	return [][]board.Position{named, named, named, deal.BuiltInBook(true).Starts()}
}

// recipe is what a file's games have in common. A run adds only to a file of its own recipe.
func (s *Settings) recipe(teacher *uciclient.Engine) string {
	sum := crc32.NewIEEE()
	for _, starts := range s.Starts {
		for i := range starts {
			fmt.Fprint(sum, starts[i].FEN())
		}
		fmt.Fprintln(sum)
	}
	recipe := fmt.Sprintf("seed=%d starts=%08x nodes=%d random-every=%d", s.Seed, sum.Sum32(), s.Nodes, s.RandomEvery)
	if s.DetourEvery > 0 {
		recipe += fmt.Sprintf(" detour-every=%d", s.DetourEvery)
	}
	if teacher != nil {
		recipe += fmt.Sprintf(" teacher=%q options=%q teacher-depth=%d asides=%d", teacher.Name, s.Teacher.Options, s.TeacherDepth, s.Asides)
	}
	return recipe
}

// Run adds games to the named file until it holds so many scored positions.
func Run(ctx context.Context, s *Settings, name string, positions, cores int, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	playing, ctx := errgroup.WithContext(ctx)
	players := make([]*player, cores)
	for i := range players {
		var err error
		if players[i], err = newPlayer(ctx, s); err != nil {
			return err
		}
		defer players[i].close()
	}
	file, err := resume(name, s.recipe(players[0].teacher))
	if err != nil {
		return err
	}
	defer file.close()

	// The players take the blocks in turn, so reading their channels in turn keeps the order.
	played := make([]chan Block, cores)
	defer playing.Wait()
	defer stop()
	first := file.blocks
	for i, p := range players {
		played[i] = make(chan Block, 4)
		playing.Go(func() error { return p.playEvery(ctx, first+i, cores, played[i]) })
	}

	meter := newMeter(out, file.scored, positions)
	defer meter.progress.Clear()
	for file.scored < positions {
		select {
		case block := <-played[(file.blocks-first)%cores]:
			if err := file.add(block); err != nil {
				return err
			}
			meter.show(file.scored)
		case <-ctx.Done():
			meter.progress.Line(fmt.Sprintf("stopped at %d positions; the same command goes on from there", file.scored))
			return context.Cause(ctx)
		}
	}
	meter.progress.Line(fmt.Sprintf("%s holds %d positions from %d games", name, file.scored, file.blocks*blockGames))
	return file.Sync()
}

// playEvery plays every step-th block until it fails or ctx ends.
func (p *player) playEvery(ctx context.Context, first, step int, played chan<- Block) error {
	for number, barren := first, 0; ; number += step {
		block, err := p.playBlock(ctx, number)
		if err != nil {
			return err
		}
		if barren++; block.Scored > 0 {
			barren = 0
		} else if barren == 100 {
			return fmt.Errorf("%d games running had no quiet position; give other openings", barren*blockGames)
		}
		select {
		case played <- block:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// An openFile is a data file that is being added to.
type openFile struct {
	*os.File
	unlock         func()
	blocks, scored int
}

// resume opens a file at the end of its last whole block, or begins it.
func resume(name, recipe string) (_ *openFile, err error) {
	f := new(openFile)
	if f.unlock, err = filelock.Try(name); err == nil {
		f.File, err = os.OpenFile(name, os.O_RDWR|os.O_CREATE, 0o666)
	}
	if err == nil {
		err = f.findEnd(recipe)
	}
	if err != nil {
		f.close()
		return nil, fmt.Errorf("cannot add to %s: %w", name, err)
	}
	return f, nil
}

func (f *openFile) findEnd(recipe string) error {
	if info, err := f.Stat(); err == nil && info.Size() == 0 {
		_, err := f.WriteString(heading(recipe))
		return err
	}
	reader, err := NewReader(f)
	if err != nil {
		return err
	}
	if reader.Recipe != recipe {
		return fmt.Errorf("it was made with %q, and this run has %q", reader.Recipe, recipe)
	}
	block, err := reader.Next()
	for ; err == nil; block, err = reader.Next() {
		f.blocks, f.scored = f.blocks+1, f.scored+block.Scored
	}
	if err != io.EOF && err != ErrCutShort {
		return err
	}
	if _, err := f.Seek(reader.offset, io.SeekStart); err != nil {
		return err
	}
	return f.Truncate(reader.offset)
}

func (f *openFile) add(b Block) error {
	f.blocks, f.scored = f.blocks+1, f.scored+b.Scored
	_, err := f.Write(b.framed())
	return err
}

func (f *openFile) close() {
	f.Close()
	f.unlock()
}

// A meter shows progress: always on a terminal, and once a minute elsewhere.
type meter struct {
	progress     *screen.Progress
	first, goal  int
	began, shown time.Time
}

func newMeter(out io.Writer, first, goal int) *meter {
	return &meter{screen.NewProgress(out), first, goal, time.Now(), time.Now()}
}

func (m *meter) show(scored int) {
	elapsed, done := time.Since(m.began), scored-m.first
	text := fmt.Sprintf("%d of %d positions, %.0f a second, %v left", scored, m.goal,
		float64(done)/elapsed.Seconds(), screen.TimeLeft(elapsed, max(done, 1), max(m.goal-scored, 0)))
	if m.progress.Live() {
		m.progress.Status(text)
	} else if time.Since(m.shown) >= time.Minute {
		m.progress.Line(text)
		m.shown = time.Now()
	}
}
