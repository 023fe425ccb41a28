package search

import "precept/eval"

// Evaluating is the dearest part of a node, and often only confirms what the position
// before and the move itself already show. Off the principal variation, a guess then does instead.

// guess returns the parent's evaluation, carried over the move that led here.
// It is noScore where the table has the real one, or there is nothing to go by.
func (f *frame) guess(known *entry) eval.Score {
	last := f.parent
	if known.static != noScore || last.static == noScore || f.styled {
		return noScore
	}
	swing, telling := f.counted().Swing(last.counted(), &f.position)
	if guess := swing - last.static; telling && guess.IsOrdinary() {
		return guess
	}
	return noScore
}

// settles reports whether a guess can stand for the evaluation, which matters only between low and high.
func settles(guess, low, high eval.Score) bool {
	return guess != noScore && (guess+eval.Score(guessMargin) <= low || guess-eval.Score(ampleGuessMargin) >= high)
}

// takesGuess lets a guess stand for the evaluation if it is ample for reverse futility.
func (n *node) takesGuess() bool {
	n.static = n.guess(&n.known)
	n.guessed = !n.pv && n.depth <= n.reverseFutilityDepth() && settles(n.static, -infinity, n.beta+reverseFutilityNeed(n.depth))
	return n.guessed
}
