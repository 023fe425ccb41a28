package search

import (
	"precept/board"
	"precept/eval"
)

// leisurelyNodes is the largest search that has time for an exact emphasis. No level goes beyond it.
const leisurelyNodes = 100_000

// whitesEmphasis returns the emphasis as an evaluator takes it. The search's own side is the one to move at the root.
func (l *Limits) whitesEmphasis(root *board.Position) eval.Emphasis {
	emphasis := l.Emphasis.From(root)
	if root.Turn() == board.Black {
		emphasis = emphasis.Reversed()
	}
	if l.Elo == 0 && (l.Nodes == 0 || l.Nodes > leisurelyNodes) {
		return emphasis.Rough()
	}
	return emphasis
}

// emphasise gives every worker an emphasis. What was learned under another would mislead, so it is forgotten.
func (e *Engine) emphasise(emphasis eval.Emphasis) {
	if e.workers[0].emphasis != emphasis {
		e.Clear()
	}
	for _, w := range e.workers {
		if w.emphasis != emphasis {
			w.emphasis = emphasis
			w.evaluator.SetEmphasis(emphasis)
			for i := range w.frames {
				w.frames[i].styled = emphasis != eval.Emphasis{}
			}
		}
	}
}
