// Package board holds the rules of chess and Chess960: positions, legal moves,
// FEN and move notation, and the ways a game ends.
//
// A [Position] is a small value that playing a move copies rather than changes.
// A [Game] adds the history that repetition needs.
package board
