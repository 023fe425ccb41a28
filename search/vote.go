package search

// vote gives the lead worker the line of a helper whose move the threads together prefer.
// A thread's vote counts for more the deeper it searched and the better it scored.
func (e *Engine) vote() {
	lead := e.workers[0]
	if limits := &lead.control.limits; lead.root.lines > 1 || lead.root.ruled || limits.Depth > 0 || limits.Mate > 0 {
		return
	}
	lines := make([]*rootMove, len(e.workers))
	for i, w := range e.workers {
		lines[i] = &w.root.moves[0]
	}
	if chosen := elect(lines); chosen != lines[0] {
		lead.root.current = 0
		lead.root.moves[lead.root.find(chosen.move())] = *lines[0]
		*lines[0] = *chosen
	}
}

// elect returns the first line unless another has more support. Proofs are not put to the vote:
// the quickest win that any thread has found is taken.
func elect(lines []*rootMove) *rootMove {
	const leastVote = 10
	chosen, lowest := lines[0], lines[0].score
	for _, line := range lines {
		if lowest = min(lowest, line.score); won(line.score) && line.score > chosen.score {
			chosen = line
		}
	}
	if chosen.score.IsDecisive() || lost(lowest) {
		return chosen
	}
	support := func(candidate *rootMove) (votes int) {
		for _, line := range lines {
			votes += count(line.move() == candidate.move()) * int(line.score-lowest+leastVote) * line.depth
		}
		return votes
	}
	for _, line := range lines {
		if support(line) > support(chosen) {
			chosen = line
		}
	}
	return chosen
}
