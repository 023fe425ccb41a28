package bench

import (
	"regexp"
	"strings"
	"testing"
)

// signature changes with anything that changes play. A commit that means to do so changes it here too.
const signature = "1585001"

func TestPlayHasNotChanged(t *testing.T) {
	var out strings.Builder
	err := Run(t.Context(), &out, Depth)
	found := regexp.MustCompile(`\n(\d+) nodes \d+ nps\n$`).FindStringSubmatch(out.String())
	if err != nil || found == nil {
		t.Fatalf("%v:\n%s", err, &out)
	}
	if found[1] != signature {
		t.Errorf("bench counts %s nodes, and was %s", found[1], signature)
	}
}
