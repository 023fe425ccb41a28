package web

import (
	"encoding"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"precept/internal/player/study"
)

// exchanged are the types that the server sends or reads, by the page's names for them.
// The types inside them are found from there.
var exchanged = map[string]any{
	"Place": place{}, "PositionView": positionView{}, "AnalysisView": analysisView{}, "IdeaView": ideaView{}, "AdviceView": adviceView{},
	"StudyView": studyView{}, "ShelfView": shelfView{}, "Change": study.Change{}, "ReviewUpdate": reviewUpdate{},
	"GameView": gameView{}, "Choices": choices{}, "HistoryView": historyView{},
	"GameSet": gameSet{}, "InsightsUpdate": insightsUpdate{}, "ExampleView": exampleView{},
	"SyllabusView": syllabusView{}, "LessonView": lessonView{}, "AttemptView": attemptView{}, "DeckView": deckView{}, "SearchView": searchView{},
}

// The script is checked against each types.d.ts by tsc, and each types.d.ts against the Go types here.
func TestThePagesTypesAreTheServers(t *testing.T) {
	var text strings.Builder
	_ = fs.WalkDir(assets, "page/script", func(name string, _ fs.DirEntry, _ error) error {
		if path.Base(name) == "types.d.ts" {
			content, _ := assets.ReadFile(name)
			text.Write(content)
		}
		return nil
	})
	for _, fault := range typeFaults(text.String(), exchanged) {
		t.Error(fault)
	}
}

func TestATypeThatHasDriftedIsFound(t *testing.T) {
	type sent struct {
		Name  string    `json:"name,omitempty"`
		Marks []int     `json:"marks"`
		Score *standing `json:"score"`
	}
	const right = "interface Sent {\n name?: string;\n marks: number[];\n score: { score: string; chances: number } | null;\n}"
	for _, slip := range [][2]string{
		{"", ""}, {"name?", "title?"}, {"name?", "name"}, {"number[]", "string[]"}, {"number[]", "number"}, {" | null", ""},
		{"; chances: number", ""}, {"\n}", "\n}\ninterface Unsent {\n}"},
	} {
		if faults := typeFaults(strings.Replace(right, slip[0], slip[1], 1), map[string]any{"Sent": sent{}}); (faults == nil) != (slip[0] == "") {
			t.Errorf("with %q for %q: %q", slip[1], slip[0], faults)
		}
	}
}

