package uci

import (
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"precept/book"
	"precept/search"
)

const defaultOverhead = 20 * time.Millisecond

// An option's set either takes the value, or keeps the old one and says why.
type option struct {
	name        string
	declaration string // what follows "type" in the answer to uci
	set         func(value string) error
}

func (s *session) declareOptions() []option {
	return slices.Concat([]option{
		spin("Hash", search.DefaultHashMB, 1, search.MaxHashMB, func(megabytes int) {
			s.reconfigure("Hash", func() error { return s.engine.SetHash(megabytes) })
		}),
		{"Clear Hash", "button", func(string) error {
			s.queue.add(s.engine.Clear)
			return nil
		}},
		spin("Threads", 1, 1, search.MaxThreads, func(threads int) {
			s.reconfigure("Threads", func() error {
				reserveThreads(threads)
				return s.engine.SetThreads(threads)
			})
		}),
		// Clients send "go ponder" only to an engine that declares this; it changes nothing else.
		check("Ponder", false, func(bool) {}),
		spin("MultiPV", 1, 1, 256, func(lines int) { s.lines = lines }),
		spin("Move Overhead", int(defaultOverhead.Milliseconds()), 0, 10_000, func(ms int) {
			s.overhead = time.Duration(ms) * time.Millisecond
		}),
		check("UCI_Chess960", false, func(on bool) { s.chess960 = on }),
		check("UCI_ShowWDL", false, func(on bool) { s.showWDL = on }),
		check("OwnBook", false, func(on bool) { s.ownBook = on }),
		text("BookFile", s.setBookFile),
		check("UCI_AnalyseMode", false, func(on bool) { s.analysing = on }),
		text("Debug Log File", s.setLogFile),
	}, s.commentaryOptions(), s.opponentOptions(), s.tablebaseOptions(), s.tuningOptions())
}

func spin(name string, initial, least, most int, set func(int)) option {
	return option{name, fmt.Sprintf("spin default %d min %d max %d", initial, least, most), func(value string) error {
		n, err := strconv.Atoi(value)
		if err != nil || n < least || n > most {
			return fmt.Errorf("%q is not a whole number from %d to %d", value, least, most)
		}
		set(n)
		return nil
	}}
}

func check(name string, initial bool, set func(bool)) option {
	return option{name, fmt.Sprintf("check default %t", initial), func(value string) error {
		on, err := strconv.ParseBool(strings.ToLower(value))
		if err != nil {
			return fmt.Errorf("%q is neither true nor false", value)
		}
		set(on)
		return nil
	}}
}

// text declares an option that starts empty.
func text(name string, set func(string) error) option {
	return option{name, "string default <empty>", func(value string) error {
		if value == "<empty>" {
			value = ""
		}
		return set(strings.Trim(value, `"`)) // as Windows copies a path
	}}
}

// A name may hold spaces, and a value keeps all of its own, since it may be a path.
var setOptionForm = regexp.MustCompile(`(?is)^\s*setoption\s+name\s+(.+?)(?:\s+value(?:\s+(.*?))?)?\s*$`)

func (s *session) setOption(line string) {
	parts := setOptionForm.FindStringSubmatch(line)
	if parts == nil {
		s.complain(fmt.Errorf(`%q is not like "setoption name Hash value 64"`, strings.TrimSpace(line)))
		return
	}
	name := strings.Join(strings.Fields(parts[1]), " ")
	i := slices.IndexFunc(s.options, func(o option) bool { return strings.EqualFold(o.name, name) })
	if i < 0 {
		s.complain(fmt.Errorf("there is no option named %q", name))
	} else if err := s.options[i].set(parts[2]); err != nil {
		s.refuseOption(s.options[i].name, err)
	}
}

func (s *session) refuseOption(name string, err error) {
	s.complain(fmt.Errorf("%s is unchanged: %w", name, err))
}

// reconfigure changes the engine once any search is over.
func (s *session) reconfigure(name string, change func() error) {
	s.queue.add(func() {
		if err := change(); err != nil {
			s.refuseOption(name, err)
		}
	})
}

// reserveThreads keeps two threads free of searching, so that "stop" is obeyed at once and not
// at the scheduler's next tick: one sits in the read of the input, and the other acts on the line.
func reserveThreads(searching int) {
	if wanted := searching + 2; runtime.GOMAXPROCS(0) < wanted {
		runtime.GOMAXPROCS(wanted)
	}
}

func (s *session) setBookFile(path string) error {
	if path == "" {
		s.book = nil
		return nil
	}
	opened, err := book.Open(path)
	if err == nil {
		s.book = opened
	}
	return err
}
