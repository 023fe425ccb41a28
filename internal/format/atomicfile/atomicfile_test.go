package atomicfile

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func wantOnly(t *testing.T, name, contents string) {
	t.Helper()
	if got, err := os.ReadFile(name); err != nil || string(got) != contents {
		t.Errorf("the file holds %q, %v; want %q", got, err, contents)
	}
	if entries, _ := os.ReadDir(filepath.Dir(name)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestOldContentsLastUntilTheNewAreWhole(t *testing.T) {
	name := filepath.Join(t.TempDir(), "book.bin")
	if err := WriteFile(name, []byte("old")); err != nil {
		t.Fatal(err)
	}
	failure := errors.New("interrupted")
	err := Write(name, func(w io.Writer) error {
		w.Write(make([]byte, 1<<16))
		return failure
	})
	if err != failure {
		t.Errorf("got %v", err)
	}
	wantOnly(t, name, "old")
	if err := WriteFile(name, []byte("new")); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, name, "new")
}

func TestLinkAndPermissionsAreKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links and permissions")
	}
	name, link := filepath.Join(t.TempDir(), "private"), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.WriteFile(name, nil, 0o600), os.Symlink(name, link), WriteFile(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, name, "new")
	if info, _ := os.Stat(name); info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestStaleTemporaryFilesAreClearedAndLiveOnesKept(t *testing.T) {
	folder := t.TempDir()
	name := filepath.Join(folder, "out.pgn")
	for _, stale := range []string{".precept-AAAAAAAAAAAA.tmp", "..precept-AAAAAAAAAAAA.tmp.lock", "..precept-BBBBBBBBBBBB.tmp.lock"} {
		os.WriteFile(filepath.Join(folder, stale), nil, 0o666)
	}
	err := Write(name, func(w io.Writer) error {
		io.WriteString(w, "slow")
		return WriteFile(name, []byte("quick"))
	})
	if err != nil {
		t.Fatal(err)
	}
	wantOnly(t, name, "slow")
}

func TestAClosedPipeDoesNotLoseTheFile(t *testing.T) {
	const variable = "ATOMICFILE_TEST_OUTPUT"
	if name := os.Getenv(variable); name != "" {
		Write(name, func(w io.Writer) error {
			os.Stdout.WriteString("a report that nobody reads")
			_, err := io.WriteString(w, "kept")
			return err
		})
		return
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	defer writer.Close()
	name := filepath.Join(t.TempDir(), "out.pgn")
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env, child.Stdout = append(os.Environ(), variable+"="+name), writer
	child.Run() // it may die of printing its verdict
	wantOnly(t, name, "kept")
}

func TestErrorsNameTheTarget(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{folder, filepath.Join(folder, "missing", "book.bin")} {
		if err := WriteFile(name, nil); err == nil || !strings.Contains(err.Error(), name) || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("%s gave %v", name, err)
		}
	}
}
