package spsa

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"precept/board"
	"precept/internal/format/screen"
	"precept/internal/lab/deal"
	"precept/internal/lab/match"
	"precept/internal/lab/standin"
	"precept/internal/lab/uciclient"
)

func TestMain(m *testing.M) {
	standin.RunIfAsked()
	os.Exit(m.Run())
}

// testConfig tunes a stand-in in games that end with the first man lost.
func testConfig(t *testing.T, pairs int) *Config {
	player := match.Player{Name: "A", Engine: standin.Spec("tunable"), Limits: match.Limits{Search: uciclient.Limits{Depth: 1}}}
	return &Config{
		Games: match.Config{
			Players: []match.Player{player}, Rounds: pairs, Supply: deal.Supply{Book: deal.BuiltInBook(false)}, Concurrency: 1,
			Resign: match.Rule{Centipawns: 100, Moves: 1},
		},
		Rate: 0.05, Record: filepath.Join(t.TempDir(), "run.jsonl"),
	}
}

func mustRun(t *testing.T, config *Config) *Report {
	t.Helper()
	report, err := Run(t.Context(), config, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func readFile(path string) string { return string(must(os.ReadFile(path))) }

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// wildBook has positions with captures in the air, which keeps a stand-in's games short.
func wildBook(t *testing.T, lines int) deal.Book {
	var text strings.Builder
	for random := rand.New(rand.NewPCG(1, 1)); strings.Count(text.String(), "\n") < lines; {
		p := board.Start()
		for range 24 {
			moves := p.LegalMoves()
			if next := p.Play(moves[random.IntN(len(moves))]); next.Occupied().Count() == 32 && !next.InCheck() {
				p = next
			}
		}
		fmt.Fprintln(&text, p.FEN())
	}
	file := deal.BookFile{Path: filepath.Join(t.TempDir(), "wild.epd")}
	writeFile(t, file.Path, text.String())
	book, err := file.Read(t.Context(), deal.Supply{}, lines, screen.NewProgress(t.Output()))
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func TestGamesLeadToAStandInsBestValues(t *testing.T) {
	config := testConfig(t, 600)
	config.Games.Book = wildBook(t, 600)
	config.Tune = []Choice{must(ParseChoice("*,step=20"))}
	config.Skip = []string{"idle"}
	report := mustRun(t, config)
	boldness, caution := report.Options[0], report.Options[1]
	t.Log(report.settings())
	// Both start 30 away.
	if math.Abs(boldness.Value-standin.BestBoldness) > 12 || math.Abs(caution.Value-standin.BestCaution) > 12 || report.Games != 1200 {
		t.Errorf("%+v", report)
	}
}

// Here results come from a formula, so that a whole run at the usual rate and steps takes no time.
func TestTheUsualScheduleRecoversMostOfWhatIsLost(t *testing.T) {
	const count, best, eloPerSquaredStep = 10, 50, 2.0
	d := descent{pairs: 10_000, rate: UsualRate}
	for i := range count {
		p := Parameter{Start: float64(best + 20*(i%2*2-1)), Max: 100, Step: 100 / stepsInRange}
		d.parameters, d.values = append(d.parameters, p), append(d.values, p.Start)
	}
	lost := func(value float64) float64 { return eloPerSquaredStep * math.Pow((value-best)/10, 2) }
	random := rand.New(rand.NewPCG(1, 2))
	for number := range d.pairs {
		trial, lead, ahead := d.newTrial(number), 0, 0.0
		for i := range count {
			ahead += lost(must(strconv.ParseFloat(trial.options[1][i].Value, 64)))
			ahead -= lost(must(strconv.ParseFloat(trial.options[0][i].Value, 64)))
		}
		for range 2 {
			if lead--; random.Float64() < 1/(1+math.Pow(10, -ahead/400)) {
				lead += 2
			}
		}
		d.learn(trial, lead)
	}
	after := 0.0
	for _, value := range d.values {
		after += lost(value)
	}
	if before := count * lost(70); after > before/4 {
		t.Errorf("%.1f of %.1f Elo are still lost, at %v", after, before, d.values)
	}
}

func TestTrialsStayInRangeAndAverageTheirValue(t *testing.T) {
	d := descent{parameters: []Parameter{{Max: 9, Step: 0.5}, {Max: 9, Step: 4}}, values: []float64{6.3, 8}, pairs: 1}
	sum := 0
	for number := range 2000 {
		for _, options := range d.newTrial(number).options {
			sum += must(strconv.Atoi(options[0].Value))
			if value := options[1].Value; value != "4" && value != "9" {
				t.Fatalf("8 ± 4 within 0 to 9 gave %s", value)
			}
		}
	}
	if mean := float64(sum) / 4000; math.Abs(mean-6.3) > 0.03 {
		t.Errorf("6.3 was played as %.2f on average", mean)
	}
}

func TestChoosingOptions(t *testing.T) {
	engine := must(uciclient.Start(t.Context(), standin.Spec("tunable"), 0))
	defer engine.Close()
	for _, test := range []struct{ tune, skip, set, want string }{
		{want: "[{Boldness 40 0 100 10} {Caution 10 -50 50 10} {Idle 5 0 9 0.9}]"},
		{skip: "*NESS", set: "Idle", want: "[{Caution 10 -50 50 10}]"},
		{tune: "hash,max=21 idle,start=4,min=3,max=5", want: "[{Hash 16 1 21 2} {Idle 4 3 5 0.5}]"},
		{tune: "*,step=2 Caution,step=3", skip: "Idle", want: "[{Boldness 40 0 100 2} {Caution 10 -50 50 3}]"},
		{tune: "Bold", want: `no spin option named "Bold"; it has Hash, Boldness`},
		{tune: "Idle,max=10", want: "option Idle: min must be below max, and both within the engine's 0 to 9"},
		{tune: "Idle,min=6", want: "starts at 5, outside 6 to 9"},
		{tune: "Idle,step=0", want: "above zero"},
		{skip: "*", want: "nothing to tune"},
	} {
		config := testConfig(t, 1)
		config.Skip = strings.Fields(test.skip)
		config.Games.Players[0].Engine.SetOption(uciclient.Setting{Name: test.set, Value: "1"})
		for text := range strings.FieldsSeq(test.tune) {
			config.Tune = append(config.Tune, must(ParseChoice(text)))
		}
		if got := fmt.Sprint(config.parameters(engine.Options())); !strings.Contains(got, test.want) {
			t.Errorf("%+v gave %s", test, got)
		}
	}
	for _, text := range []string{"A,5", "A,size=5", "A,step=x", "A,step=NaN"} {
		if _, err := ParseChoice(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestGoingOnGivesTheSameRecordAsOneRun(t *testing.T) {
	whole := testConfig(t, 12)
	want, text := mustRun(t, whole), readFile(whole.Record)
	for cut := range strings.Index(text, `{"pair":2`) {
		h, err := readHistory(strings.NewReader(text[:cut] + "\x00\x00"))
		if wantPairs := max(strings.Count(text[:cut+1], "\n")-1, 0); err != nil || h.pairs != wantPairs {
			t.Fatalf("cut at %d: %+v, %v; want %d pairs", cut, h, err, wantPairs)
		}
	}
	fifth := strings.Index(text, `{"pair":4`)
	for _, kept := range []string{text[:5], text[:fifth-1], text[:fifth], text[:fifth+20] + "\x00\x00", text} {
		config := testConfig(t, 12)
		writeFile(t, config.Record, kept)
		if mustRun(t, config); readFile(config.Record) != text {
			t.Errorf("going on from %d bytes gave\n%s", len(kept), readFile(config.Record))
		}
	}
	writeFile(t, whole.Record, "\uFEFF"+strings.ReplaceAll(text, "\n", "\r\n"))
	if got, err := Read(whole.Record); err != nil || !reflect.DeepEqual(got, want) || want.Options[0].Value == want.Options[0].Start {
		t.Errorf("read %+v, %v; want %+v", got, err, want)
	}
}

func TestSeveralTablesPlayEachPairOnce(t *testing.T) {
	config := testConfig(t, 10)
	config.Games.Concurrency = 3
	mustRun(t, config)
	config.Games.Rounds = 20
	report, text := mustRun(t, config), readFile(config.Record)
	for pair := range 20 {
		if report.Games != 40 || strings.Count(text, fmt.Sprintf(`{"pair":%d,`, pair)) != 1 {
			t.Fatalf("%d games:\n%s", report.Games, text)
		}
	}
}

type cancelOnWrite struct{ cancel func() }

func (c cancelOnWrite) Write(p []byte) (int, error) {
	c.cancel()
	return len(p), nil
}

func TestAnInterruptedRunGivesItsValues(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	report, err := Run(ctx, testConfig(t, 10), cancelOnWrite{cancel})
	if !errors.Is(err, context.Canceled) || report.settings() != "Boldness=40,Caution=10,Idle=5" {
		t.Errorf("%+v, %v", report, err)
	}
}

// This is version 1 of the format, which every later release must go on from.
const storedRecord = `{"format":"precept spsa","version":1,"engine":"self standin tunable, depth 1",` +
	`"conditions":"built-in openings, in order, seed 0, resign 100,1,0",` +
	`"parameters":[{"name":"Idle","start":5,"min":0,"max":9,"step":0.9}]}
{"pair":1,"lead":2,"forfeits":1,"values":[7.25]}
`

func TestOnlyARecordOfTheSameRunIsUsed(t *testing.T) {
	for text, want := range map[string]string{
		storedRecord: "",
		strings.Replace(storedRecord, "depth 1", "depth 2", 1):  `"self standin tunable, depth 2", not "self standin tunable, depth 1"`,
		strings.Replace(storedRecord, "seed 0", "seed 1", 1):    "seed 1",
		strings.Replace(storedRecord, "Idle", "Busy", 1):        `"Busy", not "Idle"`,
		strings.Replace(storedRecord, "0.9", "2", 1):            "Step:2",
		strings.Replace(storedRecord, `on":1`, `on":2`, 1):      "needs a later Precept",
		strings.Replace(storedRecord, "[7.25]", "[7.25, 1]", 1): "line 2: it should be a pair with 1 values",
		strings.ReplaceAll(storedRecord, "\n", "\r"):            "other than a record",
		storedRecord + "my notes":                               "line 3",
		"shopping list":                                         "other than a record",
	} {
		config := testConfig(t, 1)
		config.Tune = []Choice{{pattern: "Idle"}}
		writeFile(t, config.Record, text)
		report, err := Run(t.Context(), config, io.Discard)
		if want == "" && (err != nil || report.settings() != "Idle=7" || report.Forfeits != 1) ||
			want != "" && (err == nil || !strings.Contains(err.Error(), want)) || readFile(config.Record) != text {
			t.Errorf("got %+v, %v; want %q", report, err, want)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
