package uci

import (
	"strings"

	"precept/board"
	"precept/search"
	"precept/syzygy"
)

// tablebaseOptions change the session's tables only through the queue, since a search may be reading them.
func (s *session) tablebaseOptions() []option {
	const largestTables = 7
	s.tablebases = search.Tablebases{ProbeDepth: 1, MaxMen: largestTables}
	return []option{
		text("SyzygyPath", func(folders string) error {
			s.changeTablebases(func(t *search.Tablebases) {
				t.Tables.Close()
				t.Tables = s.openTables(folders)
			})
			return nil
		}),
		spin("SyzygyProbeDepth", s.tablebases.ProbeDepth, 1, 100, func(depth int) {
			s.changeTablebases(func(t *search.Tablebases) { t.ProbeDepth = depth })
		}),
		spin("SyzygyProbeLimit", s.tablebases.MaxMen, 0, largestTables, func(men int) {
			s.changeTablebases(func(t *search.Tablebases) { t.MaxMen = max(men, 1) }) // to the search, 0 is no limit
		}),
		check("Syzygy50MoveRule", true, func(on bool) {
			s.changeTablebases(func(t *search.Tablebases) { t.IgnoreFiftyMoves = !on })
		}),
	}
}

func (s *session) changeTablebases(change func(*search.Tablebases)) {
	s.queue.add(func() {
		change(&s.tablebases)
		s.engine.SetTablebases(s.tablebases)
	})
}

// inTablebases reports whether the tables in use hold a position. It is for jobs in the queue.
func (s *session) inTablebases(p *board.Position) bool {
	if p.Occupied().Count() > s.tablebases.MaxMen {
		return false
	}
	_, found := s.tablebases.Tables.Within(0).WDL(p)
	return found
}

func (s *session) openTables(folders string) *syzygy.Tables {
	if folders == "" {
		return nil
	}
	// Each of several folders may have been pasted with its own quotes.
	return syzygy.Open(strings.ReplaceAll(folders, `"`, ""), s.complain)
}
