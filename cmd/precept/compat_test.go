package main

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// These tests hold the commands, flags and UCI options to all that release 0.1.0 offered.
// .ci/compat does the same for the Go packages.

func firstRelease(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("../../testdata/0.1.0/" + name)
	if err != nil || len(data) == 0 {
		t.Fatalf("cannot read %s: %v", name, err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// A line of flags.txt is a command, a colon, and flags such as --json or --output/-o=, where = stands for a value.
func TestEveryFlagOfTheFirstReleaseRemains(t *testing.T) {
	root := newRootCommand()
	addProfileFlag(root)
	root.InitDefaultVersionFlag()
	for line := range strings.Lines(firstRelease(t, "flags.txt")) {
		path, flags, _ := strings.Cut(line, ":")
		cmd, rest, err := root.Find(strings.Fields(path)[1:])
		if err != nil || len(rest) > 0 {
			t.Errorf("%s is gone", path)
			continue
		}
		cmd.InheritedFlags() // adds them to cmd.Flags
		for spelling := range strings.FieldsSeq(flags) {
			names, takesValue := strings.CutSuffix(strings.TrimPrefix(spelling, "--"), "=")
			name, short, hasShort := strings.Cut(names, "/-")
			flag := cmd.Flags().Lookup(name)
			if flag == nil || hasShort && flag.Shorthand != short || takesValue != (flag.NoOptDefVal == "") {
				t.Errorf("%s no longer takes %s", path, spelling)
			}
		}
	}
}

type offeredOption struct {
	kind     string
	min, max int
}

func offeredOptions(reply string) map[string]offeredOption {
	options := map[string]offeredOption{}
	option := regexp.MustCompile(`(?m)^option name (.+) type (\w+)(?:.* min (\S+) max (\S+))?`)
	for _, match := range option.FindAllStringSubmatch(reply, -1) {
		least, _ := strconv.Atoi(match[3])
		most, _ := strconv.Atoi(match[4])
		options[match[1]] = offeredOption{match[2], least, most}
	}
	return options
}

func TestEveryUCIOptionOfTheFirstReleaseRemains(t *testing.T) {
	var reply strings.Builder
	root := newRootCommand()
	root.SetArgs([]string{})
	root.SetIn(strings.NewReader("uci\n"))
	root.SetOut(&reply)
	if err := root.ExecuteContext(t.Context()); err != nil {
		t.Fatal(err)
	}
	promised, offered := offeredOptions(firstRelease(t, "uci.txt")), offeredOptions(reply.String())
	if len(promised) != 12 {
		t.Fatalf("read only %d of the first release's options", len(promised))
	}
	for name, was := range promised {
		if now := offered[name]; now.kind != was.kind || now.min > was.min || now.max < was.max {
			t.Errorf("%s was %+v and is now %+v", name, was, now)
		}
	}
}
