// Package syzygy reads Syzygy endgame tablebases, which hold the result of perfect play
// in every position of up to seven men.
//
// [Open] finds the files. [Tables.Result] says how a game will end and [Tables.Rank] which
// moves keep it so. [Tables.WDL] and [Tables.DTZ] give the tables' own values, which take
// no account of the fifty-move clock.
//
// A file is mapped into memory when it is first needed. After that, probes take no lock,
// and any number of goroutines may make them at once. A file that is damaged, or cut short
// while in use, is reported and left out: it cannot crash the program.
//
// The format is Ronald de Man's, and docs/syzygy-format.md describes it.
package syzygy
