package search

import (
	"precept/board"
	"precept/eval"
)

// whitesEmphasis returns the emphasis as an evaluator takes it. The search's own side is the one to move at the root.
func (l *Limits) whitesEmphasis(root *board.Position) eval.Emphasis {
	if root.Turn() == board.Black {
		return l.Emphasis.Reversed().From(root)
	}
	return l.Emphasis.From(root)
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
