package match

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"

	"precept/internal/lab/uciclient"
)

// build identifies the contents of an engine's program, so that a match never mixes the games of two.
type build struct {
	digest string // SHA-256; empty for a program that cannot be read
	file   os.FileInfo
}

// buildOf reads the program, unless its file is still that of a known build.
// A fault gives no digest, and is left for starting the engine to report.
func buildOf(engine uciclient.Spec, known build) build {
	path, err := engine.Path()
	if err != nil {
		return build{}
	}
	file, err := os.Open(path)
	if err != nil {
		return build{}
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return build{}
	}
	if os.SameFile(info, known.file) && info.Size() == known.file.Size() && info.ModTime().Equal(known.file.ModTime()) {
		return known
	}
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return build{}
	}
	return build{fmt.Sprintf("%x", sum.Sum(nil)), info}
}

// checkBuild refuses two digests that are known and differ. Games recorded before 0.3.0 have none.
func (p Player) checkBuild(was, is string) error {
	if was == is || was == "" || is == "" {
		return nil
	}
	return fmt.Errorf("%s is not the build that began this match: the SHA-256 of its program was %.12s and is now %.12s; "+
		"put that build back, or play this one into a new --pgn file", p.Name, was, is)
}
