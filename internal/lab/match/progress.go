package match

import (
	"fmt"
	"math"
	"strings"
	"time"

	"precept/internal/format/screen"
)

// progress tells the user how the match is going.
type progress struct {
	out      *screen.Progress
	scores   *scoreboard
	began    time.Time
	recalled int           // games that were in the record at the start
	lastGame time.Duration // when the latest game ended, counted from began
}

func newProgress(out *screen.Progress, s *scoreboard) *progress {
	return &progress{out: out, scores: s, began: time.Now(), recalled: s.games()}
}

func (p *progress) begin(path string, torn bool) {
	config := p.scores.config
	var players []string
	for _, player := range config.Players {
		players = append(players, fmt.Sprintf("%s (%v)", player.Name, player.Limits))
	}
	length := fmt.Sprintf("%d games", p.total())
	if config.SPRT != nil {
		length = "to a verdict or " + length
	}
	p.out.Line(fmt.Sprintf("%s: %s, %d at a time, into %s", strings.Join(players, ", "), length, config.Concurrency, path))
	if men := config.Tablebases.MaxMen(); men > 0 {
		p.out.Line(fmt.Sprintf("Tablebases of up to %d men end the games that they know.", men))
	}
	if p.recalled > 0 {
		p.out.Line(fmt.Sprintf("Going on from the %d games already there.", p.recalled))
	}
	if torn {
		p.out.Line("The file's last game was cut short and will be played again.")
	}
	p.refresh()
}

func (p *progress) total() int { return p.scores.games() + p.scores.remaining() }

// played reports a game. A terminal gets a lasting line only for a fault.
func (p *progress) played(g *game) {
	p.lastGame = time.Since(p.began)
	players, places := p.scores.config.Players, g.fixture.players()
	line := fmt.Sprintf("Game %d/%d: %s - %s %v {%s}",
		p.scores.games(), p.total(), players[places[0]].Name, players[places[1]].Name, g.winner, g.reason)
	if g.termination == byHang {
		line += " (if it was only slow, raise --timeout)"
	}
	if !p.out.Live() {
		p.out.Line(line + "  " + p.score())
	} else if g.forfeited() {
		p.out.Line(line)
	}
	p.refresh()
}

func (p *progress) refresh() {
	if p.out.Live() {
		p.out.Status(fmt.Sprintf("%d/%d  %s%s", p.scores.games(), p.total(), p.timeLeft(), p.score()))
	}
}

// score is the first player's.
func (p *progress) score() string {
	s := p.scores
	t := s.players[0].total
	text := fmt.Sprintf("%s %v, Elo %v", s.config.Players[0].Name, t, t.Pairs.Estimate())
	if s.config.SPRT != nil {
		text += fmt.Sprintf(", LLR %.2f", s.llr())
	}
	return text
}

func (p *progress) timeLeft() string {
	s := p.scores
	played, remaining := s.games()-p.recalled, s.remaining()
	if played == 0 {
		return ""
	}
	if test := s.config.SPRT; test != nil {
		// Suppose that the ratio keeps its drift, or at least a slight one.
		lower, upper := test.Bounds()
		llr, bound := s.llr(), upper
		if llr < 0 {
			bound = lower
		}
		needed := float64(s.games()) * (bound - llr) / math.Copysign(max(math.Abs(llr), 0.1), bound)
		remaining = min(remaining, int(needed))
	}
	left := screen.TimeLeft(p.lastGame, played, remaining) - (time.Since(p.began) - p.lastGame)
	return fmt.Sprintf("%v left  ", max(left, 0).Round(time.Second))
}
