package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
)

var (
	marginLine  = regexp.MustCompile(`(?m)^\t(\w+) += (-?\d+) *(.*)$`)
	marginRange = regexp.MustCompile(`^// (-?\d+) to (-?\d+)`)
)

// marginsSource turns each constant of the named file into a variable, and lists them all.
func marginsSource(name string) (string, error) {
	text, err := os.ReadFile(name)
	if err != nil {
		return "", err
	}
	var variables, list strings.Builder
	for _, line := range marginLine.FindAllStringSubmatch(string(text), -1) {
		margin, value, limits := line[1], line[2], marginRange.FindStringSubmatch(line[3])
		if limits == nil {
			return "", fmt.Errorf("%s: %s needs its range in a comment, such as // 0 to 60", name, margin)
		}
		option := strings.Replace(strings.ToUpper(margin[:1])+margin[1:], "Pv", "PV", 1)
		fmt.Fprintf(&variables, "%s = %s\n", margin, value)
		fmt.Fprintf(&list, "{%q, &%s, %s, %s},\n", option, margin, limits[1], limits[2])
	}
	return fmt.Sprintf(`//go:build spsa

package search

var (
%s)

// Margins lists what a tuner may change between searches. Only the spsa build has it.
var Margins = []struct {
Name string
Value *int
Min, Max int
}{
%s}
`, &variables, &list), nil
}
