package spsa

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"precept/internal/lab/uciclient"
)

// Parameter is a spin option that is being tuned.
type Parameter struct {
	Name  string  `json:"name"`
	Start float64 `json:"start"`
	Min   float64 `json:"min"`
	Max   float64 `json:"max"`
	Step  float64 `json:"step"` // how far each side departs from the value in the last pair
}

// The usual step is large enough to cost an Elo point or so, which is what the games can sense.
const (
	stepsInRange = 10
	smallestStep = 0.5
)

// notMargins are the spin options that give an engine resources or handicaps, and are tuned only if named.
var notMargins = []string{
	"Hash", "*Hash", "Threads", "MultiPV", "*Overhead*", "Skill*", "Level", "UCI_*", "Syzygy*", "Nalimov*", "Gaviota*", "nodestime", "*Book*",
}

// Choice names options to tune, with any values that replace the engine's own.
type Choice struct {
	pattern               string
	start, min, max, step *float64
}

// ParseChoice reads NAME[,start=N][,min=N][,max=N][,step=N]. In the name, * stands for any letters.
func ParseChoice(text string) (Choice, error) {
	parts := strings.Split(text, ",")
	c := Choice{pattern: strings.TrimSpace(parts[0])}
	fields := map[string]**float64{"start": &c.start, "min": &c.min, "max": &c.max, "step": &c.step}
	for _, part := range parts[1:] {
		setting, _ := uciclient.ParseSetting(part)
		value, err := strconv.ParseFloat(setting.Value, 64)
		if fields[setting.Name] == nil || err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
			return c, fmt.Errorf("%q should be start=, min=, max= or step= with a number", part)
		}
		*fields[setting.Name] = &value
	}
	return c, nil
}

func matches(pattern, name string) bool {
	literal := regexp.QuoteMeta(strings.ToValidUTF8(pattern, "?"))
	return regexp.MustCompile("(?i)^" + strings.ReplaceAll(literal, `\*`, ".*") + "$").MatchString(name)
}

func matchesAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return matches(pattern, name) })
}

// spins returns the options that have a range to tune in.
func spins(options []uciclient.Option) (all []Parameter) {
	for _, o := range options {
		start, noStart := strconv.Atoi(o.Value)
		low, noLow := strconv.Atoi(o.Min)
		high, noHigh := strconv.Atoi(o.Max)
		if o.Type == "spin" && errors.Join(noStart, noLow, noHigh) == nil && low < high {
			all = append(all, Parameter{Name: o.Name, Start: float64(start), Min: float64(low), Max: float64(high)})
		}
	}
	return all
}

// parameters returns what to tune, in the engine's order. Unless it is named in full, an option
// that the user has set stays as it is.
func (c *Config) parameters(options []uciclient.Option) (chosen []Parameter, err error) {
	all, choices := spins(options), c.Tune
	patterns := slices.Clone(c.Skip)
	for _, choice := range choices {
		patterns = append(patterns, choice.pattern)
	}
	for _, pattern := range patterns {
		if !slices.ContainsFunc(all, func(p Parameter) bool { return matches(pattern, p.Name) }) {
			return nil, fmt.Errorf("the engine has no spin option named %q; it has %s", pattern, names(all))
		}
	}
	if len(choices) == 0 {
		choices = []Choice{{pattern: "*"}}
	}
	for _, p := range all {
		fixed := c.Games.Players[0].Engine.Sets(p.Name) || matchesAny(notMargins, p.Name)
		applying := slices.DeleteFunc(slices.Clone(choices), func(c Choice) bool {
			return !matches(c.pattern, p.Name) || fixed && strings.Contains(c.pattern, "*")
		})
		if len(applying) == 0 || matchesAny(c.Skip, p.Name) {
			continue
		}
		if p, err = p.with(applying); err != nil {
			return nil, fmt.Errorf("option %s: %w", p.Name, err)
		}
		chosen = append(chosen, p)
	}
	if len(chosen) == 0 {
		return nil, fmt.Errorf("there is nothing to tune: name options with --tune, or build the engine so that it offers its "+
			"margins (Precept: make TAGS=spsa). Its spin options are %s", names(all))
	}
	return chosen, nil
}

// with applies choices in turn to an option as the engine declares it.
func (p Parameter) with(choices []Choice) (Parameter, error) {
	declared, stepGiven := p, false
	for _, c := range choices {
		for field, value := range map[*float64]*float64{&p.Start: c.start, &p.Min: c.min, &p.Max: c.max, &p.Step: c.step} {
			if value != nil {
				*field = *value
			}
		}
		stepGiven = stepGiven || c.step != nil
	}
	p.Min, p.Max = math.Ceil(p.Min), math.Floor(p.Max)
	if !stepGiven {
		p.Step = max((p.Max-p.Min)/stepsInRange, smallestStep)
	}
	switch {
	case p.Min < declared.Min || p.Max > declared.Max || p.Min >= p.Max:
		return p, fmt.Errorf("min must be below max, and both within the engine's %g to %g", declared.Min, declared.Max)
	case p.Start < p.Min || p.Start > p.Max:
		return p, fmt.Errorf("it starts at %g, outside %g to %g", p.Start, p.Min, p.Max)
	case p.Step <= 0:
		return p, errors.New("the step must be above zero")
	}
	return p, nil
}

func names(parameters []Parameter) string {
	if len(parameters) == 0 {
		return "none"
	}
	var all []string
	for _, p := range parameters {
		all = append(all, p.Name)
	}
	return strings.Join(all, ", ")
}
