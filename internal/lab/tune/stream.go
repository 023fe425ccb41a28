package tune

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"precept/board"
)

// An example is a position with what is known of it.
type example struct {
	labelled
	file int
}

// unpack appends the examples of some batches, one in every so many. Their order does not depend on the number of cores.
func (c *Corpus) unpack(ctx context.Context, examples []example, batches []*batch, every int) ([]example, error) {
	const atOnce = 16
	var found [atOnce][]example
	var failures [atOnce]error
	for some := range slices.Chunk(batches, atOnce) {
		inParallel(len(some), func(i int) {
			seen, b := len(examples)+i, some[i]
			found[i] = found[i][:0]
			failures[i] = b.each(func(p *board.Position, l label) {
				if seen++; seen%every == 0 {
					found[i] = append(found[i], example{labelled{*p, l}, b.file})
				}
			})
		})
		for i, b := range some {
			if err := cmp.Or(failures[i], ctx.Err()); err != nil {
				return nil, fmt.Errorf("%s: %w", c.files[b.file], err)
			}
			examples = append(examples, found[i]...)
		}
	}
	return examples, nil
}

// some returns about the most examples wanted from batches that are spread evenly. Of each, it takes at least one in sparsest.
func (c *Corpus) some(ctx context.Context, batches []*batch, most, sparsest int) ([]example, error) {
	every := 1 + sizeOf(batches)/most
	var chosen []*batch
	for i, b := range batches {
		if firstOfFile := i == 0 || batches[i-1].file != b.file; firstOfFile || i%(1+every/sparsest) == 0 {
			chosen = append(chosen, b)
		}
	}
	return c.unpack(ctx, nil, chosen, min(1+sizeOf(chosen)/most, sparsest))
}

func sizeOf(batches []*batch) (positions int) {
	for _, b := range batches {
		positions += b.size()
	}
	return positions
}

// deckSize positions are unpacked and shuffled at a time. They come from thousands of games, and take 200 MB.
const deckSize = 1_000_000

// runLength neighbouring examples are learned from together: a few plies of one game, with their asides.
const runLength = 24

// deal hands out the examples of the batches once, as runs in random order, a hand at a time and with the share of them already dealt.
func (c *Corpus) deal(ctx context.Context, batches []*batch, random *rand.Rand, play func(hand [][]example, done float64)) (err error) {
	random.Shuffle(len(batches), func(i, j int) { batches[i], batches[j] = batches[j], batches[i] })
	decks := 1 + sizeOf(batches)/deckSize
	var deck []example
	for d := range decks {
		if deck, err = c.unpack(ctx, deck[:0], part(batches, d, decks), 1); err != nil {
			return err
		}
		runs := slices.Collect(slices.Chunk(deck, runLength))
		random.Shuffle(len(runs), func(i, j int) { runs[i], runs[j] = runs[j], runs[i] })
		hands := (len(deck) + batchSize - 1) / batchSize
		for h := 0; h < hands && ctx.Err() == nil; h++ {
			play(part(runs, h, hands), (float64(d)+float64(h)/float64(hands))/float64(decks))
		}
	}
	return ctx.Err()
}

// part returns one of so many equal parts.
func part[T any](all []T, number, parts int) []T {
	return all[len(all)*number/parts : len(all)*(number+1)/parts]
}

// inParallel shares so many jobs among the cores.
func inParallel(jobs int, work func(job int)) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for job := range jobs {
		group.Go(func() error {
			work(job)
			return nil
		})
	}
	group.Wait()
}
