package openings

import (
	"strings"
	"testing"
)

func TestFindTakesNamesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"Sicilian": "Sicilian Defence", " the sicilian DEFENSE": "Sicilian Defence", "najdorf": "Sicilian Defence: Najdorf Variation",
		"Dragon": "Sicilian Defence: Dragon Variation", "french advance": "French Defence: Advance Variation",
		"Grünfeld": "Grunfeld Defence", "King’s Indian": "King's Indian Defence", "queens gambit": "Queen's Gambit",
		"caro kann": "Caro-Kann Defence", "Spanish": "Ruy Lopez", "London": "London System", "caro": "Caro-Kann Defence",
	} {
		if line, err := Find(typed); line.Name != want {
			t.Errorf("%q is %q (%v)", typed, line.Name, err)
		}
	}
	for _, name := range Names() {
		if line, err := Find(name); line.Name != name {
			t.Errorf("%q is %q (%v)", name, line.Name, err)
		}
	}
	for typed, want := range map[string]string{
		"exchange": "fits several", "defence": "fits several", "Sicillian": `"Sicilian Defence"`, "nadjorf": "Najdorf Variation", "?": "not the name",
	} {
		if _, err := Find(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", typed, err)
		}
	}
}
