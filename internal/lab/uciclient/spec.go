package uciclient

import (
	"encoding/csv"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Self is the command that stands for this program.
const Self = "self"

// debianGames is where Debian installs engines. It is often missing from PATH.
const debianGames = "/usr/games"

// Setting is a name with its value, such as Hash=64.
type Setting struct{ Name, Value string }

// ParseSetting reads NAME=VALUE.
func ParseSetting(text string) (Setting, error) {
	name, value, found := strings.Cut(text, "=")
	name = strings.TrimSpace(name)
	if !found || name == "" || strings.ContainsAny(text, "\r\n") {
		return Setting{}, fmt.Errorf("%q should be NAME=VALUE, such as Hash=64", text)
	}
	return Setting{name, strings.TrimSpace(value)}, nil
}

// Spec says how to start an engine.
type Spec struct {
	Command string // a path, a name on PATH or in /usr/games, or Self
	Args    []string
	Dir     string // the working directory; empty for ours
	Options []Setting

	Defaults []Setting   // options that are set only if the engine declares them and Options does not
	Log      *log.Logger // for the dialogue; nil for none
}

// Split divides "stockfish,Hash=64,name=Big" into its command and settings.
// Two commas in a row stand for a comma. Those between the stages of a time control need no doubling.
func Split(text string) (command string, settings []Setting, err error) {
	if info, err := os.Stat(text); err == nil && !info.IsDir() {
		return text, nil, nil
	}
	const comma = "\x00" // never part of a command-line argument
	for i, part := range strings.Split(strings.ReplaceAll(text, ",,", comma), ",") {
		part = strings.TrimSpace(strings.ReplaceAll(part, comma, ","))
		if i == 0 {
			command = part
			continue
		}
		if last := len(settings) - 1; last >= 0 && settings[last].Name == "tc" && !strings.Contains(part, "=") {
			settings[last].Value += "," + part
			continue
		}
		setting, err := ParseSetting(part)
		if err != nil {
			return "", nil, err
		}
		settings = append(settings, setting)
	}
	if command == "" {
		return "", nil, errors.New("the engine's path or name must come first")
	}
	return command, settings, nil
}

// Apply takes in a setting: args, dir, or else a UCI option. The prefix "option."
// marks a UCI option whose name would otherwise mean something else.
func (s *Spec) Apply(setting Setting) error {
	switch setting.Name {
	case "args":
		words := csv.NewReader(strings.NewReader(setting.Value))
		words.Comma, words.TrimLeadingSpace = ' ', true
		args, err := words.Read()
		if err != nil {
			return fmt.Errorf("args=%s should be words, with double quotes round any that holds a space", setting.Value)
		}
		s.Args = args
	case "dir":
		s.Dir = setting.Value
	default:
		s.SetOption(Setting{strings.TrimPrefix(setting.Name, "option."), setting.Value})
	}
	return nil
}

// SetOption adds a UCI option, replacing an earlier value for it.
func (s *Spec) SetOption(option Setting) {
	s.Options = append(slices.DeleteFunc(slices.Clone(s.Options), func(earlier Setting) bool {
		return strings.EqualFold(earlier.Name, option.Name)
	}), option)
}

// Sets reports whether Options has a value for an option.
func (s Spec) Sets(name string) bool {
	return slices.ContainsFunc(s.Options, func(o Setting) bool { return strings.EqualFold(o.Name, name) })
}

// Path returns the absolute path of the engine's program. A relative command that is not found
// from the current directory is looked for in Dir.
func (s Spec) Path() (string, error) {
	if s.Command == Self {
		return os.Executable()
	}
	isName := filepath.Base(s.Command) == s.Command
	places, inDir := []string{s.Command}, ""
	if isName {
		places = append(places, filepath.Join(debianGames, s.Command), "./"+s.Command)
	}
	if s.Dir != "" && !filepath.IsAbs(s.Command) {
		places, inDir = append(places, s.Dir+"/"+s.Command), ", nor in "+s.Dir
	}
	var cause error
	for _, place := range places {
		path, err := exec.LookPath(place)
		if err == nil {
			return filepath.Abs(path)
		} else if cause == nil || errors.Is(err, os.ErrPermission) {
			cause = errors.Unwrap(err)
		}
	}
	if isName {
		return "", fmt.Errorf("no program named %q on PATH, in %s or in this directory%s", s.Command, debianGames, inDir)
	}
	return "", fmt.Errorf("cannot run it: %w", cause)
}
