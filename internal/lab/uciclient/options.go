package uciclient

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const chess960Option = "UCI_Chess960"

// Option is what an engine declares in an "option" line.
type Option struct {
	Name, Type string
	Value      string // the default, until it is set
	Min, Max   string
	choices    []string
}

func parseOption(words []string) Option {
	var o Option
	for len(words) > 0 {
		end := 1
		for end < len(words) && !startsField(words[end], words[0]) {
			end++
		}
		value := strings.Join(words[1:end], " ")
		switch words[0] {
		case "name":
			o.Name = value
		case "type":
			o.Type = value
		case "default":
			o.Value = value
		case "min":
			o.Min = value
		case "max":
			o.Max = value
		case "var":
			o.choices = append(o.choices, value)
		}
		words = words[end:]
	}
	return o
}

// startsField reports whether a word ends the current field. A name may hold any word but "type".
func startsField(word, current string) bool {
	if current == "name" {
		return word == "type"
	}
	return word == "default" || word == "min" || word == "max" || word == "var"
}

// command returns the line that sets the option, if it can take the value.
func (o Option) command(value string) (string, error) {
	switch o.Type {
	case "button":
		return "setoption name " + o.Name, nil
	case "check":
		if value = strings.ToLower(value); value != "true" && value != "false" {
			return "", fmt.Errorf("option %s must be true or false, not %q", o.Name, value)
		}
	case "spin":
		n, err := strconv.ParseInt(value, 10, 64)
		low, noLow := strconv.ParseInt(o.Min, 10, 64)
		high, noHigh := strconv.ParseInt(o.Max, 10, 64)
		if err != nil || noLow == nil && n < low || noHigh == nil && n > high {
			return "", fmt.Errorf("option %s must be a whole number from %s to %s, not %q", o.Name, o.Min, o.Max, value)
		}
	case "combo":
		i := slices.IndexFunc(o.choices, func(choice string) bool { return strings.EqualFold(choice, value) })
		if i < 0 {
			return "", fmt.Errorf("option %s must be one of %s, not %q", o.Name, strings.Join(o.choices, ", "), value)
		}
		value = o.choices[i]
	}
	return "setoption name " + o.Name + " value " + value, nil
}

// Options returns the options that the engine declares.
func (e *Engine) Options() []Option { return slices.Clone(e.options) }

// option finds an option by its name in any letter case, or returns nil.
func (e *Engine) option(name string) *Option {
	if i := slices.IndexFunc(e.options, func(o Option) bool { return strings.EqualFold(o.Name, name) }); i >= 0 {
		return &e.options[i]
	}
	return nil
}

// Declares reports whether the engine has an option.
func (e *Engine) Declares(name string) bool { return e.option(name) != nil }

// IsOn reports whether the engine has an option that is true.
func (e *Engine) IsOn(name string) bool {
	return e.Declares(name) && strings.EqualFold(e.option(name).Value, "true")
}

// IgnoresElo reports whether the engine, started from spec, was given a UCI_Elo that has no effect.
func (e *Engine) IgnoresElo(spec Spec) bool {
	return spec.Sets("UCI_Elo") && e.Declares("UCI_LimitStrength") && !e.IsOn("UCI_LimitStrength")
}

// IgnoredElo is the warning that goes with IgnoresElo. It follows the engine's name.
const IgnoredElo = "plays at full strength: UCI_Elo has no effect without UCI_LimitStrength=true"

// optionCommand returns the line for a setting, if the engine declares the option.
func (e *Engine) optionCommand(setting Setting) (string, error) {
	if o := e.option(setting.Name); o != nil {
		return o.command(setting.Value)
	}
	var names []string
	for _, o := range e.options {
		names = append(names, excerpt(o.Name))
	}
	if len(names) == 0 {
		return "", fmt.Errorf("it does not declare the option %q, nor any other", setting.Name)
	}
	return "", fmt.Errorf("it does not declare the option %q; it has %s", setting.Name, strings.Join(names, ", "))
}

// PlaysChess960 reports whether the engine declares UCI_Chess960.
func (e *Engine) PlaysChess960() bool {
	_, err := e.optionCommand(Setting{chess960Option, "true"})
	return err == nil
}
