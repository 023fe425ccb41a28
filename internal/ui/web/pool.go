package web

import (
	"context"
	"fmt"
	"time"
)

// A pool lends a fixed number of workers, such as engines, and so bounds a kind of work and its
// memory. It makes each worker when it is first needed.
type pool[Worker comparable] struct {
	idle     chan Worker
	work     string // what the workers do, for the refusal
	patience time.Duration
	create   func() (Worker, error) // nil if only the number matters
}

func newPool[Worker comparable](size int, work string, patience time.Duration, create func() (Worker, error)) *pool[Worker] {
	p := &pool[Worker]{idle: make(chan Worker, size), work: work, patience: patience, create: create}
	for range size {
		var unmade Worker
		p.idle <- unmade
	}
	return p
}

// use calls job with a worker. It waits a moment for one, since a search that the page has just
// called off may not have ended yet, and then refuses.
func (p *pool[Worker]) use(ctx context.Context, job func(Worker) error) (err error) {
	var worker, unmade Worker
	select {
	case worker = <-p.idle:
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(p.patience):
		return fmt.Errorf("%w: %s are limited to %d at a time. Close another tab, or try again in a moment", errBusy, p.work, cap(p.idle))
	}
	defer func() { p.idle <- worker }()
	if worker == unmade && p.create != nil {
		if worker, err = p.create(); err != nil {
			return err
		}
	}
	return job(worker)
}
