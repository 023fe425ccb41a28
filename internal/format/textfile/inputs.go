package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Inputs turns a command's arguments into the files to read, and fails on the first that cannot be,
// so that no work is done in vain. It expands "*" and "?", which the shells of Windows leave alone.
func Inputs(arguments []string) ([]string, error) {
	var names []string
	for _, argument := range arguments {
		matches := expand(argument)
		if len(matches) == 0 {
			return nil, fmt.Errorf("cannot open %s: no file matches", argument)
		}
		for _, name := range matches {
			if err := checkReadable(name); err != nil {
				return nil, err
			}
		}
		names = append(names, matches...)
	}
	return names, nil
}

// expand returns the files that an argument names. A file of that very name comes before any pattern.
func expand(argument string) []string {
	if _, err := os.Lstat(argument); err == nil || !strings.ContainsAny(argument, "*?") {
		return []string{argument}
	}
	// Windows has no classes of characters, and a folder may well be called "[2025]".
	matches, _ := filepath.Glob(foldCase(strings.ReplaceAll(argument, "[", "[[]")))
	var files []string
	for _, name := range matches {
		hidden := strings.HasPrefix(filepath.Base(name), ".") && !strings.HasPrefix(filepath.Base(argument), ".")
		if info, err := os.Stat(name); !hidden && (err != nil || !info.IsDir()) {
			files = append(files, name)
		}
	}
	return files
}

// foldCase lets the letters in a pattern's last part match in either case, so that *.pgn finds GAMES.PGN.
func foldCase(pattern string) string {
	folder, base := filepath.Split(pattern)
	var folded strings.Builder
	for _, letter := range strings.Split(base, "") {
		if lower, upper := strings.ToLower(letter), strings.ToUpper(letter); lower != upper {
			letter = "[" + lower + upper + "]"
		}
		folded.WriteString(letter)
	}
	return folder + folded.String()
}

func checkReadable(name string) error {
	if name == Stdin {
		return nil
	}
	if info, err := os.Stat(name); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil // opening a pipe only to close it would end its writer
	}
	file, err := openFile(name)
	if err != nil {
		return err
	}
	return file.Close()
}

func openFile(name string) (*os.File, error) {
	file, err := os.Open(name)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", name, err)
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		file.Close()
		return nil, fmt.Errorf("cannot open %s: it is a folder", name)
	}
	return file, nil
}
