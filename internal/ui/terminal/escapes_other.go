//go:build !windows

package terminal

import "os"

// enableEscapes reports whether the terminal obeys escape sequences, which here needs no asking.
func enableEscapes(*os.File) bool { return true }
