package search

import "precept/eval"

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
