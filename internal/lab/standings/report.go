package standings

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"precept/internal/lab/elo"
)

// Scale fixes what the ratings mean.
type Scale struct {
	Anchors map[string]float64 // players whose ratings are given
	Average float64            // if there is no anchor
	Lead76  float64            // the lead at which 76% of the points are expected

	WhiteAdvantage float64 // in rating points
	FitAdvantage   bool    // estimate it instead
}

// Report is the standings. Its JSON form is what --json prints.
type Report struct {
	Games     int       `json:"games"`
	LeftOut   int       `json:"left_out"`
	WhiteWins int       `json:"white_wins"`
	Draws     int       `json:"draws"`
	BlackWins int       `json:"black_wins"`
	Players   []Player  `json:"players"`  // the strongest first
	Pairings  []Pairing `json:"pairings"` // in the players' order

	WhiteAdvantage       float64  `json:"white_advantage"`
	WhiteAdvantageMargin *float64 `json:"white_advantage_margin"` // nil unless it is an estimate
	MarginsSampled       bool     `json:"margins_sampled,omitempty"`

	basis string // what the ratings and margins are relative to
}

// Player is one line of the standings.
type Player struct {
	Name      string        `json:"name"`
	Rating    *float64      `json:"rating"`        // nil if it is unrated
	Margin    *float64      `json:"rating_margin"` // nil unless the rating is an estimate
	Certainty elo.Certainty `json:"certainty"`
	Anchor    bool          `json:"anchor,omitempty"`
	Games     int           `json:"games"`
	Wins      int           `json:"wins"`
	Draws     int           `json:"draws"`
	Losses    int           `json:"losses"`
	Points    float64       `json:"points"`
}

// Report rates the players.
func (r *Results) Report(ctx context.Context, scale Scale) (*Report, error) {
	pool := elo.Pool{
		Players: len(r.names), Meetings: r.meetings, Scale: scale.Lead76, Average: scale.Average, Anchors: map[int]float64{},
		WhiteAdvantage: scale.WhiteAdvantage, FitAdvantage: scale.FitAdvantage,
	}
	report := &Report{
		Games: r.whites.Games(), LeftOut: r.leftOut, WhiteWins: r.whites.Wins, Draws: r.whites.Draws, BlackWins: r.whites.Losses,
		basis: fmt.Sprintf("their average of %g", scale.Average),
	}
	for name, rating := range scale.Anchors {
		number, err := r.find(name)
		if err != nil {
			return nil, err
		}
		pool.Anchors[number], report.basis = rating, "the anchor"
	}
	rated, err := pool.Ratings(ctx)
	if err != nil {
		return nil, err
	}
	report.Players, report.WhiteAdvantage, report.MarginsSampled = r.players(pool, rated.Players), rated.WhiteAdvantage.Value, rated.Sampled
	if scale.FitAdvantage {
		report.WhiteAdvantageMargin = &rated.WhiteAdvantage.Margin
	}
	isEstimate := func(p Player) bool { return p.Certainty == elo.Estimated }
	if first := slices.IndexFunc(report.Players, isEstimate); !slices.ContainsFunc(report.Players[first+1:], isEstimate) {
		report.Players[first].Anchor, report.basis = true, "the anchor" // an average of one is no estimate
	}
	slices.SortFunc(report.Players, func(a, b Player) int {
		return cmp.Or(cmp.Compare(b.sortKey(), a.sortKey()), cmp.Compare(b.Points, a.Points), cmp.Compare(a.Name, b.Name))
	})

	ranks := map[string]int{}
	for rank, p := range report.Players {
		ranks[p.Name] = rank
	}
	for _, m := range r.meetings {
		player, opponent, tally := r.names[m.Player], r.names[m.Opponent], m.Tally
		if ranks[player] > ranks[opponent] {
			player, opponent, tally = opponent, player, tally.Reversed()
		}
		score := samples(tally).Score()
		score.Pairs = tally.Pairs
		report.Pairings = append(report.Pairings, Pairing{player, opponent, score})
	}
	slices.SortFunc(report.Pairings, func(a, b Pairing) int {
		return cmp.Or(ranks[a.Player]-ranks[b.Player], ranks[a.Opponent]-ranks[b.Opponent])
	})
	return report, nil
}

func (r *Results) players(pool elo.Pool, ratings []elo.Rating) []Player {
	players := make([]Player, len(r.names))
	for number, rating := range ratings {
		p := &players[number]
		p.Name, p.Certainty = r.names[number], rating.Certainty
		_, p.Anchor = pool.Anchors[number]
		if rating.Certainty != elo.Unrated {
			p.Rating = elo.Finite(rating.Value)
		}
		if rating.Certainty == elo.Estimated {
			p.Margin = elo.Finite(rating.Margin)
		}
	}
	for _, m := range r.meetings {
		players[m.Player].add(m.Tally)
		players[m.Opponent].add(m.Reversed())
	}
	return players
}

func (p *Player) add(t elo.Tally) {
	p.Games, p.Points = p.Games+t.Games(), p.Points+t.Points()
	p.Wins, p.Draws, p.Losses = p.Wins+t.Wins, p.Draws+t.Draws, p.Losses+t.Losses
}

