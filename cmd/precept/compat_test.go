package main

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// These tests hold the commands, flags and UCI options to all that each release has offered.
// .ci/compat does the same for the Go packages.

// promised returns the file of that name from each release's folder in testdata.
func promised(t *testing.T, name string) (texts []string) {
	t.Helper()
	for _, release := range []string{"0.1.0", "0.2.0"} {
		texts = append(texts, strings.ReplaceAll(readFile(t, "../../testdata/"+release+"/"+name), "\r\n", "\n"))
	}
	return texts
}

// A line of flags.txt is a command, a colon, and flags such as --json or --output/-o=, where = stands for a value.
func TestEveryFlagOfEveryReleaseRemains(t *testing.T) {
	root := newRootCommand()
	addProfileFlag(root)
	root.InitDefaultVersionFlag()
	for line := range strings.Lines(strings.Join(promised(t, "flags.txt"), "")) {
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

func TestEveryUCIOptionOfEveryReleaseRemains(t *testing.T) {
	var reply strings.Builder
	root := newRootCommand()
	root.SetArgs([]string{})
	root.SetIn(strings.NewReader("uci\n"))
	root.SetOut(&reply)
	if err := root.ExecuteContext(t.Context()); err != nil {
		t.Fatal(err)
	}
	offered := offeredOptions(reply.String())
	for release, text := range promised(t, "uci.txt") {
		options := offeredOptions(text)
		if want := []int{12, 17}[release]; len(options) != want {
			t.Fatalf("read %d of a release's %d options", len(options), want)
		}
		for name, was := range options {
			if now := offered[name]; now.kind != was.kind || now.min > was.min || now.max < was.max {
				t.Errorf("%s was %+v and is now %+v", name, was, now)
			}
		}
	}
}
