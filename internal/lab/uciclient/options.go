package uciclient

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const chess960Option = "UCI_Chess960"

// option is what an engine declares in an "option" line.
type option struct {
	name, kind string
	min, max   string
	choices    []string
}

func parseOption(words []string) option {
	var o option
	for len(words) > 0 {
		end := 1
		for end < len(words) && !startsField(words[end], words[0]) {
			end++
		}
		value := strings.Join(words[1:end], " ")
		switch words[0] {
		case "name":
			o.name = value
		case "type":
			o.kind = value
		case "min":
			o.min = value
		case "max":
			o.max = value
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
func (o option) command(value string) (string, error) {
	switch o.kind {
	case "button":
		return "setoption name " + o.name, nil
	case "check":
		if value = strings.ToLower(value); value != "true" && value != "false" {
			return "", fmt.Errorf("option %s must be true or false, not %q", o.name, value)
		}
	case "spin":
		n, err := strconv.ParseInt(value, 10, 64)
		low, noLow := strconv.ParseInt(o.min, 10, 64)
		high, noHigh := strconv.ParseInt(o.max, 10, 64)
		if err != nil || noLow == nil && n < low || noHigh == nil && n > high {
			return "", fmt.Errorf("option %s must be a whole number from %s to %s, not %q", o.name, o.min, o.max, value)
		}
	case "combo":
		i := slices.IndexFunc(o.choices, func(choice string) bool { return strings.EqualFold(choice, value) })
		if i < 0 {
			return "", fmt.Errorf("option %s must be one of %s, not %q", o.name, strings.Join(o.choices, ", "), value)
		}
		value = o.choices[i]
	}
	return "setoption name " + o.name + " value " + value, nil
}

// optionCommand returns the line for a setting, if the engine declares the option.
func (e *Engine) optionCommand(setting Setting) (string, error) {
	var names []string
	for _, o := range e.options {
		if strings.EqualFold(o.name, setting.Name) {
			return o.command(setting.Value)
		}
		names = append(names, o.name)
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
