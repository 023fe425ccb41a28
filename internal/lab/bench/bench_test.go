package bench

import (
	"regexp"
	"strings"
	"testing"
)

func TestRunEndsWithARepeatableCount(t *testing.T) {
	ending := regexp.MustCompile(`\n([1-9]\d*) nodes \d+ nps\n$`)
	var counts [2]string
	for i := range counts {
		var out strings.Builder
		err := Run(t.Context(), &out, 5)
		found := ending.FindStringSubmatch(out.String())
		if err != nil || found == nil {
			t.Fatalf("%v:\n%s", err, &out)
		}
		counts[i] = found[1]
	}
	if counts[0] != counts[1] {
		t.Errorf("the counts differ: %v", counts)
	}
}
