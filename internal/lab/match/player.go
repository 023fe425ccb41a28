package match

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"precept/internal/lab/uciclient"
)

// Player is an engine with the name and limits that it plays under.
type Player struct {
	Name   string
	Engine uciclient.Spec
	Limits Limits

	build build // when the match began
}

// ParsePlayers reads arguments such as "stockfish,name=Weak,Skill Level=3,tc=1+0.01".
// Every player gets the options, unless it sets them itself, and the limits, unless
// it has any of its own. The names are made distinct.
func ParsePlayers(args []string, options []uciclient.Setting, limits Limits) ([]Player, error) {
	var players []Player
	for _, arg := range args {
		player, err := parsePlayer(arg, options)
		if err != nil {
			return nil, fmt.Errorf("engine %q: %w", arg, err)
		}
		if player.Limits.IsZero() {
			player.Limits = limits
		}
		players = append(players, player)
	}
	for i := range players {
		wanted := players[i].Name
		for n := 2; indexOf(players[:i], players[i].Name) >= 0; n++ {
			if numbered := fmt.Sprintf("%s-%d", wanted, n); indexOf(players, numbered) < 0 {
				players[i].Name = numbered
			}
		}
	}
	return players, nil
}

func parsePlayer(arg string, options []uciclient.Setting) (Player, error) {
	command, settings, err := uciclient.Split(arg)
	if err != nil {
		return Player{}, err
	}
	p := Player{Name: strings.TrimSuffix(filepath.Base(command), ".exe"), Engine: uciclient.Spec{Command: command}}
	if command == uciclient.Self {
		p.Name = "Precept"
	}
	for _, option := range options {
		p.Engine.SetOption(option)
	}
	for _, setting := range settings {
		switch {
		case setting.Name == "name":
			p.Name = cmp.Or(setting.Value, p.Name)
		case slices.Contains(LimitNames, setting.Name):
			err = p.Limits.Set(setting.Name, setting.Value)
		default:
			err = p.Engine.Apply(setting)
		}
		if err != nil {
			return Player{}, fmt.Errorf("%s: %w", setting.Name, err)
		}
	}
	p.Name = oneLine(p.Name)
	return p, nil
}

// indexOf returns the place of the player with a name, or -1.
func indexOf(players []Player, name string) int {
	return slices.IndexFunc(players, func(p Player) bool { return p.Name == name })
}

// Setup describes all that decides how the player plays, bar the program's contents.
func (p Player) Setup() string {
	parts := []string{strings.Join(append([]string{filepath.Clean(p.Engine.Command)}, p.Engine.Args...), " "), p.Limits.String()}
	if p.Engine.Dir != "" {
		parts = append(parts, "in "+filepath.Clean(p.Engine.Dir))
	}
	var options []string
	for _, option := range p.Engine.Options {
		options = append(options, strings.ToLower(option.Name)+"="+option.Value)
	}
	slices.Sort(options)
	return oneLine(strings.Join(append(parts, options...), ", "))
}

// oneLine returns text in a form that comes back unchanged from a PGN tag.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "?"), func(r rune) bool {
		return r == ' ' || !unicode.IsPrint(r)
	}), " ")
}
