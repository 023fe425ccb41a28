package tune

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/eval"
	"precept/internal/engine/term"
	"precept/internal/format/screen"
	"precept/internal/lab/data"
)

func randomPositions(games int) (positions []board.Position) {
	random := rand.New(rand.NewPCG(6, 6))
	for range games {
		for p, ply := board.Start(), 0; ply < 260 && p.HasLegalMove(); ply++ {
			moves := p.LegalMoves()
			p = p.Play(moves[random.IntN(len(moves))])
			if p.HalfmoveClock() < term.ClockMatters {
				positions = append(positions, p)
			}
		}
	}
	return positions
}

func writeFile(t *testing.T, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "data")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func score(f Fit, p *board.Position) float64 {
	var s sample
	s.fill(p)
	return f.estimate(&s, new(estimate))
}

func TestTunerScoresAsTheEngineDoes(t *testing.T) {
	fit, positions, misses := Current(), randomPositions(40), 0.0
	for _, p := range positions {
		tuner, engine := score(fit, &p), float64(eval.Evaluate(&p))*float64(1-2*int(p.Turn()))
		// The engine rounds each king attack, the subtotals, the lead and each change to it.
		if misses += math.Abs(tuner - engine); math.Abs(tuner-engine) > 12 {
			t.Fatalf("%s: the tuner has %.2f, the engine %.0f", p.FEN(), tuner, engine)
		}
	}
	if mean := misses / float64(len(positions)); mean > 1.5 {
		t.Errorf("they differ by %.2f on average", mean)
	}
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	fit, positions, checked := Current(), randomPositions(12), map[term.Rule]bool{}
	for slot, w := range fit.Weights {
		// Whole numbers would sit exactly on the corners of the danger curve.
		fit.Weights[slot] = [2]float64{w[middle] + 0.113, w[end] + 0.117}
	}
	for i := 0; i < len(positions); i += 47 {
		p, s, e, g := &positions[i], new(sample), new(estimate), new(gradient)
		s.fill(p)
		fit.estimate(s, e)
		fit.addGradient(s, e, 1, 0, g)
		check := func(what string, got, step float64, move func(float64)) {
			move(step)
			above := score(fit, p)
			move(-2 * step)
			measured := (above - score(fit, p)) / (2 * step)
			if move(step); math.Abs(measured-got) > 1e-3/step+math.Abs(got)/50 {
				t.Fatalf("%s: %s has the gradient %g, measured %g", p.FEN(), what, got, measured)
			}
		}
		for _, c := range s.List {
			slot, lane := term.Slot(c.Row()), i%term.Factors
			for half := range 2 {
				check(slot.Term().Name, g.weights[slot][half], 1.0/64, func(by float64) { fit.Weights[slot][half] += by })
				if isInput[slot] {
					check(slot.Term().Name+" in concert", float64(g.products.rows[slot][half][lane]), 1.0/1024,
						func(by float64) { fit.Products.rows[slot][half][lane] += float32(by) })
				}
			}
			if g.weights[slot] != [2]float64{} {
				checked[rules[slot]&(term.Danger|term.Scale|term.Prospect)] = true
			}
		}
		k := i % term.Products
		check("a product", float64(g.products.weights[k][end]), 1.0/16, func(by float64) { fit.Products.weights[k][end] += float32(by) })
	}
	if len(checked) != 4 {
		t.Errorf("the positions did not reach plain, danger, prospect and scale terms: %v", checked)
	}
}

func TestRowsAreAddedAlikeOnAnyProcessor(t *testing.T) {
	rows, features := &Current().Products.rows, []feature{{int32(term.Tempo), 1}, {int32(term.BishopPair), -3}}
	var quick, portable row
	gather(&quick, rows, features)
	gatherPortably(&portable, rows, features)
	quickRows, portableRows := *rows, *rows
	scatter(&quick, &quickRows, features)
	if scatterPortably(&quick, &portableRows, features); quick != portable || quick == (row{}) || quickRows != portableRows {
		t.Errorf("gathered %v and %v, or scattered them differently", quick, portable)
	}
}

func TestFitLearnsWithinTheRules(t *testing.T) {
	// In these games a knight on the rim wins, which its principle forbids the weights to believe.
	var lines strings.Builder
	rim := board.FileSquares(0) | board.FileSquares(7)
	for _, p := range randomPositions(40) {
		lead := (p.Pieces(board.White, board.Knight) & rim).Count() - (p.Pieces(board.Black, board.Knight) & rim).Count()
		fmt.Fprintf(&lines, "%s [%.1f]\n", p.FEN(), 0.5+0.5*float64(min(max(lead, -1), 1)))
	}
	fit := mustFit(t, mustLoad(t, lines.String()), Settings{Epochs: 30, Rate: 5, Regularisation: 1})
	w := fit.Weights
	if got := w.pair(term.KnightOnRim); got != term.P(-term.Floor, -term.Floor) || w.pair(term.Material(board.Knight)) != term.P(300, 300) {
		t.Errorf("the rim is worth %d, %d and a knight %v", got.Middle(), got.End(), w[term.Material(board.Knight)])
	}
	if !strings.Contains(strings.Join(w.AtFloor(), " "), "knight-on-rim") {
		t.Errorf("at the floor: %v", w.AtFloor())
	}
	if *fit.Relations != *currentRelations() {
		t.Error("the relations changed with no epochs of their own")
	}
}

