package uci

import (
	"strings"

	"precept/eval"
	"precept/internal/style"
	"precept/search"
)

const (
	defaultElo   = 1500
	fullSkill    = 20 // the Skill Level that is full strength
	mostContempt = 100
)

// opponent holds the options that say who is playing: how well, and to what end.
type opponent struct {
	limited  bool
	elo      int
	skill    int
	contempt eval.Score
	style    style.Style
	changes  string        // the Emphasis option, which goes on top of the style
	emphasis eval.Emphasis // of the two together
}

func (s *session) opponentOptions() []option {
	o := &s.opponent
	o.elo, o.skill = defaultElo, fullSkill
	return []option{
		check("UCI_LimitStrength", false, func(on bool) { o.limited = on }),
		spin("UCI_Elo", defaultElo, search.MinElo, search.MaxElo, func(elo int) { o.elo = elo }),
		spin("Skill Level", fullSkill, 0, fullSkill, func(skill int) { o.skill = skill }),
		{"Style", "combo default " + style.Balanced + " var " + strings.Join(style.Names(), " var "), func(name string) error {
			chosen, err := style.Find(name)
			if err != nil {
				return err
			}
			return o.setStyle(chosen, o.changes)
		}},
		text("Emphasis", func(changes string) error { return o.setStyle(o.style, changes) }),
		spin("Contempt", 0, -mostContempt, mostContempt, func(centipawns int) {
			if contempt := eval.Score(centipawns); contempt != o.contempt {
				o.contempt = contempt
				s.queue.add(s.engine.Clear)
			}
		}),
	}
}

func (o *opponent) setStyle(chosen style.Style, changes string) error {
	emphasis, err := chosen.Emphasis(changes)
	if err == nil {
		o.style, o.changes, o.emphasis = chosen, changes, emphasis
	}
	return err
}

// level returns the value for search.Limits.Elo.
func (o opponent) level() int {
	switch {
	case o.limited:
		return o.elo
	case o.skill < fullSkill:
		return search.MinElo + o.skill*(search.MaxElo-search.MinElo)/(fullSkill-1)
	}
	return 0
}
