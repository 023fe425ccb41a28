package internal

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// mayImport lists, for each part of the tree, the other parts that it may import.
// A part is a public package or a folder of internal/.
var mayImport = map[string]string{
	"english": "",
	"board":   "",
	"perft":   "board",
	"syzygy":  "board",
	"engine":  "board",
	"format":  "board",
	"book":    "board format",
	"eval":    "board english engine",
	"search":  "board engine eval syzygy",
	"style":   "board eval format",
	"teach":   "board english engine eval syzygy search format",
	"lab":     "board engine eval syzygy search format book perft",
	"player":  "board engine eval syzygy search format book teach style",
	"ui":      "board english engine eval syzygy search format book teach player style",
	"uci":     "board engine eval syzygy search format book perft teach style",
	"cmd":     "board engine eval syzygy search format book perft teach lab player ui uci style",
}

func partOf(importPath string) string {
	path := strings.TrimPrefix(strings.TrimPrefix(importPath, "precept/"), "internal/")
	part, _, _ := strings.Cut(path, "/")
	return part
}

func TestImportsPointOneWay(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "precept/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	edges := 0
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		from := partOf(paths[0])
		allowed, known := mayImport[from]
		if !known && from != "internal" {
			t.Errorf("%s belongs to no part of the design", paths[0])
		}
		for _, path := range paths[1:] {
			if to := partOf(path); strings.HasPrefix(path, "precept/") && to != from {
				edges++
				if !slices.Contains(strings.Fields(allowed), to) {
					t.Errorf("%s imports %s, but %s may import only: %s", paths[0], path, from, allowed)
				}
			}
		}
	}
	if edges == 0 {
		t.Error("found no imports to check")
	}
}