var silent = screen.NewProgress(io.Discard)

func mustLoad(t *testing.T, text string) *Corpus {
	t.Helper()
	corpus := new(Corpus)
	if err := corpus.Load(t.Context(), writeFile(t, text), silent); err != nil {
		t.Fatal(err)
	}
	return corpus
}

func mustFit(t *testing.T, corpus *Corpus, settings Settings) Fit {
	t.Helper()
	fit, err := corpus.Fit(t.Context(), settings, silent)
	if err != nil {
		t.Fatal(err)
	}
	return fit
}

func TestRelationsLearnWhatIsLeftOnAnyNumberOfCores(t *testing.T) {
	// This teacher counts in halves of a centipawn, and likes a knight two squares in front of its king.
	var lines strings.Builder
	positions := randomPositions(30) // shuffled, so that the few held out have such knights too
	rand.New(rand.NewPCG(7, 7)).Shuffle(len(positions), func(i, j int) { positions[i], positions[j] = positions[j], positions[i] })
	for _, p := range positions {
		liked := func(side board.Color) int {
			return (p.King(side).Bitboard().Ahead(side).Ahead(side) & p.Pieces(side, board.Knight)).Count()
		}
		fmt.Fprintf(&lines, "%s ce %d;\n", p.FEN(), 2*int(eval.Evaluate(&p))+400*(liked(p.Turn())-liked(p.Turn().Other())))
	}
	corpus, settings := mustLoad(t, lines.String()), Settings{Rate: 0.1, RelationEpochs: 80, RelationPull: 0.01}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	fit := mustFit(t, corpus, settings)
	gain := func(knight board.Square) float32 {
		couple := term.NewMan(board.Knight, knight).Couple(term.NewMan(board.King, board.E1))
		return fit.Relations.table(0, term.Friends)[couple][middle] - currentRelations().table(0, term.Friends)[couple][middle]
	}
	if liked, other := gain(board.E3), gain(board.F3); liked < 2 || liked < other+2 {
		t.Errorf("the knight gained %.0f on e3 and %.0f on f3", liked, other)
	}
	runtime.GOMAXPROCS(3)
	if *mustFit(t, corpus, settings).Relations != *fit.Relations {
		t.Error("three cores fit other weights than one")
	}
}

func TestEachFileGetsItsOwnUnit(t *testing.T) {
	corpus := new(Corpus)
	for _, perPawn := range []int{100, 250} {
		var lines strings.Builder
		for _, p := range randomPositions(10) {
			fmt.Fprintf(&lines, "%s ce %d;\n", p.FEN(), int(eval.Evaluate(&p))*perPawn/100)
		}
		if err := corpus.Load(t.Context(), writeFile(t, lines.String()), silent); err != nil {
			t.Fatal(err)
		}
	}
	f := fitting{Fit: Current(), corpus: corpus}
	if err := f.run(t.Context(), silent); err != nil || math.Abs(f.units[0]-1) > 0.02 || math.Abs(f.units[1]-0.4) > 0.01 {
		t.Errorf("the units are %v: %v", f.units, err)
	}
	if math.Abs(f.slope*spread-1) > 0.02 {
		t.Errorf("the curve's spread is %.0f", 1/f.slope)
	}
}

func TestCentringChangesNoScore(t *testing.T) {
	before, after, positions, used := Current(), Current(), randomPositions(3), new(usage)
	for _, p := range positions {
		var s sample
		s.fill(&p)
		used.add(&s)
	}
	if after.Weights.centre(used); *after.Weights == *before.Weights {
		t.Fatal("no weight moved")
	}
	for _, p := range positions {
		if math.Abs(score(before, &p)-score(after, &p)) > 1e-3 {
			t.Fatalf("a score went from %f to %f", score(before, &p), score(after, &p))
		}
	}
}

const scoredGames = `[Result "1-0"]

1. e4 {book} d5 {-0.40/12 0.05s} 2. exd5 {+0.50/11} Qxd5 {-0.45/9} 3. Nc3 {+0.60/10 0.1s, n=5} Qe5+ {-0.9/7} 4. Be2 {+1.0/8} Nf6 {-M4/20} 1-0

[Result "0-1"]
[Termination "time forfeit"]

1. d4 {+0.20/10} 0-1

[Result "1-0"]

1. e5 {+0.20/10} 1-0

[Result "1/2-1/2"]

1. c4 {0.00/10} 1/2-1/2
`