// sortKey puts the unrated last, and lets no rounding error part equal ratings.
func (p Player) sortKey() float64 {
	if p.Rating == nil {
		return math.Inf(-1)
	}
	return math.Round(*p.Rating * 1000)
}

// samples returns a tally whose Pairs are what its estimate should rest on: the true pairs
// if nine games in ten belong to one, and otherwise the single games.
func samples(t elo.Tally) elo.Tally {
	if 20*t.Pairs.Count() < 9*t.Games() {
		t.Pairs = elo.Pairs{t.Losses, 0, t.Draws, 0, t.Wins}
	}
	return t
}

// WriteText writes the report for people. Only the leaders get a crosstable, as a wider one could not be read.
func (r *Report) WriteText(w io.Writer) {
	const mostLeaders = 16
	r.writePlayers(w)
	var leaders []string
	for _, p := range r.Players[:min(len(r.Players), mostLeaders)] {
		leaders = append(leaders, p.Name)
	}
	among := slices.DeleteFunc(slices.Clone(r.Pairings), func(p Pairing) bool { return !slices.Contains(leaders, p.Opponent) })
	fmt.Fprintln(w)
	if len(r.Players) > mostLeaders {
		fmt.Fprintf(w, "Among the first %d (--json has every pairing):\n", mostLeaders)
	}
	WriteCrosstable(w, leaders, among)
	writePairings(w, among)

	fmt.Fprintf(w, "\n%d games: White won %d, %d were drawn and Black won %d.\n", r.Games, r.WhiteWins, r.Draws, r.BlackWins)
	if r.LeftOut > 0 {
		fmt.Fprintf(w, "Left out, as unreadable, unplayed, or without a result or two different names: %d.\n", r.LeftOut)
	}
}

func (r *Report) writePlayers(w io.Writer) {
	table, seen := NewTable(w), map[elo.Certainty]bool{}
	fmt.Fprintln(table, "Place\tPlayer\tRating (95%)\tPoints\tGames\tScore\tWon\tDrawn\tLost")
	for i, p := range r.Players {
		seen[p.Certainty] = true
		fmt.Fprintf(table, "%d\t%s\t%s\t%g\t%d\t%.1f%%\t%d\t%d\t%d\n",
			i+1, p.Name, p.ratingText(), p.Points, p.Games, 100*p.Points/float64(p.Games), p.Wins, p.Draws, p.Losses)
	}
	table.Flush()
	fmt.Fprintf(w, "Ratings and margins are relative to %s.\n", r.basis)
	if r.WhiteAdvantageMargin != nil {
		fmt.Fprintf(w, "They allow for White's advantage, which these games put at %.1f ± %.1f.\n", r.WhiteAdvantage, *r.WhiteAdvantageMargin)
	} else if r.WhiteAdvantage != 0 {
		fmt.Fprintf(w, "They allow White an advantage of %g.\n", r.WhiteAdvantage)
	}
	if r.MarginsSampled {
		fmt.Fprintln(w, "With so many players the margins are found by sampling, and may be off by up to a tenth.")
	}
	if seen[elo.AtLeast] || seen[elo.AtMost] {
		fmt.Fprintln(w, `"At least" and "at most" are only bounds: those players won, or lost, every game that links them to the rest.`)
	}
	if seen[elo.Unrated] {
		fmt.Fprintln(w, "No chain of results links the unrated players to the rest.")
	}
}

func (p Player) ratingText() string {
	if p.Rating == nil {
		return "unrated"
	}
	value := math.Round(*p.Rating*10)/10 + 0 // adding zero drops the sign of -0
	switch {
	case p.Anchor:
		return fmt.Sprintf("%.1f, anchor", value)
	case p.Margin != nil:
		return fmt.Sprintf("%.1f ± %.1f", value, *p.Margin)
	}
	return fmt.Sprintf("%s %.1f", strings.ReplaceAll(string(p.Certainty), "_", " "), value)
}

func writePairings(w io.Writer, pairings []Pairing) {
	table, bounded := NewTable(w), false
	fmt.Fprintln(table, "\nPlayer\tOpponent\tScore\tElo (95%)\tSuperiority\tPairs scoring 0, ½, 1, 1½, 2")
	for _, p := range pairings {
		estimate, pairs := samples(p.Tally()).Pairs.Estimate(), "none"
		if p.Pairs.Count() > 0 {
			pairs = fmt.Sprint(p.Pairs)
		}
		bounded = bounded || estimate.IsBound()
		fmt.Fprintf(table, "%s\t%s\t%.1f%%\t%v\t%.1f%%\t%s\n", p.Player, p.Opponent, 100*p.Share(), estimate, 100*p.LOS, pairs)
	}
	table.Flush()
	if bounded {
		fmt.Fprintln(w, BoundNote)
	}
}

// BoundNote goes under a table in which some Elo is a bound.
const BoundNote = `An Elo "above" or "below" a figure is only a bound: the games are too few or too one-sided for a margin.`
