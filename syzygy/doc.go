// Package syzygy reads Syzygy endgame tablebases, which hold the result of perfect play
// in every position of up to seven men.
//
// [Open] finds the files. [Tables.Result] says how a game will end and [Tables.Rank] which
// moves keep it so. [Tables.WDL] and [Tables.DTZ] give the tables' own values, which take
// no account of the fifty-move clock.
//
// A file is mapped into memory when it is first needed, once its checksum has been verified;
// those over 64 MB are left to [Verify]. After that, any number of goroutines may probe it at once.
// A file that is damaged, or cut short while in use, is reported and left out: it cannot crash the program.
//
// The format is Ronald de Man's, and docs/syzygy-format.md describes it.
package syzygy