// labels returns those of the corpus's quiet positions, the held-out ones apart.
func labels(t *testing.T, corpus *Corpus) (training, validation []label) {
	t.Helper()
	of := func(batches []*batch) (labels []label) {
		examples, err := corpus.unpack(t.Context(), nil, batches, 1)
		if err != nil {
			t.Fatal(err)
		}
		for _, x := range examples {
			labels = append(labels, x.label)
		}
		return labels
	}
	learned, heldOut := corpus.split()
	return of(learned), of(heldOut)
}

func TestLoadKeepsQuietScoredPositionsAndWholeGames(t *testing.T) {
	var corpus Corpus
	var log strings.Builder
	if err := corpus.Load(t.Context(), writeFile(t, scoredGames), screen.NewProgress(&log)); err != nil {
		t.Fatal(err)
	}
	// From the first game: before d5, Nc3 and Qe5+.
	training, validation := labels(t, &corpus)
	if !slices.Equal(validation, []label{{40, 1, true, true}, {60, 1, true, true}, {90, 1, true, true}}) ||
		!slices.Equal(training, []label{{0, 0.5, true, true}}) {
		t.Errorf("held out %+v, kept %+v", validation, training)
	}
	if !strings.Contains(log.String(), `"e5" is illegal`) {
		t.Errorf("the log says %q", &log)
	}
	if err := corpus.Load(t.Context(), writeFile(t, "1. e4 e5 1-0"), silent); err == nil || !strings.Contains(err.Error(), "comments such as") {
		t.Errorf("games without scores give %v", err)
	}
}

func TestEPDKeepsItsScores(t *testing.T) {
	const fen = "4k3/pp6/8/8/8/8/PPP5/4K3 b - -"
	for text, want := range map[string]label{
		fen + ` ce -35; c9 "1-0";`: {35, 1, true, true},
		fen + " ce -35;":           {35, 0, true, false},
		fen + " 0 1 | 35 | 0.5":    {35, 0.5, true, true},
		fen + " 0 1 [1.0] -12":     {-12, 1, true, true},
		fen + " [0.0]":             {0, 0, false, true},
	} {
		if got := mustLoad(t, text).batches[0].loose[0].label; got != want {
			t.Errorf("%s is labelled %+v", text, got)
		}
	}
}

func TestADataFileIsReadUpToWhereItWasCut(t *testing.T) {
	name := filepath.Join(t.TempDir(), "games.data")
	if err := data.Run(t.Context(), &data.Settings{Starts: data.BuiltInStarts(), Nodes: 20}, name, 1500, 1, io.Discard); err != nil {
		t.Fatal(err)
	}
	file, _ := os.ReadFile(name)
	whole, cut := mustLoad(t, string(file)), mustLoad(t, string(file[:len(file)-9]))
	if training, validation := labels(t, whole); len(training)+len(validation) < 1000 || len(cut.batches) != len(whole.batches)-1 {
		t.Errorf("%d and %d positions; %d batches of %d", len(training), len(validation), len(cut.batches), len(whole.batches))
	}
}

func TestWeightsFileIsWhatTheTunerWrites(t *testing.T) {
	source, err := Current().Source()
	written, readErr := os.ReadFile("../../engine/term/weights.go")
	if err != nil || readErr != nil || strings.ReplaceAll(string(written), "\r\n", "\n") != string(source) {
		t.Errorf("internal/engine/term/weights.go is not as the tuner would write it (%v, %v)", err, readErr)
	}
}

func TestRelationsFileIsWhatTheTunerWrites(t *testing.T) {
	if written, err := os.ReadFile("../../engine/term/weights.bin"); err != nil || !bytes.Equal(written, currentRelations().File()) {
		t.Errorf("internal/engine/term/weights.bin is not as the tuner would write it (%v)", err)
	}
}

func TestCurveIsRecovered(t *testing.T) {
	want, seen := term.Curve{Middle: [2]float64{140, 90}, End: [2]float64{180, 50}}, map[situation]outcomes{}
	for score := -500; score <= 500; score += 50 {
		for phase := 0; phase <= term.FullPhase; phase += 8 {
			win, loss := want.Win(float64(score), phase), want.Win(float64(-score), phase)
			seen[situation{score, phase}] = outcomes{1000 * loss, 1000 * (1 - win - loss), 1000 * win}
		}
	}
	got := fitCurve(seen)
	for i := range 2 {
		if math.Abs(got.Middle[i]-want.Middle[i]) > 2 || math.Abs(got.End[i]-want.End[i]) > 2 {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}
