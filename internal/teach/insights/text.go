package insights

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"precept/internal/english"
	"precept/internal/format/screen"
)

const (
	pageWidth      = 79
	mostWeaknesses = 8 // in the table
	mostDetailed   = 3 // with examples
	mostOpenings   = 8
)

// page is a report being laid out.
type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) {
	p.WriteString(strings.TrimRight(screen.Safe(fmt.Sprintf(format, args...)), " ") + "\n")
}

func (p *page) heading(text string) { p.WriteString("\n" + text + "\n") }

// paragraph wraps text after a lead, such as a number, and indents the other lines as far.
func (p *page) paragraph(lead, text string) {
	for _, line := range screen.Wrap(text, pageWidth-len(lead)) {
		p.line("%s%s", lead, line)
		lead = strings.Repeat(" ", len(lead))
	}
}

func (p *page) examples(examples []Example) {
	for _, e := range examples {
		p.paragraph("  - ", fmt.Sprintf("%s? (game %d, %s) %s", e.Label, e.Game, e.Source, e.Text))
	}
}

// shown writes a percentage, or a dash for one that rests on too little.
func shown(percentage *float64) string {
	if percentage == nil {
		return "-"
	}
	return fmt.Sprintf("%.0f%%", *percentage)
}

// WriteText writes the report for people to read.
func (r *Report) WriteText(w io.Writer) error {
	var p page
	summary := fmt.Sprintf("%s: %s, %d won, %d drawn, %d lost.",
		cmp.Or(r.Player, "White"), strings.TrimSpace(english.Count(r.Games, "game")+" "+r.Only), r.Record.Wins, r.Record.Draws, r.Record.Losses)
	if r.Accuracy != nil {
		summary += fmt.Sprintf(" Accuracy %s, over all %d of your moves.", shown(r.Accuracy), r.Moves)
	}
	p.paragraph("", summary)
	r.writeWeaknesses(&p)
	r.writeForm(&p)
	r.writeOpenings(&p)
	if r.Time != nil {
		p.heading("The clock")
		p.paragraph("  ", r.Time.Text)
	}
	p.heading("Won positions")
	p.paragraph("  ", r.Conversion.Text)
	p.examples(r.Conversion.Examples[:min(len(r.Conversion.Examples), 2)])
	r.writeAdvice(&p)
	_, err := io.WriteString(w, p.String())
	return err
}

var trendWords = map[Trend]string{Rarer: "getting rarer", Commoner: "getting commoner", Steady: "no clear change", "": "too few to say"}

func (r *Report) writeWeaknesses(p *page) {
	if len(r.Weaknesses) == 0 {
		p.heading("Weaknesses")
		p.paragraph("  ", fmt.Sprintf("None yet: it takes %d errors of one kind, in more than one game, to make a pattern.", fewestCases))
		return
	}
	p.heading(fmt.Sprintf("%-38s %5s %6s %6s  %s", "What costs you most", "Times", "Cost", "Share", "Trend"))
	worst := r.Weaknesses[:min(len(r.Weaknesses), mostWeaknesses)]
	for _, w := range worst {
		p.line("  %-36.36s %5d %6.0f %5.0f%%  %s", w.Name(), w.Count, w.Cost, w.Share, trendWords[w.Trend])
	}
	p.paragraph("  ", "Cost is in points of expected score: 100 turn a sure win into a sure loss.")
	for i, w := range worst {
		heading, examples := w.Name(), 1
		if w.Lesson != "" {
			heading += " (precept learn " + w.Lesson + ")"
		}
		if i < mostDetailed {
			examples = 2
		}
		p.heading(heading)
		p.examples(w.Examples[:min(len(w.Examples), examples)])
	}
}

func (r *Report) writeForm(p *page) {
	p.heading(fmt.Sprintf("%-38s %5s %9s  %s", "While the game was open", "Moves", "Accuracy", "Mistakes and blunders"))
	for _, form := range r.Phases {
		p.line("  %-36s %5d %9s  %d", "In the "+form.Phase, form.Moves, shown(form.Accuracy), form.Errors)
	}
	p.paragraph("  ", r.PhasesText)
	if len(r.Periods) == 0 {
		return
	}
	p.heading(fmt.Sprintf("%-38s %5s %9s  %s", "Over time", "Games", "Accuracy", "Mistakes and blunders"))
	for i, period := range r.Periods {
		when := fmt.Sprintf("Part %d", i+1)
		if period.From != "" && period.To != "" {
			when = period.From + " to " + period.To
		}
		p.line("  %-36s %5d %9s  %.0f in 100 moves", when, period.Games, shown(period.Accuracy), period.Errors)
	}
	p.paragraph("  ", r.AccuracyText)
}

func (r *Report) writeOpenings(p *page) {
	p.heading(fmt.Sprintf("%-38s %5s %12s %6s  %s", "Results", "Games", "Won-drawn-lost", "Score", "Goes wrong"))
	row := func(name string, record Record, wrong string) {
		results := fmt.Sprintf("%d-%d-%d", record.Wins, record.Draws, record.Losses)
		p.line("  %-36.36s %5d %14s %6s  %s", name, record.Games, results, shown(record.Score), wrong)
	}
	openings := r.Openings[:min(len(r.Openings), mostOpenings)]
	for _, colour := range r.Colours {
		row("As "+colour.Colour, colour.Record, "")
		for _, o := range openings {
			if o.Colour.Colour != colour.Colour {
				continue
			}
			wrong := "not early"
			if o.WrongAt > 0 {
				wrong = fmt.Sprintf("by move %d", o.WrongAt)
			}
			if row("  "+o.Name, o.Record, wrong); o.Usual != nil {
				p.line("      %d times %s, where %s is better", o.UsualCount, o.Usual.Label, o.Usual.Best)
			}
		}
	}
	if len(openings) == 0 {
		p.line("  An opening is listed once you have played it %d times with one colour.", fewestGames)
	}
}

func (r *Report) writeAdvice(p *page) {
	p.heading("What to work on")
	if len(r.Advice) == 0 {
		p.paragraph("  ", "These games show no pattern yet. Play or export more, and ask again.")
	}
	for i, advice := range r.Advice {
		p.paragraph(fmt.Sprintf("  %d. ", i+1), advice.Title+". "+advice.Text)
		switch {
		case advice.Lesson != "" && advice.Theme != "":
			p.line("     precept learn %s; precept train --theme %s:%s", advice.Lesson, advice.Theme, advice.Kind)
		case advice.Lesson != "":
			p.line("     precept learn %s", advice.Lesson)
		}
	}
	if slices.ContainsFunc(r.Advice, func(advice Advice) bool { return advice.Theme != "" }) {
		p.heading("If these games came from a file, give it to precept train too.")
	}
}
