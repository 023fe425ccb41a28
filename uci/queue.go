package uci

import "sync"

// A queue runs jobs one at a time, in order. Adding to it never waits.
type queue struct {
	mu      sync.Mutex
	jobs    []func()
	running bool
}

func (q *queue) add(job func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = append(q.jobs, job)
	if !q.running {
		q.running = true
		go q.run()
	}
}

func (q *queue) run() {
	for job := q.take(); job != nil; job = q.take() {
		job()
	}
}

func (q *queue) take() func() {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.jobs) == 0 {
		q.jobs, q.running = nil, false
		return nil
	}
	job := q.jobs[0]
	q.jobs[0], q.jobs = nil, q.jobs[1:]
	return job
}

// drained returns a channel that closes when the jobs added so far are done.
func (q *queue) drained() <-chan struct{} {
	done := make(chan struct{})
	q.add(func() { close(done) })
	return done
}