var (
	tsComment     = regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*`)
	tsDeclaration = regexp.MustCompile(`(?s)interface (\w+)(?: extends ([^{]+))? (\{.*?\n\})|type (\w+) =([^;]+);`)
)

// A typeCheck reads the little of TypeScript that describes JSON.
type typeCheck struct {
	declared map[string]string // an interface is its bases and its body, joined by &
	unused   map[string]string
	faults   []string
}

func typeFaults(declarations string, roots map[string]any) []string {
	c := typeCheck{declared: map[string]string{}}
	for _, m := range tsDeclaration.FindAllStringSubmatch(tsComment.ReplaceAllString(declarations, ""), -1) {
		c.declared[m[1]+m[4]] = strings.ReplaceAll(m[2], ",", "&") + "&" + m[3] + m[5]
	}
	c.unused = maps.Clone(c.declared)
	for name, value := range roots {
		c.compare(name, name, reflect.TypeOf(value), false)
	}
	for name := range c.unused {
		c.fail(name, "belongs in page.d.ts, or its Go type in exchanged")
	}
	slices.Sort(c.faults)
	return slices.Compact(c.faults)
}

func (c *typeCheck) fail(where, fault string) { c.faults = append(c.faults, where+" "+fault) }

func (c *typeCheck) compare(where, ts string, t reflect.Type, optional bool) {
	choices := splitOutsideBrackets(ts, '|')
	if t.Kind() == reflect.Pointer {
		if t = t.Elem(); !optional && !slices.Contains(choices, "null") {
			c.fail(where, "may be null")
		}
	}
	for _, choice := range choices {
		element, isList := strings.CutSuffix(choice, "[]")
		switch kind := jsonKind(t); {
		case choice == "null", choice == kind, kind == "string" && choice[0] == '"':
		case isList && kind == "list":
			c.compare(where, element, t.Elem(), false)
		case strings.HasPrefix(choice, "Record<") && kind == "record":
			c.compare(where, choice[strings.Index(choice, ",")+1:len(choice)-1], t.Elem(), false)
		case !isList && choice[0] == '(':
			c.compare(where, choice[1:len(choice)-1], t, false)
		case !isList && kind == "object":
			c.compareFields(where, choice, t)
		case c.declared[choice] != "" && !strings.Contains(c.declared[choice], "{"):
			delete(c.unused, choice)
			c.compare(where, c.declared[choice][1:], t, false)
		default:
			c.fail(where, fmt.Sprintf("is %s in the page, and %s in Go", choice, t))
		}
	}
}

func jsonKind(t reflect.Type) string {
	if t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return "string"
	} else if zero := reflect.Zero(t); zero.CanInt() || zero.CanUint() || zero.CanFloat() {
		return "number"
	}
	return map[reflect.Kind]string{
		reflect.String: "string", reflect.Bool: "boolean", reflect.Slice: "list", reflect.Array: "list", reflect.Map: "record", reflect.Struct: "object",
	}[t.Kind()]
}

// compareFields lets the page pass over fields of other packages' types, which have other readers too.
func (c *typeCheck) compareFields(where, ts string, t reflect.Type) {
	fields := c.fields(ts)
	for _, field := range flatFields(t) {
		name, omitted, _ := strings.Cut(field.Tag.Get("json"), ",")
		if optional, found := fields[name+"?"]; found {
			c.compare(where+"."+name, optional, field.Type, true)
		} else if required, found := fields[name]; found && omitted == "" {
			c.compare(where+"."+name, required, field.Type, false)
		} else if found {
			c.fail(where+"."+name, "may be left out")
		} else if name != "" && name != "-" && t.PkgPath() == reflect.TypeFor[Server]().PkgPath() {
			c.fail(where+"."+name, "is missing in the page")
		}
		delete(fields, name)
		delete(fields, name+"?")
	}
	for name := range fields {
		c.fail(where+"."+name, "is missing in Go's "+t.String())
	}
}

// flatFields puts the fields of an embedded struct in its place, as JSON does.
func flatFields(t reflect.Type) (fields []reflect.StructField) {
	for field := range t.Fields() {
		if field.Anonymous && field.Tag.Get("json") == "" {
			fields = append(fields, flatFields(field.Type)...)
		} else {
			fields = append(fields, field)
		}
	}
	return fields
}

// fields gives an object's types by name. The name of an optional field ends in a question mark.
func (c *typeCheck) fields(ts string) map[string]string {
	fields := map[string]string{}
	for _, part := range splitOutsideBrackets(ts, '&') {
		if part[0] == '{' {
			for _, field := range splitOutsideBrackets(part[1:len(part)-1], ';') {
				name, ts, _ := strings.Cut(field, ":")
				fields[name] = ts
			}
		} else if inner, partial := strings.CutPrefix(part, "Partial<"); partial {
			for name, ts := range c.fields(strings.TrimSuffix(inner, ">")) {
				fields[name+"?"] = ts
			}
		} else {
			delete(c.unused, part)
			maps.Copy(fields, c.fields(c.declared[part]))
		}
	}
	return fields
}

func splitOutsideBrackets(text string, separator rune) (parts []string) {
	depth, start := 0, 0
	for i, r := range text + string(separator) {
		if strings.ContainsRune("{(<", r) {
			depth++
		} else if strings.ContainsRune("})>", r) {
			depth--
		} else if r == separator && depth == 0 {
			parts, start = append(parts, strings.TrimSpace(text[start:i])), i+1
		}
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}
